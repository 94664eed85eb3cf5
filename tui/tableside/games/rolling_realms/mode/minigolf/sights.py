"""What there is to see in Minigolf."""

from collections.abc import Iterator

from tableside.engine import Sight, counted, show
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.description.sights import of_round
from tableside.games.rolling_realms.mode.minigolf.phrases import (
    beside_the_holes_done,
    course_name,
    result,
    standing,
    twist,
)
from tableside.games.rolling_realms.mode.minigolf.rule_table import checks
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.rules import twists


def sights(state: State) -> Iterator[Sight]:
    so_far = f"{standing(state)}{beside_the_holes_done(state)}. The level is {state.level}."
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
