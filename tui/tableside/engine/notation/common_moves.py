"""The moves of every mode."""

from typing import Annotated

from tableside.engine.limits import SAVE_MOVES
from tableside.engine.notation.kinds import Amount, NamedValue, OneOf, Rest, Seat, Text, ValueName, Whole
from tableside.engine.notation.moves import Move


class Go(Move):
    """Roll or deal what chance decides, or take the usual choice."""

    verb = "go"


class Undo(Move):
    """Take back the last entry."""

    verb = "undo"


class Redo(Move):
    """Play again what was undone."""

    verb = "redo"


class Amend(Move):
    """Replace an earlier entry and keep the later ones."""

    verb = "amend"
    entry: Annotated[int, Whole(1, SAVE_MOVES)]
    move: Annotated[str, Rest()]


class Force(Move):
    """Play a move that the rules object to."""

    verb = "force"
    move: Annotated[str, Rest()]


class Fix(Move):
    """Set a stored value."""

    verb, noun = "fix", "correction"
    name: Annotated[ValueName, NamedValue()]
    value: Annotated[str, Text()]


class Bonus(Move):
    """Add a line to a player's score."""

    verb = "bonus"
    player: Seat
    amount: Amount
    reason: Annotated[str, Rest()] = ""


class Define(Move):
    """Add a component to this game's ruleset, and remember it."""

    verb, noun = "define", "description"
    key: Annotated[str, Text()]
    json: Annotated[str, Rest()]


class Rename(Move):
    """Change a player's name."""

    verb, noun = "rename", "new name"
    player: Seat
    name: Annotated[str, Text()]


class Note(Move):
    """Write in the log."""

    verb = "note"
    text: Annotated[str, Rest()]


class Leave(Move):
    """A player leaves the table, and keeps their score."""

    verb, noun = "leave", "leaving"
    player: Seat


class Join(Move):
    """A player comes back, or a new one sits down."""

    verb, noun = "join", "joining"
    name: Annotated[str, Text()]


EASY, NORMAL, STRONG = LEVELS = "easy", "normal", "strong"
OFF = "off"


class Computer(Move):
    """Let the computer play a seat, or take the seat back."""

    verb, noun = "computer", "change of seat"
    player: Seat
    level: Annotated[str, OneOf((*LEVELS, OFF))]


class Stop(Move):
    """End the game here and score it as it stands."""

    verb = "stop"


COMMON_MOVES: tuple[type[Move], ...] = (Go, Undo, Redo, Amend, Fix, Bonus, Force, Define, Rename, Note, Stop)
SEAT_MOVES: tuple[type[Move], ...] = (Leave, Join, Computer)
"""The further moves of every mode with several players."""
