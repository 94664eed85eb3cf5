"""The rule of each move of Beyond the Realmiverse."""

from collections.abc import Sequence
from fractions import Fraction

from tableside.engine import Move, Rule, RuleTable, Unknown, always, counted, replace
from tableside.games.rolling_realms.mode import shared
from tableside.games.rolling_realms.mode.realmiverse.state import State
from tableside.games.rolling_realms.moves import (
    LOST,
    WON,
    DrawRewards,
    Finish,
    FinishScored,
    LeaveOpen,
    PutAway,
    Roll,
    Use,
)
from tableside.games.rolling_realms.rules import draws
from tableside.games.rolling_realms.ruleset import LOAN

EXAMPLE_STARS = 12


def endings(state: State, stars: int = EXAMPLE_STARS, resources: int = 4) -> list[Move]:
    if state.card.is_scored:
        target = Fraction(EXAMPLE_STARS) if state.target is None else state.target
        return [FinishScored(stars=stars, resources=resources, target=target)]
    return [Finish(WON, resources=resources if LOAN in state.used else None), Finish(LOST)]


def _draw_objection(state: State, move: DrawRewards) -> str | None:
    if len(move.rewards) != state.rewards_a_play:
        return f"A play on {state.level} has {counted(state.rewards_a_play, 'Reward')}, not {len(move.rewards)}."
    for reward in move.rewards:
        name = state.rules.reward_name(reward)
        if reward in state.card.without:
            return f"{name} is put aside in chapter {state.chapter}."
        if reward in state.last_rewards:
            return f"{name} was in your last play, so it is put aside, unless the game was put away since."
    return None


def _unavailable(state: State, rewards: Sequence[str]) -> str | None:
    if banned := [reward for reward in rewards if reward in state.card.without]:
        return f"{state.rules.reward_name(banned[0])} cannot be used in chapter {state.chapter}."
    if count := state.unnamed_rewards:
        used = len({*state.used, *rewards})
        return f"A play on {state.level} has {counted(count, 'Reward')}, not {used}." if used > count else None
    return draws.unavailable(state.rules, rewards, state.rewards)


def _use_objection(state: State, move: Use) -> str | None:
    if move.reward in state.used:
        return f"A Reward works once a play, and {state.rules.reward_name(move.reward)} has been used."
    return _unavailable(state, [move.reward])


def _finish_objection(state: State, move: Finish | FinishScored) -> str | None:
    state.judge(move)  # raises for a move that lacks what is needed to judge it
    return _unavailable(state, move.used)


def _check_chapter(state: State, move: LeaveOpen) -> None:
    if move.number > len(state.rules.chapters):
        raise Unknown(f"The campaign has {counted(len(state.rules.chapters), 'chapter')}.")


RULES: RuleTable[State] = {
    DrawRewards: Rule(
        lambda state, move: replace(state, round=replace(state.round, rewards=move.rewards)),
        _draw_objection,
        lambda state: shared.reward_draws(state.deck, state.rewards_a_play),
    ),
    PutAway: Rule(lambda state, move: replace(state, last_rewards=()), candidates=always(PutAway())),
    Roll: Rule(
        lambda state, move: replace(state, round=state.round.rolling((move.first, move.second))),
        candidates=always(draws.EXAMPLE_ROLL),
    ),
    Use: Rule(
        lambda state, move: state.with_used(state.used | {move.reward}),
        _use_objection,
        lambda state: (Use(0, reward) for reward in state.rewards),
    ),
    FinishScored: Rule(
        lambda state, move: state.with_target(move.target).after(state.judge(move)),
        _finish_objection,
        endings,
        lambda state, move: replace(move, target=move.target or state.target),
    ),
    Finish: Rule(lambda state, move: state.after(state.judge(move)), _finish_objection, endings),
    LeaveOpen: Rule(lambda state, move: replace(state, backlog=state.backlog.adding(move.number)), _check_chapter),
}
