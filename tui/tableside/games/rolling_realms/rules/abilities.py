"""The six resource abilities, as four moves that each take the lowest price."""

from collections.abc import Iterator
from typing import TypeAlias

from tableside.engine import listed, replace
from tableside.games.rolling_realms.components.dice import FACES
from tableside.games.rolling_realms.components.resources import Purse
from tableside.games.rolling_realms.moves import Adjust, Copy, Create, Reuse
from tableside.games.rolling_realms.rules.marking import extra_die_fits
from tableside.games.rolling_realms.rules.turn import Turn
from tableside.games.rolling_realms.state import Mat

Ability: TypeAlias = Adjust | Reuse | Copy | Create


def price(turn: Turn, move: Ability) -> Purse:
    match move:
        case Adjust():
            return turn.prices.adjust
        case Reuse():
            return turn.prices.reuse
        case Copy():
            return turn.prices.copy
        case Create():
            return turn.prices.create(move.value)


def spelled_out(turn: Turn, move: Ability) -> Ability:
    if isinstance(move, Copy | Create):
        return move
    return replace(move, die=turn.number_if_needed(turn.die(move.value, move.die)))


def objection(turn: Turn, move: Ability) -> str | None:
    if isinstance(move, Copy | Create):
        if isinstance(move, Copy) and move.value not in turn.hand.rolled:
            return f"Hearts copy a die as it was rolled: {listed(sorted(set(turn.hand.rolled)), 'or')}."
        return turn.unaffordable(f"An extra {move.value}", price(turn, move))
    if missing := turn.missing(turn.die(move.value, move.die)):
        return missing
    step = 0 if move.to is None else abs(move.to - move.value)
    may_stay = isinstance(move, Reuse) and turn.rules.prices.reuse_may_keep_value
    if step > 1 or (step == 0 and not may_stay):
        return "Pumpkins change a die by 1 at a time, and do not wrap around."
    return turn.unaffordable("Changing a die" if isinstance(move, Adjust) else "Reusing a realm", price(turn, move))


def apply(turn: Turn, move: Ability) -> Mat:
    if isinstance(move, Copy | Create):
        die = turn.hand.extra(move.value)
    else:
        die = turn.die(move.value, move.die)
        if move.to not in (None, die.value):
            die = replace(die, value=move.to or 0, is_changed=True)
        if isinstance(move, Reuse):
            die = replace(die, may_reuse=True)
    return replace(turn.mat.paying(price(turn, move)), hand=turn.hand.holding(die))


def legal_adjustments(turn: Turn) -> Iterator[Adjust]:
    for die in turn.hand.dice if turn.can_pay(turn.prices.adjust) else ():
        yield from (Adjust(die.value, to, die=turn.number_if_needed(die)) for to in _one_away(die.value))


def legal_reuses(turn: Turn) -> Iterator[Reuse]:
    unchanged = [None] if turn.rules.prices.reuse_may_keep_value else []
    for die in turn.hand.dice if turn.can_pay(turn.prices.reuse) else ():
        yield from (Reuse(die.value, to, die=turn.number_if_needed(die)) for to in (*unchanged, *_one_away(die.value)))


def legal_copies(turn: Turn) -> Iterator[Copy]:
    return map(Copy, turn.hand.rolled if turn.can_pay(turn.prices.copy) else ())


def legal_creations(turn: Turn) -> Iterator[Create]:
    purse = turn.mat.purse
    return (Create(face) for face in (FACES if purse.coins else ()) if turn.can_pay(turn.prices.create(face)))


def can_buy_a_die(turn: Turn) -> bool:
    """One that has a place, or that pumpkins could still find one for."""
    moves: list[Ability] = [*legal_copies(turn), *legal_creations(turn)]
    can_change = turn.can_pay(turn.prices.adjust) or turn.can_pay(turn.prices.reuse)
    return any(can_change or extra_die_fits(turn, apply(turn, move)) for move in moves)


def _one_away(value: int) -> list[int]:
    return [face for face in (value - 1, value + 1) if face in FACES]
