"""A player's choice, as the plays that the computer can search."""

from collections.abc import Iterable, Iterator

from tableside.engine import Chance, Move, Step
from tableside.games.small_world.moves import Die, End, Retreat
from tableside.games.small_world.rules import attacks, prompts, redeployment_steps, rule_table
from tableside.games.small_world.state import State


def plays(state: State, legal: Iterable[Move]) -> Iterator[Move | Step]:
    """A redeployment, and a move that leads to a draw, each become a step."""
    if Die in prompts.move_kinds(state):
        yield Step(Die, lambda: attacks.die_roll(state))
    for move in legal:
        if isinstance(move, End | Retreat):
            yield redeployment_steps.first_step(state, type(move))
        elif draw := rule_table.RULES[type(move)].chance(state, move):
            yield _leading_to(draw, move)
        elif not isinstance(move, Die):
            yield move


def _leading_to(draw: Chance, move: Move) -> Step:
    return Step(move, lambda: draw)
