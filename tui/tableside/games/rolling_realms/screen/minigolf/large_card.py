"""The Minigolf card at full size: a column for each hole, with its strokes in large figures."""

import functools
import textwrap
from collections.abc import Iterator, Sequence

from textual.content import Content

from tableside.engine import show
from tableside.games.rolling_realms.mode.minigolf.records import Records
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.screen import canvas
from tableside.games.rolling_realms.screen.minigolf import golf_card
from tableside.games.rolling_realms.screen.minigolf.golf_card import BAND, Hole
from tableside.ui.kit.text import CHOSEN, MUTED, STRONG, Text, button, fitted, joined, styled

_LABELS = ("Hole", "Reward", "", "Target", "", "Strokes", "", "To par", "Best", "Record")
_LABEL_WIDTH, _SUM_WIDTH, _NARROWEST = 7, 8, 10


def fits(state: State, width: int) -> bool:
    return len(state.holes) > 1 and _column_width(state, width) >= _NARROWEST


def sheet(state: State, records: Records, selected: int | None, width: int) -> Iterator[Content]:
    """Out above in. A click presses `hole N`."""
    column = _column_width(state, width)
    names = ["Name" if state.code and label == "Reward" else label for label in _LABELS]
    labels = [styled(fitted(label, _LABEL_WIDTH), MUTED if at else BAND) for at, label in enumerate(names)]
    for name, holes in zip(("Out", "In"), golf_card.halves(state), strict=True):
        own = tuple(Hole.of(state, records, hole, selected) for hole in holes)
        total = _sum(state, name, holes, width - _LABEL_WIDTH - column * len(holes))
        yield from (joined(*row) for row in zip(labels, _columns(own, column), total, strict=True))


def _column_width(state: State, width: int) -> int:
    return (width - _LABEL_WIDTH - _SUM_WIDTH) // len(golf_card.halves(state)[0])


@functools.lru_cache(maxsize=8)
def _columns(holes: tuple[Hole, ...], width: int) -> list[Content]:
    return [joined(*row) for row in zip(*(_column(hole, width) for hole in holes), strict=True)]


@functools.lru_cache(maxsize=64)
def _column(hole: Hole, width: int) -> list[Content]:
    over, (first, _, rest) = hole.over_par, hole.reward.partition(" ")
    if hole.name:
        first, *more = textwrap.wrap(hole.name, width - 1, break_long_words=False)
        rest = " ".join(more)
    colour = (golf_card.colour(over) or STRONG) if over is not None else "$text-accent"
    cells: list[Text] = [
        first or styled("·", MUTED),
        rest,
        golf_card.target(hole),
        *canvas.large(str(hole.strokes or ""), width, colour),
        styled(("so far" if hole.strokes else "") if over is None else golf_card.against_par(over), colour),
        ("" if hole.best is None else show(hole.best)) + ("*" if hole.is_helped else ""),
        styled(hole.record or "·", MUTED),
    ]
    shade = "on $panel" if hole.is_lit else "on $surface" if hole.number % 2 == 0 else ""
    head = fitted(
        f"▶ {hole.number}  " if hole.is_current else f"[{hole.number}]" if hole.is_selected else str(hole.number),
        width,
        "center",
    )
    rows = [
        styled(head, CHOSEN if hole.is_lit else BAND),
        *(styled(fitted(cell, width, "center"), shade) for cell in cells),
    ]
    return [button(row, f"hole {hole.number}") for row in rows]


def _sum(state: State, name: str, holes: Sequence[int], width: int) -> list[Content]:
    strokes, over = golf_card.sums(state, holes)
    par = styled(f"par {state.rules.minigolf.par * len(holes)}", MUTED)
    cells: list[Text] = [par, "", "", *canvas.large(str(strokes or ""), width), styled(over, STRONG), "", ""]
    return [styled(fitted(name, width, "center"), BAND), *(fitted(cell, width, "center") for cell in cells)]
