"""The counts that a table would make, read off the map."""

from tableside.engine import replace
from tableside.games.small_world.components.abilities import Pots, Winter
from tableside.games.small_world.components.counts import MARK_COUNTS, TERRAIN_COUNTS, Counts
from tableside.games.small_world.moves import FORTRESS, POT, WINTER
from tableside.games.small_world.rules import income
from tableside.games.small_world.state import RaceInPlay, State


def of(state: State, force: RaceInPlay) -> Counts:
    held, conquests = state.held(force.race), state.turn.conquests
    regions = [state.map.regions[region] for region in held]
    markers = [marker for region in held for marker in state.sites[region].markers]
    return Counts(
        regions=len(held),
        **{terrain: sum(region.terrain == terrain for region in regions) for terrain in TERRAIN_COUNTS},
        **{name: sum(mark in region.marks for region in regions) for name, mark in MARK_COUNTS.items()},
        nonempty=conquests.nonempty if conquests and conquests.race == force.race else 0,
        fortresses=markers.count(FORTRESS),
        pots=sum(POT in site.markers for site in state.sites.values()) if state.ability(force, Pots) else 0,
        winter=0 if state.ability(force, Winter) else markers.count(WINTER),
    )


def scoring(state: State) -> State:
    by_race = {force.race: of(state, force) for force in state.forces_of(state.seat)}
    active = state.active(state.seat)
    counts = replace(
        by_race[active.race] if active else Counts(),
        declined=sum(by_race[force.race].regions for force in state.declined(state.seat)),
        winter=sum(own.winter for own in by_race.values()),
    )
    return income.scoring(state, counts + state.turn.counts, by_race)
