"""The state in which a battle starts."""

from tableside.engine import Setup, SetupError, replace
from tableside.games.heroscape.rules import armies
from tableside.games.heroscape.ruleset import Rules
from tableside.games.heroscape.state import State


def start(setup: Setup[Rules], usual_scenario: str) -> State:
    state = State(setup, setup.options.get("scenario", usual_scenario), ((),) * len(setup.players))
    key = f"scenarios.{state.scenario_id}.budgets"
    if len(setup.players) not in state.scenario.budgets:
        raise SetupError(f"{key}: {state.scenario.name} has no budgets for {len(setup.players)} players.")
    if not all(armies.affordable(state, seat, {}) for seat in state.seats):
        raise SetupError(f"{key}: {state.scenario.name} has a budget that buys no card.")
    return replace(state, phase="on-request") if state.tracks_part else state
