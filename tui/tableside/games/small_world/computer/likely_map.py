"""A stand-in for the map of a game at the table, which the app does not see."""

from tableside.engine import FrozenMap, replace
from tableside.games.small_world.components.counts import Counts
from tableside.games.small_world.computer import traits
from tableside.games.small_world.state import Site, State


def with_a_likely_map(state: State) -> State:
    """Each race holds as many regions as it last scored, and has lost a token for each turn that it has had."""
    regions = traits.board_of(state.setup).regions
    sites = {number: Site(has_tribe="tribe" in region.marks) for number, region in regions.items()}
    free = list(traits.of(state, None).prices)
    for force in state.forces:
        counts = state.last_counts.get(force.seat, Counts())
        count = counts.declined // len(state.declined(force.seat)) if force.is_declined else counts.regions
        held, free = free[:count], free[count:]
        tokens = count if force.is_declined else max(count, force.came_with - force.turns)
        for index, region in enumerate(held):
            sites[region] = Site(force.race, (tokens + index) // len(held))
    return replace(state, sites=FrozenMap(sites))
