"""One writer for each save."""

import contextlib
import os
import tempfile
from pathlib import Path

import filelock

from tableside.engine.errors import FileError


class InUse(FileError):
    """Another tableside is writing the save."""


class WriterLock:
    """Held on the file itself, under whatever name, and kept away from the saves. The system drops it on a crash."""

    def __init__(self, path: Path, status: os.stat_result) -> None:
        name = f"tableside-{status.st_dev:x}-{status.st_ino:x}.lock"
        self._lock: filelock.BaseFileLock | None = None
        try:
            lock = filelock.FileLock(Path(tempfile.gettempdir(), name), timeout=0, mode=0o666, thread_local=False)
            lock.acquire()
        except filelock.Timeout:
            raise InUse(f"{path}: this game is open in another tableside. Close it there, or replay it.") from None
        except OSError:
            return  # With nowhere to keep a lock, playing unguarded is better than not playing.
        self._lock = lock

    def release(self) -> None:
        if self._lock:
            with contextlib.suppress(OSError):
                self._lock.release()
