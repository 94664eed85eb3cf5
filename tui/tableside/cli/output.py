"""Writing to the terminal. Text from files and players passes through here, which removes control codes."""

import os
import sys
from pathlib import Path
from typing import Any

import click

from tableside.engine.prose import printable
from tableside.storage import paths

BAD_FILE, BAD_USAGE = 1, 2


class _File(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        """Expand `~`. The shell has already dealt with quotes."""
        return paths.from_home(Path(os.fsdecode(super().convert(value, param, ctx))))


FILE = _File(readable=False)  # whoever reads it gives the better error


def say(text: str) -> None:
    print(printable(text), flush=True)


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
