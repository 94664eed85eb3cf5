"""The list of saved games, from each file's first and last lines alone."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tableside.engine.errors import FileError
from tableside.engine.limits import SAVE_BYTES
from tableside.storage import files, folders, records
from tableside.storage.records import BadRecord, Record

_END_BYTES = 16 * 1024


@dataclass
class Listed:
    file: Path
    id: str | None = None
    mode: str | None = None
    players: list[str] = field(default_factory=list)
    started: str | None = None
    updated: str | None = None
    position: str | None = None
    finished: bool = False
    totals: dict[str, Any] = field(default_factory=dict)
    winners: list[str] = field(default_factory=list)
    problem: str | None = None
    details: dict[str, Any] = field(default_factory=dict)
    replaces: str | None = None
    """The id of the damaged save that this one continues."""


def games() -> list[Listed]:
    """Newest first. A file that cannot be read is listed with its problem."""
    try:
        paths = [path for path in folders.saves().iterdir() if path.name.endswith(".jsonl")]
    except OSError:
        return []
    return sorted(map(describe, paths), key=lambda game: (game.updated or "", bool(game.replaces)), reverse=True)


def unfinished() -> list[Listed]:
    listed = games()
    replaced = {game.replaces for game in listed}
    return [game for game in listed if not (game.finished or game.problem or game.id in replaced)]


def describe(path: Path) -> Listed:
    try:
        first, last_lines = _ends(path)
        header = records.header(first, path)
    except FileError as error:
        return Listed(path, problem=str(error))
    game = Listed(path, header["id"], header["mode"], header["players"], header["started"], header["started"])
    if header.get("origin") == "recovery":
        game.replaces = str(header.get("parent"))
    for line in reversed(last_lines):
        try:
            _summarise(game, records.decode(line))
        except BadRecord:
            continue  # a torn last line hides nothing
        break
    return game


def _summarise(game: Listed, record: Record) -> None:
    records.require(record, time=str, summary=dict)
    summary = record["summary"]
    records.require(summary, position=str, finished=bool, totals=dict)
    records.require_texts(summary, "players")
    records.require_texts(summary, "winners")
    game.updated, game.position, game.finished = record["time"], summary["position"], summary["finished"]
    game.players, game.totals, game.winners = summary["players"], summary["totals"], summary["winners"]
    game.details = summary["details"] if isinstance(summary.get("details"), dict) else {}


def _ends(path: Path) -> tuple[bytes, list[bytes]]:
    try:
        if not path.is_file():
            raise FileError(f"{path}: this is not a file.")
        with path.open("rb", buffering=0) as file:
            start = file.read(_END_BYTES)
            file.seek(max(0, file.seek(0, os.SEEK_END) - _END_BYTES))
            end = file.read()
            if end.strip().count(b"\n") < 2 and len(start) == _END_BYTES:  # an amendment's line can be very long
                file.seek(0)
                end = file.read(SAVE_BYTES)
    except OSError as error:
        raise FileError(f"{path}: {files.cause(error)}.") from None
    if files.encoding_of(start) != "utf-8-sig":
        start = end = files.read_text(path, SAVE_BYTES).encode()
    return start.lstrip().partition(b"\n")[0].partition(b"\r")[0], end.splitlines()
