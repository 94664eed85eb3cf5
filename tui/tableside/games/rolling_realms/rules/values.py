"""A round's values by name, and how `fix` sets them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from tableside.engine import BaseState, Fix, Kind, Many, Named, Setter, ShownValue, Value, ValueName, Whole, replace
from tableside.games.rolling_realms.components.resources import RESOURCES
from tableside.games.rolling_realms.moves import HELD_FACE
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.rules.scoring import realm_stars
from tableside.games.rolling_realms.ruleset import Rules
from tableside.games.rolling_realms.state import Hand, Mat, Round

S = TypeVar("S", bound=BaseState[Rules])

USED_REWARDS = Many(Named("Reward"), distinct=True)


def values(referee: Referee, with_round: Callable[[Round], S] | None) -> Iterator[ShownValue[S]]:
    """A round's values. Without `with_round`, none of them can be set."""
    current, turn = referee.round, None
    if with_round:
        turns = Whole(0, referee.rules.play.turns)
        turn = Setter("Turns rolled", turns, lambda count: with_round(replace(current, turn=count)))
    yield ShownValue(ValueName("turn"), turns_rolled(current), turn)
    yield ShownValue(ValueName("realms"), drawn(current, current.realms))
    yield ShownValue(ValueName("rewards"), drawn(current, current.rewards))
    yield ShownValue(ValueName("rolled"), ",".join(map(str, current.rolls[-1])) if current.rolls else None)
    for seat, mat in enumerate(current.mats):
        yield from _of_a_player(referee, seat, None if mat.score else with_round)


def turns_rolled(current: Round) -> int | None:
    """None where the table rolls without telling the app."""
    return None if current.tracks_part and not (current.turn or current.rolls) else current.turn


def drawn(current: Round, cards: tuple[str, ...] | None) -> str | None:
    """None where the table has drawn without telling the app."""
    return None if current.tracks_part and cards is None else ",".join(cards or ())


def _of_a_player(referee: Referee, seat: int, with_round: Callable[[Round], S] | None) -> Iterator[ShownValue[S]]:
    current, mat = referee.round, referee.round.mats[seat]

    def own(key: str, value: Value, label: str, kind: Kind[Any], change: Callable[[Any], Mat] | None) -> ShownValue[S]:
        if not (with_round and change):
            return ShownValue(ValueName(key, seat), value)
        setter = Setter(label, kind, lambda new: with_round(current.with_mat(seat, change(new))))
        return ShownValue(ValueName(key, seat), value, setter)

    yield own("used", ",".join(sorted(mat.used)), "Rewards used", USED_REWARDS, partial(_with_used, mat))
    if not current.on_screen:
        return
    hand = None if mat.is_absent else mat.hand
    dice = ",".join(map(str, sorted(die.value for die in hand.dice))) if hand else ""
    yield own("dice", dice, "dice in hand", Many(HELD_FACE), partial(_with_dice, mat, hand) if hand else None)
    for kind in RESOURCES:
        yield own(kind, mat.purse[kind], kind, Whole(), partial(_with_held, mat, kind))
        yield own(f"earned.{kind}", mat.earned[kind], f"{kind} earned", Whole(), partial(_with_earned, mat, kind))
    for key, stars in realm_stars(referee.rules, referee.realms, mat).items():
        realm = referee.rules.realms[key]
        on_paper = None if realm.layout else partial(_with_stars, mat, key)
        yield own(f"stars.{key}", stars, f"stars in {realm.name}", Whole(0, 99), on_paper)


def _with_used(mat: Mat, used: tuple[str, ...]) -> Mat:
    return replace(mat, used=frozenset(used))


def _with_held(mat: Mat, resource: str, count: int) -> Mat:
    return replace(mat, purse=replace(mat.purse, **{resource: count}))


def _with_earned(mat: Mat, resource: str, count: int) -> Mat:
    return replace(mat, earned=replace(mat.earned, **{resource: count}))


def _with_stars(mat: Mat, realm: str, stars: int) -> Mat:
    return replace(mat, paper_stars=mat.paper_stars.setting(realm, stars))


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


def unmarking(current: Round, reward: str, seat: int) -> Fix:
    """The correction that takes a Reward's mark back."""
    return Fix(ValueName("used", seat), ",".join(sorted(current.mats[seat].used - {reward})))
