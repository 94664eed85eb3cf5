"""Deleting a save moves it to a folder beside the saves, from which it can be brought back."""

import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

from tableside.engine.errors import FileError
from tableside.storage import elsewhere, files, folders
from tableside.storage.journal import Journal


def delete(path: Path) -> None:
    """Refused while the game is open elsewhere."""
    if os.path.isdir(path) and path == folders.saves():
        raise FileError(f"{path}: this is the folder of saves.")
    if not os.path.lexists(path) and str(path) in elsewhere.noted():
        elsewhere.remove(path)
        return
    try:
        if path.is_file():
            Journal.claim(path).close()
    except OSError:
        pass  # A file that cannot be opened for writing is not being played.
    _move(path, folders.trash() / f"{datetime.now(UTC):%Y%m%dT%H%M%S%f}" / path.name)
    elsewhere.remove(path)


def latest() -> Path | None:
    try:
        return max(folders.trash().glob("*/*"), default=None)
    except OSError:
        return None


def restore(deleted: Path) -> Path:
    restored = files.unused(folders.saves() / deleted.name)
    _move(deleted, restored)
    if not any(deleted.parent.iterdir()):
        deleted.parent.rmdir()
    return restored


def _move(source: Path, target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(source, target)
    except OSError as error:
        raise FileError(f"{source}: {files.cause(error)}.") from None
