"""Counts made at the table that cannot be right. Only those that pay are questioned."""

from collections.abc import Iterator

from tableside.engine import counted, show
from tableside.games.small_world.components.abilities import (
    AttackOnly,
    Fortresses,
    Income,
    Loot,
    Mercenaries,
    Pots,
    Winter,
)
from tableside.games.small_world.components.counts import MARK_COUNTS, TERRAIN_COUNTS, Counts, in_words
from tableside.games.small_world.rules import income
from tableside.games.small_world.state import RaceInPlay, State

_CONQUESTS = ("nonempty", "slings", "hired")


def objection(state: State, counts: Counts) -> str | None:
    active = state.active(state.seat)
    reasons = (
        *_of_holdings(state, counts),
        *(_of_the_active_race(state, active, counts) if active else ()),
        *_of_other_races(state, counts),
    )
    return next(iter(reasons), None)


def beside_a_sum(state: State, counts: Counts) -> str | None:
    """Check counts that come with a sum. The regions are unknown, so Pots are checked only against their stock."""
    active = state.active(state.seat)
    if active and state.ability(active, Pots) and counts.pots > (left := income.pots_left(state, active)):
        return f"There {'is' if left == 1 else 'are'} {counted(left, 'Pot')} of Gold left to place."
    return next(_of_other_races(state, counts), None)


def _of_holdings(state: State, counts: Counts) -> Iterator[str]:
    for force in state.forces_of(state.seat):
        # With no active race, `regions` can only mean the declined ones.
        declined = counts.declined + (counts.regions if not state.active(state.seat) else 0)
        regions = declined if force.is_declined else counts.regions
        paid = {ability.per for _, ability in state.abilities(force, Income)}
        terrains = [name for name in TERRAIN_COUNTS if name in paid and counts[name]]
        for group in (terrains, *([name] for name in (*MARK_COUNTS, "fortresses") if name in paid)):
            if sum(counts[name] for name in group) > regions:
                parts = " + ".join(in_words(counts[name], name) for name in group)
                yield f"{parts} is more than the {state.name(force)}' {in_words(regions, 'regions')}."
    supply = sum(state.rules.races[force.race].supply for force in state.declined(state.seat))
    if 0 < supply < counts.declined and state.seat not in state.untold_races:
        yield f"Each region needs a token, and there are {supply} for {in_words(counts.declined, 'declined')}."


def _of_the_active_race(state: State, active: RaceInPlay, counts: Counts) -> Iterator[str]:
    name, regions = state.name(active), in_words(counts.regions, "regions")
    if counts.regions > (supply := state.rules.races[active.race].supply):
        yield f"Each region needs a token, and there are {supply} {name} for {regions}."
    own, _ = income.relevant(state)
    # Amazons may have had to empty what they conquered.
    for kind in _CONQUESTS if not state.ability(active, AttackOnly) else ():
        if kind in own and counts[kind] > counts.regions:
            yield f"The {name} hold only {regions}, too few for {in_words(counts[kind], kind)} this turn."
    if fortresses := state.ability(active, Fortresses):
        age = state.rounds if active.is_taken_up else active.turns + 1
        most = min(fortresses.count, 1 if active.copied else age)
        if counts.fortresses > most:
            yield f"One Fortress is built a turn, {fortresses.count} in all, so there can be {most}."
    if state.ability(active, Pots) and counts.pots > min(counts.regions, left := income.pots_left(state, active)):
        yield f"One Pot of Gold goes in a region: there are {regions} and {left} Pots left."
    if (
        state.ability(active, Mercenaries)
        and state.seat not in state.untold_coins
        and (coins := income.takings(state, counts).coins(state.seat)) < 0 < counts.hired
    ):
        yield f"Mercenaries are paid before the turn's income, and that leaves {show(coins)} coins."


def _of_other_races(state: State, counts: Counts) -> Iterator[str]:
    if (owner := income.pot_owner(state)) and counts.pots_taken > owner.pots:
        on_board = counted(owner.pots, "Pot")
        yield f"{state.players[owner.seat]} has {on_board} of Gold on the board, not {counts.pots_taken}."
    tiles = (*state.rules.races.values(), *state.rules.powers.values())
    loot = sum(sum(ability.coins) for tile in tiles for ability in tile.abilities if isinstance(ability, Loot))
    if state.has_had_loot and counts.loot > loot:
        yield f"All the Loot together is {counted(loot, 'coin')}, not {counts.loot}."
    exposed = counts.declined + (counts.regions if not state.ability(state.active(state.seat), Winter) else 0)
    if (winter := income.winter(state)) and counts.winter > min(winter.count, exposed):
        regions = in_words(exposed, "regions")
        yield f"There are {winter.count} Winters, one to a region, and they can cost you a coin in {regions}."
