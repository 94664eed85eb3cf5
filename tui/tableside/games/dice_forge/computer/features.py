"""The measures of a hero that the learned weights turn into glory to come.

A card counts by its effect and never by its name, so that one from a house rule is judged too.
"""

import functools
import json
import math
from collections.abc import Mapping, Sequence
from importlib import resources
from typing import NamedTuple

from tableside.engine import frozen
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.computer import yields
from tableside.games.dice_forge.computer.yields import Yield, usual_worth
from tableside.games.dice_forge.ruleset import Blessings, Feat, Gain, Ousting, Plain, Room

MOST_TURNS = 10
WITH_TOWER, WITHOUT_TOWER = "with the tower", "without the tower"

_BENDS = ((0, 4, 8), (0, 2, 4, 6), (0, 2, 4, 6))
"""The amounts of gold, sun and moon at which the worth of one more may change."""
_NO_HOPE = 0.02
_AMPLE = (8, 4, 4)  # a round's income, past which more may be worth less

LASTING = (
    "base", "gold income", "sun income", "moon income", "glory income", "ample gold", "ample sun", "ample moon",
    "choices", "mirrors", "ships", "rolls a turn", "gains a turn", "first trade", "more trades", "first chest",
    "more chests", "ousting", "repeats", "one-use gains", "boars", "hammer glory", "hammer gold",
)  # fmt: skip
HELD = tuple(f"{name} over {n}" for name, bends in zip(("gold", "sun", "moon"), _BENDS, strict=True) for n in bends)
PLACED = (
    "tower next", "tower later", "pawn out", "pawn at the tower", "rivals",
    "sun cards left", "moon cards left", "best sun card", "best moon card",
)  # fmt: skip
NAMES = (*LASTING, *HELD, *PLACED)


class Cards(NamedTuple):
    """What a hero's cards will still do."""

    holds: Goods
    rolls: float = 0
    """Single dice a turn."""
    gains: float = 0
    trades: float = 0
    chests: int = 0
    ousting: float = 0
    repeats: int = 0
    one_use: float = 0

    def plus(self, feat: Feat) -> "Cards":
        match feat.effect:
            case Room(holds=holds):
                return self._replace(holds=self.holds.plus(holds), chests=self.chests + 1)
            case Ousting(gives=gives):
                return self._replace(ousting=self.ousting + usual_worth(gives))
            case Plain(kind="repeat"):
                return self._replace(repeats=self.repeats + 1)
            case Blessings(count=count, minor=minor) if feat.when == "reinforcement":
                return self._replace(rolls=self.rolls + count * (1 if minor else 2))
            case Gain(gives=gives, price=price) if feat.when != "taken":
                worth = max(0, max(map(usual_worth, gives.options)) - usual_worth(price))
                if feat.when == "once":
                    return self._replace(one_use=self.one_use + worth)
                if any(price):
                    return self._replace(trades=self.trades + worth)
                return self._replace(gains=self.gains + worth)
        return self


class Standing(NamedTuple):
    """All of a hero that counts, but for the reserve and the pawn."""

    turns: int
    """Those that are not yet begun."""
    before: int
    """The blessings before the next of them."""
    blessings: int
    """All that are still to come."""
    per_round: int
    dice: Yield
    cards: Cards
    marks: tuple[tuple[int, int], ...]
    """The gold that each mark of the Hammers still needs, and its glory."""
    boars: int
    forged: int


@frozen(eq=False)
class Row:
    """The weights for one number of turns left."""

    lasting: Sequence[float]
    held: tuple[tuple[float, ...], ...]
    placed: Sequence[float]

    @classmethod
    def of(cls, weights: Sequence[float]) -> "Row":
        rest = iter(weights[len(LASTING) :])
        return cls(weights[: len(LASTING)], tuple(tuple(next(rest) for _ in bends) for bends in _BENDS), tuple(rest))

    @property
    def weights(self) -> list[float]:
        """In the order of `NAMES`."""
        return [*self.lasting, *(weight for bends in self.held for weight in bends), *self.placed]


Weights = Mapping[str, Sequence[Row]]


@functools.cache
def learned() -> Weights:
    tables = json.loads(resources.files(__package__).joinpath("weights.json").read_text(encoding="utf-8"))
    return {
        kind: [Row.of(row) for row in zip(*(table[name] for name in NAMES), strict=True)]
        for kind, table in tables.items()
    }


def chance_of(surplus: float, spread: float) -> float:
    """The chance that an amount is reached, when it is expected to be passed by `surplus`."""
    return 0.5 + 0.5 * math.tanh(0.85 * surplus / spread)


def spread_of(income: float, resource: int) -> float:
    """About the standard deviation of what the dice bring, when they bring `income` on average."""
    return math.sqrt(income) * (1.0 if resource else 0.9)


def lasting(standing: Standing) -> list[float]:
    dice, cards, has_turns = standing.dice, standing.cards, standing.turns > 0
    income = [standing.per_round * amount for amount in dice.mean]
    gold_to_come = standing.blessings * dice.mean[0]
    glory = gold = last = 0.0
    for need, prize in standing.marks:
        reach = chance_of(gold_to_come - need + 0.5, 0.2 + spread_of(gold_to_come, 0) + 0.15 * gold_to_come)
        reach = reach if reach > _NO_HOPE else 0
        glory, gold, last = glory + reach * prize, gold + reach * (need - last), need
    return [
        1, *income, max(0, income[0] - _AMPLE[0]), max(0, income[1] - _AMPLE[1]), max(0, income[2] - _AMPLE[2]),
        dice.choices, dice.mirrors, dice.ships,
        has_turns and cards.rolls and cards.rolls * usual_worth(dice.best_single), has_turns * cards.gains,
        has_turns * min(cards.trades, 2.5), has_turns * max(0, cards.trades - 2.5),
        has_turns * min(cards.chests, 1), has_turns * max(0, cards.chests - 1),
        cards.ousting, cards.repeats, has_turns * cards.one_use, standing.boars,
        glory, gold,
    ]  # fmt: skip


def income_before(standing: Standing, resource: int) -> float:
    """Rounded, so that curves can be shared."""
    return round(4 * standing.before * standing.dice.mean[resource]) / 4


@functools.lru_cache(maxsize=2048)
def held(resource: int, amount: int, income: float, most: int) -> tuple[float, ...]:
    """How much of it there will be at the next turn, over each bend."""
    spread = 1.2 * spread_of(income, resource)
    cases = [min(most, amount + max(0, income + luck)) for luck in (-spread, 0, spread)]
    return tuple(sum(max(0, case - bend) for case in cases) / len(cases) for bend in _BENDS[resource])


@functools.lru_cache(maxsize=2048)
def best_card(cards: tuple[tuple[int, int], ...], amount: int, income: float, most: int) -> float:
    """The mean glory of the best card that the next turn can pay for. `cards` are prices in shards, with glory."""
    mean = best = 0.0
    for price, glory in sorted(cards):
        if glory > best and price <= most:
            chance = 1 if price <= amount else chance_of(amount + income - price + 0.5, 0.1 + spread_of(income, 1))
            mean, best = mean + chance * (glory - best), glory
    return mean


@functools.lru_cache(maxsize=1024)
def curve(row: Row, resource: int, income: float, most: int) -> tuple[float, ...]:
    """The worth of each amount in the reserve. More is never worth less."""
    worths = [-math.inf]
    for amount in range(most + 1):
        worths.append(max(worths[-1], yields.priced(held(resource, amount, income, most), row.held[resource])))
    return tuple(worths[1:])
