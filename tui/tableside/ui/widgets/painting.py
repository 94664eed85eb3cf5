"""Painting only what has changed.

For any update Textual asks every visible widget for all of its lines, and resolves each style anew. That was most of
the time from a key to its repaint.
"""

from typing import TYPE_CHECKING, Any, Self

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

_MOST_STYLES = 5_000

if TYPE_CHECKING:
    _Mixin = Widget
else:
    _Mixin = object  # Textual takes a widget's styles from the first of its bases that is a widget


def settled_size() -> Reactive[Size]:
    """A `virtual_size` that, being the result of one layout, does not ask for a second. A new scrollbar still does."""
    return Reactive(Size(0, 0), layout=False, repaint=False)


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
            self._steady = (crop, self.outer_size), super().render_lines(crop)
        return self._steady[1]


class Unpainted(_Mixin):
    """Only arranges its children. Between them the screen's own background shows."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return []


class Across(Unpainted, Horizontal):
    virtual_size = settled_size()


class Down(Unpainted, Vertical):
    virtual_size = settled_size()


class Painter:
    """Turns rows into strips, on one widget's background and in one theme."""

    def __init__(self, base: Style) -> None:
        self.base = base
        self._styles: dict[tuple[Style | str, ...], RichStyle] = {}

    def strip(self, row: Content, width: int) -> Strip:
        text, spans = row.plain, row.spans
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
        return Strip(segments, row.cell_length).adjust_cell_length(width, self._style(()))

    def _style(self, stack: tuple[Style | str, ...]) -> RichStyle:
        if (found := self._styles.get(stack)) is None:
            if len(self._styles) > _MOST_STYLES:
                self._styles.clear()
            layers = (Style.parse(style) if isinstance(style, str) else style for style in stack)
            found = self._styles[stack] = Style.combine([self.base, *layers]).rich_style
        return found
