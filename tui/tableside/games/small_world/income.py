"""Coins: one set of rules for the table and the screen."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from tableside.engine.numbers import show
from tableside.engine.prose import counted
from tableside.games.small_world.abilities import Fortresses, Income, Mercenaries, Pots, Slings, Stipend, Toll, Winter
from tableside.games.small_world.counts import MARK_COUNTS, TERRAIN_COUNTS, Counts, in_words
from tableside.games.small_world.world import Force, World


def takings(world: World, counts: Counts) -> World:
    """What conquests bring and cost. On screen this follows each one; at the table they are settled together."""
    seat, active = world.seat, world.active(world.seat)
    for tile, slings in world.abilities(active, Slings) if active else ():
        world = world.paying(seat, slings.coins * counts.slings, f"{tile.name}, {counted(counts.slings, 'shot')}")
    if counts.pots_taken and (owner := _pot_owner(world)):
        world = world.with_force(owner.race, pots=max(0, owner.pots - counts.pots_taken))
        world = world.paying(seat, counts.pots_taken, f"{counted(counts.pots_taken, 'Pot')} of Gold taken")
    world = world.paying(seat, counts.loot * world.has_had_loot, "Loot")
    for tile, mercenaries in world.abilities(active, Mercenaries) if active else ():
        world = world.paying(seat, -mercenaries.coins * counts.hired, f"{tile.name}, hired {counts.hired}×")
    return world


def paying_toll(world: World, defender: Force, regions: int) -> World:
    """An attacker pays what they have."""
    for tile, toll in world.abilities(defender, Toll) if defender.seat != world.seat else ():
        coins = max(0, min(toll.coins * regions, int(world.coins(world.seat))))
        world = world.paying(world.seat, -coins, f"{tile.name}, to {world.players[defender.seat]}")
        world = world.paying(defender.seat, coins, f"{tile.name}, from {world.players[world.seat]}")
    return world


def scoring(world: World, counts: Counts, by_race: Mapping[str, Counts] | None = None) -> World:
    """The end of a turn. `by_race` has each race's own counts, where the map knows them."""
    seat = world.seat
    world = world.paying(seat, counts.regions, in_words(counts.regions, "regions"))
    world = world.paying(seat, counts.declined, in_words(counts.declined, "declined"))
    for force in world.forces_of(seat):
        own = (
            by_race[force.race]
            if by_race
            else replace(counts, regions=counts.declined)
            if force.is_declined
            else counts
        )
        for tile, ability in (*world.abilities(force, Income), *world.abilities(force, Stipend)):
            assert isinstance(ability, Income | Stipend)
            coins, why = ability.pay(own, force.turns == 0)
            world = world.paying(seat, coins, f"{tile.name}, {why}" if why else tile.name)
    if _winter(world):
        world = world.paying(seat, -counts.winter, f"Winter on {in_words(counts.winter, 'regions')}")
    if (active := world.active(seat)) and world.ability(active, Pots):
        world = replace(world.with_force(active.race, pots=counts.pots), pots_placed=world.pots_placed + counts.pots)
    return replace(world, last_counts={**world.last_counts, seat: Counts.copied_from(counts)})


def at_the_table(world: World, counts: Counts) -> World:
    world = takings(world, counts)
    for defender in toll_takers(world)[:1]:
        world = paying_toll(world, defender, counts.corrupt)
    return scoring(world, counts)


def toll_takers(world: World) -> list[Force]:
    return [force for force in world.forces if force.seat != world.seat and world.ability(force, Toll)]


def pots_left(world: World, force: Force) -> int:
    pots = world.ability(force, Pots)
    return max(0, pots.count - world.pots_placed) if pots else 0


def relevant(world: World) -> tuple[list[str], list[str]]:
    """The counts that can pay this player: through their own races, and through those of their opponents."""
    seat, active = world.seat, world.active(world.seat)
    own = ["regions"] * bool(active) + ["declined"] * bool(world.declined(seat))
    own += [income.per for force in world.forces_of(seat) for _, income in world.abilities(force, Income)]
    own += ["slings"] * bool(world.ability(active, Slings)) + ["hired"] * bool(world.ability(active, Mercenaries))
    own += ["pots"] * bool(active and pots_left(world, active) and world.round < world.rounds)
    owner = _pot_owner(world)
    caused = ["corrupt"] * bool(toll_takers(world)) + ["pots_taken"] * bool(owner and owner.pots)
    caused += ["loot"] * world.has_had_loot + ["winter"] * bool(_winter(world))
    return list(dict.fromkeys(own)), caused


def impossibilities(world: World, counts: Counts) -> Iterator[str]:
    """Only counts that pay are questioned."""
    own, caused = relevant(world)
    active = world.active(world.seat)
    for force in world.forces_of(world.seat):
        regions = counts.declined + counts.regions * (not active) if force.is_declined else counts.regions
        paid = {income.per for _, income in world.abilities(force, Income)}
        terrains = [name for name in TERRAIN_COUNTS if name in paid and counts[name]]
        for group in (terrains, *([name] for name in (*MARK_COUNTS, "fortresses") if name in paid)):
            if sum(counts[name] for name in group) > regions:
                parts = " + ".join(in_words(counts[name], name) for name in group)
                yield f"{parts} is more than the {world.name(force)}' {in_words(regions, 'regions')}."
    if active and (fortresses := world.ability(active, Fortresses)):
        most = min(fortresses.count, 1 if active.copied else active.turns + 1)
        if counts.fortresses > most:
            yield f"One Fortress is built a turn, {fortresses.count} in all, so there can be {most}."
    if active and world.ability(active, Pots) and counts.pots > min(counts.regions, left := pots_left(world, active)):
        yield f"One Pot of Gold goes in a region: there are {in_words(counts.regions, 'regions')} and {left} Pots left."
    if (owner := _pot_owner(world)) and counts.pots_taken > owner.pots:
        on_board = counted(owner.pots, "Pot")
        yield f"{world.players[owner.seat]} has {on_board} of Gold on the board, not {counts.pots_taken}."
    if "hired" in own and (coins := takings(world, counts).coins(world.seat)) < 0 < counts.hired:
        yield f"Mercenaries are paid before the turn's income, and that leaves {show(coins)} coins."
    if (
        (winter := _winter(world))
        and "winter" in caused
        and counts.winter > min(winter.count, counts.regions + counts.declined)
    ):
        yield f"There are {winter.count} Winters, one to a region, and you hold {counts.regions + counts.declined}."


def _winter(world: World) -> Winter | None:
    return next(filter(None, (world.ability(force, Winter) for force in world.forces)), None)


def _pot_owner(world: World) -> Force | None:
    """At the start of their own turn an owner's Pots are already collected."""
    others = (force for force in world.forces if force.seat != world.seat)
    return next((force for force in others if force.pots or world.ability(force, Pots)), None)
