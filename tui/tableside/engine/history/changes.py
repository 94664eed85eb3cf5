"""What each input did to a game, and the entries that a run of them leaves in effect."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Literal, TypeAlias

from tableside.engine.errors import Unknown
from tableside.engine.history.entry import Written
from tableside.engine.immutable import frozen
from tableside.engine.prose import counted

ChangeType: TypeAlias = Literal["entry", "amend", "undo", "redo"]


@frozen()
class Change:
    """What one input did: a record of the save."""

    type: ChangeType
    written: Written = field(default_factory=Written)
    entry: int | None = None
    """The number of the entry that an amendment replaces."""
    later: Mapping[int, Written] = field(default_factory=dict)
    """The later entries that an amendment rewrote, by number. They are saved so that reading need not redo that."""

    @property
    def lines(self) -> list[str]:
        if self.type == "amend":
            return [f"amend {self.entry} {move}" for move in self.written.moves]
        return list(self.written.moves) or [self.type]


def in_effect(changes: Iterable[Change]) -> list[Written]:
    """The entries that remain after these new entries and amendments. Nothing is played."""
    entries: list[Written] = []
    for change in changes:
        if change.type == "entry":
            entries.append(change.written)
            continue
        number = change.entry or 0
        check_number(number, len(entries))
        entries[number - 1] = change.written
        for later, written in change.later.items():
            if number < later <= len(entries):
                entries[later - 1] = written
    return entries


def check_number(number: int, entries: int) -> None:
    if not 1 <= number <= entries:
        raise Unknown(f"There is no entry {number}; the game has {counted(entries, 'entry', 'entries')}.")
