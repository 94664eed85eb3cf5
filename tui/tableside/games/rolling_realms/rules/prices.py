"""What resources and Rewards buy on a roll."""

from collections.abc import Collection

from tableside.engine import frozen
from tableside.games.rolling_realms.components.dice import Rolled, is_pair
from tableside.games.rolling_realms.components.resources import Purse
from tableside.games.rolling_realms.ruleset import DISCOUNT, Rules


@frozen()
class PriceList:
    """Each ability's lowest price."""

    rules: Rules
    rolled: Rolled
    rewards: Collection[str] = ()
    """Those used this turn."""

    def discounted(self, price: Purse) -> Purse:
        if DISCOUNT not in self.rewards or price.total < self.rules.rewards.cards[DISCOUNT].from_price:
            return price
        for _ in range(min(self.rules.rewards.cards[DISCOUNT].saves, price.total - 1)):
            price -= Purse.of([max(price.kinds, key=price.__getitem__)])
        return price

    def barred(self, price: Purse) -> list[str]:
        """The resources of a price that may not be spent."""
        return [kind for kind in self.rules.play.unspendable or () if price[kind]]

    @property
    def adjust(self) -> Purse:
        return self.discounted(Purse(pumpkins=self.rules.prices.adjust))

    @property
    def reuse(self) -> Purse:
        return self.discounted(Purse(pumpkins=self.rules.prices.reuse))

    @property
    def copy(self) -> Purse:
        prices = self.rules.prices
        hearts = min(prices.copy_pair, prices.copy_any) if is_pair(self.rolled) else prices.copy_any
        return self.discounted(Purse(hearts=hearts))

    def create(self, value: int) -> Purse:
        prices = self.rules.prices
        coins = value * prices.create
        if value in self.rolled and sum(self.rolled) == prices.sum:
            coins = min(coins, prices.copy_sum)
        return self.discounted(Purse(coins=coins))
