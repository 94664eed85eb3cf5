"""Each ability and Reward in words, for this roll."""

from typing import NamedTuple

from tableside.engine import amount_of, capitalised, counted, listed
from tableside.games.rolling_realms.components.dice import Rolled, difference, is_pair
from tableside.games.rolling_realms.components.resources import RESOURCES, Purse
from tableside.games.rolling_realms.ruleset import DIFFERENCE, DISCOUNT, LOAN, PAIR, SAME, WILD, Rules


class Ability(NamedTuple):
    price: Purse | str
    what: str
    applies: bool = True
    """False where the roll or the hole rules it out, or a lower price buys the same."""


def abilities(rules: Rules, rolled: Rolled | None) -> list[Ability]:
    """Always the six, with what each buys on this roll, or on any roll before the first."""
    prices = rules.prices
    either = f"an extra {listed(sorted(set(rolled)), 'or')}" if rolled else "copy a die"
    on_a_pair, on_the_sum = bool(rolled and is_pair(rolled)), bool(rolled and sum(rolled) == prices.sum)
    offered = [
        Ability(Purse(pumpkins=prices.adjust), "change a die by 1"),
        Ability(Purse(pumpkins=prices.reuse), "change it, reuse a realm"),
        Ability(Purse(hearts=prices.copy_pair), either if on_a_pair else "copy, on a pair", on_a_pair or not rolled),
        Ability(Purse(hearts=prices.copy_any), either, not on_a_pair or prices.copy_any < prices.copy_pair),
        Ability(
            Purse(coins=prices.copy_sum),
            either if on_the_sum else f"copy, on a sum of {prices.sum}",
            on_the_sum or not rolled,
        ),
        Ability(f"{counted(prices.create, 'coin')} a pip", "any extra die"),
    ]
    paid_in, barred = (kind for kind in RESOURCES for _ in range(2)), rules.play.unspendable or ()
    return [own._replace(applies=False) if kind in barred else own for own, kind in zip(offered, paid_in, strict=True)]


def reward(rules: Rules, key: str, rolled: Rolled | None) -> str:
    """What a Reward costs and gives on this roll, with a capital."""
    price, gives = rules.rewards.cards[key].price, effect(rules, key, rolled)
    return f"For {counted(price, 'resource')}, {gives}" if price else capitalised(gives)


def effect(rules: Rules, key: str, rolled: Rolled | None) -> str:
    card = rules.rewards.cards[key]
    faces = sorted(set(rolled or ()))
    pairs = f"a pair of {listed((f'{face}s' for face in faces), 'or')}" if faces else "a pair"
    either = f"the {listed(faces, 'or')}" if faces else "a die"
    penalty = amount_of(card.penalty, "star")
    offers = {
        SAME: f"use {listed(rolled) if rolled else 'both dice'} in one realm",
        PAIR: "it is a pair already" if rolled and is_pair(rolled) else f"make it {pairs}",
        DIFFERENCE: f"a die showing {difference(rolled)}" if rolled else "an extra die, high less low",
        WILD: f"turn {either} to any face",
        DISCOUNT: f"prices of {card.from_price} or more are {card.saves} less",
        LOAN: f"take {len(card.gain)} now; repay {card.repay} or lose {penalty}",
    }
    return offers.get(key, card.text.removesuffix("."))
