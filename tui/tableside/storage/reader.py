"""Reading a save back into a session, as far as it can be read."""

import bisect
import contextlib
import gc
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from tableside import registry
from tableside.engine import limits, starting
from tableside.engine.errors import FileError, Refusal, SetupError
from tableside.engine.game import Game
from tableside.engine.history.changes import Change
from tableside.engine.history.session import Session
from tableside.engine.immutable import frozen
from tableside.engine.listing import Listing
from tableside.engine.numbers import for_json
from tableside.engine.prose import printable
from tableside.engine.rulesets.ruleset import RulesetError, check_nesting
from tableside.storage import changes, files, migrations, records
from tableside.storage.records import BadRecord, Record

_OPENING_LINES = 3
_FILLED_LINE = re.compile(rb"\S[^\r\n]*")


@frozen()
class Damage:
    line: int
    cause: str
    offset: int
    """Where the line starts in the file."""
    text: bytes
    is_torn: bool
    """Whether it is a last line that was never written in full."""


@dataclass
class Save:
    """What could be read of a file."""

    path: Path
    header: Record
    listing: Listing
    session: Session
    lines: list[bytes]
    """The good lines, each with its line end."""
    content: bytes
    """The whole file, as it is."""
    last: Record = field(default_factory=dict)
    damage: Damage | None = None

    @property
    def notices(self) -> list[str]:
        """What a player should know on opening it."""
        notices = []
        if damage := self.damage:
            what = "was cut short" if damage.is_torn else f"is damaged: {damage.cause.partition('. ')[0].rstrip('.')}"
            notices.append(f"{self.path}, line {damage.line} {what}. The game opens at the move before it.")
            notices[-1] += "" if damage.is_torn else " Mending that line would bring the later moves back."
        notices.extend(
            f"Entry {entry.number} is played as forced, since today's rules object: {played.overruled}"
            for entry in self.session.head.chain()
            for played in entry.played
            if played.is_flagged
        )
        summary = self.last.get("summary")
        summary = summary if isinstance(summary, dict) else {}
        recorded, entries = summary.get("totals"), self.session.head.number
        if summary.get("moves", entries) != entries:
            notices.append(f"Lines were added to the file or taken from it: it now has {entries} entries in effect.")
        totals = {player: for_json(total) for player, total in self.session.game.totals.items()}
        if isinstance(recorded, dict) and recorded != totals:
            pairs = (f"{player} {recorded.get(player)} then, {total} now" for player, total in totals.items())
            notices.append(printable(f"The moves now give other totals than were recorded: {'; '.join(pairs)}."))
        return notices


@contextlib.contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Pause the garbage collector. Every state that is read is kept, so it would only slow long games down."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_garbage_collection()
def read(path: Path) -> Save:
    content = files.as_utf8(raw := files.read_bytes(path, limits.SAVE_BYTES))
    if content.count(b'"type"') > limits.SAVE_MOVES + _OPENING_LINES:
        raise FileError(f"{path}: it has more than the limit of {limits.SAVE_MOVES:,} moves.")
    lines = _FILLED_LINE.finditer(content)
    if not (opening := [line[0].rstrip() + b"\n" for line in itertools.islice(lines, 2)]):
        raise FileError(f"{path}: the file is empty.")
    header = records.header(opening[0], path)
    listing, game = _start(path, header, opening[1:])
    found, damage = _changes(content, lines)
    session = Session(game, records.seed(header))
    try:
        session.restore_all([line.change for line in found if line.change])
    except Refusal as refusal:
        session, index, cause = _up_to_the_refusal(session, records.seed(header), found, refusal)
        found, line = found[:index], found[index]
        damage = Damage(_line_number(content, line.offset), cause, line.offset, line.text, is_torn=False)
    last = records.decode(found[-1].text) if found else {}
    return Save(path, header, listing, session, [*opening, *(line.text for line in found)], raw, last, damage)


class _Line(NamedTuple):
    text: bytes
    offset: int
    change: Change | None


def _changes(content: bytes, lines: Iterator[re.Match[bytes]]) -> tuple[list[_Line], Damage | None]:
    """The changes up to the first line that is not a record, and that line."""
    found: list[_Line] = []
    for line in lines:
        record, text = None, line[0].rstrip() + b"\n"
        try:
            record = records.decode(text)
            found.append(_Line(text, line.start(), None if record["type"] == "start" else changes.from_record(record)))
        except BadRecord as error:
            is_torn = record is None and not next(lines, None)
            return found, Damage(_line_number(content, line.start()), str(error), line.start(), text, is_torn)
    return found, None


def _up_to_the_refusal(failed: Session, seed: str, lines: list[_Line], refusal: Refusal) -> tuple[Session, int, str]:
    """The game before the line at fault, that line's index, and the cause."""
    indexes = [index for index, line in enumerate(lines) if line.change]
    found = [line.change for line in lines if line.change]
    if all(change.type != "amend" for change in found):  # then they were played one by one
        return failed, indexes[len(failed.changes)], str(refusal)

    def restored(count: int) -> Session | Refusal:
        session = Session(failed.start.game, seed)
        try:
            session.restore_all(found[:count])
        except Refusal as cause:
            return cause
        return session

    good = bisect.bisect(range(1, len(found)), False, key=lambda count: isinstance(restored(count), Refusal))
    session = restored(good)
    assert isinstance(session, Session)
    return session, indexes[good], str(restored(good + 1))


def _line_number(content: bytes, offset: int) -> int:
    feeds, returns, both = (content.count(end, 0, offset) for end in (b"\n", b"\r", b"\r\n"))
    return 1 + feeds + returns - both


def _start(path: Path, header: Record, lines: list[bytes]) -> tuple[Listing, Game]:
    listing = registry.MODES[header["mode"]]
    try:
        data = _ruleset_data(lines)
        migrations.migrate(listing, header["revision"], data)
        rules = listing.load().ruleset.from_data(data)
    except (BadRecord, RulesetError) as error:
        raise FileError(f"{path}, line 2: the copy of the ruleset is damaged: {error}.") from None
    try:
        game = starting.start(listing, header["players"], header["options"], rules)
        return listing, starting.with_computers(
            game, levels if isinstance(levels := header.get("computers"), dict) else {}
        )
    except SetupError as error:
        raise FileError(f"{path}, line 1: {error}") from None


def _ruleset_data(lines: list[bytes]) -> dict[str, Any]:
    if not lines:
        raise BadRecord("it is missing")
    record = records.decode(lines[0])
    records.require(record, ruleset=dict)
    check_nesting(record["ruleset"])
    return dict(record["ruleset"])
