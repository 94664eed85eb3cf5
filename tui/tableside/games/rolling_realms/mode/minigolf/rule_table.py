"""The rule of each move of Minigolf: those of a round, where a score also ends the attempt."""

from collections.abc import Iterator

from tableside.engine import Dealer, HashedSource, Malformed, Move, Rule, RuleTable, Unknown, always, counted, replace
from tableside.games.rolling_realms.components.twist import Twist
from tableside.games.rolling_realms.mode.minigolf import courses
from tableside.games.rolling_realms.mode.minigolf.state import Practice, State
from tableside.games.rolling_realms.moves import (
    MET,
    MISSED,
    Caddie,
    End,
    EndAttemptTurn,
    Judged,
    LeaveOpen,
    Miss,
    Practise,
    Roll,
    Score,
    ScoreAttempt,
    ScoreAttemptTotal,
    ScoreTotal,
)
from tableside.games.rolling_realms.rules import failed_goals, rule_table, twists
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.rules.twists import Check, KnownScore

JUDGED: dict[type[Move], type[Judged]] = {Score: ScoreAttempt, ScoreTotal: ScoreAttemptTotal, End: EndAttemptTurn}


def judged(move: Move, requirements: str | None) -> Move:
    """A move of the standard game as Minigolf has it."""
    if type(move) not in JUDGED:
        return move
    return JUDGED[type(move)](**vars(move), requirements=requirements)


# Judging an attempt


def checks(state: State, move: Move | None = None) -> list[Check]:
    """The hole's goals, by the score that `move` gives, or else by the cards on screen."""
    referee = state.referee
    if not state.twist.goals:
        return []
    if isinstance(move, Score):
        return twists.checks(
            state.twist, KnownScore(referee.realms, move.stars if move.stars[1:] else (), move.resources)
        )
    if isinstance(move, ScoreTotal) or not referee.round.on_screen:
        return twists.checks(state.twist, KnownScore(referee.realms))
    return on_the_cards(state.twist, referee)


def on_the_cards(twist: Twist, referee: Referee) -> list[Check]:
    purse = referee.round.mats[0].purse
    return twists.checks(twist, KnownScore(referee.realms, referee.tally(0).by_realm, purse.total, purse))


def failed(state: State, move: Move | None = None) -> list[Check]:
    seen = [check for check in checks(state, move) if check.lacking]
    if not seen and state.twist.goals and isinstance(move, Score | ScoreTotal):
        return failed_goals.failed(state.referee, state.rules.hole(state.played_hole), move)[:1]
    return seen


def unchecked(state: State, move: Move) -> str | None:
    """What the player must be asked about as `move` ends the attempt, if anything. Empty where we lack its words."""
    hole = state.rules.hole(state.played_hole)
    if failed(state, move):
        return None
    unseen = replace(hole.twist, conditions=tuple(check.goal for check in checks(state, move) if check.seen is None))
    text = f"{twists.words(state.rules, unseen)} {hole.note}".strip()
    lacks_its_target = hole.has_target and state.target(state.played_hole) is None
    return text if text or hole.conditions is None or lacks_its_target else None


def must_ask(state: State, move: Move) -> bool:
    """Whether only the player can say if the attempt that `move` ends was made."""
    if not _ends_attempt(state, move) or state.target(state.played_hole) is not None:
        return False
    return unchecked(state, move) is not None


def ending(state: State) -> Move:
    """The end of the turn, for a player who has met whatever the app cannot check."""
    return EndAttemptTurn(requirements=MET if must_ask(state, End()) else None)


def _ends_attempt(state: State, move: Move) -> bool:
    return isinstance(move, Score | ScoreTotal) or (isinstance(move, End) and state.referee.is_last_turn)


