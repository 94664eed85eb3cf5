"""Which regions a race may attack, and at what cost."""

from functools import cached_property

from tableside.engine import Unknown, frozen, remember_last
from tableside.games.small_world.components import abilities
from tableside.games.small_world.moves import CATAPULT, DRAGON, LAVA, SORCERY
from tableside.games.small_world.rules import costs
from tableside.games.small_world.rules.costs import Cost
from tableside.games.small_world.state import RaceInPlay, State


def check_region(state: State, region: int) -> None:
    if region not in state.sites:
        raise Unknown(f"There is no region {region}; this map has {min(state.sites)} to {max(state.sites)}.")


def protection(state: State, attacker: RaceInPlay, region: int) -> str | None:
    """Why nothing that `attacker` does can touch a region."""
    holder, immunity = state.holder(region), state.sites[region].immunity
    if immunity == LAVA:
        return f"Region {region} is under Lava."
    if immunity:
        return f"The {immunity.capitalize()} makes region {region} immune."
    if holder and holder.peace_with == attacker.seat and not attacker.is_declined:
        return f"{state.players[holder.seat]}'s Diplomat has made peace with {state.players[attacker.seat]}."
    return None


@frozen()
class Reach:
    """What the conquering race can attack, and at what cost."""

    state: State

    @cached_property
    def attacker(self) -> RaceInPlay:
        return self.state.attacker

    @cached_property
    def held(self) -> list[int]:
        return self.state.held(self.attacker.race)

    @cached_property
    def bordering(self) -> set[int]:
        return {other for region in self.held for other in self._neighbours(region)}

    @cached_property
    def by_sling(self) -> set[int]:
        if not self.has(abilities.Slings):
            return set()
        return {target for region in self.held for target in self._one_away(region)} - self.bordering

    @cached_property
    def by_catapult(self) -> set[int]:
        if CATAPULT in self.state.conquests.spent:
            return set()
        return {
            t for region in self.held if CATAPULT in self.state.sites[region].markers for t in self._one_away(region)
        }

    @cached_property
    def targets(self) -> dict[int, Cost]:
        """Every region that may be attacked, affordable or not."""
        goes_anywhere = not self.held or self.has(abilities.Flying)
        near = self.state.sites if goes_anywhere else self.bordering | self.by_sling | self.by_catapult
        ways = {
            region: self.usual_way(region) for region in self.state.sites if region in near and region not in self.held
        }
        return {region: self.cost(region, by) for region, by in ways.items() if not self.obstacle(region, by)}

    def has(self, kind: type[abilities.Ability]) -> bool:
        return self.state.ability(self.attacker, kind) is not None

    def usual_way(self, region: int) -> str | None:
        """How a region is attacked by default. The Catapult's one shot is used only if there is no other way."""
        return CATAPULT if region in self.by_catapult and self._out_of_reach(region, None) else None

    def obstacle(self, region: int, by: str | None) -> str | None:
        state = self.state
        if (water := state.water(region)) and not self.has(abilities.Seafaring):
            return f"Region {region} is a {water}, and only Seafaring conquers water."
        if region in state.conquests.repelled:
            return f"After a Skag Attack, region {region} cannot be attacked again this turn."
        return self._out_of_reach(region, by) or protection(state, self.attacker, region)

    def cost(self, region: int, by: str | None = None, *, hires: bool = False) -> Cost:
        if (key := (region, by, hires)) not in self._costs:
            self._costs[key] = self._work_out_cost(*key)
        return self._costs[key]

    @cached_property
    def _costs(self) -> dict[tuple[int, str | None, bool], Cost]:
        return {}

    def _work_out_cost(self, region: int, by: str | None, hires: bool) -> Cost:
        state, regions = self.state, self.state.map.regions
        if by in (DRAGON, SORCERY):
            return Cost([(1, "with the Dragon" if by == DRAGON else "from the tray")])
        borders = self._neighbours(region)
        ground = abilities.Ground(
            regions[region].terrain,
            frozenset(regions[region].marks),
            is_coastal=any(map(state.water, borders)),
            beside=frozenset(regions[other].terrain for other in borders if other in self.held),
        )
        cost = costs.cost(state, self.attacker, ground, state.sites[region]).less(state.conquests.roll or 0, "rolled")
        for tile, catapult in state.abilities(self.attacker, abilities.Catapult) if by == CATAPULT else ():
            cost = cost.less(catapult.tokens, tile.name)
        for tile, mercenaries in state.abilities(self.attacker, abilities.Mercenaries) if hires else ():
            cost = cost.less(mercenaries.tokens, tile.name)
        return cost

    def _out_of_reach(self, region: int, by: str | None) -> str | None:
        state, name = self.state, self.state.name(self.attacker)
        if by == CATAPULT:
            return (
                None
                if region in self.by_catapult
                else "The Catapult shoots once a turn, over exactly one region that is not a sea."
            )
        if self.has(abilities.Flying) or region in self.bordering or (region in self.by_sling and by != SORCERY):
            return None
        if self.held or by == SORCERY:
            return f"Region {region} does not border the {name}."
        if (
            self.has(abilities.EnterAnywhere)
            or "entry" in state.map.regions[region].marks
            or state.water(region) == "sea"
        ):
            return None
        return f"The {name} must enter at the map's edge or by a sea, and region {region} is inland."

    def _one_away(self, region: int) -> set[int]:
        near = self._neighbours(region)
        between = (other for other in near if self.state.water(other) != "sea")
        return {target for other in between for target in self._neighbours(other)} - {region, *near}

    def _neighbours(self, region: int) -> set[int]:
        return self.state.neighbours(self.attacker, region)


@remember_last
def reach_in(state: State) -> Reach:
    return Reach(state)
