"""Planning on what is known of the board."""

import functools
import heapq
import itertools
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tableside.engine import FrozenMap
from tableside.games.dark_tower.components.expedition_board import ExpeditionBoard
from tableside.games.dark_tower.components.stock import NOTHING, Stock
from tableside.games.dark_tower.rules import expedition, supply
from tableside.games.dark_tower.state import State, Toll

_MOST_ROUTES = 64  # kept for one space, so that no board can stall the screen
_WARRIORS_FOR_ONE = 6  # a free Reinforce gives 6 warriors, or one of another resource

_Tolls = FrozenMap[str, Toll | None]


class Route(NamedTuple):
    spaces: tuple[str, ...] = ()
    """Those entered, in order."""
    stock: Stock = NOTHING
    skulls: int = 0
    unknown: int = 0
    """Its steps onto a token that has not been entered. Each weighs as one spirit does."""

    @property
    def rank(self) -> tuple[int, int, int]:
        """Our measure of cheapness: fewest skulls, then the least in resources, then the fewest steps."""
        others = sum(self.stock[1:]) + self.unknown
        return self.skulls, self.stock.warriors + _WARRIORS_FOR_ONE * others, len(self.spaces)

    def then(self, onward: "Route") -> "Route":
        stock = self.stock.plus(onward.stock)
        return Route(self.spaces + onward.spaces, stock, self.skulls + onward.skulls, self.unknown + onward.unknown)

    def is_paid_by(self, held: Stock | None) -> bool:
        """`held` is None for a supply without limit."""
        return held is None or (held.covers(self.stock) and not self.unknown)


def way_home(state: State, board: ExpeditionBoard) -> Route | None:
    """The cheapest route home that the supply can pay, or else the cheapest of all. None if none is needed or known."""
    here = expedition.mover(state, board)
    if here is None or here == board.start:
        return None
    return _best(board, _known_tolls(state, board), here, here, supply.at_most(state))


def trip(state: State, board: ExpeditionBoard, goal: str) -> Route | None:
    """To `goal` and then home: the cheapest that the supply is sure to pay, or else the cheapest of all."""
    here = expedition.mover(state, board)
    if here is None or goal == board.start:
        return way_home(state, board)
    tolls = FrozenMap((space, expedition.toll(state, board, space)) for space in board.spaces)
    return _best(board, tolls, here, goal, supply.at_most(state))


def rewards_in_reach(state: State, board: ExpeditionBoard) -> list[str]:
    """Each reward that the supply, as it is, could fetch and bring home."""
    held, tolls, here = state.expedition.supply, _known_tolls(state, board), expedition.mover(state, board)
    return [goal for goal in expedition.rewards_left(state, board) if here and _trip(board, tolls, here, goal, held)]


def _best(board: ExpeditionBoard, tolls: _Tolls, here: str, goal: str, held: Stock) -> Route | None:
    return _trip(board, tolls, here, goal, held) or _trip(board, tolls, here, goal, None)


@functools.lru_cache(maxsize=256)
def _trip(board: ExpeditionBoard, tolls: _Tolls, here: str, goal: str, held: Stock | None) -> Route | None:
    outs, backs = _outward(board, tolls, here, held).get(goal, ()), _homeward(board, tolls, held).get(goal, ())
    trips = (out.then(back) for out, back in itertools.product(outs, backs))
    return min((each for each in trips if each.is_paid_by(held)), key=lambda each: each.rank, default=None)


@functools.lru_cache(maxsize=8)
def _outward(board: ExpeditionBoard, tolls: _Tolls, here: str, held: Stock | None) -> dict[str, list[Route]]:
    def onward(space: str, route: Route) -> Iterable[tuple[str, Route]]:
        exits = (there for there in board.exits[space] if there != board.start)
        return ((there, _extended(route, (*route.spaces, there), tolls[there])) for there in exits)

    return _search(here, onward, held)


@functools.lru_cache(maxsize=8)
def _homeward(board: ExpeditionBoard, tolls: _Tolls, held: Stock | None) -> dict[str, list[Route]]:
    def backward(space: str, route: Route) -> Iterable[tuple[str, Route]]:
        longer = _extended(route, (space, *route.spaces), tolls[space])
        return ((before, longer) for before in board.entries(space) if before != board.start)

    return _search(board.start, backward, held)


def _known_tolls(state: State, board: ExpeditionBoard) -> _Tolls:
    """A path token that has not been entered counts as free."""
    return FrozenMap((space, expedition.toll(state, board, space) or Toll()) for space in board.spaces)


def _extended(route: Route, spaces: tuple[str, ...], toll: Toll | None) -> Route:
    if toll is None:
        return route._replace(spaces=spaces, unknown=route.unknown + 1)
    return Route(spaces, route.stock.plus(toll.stock), route.skulls + toll.skulls, route.unknown)


def _search(
    origin: str, neighbours: Callable[[str, Route], Iterable[tuple[str, Route]]], held: Stock | None
) -> dict[str, list[Route]]:
    """The routes to each space, cheapest first. A dearer one is kept only if it needs less of some resource."""
    found: dict[str, list[Route]] = {}
    queue = [(Route().rank, origin, Route())]
    while queue:
        _, space, route = heapq.heappop(queue)
        kept = found.setdefault(space, [])
        if len(kept) >= (1 if held is None else _MOST_ROUTES) or any(route.stock.covers(old.stock) for old in kept):
            continue
        kept.append(route)
        for there, longer in neighbours(space, route):
            if longer.is_paid_by(held):
                heapq.heappush(queue, (longer.rank, there, longer))
    return found
