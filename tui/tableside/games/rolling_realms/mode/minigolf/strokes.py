"""Each stroke of a Minigolf card, for the export. Practice is not on the card."""

import itertools
from collections.abc import Iterator

from tableside.engine import Try, replace
from tableside.games.rolling_realms.components.course_codes import BOOKLET
from tableside.games.rolling_realms.mode.minigolf.state import Attempt, State

_MADE = "made"


def tries(state: State) -> Iterator[Try]:
    for hole, line in sorted(state.card.items()):
        reward = state.reward(hole)
        rewards = [state.rules.reward_name(reward)] if reward else []
        typed_in = Try(hole, None, "typed in", rewards=rewards, course=state.code or BOOKLET)
        rows: list[Try] = []
        for attempt in line.attempts:
            rows = [*_corrected(rows, attempt.stroke - 1, typed_in), _played(attempt, typed_in)]
        numbers = itertools.count(1)
        for row in _corrected(rows, line.strokes, typed_in):
            yield replace(row, number=next(numbers)) if row.counts else row


def _played(attempt: Attempt, blank: Try) -> Try:
    score = attempt.score
    return replace(
        blank,
        result=_MADE if attempt.is_made else "missed" if score else "given up",
        level=attempt.level,
        score=score.total if score else None,
        target=attempt.target,
        lines=score.lines if score else (),
        is_helped=attempt.is_helped,
    )


def _corrected(rows: list[Try], strokes: int, typed_in: Try) -> list[Try]:
    """So that this many count. A stroke that made the hole stays the last, and is the last to be taken off."""
    counting = [place for place, row in enumerate(rows) if row.counts]
    if strokes >= len(counting):
        end = len(rows) - bool(rows and rows[-1].result == _MADE)
        return [*rows[:end], *[typed_in] * (strokes - len(counting)), *rows[end:]]
    off = set(sorted(counting, key=lambda place: rows[place].result != _MADE)[strokes:])
    return [
        replace(row, result="taken off", counts=False) if place in off else row
        for place, row in enumerate(rows)
        if not (place in off and row is typed_in)
    ]
