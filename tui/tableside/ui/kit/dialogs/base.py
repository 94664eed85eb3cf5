"""A titled box over the screen, with its keys along the bottom."""

import asyncio
import gc
from collections.abc import Callable, Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widget import Widget

from tableside.ui.kit import textual_internals
from tableside.ui.kit.actions import Action, run_first
from tableside.ui.kit.screen import ActionScreen, key_bar
from tableside.ui.kit.text import styled
from tableside.ui.kit.widgets.drawing import Drawing

_SECONDS_TO_CLOSE = 0.05


class Dialog(ActionScreen, ModalScreen[None]):
    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading
        self._box: Vertical | None = None
        self.keys = Drawing(lambda width: key_bar(self.actions(), width), id="keys")

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def foot(self) -> Iterable[Widget]:
        return ()

    def compose(self) -> ComposeResult:
        self._box = Vertical(*self.body(), Vertical(*self.foot(), self.keys, id="foot"), id="box")
        self._box.border_title = styled(self.heading)
        yield self._box

    def say(self, remark: str) -> None:
        if self._box and (remark or self._box.border_subtitle):
            self._box.border_subtitle = styled(remark, "$text-warning")

    def actions(self) -> Sequence[Action]:
        return [Action("escape", "Close", self.close)]

    def click(self, token: str) -> None:
        run_first(self.actions(), token)

    def on_unmount(self) -> None:
        textual_internals.forget_closed_widgets()
        if not self.app.is_headless:  # a closed dialog is a circle of references, half a megabyte large
            asyncio.get_running_loop().call_later(_SECONDS_TO_CLOSE, gc.collect)

    def close(self, then: Callable[[], object] = lambda: None) -> None:
        if self.is_active:
            self.dismiss()
            then()
