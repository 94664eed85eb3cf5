"""Leaving the table and coming back. An army stays on the battlefield, and takes no turn meanwhile."""

from tableside.engine import replace
from tableside.games.heroscape.rules import armies, rounds
from tableside.games.heroscape.state import IN_A_ROUND, State


def leave(state: State, seat: int) -> State:
    if state.phase == "armies":
        return state if state.without_an_army else rounds.begin(state, state.round)
    if state.phase == "draft":
        return armies.drafting_on(state)
    if state.phase == "placing-roll" and sum(state.waiting(other) > 0 for other in state.present) < 2:
        return rounds.begin(state, state.round)
    if seat in state.tied:
        others = tuple(other for other in state.tied if other != seat)
        return replace(state, tied=others) if others[1:] else armies.roll_won_by(state, others[0])
    return rounds.onward(state, by=0) if seat == state.in_turn else state


def come_back(state: State, seat: int) -> State:
    """Until its first move, the battle waits for their army or their reinforcements."""
    if state.phase not in IN_A_ROUND or state.has_begun:
        return state
    return rounds.begin(state, state.round) if state.armies[seat] else replace(state, phase="armies")
