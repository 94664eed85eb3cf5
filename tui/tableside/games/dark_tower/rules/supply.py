"""The expedition's supply. With `track=part`, a resource is unknown until some of it is committed."""

from tableside.engine import LARGEST_COUNT, FrozenMap, listed
from tableside.games.dark_tower.components.stock import RESOURCES, Stock, in_words
from tableside.games.dark_tower.state import State


def counts(state: State) -> dict[str, int | None]:
    journey = state.expedition
    return {
        resource: count if not state.tracks_part or journey.counted.get(resource) else None
        for resource, count in zip(RESOURCES, journey.supply, strict=True)
    }


def is_known(state: State) -> bool:
    return None not in counts(state).values()


def at_most(state: State) -> Stock:
    return Stock(*(LARGEST_COUNT if count is None else count for count in counts(state).values()))


def told(state: State, resource: str) -> str:
    """How much it has of the resource, or nothing if that is not known."""
    least = getattr(state.expedition.supply, resource)
    if counts(state)[resource] is not None:
        return in_words(resource, least)
    return f"at least {in_words(resource, least)}" if least else ""


def described(state: State) -> str:
    if is_known(state):
        return str(state.expedition.supply) if any(state.expedition.supply) else "empty"
    known = listed(filter(None, (told(state, resource) for resource in RESOURCES)))
    return f"{known}; the rest is not known" if known else "not known"


def adding(state: State, stock: Stock) -> State:
    state = _marking(state, {resource: True for resource, _ in stock.items()} | dict(state.expedition.counted))
    return state.with_expedition(supply=state.expedition.supply.plus(stock))


def taking(state: State, stock: Stock) -> State:
    """Taking more than was entered shows that the table does not enter all of that resource."""
    before = state.expedition
    beyond = stock.minus(before.supply)
    if state.tracks_part and not at_most(state).covers(stock):
        entered = before.supply.toward(stock.minus(at_most(state)))
        state = state.with_news(f"The supply had {entered} as entered, so that count is no longer known.")
    state = _marking(state, {resource: False for resource, _ in beyond.items()})
    return state.with_expedition(supply=before.supply.minus(stock))


def with_count(state: State, resource: str, count: int) -> State:
    state = _marking(state, {resource: True})
    return state.with_expedition(supply=state.expedition.supply._replace(**{resource: count}))


def _marking(state: State, marks: dict[str, bool]) -> State:
    if not state.tracks_part:
        return state
    return state.with_expedition(counted=FrozenMap({**state.expedition.counted, **marks}))
