"""Powers that a card has only for a time: once a game, or until it has landed."""

from tableside.engine import replace
from tableside.games.heroscape.state import Held, State


def spend(state: State, held: Held, key: str) -> State:
    unit = state.unit(*held)
    if key in unit.spent or key not in state.rules.powers_of(unit.card):
        return state
    return state.with_unit(held[0], replace(unit, spent=unit.spent.setting(key, state.turn)))


def seen(state: State, held: Held) -> State:
    """A card that is placed, fights or is wounded has landed, even if the app was not told of its roll."""
    for key in _landing_powers(state, held):
        state = spend(_with_missed_landing(state, held, 0), held, key)
    return state


def miss_landing(state: State, held: Held) -> State:
    """Changes nothing for a reinforcement that still waits, or for a card that is known to have landed."""
    return _with_missed_landing(state, held, state.round) if held in not_seen_landing(state) else state


def not_seen_landing(state: State) -> list[Held]:
    """The cards that begin off the battlefield and, as far as the app was told, may still be there."""
    return [held for held in state.held if state.unit(*held).standing and _landing_powers(state, held)]


def _landing_powers(state: State, held: Held) -> list[str]:
    unit = state.unit(*held)
    powers = state.rules.powers_of(unit.card)
    return [key for key, power in powers.items() if power.until == "landed" and key not in unit.spent]


def _with_missed_landing(state: State, held: Held, round_number: int) -> State:
    return state.with_unit(held[0], replace(state.unit(*held), missed_landing=round_number))


def before_this_turn(state: State, held: Held) -> frozenset[str]:
    """A special attack that is made once a game lasts its whole turn, for each figure of a squad."""
    return frozenset(key for key, turn in state.unit(*held).spent.items() if turn != state.turn)
