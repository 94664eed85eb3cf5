"""The few ways to play a turn that are worth the search's time. They are found on sketches, a die at a time."""

from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from tableside.engine import Move
from tableside.games.rolling_realms.components.dice import Rolled, is_pair
from tableside.games.rolling_realms.components.layouts.rings import Rings
from tableside.games.rolling_realms.components.resources import RESOURCES, Purse
from tableside.games.rolling_realms.computer import counts
from tableside.games.rolling_realms.computer.counts import AFTER_RESOURCES, Counts
from tableside.games.rolling_realms.computer.evaluation import OWED, Evaluation, Holding, stock_length
from tableside.games.rolling_realms.computer.network import Vector, output
from tableside.games.rolling_realms.computer.sketch import OF_A_PAIR, Link, Sketch, partner_bits
from tableside.games.rolling_realms.computer.ways import BESIDE_ROLLED, UNUSED_REALM, USED_REALM, Way, Ways
from tableside.games.rolling_realms.ruleset import DISCOUNT, LOAN, PAIR, Rules

_MOST_DICE = 7  # in a turn
ANY_NUMBER = 99


class Held(NamedTuple):
    number: int
    value: int
    is_changed: bool = False
    may_reuse: bool = False


class Setting(NamedTuple):
    """What holds for the rest of the turn."""

    rolled: Rolled
    has_discount: bool = False
    has_same: bool = False


class Act(NamedTuple):
    """Some purchases, and then perhaps the use of a die."""

    moves: tuple[Move, ...]
    die: Held | None = None
    """None for one that is bought."""
    realm: int | None = None
    value: int = 0
    where: str = ""
    """Without a realm, the resource that the die is given up for."""


class Outline(NamedTuple):
    """A turn so far, with its value if it ends there."""

    value: float
    holding: Holding
    setting: Setting
    dice: tuple[Held, ...]
    used: int = 0
    """A bit for each realm that has had a die."""
    used_by_rolled: int = 0
    acts: tuple[Act, ...] = ()
    purchases: int = ANY_NUMBER
    """How many more abilities and Rewards may be used."""


_Option: TypeAlias = tuple[float, Outline, Held | None, Way, int, Link | None, Counts, Counts]
"""The value, the outline before, the die, its way, the realm and its mark (or a resource), the stock, the standing."""


