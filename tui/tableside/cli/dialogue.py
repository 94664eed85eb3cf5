"""Playing line by line on standard input."""

import io
import signal
import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from tableside.cli.output import warn
from tableside.engine.errors import FileError, Malformed, Refusal
from tableside.engine.limits import LINE_CHARACTERS
from tableside.engine.notation.words import split_verb
from tableside.play import leaving
from tableside.play.computer import seats
from tableside.play.computer.seats import Answer
from tableside.play.open_game import OpenGame
from tableside.storage import paths

_LONGEST_LINE = 4 * LINE_CHARACTERS + 8  # in bytes: anything longer is refused, so it need not be held


class FrontEnd(Protocol):
    def opened(self, open_game: OpenGame) -> None:
        """Show the game, and let the computer play if it is first."""

    def played(self, open_game: OpenGame, answer: Answer | None) -> None: ...

    def refused(self, open_game: OpenGame, lines: Sequence[str], refusal: Refusal) -> None: ...

    def interpret(self, open_game: OpenGame, line: str) -> Sequence[str]:
        """The moves that a typed line stands for. Empty if the front end answered it itself, as with `help`."""


class _Signalled(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.number = number


def run(open_game: OpenGame, front_end: FrontEnd) -> None:
    status = 0
    try:
        _on_signals(_interrupt)
        front_end.opened(open_game)
        for line in typed_lines():
            if lines := front_end.interpret(open_game, line):
                _play(open_game, front_end, lines)
    except _Signalled as signalled:
        status = 128 + signalled.number
    except (KeyboardInterrupt, EOFError):
        pass
    except Exception as error:
        error.add_note("\n".join(leaving.farewell(open_game)))
        raise
    _on_signals(_ignore)
    if not open_game.rescue():
        raise FileError("\n".join(leaving.farewell(open_game)))
    open_game.close()
    for notice in open_game.take_notices():
        warn(notice)
    if status:
        sys.exit(status)


def _on_signals(handler: Callable[[int, object], None]) -> None:
    """Handle the signals that end a program, except one that is ignored, as under `nohup`."""
    for number in (getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)


def _interrupt(number: int, frame: object) -> None:
    _on_signals(_ignore)
    raise _Signalled(number)


def _ignore(number: int, frame: object) -> None:
    """A second signal must not cut the last try at saving short."""


def _play(open_game: OpenGame, front_end: FrontEnd, lines: Sequence[str]) -> None:
    verb, rest = split_verb(lines[0])
    try:
        played = _save_as(open_game, rest) if verb == "save-as" else seats.play_through(open_game, *lines)
    except Refusal as refusal:
        front_end.refused(open_game, lines, refusal)
    else:
        front_end.played(open_game, played)


def _save_as(open_game: OpenGame, name: str) -> Answer | None:
    if not name or any(unicodedata.category(letter) == "Cc" for letter in name):
        raise Malformed("Write save-as FILE.")
    try:
        open_game.save_as(paths.typed(name))
    except FileError as error:
        raise Malformed(str(error)) from None
    return None


def typed_lines() -> Iterator[str]:
    stream = sys.stdin.buffer if sys.stdin else io.BytesIO()
    while line := stream.readline(_LONGEST_LINE):
        rest = line
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(_LONGEST_LINE)
        yield line.decode("utf-8-sig", errors="surrogateescape").rstrip("\r\n")
