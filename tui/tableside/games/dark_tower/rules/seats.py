"""Players who leave, come back or arrive. The rulebooks are silent, so all of this is our ruling."""

from tableside.engine import Move, WrongStep, counted, replace
from tableside.games.dark_tower.moves import NameVirtues, Trade
from tableside.games.dark_tower.rules import setup, turns
from tableside.games.dark_tower.state import Hero, State

_MOST_HEROES = 4


def leave(state: State, seat: int) -> State:
    """A turn that was begun ends with its skull, and any other is skipped. Spoils wait for the next turn's end."""
    if state.tracks_part:
        return state
    state = replace(state, news=())
    if state.stage == "setup":
        return setup.choosing_for_the_absent(replace(state, seat=state.present[0]) if seat == state.seat else state)
    if seat != state.seat:
        return state
    return turns.finishing(state) if state.turn.has_begun or state.stage == "spoils" else turns.passing_on(state)


def come_back(state: State, seat: int) -> State:
    return replace(state, seat=min(seat, state.seat)) if state.stage == "setup" else state


def add_seat(state: State) -> State:
    most = min(_MOST_HEROES, len(state.rules.kingdoms), len(state.rules.heroes))
    instead = "A newcomer can take over a hero: rename that player."
    if len(state.players) > most:
        raise WrongStep(f"The game has room for {counted(most, 'hero', 'heroes')}. {instead}")
    if state.stage != "setup" and not state.tracks_part:
        raise WrongStep(f"The game's own app is told the number of heroes at setup. {instead}")
    return replace(state, heroes=(*state.heroes, Hero()))


def absence_objection(state: State, move: Move) -> str | None:
    """A hero whose player has left gains, pays and trades nothing. A note about them does no harm."""
    if not state.setup.absent or isinstance(move, NameVirtues):
        return None
    named = (getattr(move, "player", None), move.to if isinstance(move, Trade) else None)
    return next((f"{state.players[seat]} has left the game." for seat in state.setup.absent if seat in named), None)
