"""The rule of each move."""

from collections.abc import Callable, Iterable, Mapping

from tableside.engine import Chance, Move, Rule, RuleTable, WrongStep, always, replace
from tableside.games.heroscape.moves import (
    TEAMS,
    Army,
    AttackRoll,
    Blockade,
    Bridge,
    Draft,
    EndRound,
    FinalCount,
    First,
    Initiative,
    Next,
    Order,
    Pass,
    Pick,
    PowerRoll,
    Reinforce,
    Reveal,
    Victory,
    Winner,
)
from tableside.games.heroscape.rules import (
    armies,
    army_list,
    attacks,
    casualties,
    ending,
    power_rolls,
    prompts,
    rounds,
    survivors,
    transfers,
)
from tableside.games.heroscape.state import State


def _answers(kind: type[Move]) -> Callable[[State], Iterable[Move]]:
    return lambda state: (move for move in prompts.answers(state) if type(move) is kind)


def _cards(state: State, move: Army) -> Mapping[str, int]:
    return army_list.read(state.rules, move.list).cards


def _example_armies(state: State) -> Iterable[Move]:
    if state.phase == "armies":
        return _answers(Army)(state)
    examples = {
        seat: state.cards(seat) or dict.fromkeys(armies.affordable(state, seat, {})[:1], 1)
        for seat in armies.bringers(state)
    }
    return (Army(seat, army_list.written(cards)) for seat, cards in examples.items())


def _pick(state: State, move: Pick) -> State:
    state = state.with_army(state.seat, armies.with_card(state, state.seat, move.card))
    return armies.drafting_on(replace(state, step=state.step + 1))


def _pass(state: State, move: Pass) -> State:
    if state.phase == "draft":
        return armies.drafting_on(replace(state, passed=state.passed | {state.seat}))
    return rounds.onward(state)


def _check_pass(state: State, move: Pass) -> None:
    if state.phase == "draft" and not state.armies[state.seat]:
        raise WrongStep("An army needs at least one card.")


def _rolled(state: State, move: Initiative) -> State:
    best = rounds.highest(state, move)
    return replace(state, tied=best) if best[1:] else armies.roll_won_by(state, best[0])


def _check_rolls(state: State, move: Initiative) -> None:
    rounds.highest(state, move)


def _roll(state: State, move: Initiative) -> Chance | None:
    """The app rolls for a move that gives only what is added."""
    return rounds.roll(state, move.plus) if move.plus and not move.rolls else None


def _first_objection(state: State, move: First) -> str | None:
    if move.player in state.setup.absent:
        return f"{state.players[move.player]} has left the table."
    if move.player in state.rollers:
        return None
    return f"Only those tied for highest roll again, and {state.players[move.player]} was not."


def _with_free_spaces(state: State, move: Reinforce) -> Reinforce:
    return replace(move, free=state.room(state.team(move.player))) if move.free is None else move


def _reveal_objection(state: State, move: Reveal) -> str | None:
    unit = state.unit(state.seat, move.card)
    return None if unit.placed else f"{unit.card.title} has not been placed yet."


RULES: RuleTable[State] = {
    Army: Rule(
        lambda state, move: armies.bringing(state, move.player, _cards(state, move)),
        lambda state, move: armies.bringing_objection(state, move.player, _cards(state, move)),
        _example_armies,
        lambda state, move: replace(move, list=army_list.written(_cards(state, move))),
    ),
    Draft: Rule(lambda state, move: armies.start_draft(state), candidates=always(Draft())),
    Pick: Rule(_pick, lambda state, move: armies.pick_objection(state, move.card), _answers(Pick)),
    Reinforce: Rule(rounds.reinforce, rounds.reinforce_objection, _answers(Reinforce), _with_free_spaces),
    Pass: Rule(_pass, _check_pass, _answers(Pass)),
    **{kind: Rule(_rolled, _check_rolls, _answers(kind), chance=_roll) for kind in (Order, Initiative)},
    First: Rule(lambda state, move: armies.roll_won_by(state, move.player), _first_objection, _answers(First)),
    Next: Rule(lambda state, move: rounds.onward(state), candidates=always(Next())),
    Reveal: Rule(lambda state, move: replace(state, revealed=move.card), _reveal_objection, _answers(Reveal)),
    Bridge: Rule(
        lambda state, move: replace(state, bridge=move.team, phase="over"), ending.bridge_objection, _answers(Bridge)
    ),
    **casualties.RULES,
    **transfers.RULES,
    EndRound: Rule(lambda state, move: rounds.end(state), candidates=always(EndRound())),
    **{kind: Rule(ending.apply, ending.objection, always(*map(kind, TEAMS))) for kind in (Winner, Victory, Blockade)},
    AttackRoll: attacks.RULE,
    PowerRoll: power_rolls.RULE,
    FinalCount: Rule(lambda state, move: rounds.end_all(state), candidates=always(FinalCount())),
    **survivors.RULES,
}
