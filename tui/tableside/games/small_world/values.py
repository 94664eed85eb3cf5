"""Small World's values by name, and how `fix` sets them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tableside.engine.kinds import Many, Named, OneOf, ValueName, Whole
from tableside.engine.mode import Stored
from tableside.engine.numbers import Value
from tableside.engine.tuples import with_item
from tableside.games.small_world import prompts, turns
from tableside.games.small_world.map_play import clearing
from tableside.games.small_world.map_play.reach import Reach
from tableside.games.small_world.moves import CATAPULT, DRAGON, ENCAMPMENT, FORTRESS, HERO, HOLE, LAIR, WINTER, Conquer
from tableside.games.small_world.world import World

_FIXABLE = (ENCAMPMENT, FORTRESS, HERO, HOLE, LAIR, DRAGON, CATAPULT, WINTER)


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
            force = world.attacker if world.turn.campaign and seat == world.seat else active
            yield ValueName("hand", seat), force.hand + force.retreating * (seat != world.seat) if force else 0
    for region, site in world.sites.items():
        yield ValueName(f"race.{region}"), site.race or ("lost-tribe" if site.has_tribe else None)
        yield ValueName(f"tokens.{region}"), site.tokens + site.has_tribe
        yield ValueName(f"markers.{region}"), ",".join(site.markers)
    if Conquer in prompts.step(world) and not world.campaign.is_over:
        yield from ((ValueName(f"cost.{region}"), cost.tokens) for region, cost in Reach(world).targets.items())


def stored(world: World) -> Iterator[tuple[ValueName, Stored[World]]]:
    restart = partial(turns.restart_round, world)
    yield ValueName("round"), Stored("Go to the start of round", Whole(1, world.rounds), restart)
    for seat in world.seats:
        yield ValueName("coins", seat), Stored("coins", Whole(), partial(_with_coins, world, seat), is_secret=True)
        force = world.attacker if world.turn.campaign and seat == world.seat else world.active(seat)
        if force and world.on_screen:
            yield (
                ValueName("hand", seat),
                Stored("tokens in hand", Whole(0, 99), partial(_with_hand, world, force.race)),
            )
    for place in range(1, len(world.row) + 1):
        coins = partial(_with_row_coins, world, place - 1)
        yield ValueName(f"row.{place}.coins"), Stored(f"Coins on place {place} of the row", Whole(0, 99), coins)
    for region in world.sites:
        yield (
            ValueName(f"tokens.{region}"),
            Stored(f"Region {region}: tokens", Whole(0, 99), partial(_with_tokens, world, region)),
        )
        if world.forces:
            yield (
                ValueName(f"race.{region}"),
                Stored(f"Region {region}: race", Named("race in play"), partial(_with_race, world, region)),
            )
        yield (
            ValueName(f"markers.{region}"),
            Stored(f"Region {region}: markers", Many(OneOf(_FIXABLE)), partial(_with_markers, world, region)),
        )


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
    kept = world.sites[region].without(*_FIXABLE)
    return world.with_sites({region: replace(kept, markers=(*kept.markers, *markers))})
