"""Forms for the moves of every mode. Each is given the entry that it `amends`, if any, and then starts filled in."""

from collections.abc import Sequence

from tableside.engine.game import Game
from tableside.engine.history import story
from tableside.engine.history.entry import Entry
from tableside.engine.notation.common_moves import LEVELS, NORMAL, OFF, Bonus, Computer, Join, Leave, Note, Rename
from tableside.engine.notation.kinds import Many, ValueName, Whole
from tableside.engine.notation.words import quote
from tableside.engine.numbers import show, write_decimal
from tableside.engine.prose import capitalised, listed
from tableside.ui.kit.dialogs.fields import ChoiceField, Field, NumberField, TextField
from tableside.ui.kit.dialogs.form import Answers
from tableside.ui.kit.dialogs.move_form import MoveForm
from tableside.ui.kit.frame import GameScreen

PLAYED_BY = {OFF: "a person", **{level: level for level in LEVELS}}


def fix(screen: GameScreen, name: ValueName, amends: Entry | None = None) -> None:
    game = amends.game if amends else screen.game
    setter = (amends.played[-1].before if amends else game).setters[name]
    kind, value = setter.kind, game.own_values.get(name)
    now = "" if value is None else show(value)
    choices = {choice.id: str(choice) for choice in kind.suggest(game.scope())}
    label = capitalised(setter.label)
    field: Field
    hint = ""
    if isinstance(kind, Whole):
        field = NumberField("value", label, now, highest=kind.highest)
    elif choices and not isinstance(kind, Many):
        field = ChoiceField("value", label, choices, now)
    else:
        field = TextField("value", label, ", ".join(choices.get(item, item) for item in now.split(",")))
        hint = f"Any of {', '.join(choices.values())}, between commas." if choices else ""
    ids = {label.casefold(): id_ for id_, label in choices.items() if isinstance(field, TextField)}

    def lines(given: Answers) -> list[str]:
        items = (ids.get(item.strip().casefold(), item.replace(" ", "")) for item in given["value"].split(","))
        return [f"fix {quote(name.spelled(screen.game.players))} {quote(','.join(items))}"]

    heading = "Fix" if name.seat is None else f"Fix for {game.players[name.seat]}"
    screen.app.push_screen(MoveForm(screen, heading, [field], lines, amends=amends, intro=hint))


def bonus(screen: GameScreen, seat: int = 0, amends: Entry | None = None, intro: str = "") -> None:
    old = amends.played[-1].move if amends else None
    amount, reason = (write_decimal(old.amount), old.reason) if isinstance(old, Bonus) else ("", "")
    fields = [
        *_player(screen.game, seat),
        NumberField("amount", "Amount, such as 2 or -0.5", amount, decimal=True),
        TextField("reason", "Reason", reason),
    ]

    def lines(given: Answers) -> list[str]:
        return [f"bonus {_who(given)}{quote(given['amount'])} {given['reason']}"]

    form = MoveForm(screen, "Bonus or penalty", fields, lines, amends=amends, focus="amount", intro=intro)
    screen.app.push_screen(form)


def note(screen: GameScreen, amends: Entry | None = None) -> None:
    old = amends.played[-1].move if amends else None
    field = TextField("text", "Note", old.text if isinstance(old, Note) else "", replace_on_typing=False)
    screen.app.push_screen(MoveForm(screen, "Note", [field], lambda given: [f"note {given['text']}"], amends=amends))


def rename(screen: GameScreen, seat: int = 0, amends: Entry | None = None) -> None:
    old = amends.played[-1].move if amends else None
    name = TextField("name", "New name", old.name if isinstance(old, Rename) else "")
    fields = [*_player(amends.before if amends else screen.game, seat), name]

    def lines(given: Answers) -> list[str]:
        return [f"rename {_who(given)}{quote(given['name'])}"]

    screen.app.push_screen(MoveForm(screen, "Rename", fields, lines, amends=amends, focus="name" if amends else ""))


def leave(screen: GameScreen, amends: Entry | None = None) -> None:
    game, old = (amends.before, amends.played[-1].move) if amends else (screen.game, None)
    present = {game.players[seat]: game.players[seat] for seat in game.state.present}
    seat = old.player if isinstance(old, Leave) else game.position.seat or 0
    field = ChoiceField("player", "Who leaves", present, game.players[seat], numbered=game.players)
    intro = "They keep their score and their pieces, cannot win, and may come back."
    form = MoveForm(
        screen,
        "Leaving",
        [field],
        lambda given: [f"leave {_who(given)}"],
        amends=amends,
        intro=intro,
        describe=story.text,
    )
    screen.app.push_screen(form)


def join(screen: GameScreen, amends: Entry | None = None) -> None:
    game, old = (amends.before, amends.played[-1].move) if amends else (screen.game, None)
    away = [game.players[seat] for seat in sorted(game.setup.absent)]
    field = TextField("name", "Name", old.name if isinstance(old, Join) else next(iter(away), ""))
    intro = f"{listed(away)} can come back. Type over the name for someone else." if away else ""

    def lines(given: Answers) -> list[str]:
        return [f"join {quote(given['name'])}"]

    screen.app.push_screen(MoveForm(screen, "Joining", [field], lines, amends=amends, intro=intro, describe=story.text))


def computer(screen: GameScreen, amends: Entry | None = None) -> None:
    game, old = (amends.before, amends.played[-1].move) if amends else (screen.game, None)
    start = old if isinstance(old, Computer) else _likely_change_of_seat(game)
    fields = [*_player(game, start.player), ChoiceField("level", "Played by", PLAYED_BY, start.level)]

    def lines(given: Answers) -> list[str]:
        return [f"computer {_who(given)}{given['level']}"]

    screen.app.push_screen(MoveForm(screen, "The computer", fields, lines, amends=amends, describe=story.text))


def _likely_change_of_seat(game: Game) -> Computer:
    """Taking back the seat that the computer is playing now, or else handing over that of the person in turn."""
    if (acting := game.computer_to_act) is not None:
        return Computer(acting, OFF)
    seats = [*(game.prompt.players if game.prompt else ()), *game.state.present]
    return next((Computer(seat, NORMAL) for seat in seats if not game.level_of(seat)), Computer(seats[0], OFF))


def _player(game: Game, seat: int) -> Sequence[Field]:
    players = game.players
    field = ChoiceField("player", "Player", {name: name for name in players}, players[seat], numbered=players)
    return [field] if players[1:] else []


def _who(given: Answers) -> str:
    return f"{quote(given['player'])} " if "player" in given else ""
