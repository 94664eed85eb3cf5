"""An expedition board: described in a ruleset, drawn in the editor, or learned as it is walked."""

import itertools
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from tableside.engine import Component, Flag, Id, Model, check_reference, some_of
from tableside.games.dark_tower.components.stock import Amounts

Shows: TypeAlias = Literal["start", "empty", "path", "skull", "minor", "major", "site", "reward"]
Cell: TypeAlias = tuple[int, int]
"""A column and a row of the drawing."""

TOKENS = ("minor", "major", "site")
REWARDS = (*TOKENS, "reward")
PATHS = ("path", "skull")
MOST_SPACES = 120
GRID = 30  # columns, and rows

Coordinate = Annotated[int, Field(strict=True, ge=0, le=GRID - 1)]


class Place(Model):
    kind: Shows
    at: tuple[Coordinate, Coordinate] | None = None
    """Its column and row in the drawing."""
    cost: Amounts | None = None
    """Of a path space. Without it, the token is entered in the game."""
    gives: Amounts | None = None

    @model_validator(mode="after")
    def _amounts_fit_the_kind(self) -> Self:
        if self.cost and self.kind != "path":
            raise ValueError('only a space of the kind "path" has a cost')
        if (self.gives is None) == (self.kind == "reward"):
            raise ValueError('a space of the kind "reward", and no other, says what it gives')
        if self.gives and not any(self.gives.stock):
            raise ValueError("a reward should give something")
        return self


class ExpeditionBoard(Component):
    expedition: Id | None = None
    """It is used by itself whenever this expedition is played."""
    partial: Flag = False
    """Whether spaces and paths may be missing. Steps then add to it, and none is refused."""
    links: tuple[tuple[Id, Id], ...] = ()
    one_way: tuple[tuple[Id, Id], ...] = ()
    spaces: dict[Id, Place] = Field(min_length=1, max_length=MOST_SPACES)

    def __hash__(self) -> int:
        return hash((*self.spaces, self.links, self.one_way))

    def with_changes(self, **changes: Any) -> "ExpeditionBoard":
        """Unlike `model_copy`, it leaves the cached properties behind."""
        return self.model_construct(**{key: getattr(self, key) for key in type(self).model_fields} | changes)

    @cached_property
    def data(self) -> dict[str, Any]:
        """What a ruleset file would hold."""
        return self.model_dump(mode="json", exclude_defaults=True)

    @cached_property
    def start(self) -> str:
        return next(key for key, place in self.spaces.items() if place.kind == "start")

    @cached_property
    def exits(self) -> dict[str, list[str]]:
        ways = {*self.links, *(link[::-1] for link in self.links), *self.one_way}
        exits: dict[str, list[str]] = {space: [] for space in self.spaces}
        order = {space: index for index, space in enumerate(self.spaces)}
        for here, there in sorted(ways, key=lambda way: order[way[1]]):
            exits[here].append(there)
        return exits

    def entries(self, space: str) -> list[str]:
        return [here for here, exits in self.exits.items() if space in exits]

    @cached_property
    def cells(self) -> dict[str, Cell]:
        """A space without a place of its own goes in the column after the one that it is first reached from."""
        cells = {space: place.at for space, place in self.spaces.items() if place.at}
        wanted, queue = {self.start: (0, 0)}, [self.start]
        for space in itertools.chain(queue, self.spaces):
            column, row = wanted.get(space, (0, 0))
            if space not in cells:
                cells[space] = _free_cell(min(column, GRID - 1), row, {*cells.values()})
            onward = [other for other in self.exits[space] if other not in wanted]
            wanted |= dict.fromkeys(onward, (cells[space][0] + 1, cells[space][1]))
            queue += onward
        return cells

    @cached_property
    def flaws(self) -> list[str]:
        """Why no printed board could be like this."""
        if len(self.spaces) == 1:
            return ["it has no space but the start"]
        beyond = {"there is no way home from": self.entries, "no way leads to": self.exits.__getitem__}
        found = {words: self._beyond(onward) for words, onward in beyond.items()}
        return [f"{words} {_in_a_flaw(spaces)}" for words, spaces in found.items() if spaces]

    @cached_property
    def stranded(self) -> frozenset[str]:
        """The spaces that `flaws` is about."""
        return frozenset((*self._beyond(self.entries), *self._beyond(self.exits.__getitem__)))

    @model_validator(mode="after")
    def _leads_out_and_home(self) -> Self:
        for key, links in (("links", self.links), ("one_way", self.one_way)):
            for link in links:
                for space in link:
                    check_reference(key, space, self.spaces, "space")
                if link[0] == link[1]:
                    raise ValueError(f"{key}: {link[0]} is linked to itself")
        if (starts := sum(place.kind == "start" for place in self.spaces.values())) != 1:
            raise ValueError(f'one space should be of the kind "start", not {starts}')
        if not self.partial and self.flaws:
            raise ValueError(self.flaws[0])
        drawn_at: dict[Cell, str] = {}
        for key, place in self.spaces.items():
            if place.at and (other := drawn_at.setdefault(place.at, key)) != key:
                raise ValueError(f"{other} and {key} are drawn at the same place")
        return self

    def _beyond(self, onward: Callable[[str], Iterable[str]]) -> list[str]:
        """The spaces that cannot be reached from the start in that direction."""
        reached = [self.start]
        for space in reached:
            reached += [other for other in onward(space) if other not in reached]
        return [space for space in self.spaces if space not in reached]


def _free_cell(column: int, row: int, taken: set[Cell]) -> Cell:
    """The nearest in that column, or else in the next that has one."""
    rows = sorted(range(GRID), key=lambda other: (abs(other - row), -other))
    cells = (((column + shift) % GRID, other) for shift in range(GRID) for other in rows)
    return next(cell for cell in cells if cell not in taken)


def _in_a_flaw(spaces: list[str]) -> str:
    names = [f"space {space}" if space.isdecimal() else space for space in spaces]
    return some_of(names, 5, "and")


def place_name(space: str) -> str:
    """A space has no other name than its key. Those that the app adds are numbered."""
    return f"Space {space}" if space.isdecimal() else space[:1].upper() + space[1:].replace("-", " ")
