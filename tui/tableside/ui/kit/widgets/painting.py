"""Painting only what has changed.

For any update Textual asks every visible widget for all of its lines, and resolves each style anew. That was most of
the time from a key to its repaint.
"""

import functools
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.color import Color
from textual.containers import Horizontal, Vertical
from textual.content import Content, Span
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

_SPARE_ROWS, _STYLES_KEPT = 6, 1_024

if TYPE_CHECKING:
    _Mixin = Widget
else:
    _Mixin = object  # Textual takes a widget's styles from the first of its bases that is a widget


class Steady(_Mixin):
    """Gives the same lines again until it is refreshed."""

    _steady: tuple[tuple[Region, Size], list[Strip]] | None = None

    def refresh(self, *regions: Region, **what: Any) -> Self:
        self._steady = None
        return super().refresh(*regions, **what)

    def notify_style_update(self) -> None:
        self._steady = None
        super().notify_style_update()

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._steady is None or self._steady[0] != (crop, self.outer_size):
            self._steady = (crop, self.outer_size), self.paint(crop)
        return self._steady[1]

    def paint(self, crop: Region) -> list[Strip]:
        return super().render_lines(crop)


class Unpainted(_Mixin):
    """Only arranges its children. Between them the screen's own background shows."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return []


class Across(Unpainted, Horizontal):
    pass


class Down(Unpainted, Vertical):
    pass


class Painted(Steady):
    """Paints its own rows, edges included. Textual's way there takes several times as long."""

    _painter: "Painter | None" = None

    def rows_to_paint(self, lines: range) -> Iterable[Content]:
        raise NotImplementedError

    @property
    def painter(self) -> "Painter":
        base, height = self.visual_style, self.outer_size.height
        if self._painter is None or self._painter.base is not base or self._painter.height < height:
            self._painter = Painter(base, height, self.get_line_filters(), self.background_colors[1])
        return self._painter

    def paint(self, crop: Region) -> list[Strip]:
        painter, width, (left, right) = self.painter, self.outer_size.width, crop.column_span
        strips = [painter.strip(row, y, width) for y, row in enumerate(self.rows_to_paint(crop.line_range), crop.y)]
        return strips if (left, right) == (0, width) else [strip.crop(left, right) for strip in strips]


class Painter:
    """Turns rows into strips, on one widget's background and in one theme. A strip keeps its own escape codes."""

    def __init__(self, base: Style, height: int, filters: Sequence[LineFilter], background: Color) -> None:
        self.base, self.height, self._filters, self._background = base, height, filters, background
        self._strip = functools.lru_cache(2 * height + _SPARE_ROWS)(self._new_strip)
        self._style = functools.lru_cache(_STYLES_KEPT)(self._new_style)
        self._latest: dict[int, tuple[Content, Strip]] = {}

    def strip(self, row: Content, y: int, width: int) -> Strip:
        """The row as a strip. If the same row object stood at `y` before, the cache is not even searched."""
        latest = self._latest.get(y)
        if latest is None or latest[0] is not row or latest[1].cell_length != width:
            latest = self._latest[y] = row, self._strip(row.plain, tuple(row.spans), row.cell_length, width)
        return latest[1]

    def _new_strip(self, text: str, spans: tuple[Span, ...], cells: int, width: int) -> Strip:
        cuts = sorted({0, len(text), *(min(end, len(text)) for span in spans for end in span[:2])})
        index_of = {cut: index for index, cut in enumerate(cuts)}
        stacks: list[list[Style | str]] = [[] for _ in cuts[1:]]
        for start, end, style in spans:
            for stack in stacks[index_of.get(start, len(cuts)) : index_of.get(end, len(cuts))]:
                stack.append(style)
        segments = [
            Segment(text[start:end], self._style(tuple(stack)))
            for start, end, stack in zip(cuts, cuts[1:], stacks, strict=False)
        ]
        return Strip(segments, cells).adjust_cell_length(width, self._style(()))

    def _new_style(self, stack: tuple[Style | str, ...]) -> RichStyle | None:
        layers = [Style.parse(style) if isinstance(style, str) else style for style in stack]
        # Textual keeps every sum of its styles, and a map has each look with each region's click.
        look = Style.combine([self.base, *(layer for layer in layers if not layer.meta)]).rich_style
        segments = [Segment(" ", RichStyle.chain(look, *(layer.rich_style for layer in layers if layer.meta)))]
        for line_filter in self._filters:  # NO_COLOR is one
            segments = line_filter.apply(segments, self._background)
        return segments[0].style
