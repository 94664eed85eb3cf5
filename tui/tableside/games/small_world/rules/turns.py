"""The order of play: what ends a turn, and what starts the next."""

from tableside.engine import FrozenMap, replace
from tableside.games.small_world.components.abilities import Stout, Undying
from tableside.games.small_world.rules import clearing, declining, deployment, markers, row
from tableside.games.small_world.state import Combination, Conquests, RaceInPlay, State, Turn


def begin(state: State, seat: int) -> State:
    state = replace(state, turn=Turn(seat))
    for force in state.forces_of(seat):
        state = clearing.collecting_pots(state, force)
    state, active = _lapsed(state, seat), state.active(seat)
    for force in [force for force in state.declined(seat) if force.is_returning and not active]:
        state = _revived(state, force)
    undying = next((force for force in state.declined(seat) if state.ability(force, Undying)), None)
    return readied(state, undying or state.active(seat))


def readied(state: State, force: RaceInPlay | None) -> State:
    """On screen, all but one token of each region come to hand; redeployment can put them back."""
    if not state.on_screen or force is None:
        return state.with_turn(conquests=None)
    before = {region: state.sites[region].tokens for region in state.held(force.race)}
    hand = force.hand + force.aside + force.retreating + sum(before.values()) - len(before)
    state = state.with_sites({region: replace(state.sites[region], tokens=1) for region in before})
    return state.with_force(force.race, hand=hand, aside=0, retreating=0, retreating_camps=0).with_turn(
        conquests=Conquests(force.race, FrozenMap(before))
    )


def after_scoring(state: State) -> State:
    active = state.active(state.seat)
    if active:
        state = state.with_force(active.race, turns=active.turns + 1)
    # In the last round a decline could gain nothing, so Stout is not asked.
    if state.ability(active, Stout) and state.round < state.rounds and state.seat in state.present:
        return state.with_turn(phase="stout", conquests=None)
    return to_retreats(state)


def to_retreats(state: State) -> State:
    """Retreats that leave no choice are made at once; after the last of them the turn passes."""
    state = state.with_turn(phase="retreats", conquests=None)
    if state.turn.rebirths:  # the attacker left before the rolls for lost tokens
        return state
    following = state.seat_after(state.seat)
    is_last_turn = state.knows_round and state.round >= state.rounds and following is None
    while force := deployment.next_to_retreat(state):
        if is_last_turn or len(state.held(force.race)) < 2:
            state = deployment.retreating_in_one_place(state, force)
        elif force.seat in state.setup.absent:
            state = _retreating_as_proposed(state, force)
        else:
            return state
    state = declining.without_the_wiped_out(state)
    if is_last_turn:
        return replace(state, is_over=True)
    if following is None:
        state, following = replace(state, round=state.round + int(state.knows_round)), state.present[0]
    seat = state.seat
    while (seat := (seat + 1) % len(state.players)) != following:
        state = _lapsed(state, seat)
    return begin(state, following)


def stopped(state: State) -> State:
    """Tokens that were still to retreat go back on the board, since they count on a tie."""
    while force := deployment.next_to_retreat(state):
        state = deployment.retreating_in_one_place(state, force)
    return replace(state, is_over=True, is_stopped=True, is_shared=state.is_over)


def restart_round(state: State, number: int) -> State:
    """The first player is in turn again. Coins and the map stay as they are."""
    state = replace(state, round=number, is_over=False, is_stopped=False, tie_tokens=FrozenMap(), is_shared=False)
    return begin(replace(state, knows_round=True, knows_turn=True), state.present[0])


def _lapsed(state: State, seat: int) -> State:
    """End what lasts until the player's next turn, whether or not they are there to take it."""
    state, active = state.without_lava(seat), state.active(seat)
    return declining.stop_copying(state, active).with_force(active.race, peace_with=None) if active else state


def _retreating_as_proposed(state: State, force: RaceInPlay) -> State:
    limits = deployment.Deployment.of_retreat(state, force)
    camps = [(each.marker, region) for each in markers.for_retreat(state, force).values() for region in each.proposed]
    return markers.placing(limits.apply(limits.proposal()), force, camps)


def _revived(state: State, force: RaceInPlay) -> State:
    tokens = row.tokens_for(state, Combination(force.race, force.power))
    hand = max(force.hand, tokens - state.on_board(force.race)) if state.on_screen else 0
    state = state.with_force(force.race, is_declined=False, is_returning=False, came_with=tokens, hand=hand)
    # It comes with its markers as a new race does: Holes to dig again, and no Winter yet.
    state = state.with_force(force.race, conquests=0, winters=0)
    state = row.stocked(state, state.force(force.race))
    return replace(state, discarded=state.discarded - {force.power}).with_turn(has_new_race=True)
