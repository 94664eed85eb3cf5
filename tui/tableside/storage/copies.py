"""Comparing files that hold the same game: which is an older copy, and which has moves of its own."""

import hashlib
from collections.abc import Collection, Sequence
from functools import cached_property

from tableside.engine.errors import FileError
from tableside.engine.limits import SAVE_BYTES
from tableside.storage import files, records
from tableside.storage.records import BadRecord
from tableside.storage.saved_game import SavedGame

OLDER = "older"
"""Another file has all its records."""
CONTINUED = "continued"
"""It is damaged, and another file goes on from the records before the damage."""
DIVERGED = "diverged"
"""It and another file each have records that the other lacks."""
IN_WORDS = {OLDER: "older copy", CONTINUED: "damaged, and continued", DIVERGED: "one of several versions"}


def compare(same_game: Sequence[SavedGame]) -> None:
    """Set `copy` on each file. Among identical files, a continuation is preferred, or else the last."""
    cuts = {game.header.get("cut_before") for game in same_game if isinstance(game.header.get("cut_before"), str)}
    versions = [_Version(game, cuts) for game in reversed(same_game)]
    for version in (version for version in versions if not version.has_its_rules):
        version.game.problem = f"{version.game.file}, line 2: the copy of the ruleset is missing or damaged."
    versions = [version for version in versions if version.has_its_rules]
    kept: list[_Version] = []
    for version in sorted(versions, key=_Version.fullness, reverse=True):
        if any(other.holds(version) for other in kept):
            version.game.copy = CONTINUED if version.is_damaged else OLDER
        else:
            kept.append(version)
    for version in kept:
        version.game.copy = DIVERGED if kept[1:] else None


def holds(game: SavedGame, lines: Sequence[bytes]) -> bool:
    """Whether the file begins with the records of these lines of a save."""
    wanted = [_identity(line) for line in lines[2:]]
    return _Version(game, ()).records[: len(wanted)] == wanted


def digest(line: bytes) -> str:
    return hashlib.sha256(line.strip()).hexdigest()[:16]


class _Version:
    def __init__(self, game: SavedGame, cuts: Collection[object]) -> None:
        self.game, self._cuts = game, cuts
        try:
            content = files.as_utf8(files.read_bytes(game.path, SAVE_BYTES))
        except FileError:
            content = b""  # it has gone since it was listed
        lines = [line for line in map(bytes.strip, content.splitlines()) if line]
        self.has_its_rules = any(map(_identity, lines[1:2]))
        self._lines = lines[2:]

    @cached_property
    def records(self) -> list[object]:
        """The file's records, up to the first damaged one."""
        found = []
        for line in self._lines:
            identity = _identity(line)
            if identity is None or (self._cuts and digest(line) in self._cuts):
                break
            found.append(identity)
        return found

    @property
    def is_damaged(self) -> bool:
        """Whether a line is damaged. A torn last line does not count, since it was never a move."""
        return any(map(_identity, self._lines[len(self.records) :]))

    def fullness(self) -> tuple[int, bool, bool]:
        return len(self.records), not self.is_damaged, bool(self.game.replaces)

    def holds(self, other: "_Version") -> bool:
        """Whether this file makes `other` needless. Only a continuation can do that for a damaged file."""
        may_replace_it = bool(self.game.replaces) or not other.is_damaged
        return may_replace_it and self.records[: len(other.records)] == other.records


def _identity(line: bytes) -> object:
    """A key that is the same however an editor has spaced or ordered the record."""
    try:
        record = records.decode(line)
    except BadRecord:
        return None
    return record["type"], record.get("time"), record.get("moves"), record.get("entry")
