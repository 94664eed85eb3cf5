"""Small World's values by name, and how `fix` sets them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from tableside.engine import Kind, Many, Named, OneOf, Setter, ShownValue, Value, ValueName, Whole, replace, with_item
from tableside.games.small_world.moves import CATAPULT, DRAGON, ENCAMPMENT, FORTRESS, HERO, HOLE, LAIR, WINTER, Conquer
from tableside.games.small_world.rules import clearing, on_request, prompts, turns
from tableside.games.small_world.rules.reach import reach_in
from tableside.games.small_world.state import RaceInPlay, State

_OWNERLESS_MARKERS = (ENCAMPMENT, FORTRESS, HERO, HOLE, LAIR, DRAGON, CATAPULT, WINTER)


def values(state: State) -> Iterator[ShownValue[State]]:
    restart = Setter("Go to the start of round", Whole(1, state.rounds), partial(turns.restart_round, state))
    yield ShownValue(ValueName("round"), state.round if state.knows_round else None, restart)
    for seat in state.seats:
        yield from _of_a_player(state, seat)
    for place, combination in enumerate(state.row, 1):
        coins = Setter(f"Coins on place {place} of the row", Whole(0, 99), partial(_with_row_coins, state, place - 1))
        yield ShownValue(ValueName(f"row.{place}"), f"{combination.race} {combination.power}")
        yield ShownValue(ValueName(f"row.{place}.coins"), combination.coins, coins)
    for region in state.sites:
        yield from _of_a_region(state, region)
    if Conquer in prompts.move_kinds(state) and not state.conquests.is_over:
        for region, cost in reach_in(state).targets.items():
            yield ShownValue(ValueName(f"cost.{region}"), cost.tokens)


def _of_a_player(state: State, seat: int) -> Iterator[ShownValue[State]]:
    active, coins = state.active(seat), Setter("coins", Whole(), partial(_with_coins, state, seat), is_secret=True)
    yield ShownValue(ValueName("coins", seat), None if seat in state.untold_coins else state.coins(seat), coins)
    yield ShownValue(ValueName("race", seat), active.race if active else None)
    yield ShownValue(ValueName("power", seat), active.power or None if active else None)
    declined, is_untold = ",".join(force.race for force in state.declined(seat)), seat in state.untold_races
    yield ShownValue(ValueName("declined", seat), None if is_untold and not declined else declined)
    knows_tokens = not active.is_taken_up if active else not is_untold
    yield ShownValue(ValueName("tokens", seat), (active.came_with if active else 0) if knows_tokens else None)
    if state.on_screen and (force := _race_in_hand(state, seat)):
        held = force.hand if seat == state.seat else force.hand + force.retreating
        hand = Setter("tokens in hand", Whole(0, 99), partial(_with_hand, state, force.race))
        yield ShownValue(ValueName("hand", seat), held, hand)
    elif state.on_screen:
        yield ShownValue(ValueName("hand", seat), 0)


def _of_a_region(state: State, region: int) -> Iterator[ShownValue[State]]:
    def settable(key: str, value: Value, kind: Kind[Any], change: Callable[..., State]) -> ShownValue[State]:
        setter = Setter(f"Region {region}: {key}", kind, partial(change, state, region))
        return ShownValue(ValueName(f"{key}.{region}"), value, setter)

    site = state.sites[region]
    race = settable("race", site.race or ("lost-tribe" if site.has_tribe else None), Named("race in play"), _with_race)
    yield race if state.forces else race._replace(setter=None)
    yield settable("tokens", site.tokens + site.has_tribe, Whole(0, 99), _with_tokens)
    yield settable("markers", ",".join(site.markers), Many(OneOf(_OWNERLESS_MARKERS)), _with_markers)


def _race_in_hand(state: State, seat: int) -> RaceInPlay | None:
    """The active race, except while the player's declined Ghouls conquer."""
    return state.attacker if state.turn.conquests and seat == state.seat else state.active(seat)


def _with_coins(state: State, seat: int, coins: int) -> State:
    if seat in state.untold_coins:
        return on_request.with_coins(state, seat, coins)
    return state.paying(seat, coins - int(state.coins(seat)), "corrected")


def _with_hand(state: State, race: str, hand: int) -> State:
    return state.with_force(race, hand=hand)


def _with_row_coins(state: State, index: int, coins: int) -> State:
    return replace(state, row=with_item(state.row, index, replace(state.row[index], coins=coins)))


def _with_tokens(state: State, region: int, tokens: int) -> State:
    """In a region without a race, a token is a Lost Tribe."""
    site = state.sites[region]
    if not tokens:
        return clearing.vacated(state, region)
    return state.with_sites({region: replace(site, tokens=tokens) if site.race else replace(site, has_tribe=True)})


def _with_race(state: State, region: int, race: str) -> State:
    site = state.sites[region]
    return state.with_sites({region: replace(site, race=race, tokens=max(1, site.tokens), has_tribe=False)})


def _with_markers(state: State, region: int, markers: tuple[str, ...]) -> State:
    """Pots and Lava have an owner and a count of their own, so they stay."""
    kept = state.sites[region].without(*_OWNERLESS_MARKERS)
    return state.with_sites({region: replace(kept, markers=(*kept.markers, *markers))})
