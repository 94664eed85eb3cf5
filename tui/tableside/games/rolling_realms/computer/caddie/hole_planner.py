"""A planner that plays for one hole's target and goals, and not for the most stars."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from tableside.games.rolling_realms.components.layouts.base import Layout
from tableside.games.rolling_realms.components.layouts.cities import Cities
from tableside.games.rolling_realms.components.layouts.rings import Rings
from tableside.games.rolling_realms.components.resources import RESOURCES, Purse
from tableside.games.rolling_realms.components.twist import KEEP, LEAST, LEFTOVER, MOST, WITHIN, Twist
from tableside.games.rolling_realms.computer import counts
from tableside.games.rolling_realms.computer.caddie import chances
from tableside.games.rolling_realms.computer.caddie.chances import Risk, Weights
from tableside.games.rolling_realms.computer.counts import AFTER_RESOURCES, Counts
from tableside.games.rolling_realms.computer.evaluation import Evaluation, Holding, Memo
from tableside.games.rolling_realms.computer.features import DIE_NEEDED
from tableside.games.rolling_realms.computer.network import Network, Vector
from tableside.games.rolling_realms.computer.outlines import ANY_NUMBER, Outline
from tableside.games.rolling_realms.computer.planner import Planner
from tableside.games.rolling_realms.computer.shortlist import sensible
from tableside.games.rolling_realms.computer.sketch import Node
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.rules import twists
from tableside.games.rolling_realms.rules.ceilings import ceiling
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.ruleset import OurHole, Rules

CERTAIN = 100
"""The value of a hole that is made. A star adds a little, which decides where the chances are alike."""
_A_STAR = 0.5
_WIDTH_FOR_GOALS = 8
_RUINED = 20  # stars: what the outlines take a goal that is missed for good to cost
_ALMOST_SURE = 0.995


class Prospect(NamedTuple):
    chance: float
    value: float


class HolePlanner(Planner):
    def __init__(self, state: State, network: Network, weights: Weights, pause: Callable[[], object]) -> None:
        referee, hole = state.referee, state.rules.hole(state.played_hole)
        self._twist, self._weights = hole.twist, weights
        self._target = float(state.target(state.played_hole) or 0)
        self._lean = float(hole.lean) if isinstance(hole, OurHole) else 0
        self._steering = Memo[int, _Steering](partial(_Steering, referee.rules, referee.realms, hole.twist, network))
        super().__init__(referee, 0, network, self._steering.__getitem__, pause)
        self._layouts = [sketch.layout for sketch in self.sketches]
        self._ceilings = [Memo[Node, int | None](partial(_ceiling, layout)) for layout in self._layouts]
        self._dice_for_all = [sketch.node(()).features.count(DIE_NEEDED) for sketch in self.sketches]

    def outlines(self, referee: Referee, least: int = 1, purchases: int = ANY_NUMBER) -> list[Outline]:
        found = super().outlines(referee, max(least, _WIDTH_FOR_GOALS if self._twist.goals else 0), purchases)
        if not referee.is_last_turn:  # or it would spend what it has to keep, and count on winning it back
            kept = self._twist.purse(KEEP)
            lacking = kept - referee.round.mats[0].purse
            found = [outline for outline in found if lacking.covers(kept - _purse(outline.holding.stock))] or found
        return sorted(found, key=lambda outline: -round(self._prospect(referee, outline.holding).value, 6))

    def shortlist(self, referee: Referee, breadth: int) -> list[Outline]:
        """The plays that a search of that breadth chooses from."""
        return list(islice(sensible(referee.rules, self.outlines(referee, breadth)), breadth))

    def prospect(self, referee: Referee) -> Prospect:
        """The stroke's chance and value, if the rest of it is played well."""
        if not referee.round.mats[0].hand:
            return self._prospect(referee, self.holding(referee))
        prospects = (self._prospect(referee, outline.holding) for outline in self.quick_outlines(referee))
        return max(prospects, key=lambda prospect: prospect.value)

    def of_a_result(self, score: float, *, is_made: bool, lacking: int) -> Prospect:
        return Prospect(is_made, CERTAIN * is_made + _A_STAR * (score - _RUINED * lacking))

    def _prospect(self, referee: Referee, holding: Holding) -> Prospect:
        turns_left = max(0, self.rules.play.turns - referee.round.turn)
        steered, cost = self._steered(holding, turns_left)
        if not turns_left:
            chance = float(not cost and steered >= self._target - 1e-6)
        elif (risks := self._risks(holding, turns_left, steered + cost)) is None:
            chance = 0
        else:
            chance = min(_ALMOST_SURE, chances.chance(risks, self._weights))
        return Prospect(chance, CERTAIN * chance + _A_STAR * steered)

    def _steered(self, holding: Holding, turns_left: int) -> tuple[float, float]:
        """The value that the outlines go by, and what the goals have taken off it."""
        steering = self._steering[turns_left]
        cost = steering.stock_costs[holding.stock] + steering.star_costs[holding.standing]
        return steering.value(self._layouts, holding), cost

    def forecast(self, referee: Referee) -> tuple[float, list[Risk] | None]:
        """The estimated score and the risks between two turns. Only benchmarks/golf_targets.py uses it, for fitting."""
        holding, turns_left = self.holding(referee), self.rules.play.turns - referee.round.turn
        expected = sum(self._steered(holding, turns_left))
        return expected, self._risks(holding, turns_left, expected)

    def _risks(self, holding: Holding, turns_left: int, expected: float) -> list[Risk] | None:
        """None once a goal is out of reach."""
        risks = self._risks_of_goals(holding, turns_left) if self._twist.goals else []
        if risks is None or not self._target:
            return risks
        expected += self._lean * turns_left / self.rules.play.turns
        return [*risks, chances.of_the_score(expected - self._target, expected, turns_left)]

    def _risks_of_goals(self, holding: Holding, turns_left: int) -> list[Risk] | None:
        purse, stars = _purse(holding.stock), self._steering[turns_left].stars[holding.standing]
        allowed = [self._twist.stars_allowed(realm, self.rules.play.most_stars) for realm in self.realms]
        for place, (fewest, most) in enumerate(allowed):
            highest = self._ceilings[place][holding.nodes[place]]
            if stars[place] > most or (highest is not None and highest < fewest):
                return None
        short = [(place, fewest) for place, (fewest, _) in enumerate(allowed) if stars[place] < fewest]
        dice = [self._dice_needed(holding, place, fewest) for place, fewest in short]
        risks = [
            chances.of_a_goal("stars", f"{LEAST} {fewest} {self.realms[place]}", turns_left, *needs)
            for (place, fewest), own in zip(short, dice, strict=True)
            for needs in [(own, fewest - stars[place], sum(dice) - own)]
        ]
        return [*risks, *self._other_risks(purse, stars, turns_left)]

    def _other_risks(self, purse: Purse, stars: Sequence[int], turns_left: int) -> Iterator[Risk]:
        for check in twists.checks(self._twist, twists.KnownScore(self.realms, stars, purse.total, purse)):
            kind = check.goal.kind
            if kind in (LEFTOVER, WITHIN) or (kind == KEEP and check.lacking):
                yield chances.of_a_goal(kind, str(check.goal), turns_left, check.lacking)

    def _dice_needed(self, holding: Holding, place: int, stars: int) -> float:
        """Roughly, until the realm has that many stars."""
        layout, node, most = self._layouts[place], holding.nodes[place], self.rules.play.most_stars
        if isinstance(layout, Rings):
            earned = _purse(holding.standing)
            lacking = sorted(max(0, layout.goal - earned[kind]) for kind in RESOURCES)
            return sum(lacking[: -(-stars // max(1, layout.stars_each))]) / 3
        if isinstance(layout, Cities):
            return max(0, stars - node.stars)
        for_all = node.features.count(DIE_NEEDED)
        return max(1 + for_all / 20, for_all - self._dice_for_all[place] * (most - stars) / most)


class _Steering(Evaluation):
    """The usual evaluation, less a cost for each step to a goal, so that the outlines include those that meet it."""

    def __init__(self, rules: Rules, realms: Sequence[str], twist: Twist, network: Network, turns_left: int) -> None:
        super().__init__(rules, network, turns_left)
        layouts, usual_stocks = [rules.realms[realm].layout for realm in realms], self.stocks
        step = 1.5 / turns_left if turns_left else _RUINED
        reserve = twist.purse(KEEP) + Purse(**dict.fromkeys(rules.play.unspendable or (), counts.MOST))

        def cost(known: twists.KnownScore) -> float:
            checks = twists.checks(twist, known)
            return sum(check.lacking * (_RUINED if check.goal.kind == MOST else step) for check in checks)

        def stock(held: Counts) -> tuple[float, Vector]:
            """The network is not shown resources that are never to be spent."""
            purse = _purse(held)
            spendable = held - counts.of_purse(purse) + counts.of_purse(purse - reserve)
            return usual_stocks[held][0] - stock_costs[held], usual_stocks[spendable][1]

        self.stars = stars = Memo[Counts, list[int]](partial(_stars, rules, layouts))
        self.star_costs = Memo[Counts, float](lambda standing: cost(twists.KnownScore(realms, stars[standing])))
        self.stock_costs = stock_costs = Memo[Counts, float](
            lambda held: cost(twists.KnownScore(realms, (), _purse(held).total, _purse(held)))
        )
        self.stocks = Memo(stock)
        self._steered: Memo[Counts, tuple[float, Vector]] | None = None

    def standings(self, layouts: Sequence[Layout]) -> Memo[Counts, tuple[float, Vector]]:
        if self._steered is None:
            usual, costs = super().standings(layouts), self.star_costs
            self._steered = Memo(lambda standing: (usual[standing][0] - costs[standing], usual[standing][1]))
        return self._steered


def _purse(held: Counts) -> Purse:
    return Purse(*counts.unpack(held, AFTER_RESOURCES))


def _stars(rules: Rules, layouts: Sequence[Layout | None], standing: Counts) -> list[int]:
    """Each realm's stars, as the rules count them."""
    own = counts.unpack(standing, AFTER_RESOURCES + len(layouts))[AFTER_RESOURCES:]
    for place, layout in enumerate(layouts):
        if isinstance(layout, Rings):
            own[place] = min(layout.stars((), _purse(standing)), rules.play.most_stars)
    others = [own[:place] + own[place + 1 :] for place in range(len(own))]
    limits = (layout.most_stars(rest) if layout else None for layout, rest in zip(layouts, others, strict=True))
    return [stars if limit is None else min(stars, limit) for stars, limit in zip(own, limits, strict=True)]


def _ceiling(layout: Layout, node: Node) -> int | None:
    return ceiling(layout, node.card)
