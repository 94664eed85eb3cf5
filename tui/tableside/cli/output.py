"""Writing to the terminal. Text from files and players passes through here, so none of it is obeyed."""

import sys

from tableside.engine.prose import printable


def say(text: str) -> None:
    print(printable(text), flush=True)


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
