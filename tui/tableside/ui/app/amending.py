"""Rewriting an entry that a game has no form for. `corrections` has the menus that lead here."""

from collections.abc import Sequence
from functools import partial

from tableside.engine.description import Item, Menu
from tableside.engine.errors import Objection, Refusal
from tableside.engine.history import answers, story
from tableside.engine.history.entry import Entry, Played
from tableside.engine.notation.common_moves import Bonus, Computer, Define, Fix, Join, Leave, Note, Rename, Stop
from tableside.engine.notation.moves import Move
from tableside.engine.prose import shortened
from tableside.ui.app.dialogs import common_forms
from tableside.ui.app.dialogs.questions import Questions
from tableside.ui.kit.actions import Action
from tableside.ui.kit.frame import GameScreen

_LONGEST_NOTE = 200


def begin(screen: GameScreen, entry: Entry) -> None:
    match move := entry.played[-1].move:
        case Note():
            common_forms.note(screen, entry)
        case Bonus():
            common_forms.bonus(screen, move.player, entry)
        case Rename():
            common_forms.rename(screen, move.player, entry)
        case Fix():
            common_forms.fix(screen, move.name, entry)
        case Leave():
            common_forms.leave(screen, entry)
        case Join():
            common_forms.join(screen, entry)
        case Computer():
            common_forms.computer(screen, entry)
        case Define():
            screen.tell("To change what you described, describe it again, or edit it under House rules.")
        case Stop():
            screen.tell("To play on, undo the stop.")
        case _ if entry.own_moves[1:]:
            _ask_which_part(screen, entry)
        case _:
            _ask_again(screen, entry, entry.played[-1])


def _ask_which_part(screen: GameScreen, entry: Entry) -> None:
    parts = {str(number): played for number, played in enumerate(entry.own_moves, 1)}
    items = [Item(int(number), _told(entry, played), number) for number, played in parts.items()]

    def chosen(numbers: Sequence[Move | str]) -> None:
        _ask_again(screen, entry, parts[str(numbers[0])])

    Questions(screen.app, f"Correct entry {entry.number}", "", (), chosen).begin(Menu("Which part is wrong?", items))


def _ask_again(screen: GameScreen, entry: Entry, played: Played) -> None:
    """Ask the questions of that moment, with the answers that led to the move selected."""
    game = played.before
    if game.finished:
        screen.tell("That was played after the end. Undo takes it back.")
        return
    menu, amend = game.mode.menu(game.view()), partial(_amend, screen, entry, played)
    intro = f"It was: {_told(entry, played)}"
    Questions(screen.app, f"Correct entry {entry.number}", intro, answers.leading_to(played, menu), amend).begin(menu)


def _amend(screen: GameScreen, entry: Entry, played: Played, moves: Sequence[Move | str]) -> None:
    new = [played.before.write(move) for move in moves]
    replace_with(screen, entry, [line for own in entry.own_moves for line in (new if own is played else [own.line])])


def take_out(screen: GameScreen, entry: Entry) -> None:
    """A note takes its place, so that the later entries keep their numbers."""
    replace_with(screen, entry, [f"note Taken out: {shortened(story.text(entry), _LONGEST_NOTE)}"])


def replace_with(screen: GameScreen, entry: Entry, lines: Sequence[str]) -> None:
    amendment = [f"amend {entry.number} {line}" for line in lines]
    try:
        screen.plan(*amendment)
    except Refusal as refusal:
        if entry is not screen.head and (way_on := screen.play_instead(entry, *lines)):
            forced = [f"force {line}" for line in amendment]
            overrule = (
                [Action("!", "Overrule", partial(screen.play, *forced))] if isinstance(refusal, Objection) else []
            )
            screen.ask(str(refusal), [way_on, *overrule])
            return
    screen.play(*amendment)


def _told(entry: Entry, played: Played) -> str:
    return " ".join(sentence.worded(entry.game.players) for sentence in story.of_played(entry, played))
