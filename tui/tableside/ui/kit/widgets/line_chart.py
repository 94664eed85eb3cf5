"""Scores over time. Each line has a mark of its own, so that none is told by its colour alone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction

from textual.content import Content

from tableside.engine.immutable import frozen
from tableside.engine.numbers import write_decimal
from tableside.ui.kit.text import KEY, MUTED, button, fitted, flowed, joined, styled, widest

_AXIS = 7
_MARKS = "●■▲◆○□△◇+×*#"
_COLOURS = ("$text-primary", "$text-accent", "$text-success", "$text-secondary", "$text-error", "$text-warning")


def draw(
    series: Mapping[str, Callable[[int], Fraction]],
    points: int,
    height: int,
    width: int,
    cursor: int,
) -> Iterator[Content]:
    """Each series gives its value at any of the `points`. A click presses `at POINT`."""
    keys = (
        joined(
            styled(_mark(index), _colour(index)),
            " ",
            fitted(name, min(10, widest([name]))),
            f" {_number(value(cursor))}",
        )
        for index, (name, value) in enumerate(series.items())
    )
    legend = flowed(keys, width)
    columns = max(2, width - _AXIS)
    stops = [round(column * (points - 1) / (columns - 1)) for column in range(columns)]
    values = [[value(stop) for stop in stops] for value in series.values()]
    scale = _Scale(min(map(min, values)), max(map(max, values)), max(2, height - len(legend)))
    grid = [[(" ", "")] * columns for _ in range(scale.rows)]
    for index, line in enumerate(values):
        _plot(grid, [scale.row(value) for value in line], index)
    here = min(range(columns), key=lambda column: abs(stops[column] - cursor))
    for axis, row in zip(scale.axis(), grid, strict=True):
        if row[here][0] not in _MARKS:
            row[here] = ("┊", KEY)
        yield joined(axis, *(button(styled(*cell), f"at {stop}") for cell, stop in zip(row, stops, strict=True)))
    yield from legend


def dots(scores: Sequence[Fraction], mean: Fraction, height: int, width: int) -> Iterator[Content]:
    """One dot for each of the latest scores that fit, about a line at the mean of them all."""
    columns = max(1, width - _AXIS)
    shown = scores[-columns:]
    scale = _Scale(min(*shown, mean), max(*shown, mean), max(2, height - 1))
    grid = [[("┈" if row == scale.row(mean) else " ", MUTED)] * columns for row in range(scale.rows)]
    for index, score in enumerate(shown):
        grid[scale.row(score)][(2 * index + 1) * columns // (2 * len(shown))] = (_mark(0), _colour(0))
    for axis, row in zip(scale.axis(), grid, strict=True):
        yield joined(axis, *(styled(*cell) for cell in row))
    part = f"  last {len(shown)}" if len(shown) < len(scores) else ""
    yield joined(styled(_mark(0), _colour(0)), f" Latest {_number(scores[-1])}  ┈ Mean {_number(mean)}", part)


@frozen()
class _Scale:
    low: Fraction
    high: Fraction
    rows: int

    def row(self, value: Fraction) -> int:
        span = self.high - self.low
        return round((self.high - value) * (self.rows - 1) / span) if span else self.rows // 2

    def axis(self) -> Iterator[Content]:
        labels = {self.row(value): _number(value) for value in (self.low, self.high)}
        for row in range(self.rows):
            yield styled(labels.get(row, "").rjust(_AXIS - 1) + ("┤" if row in labels else "│"), MUTED)


def _plot(grid: list[list[tuple[str, str]]], levels: Sequence[int], index: int) -> None:
    """In steps, with the mark where a step arrives and at both ends."""
    colour, mark = _colour(index), _mark(index)
    for column, level in enumerate(levels):
        before = levels[max(0, column - 1)]
        for row in range(min(before, level) + 1, max(before, level)):
            if grid[row][column][0] not in _MARKS:
                grid[row][column] = ("│", colour)
        if before != level and grid[before][column][0] not in _MARKS:
            grid[before][column] = ("╯" if level < before else "╮", colour)
        is_marked = before != level or column in (0, len(levels) - 1)
        if is_marked or grid[level][column][0] not in _MARKS:
            grid[level][column] = (mark if is_marked else "─", colour)


def _mark(index: int) -> str:
    return _MARKS[index % len(_MARKS)]


def _colour(index: int) -> str:
    return _COLOURS[index % len(_COLOURS)]


def _number(value: Fraction) -> str:
    return write_decimal(value, places=1)
