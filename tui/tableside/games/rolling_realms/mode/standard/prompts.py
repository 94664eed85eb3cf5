"""What the standard game waits for."""

from collections.abc import Sequence

from tableside.engine import Move, Prompt, counted
from tableside.games.rolling_realms.mode.standard.state import State
from tableside.games.rolling_realms.moves import DrawRealms, DrawRewards

ERASE = "Erase the resource cards and the marks on the Player cards."


def move_kinds(state: State) -> Sequence[type[Move]]:
    if state.is_over:
        return ()
    drawn = {DrawRealms: state.round.realms, DrawRewards: state.round.rewards}
    to_draw = [kind for kind, cards in drawn.items() if cards is None]
    return to_draw[:1] if state.is_drawing else (*to_draw, *state.referee.move_kinds())


def prompt(state: State) -> Prompt:
    if not state.is_drawing:
        return state.referee.prompt()
    everyone, number = tuple(state.present), len(state.rounds)
    if state.round.realms is None:
        count = state.rules.play.realms
        reminders = [ERASE] if number > 1 and not state.round.on_screen else []
        return Prompt(f"Draw {counted(count, 'realm')} for round {number}", everyone, "realms", reminders)
    return Prompt(f"Draw {counted(state.rewards_a_round, 'Reward')} for round {number}", everyone, "rewards")
