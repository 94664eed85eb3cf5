"""The plays of a turn on the map that are worth trying, the likeliest first."""

from collections.abc import Iterator

from tableside.engine import Move
from tableside.games.small_world.components import abilities
from tableside.games.small_world.computer import forecast
from tableside.games.small_world.computer.sketch import Sketch
from tableside.games.small_world.moves import (
    CATAPULT,
    DRAGON,
    SORCERY,
    Abandon,
    Conquer,
    End,
    Gamble,
    PlaceCatapult,
    Retreat,
)
from tableside.games.small_world.rules import attacks, costs
from tableside.games.small_world.rules.closing import Closing
from tableside.games.small_world.rules.reach import Reach, reach_in
from tableside.games.small_world.state import State

_TOKENS_FOR_A_COIN = 1.2
_USUAL_COST = 4  # what works once a turn is saved for a region that costs as much


def conquests(sketch: Sketch) -> list[Conquer]:
    """The conquests that gain something, by their gain for each token. A region just abandoned is never retaken."""
    reach = reach_in(sketch.state)
    army = sketch.armies[reach.attacker.race]

    def ratio(move: Conquer) -> float:
        worth = sketch.appeal(army, move.region) + (move.by is None and move.region in reach.by_sling)
        if move.by in (DRAGON, SORCERY):
            return worth * reach.targets[move.region].tokens / _USUAL_COST / 2
        return worth / (reach.cost(move.region, move.by, hires=bool(move.hire)).tokens + move.hire * _TOKENS_FOR_A_COIN)

    abandoned = sketch.state.conquests.abandoned
    ratios = {move: ratio(move) for move in attacks.conquests(reach) if move.region not in abandoned}
    # Taking one's own declined region gains nothing, but may be the only way on.
    return sorted((move for move in ratios if ratios[move] >= 0), key=lambda move: -ratios[move])


def gambles(sketch: Sketch) -> list[Gamble]:
    """The last attempts, by what they can be expected to bring."""
    state, reach = sketch.state, reach_in(sketch.state)
    army, hand = sketch.armies[reach.attacker.race], reach.attacker.hand + attacks.can_hire(state)
    hopes = {
        move: sketch.appeal(army, move.region) * costs.chance(state, reach.cost(move.region, move.by).tokens - hand)
        for move in attacks.RULES[Gamble].candidates(state)
        if isinstance(move, Gamble) and move.region not in state.conquests.abandoned
    }
    return sorted((move for move in hopes if hopes[move] > 0), key=lambda move: -hopes[move])


def catapult_placements(sketch: Sketch) -> list[PlaceCatapult]:
    """The regions for the Catapult, by the best shot from each."""
    reach = reach_in(sketch.state)
    if not reach.has(abilities.Catapult):
        return []
    army = sketch.armies[reach.attacker.race]

    def best_shot(move: PlaceCatapult) -> float:
        there = Reach(attacks.RULES[PlaceCatapult].apply(sketch.state, move))
        aims = (aim for aim in there.by_catapult if aim in there.targets)
        return max((sketch.appeal(army, aim) / there.cost(aim, CATAPULT).tokens for aim in aims), default=0)

    moves = (move for move in attacks.preparations(reach, reach.held) if isinstance(move, PlaceCatapult))
    return sorted(moves, key=lambda move: -best_shot(move))


def withdrawals(sketch: Sketch) -> list[Abandon]:
    """The regions to abandon: first those that pay least, then those least needed as a way on."""
    state, reach = sketch.state, reach_in(sketch.state)
    if state.conquests.has_begun:
        return []
    own = sketch.armies[reach.attacker.race].traits
    plain = [region for region in reach.held if not state.sites[region].immunity]
    plain.sort(key=lambda region: (own.worths.get(region, 1), _ways_on(reach, region)))
    return [Abandon(region) for region in plain]


def _ways_on(reach: Reach, region: int) -> int:
    return sum(other in reach.targets for other in reach.state.map.regions[region].borders)


def closings(state: State, kind: type[End] | type[Retreat], breadth: int) -> Iterator[Move]:
    """The app's proposal, and up to two other ways to place the tokens."""
    yield kind()
    limits = Closing(state, kind()).deployment
    spare = limits.to_place - sum(limits.least.values())
    if breadth < 2 or spare < 1 or len(limits.least) < 2:
        return
    guarded, even = dict(limits.least), dict(limits.least)
    for _ in range(spare):
        roomy = [region for region in even if even[region] < limits.most[region]]
        even[min(roomy, key=even.__getitem__)] += 1
        roomy = [region for region in guarded if guarded[region] < limits.most[region]]
        threatened = [region for region in forecast.first_losses(state, limits.force, guarded) if region in roomy]
        guarded[threatened[0] if threatened else min(roomy, key=guarded.__getitem__)] += 1
    for garrisons in (guarded, even)[: breadth - 1]:
        yield kind(tokens=tuple(garrisons.items()))
