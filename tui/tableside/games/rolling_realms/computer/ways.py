"""The ways to get a die ready for a realm, with resources and Rewards."""

from collections.abc import Iterator
from typing import NamedTuple

from tableside.engine import Move
from tableside.games.rolling_realms.components.dice import FACES, Rolled, difference
from tableside.games.rolling_realms.components.resources import RESOURCES, Purse
from tableside.games.rolling_realms.computer import counts
from tableside.games.rolling_realms.computer.counts import Counts
from tableside.games.rolling_realms.computer.evaluation import unused
from tableside.games.rolling_realms.moves import Activate, Adjust, Copy, Create, Reuse
from tableside.games.rolling_realms.rules.prices import PriceList
from tableside.games.rolling_realms.ruleset import DIFFERENCE, DISCOUNT, SAME, WILD, Rules

UNUSED_REALM, BESIDE_ROLLED, USED_REALM = range(3)
"""Where a die may go: as usual, with Same Realm, or with pumpkins."""

_MOST_CHANGES = 3
_DEAR = counts.MOST // 8  # a higher price is cut to this, so that a sum of prices still fits, and is never afforded
MOST_HELD = _DEAR // 2


class Way(NamedTuple):
    """The purchases that give a die one value, with their cost and where it may then go."""

    cost: Counts
    value: int
    entry: int = UNUSED_REALM
    moves: tuple[Move, ...] = ()
    """They do not say which die or whose."""


class Ways:
    """The ways that one roll offers."""

    def __init__(self, rules: Rules, rolled: Rolled, *, has_discount: bool) -> None:
        self._rules, self._rolled = rules, rolled
        self._prices = PriceList(rules, rolled, [DISCOUNT] if has_discount else [])
        self._adjust, self._reuse = self._cost(self._prices.adjust), self._cost(self._prices.reuse)

    def activations(self, reward: str, *values: int) -> list[tuple[Counts, Activate]]:
        """One for each kind of resource that could pay for it."""
        if not (card := self._rules.rewards.cards.get(reward)):
            return []
        prices = {kind: self._prices.discounted(Purse(**{kind: card.price})) for kind in RESOURCES if card.price}
        return [
            (self._cost(price) + unused(self._rules, reward), Activate(0, reward, values, pay=kind or None))
            for kind, price in (prices or {"": Purse()}).items()
        ]

    def of_a_held_die(self, value: int, *, is_rolled: bool) -> list[Way]:
        found = list(self._changed(Way(0, value), _MOST_CHANGES))
        if is_rolled:
            for face in (face for face in FACES if face != value):
                for cost, move in self.activations(WILD, value, face):
                    found += self._changed(Way(cost, face, moves=(move,)), 0)
            found += [
                Way(way.cost + cost, way.value, BESIDE_ROLLED, (move, *way.moves))
                for cost, move in self.activations(SAME)
                for way in found
                if way.entry == UNUSED_REALM
            ]
        return found

    def of_an_extra_die(self) -> list[Way]:
        bought = [Way(self._cost(self._prices.copy), face, moves=(Copy(face),)) for face in sorted(set(self._rolled))]
        bought += [Way(self._cost(self._prices.create(face)), face, moves=(Create(face),)) for face in FACES]
        bought += [Way(cost, difference(self._rolled), moves=(move,)) for cost, move in self.activations(DIFFERENCE)]
        return [way for die in bought for way in self._changed(die, 1)]

    def _changed(self, way: Way, most: int) -> Iterator[Way]:
        """The die as it is and with up to `most` changes, each for an unused realm and for a used one."""
        yield way
        if self._rules.prices.reuse_may_keep_value:
            yield Way(way.cost + self._reuse, way.value, USED_REALM, (*way.moves, Reuse(way.value)))
        for direction in (-1, 1):
            cost, value, _, moves = way
            for _ in range(most):
                if (to := value + direction) not in FACES:
                    break
                yield Way(cost + self._reuse, to, USED_REALM, (*moves, Reuse(value, to)))
                cost, value, moves = cost + self._adjust, to, (*moves, Adjust(value, to))
                yield Way(cost, value, UNUSED_REALM, moves)

    def _cost(self, price: Purse) -> Counts:
        return counts.of_purse(price + Purse(**dict.fromkeys(self._prices.barred(price), _DEAR)), _DEAR)
