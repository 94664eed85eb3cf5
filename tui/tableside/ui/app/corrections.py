"""The Fix menu, the log and the forms that they open. `amending` rewrites the entry that is chosen there."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tableside.engine.description import Sentence
from tableside.engine.errors import FileError
from tableside.engine.game import Game
from tableside.engine.history import story
from tableside.engine.listing import Listing
from tableside.engine.prose import printable
from tableside.play.open_game import OpenGame
from tableside.storage import files, paths
from tableside.ui.app.dialogs import common_forms
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.fields import TextField
from tableside.ui.kit.dialogs.form import Answers, Form
from tableside.ui.kit.dialogs.menu import Menu
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.names import name_of


def menu(screen: GameScreen, listing: Listing, undo_turn: Callable[[], object]) -> Menu:
    game = screen.game
    values, fixes = game.own_values, []
    for name, setter in game.setters.items():
        label = setter.label if name.seat is None else f"{name_of(game.players, name.seat, 20)}: {setter.label}"
        value = story.value_in_words(game, name, values.get(name))
        now = "" if setter.is_secret and game.hides_totals else f" (now {value})"
        fixes.append(Action("", label + now, partial(common_forms.fix, screen, name)))
    in_log = Action("l", "Correct an earlier move or score, in the log", partial(open_log, screen))
    turn = Action("t", "Undo to the turn's start", undo_turn)
    return Menu(
        "Fix",
        [
            in_log,
            turn,
            *extras(screen, listing),
            Action("ctrl+p", "Find any action by name", screen.app.action_command_palette),
            *fixes,
        ],
    )


def extras(screen: GameScreen, listing: Listing) -> list[Action]:
    bonus = [Action("b", "Add a bonus or penalty", partial(common_forms.bonus, screen))] if listing.best else []
    actions = [
        *bonus,
        Action("n", "Write a note in the log", partial(common_forms.note, screen)),
        Action("r", "Rename a player", partial(common_forms.rename, screen)),
    ]
    stop = Action("x", "Stop the game and score it as it stands", partial(_stop, screen))
    orders = [
        Action("", f"Ask each time whether to {order}", partial(screen.orders.withdraw, order))
        for order in screen.orders
    ]
    return actions if screen.game.finished else [*actions, *_seats(screen), stop, *orders]


def open_log(screen: GameScreen, news: Sequence[Sentence] = ()) -> None:
    from tableside.ui.app import amending
    from tableside.ui.app.dialogs.log import Log

    screen.app.push_screen(Log(screen.head, news, screen.amend, partial(amending.take_out, screen)))


def correct_score(screen: GameScreen, seat: int, period_index: int) -> None:
    """Open the entry that last changed a player's score in a period."""
    period = screen.game.sheet.periods[period_index]
    for entry in screen.head.backwards() if screen.game.sheet.subtotal(seat, period) is not None else ():
        if entry.before.sheet.subtotal(seat, period) != entry.game.sheet.subtotal(seat, period):
            if entry.lines != ("stop",):
                return screen.amend(entry)
            break
    if screen.game.finished:
        return common_forms.bonus(
            screen, seat, intro=f"No score was entered for {period.lower()}, so correct the sum with a bonus."
        )
    return screen.tell(f"{screen.game.players[seat]} has no score for {period.lower()} yet.")


def save_elsewhere(screen: GameScreen, open_game: OpenGame) -> Form:
    def save(given: Answers) -> None:
        path = paths.typed(given["file"])
        if os.path.isdir(path):
            path = files.unused(path / proposal.name)
        elif not os.path.isdir(path.parent):
            raise FileError(f"There is no folder {path.parent}. If it is on a drive, is that plugged in?")
        open_game.save_as(path)
        screen.tell(f"The game is now saved in {open_game.path}.")

    proposal = Path.home() / (open_game.path or Path("game.jsonl")).name
    field = TextField("file", "New file, or a folder", printable(str(proposal)))
    return Form("Save elsewhere", [field], save, intro=open_game.save_problem or f"Now in {open_game.path}")


def _offers_computer(game: Game) -> bool:
    """Whether the menu can hand a seat over."""
    return bool(game.mode.strategy_name) and game.state.on_screen and not (game.mode.is_campaign or game.finished)


def _seats(screen: GameScreen) -> list[Action]:
    game = screen.game
    if game.mode.is_campaign:
        return []
    leaves = Action("g", "Someone leaves the table", partial(common_forms.leave, screen))
    joins = Action("j", "Someone joins, or comes back", partial(common_forms.join, screen))
    computer = Action("c", "Give a seat to the computer, or take it back", partial(common_forms.computer, screen))
    return [*([leaves] if game.state.present[1:] else []), joins, *([computer] if _offers_computer(game) else [])]


def _stop(screen: GameScreen) -> None:
    screen.ask(
        "Stop here and score the game as it stands? Undo brings it back.",
        [Action("y", "Stop", partial(screen.play, "stop"))],
    )
