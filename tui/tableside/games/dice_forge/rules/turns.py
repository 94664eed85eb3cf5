"""Rounds and turns."""

from tableside.engine import replace
from tableside.games.dice_forge.rules import rolling
from tableside.games.dice_forge.rules.gaining import BLESSINGS
from tableside.games.dice_forge.state import TURNS, State, Turn


def begin(state: State, number: int, seat: int) -> State:
    state = replace(state, phase="play", round=number, seat=seat, turn=Turn(), agenda=())
    count = state.rules.play.blessings[len(state.players)] if state.on_screen else 0
    for blessing in range(count, 0, -1):
        purpose = f"blessing {blessing} of {count}" if count > 1 else "the blessing"
        state = state.first(*rolling.blessings(state.around_from(seat), purpose, BLESSINGS))
    return state


def restart_round(state: State, number: int) -> State:
    if state.phase == "setup":
        return replace(state, round=number)
    heroes = tuple(replace(hero, score=None) for hero in state.heroes)
    return begin(replace(state.knowing(*TURNS), heroes=heroes, is_stopped=False, news=()), number, state.present[0])


def end(state: State) -> State:
    if (following := state.seat_after(state.seat)) is not None:
        return begin(state, state.round, following)
    return begin(state, state.round + 1, state.present[0]) if state.round < state.rounds else finish(state)


def finish(state: State) -> State:
    """End the last turn. On screen the game is over, and at the table the scores are still to be entered."""
    is_counted = state.on_screen or state.phase == "scoring"
    return replace(state, phase="over" if is_counted else "scoring", agenda=())
