"""The moves that draw or correct the expedition's board."""

from dataclasses import KW_ONLY
from typing import Annotated, TypeAlias

from tableside.engine import Move, OneOf, Text, Whole
from tableside.games.dark_tower.components.board_edits import WAYS
from tableside.games.dark_tower.components.expedition_board import GRID, PATHS, REWARDS
from tableside.games.dark_tower.moves.fields import PlaceId, WithAmounts

_Coordinate = Annotated[int, Whole(0, GRID - 1)]


class DrawSpace(WithAmounts):
    """Add a space to the expedition's board, or change what it shows. A path without a cost takes a random token."""

    verb, noun = "space", "space"
    space: Annotated[str, Text()]
    shows: Annotated[str, OneOf(("empty", *PATHS, *REWARDS))]
    _: KW_ONLY
    column: _Coordinate | None = None
    row: _Coordinate | None = None


class ShiftSpace(Move):
    """Draw a space in another column and row, each counted from 0."""

    verb, noun = "shift", "shifted space"
    space: PlaceId
    column: _Coordinate
    row: _Coordinate


class EraseSpace(Move):
    """Take a space and its paths off the expedition's board."""

    verb, noun = "erase", "erased space"
    space: PlaceId


class Link(Move):
    """What joins two spaces. A one-way path leads from the first to the second."""

    verb, noun = "link", "path"
    here: PlaceId
    there: PlaceId
    way: Annotated[str, OneOf(WAYS)] = "two-way"


class MarkBoard(Move):
    """A finished board checks each step. A partial one learns from it."""

    verb, noun = "board", "board's mark"
    status: Annotated[str, OneOf(("finished", "partial"))]


Edit: TypeAlias = DrawSpace | ShiftSpace | EraseSpace | Link | MarkBoard
