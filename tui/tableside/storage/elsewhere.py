"""The index of saves outside the folder of saves, noted when a game in that folder is continued elsewhere."""

import contextlib
import json
import os
from pathlib import Path
from typing import NamedTuple

from tableside.engine.errors import FileError
from tableside.engine.limits import RULESET_BYTES
from tableside.storage import files, folders, records


class Noted(NamedTuple):
    game: str
    since: str


def noted() -> dict[str, Noted]:
    """The noted files, by path. A missing file stays noted, since its drive may only be unplugged."""
    found = {}
    for file, note in (files.read_json(folders.elsewhere_file(), RULESET_BYTES) or {}).items():
        match note:
            case [str(game), str(since)] if "\0" not in file:
                found[file] = Noted(game, since)
    return found


def add(path: Path, game: str) -> None:
    with contextlib.suppress(FileError, OSError):  # the game itself is saved, and can be opened by its path
        if not is_among_the_saves(path):
            notes = noted() | {os.path.realpath(path): Noted(game, records.now())}
            files.replace_text(folders.elsewhere_file(), json.dumps(notes, indent=2) + "\n")


def remove(path: Path) -> None:
    notes = noted()
    if notes.pop(str(path), None):
        with contextlib.suppress(FileError):
            files.replace_text(folders.elsewhere_file(), json.dumps(notes, indent=2) + "\n")


def is_among_the_saves(path: Path) -> bool:
    return os.path.realpath(path.parent) == os.path.realpath(folders.saves())
