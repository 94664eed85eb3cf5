"""The Minigolf card, and its chart."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from textual.content import Content

from tableside.engine.numbers import show, signed
from tableside.games.rolling_realms.course import Course
from tableside.games.rolling_realms.golf_records import Records
from tableside.ui.text import BAD, CHOSEN, GOOD, KEY, MUTED, STRONG, Text, button, fitted, joined, styled

_GUTTER = " │ "
_BLOCKS = " ▁▂▃▄▅▆▇█"


def halves(course: Course) -> tuple[Sequence[int], Sequence[int]]:
    middle = (len(course.holes) + 1) // 2
    return course.holes[:middle], course.holes[middle:]


def card(course: Course, records: Records, selected: int | None, width: int) -> Iterator[Content]:
    """Out and in, side by side. A click presses `hole N`."""
    half = (width - len(_GUTTER)) // 2
    is_roomy = half >= 54
    heads = ("Target", "Strokes", "Best", "Record") if is_roomy else ("Goal", "Strokes", "Best", "Rec")
    widths = (7, 9, 6, 12) if is_roomy else (5, 8, 5, 4)

    def row(lead: Text, name: Text, *cells: Text) -> Content:
        numbers = (fitted(cell, cell_width, "right") for cell, cell_width in zip(cells, widths, strict=True))
        return joined(fitted(lead, 3, "right"), " ", fitted(name, half - 4 - sum(widths)), *numbers)

    def hole_row(hole: int) -> Content:
        line, reward = course.line(hole), course.reward(hole)
        is_current = hole == course.hole and not course.is_over
        name = course.rules.reward_name(reward) if reward else styled("·", MUTED)
        if reward and not is_roomy and len(str(name)) > half - 4 - sum(widths):
            name = str(name).split()[-1]
        record = str(records.strokes.get(hole, ""))
        if is_roomy and hole in records.scores:
            record += f" · {show(Fraction(str(records.scores[hole])))}"
        number = styled(f"{'▶' * is_current}{hole}", CHOSEN if hole == selected else KEY if is_current else MUTED)
        best = "" if line.best is None else show(line.best)
        text = row(number, name, _target(course, hole), _strokes(course, hole), best, styled(record, MUTED))
        return button(styled(text, STRONG * is_current), f"hole {hole}")

    def sum_row(label: str, holes: Sequence[int]) -> Content:
        par = f"par {course.rules.minigolf.par * len(holes)}"
        strokes = sum(course.line(hole).strokes for hole in holes)
        return row(label, styled(par, MUTED), "", styled(f"{strokes}   ", STRONG), "", "")

    out, back = halves(course)
    gutter, head = styled(_GUTTER, "$frame"), styled(row("", "Reward", *heads), MUTED)
    yield joined(head, gutter, head)
    for index, hole in enumerate(out):
        yield joined(hole_row(hole), gutter, *map(hole_row, back[index : index + 1]))
    yield joined(sum_row("Out", out), gutter, sum_row("In", back))


def chart(course: Course, height: int, width: int) -> Iterator[Content]:
    """The strokes of each hole as columns."""
    column = max(2, min(6, width // len(course.holes)))
    strokes = {hole: course.line(hole).strokes for hole in course.holes}
    eighths = {hole: round(8 * height * count / max(1, *strokes.values())) for hole, count in strokes.items()}
    for row in reversed(range(height)):
        bars = (
            styled(
                _BLOCKS[min(8, max(0, eighths[hole] - 8 * row))] * (column - 1),
                _colour(course, hole) or "$text-primary",
            )
            for hole in strokes
        )
        yield joined(*bars, between=" ")
    yield styled(joined(*(fitted(str(hole), column - 1, "center") for hole in strokes), between=" "), MUTED)


def _target(course: Course, hole: int) -> Text:
    target = course.target(hole)
    if target is not None:
        return show(target)
    return styled("?" if course.rules.hole(hole).has_target else "none", MUTED)


def _over_par(course: Course, hole: int) -> int:
    return course.line(hole).strokes - course.rules.minigolf.par


def _colour(course: Course, hole: int) -> str:
    over = _over_par(course, hole)
    return "" if not over else BAD if over > 0 else GOOD


def _strokes(course: Course, hole: int) -> Text:
    strokes = course.line(hole).strokes
    if not course.is_done(hole):
        return f"{strokes} … " if strokes else ""
    over = _over_par(course, hole)
    return joined(
        styled(f"{strokes} ", STRONG), styled(f"{signed(over) if over else '=':<2}", _colour(course, hole) or MUTED)
    )
