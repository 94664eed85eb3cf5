"""The state of one round."""

from dataclasses import field
from fractions import Fraction
from functools import cached_property
from typing import Self

from tableside.engine import FrozenMap, Line, frozen, replace, total, with_item
from tableside.games.rolling_realms.components.dice import Rolled
from tableside.games.rolling_realms.components.layouts.base import Card
from tableside.games.rolling_realms.components.resources import Purse

_ROLLS_KEPT = 12


@frozen()
class Die:
    number: int
    """1 and 2 are the rolled dice; extra dice follow."""
    value: int
    is_changed: bool = False
    may_reuse: bool = False
    """Whether pumpkins have freed it for a realm already used this turn."""

    @property
    def is_rolled(self) -> bool:
        return self.number <= 2


@frozen()
class Hand:
    """One player's turn on screen."""

    rolled: Rolled
    """The roll as it counts for this player: only Create Pair changes it."""
    dice: tuple[Die, ...]
    placed: tuple[tuple[str, Die], ...] = ()
    """Each realm used this turn, with the die that went there."""
    rewards: frozenset[str] = frozenset()
    """Those used this turn."""
    dealt: int = 2

    @classmethod
    def of(cls, rolled: Rolled) -> Self:
        return cls(rolled, (Die(1, rolled[0]), Die(2, rolled[1])))

    def without(self, die: Die) -> Self:
        return replace(self, dice=tuple(other for other in self.dice if other.number != die.number))

    def holding(self, die: Die) -> Self:
        """The hand with `die` added, or in place of the die with its number."""
        dice = sorted((*self.without(die).dice, die), key=lambda held: held.number)
        return replace(self, dice=tuple(dice), dealt=max(self.dealt, die.number))

    def extra(self, value: int) -> Die:
        return Die(self.dealt + 1, value)


@frozen()
class RoundScore:
    lines: tuple[Line, ...]
    by_realm: tuple[int, ...] = ()
    """Each realm's stars, where they were told apart."""

    @cached_property
    def total(self) -> Fraction:
        return total(self.lines)


@frozen()
class Mat:
    """All that is in front of one player. At the table the app knows only `used` and `score`."""

    used: frozenset[str] = frozenset()
    score: RoundScore | None = None
    cards: FrozenMap[str, Card] = field(default_factory=FrozenMap)
    paper_stars: FrozenMap[str, int] = field(default_factory=FrozenMap)
    purse: Purse = field(default_factory=Purse)
    earned: Purse = field(default_factory=Purse)
    hand: Hand | None = None
    is_absent: bool = False
    """Whether its player has left, or had not joined yet. They are still handed each roll, in case they come back."""

    def gaining(self, gain: Purse, *, is_earned: bool = True) -> Self:
        return replace(self, purse=self.purse + gain, earned=self.earned + gain if is_earned else self.earned)

    def paying(self, price: Purse) -> Self:
        return replace(self, purse=self.purse - price)


@frozen()
class Round:
    mats: tuple[Mat, ...]
    on_screen: bool = False
    realms: tuple[str, ...] | None = None
    """None until they are drawn; empty for a Minigolf hole whose realms we lack."""
    rewards: tuple[str, ...] | None = None
    turn: int = 0
    rolls: tuple[Rolled, ...] = ()
    tracks_part: bool = False
    """Whether only the scores are asked for. The realms and Rewards then stay None unless the table names them."""
    reward_count: int = 0

    @property
    def unnamed_rewards(self) -> int:
        return self.reward_count if self.rewards is None else 0

    @property
    def unscored(self) -> list[int]:
        return [seat for seat, mat in enumerate(self.mats) if mat.score is None and not mat.is_absent]

    @property
    def in_turn(self) -> int | None:
        return next((seat for seat, mat in enumerate(self.mats) if mat.hand and not mat.is_absent), None)

    @property
    def seat_in_view(self) -> int:
        """The player in turn, or between turns the first who is there."""
        there = (seat for seat, mat in enumerate(self.mats) if not mat.is_absent)
        return next(there, 0) if self.in_turn is None else self.in_turn

    def with_mat(self, seat: int, mat: Mat) -> Self:
        return replace(self, mats=with_item(self.mats, seat, mat))

    def with_absence(self, seat: int, *, is_absent: bool) -> Self:
        return self.with_mat(seat, replace(self.mats[seat], is_absent=is_absent))

    def with_newcomer(self) -> Self:
        """On screen they play the roll that lies on the table."""
        hand = Hand.of(self.rolls[-1]) if self.on_screen and self.rolls else None
        return replace(self, mats=(*self.mats, Mat(hand=hand)))

    def with_realms(self, realms: tuple[str, ...]) -> Self:
        """Stars that were given before the realms had names belong to no known realm."""
        mats = (replace(mat, score=replace(mat.score, by_realm=())) if mat.score else mat for mat in self.mats)
        return replace(self, realms=realms, mats=tuple(mats))

    def rolling(self, rolled: Rolled) -> Self:
        hand = Hand.of(rolled) if self.on_screen else None
        mats = tuple(mat if mat.score else replace(mat, hand=hand) for mat in self.mats)
        return replace(self, mats=mats, turn=self.turn + 1, rolls=(*self.rolls, rolled)[-_ROLLS_KEPT:])
