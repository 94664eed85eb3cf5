"""Text that is drawn for its width, updated in place, and clickable."""

import itertools
from collections.abc import Callable, Iterable
from typing import TypeAlias

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.css.scalar import Scalar
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tableside.ui.text import PRESS, Text, styled
from tableside.ui.widgets.painting import Painter, Steady, settled_size

Draw: TypeAlias = Callable[[int], Iterable[Text]]
"""The rows for a width."""

_BLANK = Content()


class Pressed(Message):
    def __init__(self, token: str) -> None:
        super().__init__()
        self.token = token


class Drawing(Steady, Widget):
    """Its rows are cut at the edge, or wrapped if it has the class `prose`."""

    ALLOW_SELECT = False
    virtual_size = settled_size()

    def __init__(self, draw: Draw = lambda width: (), id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes, markup=False)
        self.auto_links = False
        self._draw = draw
        self._drawn: dict[int, list[Content]] = {}
        self._least_height = 0
        self._painter: Painter | None = None

    def show(self, draw: Draw) -> None:
        width, before = self._width, self._drawn.get(self._width)
        self._draw, self._drawn = draw, {}
        if before is None or self._height(after := self._at(width)) != self._height(before):
            # Laying the screen out again is costly, and only a new height needs it.
            self.refresh(layout=True)
            return
        pairs = enumerate(itertools.zip_longest(before, after, fillvalue=_BLANK))
        if changed := [Region(0, y, width, 1) for y, (old, new) in pairs if not old.is_same(new)]:
            self.refresh(*changed)

    def show_rows(self, *rows: Text) -> None:
        self.show(lambda width: rows)

    def redraw(self) -> None:
        self.show(self._draw)

    def render_line(self, y: int) -> Strip:
        if self._painter is None or self._painter.base is not self.visual_style:
            self._painter = Painter(self.visual_style)
        rows = self._at(width := self._width)
        return self._painter.strip(rows[y] if y < len(rows) else _BLANK, width)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        panel = self.parent if isinstance(self.parent, Panel) else None
        self._least_height = container.height if panel and not _is_auto(panel.styles.height) else 0
        return self._height(self._at(width))

    def on_click(self, event: events.Click) -> None:
        if token := event.style.meta.get(PRESS):
            event.stop()
            self.post_message(Pressed(token))

    @property
    def _width(self) -> int:
        """As `size` has it, which is slow to ask."""
        return max(0, self.outer_size.width - self.styles.gutter.width)

    def _height(self, rows: list[Content]) -> int:
        """It fills its panel, so that rows can come and go without a new layout."""
        least = self.styles.min_height
        if not _is_auto(self.styles.height):
            return 0
        return max(len(rows), self._least_height, least.cells or 0 if least else 0)

    def _at(self, width: int) -> list[Content]:
        if width not in self._drawn:
            rows: list[Content] = []
            for row in map(styled, self._draw(width) if width > 0 else ()):
                if row.cell_length > width and self.has_class("prose"):
                    rows += row.wrap(width)
                else:
                    rows += row.split("\n", allow_blank=True) if "\n" in row.plain else [row]
            self._drawn[width] = rows if rows[1:] or any(rows) else []
        return self._drawn[width]


class Panel(Steady, VerticalScroll, can_focus=False):
    """A drawing in a titled frame, which scrolls if it must."""

    virtual_size = settled_size()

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


def _is_auto(height: Scalar | None) -> bool:
    return height is None or height.is_auto