class Catalogue:
    """The ways to get dice ready under one ruleset, as far as they have been asked for."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.guards = rules, counts.guards(stock_length(rules))
        self._all: dict[tuple[Setting, int, bool], list[Way]] = {}
        self._prices: dict[Setting, Ways] = {}

    def ways(self, setting: Setting, die: Held | None) -> list[Way]:
        key = setting, die.value if die else -1, bool(die and die.number <= 2)
        if key not in self._all:
            ways = self.prices(setting)
            self._all[key] = ways.of_a_held_die(die.value, is_rolled=key[2]) if die else ways.of_an_extra_die()
        return self._all[key]

    def prices(self, setting: Setting) -> Ways:
        if setting not in self._prices:
            self._prices[setting] = Ways(self.rules, setting.rolled, has_discount=setting.has_discount)
        return self._prices[setting]


class Outliner:
    def __init__(
        self, catalogue: Catalogue, sketches: Sequence[Sketch], evaluation: Evaluation, *, may_spare: bool
    ) -> None:
        self._catalogue, self._sketches, self._evaluation = catalogue, sketches, evaluation
        self._rules, self._guards, self._may_spare = catalogue.rules, catalogue.guards, may_spare
        self._layouts = [sketch.layout for sketch in sketches]
        self._standings = evaluation.standings(self._layouts)
        self.earning = int(any(isinstance(layout, Rings) for layout in self._layouts))
        self._stars = [counts.one(AFTER_RESOURCES + realm) for realm in range(len(sketches))]

    def value(self, holding: Holding) -> float:
        return self._evaluation.value(self._layouts, holding)

    def best(
        self, start: Outline, width: int, pause: Callable[[], object] = lambda: None, *, is_thorough: bool = False
    ) -> list[Outline]:
        """Outlines that end differently, the best first. `width` are kept for each set of dice left in hand."""
        found: list[Outline] = []
        for opening in self._openings(start._replace(value=self.value(start.holding))):
            kept, layer = width if is_thorough or not opening.acts else 1, [opening]
            for _ in range(_MOST_DICE):
                found += layer
                options: dict[tuple[Held, ...], list[_Option]] = {}
                for outline in layer:
                    pause()
                    self._add_options(outline, options, is_thorough)
                if not (layer := [each for dice, own in options.items() for each in self._best_of(own, dice, kept)]):
                    break
        found.sort(key=lambda outline: (-round(outline.value, 6), sum(len(act.moves) + 1 for act in outline.acts)))
        distinct: dict[Holding, Outline] = {}
        for outline in found:
            distinct.setdefault(outline.holding, outline)
        return list(distinct.values())

    def _openings(self, start: Outline) -> list[Outline]:
        """With each choice of the Rewards that are best used before any die."""
        openings, cards = [start], self._rules.rewards.cards
        held = counts.unpack(start.holding.stock, stock_length(self._rules))[AFTER_RESOURCES + 1 :]
        for (reward, card), is_unused in zip(cards.items(), held, strict=True):
            if is_unused and (reward in (PAIR, DISCOUNT) or card.gain):
                open_to_it = [opening for opening in openings if opening.purchases]
                openings += [each for opening in open_to_it for each in self._with_reward(opening, reward)]
        return openings

    def _with_reward(self, outline: Outline, reward: str) -> Iterator[Outline]:
        card, (nodes, stock, standing) = self._rules.rewards.cards[reward], outline.holding
        gain, guards = counts.of_purse(Purse.of(card.gain)), self._guards
        standing += gain * self.earning * card.gain_is_earned
        for values, setting, dice in _effects(outline, reward):
            for cost, move in self._catalogue.prices(outline.setting).activations(reward, *values):
                if (stock + guards - cost) & guards == guards:
                    holding = Holding(nodes, stock - cost + gain + OWED * (reward == LOAN), standing)
                    acts = (*outline.acts, Act((move,)))
                    yield Outline(
                        self.value(holding), holding, setting, dice, *outline[4:6], acts, outline.purchases - 1
                    )
                    break

    def _add_options(self, outline: Outline, options: dict[tuple[Held, ...], list[_Option]], is_thorough: bool) -> None:
        cards, dice, rolled = self._evaluation.cards, outline.dice, outline.setting.rolled
        vectors = [cards[node] for node in outline.holding.nodes]
        for place, die in enumerate(dice):
            if not (place and is_pair(rolled) and die.number == 2 and die[1:] == dice[0][1:]):
                own = options.setdefault(dice[:place] + dice[place + 1 :], [])
                self._add_uses(outline, die, vectors, own, is_thorough)
        if is_thorough or not dice:
            self._add_uses(outline, None, vectors, options.setdefault(dice, []), is_thorough)

    def _add_uses(
        self, outline: Outline, die: Held | None, vectors: list[Vector], options: list[_Option], is_thorough: bool
    ) -> None:
        """This is where the time goes, so it looks everything up itself."""
        cards, stocks, standings = self._evaluation.cards, self._evaluation.stocks, self._standings
        (nodes, stock, standing), (rolled, has_discount, _) = outline.holding, outline.setting
        guards, earning, all_cards = self._guards, self.earning, sum(vectors)
        partners = partner_bits([rolled[2 - die.number]] if die and die.number <= 2 else rolled)
        realms, fits_as_it_is = self._open_realms(outline, die), False
        ways = [
            way
            for way in self._catalogue.ways(outline.setting, die)
            if (stock + guards - way[0]) & guards == guards and realms[way[2]] and len(way[3]) <= outline.purchases
        ]
        if ways[2:] and not is_thorough:
            ways = self._cheapest(ways, stock, all_cards + standings[standing][1])
        for way in ways:
            left, value = stock - way[0], way[1]
            bits = value | partners | (OF_A_PAIR if rolled[0] == value == rolled[1] else 0)
            for realm in realms[way[2]]:
                node, sketch = nodes[realm], self._sketches[realm]
                if (links := node.links.get(bits & sketch.reads)) is None:
                    links = sketch.links(node, bits)
                others, star, stars_before = all_cards - vectors[realm], self._stars[realm], node.stars
                for link in links:
                    marked, gain, cost, discounted_cost, _ = link
                    new_stock = left + gain
                    if cost:
                        new_stock -= discounted_cost if has_discount else cost
                        if (new_stock + guards) & guards != guards:
                            continue
                    fits_as_it_is = fits_as_it_is or not way[3]
                    new_standing = standing + gain * earning + (marked.stars - stars_before) * star
                    (extras, of_stock), (stars, of_standing) = stocks[new_stock], standings[new_standing]
                    worth = stars + extras + output(others + cards[marked] + of_stock + of_standing)
                    options.append((worth, outline, die, way, realm, link, new_stock, new_standing))
        if self._may_spare and die and die.number <= 2 and not (die.is_changed or fits_as_it_is):
            for kind in range(len(RESOURCES)):
                holding = Holding(nodes, stock + counts.one(kind), standing + counts.one(kind) * earning)
                options.append((self.value(holding), outline, die, Way(0, die.value), kind, None, *holding[1:]))

    def _open_realms(self, outline: Outline, die: Held | None) -> dict[int, list[int]]:
        """For each entry, the realms that need it."""
        closed, beside = outline.used, outline.used_by_rolled
        if die and (die.may_reuse or (outline.setting.has_same and die.number <= 2)):
            closed = 0 if die.may_reuse else closed & ~beside
        realms: dict[int, list[int]] = {UNUSED_REALM: [], BESIDE_ROLLED: [], USED_REALM: []}
        for realm in range(len(self._sketches)):
            realms[USED_REALM if closed >> realm & 1 else UNUSED_REALM].append(realm)
            if (closed & beside) >> realm & 1:
                realms[BESIDE_ROLLED].append(realm)
        return realms

    def _cheapest(self, ways: list[Way], stock: Counts, rest: Vector) -> list[Way]:
        """One way to each value and entry: the die as it is, or the way that leaves the best stock."""

        def left(way: Way) -> float:
            extras, vector = self._evaluation.stocks[stock - way.cost]
            return extras + output(rest + vector)

        best: dict[tuple[int, int], Way] = {}
        for way in ways:
            rival = best.setdefault(way[1:3], way)
            if rival is not way and rival.moves and left(way) > left(rival):
                best[way[1:3]] = way
        return list(best.values())

    def _best_of(self, options: list[_Option], dice: tuple[Held, ...], width: int) -> list[Outline]:
        options.sort(key=itemgetter(0), reverse=True)
        kept: dict[tuple[Holding, int], Outline] = {}
        for value, before, die, way, realm, link, stock, standing in options:
            nodes, used, used_by_rolled = before.holding.nodes, before.used, before.used_by_rolled
            if link:
                nodes, used = (*nodes[:realm], link.node, *nodes[realm + 1 :]), used | 1 << realm
                used_by_rolled |= bool(die and die.number <= 2) << realm
            if (key := (Holding(nodes, stock, standing), used)) not in kept:
                act = Act(way.moves, die, realm if link else None, way.value, link.where if link else RESOURCES[realm])
                acts, purchases = (*before.acts, act), before.purchases - len(way.moves)
                kept[key] = Outline(value, key[0], before.setting, dice, used, used_by_rolled, acts, purchases)
                if len(kept) == width:
                    break
        return list(kept.values())


def _effects(outline: Outline, reward: str) -> Iterator[tuple[tuple[int, ...], Setting, tuple[Held, ...]]]:
    """Each choice that a Reward offers, with the setting and the dice that it leaves."""
    setting, dice = outline.setting, outline.dice
    if reward != PAIR:
        yield (), setting._replace(has_discount=setting.has_discount or reward == DISCOUNT), dice
    elif not is_pair(setting.rolled):
        for ignored in (die for die in dice if die.number <= 2):
            kept = setting.rolled[2 - ignored.number]
            doubled = tuple(Held(die.number, kept) if die is ignored else die for die in dice)
            yield (kept,), setting._replace(rolled=(kept, kept)), doubled
