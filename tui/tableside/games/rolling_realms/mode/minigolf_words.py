"""Minigolf in words."""

from collections.abc import Iterator
from fractions import Fraction

from tableside.engine import (
    Move,
    Sentence,
    Sight,
    StoryTable,
    Topic,
    counted,
    show,
)
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.description.sights import of_round
from tableside.games.rolling_realms.mode.minigolf_rules import JUDGED, checks
from tableside.games.rolling_realms.mode.minigolf_state import Attempt, State
from tableside.games.rolling_realms.moves import Caddie, End, LeaveOpen, Miss, Practise
from tableside.games.rolling_realms.rules import rule_table, twists

TOPICS = (
    Topic(
        "Our courses",
        "Each has holes from our own catalogue, and gets harder toward the end. Its code gives the same holes, and "
        "the same dice in each stroke, on any machine. Our rulings: a head start does not count as earned, resources "
        "are counted before a Loan is repaid, and repaying is not spending.",
    ),
    Topic(
        "The caddie",
        "On request it shows the best play for this hole, and the chance to make it. That stroke is then marked as "
        "helped, and sets no record. Asking how it would have played a finished stroke marks nothing.",
    ),
    Topic(
        "Practice",
        "Between strokes, until the card is finished, you can practise any hole, with new dice or with those of an "
        "earlier stroke. It does not count.",
    ),
)


def first_steps(state: State) -> list[str]:
    """The checklist for one of our courses."""
    if not state.on_screen:
        return [
            "This course is ours. The screen names each hole's realms, target and twist.",
            "Lay out those realms, a resource card, a pen and an eraser.",
            "Let the app roll if you want the same dice as others who play this code.",
        ]
    return [
        "This course is ours, and all of it is on screen.",
        "A hole is a round of Rolling Realms. Each turn, use the two dice in two different realms to win stars.",
        "Reach the hole's target and keep to its twist, or play it again. Each try is a stroke, and fewer is better.",
    ]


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
    made = f"{counted(done, 'hole')} in {show(strokes)} stroke{'' if strokes == 1 else 's'}"
    return f"{made}, {par_words(state.against_par)}{_beside_the_holes_done(state)}"


def _beside_the_holes_done(state: State) -> str:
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


# The story


def _within_an_attempt(before: State, move: Move, after: State) -> Iterator[Sentence]:
    played = rule_table.after(before.referee, move)
    score, attempt = played.round.mats[0].score, after.last
    if score is None or attempt is None:
        yield from story.STORIES[End if isinstance(move, End) else type(move)](before.referee, move, played)
        return
    hole, strokes = f"hole {attempt.hole} with {show(score.total)}", after.line(attempt.hole).strokes
    hole = f"{hole} in practice" if attempt.is_practice else hole
    failures = "; ".join(twists.failure(before.rules, check) for check in attempt.failed)
    if attempt.is_made and attempt.is_practice:
        yield Sentence(0, f"makes {hole}, which does not count.")
    elif attempt.is_made:
        to_par = par_words(strokes - after.rules.minigolf.par)
        yield Sentence(0, f"makes {hole}, in {counted(strokes, 'stroke')}: {to_par}.")
    elif attempt.target is not None and score.total < attempt.target:
        also = f", and has {failures}" if failures else ""
        yield Sentence(0, f"misses {hole}, which is {show(attempt.target - score.total)} short{also}.")
    else:
        yield Sentence(0, f"misses {hole}: {failures or 'its requirements were not met'}.")
    if score.lines[1:]:
        yield Sentence(None, f"That is {story.reasons(score)}.")


def _miss(before: State, move: Miss, after: State) -> Iterator[Sentence]:
    if before.practice:
        yield Sentence(0, f"stops practising hole {before.played_hole}.")
    else:
        yield Sentence(0, f"gives up stroke {before.stroke} at hole {before.hole}.")


def _practise(before: State, move: Practise, after: State) -> Iterator[Sentence]:
    dice = f" with the dice of stroke {move.stroke}" if move.stroke else ""
    yield Sentence(0, f"practises hole {move.hole}{dice}. It does not count.")


def _caddie(before: State, move: Caddie, after: State) -> Iterator[Sentence]:
    yield Sentence(0, "asks the caddie." if before.practice else "asks the caddie, so this stroke sets no record.")


def _leave_open(before: State, move: LeaveOpen, after: State) -> Iterator[Sentence]:
    yield Sentence(None, f"Hole {move.number} is open again, and play returns to it after the last hole.")


STORIES: StoryTable[State] = {
    **{JUDGED.get(kind, kind): _within_an_attempt for kind in story.STORIES},
    Miss: _miss,
    LeaveOpen: _leave_open,
    Practise: _practise,
    Caddie: _caddie,
}


# What there is to see


def sights(state: State) -> Iterator[Sight]:
    so_far = f"{standing(state)}{_beside_the_holes_done(state)}. The level is {state.level}."
    so_far += f" This is {course_name(state)}." if state.code else ""
    played = (f"Hole {hole}: {counted(line.strokes, 'stroke')}." for hole, line in sorted(state.card.items()))
    yield Sight("course", so_far, is_in_status=True)
    yield Sight(
        "golf card",
        "\n".join([so_far, *played]),
        ("scorecard",) if state.referee.round.on_screen else ("scorecard", "my card"),
    )
    if not state.is_over:
        yield Sight("target", goal(state), ("this hole",), is_in_status=True)
        yield from of_round(state.referee)
    yield from (Sight(f"hole {hole}", _hole(state, hole)) for hole in state.holes)


def _needs(state: State, hole: int) -> str:
    if (target := state.target(hole)) is not None:
        name = f", {state.hole_name(hole)}," if state.code else ""
        return f"Hole {hole}{name} needs {show(target)}"
    return (
        f"Hole {hole}'s target is in your booklet"
        if state.rules.hole(hole).has_target
        else f"Hole {hole} has no target"
    )


def goal(state: State) -> str:
    hole, current = state.played_hole, state.referee.round
    if (target := state.target(hole)) is None or not (current.on_screen and current.turn):
        return f"{_needs(state, hole)}."
    short = target - state.referee.tally(0).score().total
    goals = "".join(f" You have {twists.counted_so_far(state.rules, check)}." for check in checks(state))
    return f"{_needs(state, hole)}: {f'{show(short)} to go' if short > 0 else 'reached'}.{goals}"


def _hole(state: State, hole: int) -> str:
    rules, line, reward = state.rules, state.line(hole), state.reward(hole)
    realms = story.realm_names(rules, rules.hole(hole).realms)
    sentences = [
        f"{_needs(state, hole)}, and its par is {rules.minigolf.par}.",
        f"Its Reward is {rules.reward_name(reward)}." if reward else "",
        f"Its realms are {realms}." if realms else "Its realms are not entered yet.",
        twist(state, hole),
        f"{counted(line.strokes, 'stroke')} so far." if line.strokes else "It has not been played.",
        *(
            f"Stroke {attempt.stroke}: {result(attempt)}{', with help' if attempt.is_helped else ''}."
            for attempt in line.attempts
        ),
    ]
    return " ".join(filter(None, sentences))
