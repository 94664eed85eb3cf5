"""The route plan in words: each trip's way, steps, cost and rewards."""

from collections.abc import Iterator, Sequence

from tableside.engine import counted, listed
from tableside.games.dark_tower.components.expedition_board import TOKENS, ExpeditionBoard, place_name
from tableside.games.dark_tower.components.stock import NOTHING
from tableside.games.dark_tower.rules import expedition, routes, supply, turns
from tableside.games.dark_tower.rules.reminders import Reminder
from tableside.games.dark_tower.rules.routes import Route
from tableside.games.dark_tower.state import FREE, State, Toll

_BEST_FIRST = ("major", "site", "minor", "reward")


def goals(state: State, board: ExpeditionBoard) -> list[str]:
    """The rewards that are still on the board: first those whose trip the supply can pay, and among them major ones."""

    def rank(space: str) -> tuple[bool, int]:
        trip = routes.trip(state, board, space)
        return not trip or bool(_lacking(state, trip)), _BEST_FIRST.index(board.spaces[space].kind)

    return sorted(expedition.rewards_left(state, board), key=rank)


def heading(state: State, board: ExpeditionBoard, space: str) -> str:
    if space == board.start:
        return "Way home"
    if space not in expedition.rewards_left(state, board):
        return f"By {place_name(space)}"
    place = board.spaces[space]
    return f"{place.gives.stock if place.gives else place.kind.capitalize()} on {place_name(space)}"


def in_short(state: State, board: ExpeditionBoard, space: str) -> Reminder:
    """The trip from the mover to that space and then home."""
    trip = routes.trip(state, board, space)
    if not trip:
        return heading(state, board, space), _why_none(state, board, space)
    lack = _lacking(state, trip)
    is_all = lack == str(trip.stock) and not (trip.skulls or unentered(state, trip))
    short = "" if not lack else ", which the supply lacks" if is_all else f", {lack} short"
    return heading(state, board, space), f"{counted(len(trip.spaces), 'step')}, {_price(state, trip)}{short}."


def in_full(state: State, board: ExpeditionBoard, space: str) -> list[Reminder]:
    trip, here = routes.trip(state, board, space), expedition.mover(state, board)
    if not (trip and here):
        return [("Way", _why_none(state, board, space))]
    way = " → ".join(map(short_name, (here, *trip.spaces)))
    return [
        ("Way", f"{way}, {counted(len(trip.spaces), 'step')}."),
        ("Cost", f"{_price(state, trip)}. {_verdict(state, trip)}".strip()),
        ("Brings", f"{_brought(state, board, trip)}."),
    ]


def every_trip(state: State, board: ExpeditionBoard) -> Iterator[Reminder]:
    for space in goals(state, board):
        yield heading(state, board, space), as_a_line(in_full(state, board, space))


def as_a_line(told: Sequence[Reminder]) -> str:
    return " ".join(f"{title}: {text}" for title, text in told)


def short_name(space: str) -> str:
    return space if space.isdecimal() else place_name(space)


def unentered(state: State, route: Route) -> str:
    """A token is paid each time that it is entered, but counted here once."""
    count = len({*route.spaces} & {*expedition.unknown_tokens(state)})
    return f"{counted(count, 'token')} not entered" if count else ""


def _price(state: State, trip: Route) -> str:
    toll, unknown = Toll(trip.stock, trip.skulls), unentered(state, trip)
    return " plus ".join(filter(None, ["" if toll == FREE else turns.toll_in_words(toll), unknown])) or "no cost"


def _lacking(state: State, trip: Route) -> str:
    lack = trip.stock.minus(supply.at_most(state))
    return str(lack) if any(lack) else ""


def _verdict(state: State, trip: Route) -> str:
    if lack := _lacking(state, trip):
        return f"The supply needs {'at least ' if unentered(state, trip) else ''}{lack} more."
    is_sure = any(trip.stock) and state.expedition.supply.covers(trip.stock) and not unentered(state, trip)
    return "The supply can pay." if is_sure else ""


def _brought(state: State, board: ExpeditionBoard, trip: Route) -> str:
    places = [board.spaces[space] for space in expedition.rewards_left(state, board) if space in trip.spaces]
    kinds, stock = [place.kind for place in places], NOTHING
    for place in places:
        stock = stock.plus(place.gives.stock) if place.gives else stock
    tokens = (counted(kinds.count(token), f"{token} token") for token in TOKENS if token in kinds)
    return listed([*tokens, *([str(stock)] if any(stock) else [])]) or "no new reward"


def _why_none(state: State, board: ExpeditionBoard, space: str) -> str:
    here = expedition.mover(state, board)
    if here is None:
        return "not known, nor where the mover is."
    if space == board.start:
        return "the mover is home." if here == space else "none is known."
    return "no way there and home is known."
