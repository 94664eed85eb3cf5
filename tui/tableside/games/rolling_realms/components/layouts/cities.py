"""Between Two Cities."""

from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import Field

from tableside.games.rolling_realms.components.layouts.base import Card, Cell, Layout, Pay, Placing
from tableside.games.rolling_realms.components.resources import Purse


class Cities(Layout):
    kind: Literal["cities"]
    rows: tuple[Pay, ...] = Field(min_length=1, max_length=5)
    columns: tuple[Pay, ...] = Field(min_length=1, max_length=5)

    def grid(self, card: Card) -> dict[Cell, int]:
        return {self._cell(where): die for die, where in card}

    def spots(self, placing: Placing) -> Iterable[str]:
        return (str(Cell(row, column)) for row in range(len(self.rows)) for column in range(len(self.columns)))

    def open_spots(self, placing: Placing, *, even_wasteful: bool = False) -> Iterable[str]:
        if not placing.die and not self.takes_zero:
            return ()
        grid = self.grid(placing.card)
        alike = [cell for cell, number in grid.items() if number == placing.die]
        free = (cell for cell in map(self._cell, self.spots(placing)) if cell not in grid)
        return (str(cell) for cell in free if not any(_share_an_edge(cell, other) for other in alike))

    def read(self, placing: Placing, where: str) -> str:
        return str(self._cell(where))

    def objection(self, placing: Placing, where: str) -> str | None:
        grid, cell = self.grid(placing.card), self._cell(where)
        if cell in grid:
            return f"That square already holds a {grid[cell]}."
        for other, number in grid.items():
            if number == placing.die and _share_an_edge(cell, other):
                return f"Equal numbers may not share an edge, and a {number} is next to that square."
        return None

    def paid(self, card: Card) -> Purse:
        grid, rows, columns = self.grid(card), range(len(self.rows)), range(len(self.columns))
        full = [self.rows[row] for row in rows if all((row, column) in grid for column in columns)]
        full += [self.columns[column] for column in columns if all((row, column) in grid for row in rows)]
        return Purse.of(resource for pay in full for resource in pay)

    @property
    def most_paid(self) -> int:
        return sum(map(len, (*self.rows, *self.columns)))

    def stars(self, card: Card, earned: Purse) -> int:
        return len(self.grid(card))

    def most_stars(self, others: Sequence[int]) -> int | None:
        return min(others, default=None)

    def _cell(self, where: str) -> Cell:
        return Cell.read(where, len(self.rows), len(self.columns))


def _share_an_edge(first: Cell, second: Cell) -> bool:
    return abs(first.row - second.row) + abs(first.column - second.column) == 1
