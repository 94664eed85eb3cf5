"""Writing to the terminal. Text from files and players passes through here, so none of it is obeyed."""

import sys
from pathlib import Path

import click

from tableside.engine.prose import printable

BAD_FILE, BAD_USAGE = 1, 2
FILE = click.Path(path_type=Path, readable=False)  # whoever reads it gives the better error


def say(text: str) -> None:
    print(printable(text), flush=True)


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
