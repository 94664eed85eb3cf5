"""The Minigolf card, and its chart."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, Self

from textual.content import Content

from tableside.engine import frozen, show, signed
from tableside.games.rolling_realms.mode.minigolf.records import Records
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.screen.minigolf.fairway import FLAG
from tableside.ui.kit.text import BAD, CHOSEN, GOOD, KEY, MUTED, STRONG, Text, button, fitted, joined, styled

_GUTTER = "  "
_BLOCKS = " ▁▂▃▄▅▆▇█"
BAND = "bold reverse $success"
_LEAD = 4
_ROOMY_HALF = 54
_TRAIL = 6


def halves(state: State) -> tuple[Sequence[int], Sequence[int]]:
    middle = (len(state.holes) + 1) // 2
    return state.holes[:middle], state.holes[middle:]


def card(state: State, records: Records, selected: int | None, width: int) -> Iterator[Content]:
    """Out and in, side by side. A click presses `hole N`."""
    half = _Half((width - len(_GUTTER)) // 2, bool(records.strokes), "Our hole" if state.code else "Reward")
    if any(len(half.name(state.hole_name(hole))) > half.name_width for hole in state.holes):
        half = replace(half, is_tight=True)
    out, back = halves(state)
    yield joined(half.head(), _GUTTER, half.head())
    for index, hole in enumerate(out):
        holes = (Hole.of(state, records, number, selected) for number in (hole, *back[index : index + 1]))
        yield _side_by_side(half, *holes, is_shaded=index % 2 == 1)
    yield joined(half.sum(state, "Out", out), _GUTTER, half.sum(state, "In", back))


class Hole(NamedTuple):
    """All that the card says of one hole."""

    number: int
    reward: str
    target: Fraction | None
    has_target: bool
    strokes: int
    over_par: int | None
    """None until the hole is done."""
    best: Fraction | None
    record_strokes: int | None
    record_score: float | None
    is_current: bool
    is_selected: bool
    is_lit: bool
    name: str
    """Only our holes have one."""
    is_helped: bool

    @property
    def record(self) -> str:
        """The fewest strokes and the best score on other courses."""
        score = "" if self.record_score is None else f" · {show(Fraction(str(self.record_score)))}"
        return "" if self.record_strokes is None else f"{self.record_strokes}{score}"

    @classmethod
    def of(cls, state: State, records: Records, hole: int, selected: int | None) -> Self:
        line, reward, is_current = state.line(hole), state.reward(hole), state.is_in_play(hole)
        return cls(
            number=hole,
            reward=state.rules.reward_name(reward) if reward else "",
            target=state.target(hole),
            has_target=state.rules.hole(hole).has_target,
            strokes=line.strokes,
            over_par=_over_par(state, hole) if state.is_done(hole) else None,
            best=line.best,
            record_strokes=records.strokes.get(hole),
            record_score=records.scores.get(hole),
            is_current=is_current,
            is_selected=hole == selected,
            is_lit=hole == selected if selected else is_current,
            name=state.hole_name(hole),
            is_helped=line.is_helped,
        )


@frozen()
class _Half:
    width: int
    has_records: bool
    name_label: str
    is_tight: bool = False
    """Whether the holes' names need the room of the best score and of the margin."""

    @property
    def margin(self) -> str:
        return "" if self.is_tight and self.has_records else " "

    @property
    def is_roomy(self) -> bool:
        return self.width >= _ROOMY_HALF

    @property
    def columns(self) -> dict[str, int]:
        if self.is_tight:
            return {"Target": 5, "Strokes": 8, "": 0, "Best": 0, "Rec": 3 if self.has_records else 0}
        if self.is_roomy:
            return {"Target": 7, "Strokes": 8, "": _TRAIL + 2, "Best": 5, "Record": 9 if self.has_records else 0}
        return {"Target": 5, "Strokes": 8, "": 0, "Best": 5, "Rec": 4 if self.has_records else 0}

    @property
    def name_width(self) -> int:
        return self.width - _LEAD - sum(self.columns.values()) - len(self.margin)

    def head(self) -> Content:
        """On a narrow card a label can be wider than its column, and borrows from the names."""
        labels = "".join(f" {label}".rjust(width) for label, width in self.columns.items() if width) + self.margin
        return styled(joined(fitted(" " * _LEAD + self.name_label, self.width - len(labels)), labels), BAND)

    def hole(self, hole: Hole, *, is_shaded: bool) -> Content:
        number = f"{'▶' if hole.is_current else ''}{hole.number}"
        row = self._row(
            styled(number, CHOSEN if hole.is_selected else KEY if hole.is_current else MUTED),
            self.name(hole.name) or self._reward(hole.reward),
            target(hole),
            _strokes(hole),
            fitted(_trail(hole), _TRAIL + 1),
            "" if hole.best is None else show(hole.best),
            styled(hole.record if self.is_roomy else str(hole.record_strokes or ""), MUTED),
        )
        return button(
            styled(row, "bold on $panel" if hole.is_lit else ("on $surface" if is_shaded else "")),
            f"hole {hole.number}",
        )

    def sum(self, state: State, label: str, holes: Sequence[int]) -> Content:
        strokes, over = sums(state, holes)
        par = f"{holes[0]}-{holes[-1]}: par {state.rules.minigolf.par * len(holes)}" if holes else ""
        par = par if len(par) <= self.name_width else par.partition(" ")[2]
        return styled(self._row(label, par, "", f"{strokes or ''} {over:>3}", "", "", ""), BAND)

    def _row(self, lead: Text, name: Text, *cells: Text) -> Content:
        numbers = (fitted(cell, width, "right") for cell, width in zip(cells, self.columns.values(), strict=True))
        return joined(fitted(lead, _LEAD - 1, "right"), " ", fitted(name, self.name_width), *numbers, self.margin)

    def name(self, name: str) -> str:
        return name if len(name) <= self.name_width else name.removeprefix("The ")

    def _reward(self, name: str) -> Text:
        return name if len(name) <= self.name_width else name.split()[-1]


