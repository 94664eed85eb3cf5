"""Dice drawn as dice."""

from textual.content import Content

from tableside.ui.kit.text import joined, styled

FACE = "reverse $die"

_PIPS = {
    0: ("   ", " 0 ", "   "),
    1: ("   ", " ● ", "   "),
    2: ("●  ", "   ", "  ●"),
    3: ("●  ", " ● ", "  ●"),
    4: ("● ●", "   ", "● ●"),
    5: ("● ●", " ● ", "● ●"),
    6: ("● ●", "● ●", "● ●"),
}
_UNROLLED = ("   ", " ? ", "   ")


def solid(value: int | None, style: str = FACE) -> list[Content]:
    """Seven cells by three."""
    return [styled(f" {' '.join(row)} ", style) for row in (_UNROLLED if value is None else _PIPS[value])]


def outlined(value: int | None) -> list[Content]:
    """Nine cells by five."""
    rows = (joined("│", row, "│") for row in solid(value, "bold"))
    return [Content("╭───────╮"), *rows, Content("╰───────╯")]
