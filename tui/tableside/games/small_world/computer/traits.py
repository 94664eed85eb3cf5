"""What a race with its power is good at, as tables that a forecast can read quickly."""

from collections.abc import Collection, Mapping
from typing import TypeAlias

from tableside.engine import Setup, frozen, remember_last
from tableside.games.small_world.components import abilities
from tableside.games.small_world.components.abilities import Ability, Discount, Ground, Income, Stipend
from tableside.games.small_world.components.counts import MARK_COUNTS
from tableside.games.small_world.ruleset import Map, Region, Rules
from tableside.games.small_world.state import RaceInPlay, State

_Key: TypeAlias = tuple[str, str, str | None, bool] | None


@frozen()
class Traits:
    kinds: tuple[str, ...]
    """Of the abilities that work now."""
    prices: Mapping[int, float]
    """What each region that it may hold costs when empty."""
    worths: Mapping[int, int]
    """What each pays it in a turn."""
    entries: tuple[int, ...]
    neighbours: Mapping[int, tuple[int, ...]]
    footholds: Mapping[int, int]
    """The regions that make their neighbours cheaper, and by how much."""
    thresholds: tuple[tuple[Income, frozenset[int]], ...]
    """Each income that starts beyond a number of regions, with the regions that count."""
    stipends: tuple[Stipend, ...]
    per_nonempty: int
    per_fortress: int
    for_attack: int
    mercenaries: abilities.Mercenaries | None

    def income(self, held: Collection[int], *, is_first_turn: bool = False) -> int:
        """What the regions pay, with what the race gets in any case."""
        coins = sum([self.worths.get(region, 1) for region in held])
        for income, counting in self.thresholds:
            coins -= income.coins * min(income.beyond, len(counting.intersection(held)))
        for stipend in self.stipends:
            is_too_wide = stipend.most_regions is not None and len(held) > stipend.most_regions
            coins += 0 if is_too_wide or (stipend.first_turn and not is_first_turn) else stipend.coins
        return coins


def board_of(setup: Setup[Rules]) -> Map:
    """The map on screen. For a table with a map of its own, the nearest in size."""
    rules, players = setup.rules, len(setup.players)
    return rules.map_for(players) or min(rules.maps.values(), key=lambda board: abs(board.players - players))


def of(state: State, force: RaceInPlay | None) -> Traits:
    """With no force, those of a race that has no ability."""
    known, key = _known(state.setup), (force.race, force.power, force.copied, force.is_declined) if force else None
    if key not in known:
        known[key] = _work_out(state, force)
    return known[key]


@remember_last
def _known(setup: Setup[Rules]) -> dict[_Key, Traits]:
    return {}


def _work_out(state: State, force: RaceInPlay | None) -> Traits:
    own = [ability for _, ability in state.abilities(force, Ability)] if force else []
    kinds = tuple(dict.fromkeys(str(vars(ability)["kind"]) for ability in own))
    rules, regions = state.rules, board_of(state.setup).regions
    water = {number: rules.terrains[region.terrain].water for number, region in regions.items()}
    land = {number: region for number, region in regions.items() if not water[number] or "seafaring" in kinds}
    discounts = [ability for ability in own if isinstance(ability, Discount)]
    incomes = [ability for ability in own if isinstance(ability, Income)]
    tunnels = {ability.mark for ability in own if isinstance(ability, abilities.Tunnels)}
    roll = sum(rules.play.die) / len(rules.play.die) if "berserk" in kinds else 0

    def price(region: Region) -> float:
        ground = Ground(region.terrain, frozenset(region.marks), any(water[other] for other in region.borders))
        saved = sum(discount.tokens for discount in discounts if discount.applies_to(ground))
        return rules.play.base_cost + rules.terrains[region.terrain].defence - saved - roll

    def neighbours(region: Region) -> tuple[int, ...]:
        joined = [number for number, other in land.items() if tunnels & {*region.marks} & {*other.marks}]
        near = land if "flying" in kinds else dict.fromkeys([*region.borders, *joined])
        return tuple(number for number in near if number in land)

    def is_entry(number: int) -> bool:
        return "entry" in land[number].marks or water[number] == "sea" or "flying" in kinds or "enter-anywhere" in kinds

    return Traits(
        kinds,
        prices={number: price(region) for number, region in land.items()},
        worths={n: 1 + sum(each.coins for each in incomes if _counts(each, region)) for n, region in land.items()},
        entries=tuple(filter(is_entry, land)),
        neighbours={number: neighbours(region) for number, region in regions.items()},
        footholds={n: each.tokens for each in discounts for n, region in land.items() if each.beside == region.terrain},
        thresholds=tuple(
            (each, frozenset(number for number, region in land.items() if _counts(each, region)))
            for each in incomes
            if each.beyond
        ),
        stipends=tuple(ability for ability in own if isinstance(ability, Stipend)),
        per_nonempty=sum(income.coins for income in incomes if income.per == "nonempty"),
        per_fortress=sum(income.coins for income in incomes if income.per == "fortresses"),
        for_attack=sum(ability.tokens for ability in own if isinstance(ability, abilities.AttackOnly)),
        mercenaries=state.ability(force, abilities.Mercenaries),
    )


def _counts(income: Income, region: Region) -> bool:
    return income.per in ("regions", region.terrain) or MARK_COUNTS.get(income.per) in region.marks
