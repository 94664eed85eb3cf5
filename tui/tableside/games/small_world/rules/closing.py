"""`end` and `retreat`: tokens, then markers, then peace."""

from functools import cached_property

from tableside.engine import Rule, RuleTable, always, frozen, replace
from tableside.games.small_world.components.abilities import Diplomacy
from tableside.games.small_world.moves import End, Retreat
from tableside.games.small_world.rules import clearing, declining, deployment, map_counts, markers, turns
from tableside.games.small_world.rules.deployment import Deployment
from tableside.games.small_world.rules.markers import Allowance
from tableside.games.small_world.state import RaceInPlay, State


@frozen()
class Closing:
    state: State
    move: End | Retreat

    @cached_property
    def deployment(self) -> Deployment:
        if isinstance(self.move, End):
            return Deployment.after_conquests(markers.cleared(self.state, self.state.attacker))
        force = deployment.next_to_retreat(self.state)
        assert force
        return Deployment.of_retreat(self.state, force)

    @property
    def force(self) -> RaceInPlay:
        return self.deployment.force

    @cached_property
    def garrisons(self) -> dict[int, int]:
        return self.deployment.read(self.move.tokens)

    @cached_property
    def deployed(self) -> State:
        return self.deployment.apply(self.garrisons)

    @cached_property
    def allowances(self) -> dict[str, Allowance]:
        if isinstance(self.move, End):
            return markers.allowances(self.deployed, self.force)
        return markers.for_retreat(self.state, self.force)

    @property
    def peace_options(self) -> list[int]:
        """Opponents whose active race was left alone, the nearest first."""
        state = self.state
        if isinstance(self.move, Retreat) or not state.ability(self.force, Diplomacy):
            return []
        borders = (other for region in self.garrisons for other in state.map.regions[region].borders)
        near = [holder.seat for holder in map(state.holder, borders) if holder and not holder.is_declined]
        seats = set(state.present) - {state.seat} - state.conquests.attacked
        return sorted(seats, key=lambda seat: (-near.count(seat), seat))

    @property
    def placed(self) -> State:
        """The map as the move would leave it, for all that the player knows of face-down Loot."""
        return markers.placing(self.deployed, self.force, self.move.markers or ())

    def spelled_out(self) -> End | Retreat:
        move = self.move
        if move.tokens is None:
            move = replace(move, tokens=tuple(self.deployment.proposal().items()))
        if move.markers is None:
            allowed = Closing(self.state, move).allowances.values()
            move = replace(move, markers=tuple((each.marker, region) for each in allowed for region in each.proposed))
        return (
            replace(move, peace=tuple(self.peace_options[:1])) if isinstance(move, End) and move.peace is None else move
        )

    def objection(self) -> str | None:
        peace = self.move.peace or () if isinstance(self.move, End) else ()
        reason = markers.objection(self.state, self.allowances, self.move.markers) if self.move.markers else None
        if len(peace) > 1 or not {*peace} <= {*self.peace_options}:
            reason = "A Diplomat makes peace with one opponent, whose active race they did not attack this turn."
        return self.deployment.objection(self.garrisons) or reason

    def apply(self) -> State:
        force = self.force
        state, standing = markers.plundering(self.deployed, self.move.markers or ())
        state = markers.placing(state, force, standing)
        if isinstance(self.move, Retreat):
            return turns.to_retreats(state)
        if force.is_declined:
            # The Ghouls are done; their owner's own turn follows.
            return declining.without_the_wiped_out(turns.readied(state, state.active(state.seat)))
        peace, winters = next(iter(self.move.peace or ()), None), markers.winters_received(self.deployed, force)
        state = state.with_force(force.race, peace_with=peace, winters=winters)
        if state.round >= state.rounds:
            state = clearing.collecting_loot(state, force)
        return turns.after_scoring(map_counts.scoring(state))


RULES: RuleTable[State] = {
    kind: Rule(
        lambda state, move: Closing(state, move).apply(),
        lambda state, move: Closing(state, move).objection(),
        always(kind()),
        lambda state, move: Closing(state, move).spelled_out(),
        lists_only_legal=True,
    )
    for kind in (End, Retreat)
}


def stop(state: State) -> State:
    """End the game. Tokens that readying took in hand go back on the map, since they count on a tie."""
    if state.turn.conquests and not state.is_over:
        move = Closing(state, End(markers=())).spelled_out()
        state = Closing(state, move).deployed.with_turn(conquests=None, rebirths=())
    return turns.stopped(state)
