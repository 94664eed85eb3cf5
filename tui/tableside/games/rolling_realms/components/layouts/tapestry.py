"""Tapestry."""

import functools
import itertools
from collections.abc import Iterable
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from tableside.engine import Unknown, counted
from tableside.games.rolling_realms.components.dice import FACES
from tableside.games.rolling_realms.components.layouts.base import Card, Cell, Layout, Placing, parts
from tableside.games.rolling_realms.components.resources import Purse, Resource

Shape: TypeAlias = frozenset[Cell]
Drawing = Annotated[tuple[Annotated[str, Field(pattern=r"^[X.]{1,4}$")], ...], Field(min_length=1, max_length=4)]


class Tapestry(Layout):
    """WHERE is the cells to shade, joined by plus signs: `a1+a2+b2`."""

    kind: Literal["tapestry"]
    block: Annotated[int, Field(strict=True, ge=1, le=3)]
    """The side of a block, in cells."""
    pays: tuple[tuple[Resource, ...], ...] = Field(min_length=1, max_length=3)
    filled: tuple[str, ...]
    shapes: tuple[Drawing, ...] = Field(min_length=len(FACES), max_length=len(FACES))

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if any(len(row) != len(self.pays) for row in self.pays):
            raise ValueError("pays should have as many columns as rows")
        if not all("X" in "".join(shape) for shape in self.shapes):
            raise ValueError("each shape needs an X")
        try:
            self.shaded(())
        except Unknown as error:
            raise ValueError(f"filled: {error}") from None
        return self

    @property
    def size(self) -> int:
        return self.block * len(self.pays)

    def cells(self, where: str) -> Shape:
        return _cells(where, self.size)

    def shaded(self, card: Card) -> Shape:
        return frozenset().union(*map(self.cells, (*self.filled, *(where for _, where in card))))

    def rotations(self, die: int) -> tuple[Shape, ...]:
        return _rotations(self.shapes[die - 1]) if die in FACES else ()

    def full_blocks(self, card: Card) -> set[Cell]:
        shaded = self.shaded(card)
        blocks = itertools.starmap(Cell, itertools.product(range(len(self.pays)), repeat=2))
        return {
            block
            for block in blocks
            if all(
                (block.row * self.block + row, block.column * self.block + column) in shaded
                for row, column in itertools.product(range(self.block), repeat=2)
            )
        }

    def spots(self, placing: Placing) -> Iterable[str]:
        shaded = self.shaded(placing.card)
        placements = _placements(self.rotations(placing.die), self.size)
        return (where for where, cells in placements.items() if cells.isdisjoint(shaded))

    def open_spots(self, placing: Placing, *, even_wasteful: bool = False) -> Iterable[str]:
        return self.spots(placing)

    def read(self, placing: Placing, where: str) -> str:
        return written(self.cells("+".join(parts(where))))

    def objection(self, placing: Placing, where: str) -> str | None:
        cells = self.cells(where)
        if _in_the_corner(cells) not in self.rotations(placing.die):
            return f"Those cells are not the shape of a {placing.die}."
        if taken := cells & self.shaded(placing.card):
            return f"A shape goes on empty cells, and this one covers {counted(len(taken), 'shaded cell')}."
        return None

    def paid(self, card: Card) -> Purse:
        return Purse.of(self.pays[row][column] for row, column in self.full_blocks(card))

    @property
    def most_paid(self) -> int:
        return sum(map(len, self.pays))

    def stars(self, card: Card, earned: Purse) -> int:
        full, line = self.full_blocks(card), range(len(self.pays))
        return sum(all((i, j) in full for j in line) + all((j, i) in full for j in line) for i in line)


def written(cells: Shape) -> str:
    return "+".join(map(str, sorted(cells)))


def moved(shape: Iterable[Cell], rows: int, columns: int) -> Shape:
    return frozenset(Cell(cell.row + rows, cell.column + columns) for cell in shape)


@functools.lru_cache(maxsize=4096)
def _cells(where: str, size: int) -> Shape:
    return frozenset(Cell.read(text, size, size) for text in where.split("+"))


@functools.lru_cache(maxsize=32)
def _placements(shapes: tuple[Shape, ...], size: int) -> dict[str, Shape]:
    """Every way to lay one of `shapes` on an empty grid."""
    laid = (moved(shape, row, column) for shape, row, column in itertools.product(shapes, range(size), range(size)))
    return {written(cells): cells for cells in laid if max(map(max, cells)) < size}


def _in_the_corner(cells: Shape) -> Shape:
    return moved(cells, -min(cell.row for cell in cells), -min(cell.column for cell in cells))


@functools.cache
def _rotations(drawing: tuple[str, ...]) -> tuple[Shape, ...]:
    cells = (Cell(row, column) for row, line in enumerate(drawing) for column, mark in enumerate(line) if mark == "X")
    turns = [_in_the_corner(frozenset(cells))]
    for _ in range(3):
        turns.append(_in_the_corner(frozenset(Cell(cell.column, -cell.row) for cell in turns[-1])))
    flipped = (_in_the_corner(frozenset(Cell(cell.column, cell.row) for cell in turn)) for turn in turns)
    return tuple(dict.fromkeys([*turns, *flipped]))
