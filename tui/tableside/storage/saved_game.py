"""A saved game as a list of games knows it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from tableside import registry
from tableside.storage.records import Record


class RecordedFact(NamedTuple):
    kind: str
    name: str
    seat: int
    score: object
    level: str


@dataclass(slots=True)
class SavedGame:
    file: str
    id: str | None = None
    mode: str | None = None
    players: list[str] = field(default_factory=list)
    started: str | None = None
    updated: str | None = None
    recorded_position: str | None = None
    finished: bool = False
    totals: dict[str, Any] = field(default_factory=dict)
    winners: list[str] = field(default_factory=list)
    problem: str | None = None
    copy: str | None = None
    """`copies.OLDER`, `CONTINUED` or `DIVERGED`, if other files hold the same game."""
    header: Record = field(default_factory=dict)
    summary: Record = field(default_factory=dict)
    """The header and the summary are as they were read. Only the keys with a field above have been checked."""

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def position(self) -> str | None:
        """For people to read, such as `Daily 31 Jan · Hole 2 of 18`."""
        listing = registry.MODES.get(self.mode or "")
        if listing and listing.edition and self.recorded_position:
            return f"{listing.edition(self.header['options'])} · {self.recorded_position}"
        return self.recorded_position

    @property
    def origin(self) -> str | None:
        return self._text("origin")

    @property
    def parent(self) -> str | None:
        return self._text("parent")

    @property
    def replaces(self) -> str | None:
        """The id of the damaged save that this one continues."""
        return self._text("replaces")

    @property
    def first_id(self) -> str | None:
        """The id that a damaged save and its continuations have in common."""
        return self._text("first") or self.replaces or self.id

    def known_total(self, player: str) -> int | float | None:
        """The player's total. None if the scores were never entered, or if the player left before scoring."""
        return (
            None
            if self.summary.get("unscored") or player in self._players_under("uncounted")
            else self.totals.get(player)
        )

    @property
    def left(self) -> list[str]:
        """The players who are no longer at the table."""
        return self._players_under("left")

    @property
    def part_timers(self) -> list[str]:
        """The players who left or joined at some time."""
        return self._players_under("part_timers")

    @property
    def computers(self) -> list[str]:
        """The players whose seats the computer has played."""
        return self._players_under("computers")

    def after_name(self, player: str, *, with_total: bool) -> str:
        """What a list shows after a player's name, such as ` 12 (left)`."""
        total = self.known_total(player) if with_total else None
        return ("" if total is None else f" {total}") + (" (left)" if player in self.left else "")

    def facts(self) -> Iterator["RecordedFact"]:
        for fact in facts if isinstance(facts := self.summary.get("facts"), list) else ():
            match fact:
                case [str(kind), str(name), int(seat), score, *level] if 0 <= seat < len(self.players):
                    yield RecordedFact(kind, name, seat, score, str(level[0]) if level else "")

    def _text(self, key: str) -> str | None:
        return value if isinstance(value := self.header.get(key), str) else None

    def _players_under(self, key: str) -> list[str]:
        seats = self.summary.get(key)
        return [player for seat, player in enumerate(self.players) if seat in seats] if isinstance(seats, list) else []
