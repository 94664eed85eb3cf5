"""What the caddie says of a play: why it is best, and the chance that it leaves."""

from collections.abc import Callable

from tableside.engine import Outlook, Plan, show
from tableside.games.rolling_realms.computer import reasons
from tableside.games.rolling_realms.computer.caddie import lost_hole
from tableside.games.rolling_realms.computer.caddie.hole_planner import HolePlanner
from tableside.games.rolling_realms.mode.minigolf.rule_table import on_the_cards
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.rules import rule_table, twists
from tableside.games.rolling_realms.rules.referee import Referee

_STEP = 5  # percent; the estimate is no finer
_POINTS_A_STAR = 30  # about what a star is worth to the chance, in percentage points


def reason(planner: HolePlanner, start: State, best: Plan[State], other: Plan[State] | None) -> str:
    attempt = best.state.last
    if attempt and attempt.score and attempt is not start.last and attempt.is_made:
        return f"makes the hole with {show(attempt.score.total)}"
    ours, theirs = _ending(start, best), _ending(start, other) if other else None
    own_checks, rival_checks = (on_the_cards(start.twist, each) for each in (ours, theirs or ours))
    for own, rival in zip(own_checks, rival_checks, strict=True):
        if own.lacking < rival.lacking:
            return f"ends the turn with {twists.counted_so_far(start.rules, own)}, which is better for the twist"
    lead = (best.value - other.value) / _POINTS_A_STAR if other else 0
    return reasons.reason(planner, start.referee, ours, theirs, lead)


def _ending(start: State, plan: Plan[State]) -> Referee:
    """The cards after the plan. Its own state has dropped them if the stroke is over."""
    referee = start.referee
    for move in plan.moves:
        referee = rule_table.after(referee, move)
    return referee


def outlook(start: State, chance: float, pause: Callable[[], object]) -> Outlook | None:
    hole, is_last_turn = start.rules.hole(start.played_hole), start.referee.is_last_turn
    has_target = start.target(start.played_hole) is not None
    if not (is_last_turn and chance) and (proof := lost_hole.why_lost(start, pause)):
        return Outlook(0, f"The hole can no longer be made: {proof}.")
    if not has_target and (hole.has_target or not hole.twist.goals):
        return None
    what = "meet what the app can check" if hole.note or hole.conditions is None else "make it"
    if is_last_turn:
        return Outlook(1, "") if chance else Outlook(0.01, f"The caddie sees no way to {what}.")
    chance = min(0.99, max(0.01, round(chance, 2)))
    return Outlook(chance, f"Chance to {what}: {roughly(chance)}.")


def roughly(chance: float) -> str:
    percent = _STEP * round(100 * chance / _STEP)
    return f"under {_STEP}%" if not percent else f"over {100 - _STEP}%" if percent == 100 else f"about {percent}%"
