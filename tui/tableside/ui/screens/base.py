"""What every screen and dialog has: a table of actions, reached by key or click."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, cast

from textual.content import Content
from textual.screen import Screen
from textual.widgets import Input

from tableside.ui.actions import Action, run_first
from tableside.ui.text import flowed
from tableside.ui.widgets.drawing import Pressed

if TYPE_CHECKING:
    from tableside.ui.app import Tableside


class ActionScreen(Screen[None]):
    @property
    def tableside(self) -> Tableside:
        return cast("Tableside", self.app)

    def actions(self) -> Sequence[Action]:
        return ()

    def press(self, token: str) -> bool:
        """Act on a key or a click. False leaves a key to the focused widget."""
        return not self.is_typing(token) and run_first(self.actions(), token)

    def is_typing(self, token: str) -> bool:
        return isinstance(self.focused, Input) and (len(token) == 1 or token == "space")

    def on_pressed(self, message: Pressed) -> None:
        message.stop()
        if self.is_active:  # the second click of a double click may come after its dialog has closed
            self.click(message.token)

    def click(self, token: str) -> None:
        self.press(token)


def key_bar(actions: Iterable[Action], width: int) -> list[Content]:
    return flowed((action.shown for action in actions if action.label and action.in_bar), width)
