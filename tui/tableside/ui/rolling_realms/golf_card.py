"""The Minigolf card, and its chart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from textual.content import Content

from tableside.engine.numbers import show, signed
from tableside.games.rolling_realms.course import Course
from tableside.games.rolling_realms.golf_records import Records
from tableside.ui.rolling_realms.fairway import FLAG
from tableside.ui.text import BAD, CHOSEN, GOOD, KEY, MUTED, STRONG, Text, button, fitted, joined, styled

_GUTTER = "  "
_BLOCKS = " ▁▂▃▄▅▆▇█"
_BAND = "bold reverse $success"
_LEAD = 4
_ROOMY_HALF = 54
_TRAIL = 6


def halves(course: Course) -> tuple[Sequence[int], Sequence[int]]:
    middle = (len(course.holes) + 1) // 2
    return course.holes[:middle], course.holes[middle:]


def card(course: Course, records: Records, selected: int | None, width: int) -> Iterator[Content]:
    """Out and in, side by side. A click presses `hole N`."""
    half = _Half(course, records, selected, (width - len(_GUTTER)) // 2)
    out, back = halves(course)
    yield joined(half.head(), _GUTTER, half.head())
    for index, hole in enumerate(out):
        holes = (half.hole(number, is_shaded=index % 2 == 1) for number in (hole, *back[index : index + 1]))
        yield joined(*holes, between=_GUTTER)
    yield joined(half.sum("Out", out), _GUTTER, half.sum("In", back))


@dataclass(frozen=True)
class _Half:
    course: Course
    records: Records
    selected: int | None
    width: int

    @property
    def is_roomy(self) -> bool:
        return self.width >= _ROOMY_HALF

    @property
    def columns(self) -> dict[str, int]:
        if self.is_roomy:
            return {"Target": 7, "Strokes": 8, "": _TRAIL + 2, "Best": 5, "Record": 9}
        return {"Target": 5, "Strokes": 8, "": 0, "Best": 5, "Rec": 4}

    @property
    def name_width(self) -> int:
        return self.width - _LEAD - sum(self.columns.values()) - 1

    def head(self) -> Content:
        """On a narrow card `Target` is wider than its column, and borrows from the one before."""
        (target, width), *others = self.columns.items()
        names = fitted(" " * _LEAD + "Reward", _LEAD + self.name_width + width - len(target))
        return styled(joined(names, target, *(fitted(*column, "right") for column in others), " "), _BAND)

    def hole(self, hole: int, *, is_shaded: bool) -> Content:
        course = self.course
        best, is_current = course.line(hole).best, hole == course.hole and not course.is_over
        number = styled(f"{'▶' * is_current}{hole}", CHOSEN if hole == self.selected else KEY if is_current else MUTED)
        row = self._row(
            number,
            self._reward(hole),
            _target(course, hole),
            _strokes(course, hole),
            fitted(_trail(course, hole), _TRAIL + 1),
            "" if best is None else show(best),
            styled(self._record(hole), MUTED),
        )
        is_lit = hole == self.selected if self.selected else is_current
        return button(styled(row, "bold on $panel" if is_lit else "on $surface" * is_shaded), f"hole {hole}")

    def sum(self, label: str, holes: Sequence[int]) -> Content:
        course = self.course
        strokes, done = sum(course.line(hole).strokes for hole in holes), list(filter(course.is_done, holes))
        over = _against_par(sum(_over_par(course, hole) for hole in done)) if done else ""
        par = f"par {course.rules.minigolf.par * len(holes)}"
        return styled(self._row(label, par, "", f"{strokes or ''} {over:>3}", "", "", ""), _BAND)

    def _row(self, lead: Text, name: Text, *cells: Text) -> Content:
        numbers = (fitted(cell, width, "right") for cell, width in zip(cells, self.columns.values(), strict=True))
        return joined(fitted(lead, _LEAD - 1, "right"), " ", fitted(name, self.name_width), *numbers, " ")

    def _reward(self, hole: int) -> Text:
        if not (reward := self.course.reward(hole)):
            return styled("·", MUTED)
        name = self.course.rules.reward_name(reward)
        return name if len(name) <= self.name_width else name.split()[-1]

    def _record(self, hole: int) -> str:
        record = str(self.records.strokes.get(hole, ""))
        if self.is_roomy and hole in self.records.scores:
            record += f" · {show(Fraction(str(self.records.scores[hole])))}"
        return record


def chart(course: Course, height: int, width: int) -> Iterator[Content]:
    """The strokes of each hole as columns, against a line at par."""
    par, column = course.rules.minigolf.par, max(2, min(6, (width - len("par")) // len(course.holes)))
    strokes = {hole: course.line(hole).strokes for hole in course.holes}
    per_stroke = 8 * height / max(2 * par, *strokes.values())
    par_row = max(0, round(par * per_stroke) - 1) // 8

    def bar(hole: int, row: int) -> Content:
        eighths = max(round(strokes[hole] * per_stroke), min(1, strokes[hole])) - 8 * row
        if eighths <= 0:
            return styled(("┄" if row == par_row else " ") * (column - 1), "$frame")
        colour = (_colour(course, hole) or "$text-primary") if course.is_done(hole) else "$text-accent"
        return button(styled(_BLOCKS[min(8, eighths)] * (column - 1), colour), f"hole {hole}")

    for row in reversed(range(height)):
        yield joined(*(bar(hole, row) for hole in strokes), styled("par" * (row == par_row), MUTED), between=" ")
    yield styled(joined(*(fitted(str(hole), column - 1, "center") for hole in strokes), between=" "), MUTED)


def tally(course: Course) -> Text:
    """How many holes ended under, at and over par, which is also the key to the card's brackets."""
    overs = [_over_par(course, hole) for hole in course.holes if course.is_done(hole)]
    counts = (
        styled(f"({sum(over < 0 for over in overs)}) under par", GOOD),
        f"{overs.count(0)} at par",
        styled(f"[{sum(over > 0 for over in overs)}] over", BAD),
    )
    return joined("Holes: ", joined(*counts, between=" · ")) if overs else ""


def _target(course: Course, hole: int) -> Text:
    target = course.target(hole)
    if target is not None:
        return show(target)
    return styled("?" if course.rules.hole(hole).has_target else "none", MUTED)


def _over_par(course: Course, hole: int) -> int:
    return course.line(hole).strokes - course.rules.minigolf.par


def _against_par(over: int) -> str:
    return signed(over) if over else "="


def _colour(course: Course, hole: int) -> str:
    over = _over_par(course, hole)
    return "" if not over else BAD if over > 0 else GOOD


def _strokes(course: Course, hole: int) -> Text:
    """As golfers write them: ringed under par, boxed over it."""
    strokes = course.line(hole).strokes
    if not course.is_done(hole):
        return f"{strokes}   …" if strokes else ""
    over, colour = _over_par(course, hole), _colour(course, hole)
    written = f"({strokes})" if over < 0 else f"[{strokes}]" if over else f"{strokes} "
    return joined(styled(written, colour or STRONG), styled(f"{_against_par(over):>3}", colour or MUTED))


def _trail(course: Course, hole: int) -> Content:
    """A ball for each stroke, and the flag once the hole is made."""
    strokes = course.line(hole).strokes
    balls = "•" * strokes if strokes <= _TRAIL else "•" * (_TRAIL - 1) + "…"
    return joined(balls, FLAG if course.is_done(hole) else "")
