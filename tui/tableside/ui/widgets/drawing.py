"""Text that is drawn for its width, updated in place, and clickable."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from tableside.ui.text import PRESS, Text, stacked, styled

Draw: TypeAlias = Callable[[int], Iterable[Text]]
"""The rows for a width."""


class Pressed(Message):
    def __init__(self, token: str) -> None:
        super().__init__()
        self.token = token


class Drawing(Widget):
    """Its rows are cut at the edge, or wrapped if it has the class `prose`."""

    ALLOW_SELECT = False

    def __init__(self, draw: Draw = lambda width: (), id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes, markup=False)
        self._draw = draw
        self._drawn: dict[int, Content] = {}

    def show(self, draw: Draw) -> None:
        width = self.size.width
        before = self._drawn.get(width)
        self._draw, self._drawn = draw, {}
        if before is None:
            self.refresh(layout=True)
        elif not (after := self._at(width)).is_same(before):
            # Laying the screen out again is most of the cost of a key, and only a new height needs it.
            self.refresh(layout=self._height(after, width) != self._height(before, width))

    def show_rows(self, *rows: Text) -> None:
        self.show(lambda width: rows)

    def redraw(self) -> None:
        self.show(self._draw)

    def render(self) -> Content:
        return self._at(self.size.width)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._height(self._at(width), width)

    def on_click(self, event: events.Click) -> None:
        if token := event.style.meta.get(PRESS):
            event.stop()
            self.post_message(Pressed(token))

    def _at(self, width: int) -> Content:
        if width not in self._drawn:
            self._drawn[width] = stacked(self._draw(width)) if width > 0 else Content()
        return self._drawn[width]

    def _height(self, content: Content, width: int) -> int:
        if content and self.has_class("prose"):
            return content.get_height(self.styles.get_rules(), width)
        return content.plain.count("\n") + bool(content)


class Panel(VerticalScroll, can_focus=False):
    """A drawing in a titled frame, which scrolls if it must."""

    def __init__(self, title: str = "", id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.drawing = Drawing()
        self._titles: tuple[Content, Content] | None = None
        self.retitle(title)

    def compose(self) -> ComposeResult:
        yield self.drawing

    def show(self, draw: Draw) -> None:
        self.drawing.show(draw)

    def on_resize(self) -> None:
        self.drawing.redraw()  # some drawings use the height too

    def retitle(self, title: Text, subtitle: Text = "") -> None:
        titles = styled(title), styled(subtitle)
        if titles != self._titles:
            self._titles = titles
            self.border_title, self.border_subtitle = titles[0] or None, titles[1] or None

    def reveal(self, row: int) -> None:
        """Scroll until `row` is in view."""
        height = self.scrollable_content_region.height
        if height and not self.scroll_y <= row < self.scroll_y + height:
            self.scroll_to(y=row - height // 2, animate=False)