@functools.lru_cache(maxsize=32)
def _side_by_side(half: _Half, *holes: Hole, is_shaded: bool) -> Content:
    """One row of both halves. It is cached, since a move changes only one or two rows."""
    return joined(*(half.hole(hole, is_shaded=is_shaded) for hole in holes), between=_GUTTER)


def chart(state: State, height: int, width: int) -> Iterator[Content]:
    """The strokes of each hole as columns, against a line at par."""
    par, column = state.rules.minigolf.par, max(2, min(6, (width - len("par")) // len(state.holes)))
    strokes = {hole: state.line(hole).strokes for hole in state.holes}
    per_stroke = 8 * height / max(2 * par, *strokes.values())
    par_row = max(0, round(par * per_stroke) - 1) // 8

    def bar(hole: int, row: int) -> Content:
        eighths = max(round(strokes[hole] * per_stroke), min(1, strokes[hole])) - 8 * row
        if eighths <= 0:
            return styled(("┄" if row == par_row else " ") * (column - 1), "$frame")
        style = (colour(_over_par(state, hole)) or "$text-primary") if state.is_done(hole) else "$text-accent"
        return button(styled(_BLOCKS[min(8, eighths)] * (column - 1), style), f"hole {hole}")

    for row in reversed(range(height)):
        yield joined(*(bar(hole, row) for hole in strokes), styled("par" if row == par_row else "", MUTED), between=" ")
    every = 1 if column > 2 else 2  # two digits need the next column's room
    numbers = (
        fitted(str(hole), every * column - 1, "center" if every == 1 else "left") for hole in state.holes[::every]
    )
    yield styled(joined(*numbers, between=" "), MUTED)


def tally(state: State) -> Text:
    """How many holes ended under, at and over par."""
    overs = [_over_par(state, hole) for hole in state.holes if state.is_done(hole)]
    counts = (
        styled(f"{sum(over < 0 for over in overs)} under par", GOOD),
        f"{overs.count(0)} at par",
        styled(f"{sum(over > 0 for over in overs)} over", BAD),
    )
    return joined(*counts, between=" · ") if overs else ""


def sums(state: State, holes: Sequence[int]) -> tuple[int, str]:
    """The strokes on those of these holes that are done, and how they stand against par."""
    done = list(filter(state.is_done, holes))
    over = against_par(sum(_over_par(state, hole) for hole in done)) if done else ""
    return sum(state.line(hole).strokes for hole in done), over


def target(hole: Hole) -> Text:
    return styled("?" if hole.has_target else "none", MUTED) if hole.target is None else show(hole.target)


def _over_par(state: State, hole: int) -> int:
    return state.line(hole).strokes - state.rules.minigolf.par


def against_par(over: int) -> str:
    return signed(over) if over else "±0"


def colour(over: int) -> str:
    return "" if not over else BAD if over > 0 else GOOD


def _strokes(hole: Hole) -> Text:
    """The strokes as golfers write them: ringed under par, boxed over it."""
    strokes, over, mark = hole.strokes, hole.over_par, "*" if hole.is_helped else ""
    if over is None:
        return f"{mark}{strokes}    " if strokes else ""
    written, style = f"({strokes})" if over < 0 else f"[{strokes}]" if over else f"{strokes} ", colour(over)
    return joined(mark, styled(written, style or STRONG), styled(f"{against_par(over):>3}", style or MUTED))


def _trail(hole: Hole) -> Content:
    """A ball for each stroke, and the flag once the hole is made."""
    balls = "•" * hole.strokes if hole.strokes <= _TRAIL else "•" * (_TRAIL - 1) + "…"
    return joined(balls, "" if hole.over_par is None else FLAG)
