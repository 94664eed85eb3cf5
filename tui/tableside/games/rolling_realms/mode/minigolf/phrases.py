"""The phrases that Minigolf's story, sights and screen share."""

from fractions import Fraction

from tableside.engine import amount_of, counted, show
from tableside.games.rolling_realms.mode.minigolf.state import Attempt, State
from tableside.games.rolling_realms.rules import twists


def course_name(state: State) -> str:
    if day := state.day:
        return f"our course of {day.day} {day:%B %Y}"
    return f"our course {state.code}" if state.code else "the booklet's course"


def twist(state: State, hole: int) -> str:
    """All that the hole asks beyond its target, in sentences."""
    known = state.rules.hole(hole)
    return f"{twists.words(state.rules, known.twist)} {known.note}".strip()


def par_words(strokes_over: int) -> str:
    return f"{abs(strokes_over)} {'over' if strokes_over > 0 else 'under'} par" if strokes_over else "level par"


def standing(state: State) -> str:
    """Such as `5 strokes, 1 over par after 2 holes`. Like par, it leaves out a hole that is not done."""
    if not (done := sum(map(state.is_done, state.holes))):
        return counted(state.strokes, "stroke")
    strokes = counted(state.strokes - state.unfinished_strokes, "stroke")
    return f"{strokes}, {par_words(state.against_par)} after {counted(done, 'hole')}"


def holes_done(state: State, total: Fraction) -> str:
    """Such as `3 holes in 4 strokes, 2 under par, and 1 stroke on unfinished hole 4`."""
    done, strokes = sum(map(state.is_done, state.holes)), total - state.unfinished_strokes
    if not done:
        after = f", after {counted(state.unfinished_strokes, 'stroke')}" if state.unfinished_strokes else ""
        return f"no hole finished{after}"
    made = f"{counted(done, 'hole')} in {amount_of(strokes, 'stroke')}"
    return f"{made}, {par_words(state.against_par)}{beside_the_holes_done(state)}"


def beside_the_holes_done(state: State) -> str:
    """Such as `, and 1 stroke on unfinished hole 4`."""
    left = [hole for hole in state.holes if state.line(hole).strokes and not state.is_done(hole)]
    if not left or not any(map(state.is_done, state.holes)):
        return ""
    where = f"{len(left)} unfinished holes" if left[1:] else f"unfinished hole {left[0]}"
    return f", and {counted(state.unfinished_strokes, 'stroke')} on {where}"


def result(attempt: Attempt) -> str:
    """Such as `6 is 2.3 short`."""
    if attempt.score is None:
        return "given up"
    total = attempt.score.total
    if attempt.is_made:
        return f"{show(total)}, made"
    if attempt.target is not None and total < attempt.target:
        return f"{show(total)} is {show(attempt.target - total)} short"
    return f"{show(total)}, {'twist' if attempt.failed else 'requirements'} not met"
