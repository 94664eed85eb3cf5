"""The player in turn, and what all their moves share."""

from collections.abc import Callable
from functools import cached_property

from tableside.engine import Unknown, frozen, listed
from tableside.games.rolling_realms.components.resources import Purse
from tableside.games.rolling_realms.rules.prices import PriceList
from tableside.games.rolling_realms.ruleset import Rules
from tableside.games.rolling_realms.state import Die, Hand, Mat


@frozen()
class Turn:
    rules: Rules
    realms: tuple[str, ...]
    rewards: tuple[str, ...]
    seat: int
    name: str
    mat: Mat
    hand: Hand

    @cached_property
    def prices(self) -> PriceList:
        return PriceList(self.rules, self.hand.rolled, self.hand.rewards)

    def die(self, value: int, number: int | None, prefer: Callable[[Die], int] = lambda die: True) -> Die:
        """The die that a move means. One that is not in hand is made up, for the move to be forced with."""
        held = [die for die in self.hand.dice if die.value == value and number in (None, die.number)]
        if not held and number is not None:
            raise Unknown(f"Die {number} is not a {value} in {self.name}'s hand.")
        if len(held) > 1:
            return min(held, key=lambda die: (-prefer(die), die.may_reuse))
        return held[0] if held else self.hand.extra(value)

    def number_if_needed(self, die: Die) -> int | None:
        """A die's number, where another of its value would not do the same."""
        alike = [other for other in self.hand.dice if other.value == die.value]
        differ = len({(other.is_rolled, other.is_changed, other.may_reuse) for other in alike}) > 1
        return die.number if differ or (len(alike) > 1 and die.is_rolled and die.is_changed) else None

    def missing(self, die: Die) -> str | None:
        if die in self.hand.dice:
            return None
        held = listed(sorted(die.value for die in self.hand.dice))
        return f"{self.name} has no {die.value} in hand{', only ' + held if held else ''}."

    def can_pay(self, price: Purse) -> bool:
        return self.mat.purse.covers(price) and not self.prices.barred(price)

    def unaffordable(self, what: str, price: Purse, gain: Purse | None = None) -> str | None:
        if barred := self.prices.barred(price):
            return f"{what} costs {price}, and no {listed(barred, 'or')} may be spent here."
        purse = self.mat.purse + (gain or Purse())
        if purse.covers(price):
            return None
        return f"{what} costs {price}, and {self.name} has {listed(purse[kind] for kind in price.kinds)}."
