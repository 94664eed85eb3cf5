"""Each move in sentences, followed by those of the tasks that it left to settle themselves."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tableside.engine import Move, Sentence, StoryTable, listed, replace
from tableside.games.dice_forge import moves
from tableside.games.dice_forge.components.goods import total
from tableside.games.dice_forge.rules import (
    on_request,
    rule_table,
    seats,
    tower,
)
from tableside.games.dice_forge.rules.rolling import Receiving
from tableside.games.dice_forge.state import State, answered, only_answer
from tableside.games.dice_forge.story.sentences import TELLERS, reserve_gain


class _Step(NamedTuple):
    before: State
    move: Move
    after: State


def _steps(before: State, move: Move) -> Iterator[_Step]:
    """The move alone, and then each answer that the app gave because there was no other."""
    state = rule_table.RULES[type(move)].apply(before, move)
    yield _Step(before, move, state)
    yield from _settling(state)


def _settling(state: State) -> Iterator[_Step]:
    while answer := only_answer(state):
        yield (step := _Step(state, answer, answered(state, answer)))
        state = step.after


def _told(steps: Iterable[_Step]) -> Iterator[Sentence]:
    for before, move, after in steps:
        yield from TELLERS[type(move)](before, move, after)


def _with_consequences(before: State, move: Move, after: State) -> Iterator[Sentence]:
    if before.tracks_part and not on_request.answers_the_task(before, move) and tower.fighter(before) is not None:
        yield from _told(_steps(before, move))
        yield Sentence(None, f"The rest of {before.players[before.deciding]}'s fight goes unrecorded.")
        return
    # Only a forced answer can have no sentence of its own.
    yield from list(_told(_steps(before, move))) or [Sentence(before.deciding, "goes on.")]


def seat_story(before: State, seat: int, after: State) -> Iterator[Sentence]:
    if seat in after.present:
        return
    yield from _told(_settling(seats.leave(replace(before, setup=after.setup), seat)))
    if tower.fighter(before) == seat:
        yield Sentence(None, "The fight goes no further, and the tower stays.")


def _roll_with_consequences(before: State, move: moves.Roll, after: State) -> Iterator[Sentence]:
    """Those who gain just what their faces show share one sentence, since the rolls have named it."""
    roll, *steps = _steps(before, move)
    is_as_rolled = [False, *map(_is_as_rolled, steps, steps[1:])]
    plain = [step.before.deciding for step, is_plain in zip(steps, is_as_rolled, strict=False) if is_plain]
    yield from _told([roll])
    if plain[1:]:
        who = (
            "Everyone gains"
            if len(plain) == len(before.present)
            else f"{listed(before.players[s] for s in plain)} gain"
        )
        yield Sentence(None, f"{who} what they rolled.")
    yield from _told(step for step, is_plain in zip(steps, is_as_rolled, strict=False) if not (is_plain and plain[1:]))


def _is_as_rolled(reading: _Step, gain: _Step) -> bool:
    task = reading.before.task
    if not isinstance(task, Receiving) or task.rolled or any(len(face.options) != 1 for face in task.faces):
        return False
    return isinstance(gain.move, moves.Take) and reserve_gain(gain.before, gain.after) == total(
        face.options[0] for face in task.faces
    )


STORIES: StoryTable[State] = {**dict.fromkeys(TELLERS, _with_consequences), moves.Roll: _roll_with_consequences}
