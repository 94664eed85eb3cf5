"""What becomes of a turn when a player leaves."""

from tableside.engine import replace
from tableside.games.small_world.moves import End
from tableside.games.small_world.rules import map_counts, turns
from tableside.games.small_world.rules.closing import Closing
from tableside.games.small_world.state import State


def leave(state: State, seat: int) -> State:
    if state.is_over or (seat != state.seat and state.turn.phase != "retreats"):
        return state
    if not is_scored_on_leaving(state):
        return turns.to_retreats(_put_back(state) if state.turn.conquests else state)
    state = state.with_conquests(gamble=None)
    if state.attacker.is_declined:
        state = _ended(state)
    return _ended(state) if state.turn.conquests else turns.after_scoring(map_counts.scoring(state))


def is_scored_on_leaving(state: State) -> bool:
    """A turn is scored only if it has begun on screen. At the table the app cannot know its income."""
    conquests = state.turn.conquests
    return conquests is not None and bool(conquests.has_begun or conquests.abandoned or state.turn.has_new_race)


def _ended(state: State) -> State:
    return Closing(state, Closing(state, End()).spelled_out()).apply()


def _put_back(state: State) -> State:
    """Undo the readying of a race that has not moved."""
    force, before = state.attacker, state.conquests.before
    hand, held = force.hand, state.held(force.race)
    for region in held:
        site = state.sites[region]
        lifted = max(0, min(hand, before.get(region, 0) - site.tokens))
        state, hand = state.with_sites({region: replace(site, tokens=site.tokens + lifted)}), hand - lifted
    return state.with_force(force.race, hand=0, aside=hand) if held else state
