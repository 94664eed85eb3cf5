"""Boxes within one drawing, which cost less than a widget each."""

import itertools
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textual.content import Content

from tableside.ui.kit.text import Text, fitted, joined, styled


class Edge(NamedTuple):
    corners: tuple[str, str, str, str]
    across: str
    down: str
    style: str


LIGHT = Edge(("╭", "╮", "╰", "╯"), "─", "│", "$frame")
HEAVY = Edge(("┏", "┓", "┗", "┛"), "━", "┃", "bold $text-accent")
"""For what is selected or in turn. It differs from `LIGHT` without colour too."""

AROUND = 4
"""The cells of a box's width that its edges and margins take."""
EDGES = 2
"""The rows of a box's height that its edges take."""


def boxed(
    rows: Iterable[Text], width: int, title: Text = "", subtitle: Text = "", edge: Edge = LIGHT, height: int = 0
) -> list[Content]:
    """Exactly `width` wide, and at least `height` high with its edges."""
    inside = [*rows]
    inside += [""] * (height - EDGES - len(inside))
    left, right = styled(f"{edge.down} ", edge.style), styled(f" {edge.down}", edge.style)
    top, bottom = _label(styled(title, "bold $text-primary"), width), _label(subtitle, width)
    top_left, top_right, bottom_left, bottom_right = edge.corners

    def line(label: Content) -> str:
        return edge.across * (width - 3 - label.cell_length)

    return [
        joined(styled(top_left + edge.across, edge.style), top, styled(line(top) + top_right, edge.style)),
        *(joined(left, fitted(row, width - AROUND), right) for row in inside),
        joined(styled(bottom_left + line(bottom), edge.style), bottom, styled(edge.across + bottom_right, edge.style)),
    ]


def beside(blocks: Sequence[Sequence[Text]], gap: int = 1) -> list[Content]:
    """Blocks of rows from left to right, each as wide as its widest row."""
    widths = [max((styled(row).cell_length for row in block), default=0) for block in blocks]
    rows = itertools.zip_longest(*blocks, fillvalue="")
    return [joined(*map(fitted, row, widths), between=" " * gap) for row in rows]


def window(count: int, cursor: int, room: int) -> range:
    """The indexes of as many of `count` items as fit, with the cursor in the middle where possible."""
    start = max(0, min(cursor - room // 2, count - room))
    return range(start, min(count, start + room))


def _label(text: Text, width: int) -> Content:
    room = min(styled(text).cell_length, width - 6)
    return joined(" ", fitted(text, room), " ") if room > 0 else Content()
