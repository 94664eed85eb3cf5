"""What a game waits for: a player's choice, chance, or word from the table."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import field
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from tableside.engine.chance import Dealer, cards_at, one_of
from tableside.engine.immutable import frozen
from tableside.engine.notation.moves import Move

T = TypeVar("T")


@frozen()
class Chance:
    """A draw, made of parts that are independent of each other, such as two dice."""

    kind: str
    """The verb of the move that it makes, or a key of its own."""
    parts: Sequence[Sequence[Any]]
    """The results of each part, all equally likely."""
    make_move: Callable[..., Move]
    """Takes one result of each part."""
    has_more: bool = False
    """Whether the next draw belongs to the same entry, as when everyone rolls at once."""

    @classmethod
    def of_cards(cls, kind: str, deck: Sequence[T], count: int, make_move: Callable[[tuple[T, ...]], Move]) -> "Chance":
        places = [range(len(deck) - drawn) for drawn in range(count)]
        return cls(kind, places, lambda *picked: make_move(cards_at(deck, picked)))

    @cached_property
    def outcomes(self) -> Counter[Move]:
        """Every possible move, with its weight."""
        return Counter(itertools.starmap(self.make_move, itertools.product(*self.parts)))

    @property
    def size(self) -> int:
        """How many results there are, equal ones counted apart."""
        return math.prod(map(len, self.parts))

    def draw(self, dealer: Dealer) -> Move:
        source = dealer(self.kind)
        return self.make_move(*(one_of(part, source) for part in self.parts))


@frozen()
class Step:
    """The start of a move that has too many forms to list, or that leads to a draw. Only the whole move is played."""

    so_far: Move | type[Move]
    onward: Callable[[], "Choice | Chance"] = field(compare=False)


@frozen()
class Choice:
    seat: int
    list_moves: Callable[[], Iterable[Move | Step]]

    @cached_property
    def moves(self) -> Sequence[Move | Step]:
        """Every real play, and only those."""
        return tuple(self.list_moves())


@frozen()
class Report:
    """Only the table knows: a score, or what was done on the cardboard."""

    seats: tuple[int, ...]
    for_computer: Choice | None = field(default=None, compare=False)
    """What a computer seat chooses from instead, since it has nothing on the table."""


Due: TypeAlias = Choice | Chance | Report
