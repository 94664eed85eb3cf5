"""The list of saved games, from each file's first and last lines alone.

Thousands are listed at a time, so this module reads little and keeps paths as text.
"""

import os
import stat
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from tableside.engine.errors import FileError
from tableside.engine.limits import SAVE_BYTES
from tableside.storage import copies, elsewhere, files, folders, records
from tableside.storage.records import BadRecord, Record
from tableside.storage.saved_game import SavedGame

_FIRST_BYTES = 2048  # holds a usual header, or a usual last line
_GROWTH = 8
_FLAGS = os.O_RDONLY | getattr(os, "O_BINARY", 0) | getattr(os, "O_NONBLOCK", 0)  # a named pipe must not hold us up


def games(*, keeps_summaries: bool = True) -> list[SavedGame]:
    """Newest first. A file that cannot be read is listed with its problem. Only statistics need the summaries."""
    listed: list[SavedGame] = []
    try:
        paths = _paths()
    except FileError as error:
        paths, listed = [], [SavedGame(str(folders.saves()), problem=str(error))]
    for file in elsewhere.noted():
        if os.path.lexists(file):
            paths.append(file)
        else:
            listed.append(SavedGame(file, problem=f"{file}: a game went on in this file. Is its drive plugged in?"))
    listed += map(describe, paths) if keeps_summaries else map(_without_summary, paths)
    for same_game in _by_game(listed):
        if same_game[1:]:
            copies.compare(same_game)
    return sorted(listed, key=lambda game: (game.updated or "", game.copy is None), reverse=True)


def once_each(listed: Iterable[SavedGame]) -> list[SavedGame]:
    """The file that stands for each game in statistics and exports: a finished one if there is any, and the latest."""
    return [
        max(same_game, key=lambda game: (game.finished, game.copy in (None, copies.DIVERGED), game.updated or ""))
        for same_game in _by_game(listed)
    ]


def unfinished(listed: Iterable[SavedGame] | None = None) -> list[SavedGame]:
    """The games that can be resumed without leaving a move behind in another copy."""
    return [
        game
        for game in (games() if listed is None else listed)
        if not (game.problem or game.finished) and game.copy in (None, copies.DIVERGED)
    ]


def _by_game(listed: Iterable[SavedGame]) -> Iterable[list[SavedGame]]:
    readable = [game for game in listed if not game.problem]
    replaced = {game.id: game.first_id for game in readable if game.replaces}
    found: dict[str | None, list[SavedGame]] = defaultdict(list)
    for game in readable:
        first = game.id
        for _ in replaced:  # in the first release, a continuation named only the save before it
            if first not in replaced:
                break
            first = replaced[first]
        found[first].append(game)
    return found.values()


def in_families(listed: Iterable[SavedGame]) -> Iterator[tuple[SavedGame, int]]:
    """Each game with its depth, a branch or continuation under its parent. A family stands where its newest would."""
    listed = list(listed)
    by_id = {game.id: game for game in reversed(listed) if game.id}
    children: dict[int, list[SavedGame]] = {}
    roots: list[SavedGame] = []
    placed: set[int] = set()
    for game in listed:
        climbed: set[int] = set()  # a save that was edited by hand may be its own ancestor
        while id(game) not in placed:
            placed.add(id(game))
            climbed.add(id(game))
            parent = by_id.get(game.parent or "")
            if parent is None or id(parent) in climbed:
                roots.append(game)
            else:
                children.setdefault(id(parent), []).append(game)
                game = parent
    waiting = [(game, 0) for game in reversed(roots)]
    while waiting:
        game, depth = waiting.pop()
        yield game, depth
        waiting += [(child, depth + 1) for child in reversed(children.get(id(game), []))]


def describe(path: Path | str) -> SavedGame:
    file = str(path)
    try:
        descriptor = os.open(file, _FLAGS)
        try:
            return _describe(file, descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        return SavedGame(file, problem=f"{file}: {files.cause(error)}.")
    except FileError as error:
        return SavedGame(file, problem=str(error))


def _without_summary(path: str) -> SavedGame:
    """Drop the summary, since thousands of them would keep the garbage collector busy."""
    game = describe(path)
    game.summary = {}
    return game


def _paths() -> list[str]:
    folder = folders.saves()
    prefix = f"{folder}{os.sep}"
    return [
        prefix + name for name in files.names_in(folder) if name.endswith(".jsonl") or _may_be_a_save(folder / name)
    ]


def _may_be_a_save(path: Path) -> bool:
    return not (path.name.startswith(".") or path.name.endswith(".torn") or os.path.isdir(path))


def _describe(file: str, descriptor: int) -> SavedGame:
    status = os.fstat(descriptor)
    if not stat.S_ISREG(status.st_mode) or not status.st_size or status.st_size > SAVE_BYTES:
        files.read_bytes(Path(file), SAVE_BYTES)
        raise FileError(f"{file}: the file is empty.")
    start = os.read(descriptor, _FIRST_BYTES)
    first, is_whole, _ = start.partition(b"\n")
    if is_whole and first.startswith(b'{"') and b"\r" not in first[:-1]:
        backwards = _lines_backwards(descriptor, status.st_size)
    else:  # saved by an editor, with very long names, or not a save at all
        lines = files.as_utf8(files.read_bytes(Path(file), SAVE_BYTES)).strip().splitlines() or [b""]
        first, backwards = lines[0], reversed(lines)
    header = records.header(first, file)
    started = header["started"]
    game = SavedGame(file, header["id"], header["mode"], header["players"], started, started, header=header)
    for line in backwards:
        try:
            record = records.decode(line)
            if record["type"] != "ruleset":
                _summarise(game, record)
        except BadRecord:
            continue  # a torn or blank last line hides nothing
        return game
    raise FileError(f"{file}, line 2: the copy of the ruleset is missing or damaged.")


def _lines_backwards(descriptor: int, size: int) -> Iterator[bytes]:
    end, chunk = size, _FIRST_BYTES
    while end:
        start = os.lseek(descriptor, max(0, end - chunk), os.SEEK_SET)
        partial, *lines = os.read(descriptor, end - start).split(b"\n")
        yield from filter(None, reversed(lines))
        end, chunk = start + len(partial) if start else 0, chunk * _GROWTH


def _summarise(game: SavedGame, record: Record) -> None:
    match record:
        case {
            "time": str(time),
            "summary": {
                "position": str(position),
                "finished": bool(finished),
                "totals": dict(totals),
                "players": list(players),
                "winners": list(winners),
            } as summary,
        } if records.are_texts(players) and records.are_texts(winners) and records.are_numbers(totals.values()):
            game.updated, game.recorded_position, game.finished = time, position, finished
            game.players, game.totals, game.winners, game.summary = players, totals, winners, summary
        case _:
            raise BadRecord("it has no summary")
