"""Counting the survivors in one go: their figures if only those score, and else their life."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from tableside.engine import Fix, FrozenMap, Malformed, Rule, RuleTable, ValueName, WrongStep, replace
from tableside.games.heroscape.moves import Score, Survivors
from tableside.games.heroscape.state import Held, State


def placed(state: State) -> list[Held]:
    return [held for held in state.held if state.unit(*held).placed]


def now(state: State, held: Held) -> int:
    unit = state.unit(*held)
    if unit.missed_landing:
        return 0
    return sum(unit.lives) if state.is_fractional else unit.standing


def most(state: State, held: Held) -> int:
    unit = state.unit(*held)
    return len(unit.lives) * (unit.card.life if state.is_fractional else 1)


def check(state: State, held: Held, count: int) -> None:
    if count > most(state, held):
        raise Malformed(f"{state.unit(*held).card.title} has {most(state, held)} at most.")


def _life(state: State, held: Held, count: int) -> int:
    unit = state.unit(*held)
    waiting = unit.life - sum(unit.lives)
    life = count if state.is_fractional else count * unit.card.life
    return unit.life if count == now(state, held) and not unit.missed_landing else waiting + life


def fix(state: State, held: Held, count: int) -> Fix:
    return Fix(ValueName(f"{held[1]}.life", held[0]), str(_life(state, held, count)))


def changes(state: State, counts: Mapping[Held, int]) -> list[Fix]:
    return [fix(state, held, count) for held, count in counts.items() if count != now(state, held)]


def confirmation(state: State) -> Fix:
    """A move that changes no card, and says that the table has counted."""
    held = min(placed(state), key=lambda held: state.unit(*held).missed_landing)
    return fix(state, held, now(state, held))


def is_a_count(state: State, move: Fix) -> bool:
    return any(fix(state, held, 0).name == move.name for held in placed(state))


# The count of a table that is followed only when it asks


def with_points(state: State, seat: int, points: Fraction) -> State:
    if points < 0:
        raise Malformed("Surviving cards are worth 0 points or more.")
    return replace(state, added_up=state.added_up.setting(seat, points), counted_seats=state.counted_seats - {seat})


def _score_objection(state: State, move: Score) -> str | None:
    budget = state.budget(move.player)
    return f"That is more than {state.players[move.player]}'s budget of {budget}." if move.points > budget else None


def _check_cards(state: State, move: Survivors) -> None:
    if not state.armies[move.player]:
        raise WrongStep(f"{state.players[move.player]} has entered no army. Give the points with score.")
    for card, count in move.left:
        check(state, (move.player, card), count)


def _count(state: State, move: Survivors) -> State:
    seat = move.player
    for card, count in move.left:
        if count != now(state, (seat, card)):
            state = state.with_unit(seat, state.unit(seat, card).with_life(_life(state, (seat, card), count)))
    others = FrozenMap({other: points for other, points in state.added_up.items() if other != seat})
    return replace(state, counted_seats=state.counted_seats | {seat}, added_up=others)


def _example_scores(state: State) -> Iterator[Score]:
    return (Score(seat, Fraction()) for seat in state.present)


def _as_they_stand(state: State) -> Iterator[Survivors]:
    return (Survivors(seat) for seat in state.present if state.armies[seat])


RULES: RuleTable[State] = {
    Score: Rule(lambda state, move: with_points(state, move.player, move.points), _score_objection, _example_scores),
    Survivors: Rule(_count, _check_cards, _as_they_stand),
}
