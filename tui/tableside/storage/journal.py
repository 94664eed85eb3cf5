"""The file that a game is appended to. It keeps every line, so that a failed write loses none."""

import contextlib
import os
from collections.abc import Iterable
from io import FileIO
from pathlib import Path
from typing import Self

from tableside.engine.errors import FileError
from tableside.engine.limits import SAVE_BYTES
from tableside.storage import files, lock


class Journal:
    def __init__(self, path: Path, lines: Iterable[bytes] = ()) -> None:
        self.path = path
        self.problem: str | None = None
        """Why the file lacks some lines, while it does."""
        self.lines = list(lines)
        self._file: FileIO | None = None
        self._lock = contextlib.ExitStack()
        self._lines_written = 0
        self._bytes_written = 0
        self._may_end_torn = False

    @classmethod
    def create(cls, path: Path, lines: Iterable[bytes]) -> Self:
        """A new file, never an old one. If it cannot be written, `problem` says why."""
        journal = cls(path, lines)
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

    def continue_after(self, lines: Iterable[bytes], torn_from: int | None) -> Path | None:
        """Take `lines` as the file's content. A torn end is copied aside, to the path returned, and cut off."""
        assert self._file
        self.lines = list(lines)
        self._lines_written = len(self.lines)
        aside = None
        if torn_from is not None:
            self._file.seek(torn_from)
            aside = files.unused(self.path.with_name(f"{self.path.name}.torn"))
            aside.write_bytes(self._file.readall())
            self._file.truncate(torn_from)
        self._file.seek(-1, os.SEEK_END)
        if self._file.read(1) != b"\n":
            self._file.write(b"\n")
        self._bytes_written = self._file.tell()
        return aside

    def append(self, line: bytes) -> None:
        self.lines.append(line)
        self.sync()

    def sync(self) -> None:
        """Put on disk whatever is not there yet."""
        try:
            if not self._is_at_its_path():
                self._start_afresh()
            self._write(b"".join(self.lines[self._lines_written :]))
        except FileExistsError:
            self.problem = f"{self.path}: another file has this name."
        except OSError as error:
            self.problem = f"{self.path}: {files.cause(error)}."
        except FileError as error:
            self.problem = str(error)
        else:
            self.problem = None

    @property
    def is_full(self) -> bool:
        """Whether another move might make the file too large to open."""
        return self._bytes_written > SAVE_BYTES - 64 * 1024

    def close(self) -> None:
        is_empty = self._file is not None and bool(self.problem) and not self._bytes_written
        self._detach()
        if is_empty:
            with contextlib.suppress(OSError):
                self.path.unlink()  # created, but nothing ever reached it

    def _detach(self) -> None:
        if self._file:
            self._file.close()
        self._lock.close()
        self._file = None

    def _attach(self, file: FileIO) -> None:
        try:
            self._lock = lock.hold(self.path, file.fileno())
        except FileError:
            file.close()
            raise
        self._file = file

    def _is_at_its_path(self) -> bool:
        """On POSIX a write to a deleted file succeeds, so the path has to be checked."""
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return False
        if self._file is None or not os.path.samestat(status, os.fstat(self._file.fileno())):
            return False
        if status.st_size > self._bytes_written and not self._may_end_torn:
            raise FileError(f"{self.path}: another program has written to it.")
        if status.st_size < self._bytes_written:
            self._lines_written = self._bytes_written = 0  # something else has emptied or cut it
        return True

    def _start_afresh(self) -> None:
        file = FileIO(self.path, "x")
        self._detach()
        self._lines_written = self._bytes_written = 0
        self._attach(file)
        _sync_folder(self.path.parent)

    def _write(self, content: bytes) -> None:
        assert self._file
        try:
            self._file.seek(self._bytes_written)
            pending = memoryview(content)
            while pending:
                pending = pending[self._file.write(pending) :]
            os.fsync(self._file.fileno())
        except OSError:
            self._may_end_torn = True
            with contextlib.suppress(OSError):
                self._file.truncate(self._bytes_written)
            raise
        self._may_end_torn = False
        self._lines_written = len(self.lines)
        self._bytes_written += len(content)


def _sync_folder(folder: Path) -> None:
    """Make a new file's name survive a power cut, where the system can."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
