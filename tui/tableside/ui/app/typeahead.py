"""Keys delivered strictly in turn.

Textual sends each key to whatever has the focus when it arrives, so keys typed faster than a dialog opens go astray.
Here a key waits until everything that the one before it set off has happened.
"""

import asyncio
from typing import Any

from textual import events
from textual.message_pump import MessagePump

from tableside.ui.app import background
from tableside.ui.kit.screen import ActionScreen
from tableside.ui.kit.textual_internals import QuietApp

_PATIENCE = 0.5  # seconds; a widget that is being removed never answers
_MOST_PASSES = 8
_OF_THE_APP = ("ctrl+c", "ctrl+p", "ctrl+q")


class TypeaheadApp(QuietApp):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.typed: asyncio.Queue[events.Key | events.Paste] = asyncio.Queue()

    def on_ready(self) -> None:
        self.run_worker(self._deliver_keys(), name="keys")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseUp):
            background.give_way()
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self.typed.put_nowait(event)
        else:
            await super().on_event(event)

    async def _deliver_keys(self) -> None:
        while True:
            was_idle = self.typed.empty()
            event = await self.typed.get()
            if not (was_idle and self._is_at_rest):
                await self._settle()
            if not (isinstance(event, events.Key) and self._is_taken_by_the_screen(_token(event))):
                await super().on_event(event)
                await self._settle()
            self.typed.task_done()

    def _is_taken_by_the_screen(self, token: str) -> bool:
        screen = self.screen
        if not isinstance(screen, ActionScreen):
            return False
        screen.say("")
        if screen.press(token):
            return True
        is_for_a_widget = screen.focused and (len(token) > 1 or screen.focused.check_consume_key(token, token))
        if not is_for_a_widget and token not in _OF_THE_APP:
            screen.ignore(token)
        return False

    @property
    def _is_at_rest(self) -> bool:
        """Whether the screen has nothing pending, so that a key need not wait."""
        screen = self.screen
        return screen.is_mounted and not (screen.focused or screen.message_queue_size or self.message_queue_size)

    async def _settle(self) -> None:
        """Wait until the widgets that a key passes through have nothing left to do."""
        for _ in range(_MOST_PASSES):
            screen, focused = self.screen, self.screen.focused
            path: list[MessagePump] = [*(focused or screen).ancestors_with_self]
            for pump in path:
                await _caught_up(pump)
            unchanged = self.screen is screen and screen.focused is focused
            if unchanged and not any(pump.message_queue_size for pump in path):
                return


async def _caught_up(pump: MessagePump) -> None:
    reached = asyncio.Event()
    if pump.call_later(reached.set):
        try:
            async with asyncio.timeout(_PATIENCE):
                await reached.wait()
        except TimeoutError:
            return


def _token(event: events.Key) -> str:
    """A capital acts as its small letter, so that Caps Lock does no harm. A text field gets the key as it came."""
    if event.character and event.is_printable and event.key != "space":
        return event.character.lower()[:1]
    return event.key
