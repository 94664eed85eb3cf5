"""Driving the app in tests: in memory with Textual's pilot, or in a real terminal."""

import asyncio
import contextlib
import os
import re
import sys
import time
from unittest import mock

import pyte
from textual import events
from textual._compositor import Compositor
from textual.pilot import Pilot

from tableside.ui.app.main import Tableside

NAMED_KEYS = {"enter": "\r", "escape": "\x1b", "tab": "\t", "space": " ", "backspace": "\x7f"}
NAMED_KEYS |= dict.fromkeys(("up", "down", "left", "right", "home", "end", "pageup", "pagedown"))


class Driver:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot
        self.presses = 0

    @property
    def game(self):
        return self.app.open_game.game

    @property
    def log(self):
        return [entry.text for entry in self.app.open_game.session.head.chain()[1:]]

    @property
    def rows(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.rows)

    async def press(self, keys):
        """Named keys and single characters between spaces, all sent in one burst."""
        await self._send(keys.split())

    async def type(self, text):
        await self._send(["space" if letter == " " else letter for letter in text])

    async def click(self, words, nth=0, offset=0):
        places = [(found.start(), y) for y, row in enumerate(self.rows) for found in re.finditer(re.escape(words), row)]
        assert len(places) > max(nth, 0), f"{words!r} is not on the screen:\n{self.text}"
        self.presses += 1
        await self.pilot.click(offset=(places[nth][0] + offset, places[nth][1]))
        await self.pilot.pause()

    async def _send(self, keys):
        for key in keys:
            character = key if len(key) == 1 else NAMED_KEYS.get(key)
            self.app.typed.put_nowait(events.Key(key, character))
        self.presses += len(keys)
        delivered = asyncio.ensure_future(self.app.typed.join())
        while not delivered.done():
            assert self.app.return_code is None, "the app has ended"
            await asyncio.wait([delivered], timeout=0.2)
        await self.pilot.pause()


@contextlib.contextmanager
def fewer_frames(app):
    """Paint a screen when a test pauses to look at it, and before it closes. Textual paints at each step on the way."""
    render, pause, pop = Compositor.render_update, Pilot.pause, app.pop_screen

    def paint():
        render(app.screen._compositor, screen_stack=app._background_screens)

    async def pause_and_paint(pilot, delay=None):
        await pause(pilot, delay)
        paint()

    def paint_and_pop():
        paint()
        return pop()

    def render_only_screenshots(compositor, full=False, **how):
        return render(compositor, full, **how) if full else None

    with (
        mock.patch.object(Compositor, "render_update", render_only_screenshots),
        mock.patch.object(Pilot, "pause", pause_and_paint),
        mock.patch.object(app, "pop_screen", paint_and_pop),
    ):
        yield


@contextlib.asynccontextmanager
async def running(game=None, size=(80, 24), opening=None, every_frame=False):
    """The app at Home, or in a game from `tests.playing`."""
    if game:
        game.open_game.save_in_library()
    app = Tableside((lambda app: app.play(game.open_game)) if game else opening)
    with contextlib.nullcontext() if every_frame else fewer_frames(app):
        async with app.run_test(size=size, notifications=True, tooltips=True) as pilot:
            await pilot.pause()
            yield Driver(app, pilot)
    if app.open_game:
        app.open_game.close()


async def repainted_and_fresh(game, lines):
    """The rows that a terminal was sent while `lines` were played, and those of the same game opened anew."""
    terminal = pyte.Screen(80, 24)
    stream = pyte.Stream(terminal)
    async with running(game, every_frame=True) as player:
        app = player.app
        app._display = lambda _, update: update and stream.feed(update.render_segments(app.console))
        app.screen.refresh()
        for line in lines:
            assert app.screen.play(line)
            await player.pilot.pause()
        await player.pilot.pause(0.05)
    async with running(opening=lambda app: app.resume(game.open_game.path)) as fresh:
        await fresh.pilot.pause(0.05)
        return terminal.display, fresh.rows


class Terminal:
    """tableside in a pseudo-terminal, with the screen that a player would see."""

    def __init__(self, *arguments, program=("-m", "tableside"), kind="xterm-256color", **spawning):
        import pexpect

        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        environment = {**os.environ, "TERM": kind}
        self.child = pexpect.spawn(
            sys.executable, [*program, *arguments], dimensions=(24, 80), env=environment, **spawning
        )

    @property
    def rows(self):
        return self._screen.display

    def cell(self, x, y):
        return self._screen.buffer[y][x]

    @property
    def text(self):
        return "\n".join(self._screen.display)

    def read(self, seconds=0.05):
        """Whether anything came."""
        import pexpect

        with contextlib.suppress(pexpect.TIMEOUT, pexpect.EOF):
            output = self.child.read_nonblocking(65536, seconds)
            self._stream.feed(re.sub(rb"\x1b\[[<=>?][0-9;]*[mu]", b"", output))  # codes that pyte misreads
            return True
        return False

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def wait_for(self, words):
        deadline = time.monotonic() + 60
        while words not in self.text:
            assert time.monotonic() < deadline, f"{words!r} never appeared:\n{self.text}"
            while not self.read() and time.monotonic() < deadline:  # putting the text together is slow
                time.sleep(0.01)
