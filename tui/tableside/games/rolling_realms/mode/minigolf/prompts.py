"""What Minigolf waits for."""

from collections.abc import Sequence

from tableside.engine import Move, Prompt, listed
from tableside.games.rolling_realms.mode.minigolf import phrases
from tableside.games.rolling_realms.mode.minigolf.rule_table import JUDGED, must_ask
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.moves import Caddie, End, LeaveOpen, Miss, Practise


def move_kinds(state: State) -> Sequence[type[Move]]:
    if state.is_over:
        return ()
    return [JUDGED.get(kind, kind) for kind in (*state.referee.move_kinds(), Miss, LeaveOpen, Practise, Caddie)]


def prompt(state: State) -> Prompt:
    prompt = state.referee.prompt("the attempt")
    is_open = prompt.default == End.verb and must_ask(state, End())
    return Prompt(
        "Score the attempt" if state.referee.awaits_scores else prompt.text,
        prompt.players,
        None if is_open else prompt.default,
        [*filter(None, [phrases.twist(state, state.played_hole)]), *_about_open_holes(state)],
    )


def _about_open_holes(state: State) -> list[str]:
    if state.hole in state.open_holes:
        return [f"A correction left hole {state.hole} open, so it is played again."]
    holes = listed(f"hole {hole}" for hole in state.open_holes)
    return [f"A correction left {holes} open. Play returns there after the last hole."] if holes else []
