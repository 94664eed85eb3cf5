"""Which moves the game takes now, and what it asks."""

from collections.abc import Sequence

from tableside.engine import Move, Prompt, listed
from tableside.games.dice_forge.moves import Score
from tableside.games.dice_forge.rules import actions, on_request, rule_table, scoring
from tableside.games.dice_forge.state import State


def move_kinds(state: State) -> Sequence[type[Move]]:
    if state.phase in ("scoring", "over"):
        return (Score,) if state.phase == "scoring" else ()
    if state.tracks_part:
        return on_request.move_kinds(state)
    if not state.task:
        return actions.move_kinds(state)
    return tuple(dict.fromkeys([*state.task.moves, *map(type, rule_table.interruptions(state))]))


def prompt(state: State) -> Prompt:
    if state.phase == "scoring":
        unscored = scoring.unscored(state)
        return Prompt(f"Add up the glory of {listed(state.players[seat] for seat in unscored)}", tuple(unscored))
    if task := state.task:
        chance = task.chance(state)
        default = chance.kind if chance else next((move.verb for move in task.usual(state)), None)
        return Prompt(task.text(state), (task.seat,), default, [*state.news, *task.reminders(state)])
    if not state.keeps_turns:
        fights = "Fight the tower, move it, or add up" if state.tower else "Keep turns, or add up"
        return Prompt(f"{fights} a player's glory", tuple(scoring.unscored(state)), None, state.news)
    usual = next(actions.main_plays(state))
    return Prompt(f"{state.players[state.seat]}'s turn", (state.seat,), usual.verb, state.news)
