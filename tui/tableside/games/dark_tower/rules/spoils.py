"""Splitting the spoils, between the end of a turn and its skull drop."""

import itertools
from collections.abc import Iterator

from tableside.engine import LARGEST_COUNT, FrozenMap, Malformed, Move, Rule, RuleTable, always, replace
from tableside.games.dark_tower.components.stock import Stock
from tableside.games.dark_tower.moves import Card, Lift, PlaceSite, Share
from tableside.games.dark_tower.rules import holdings
from tableside.games.dark_tower.state import Site, Spoils, State


def due(state: State) -> Iterator[Move]:
    """The usual way to settle each thing that is left."""
    spoils = state.expedition.spoils
    yield from (Card(deck) for deck in ("minor", "major") if spoils.count(deck))
    if spoils.count("site"):
        yield PlaceSite()
    if not state.tracks_part:  # there, nobody is in turn to take them
        yield from (Share(state.seat, resource, min(count, LARGEST_COUNT)) for resource, count in spoils.stock.items())


def closing(state: State) -> State:
    """End the split. Sites that were not entered stand somewhere, and the player in turn takes the rest."""
    spoils = state.expedition.spoils
    free_slots = max(0, state.limit(state.seat, "treasures") - state.hero.stock.treasures)
    rest = spoils.stock._replace(treasures=min(spoils.stock.treasures, free_slots))
    if state.on_screen and rest != spoils.stock:
        state = state.with_news(f"{state.name} has no room for {spoils.stock.minus(rest)}.")
    state = holdings.receiving(state, state.seat, rest)
    state = replace(state, sites=(*state.sites, *[Site()] * spoils.count("site")))
    return state.with_expedition(spoils=Spoils(), status="split", returns=state.expedition.returns + 1)


def using(state: State, token: str) -> State:
    spoils = state.expedition.spoils
    return state.with_expedition(spoils=spoils.with_tokens(token, spoils.count(token) - 1))


def lacks(state: State, token: str) -> str | None:
    """A table that enters only part of the game may hold a token that we were not told of."""
    return (
        None
        if state.tracks_part or state.expedition.spoils.count(token)
        else f"No {token} token is left in the spoils."
    )


def _lift(state: State, move: Lift) -> State:
    torments = FrozenMap((slot, torment) for slot, torment in state.torments.items() if slot != move.torment)
    return replace(using(state, "major"), torments=torments).with_expedition(lifted=state.expedition.lifted + 1)


def _lift_objection(state: State, move: Lift) -> str | None:
    return lacks(state, "major") and "Only a major reward card removes a torment, and no major token is left."


def _site(state: State, move: PlaceSite) -> State:
    return replace(using(state, "site"), sites=(*state.sites, Site(tuple(sorted(move.spaces)))))


def _site_objection(state: State, move: PlaceSite) -> str | None:
    spaces = state.rules.spaces
    if len(move.spaces) not in (0, 3):
        raise Malformed("Name the three spaces at the corner, or none.")
    for first, second in itertools.combinations(move.spaces, 2):
        if second not in spaces[first].borders:
            return (
                f"A site goes where three spaces meet, and {spaces[first].name} does not border {spaces[second].name}."
            )
    if len({spaces[space].kingdom for space in move.spaces}) > 1:
        return "The three spaces at a site's corner must be in one kingdom."
    if move.spaces and any(set(site.corner) == set(move.spaces) for site in state.sites):
        return "Our ruling: a corner holds one site token."
    return lacks(state, "site")


def _share(state: State, move: Share) -> State:
    spoils, stock = state.expedition.spoils, Stock.of(move.resource, move.count)
    state = state.with_expedition(spoils=replace(spoils, stock=spoils.stock.minus(stock)))
    return holdings.receiving(state, move.player, stock)


def _share_objection(state: State, move: Share) -> str | None:
    held, stock = state.expedition.spoils.stock, Stock.of(move.resource, move.count)
    if state.tracks_part or held.covers(stock):
        return holdings.room_objection(state, move.player, stock)
    return f"The spoils hold {held.toward(stock)}. What is left in the expedition's supply is not shared."


RULES: RuleTable[State] = {
    PlaceSite: Rule(_site, _site_objection, always(PlaceSite())),
    Share: Rule(_share, _share_objection, lambda state: (move for move in due(state) if isinstance(move, Share))),
    Lift: Rule(_lift, _lift_objection, lambda state: map(Lift, state.torments)),
}
