"""The file that a game is appended to. It keeps the whole content, so that a failed write loses nothing."""

import contextlib
import os
from io import FileIO
from pathlib import Path
from typing import Self

from tableside.engine.errors import FileError
from tableside.engine.limits import SAVE_BYTES
from tableside.storage import files, lock


class Journal:
    def __init__(self, path: Path, content: bytes = b"") -> None:
        self.path = path
        self.problem: str | None = None
        """Why the file lacks some lines, while it does."""
        self.is_displaced = False
        """Whether the file at the path holds something that this game does not, and so must be left alone."""
        self.is_closed = False
        self.content = bytearray(content)
        self._file: FileIO | None = None
        self._lock = contextlib.ExitStack()
        self._bytes_written = 0
        self._last_signature: tuple[int, ...] = ()

    @classmethod
    def create(cls, path: Path, content: bytes) -> Self:
        """A new file, never an old one. If it cannot be written, `problem` says why."""
        journal = cls(path, content)
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        journal.sync()
        return journal

    @classmethod
    def claim(cls, path: Path) -> Self:
        """Become the writer of an existing file, before reading it. Follow with `continue_after`."""
        journal = cls(path)
        journal._attach(FileIO(path, "r+"))
        return journal

    def continue_after(self, content: bytes, torn_from: int | None) -> Path | None:
        """Adopt `content`, as read from the file. A torn end is moved to another file, whose path is returned."""
        assert self._file
        aside = None
        if torn_from is not None:
            aside = files.unused(self.path.with_name(f"{self.path.name}.torn"))
            aside.write_bytes(content[torn_from:])
            self._file.truncate(torn_from)
        self.content = bytearray(content[:torn_from])
        if not self.content.endswith(b"\n"):
            self.content += b"\n"
        return aside

    def append(self, line: bytes) -> None:
        self.content += line
        self.sync()

    def sync(self) -> None:
        """Put on disk whatever is not there yet."""
        try:
            if not self._is_unchanged():
                self._reopen()
            if self._bytes_written < len(self.content):
                self._write()
        except OSError as error:
            self.problem = f"{self.path}: {files.cause(error)}."
        except FileError as error:
            self.problem = str(error)
        else:
            self.problem = None

    @property
    def is_full(self) -> bool:
        """Whether another move might make the file too large to open."""
        return len(self.content) > SAVE_BYTES - 64 * 1024

    def close(self) -> None:
        is_empty = bool(self._file and self.problem) and not self._bytes_written and not self.is_displaced
        self._detach()
        self.is_closed = True
        with contextlib.suppress(OSError):
            if is_empty and not self.path.stat().st_size:
                self.path.unlink()  # created, but nothing ever reached it

    def _detach(self) -> None:
        if self._file:
            self._file.close()
        self._lock.close()
        self._file, self._last_signature = None, ()

    def _attach(self, file: FileIO) -> None:
        try:
            self._lock = lock.hold(self.path, file.fileno())
        except FileError:
            file.close()
            raise
        self._file = file

    def _is_unchanged(self) -> bool:
        """On POSIX a write to a deleted or replaced file succeeds, so the path has to be checked."""
        try:
            return _signature(self.path.stat()) == self._last_signature
        except FileNotFoundError:
            return False

    def _reopen(self) -> None:
        """Open whatever file is at the path now. Write to it only if it holds the start of this game and no more."""
        self.is_displaced = False
        if not os.path.lexists(self.path):
            file = FileIO(self.path, "x")
            self._detach()
            self._attach(file)
            self._bytes_written = 0
            _sync_folder(self.path.parent)
            return
        found = files.read_bytes(self.path, SAVE_BYTES)
        if not self.content.startswith(found):
            self.is_displaced = True
            raise FileError(f"{self.path}: another program has changed or replaced it.")
        if not (self._file and os.path.samestat(self.path.stat(), os.fstat(self._file.fileno()))):
            file = FileIO(self.path, "r+")
            self._detach()
            self._attach(file)
        self._bytes_written = len(found)

    def _write(self) -> None:
        assert self._file
        self._last_signature = ()
        try:
            self._file.seek(self._bytes_written)
            pending = memoryview(self.content[self._bytes_written :])
            while pending:
                pending = pending[self._file.write(pending) :]
            os.fsync(self._file.fileno())
        except OSError:
            with contextlib.suppress(OSError):
                self._file.truncate(self._bytes_written)
            raise
        self._bytes_written = len(self.content)
        self._last_signature = _signature(os.fstat(self._file.fileno()))


def _signature(status: os.stat_result) -> tuple[int, ...]:
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _sync_folder(folder: Path) -> None:
    """Make a new file's name survive a power cut, where the system can."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
