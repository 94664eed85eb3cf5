"""Reading a save back into a session, as far as it can be read."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tableside.engine import limits
from tableside.engine.errors import FileError, Refusal, SetupError
from tableside.engine.game import Game
from tableside.engine.numbers import for_json
from tableside.engine.prose import printable
from tableside.engine.ruleset import RulesetError, check_nesting
from tableside.engine.session import Session
from tableside.games import catalog
from tableside.storage import changes, files, records, starting
from tableside.storage.records import BadRecord, Record

_OPENING_LINES = 3


@dataclass(frozen=True)
class Damage:
    line: int
    cause: str
    offset: int
    """Where the line starts in the file."""
    is_torn: bool
    """Whether it is a last line that was never written in full."""


@dataclass
class Save:
    """What could be read of a file."""

    path: Path
    header: Record
    listing: catalog.Listing
    session: Session
    lines: list[bytes]
    """The good lines, each with its line end."""
    is_utf8: bool
    last: Record = field(default_factory=dict)
    damage: Damage | None = None

    @property
    def notices(self) -> list[str]:
        """What a player should know on opening it."""
        notices = []
        if damage := self.damage:
            what = "was cut short" if damage.is_torn else f"is damaged: {damage.cause.partition('. ')[0].rstrip('.')}"
            notices.append(f"{self.path}, line {damage.line} {what}. The game opens at the move before it.")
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
            notices.append(printable(f"Today's rules give other totals than were recorded: {'; '.join(pairs)}."))
        return notices


def read(path: Path) -> Save:
    content = files.read_bytes(path, limits.SAVE_BYTES)
    encoding, content = files.encoding_of(content), files.as_utf8(content)
    if content.count(b'"type"') > limits.SAVE_MOVES + _OPENING_LINES:
        raise FileError(f"{path}: it has more than the limit of {limits.SAVE_MOVES:,} moves.")
    lines = _filled_lines(content)
    if not lines:
        raise FileError(f"{path}: the file is empty.")
    header = records.header(lines[0].text, path)
    listing, game = _start(path, header, lines)
    good = [line.text + b"\n" for line in lines[:2]]
    save = Save(path, header, listing, Session(game), good, is_utf8=encoding == "utf-8-sig")
    for line in lines[2:]:
        record = None
        try:
            record = records.decode(line.text)
            if record["type"] != "start":
                save.session.restore(changes.from_record(record))
        except (BadRecord, Refusal) as error:
            save.damage = Damage(line.number, str(error), line.offset, is_torn=record is None and line is lines[-1])
            break
        save.lines.append(line.text + b"\n")
        save.last = record
    return save


@dataclass(frozen=True, slots=True)
class _Line:
    number: int
    offset: int
    text: bytes


def _filled_lines(content: bytes) -> list[_Line]:
    lines, offset = [], 0
    for number, raw in enumerate(content.splitlines(keepends=True), 1):
        if text := raw.strip():
            lines.append(_Line(number, offset, text))
        offset += len(raw)
    return lines


def _start(path: Path, header: Record, lines: list[_Line]) -> tuple[catalog.Listing, Game]:
    listing = catalog.MODES[header["mode"]]
    try:
        rules = listing.load().ruleset.from_data(_ruleset_data(lines))
    except (BadRecord, RulesetError) as error:
        raise FileError(f"{path}, line 2: the copy of the ruleset is damaged: {error}.") from None
    try:
        return listing, starting.start(listing, header["players"], header["options"], rules)
    except SetupError as error:
        raise FileError(f"{path}, line 1: {error}") from None


def _ruleset_data(lines: list[_Line]) -> dict[str, Any]:
    if len(lines) < 2:
        raise BadRecord("it is missing")
    record = records.decode(lines[1].text)
    records.require(record, ruleset=dict)
    check_nesting(record["ruleset"])
    return dict(record["ruleset"])
