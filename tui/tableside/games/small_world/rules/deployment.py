"""Where a race's tokens may stand after its turn, or after a retreat."""

from collections.abc import Iterable, Mapping

from tableside.engine import Unknown, counted, frozen, replace
from tableside.games.small_world.components.abilities import (
    AttackOnly,
    NoRedeployment,
    Recruits,
    ThinGarrisons,
    Undying,
)
from tableside.games.small_world.moves import ENCAMPMENT
from tableside.games.small_world.rules import clearing
from tableside.games.small_world.state import RaceInPlay, State


@frozen()
class Deployment:
    state: State
    force: RaceInPlay
    least: Mapping[int, int]
    most: Mapping[int, int]
    to_place: int
    """How many tokens end up on the board."""
    in_all: int
    rule: str
    may_place_fewer: bool = False

    @classmethod
    def after_conquests(cls, state: State) -> "Deployment":
        force, conquests = state.attacker, state.conquests
        now = _garrisons(state, force)
        recruits = sum(conquests.nonempty // ability.every for _, ability in state.abilities(force, Recruits))
        in_all = sum(now.values()) + force.hand + force.retreating + min(recruits, state.in_the_tray(force))
        ones = dict.fromkeys(now, 1)
        if state.ability(force, ThinGarrisons):
            return cls(state, force, ones, ones, len(now), in_all, "leave exactly 1 token in each region")
        if state.ability(force, NoRedeployment):
            # Readying is automatic, so what the conquests did not need counts as never lifted.
            most = (
                now if conquests.is_over else {r: max(tokens, conquests.before.get(r, 0)) for r, tokens in now.items()}
            )
            return cls(state, force, now, most, min(in_all, sum(most.values())), in_all, "do not redeploy", True)
        for_attack = sum(ability.tokens for _, ability in state.abilities(force, AttackOnly))
        to_place = max(0, in_all - for_attack) if now else 0
        if to_place < len(now):
            return cls(
                state, force, dict.fromkeys(now, 0), ones, to_place, in_all, "empty only the regions that they must"
            )
        return cls(
            state, force, ones, dict.fromkeys(now, to_place), to_place, in_all, "keep at least 1 token in each region"
        )

    @classmethod
    def of_retreat(cls, state: State, force: RaceInPlay) -> "Deployment":
        now = _garrisons(state, force)
        in_all = sum(now.values()) + force.retreating
        return cls(
            state, force, now, dict.fromkeys(now, in_all), in_all, in_all, "only add to their regions in a retreat"
        )

    @property
    def recruits(self) -> int:
        """How many of the tokens come new from the tray."""
        force = self.force
        return self.in_all - self.state.on_board(force.race) - force.hand - force.retreating

    def proposal(self) -> dict[int, int]:
        """Spare tokens go, one at a time, where the danger is greatest for those already there."""
        garrisons = dict(self.least)
        dangers = {region: danger(self.state, self.force, region) for region in garrisons}
        for _ in range(self.to_place - sum(garrisons.values())):
            roomy = (region for region in garrisons if garrisons[region] < self.most[region])
            garrisons[max(roomy, key=lambda region: dangers[region] / (garrisons[region] + 1))] += 1
        return garrisons

    def read(self, tokens: Iterable[tuple[int, int]] | None) -> dict[int, int]:
        """A region that is not named keeps the least that it may."""
        garrisons = {**self.least, **dict(tokens or ())}
        for region in garrisons.keys() - self.least.keys():
            raise Unknown(f"The {self.state.name(self.force)} do not hold region {region}.")
        return garrisons

    def objection(self, garrisons: Mapping[int, int]) -> str | None:
        name, placed = self.state.name(self.force), sum(garrisons.values())
        if placed > self.to_place or (placed < self.to_place and not self.may_place_fewer):
            return f"The {name} have {counted(self.to_place, 'token')} to place, and these regions add up to {placed}."
        for region, tokens in garrisons.items():
            if not self.least[region] <= tokens <= self.most[region]:
                return f"The {name} {self.rule}, so region {region} cannot have {tokens}."
        return None

    def apply(self, garrisons: Mapping[int, int]) -> State:
        sites = self.state.sites
        state = self.state.with_sites({r: replace(sites[r], tokens=tokens) for r, tokens in garrisons.items()})
        for region in (region for region, tokens in garrisons.items() if not tokens):
            state = clearing.vacated(state, region)
        left = max(0, self.in_all - sum(garrisons.values()))
        if state.turn.phase == "retreats":
            return state.with_force(self.force.race, retreating=0, retreating_camps=0, hand=self.force.hand + left)
        return state.with_force(
            self.force.race, retreating=0, hand=0 if garrisons else left, aside=left if garrisons else 0
        )


def danger(state: State, force: RaceInPlay, region: int) -> float:
    """A rough weight: opponents next door count most, then the map's edge."""
    if state.sites[region].immunity:
        return 0.1
    neighbours = filter(None, map(state.holder, state.map.regions[region].borders))
    rivals = sum(other.seat != force.seat and not other.is_declined for other in neighbours)
    return 1 + 2 * rivals + ("entry" in state.map.regions[region].marks)


def homeless_encampments(state: State, force: RaceInPlay) -> int:
    """How many Encampments retreat from conquered regions. They are never lost."""
    return force.retreating_camps if state.held(force.race) else 0


def next_to_retreat(state: State) -> RaceInPlay | None:
    """The next race that must retreat, clockwise from the attacker."""
    waiting = (force for force in state.forces if force.retreating or homeless_encampments(state, force))
    return min(waiting, key=lambda force: (force.seat - state.seat - 1) % len(state.players), default=None)


def retreating_in_one_place(state: State, force: RaceInPlay) -> State:
    """Retreat to the race's first region. With none, an active race keeps its tokens, and a declined one loses them."""
    held = state.held(force.race)
    if not held:
        survives = not force.is_declined or state.ability(force, Undying)
        return state.with_force(force.race, retreating=0, hand=force.hand + force.retreating if survives else 0)
    site = state.sites[held[0]]
    markers = (*site.markers, *[ENCAMPMENT] * homeless_encampments(state, force))
    site = replace(site, tokens=site.tokens + force.retreating, markers=markers)
    return state.with_sites({held[0]: site}).with_force(force.race, retreating=0, retreating_camps=0)


def _garrisons(state: State, force: RaceInPlay) -> dict[int, int]:
    return {region: state.sites[region].tokens for region in state.held(force.race)}