def _with_requirements(rule: Rule[Referee]) -> Rule[State]:
    def apply(state: State, move: Judged) -> State:
        played = rule.apply(state.referee, move).round
        if score := played.mats[0].score:
            are_met = move.requirements != MISSED
            return state.after_attempt(score, are_met, () if are_met else failed(state, move))
        return replace(state, begun=played)

    def objection(state: State, move: Judged) -> str | None:
        reason = rule.objection(state.referee, move)
        if move.requirements is None and must_ask(state, move):
            hole = state.played_hole
            raise Malformed(f"Hole {hole} has no target here, so add requirements=met or requirements=missed.")
        if move.requirements and not _ends_attempt(state, move):
            return reason or "The hole's requirements are judged when the stroke ends."
        if move.requirements == MET and (missed := failed(state, move)):
            return reason or f"The hole's requirements are not met: {twists.failure(state.rules, missed[0])}."
        return reason

    def candidates(state: State) -> Iterator[Move]:
        for move in rule.candidates(state.referee):
            yield from (judged(move, answer) for answer in ((MET, MISSED) if must_ask(state, move) else (None,)))

    def spell_out(state: State, move: Judged) -> Move:
        if _ends_attempt(state, move) and not must_ask(state, move):
            move = replace(move, requirements=move.requirements or (MISSED if failed(state, move) else MET))
        return rule.spell_out(state.referee, move)

    return Rule(apply, objection, candidates, spell_out, lists_only_legal=rule.lists_only_legal)


def _within_an_attempt(rule: Rule[Referee]) -> Rule[State]:
    return rule.within(lambda state: state.referee, lambda state, referee: replace(state, begun=referee.round))


# The dice


def next_roll(state: State, dealer: Dealer) -> Move:
    """On our courses it follows from the code, hole, stroke and turn. Practice can have an earlier stroke's."""
    hole, turn = state.played_hole, state.referee.round.turn
    earlier = state.attempt_at(hole, state.stroke) if state.practice else None
    if earlier and turn < len(earlier.rolls):
        return Roll(*earlier.rolls[turn])
    if state.code and state.stroke:
        source = HashedSource(courses.seed_of(state.code), f"{hole} {state.stroke} {turn + 1}")
        return twists.roll(state.twist).draw(lambda kind: source)
    return twists.roll(state.twist).draw(dealer)


def _roll(state: State, move: Roll) -> State:
    rolled = rule_table.after(state.referee, move).round
    return replace(state, begun=rolled, turns=(*state.turns[: rolled.turn - 1], rolled))


def _roll_objection(state: State, move: Roll) -> str | None:
    return rule_table.RULES[Roll].objection(state.referee, move) or twists.roll_objection(state.twist, move)


def _example_roll(state: State) -> list[Move]:
    rolls = state.twist.rolls
    return [Roll(*rolls[0])] if rolls else [*rule_table.RULES[Roll].candidates(state.referee)]


# Practice, and help


def _check_hole(state: State, number: int) -> None:
    if number not in state.holes:
        raise Unknown(f"The course has {counted(len(state.holes), 'hole')}.")


def _practice_objection(state: State, move: Practise) -> str | None:
    _check_hole(state, move.hole)
    if move.stroke and not state.attempt_at(move.hole, move.stroke):
        return f"Stroke {move.stroke} at hole {move.hole} has not been played here, so its dice are still to come."
    if state.begun and not state.practice:
        return "A stroke is under way. Finish it or give it up before you practise."
    return None


def _practise(state: State, move: Practise) -> State:
    return replace(state.at_the_tee(), practice=Practice(move.hole, move.stroke))


def _caddie_objection(state: State, move: Caddie) -> str | None:
    if state.is_helped:
        return "This stroke is marked as helped already."
    return None if state.referee.turn else "The caddie helps during a turn on screen."


RULES: RuleTable[State] = {
    **{
        JUDGED.get(kind, kind): _with_requirements(rule) if kind in JUDGED else _within_an_attempt(rule)
        for kind, rule in rule_table.RULES.items()
    },
    Roll: Rule(_roll, _roll_objection, _example_roll),
    Miss: Rule(lambda state, move: state.after_attempt(None, requirements_met=False), candidates=always(Miss())),
    LeaveOpen: Rule(
        lambda state, move: replace(state, backlog=state.backlog.adding(move.number)),
        lambda state, move: _check_hole(state, move.number),
    ),
    Practise: Rule(_practise, _practice_objection),
    Caddie: Rule(lambda state, move: replace(state, has_asked=True), _caddie_objection, always(Caddie())),
}
