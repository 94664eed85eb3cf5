"""One drawing that fills the board, for layouts that depend on its height too."""

import functools
from collections.abc import Callable, Iterable, Sequence

from textual.content import Content

from tableside.ui.kit import lettering
from tableside.ui.kit.text import STRONG, Text, fitted, styled, widest
from tableside.ui.kit.widgets.drawing import Panel

_LARGE = 108, 33


class Canvas(Panel):
    def __init__(self) -> None:
        super().__init__()
        # Inline, because the app's rule for every Panel outranks a default style.
        self.styles.border = ("none", "transparent")
        self.styles.padding = 0
        self._shown: object = None

    def fill(self, draw: Callable[..., Iterable[Text]], *subjects: object) -> None:
        """Show `draw(*subjects, width, height)`. While there are subjects and they stay the same, it is drawn once."""
        if subjects and (draw, subjects) == self._shown:
            return
        self._shown = draw, subjects

        @functools.lru_cache(1)
        def rows(width: int, height: int) -> list[Text]:
            return list(draw(*subjects, width, height)) if height else []  # it has none until it is laid out

        self.show(lambda width: rows(width, self.size.height))


def is_large(width: int, height: int) -> bool:
    return width >= _LARGE[0] and height >= _LARGE[1]


def shares(width: int, count: int) -> list[int]:
    """Widths that add up to `width`."""
    return [(width + index) // count for index in range(count)]


def centred(rows: Sequence[Text], height: int) -> list[Text]:
    return [*[""] * ((height - len(rows)) // 2), *rows]


def spaced(groups: Sequence[Sequence[Text]], height: int) -> list[Text]:
    """With a blank row between the groups, if all then fit."""
    gap = [""] if sum(map(len, groups)) + len(groups) - 1 <= height else []
    return [row for group in groups for row in (*gap, *group)][len(gap) :]


def large(text: str, width: int, style: str = STRONG) -> list[Content]:
    """Three rows with `text` in their centre, in large letters if they fit."""
    rows = lettering.large(text)
    return [
        fitted(styled(row, style), width, "center")
        for row in (rows if rows and widest(rows) <= width else ("", text, ""))
    ]
