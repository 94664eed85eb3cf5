"""Small World's values by name, and how `fix` sets them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

from tableside.engine.kinds import Kind, Many, Named, OneOf, ValueName, Whole
from tableside.engine.mode import Stored
from tableside.engine.numbers import Value
from tableside.engine.tuples import with_item
from tableside.games.small_world import prompts, turns
from tableside.games.small_world.map_play import clearing
from tableside.games.small_world.map_play.reach import Reach
from tableside.games.small_world.moves import CATAPULT, DRAGON, ENCAMPMENT, FORTRESS, HERO, HOLE, LAIR, WINTER, Conquer
from tableside.games.small_world.world import Force, World

_Fixable: TypeAlias = tuple[ValueName, Stored[World]]

_OWNERLESS_MARKERS = (ENCAMPMENT, FORTRESS, HERO, HOLE, LAIR, DRAGON, CATAPULT, WINTER)


def values(world: World) -> Iterator[tuple[ValueName, Value]]:
    yield ValueName("round"), world.round
    for place, combination in enumerate(world.row, 1):
        yield ValueName(f"row.{place}"), f"{combination.race} {combination.power}"
        yield ValueName(f"row.{place}.coins"), combination.coins
    for seat in world.seats:
        active = world.active(seat)
        yield ValueName("coins", seat), world.coins(seat)
        yield ValueName("race", seat), active.race if active else None
        yield ValueName("power", seat), active.power if active else None
        yield ValueName("declined", seat), ",".join(force.race for force in world.declined(seat))
        yield ValueName("tokens", seat), active.came_with if active else 0
        if world.on_screen:
            force = _race_in_hand(world, seat)
            yield ValueName("hand", seat), force.hand + force.retreating * (seat != world.seat) if force else 0
    for region, site in world.sites.items():
        yield ValueName(f"race.{region}"), site.race or ("lost-tribe" if site.has_tribe else None)
        yield ValueName(f"tokens.{region}"), site.tokens + site.has_tribe
        yield ValueName(f"markers.{region}"), ",".join(site.markers)
    if Conquer in prompts.step(world) and not world.campaign.is_over:
        yield from ((ValueName(f"cost.{region}"), cost.tokens) for region, cost in Reach(world).targets.items())


def stored(world: World) -> Iterator[_Fixable]:
    restart = partial(turns.restart_round, world)
    yield ValueName("round"), Stored("Go to the start of round", Whole(1, world.rounds), restart)
    for seat in world.seats:
        yield ValueName("coins", seat), Stored("coins", Whole(), partial(_with_coins, world, seat), is_secret=True)
        if world.on_screen and (force := _race_in_hand(world, seat)):
            hand = partial(_with_hand, world, force.race)
            yield ValueName("hand", seat), Stored("tokens in hand", Whole(0, 99), hand)
    for place in range(1, len(world.row) + 1):
        coins = partial(_with_row_coins, world, place - 1)
        yield ValueName(f"row.{place}.coins"), Stored(f"Coins on place {place} of the row", Whole(0, 99), coins)
    for region in world.sites:
        yield from _of_a_region(world, region)


def _of_a_region(world: World, region: int) -> Iterator[_Fixable]:
    def fixable(key: str, kind: Kind[Any], change: Callable[[World, int, Any], World]) -> _Fixable:
        return ValueName(f"{key}.{region}"), Stored(f"Region {region}: {key}", kind, partial(change, world, region))

    yield fixable("tokens", Whole(0, 99), _with_tokens)
    if world.forces:
        yield fixable("race", Named("race in play"), _with_race)
    yield fixable("markers", Many(OneOf(_OWNERLESS_MARKERS)), _with_markers)


def _race_in_hand(world: World, seat: int) -> Force | None:
    """The active race, except while the player's declined Ghouls conquer."""
    return world.attacker if world.turn.campaign and seat == world.seat else world.active(seat)


def _with_coins(world: World, seat: int, coins: int) -> World:
    return world.paying(seat, coins - int(world.coins(seat)), "corrected")


def _with_hand(world: World, race: str, hand: int) -> World:
    return world.with_force(race, hand=hand)


def _with_row_coins(world: World, index: int, coins: int) -> World:
    return replace(world, row=with_item(world.row, index, replace(world.row[index], coins=coins)))


def _with_tokens(world: World, region: int, tokens: int) -> World:
    """In a region without a race, a token is a Lost Tribe."""
    site = world.sites[region]
    if not tokens:
        return clearing.vacated(world, region)
    return world.with_sites({region: replace(site, tokens=tokens) if site.race else replace(site, has_tribe=True)})


def _with_race(world: World, region: int, race: str) -> World:
    site = world.sites[region]
    return world.with_sites({region: replace(site, race=race, tokens=max(1, site.tokens), has_tribe=False)})


def _with_markers(world: World, region: int, markers: tuple[str, ...]) -> World:
    """Pots and Lava have an owner and a count of their own, so they stay."""
    kept = world.sites[region].without(*_OWNERLESS_MARKERS)
    return world.with_sites({region: replace(kept, markers=(*kept.markers, *markers))})
