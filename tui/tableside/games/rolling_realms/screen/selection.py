"""The die that is picked up, with its places, and the shape being tried on a Tapestry."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from tableside.engine import frozen
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.components.layouts import tapestry
from tableside.games.rolling_realms.components.layouts.base import Cell
from tableside.games.rolling_realms.components.resources import Purse
from tableside.games.rolling_realms.moves import Mark
from tableside.games.rolling_realms.rules.marking import Marking
from tableside.games.rolling_realms.rules.scoring import realm_stars
from tableside.games.rolling_realms.rules.turn import Turn
from tableside.games.rolling_realms.screen.panels import reward_keys
from tableside.games.rolling_realms.state import Die, Mat

SHAPE = "shape"
"""Stands for every place of a shape, which has a cursor and not a key for each."""

# Without the keys of the frame, of the abilities and of giving up, so that none of those ever marks a card.
_PLACE_KEYS = "abdgijkmnotvwyz789,./;'[]"


class Place(NamedTuple):
    """A part of a card, for one die."""

    key: str
    ways: tuple[str, ...] = ()
    """The legal WHEREs there."""
    gain: Purse = Purse()
    """What every one of them brings, as are `cost` and `stars`."""
    cost: Purse = Purse()
    stars: int = 0


@frozen()
class Selection:
    turn: Turn
    die: Die
    pointed: tuple[str, str] | None = None
    """The realm and the place whose mark is being previewed."""

    def marking(self, realm: str) -> Marking:
        return Marking(self.turn, realm, self.die)

    @cached_property
    def places(self) -> dict[str, dict[str, Place]]:
        """For each realm, all its places. Their keys do not depend on the die or on what is marked."""
        taken = [key for reward, key in reward_keys(self.turn.rules).items() if reward in self.turn.rewards]
        free = (key for key in _PLACE_KEYS if key not in taken)
        return {
            realm: {name: self._place(realm, next(free, " "), ways) for name, ways in self._ways(realm).items()}
            for realm in self.turn.realms
        }

    @property
    def open_places(self) -> list[tuple[str, str]]:
        return [(realm, name) for realm, places in self.places.items() for name, place in places.items() if place.ways]

    def ways(self, realm: str, place: str) -> tuple[str, ...]:
        return self.places[realm][place].ways if place in self.places[realm] else ()

    def after(self, realm: str, place: str) -> Mat | None:
        """The mat once the place is marked, if there is just one way to do that."""
        marking, ways = self.marking(realm), self.ways(realm, place)
        return marking.apply(marking.move(ways[0])) if marking.layout and len(ways) == 1 and place != SHAPE else None

    def _ways(self, realm: str) -> dict[str, list[str]]:
        marking = self.marking(realm)
        if isinstance(marking.layout, tapestry.Tapestry):
            return {SHAPE: [SHAPE] if any(marking.options()) else []}
        names = marking.layout.places(marking.placing) if marking.layout else [""]
        ways: dict[str, list[str]] = {name: [] for name in names}
        for move in marking.options():
            ways[move.where.partition(":")[0]].append(move.where)
        return ways

    def _place(self, realm: str, key: str, ways: Sequence[str]) -> Place:
        marking = self.marking(realm)
        changes = {_change(marking, marking.move(where)) for where in ways if marking.layout and where != SHAPE}
        return Place(key, tuple(ways), *changes.pop()) if len(changes) == 1 else Place(key, tuple(ways))


def _change(marking: Marking, move: Mark) -> tuple[Purse, Purse, int]:
    """What a mark gains and costs, and the stars that it wins in all the realms."""
    turn = marking.turn
    before, after = (sum(realm_stars(turn.rules, turn.realms, mat).values()) for mat in (turn.mat, marking.apply(move)))
    return marking.gain(move), marking.cost(move), after - before


def in_words(marking: Marking, move: Mark) -> str:
    """What a mark would bring, or why it cannot be made."""
    if objection := marking.objection(move):
        return objection
    gains, cost = story.gains(marking.turn, marking.apply(move), marking.gain(move), move.realm), marking.cost(move)
    price = f", for {cost}" if cost.total else ""
    return f"The {marking.die.value} in {marking.name} brings {gains or 'nothing yet'}{price}."


@frozen()
class Ghost:
    """A shape held over a Tapestry."""

    marking: Marking
    layout: tapestry.Tapestry
    cells: tapestry.Shape

    @classmethod
    def fits(cls, marking: Marking, layout: tapestry.Tapestry) -> list["Ghost"]:
        """Every legal place, those that pay most first."""
        moves = sorted(marking.options(), key=lambda move: -marking.gain(move).total)
        return [cls(marking, layout, layout.cells(move.where)) for move in moves]

    @property
    def move(self) -> Mark:
        return self.marking.move(tapestry.written(self.cells))

    @property
    def after(self) -> Mat | None:
        """The mat once the shape is shaded, if it fits."""
        return None if self.marking.objection(self.move) else self.marking.apply(self.move)

    def moved(self, rows: int, columns: int) -> "Ghost":
        return self._kept_inside(tapestry.moved(self.cells, rows, columns))

    def turned(self) -> "Ghost":
        top, left = min(cell.row for cell in self.cells), min(cell.column for cell in self.cells)
        bottom = max(cell.row for cell in self.cells)
        return self._kept_inside(
            frozenset(Cell(top + cell.column - left, left + bottom - cell.row) for cell in self.cells)
        )

    def next_fit(self, covering: Cell | None = None) -> "Ghost":
        fits = [fit for fit in self.fits(self.marking, self.layout) if covering is None or covering in fit.cells]
        places = [fit.cells for fit in fits]
        return fits[(places.index(self.cells) + 1) % len(fits) if self.cells in places else 0] if fits else self

    def _kept_inside(self, cells: tapestry.Shape) -> "Ghost":
        def nudge(values: list[int]) -> int:
            return max(0, -min(values)) - max(0, max(values) - self.layout.size + 1)

        return replace(
            self, cells=tapestry.moved(cells, nudge([c.row for c in cells]), nudge([c.column for c in cells]))
        )
