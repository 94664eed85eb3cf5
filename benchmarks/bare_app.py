"""The yardstick: a Textual app that shows one counter, and syncs a line to disk on each key."""

import os
import sys
from pathlib import Path

from textual.app import App, ComposeResult
from textual.widgets import Static


class Bare(App[None]):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._file = path.open("ab", buffering=0)
        self._count = 0
        self._counter = Static("Ready 0")

    def compose(self) -> ComposeResult:
        yield self._counter

    def on_key(self) -> None:
        self._count += 1
        self._file.write(b"%d\n" % self._count)
        os.fsync(self._file.fileno())
        self._counter.update(f"Ready {self._count}")


if __name__ == "__main__":
    Bare(Path(sys.argv[1])).run()
