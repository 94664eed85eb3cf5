"""One writer for each save. The system drops the lock on a crash, and no lock file lies among the saves."""

import contextlib
import os
import sys
from pathlib import Path

import filelock
import platformdirs

from tableside.engine.errors import FileError


def hold(path: Path, descriptor: int) -> contextlib.ExitStack:
    """Lock the open file, under whatever name, until the stack is closed and the file with it."""
    held = contextlib.ExitStack()
    try:
        if sys.platform == "win32":
            # There a lock on the file itself would shut readers out too.
            status = os.fstat(descriptor)
            folder = platformdirs.user_cache_path("tableside", appauthor=False)
            held.enter_context(filelock.FileLock(folder / f"{status.st_dev:x}-{status.st_ino:x}.lock", timeout=0))
        elif not filelock.lock_descriptor(descriptor, blocking=False):
            raise filelock.Timeout(str(path))
    except filelock.Timeout:
        raise FileError(f"{path}: this game is open in another tableside. Close it there, or replay it.") from None
    except OSError:
        pass  # On a file system without locks, playing unguarded is better than not playing.
    return held
