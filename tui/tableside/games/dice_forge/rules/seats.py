"""People who leave the table, and come back."""

from collections.abc import Sequence

from tableside.engine import frozen, replace
from tableside.games.dice_forge.moves import End
from tableside.games.dice_forge.rules import scoring, setup, turns
from tableside.games.dice_forge.state import State, Task

NO_NEWCOMER = "Dice Forge takes no new player once it has begun: its rounds, stacks and gold were set for these seats."


def leave(state: State, seat: int) -> State:
    """What the seat still owes is left on the agenda, where it settles itself."""
    if not scoring.unscored(state):
        return scoring.closed(state)
    if state.phase == "scoring":
        return state
    first = state.present[0]
    if isinstance(state.task, setup.DrawingFeats | setup.Thinning):
        state = replace(state, agenda=tuple(replace(task, seat=first) for task in state.agenda))
    state = replace(state, agenda=(), news=()).first(*state.agenda)
    if not _has_turns(state):
        return replace(state, seat=first)
    if seat != state.seat:
        return state
    is_unbegun = state.agenda == turns.begin(state, state.round, seat).agenda
    return replace(state, agenda=(*(() if is_unbegun else state.agenda), Ending(seat)))


def come_back(state: State, seat: int) -> State:
    """A turn that has not yet passed on is theirs again."""
    agenda = tuple(task for task in state.agenda if task != Ending(seat))
    return replace(state, agenda=agenda, seat=state.seat if _has_turns(state) else state.present[0])


def _has_turns(state: State) -> bool:
    return state.keeps_turns and state.phase != "setup"


@frozen()
class Ending(Task[End]):
    """The turn of a player who has left ends when the others have settled their part in it."""

    moves = (End,)

    def text(self, state: State) -> str:
        return f"{state.players[self.seat]}'s turn ends"

    def choices(self, state: State) -> Sequence[End]:
        return [End()]

    def resolve(self, state: State, move: End) -> State:
        return turns.end(state)
