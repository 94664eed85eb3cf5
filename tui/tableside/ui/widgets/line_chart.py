"""Scores over time. Each line has a mark of its own, so that none is told by its colour alone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction

from textual.content import Content

from tableside.engine.numbers import write_decimal
from tableside.engine.prose import shortened
from tableside.ui.text import MUTED, button, flowed, joined, styled, widest

_MARKS = "●■▲◆○□△◇+×*#"
_COLOURS = ("$text-primary", "$text-accent", "$text-success", "$text-secondary", "$text-error", "$text-warning")


def draw(
    series: Mapping[str, Callable[[int], Fraction]],
    points: int,
    height: int,
    width: int,
    cursor: int | None = None,
) -> Iterator[Content]:
    """Each series gives its value at any of the `points`. With a `cursor`, a click presses `at POINT`."""
    shown_at = points - 1 if cursor is None else cursor
    legend = flowed(
        (
            joined(
                styled(_MARKS[index % len(_MARKS)], _colour(index)),
                f" {shortened(name, 10)} {_number(value(shown_at))}",
            )
            for index, (name, value) in enumerate(series.items())
        ),
        width,
    )
    rows, columns = max(2, height - len(legend)), max(2, width - 7)
    stops = [round(column * (points - 1) / (columns - 1)) for column in range(columns)]
    values = [[value(stop) for stop in stops] for value in series.values()]
    low, high = min(map(min, values)), max(map(max, values))
    grid = [[(" ", "")] * columns for _ in range(rows)]
    if cursor is not None:
        column = min(range(columns), key=lambda column: abs(stops[column] - cursor))
        for row in grid:
            row[column] = ("┊", "bold")
    for index, line in enumerate(values):
        _plot(
            grid,
            [round((high - value) * (rows - 1) / (high - low)) if high > low else rows - 1 for value in line],
            index,
        )
    labels = {0: _number(high) if high > low else "", rows - 1: _number(low)}
    for number, row in enumerate(grid):
        cells = (
            styled(*cell) if cursor is None else button(styled(*cell), f"at {stop}")
            for cell, stop in zip(row, stops, strict=True)
        )
        axis = labels.get(number, "").rjust(min(6, widest(labels.values()))) + ("┤" if number in labels else "│")
        yield joined(styled(axis, MUTED), *cells)
    yield from legend


def _plot(grid: list[list[tuple[str, str]]], levels: Sequence[int], index: int) -> None:
    """In steps, with the mark where a step arrives and at both ends."""
    colour, mark = _colour(index), _MARKS[index % len(_MARKS)]
    for column, level in enumerate(levels):
        before = levels[max(0, column - 1)]
        for row in range(min(before, level) + 1, max(before, level)):
            grid[row][column] = ("│", colour)
        if before != level:
            grid[before][column] = ("╯" if level < before else "╮", colour)
        is_marked = before != level or column in (0, len(levels) - 1)
        if is_marked or grid[level][column][0] not in _MARKS:
            grid[level][column] = (mark if is_marked else "─", colour)


def _colour(index: int) -> str:
    return _COLOURS[index % len(_COLOURS)]


def _number(value: Fraction) -> str:
    return write_decimal(value, places=1)
