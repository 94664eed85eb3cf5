"""Text that is drawn for its width, updated in place, and clickable."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from tableside.ui.text import PRESS, Text, stacked, styled

Draw: TypeAlias = Callable[[int], Iterable[Text]]
"""The rows for a width."""

_WIDTH_BEFORE_LAYOUT = 24


class Pressed(Message):
    def __init__(self, token: str) -> None:
        super().__init__()
        self.token = token


class Drawing(Static):
    ALLOW_SELECT = False

    def __init__(self, draw: Draw = lambda width: (), id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes, markup=False)
        self._draw = draw
        self._drawn = Content()
        self._drawn_width = 0

    def show(self, draw: Draw) -> None:
        self._draw = draw
        self._drawn_width = self.size.width
        content = stacked(draw(self._drawn_width or _WIDTH_BEFORE_LAYOUT))
        if not content.is_same(self._drawn):
            # Laying the screen out again is most of the cost of a key, and only a new height needs it.
            may_grow = self._height_of(content) != self._height_of(self._drawn)
            self._drawn = content
            self.update(content, layout=may_grow)

    def show_rows(self, *rows: Text) -> None:
        self.show(lambda width: rows)

    def redraw(self) -> None:
        self.show(self._draw)

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        if self.size.width != self._drawn_width:
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        if token := event.style.meta.get(PRESS):
            event.stop()
            self.post_message(Pressed(token))

    def _height_of(self, content: Content) -> int:
        if not content:
            return 0
        return (
            content.get_height(self.styles.get_rules(), self._drawn_width or 1)
            if self.has_class("prose")
            else content.plain.count("\n") + 1
        )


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
