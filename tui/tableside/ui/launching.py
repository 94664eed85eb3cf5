"""Running the app in a terminal, and leaving it with nothing lost."""

import contextlib
import os
import signal
import sys
from collections.abc import Callable

from tableside.engine.prose import printable
from tableside.storage import crashes
from tableside.ui.app import Tableside


def launch(opening: Callable[[Tableside], None] | None = None) -> None:
    app = Tableside(opening)
    _leave_on_signals(app)
    try:
        app.run()
    finally:
        _say_farewell(app)
    if app.fault:
        sys.exit(crashes.STATUS)


def _leave_on_signals(app: Tableside) -> None:
    """Moves that are only in memory get one more chance of a file."""

    def hung_up(number: int, frame: object) -> None:
        # With the terminal gone, Textual would wait for ever to draw its last frame.
        if app.sitting:
            app.sitting.rescue()
        os._exit(128 + number)

    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, hung_up)
    signal.signal(signal.SIGTERM, lambda number, frame: signal.raise_signal(signal.SIGINT))


def _say_farewell(app: Tableside) -> None:
    lines = app.farewell
    if app.fault:
        lines.append(crashes.report(app.fault))
    if app.sitting:
        from tableside.storage import leaving

        lines += leaving.farewell(app.sitting)
    with contextlib.suppress(OSError):
        for line in lines:
            print(printable(line), file=sys.stderr)
