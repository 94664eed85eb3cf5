"""The rule of each move. While a task is on the agenda, it is the task's rule that counts."""

from collections.abc import Iterable
from typing import Any

from tableside.engine import Move, Rule, RuleTable, WrongStep, always, replace
from tableside.games.dice_forge import moves
from tableside.games.dice_forge.moves import Buy, End, Extra, Fight, KeepTurns, Perform, Score, Use
from tableside.games.dice_forge.rules import actions, feats, on_request, sanctuary, scoring, turns
from tableside.games.dice_forge.state import State, Task, answered


def interruptions(state: State) -> list[Use]:
    return [Use(key) for key in feats.usable_at_any_moment(state)]


def _task(state: State) -> Task[Any]:
    assert state.task
    return state.task


def _answering(kind: type[Move]) -> Rule[State]:
    """For a move that answers the task that is first on the agenda."""
    return Rule(
        answered,
        lambda state, move: _task(state).objection(state, move),
        lambda state: (move for move in _task(state).plays(state) if type(move) is kind),
        lambda state, move: _task(state).spell_out(state, move),
        lists_only_legal=True,
    )


def _answering_or(kind: type[Move], own: Rule[State]) -> Rule[State]:
    """For a move that some tasks ask for, and that a turn has too."""
    answering = _answering(kind)

    def rule(state: State, move: Move) -> Rule[State]:
        is_asked_for = state.task and kind in state.task.moves
        return answering if is_asked_for and not (kind is Use and move in interruptions(state)) else own

    def candidates(state: State) -> Iterable[Move]:
        if not state.task:
            return own.candidates(state)
        return [*answering.candidates(state), *(interruptions(state) if kind is Use else ())]

    return Rule(
        lambda state, move: rule(state, move).apply(state, move),
        lambda state, move: rule(state, move).objection(state, move),
        candidates,
        lambda state, move: own.spell_out(state, move) if kind is Fight else rule(state, move).spell_out(state, move),
        lists_only_legal=True,
    )


def _use_objection(state: State, move: Use) -> str | None:
    if state.task and move not in interruptions(state):
        raise WrongStep(f"That card cannot be used just now. Next: {state.task.text(state)}.")
    return feats.use_objection(state, move.feat)


def _or_on_request(kind: type[Move], usual: Rule[State], requested: Rule[State]) -> Rule[State]:
    """For a move that `track=part` takes at any moment."""

    def rule(state: State, move: Move) -> Rule[State]:
        return requested if state.tracks_part and not on_request.answers_the_task(state, move) else usual

    def candidates(state: State) -> Iterable[Move]:
        return (requested if state.tracks_part else usual).candidates(state)

    return Rule(
        lambda state, move: rule(state, move).apply(state, move),
        lambda state, move: rule(state, move).objection(state, move),
        candidates,
        usual.spell_out if kind is Fight else lambda state, move: move,
        lists_only_legal=usual.lists_only_legal,
    )


def _spelled_fight(state: State, move: Fight) -> Fight:
    """With the whole reserve. Only `track=part` saves the player."""
    if state.tracks_part:
        move = on_request.with_fighter(state, move)
    elif move.player not in (None, state.seat):
        raise WrongStep(f"It is {state.players[state.seat]}'s turn, and only the player in turn fights.")
    elif move.player is not None:
        move = replace(move, player=None)
    return move if move.reserve is None else replace(move, **move.reserve._asdict())


def _example_scores(state: State) -> Iterable[Score]:
    return (Score(seat, glory=state.heroes[seat].reserve.glory) for seat in scoring.unscored(state))


_USE: Rule[State] = Rule(
    lambda state, move: feats.use(state, move.feat), _use_objection, lambda state: map(Use, feats.usable(state))
)
_BUY: Rule[State] = Rule(
    actions.buy,
    actions.objection,
    actions.legal_purchases,
    lambda state, move: sanctuary.placed(state, state.seat, move),
)
_FIGHT: Rule[State] = Rule(
    actions.fight,
    actions.objection,
    lambda state: [Fight()] if actions.can_fight(state) else [],
    _spelled_fight,
)
_ANSWERS = (
    moves.Feats, moves.LeaveOut, moves.Roll, moves.ChooseDie, moves.Copy, moves.Take, moves.Pay, moves.Hammer,
    moves.ForgeFace, moves.Borrow, moves.Give, moves.Pass, moves.Paid, moves.MoveTower,
)  # fmt: skip

_IN_ORDER: RuleTable[State] = {
    **{kind: _answering(kind) for kind in _ANSWERS},
    End: Rule(lambda state, move: turns.end(state), candidates=always(End())),
    Use: _answering_or(Use, _USE),
    Fight: _answering_or(Fight, _FIGHT),
    Buy: _answering_or(Buy, _BUY),
    Perform: Rule(actions.perform, actions.objection, actions.affordable_feats),
    Extra: Rule(actions.begun, actions.objection, always(Extra())),
    Score: Rule(scoring.apply, scoring.objection, _example_scores),
}

RULES: RuleTable[State] = {
    **_IN_ORDER,
    **{
        kind: _or_on_request(kind, _IN_ORDER[kind], rule)
        for kind, rule in on_request.RULES.items()
        if kind in _IN_ORDER
    },
    KeepTurns: on_request.RULES[KeepTurns],
}
