"""Building styled text. Nothing here reads markup, so a player's text stays text."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from rich.cells import cell_len
from textual.content import Content
from textual.style import Style

from tableside.engine.prose import printable

Text: TypeAlias = Content | str

KEY = "bold $text-accent"
MUTED = "$text-muted"
STRONG = "bold"
GOOD = "bold $text-success"
BAD = "bold $text-error"
CHOSEN = "bold reverse $text-accent"

PRESS = "press"


def styled(text: Text, style: str = "") -> Content:
    content = Content(text if text.isprintable() else printable(text)) if isinstance(text, str) else text
    return content.stylize_before(style) if style else content


def joined(*parts: Text, between: Text = "") -> Content:
    return styled(between).join(map(styled, parts))


def stacked(rows: Iterable[Text]) -> Content:
    return joined(*rows, between="\n")


def button(text: Text, token: str) -> Content:
    """Text on which a click presses `token`: a key, or any word that the screen knows."""
    return styled(text).stylize(Style.from_meta({PRESS: token}))


def fitted(text: Text, width: int, align: Literal["left", "right", "center"] = "left") -> Content:
    """Exactly `width` cells wide, shortened if need be."""
    content = styled(text)
    if content.cell_length > width:
        content = content.truncate(max(width, 0), ellipsis=width > 3)
    gap = max(0, width - content.cell_length)
    left = {"left": 0, "right": gap, "center": gap // 2}[align]
    return joined(" " * left, content, " " * (gap - left))


def flowed(items: Iterable[Content], width: int, gap: int = 2) -> list[Content]:
    """As many items on each row as fit, none of them split."""
    rows: list[Content] = []
    for item in items:
        if rows and rows[-1].cell_length + gap + item.cell_length <= width:
            rows[-1] = joined(rows[-1], " " * gap, item)
        else:
            rows.append(item)
    return rows


def wrapped(text: Text, width: int) -> list[Content]:
    rows = flowed(styled(text).split(" "), width, gap=1)
    return [fitted(row, width) if row.cell_length > width else row for row in rows]


def widest(texts: Iterable[str]) -> int:
    return max(map(cell_len, texts), default=0)
