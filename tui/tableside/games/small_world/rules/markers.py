"""The markers that a race places as its turn ends."""

import itertools
from collections.abc import Iterator, Sequence

from tableside.engine import frozen, listed, replace
from tableside.games.small_world.components import abilities
from tableside.games.small_world.components.counts import Counts
from tableside.games.small_world.moves import ENCAMPMENT, FORTRESS, HERO, LAVA, POT, SKAG_ATTACK, WINTER
from tableside.games.small_world.rules import clearing, deployment, income, map_counts
from tableside.games.small_world.rules.reach import check_region, protection
from tableside.games.small_world.ruleset import LAVA_TAKES_NOTHING
from tableside.games.small_world.state import RaceInPlay, State


@frozen()
class Allowance:
    """How many of one marker may be placed now, and where: the best places first."""

    marker: str
    count: int
    regions: Sequence[int]
    rule: str
    proposed: Sequence[int]
    stacks: bool = False
    sources: Sequence[Sequence[int]] = ()
    """If each needs a source of its own: the regions that each source reaches."""

    def objection(self, regions: Sequence[int]) -> str | None:
        name = self.marker.capitalize()
        if len(regions) > self.count:
            return f"{name}: {self.count} can be placed now, not {len(regions)}."
        for index, region in enumerate(regions):
            if region not in self.regions or (region in regions[:index] and not self.stacks):
                return f"{name} goes {self.rule}, so not in region {region}."
        if self.sources and not _matched(regions, self.sources):
            return f"{name} goes {self.rule}, and {listed(regions)} do not have one each."
        return None


def cleared(state: State, force: RaceInPlay) -> State:
    """Take the race's Encampments and Heroes off the map, since they are placed anew each turn."""
    return state.without_markers(state.held(force.race), ENCAMPMENT, HERO)


def allowances(state: State, force: RaceInPlay) -> dict[str, Allowance]:
    """The markers that a race may place, once its tokens are deployed and its markers are `cleared`."""
    return {
        allowance.marker: allowance for allowance in _allowances(state, force) if allowance.count and allowance.regions
    }


def for_retreat(state: State, force: RaceInPlay) -> dict[str, Allowance]:
    camps = deployment.homeless_encampments(state, force)
    return {ENCAMPMENT: _encampments(camps, _by_danger(state, force))} if camps else {}


def objection(state: State, allowed: dict[str, Allowance], placed: Sequence[tuple[str, int]]) -> str | None:
    for _, region in placed:
        check_region(state, region)
    for marker in dict(placed):
        if marker not in allowed:
            return f"There is no {marker.capitalize()} to place now."
        if reason := allowed[marker].objection([region for other, region in placed if other == marker]):
            return reason
    return None


def placing(state: State, force: RaceInPlay, placed: Sequence[tuple[str, int]]) -> State:
    for marker, region in placed:
        if marker == LAVA:
            state = replace(clearing.driven_out(state, region, losses=0), lava=state.lava.setting(region, force.seat))
        state = state.with_sites({region: state.sites[region].with_marker(marker)})
    return state


def plundering(state: State, placed: Sequence[tuple[str, int]]) -> tuple[State, list[tuple[str, int]]]:
    """Opponents' Pots and Loot go to the Lava's player. Returns the markers without Lava that a Skag Attack stops."""
    standing = list(placed)
    if LAVA_TAKES_NOTHING in state.rules.old_rules:
        return state, standing
    for region in (region for marker, region in placed if marker == LAVA):
        site = state.sites[region]
        if site.loot and state.loot_owner != state.seat:
            state = clearing.settling(state, Counts(loot=clearing.coins_on_loot(site.loot)))
            state = state.with_sites({region: replace(site, loot=None)})
            if site.loot == SKAG_ATTACK and state.ability(state.holder(region), abilities.Loot):
                standing.remove((LAVA, region))
                continue
        if POT in site.markers:
            state = clearing.settling(state, Counts(pots_taken=site.markers.count(POT))).without_markers([region], POT)
    return state, standing


def winters_received(state: State, force: RaceInPlay) -> int:
    """How many Winter markers the race has had, this turn's included."""
    winter = state.ability(force, abilities.Winter)
    return min(winter.count, force.winters + map_counts.of(state, force)[winter.per]) if winter else 0


def _allowances(state: State, force: RaceInPlay) -> Iterator[Allowance]:
    held, sites = _by_danger(state, force), state.sites
    if camps := state.ability(force, abilities.Encampments):
        yield _encampments(camps.count, held)
    if heroes := state.ability(force, abilities.Heroes):
        yield Allowance(HERO, heroes.count, held, "in the race's own regions, one in each", held[: heroes.count])
    if fortresses := state.ability(force, abilities.Fortresses):
        bare = [region for region in held if FORTRESS not in sites[region].markers]
        count = int(sum(FORTRESS in site.markers for site in sites.values()) < fortresses.count)
        yield Allowance(FORTRESS, count, bare, "in one of the race's own regions that has none", bare[-1:])
    if pots := income.pots_left(state, force):
        safest = held[::-1][:pots] if state.round < state.rounds else []
        yield Allowance(POT, pots, held, "in the race's own regions, one in each", safest)
    if state.ability(force, abilities.Winter):
        count = max(0, winters_received(state, force) - sum(WINTER in site.markers for site in sites.values()))
        near = dict.fromkeys([*held, *_within_harm(state, force, held)])
        free = [region for region in near if not {WINTER, LAVA} & {*sites[region].markers}]
        wanted = [region for region in free if region in held or _is_a_rivals(state, force, region)]
        yield Allowance(
            WINTER,
            count,
            free,
            "on or next to the race's regions, one in each that is not immune to it",
            wanted[:count],
        )
    if lava := state.ability(force, abilities.Lava):
        yield _lava(state, force, lava, held)


def _encampments(count: int, held: Sequence[int]) -> Allowance:
    spread = list(itertools.islice(itertools.cycle(held), count))
    return Allowance(ENCAMPMENT, count, held, "in the race's own regions", spread, stacks=True)


def _lava(state: State, force: RaceInPlay, lava: abilities.Lava, held: Sequence[int]) -> Allowance:
    sources = [_within_harm(state, force, [r]) for r in held if state.map.regions[r].terrain == lava.terrain]
    proposed: list[int] = []
    for reached in sources:
        proposed += [region for region in reached if region not in proposed and _is_a_rivals(state, force, region)][:1]
    rule = f"next to a {lava.terrain} of the race's, each from its own, where nothing protects it"
    count = min(lava.count, len(sources))
    return Allowance(LAVA, count, sorted({*itertools.chain(*sources)}), rule, proposed[:count], sources=sources)


def _by_danger(state: State, force: RaceInPlay) -> list[int]:
    return sorted(state.held(force.race), key=lambda region: -deployment.danger(state, force, region))


def _within_harm(state: State, force: RaceInPlay, regions: Sequence[int]) -> list[int]:
    near = sorted({other for region in regions for other in state.neighbours(force, region)})
    return [region for region in near if not protection(state, force, region)]


def _is_a_rivals(state: State, force: RaceInPlay, region: int) -> bool:
    holder = state.holder(region)
    return holder is not None and holder.seat != force.seat


def _matched(regions: Sequence[int], sources: Sequence[Sequence[int]]) -> bool:
    return not regions or any(
        regions[0] in source and _matched(regions[1:], [*sources[:index], *sources[index + 1 :]])
        for index, source in enumerate(sources)
    )
