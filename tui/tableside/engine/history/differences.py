"""What an entry scored, and where turns and rounds begin."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from typing import NamedTuple

from tableside.engine.history.entry import Entry
from tableside.engine.state import Position


class TotalChange(NamedTuple):
    player: str
    before: Fraction
    after: Fraction


def total_changes(entry: Entry) -> list[TotalChange]:
    totals = zip(entry.game.players, entry.before.scores, entry.game.scores, strict=False)  # someone may have joined
    return [TotalChange(player, before, after) for player, before, after in totals if before != after]


def starts(entries: Sequence[Entry], of: Callable[[Position], Hashable]) -> list[int]:
    """The numbers of the entries after which `of` gives a new value: the starts of turns or of rounds."""
    marks = [of(entry.game.position) for entry in entries]
    return [number for number, mark in enumerate(marks) if not number or mark != marks[number - 1]]
