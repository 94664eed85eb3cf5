"""A round's values by name, and how `fix` sets them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeVar

from tableside.engine.kinds import Many, Named, ValueName, Whole
from tableside.engine.mode import State, Stored
from tableside.engine.numbers import Value
from tableside.games.rolling_realms.moves import HELD_FACE
from tableside.games.rolling_realms.referee import Referee
from tableside.games.rolling_realms.resources import RESOURCES
from tableside.games.rolling_realms.round import Hand, Mat, Round
from tableside.games.rolling_realms.ruleset import Rules
from tableside.games.rolling_realms.scoring import realm_stars

S = TypeVar("S", bound=State[Rules])

USED_REWARDS = Many(Named("Reward"), distinct=True)


def values(referee: Referee) -> Iterator[tuple[ValueName, Value]]:
    current = referee.round
    yield ValueName("turn"), current.turn
    yield ValueName("realms"), ",".join(referee.realms)
    yield ValueName("rewards"), ",".join(referee.rewards)
    yield ValueName("rolled"), ",".join(map(str, current.rolls[-1])) if current.rolls else None
    for seat, mat in enumerate(current.mats):
        yield ValueName("used", seat), ",".join(sorted(mat.used))
        if current.on_screen:
            dice = sorted(die.value for die in mat.hand.dice) if mat.hand else []
            yield ValueName("dice", seat), ",".join(map(str, dice))
            for resource in RESOURCES:
                yield ValueName(resource, seat), mat.purse[resource]
                yield ValueName(f"earned.{resource}", seat), mat.earned[resource]
            for realm, stars in realm_stars(referee.rules, referee.realms, mat).items():
                yield ValueName(f"stars.{realm}", seat), stars


def stored(referee: Referee, with_round: Callable[[Round], S]) -> Iterator[tuple[ValueName, Stored[S]]]:
    current = referee.round

    def set_turn(turn: int) -> S:
        return with_round(replace(current, turn=turn))

    def setter(seat: int, change: Callable[..., Mat], *arguments: object) -> Callable[[object], S]:
        changed = partial(change, current.mats[seat], *arguments)
        return lambda value: with_round(current.with_mat(seat, changed(value)))

    yield ValueName("turn"), Stored("Turns rolled", Whole(0, referee.rules.play.turns), set_turn)
    for seat in current.unscored:
        yield ValueName("used", seat), Stored("Rewards used", USED_REWARDS, setter(seat, _with_used))
        if not current.on_screen:
            continue
        for resource in RESOURCES:
            yield ValueName(resource, seat), Stored(resource, Whole(), setter(seat, _with_held, resource))
        for resource in RESOURCES:
            earned = Stored(f"{resource} earned", Whole(), setter(seat, _with_earned, resource))
            yield ValueName(f"earned.{resource}", seat), earned
        if hand := current.mats[seat].hand:
            yield ValueName("dice", seat), Stored("dice in hand", Many(HELD_FACE), setter(seat, _with_dice, hand))
        for realm in (realm for realm in referee.realms if not referee.rules.realms[realm].layout):
            label = f"stars in {referee.rules.realms[realm].name}"
            yield ValueName(f"stars.{realm}", seat), Stored(label, Whole(0, 99), setter(seat, _with_stars, realm))


def _with_used(mat: Mat, used: tuple[str, ...]) -> Mat:
    return replace(mat, used=frozenset(used))


def _with_held(mat: Mat, resource: str, count: int) -> Mat:
    return replace(mat, purse=replace(mat.purse, **{resource: count}))


def _with_earned(mat: Mat, resource: str, count: int) -> Mat:
    return replace(mat, earned=replace(mat.earned, **{resource: count}))


def _with_stars(mat: Mat, realm: str, stars: int) -> Mat:
    return replace(mat, paper_stars={**mat.paper_stars, realm: stars})


def _with_dice(mat: Mat, hand: Hand, wanted: tuple[int, ...]) -> Mat:
    """Dice that keep their value stay as they are; the others are turned, dropped or added."""
    new_values, spare = list(wanted), []
    for die in hand.dice:
        if die.value in new_values:
            new_values.remove(die.value)
        else:
            spare.append(die)
            hand = hand.without(die)
    for value in new_values:
        hand = hand.holding(replace(spare.pop(0), value=value, is_changed=True) if spare else hand.extra(value))
    return replace(mat, hand=hand)
