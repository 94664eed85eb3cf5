"""A game told entry by entry: what each one changed, and where turns and rounds begin."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from tableside.engine.entry import Entry
from tableside.engine.numbers import Value, show

_LONGEST_VALUE = 24  # longer ones are lists, which the board shows better


class Difference(NamedTuple):
    name: str
    before: Value
    after: Value

    def __str__(self) -> str:
        return f"{self.name} {show(self.before) or 'none'} → {show(self.after) or 'none'}"


def total_changes(entry: Entry) -> list[Difference]:
    pairs = zip(entry.game.players, entry.before.sheet.totals, entry.game.sheet.totals, strict=True)
    return [Difference(player, before, after) for player, before, after in pairs if before != after]


def changes(entry: Entry) -> list[Difference]:
    """The totals first, then the players' other values unless they repeat the total, then the game's."""
    mode, players = entry.game.mode, entry.game.players
    before, after = mode.values(entry.before.state), mode.values(entry.game.state)
    totals = list(zip(entry.before.sheet.totals, entry.game.sheet.totals, strict=True))
    changed = (name for name, value in after.items() if before.get(name, value) != value)
    changed = (name for name in changed if name.seat is None or (before[name], after[name]) != totals[name.seat])
    others = (
        Difference(name.spelled(players), before[name], after[name])
        for name in sorted(changed, key=lambda name: name.seat is None)
    )
    short = (change for change in others if max(len(show(change.before)), len(show(change.after))) <= _LONGEST_VALUE)
    return [*total_changes(entry), *short]


def starts(entries: Sequence[Entry], of: Callable[[Any], Hashable]) -> list[int]:
    """The numbers of the entries after which a new turn or round, as `of` tells them from a state, is at its start."""
    marks = [of(entry.game.state) for entry in entries]
    return [number for number, mark in enumerate(marks) if not number or mark != marks[number - 1]]
