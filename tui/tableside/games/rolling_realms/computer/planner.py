"""One player's round, between the rules and the sketches. It serves any mode that has a `Referee`."""

from collections.abc import Callable, Iterator
from functools import partial

from tableside.engine import Move, replace
from tableside.games.rolling_realms.computer import counts
from tableside.games.rolling_realms.computer.evaluation import OWED, Evaluation, Holding, Memo, unused
from tableside.games.rolling_realms.computer.grids import sketch_of
from tableside.games.rolling_realms.computer.network import Network
from tableside.games.rolling_realms.computer.outlines import (
    ANY_NUMBER,
    Act,
    Catalogue,
    Held,
    Outline,
    Outliner,
    Setting,
)
from tableside.games.rolling_realms.computer.paper import Closed
from tableside.games.rolling_realms.computer.ways import MOST_HELD
from tableside.games.rolling_realms.moves import Activate, Adjust, End, Mark, Reuse, Spare
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.rules.rule_table import RULES
from tableside.games.rolling_realms.rules.turn import Turn
from tableside.games.rolling_realms.ruleset import DISCOUNT, LOAN, SAME, WILD
from tableside.games.rolling_realms.state import Mat

_QUICK_WIDTH, _THOROUGH_WIDTH = 2, 4


class Planner:
    def __init__(
        self,
        referee: Referee,
        seat: int,
        network: Network,
        evaluation: Callable[[int], Evaluation] | None = None,
        pause: Callable[[], object] = lambda: None,
    ) -> None:
        """`evaluation` gives one for a number of turns left, where it is not to be the usual one."""
        rules, realms = referee.rules, referee.realms
        self.rules, self.realms, self.seat, self._pause = rules, realms, seat, pause
        on_paper = referee.round.mats[seat].paper_stars
        layouts = [rules.realms[realm].layout or Closed(won=on_paper.get(realm, 0)) for realm in realms]
        self.sketches = sketches = [sketch_of(rules, layout) for layout in layouts]
        # A die that fits in no drawn realm might fit on the paper.
        may_spare = rules.play.stranded_die_pays and not any(isinstance(layout, Closed) for layout in layouts)
        catalogue = Catalogue(rules)
        self._nodes = [Memo(sketch.node) for sketch in sketches]
        evaluate = evaluation or partial(Evaluation, rules, network)
        self._outliners = Memo[int, Outliner](
            lambda turns_left: Outliner(catalogue, sketches, evaluate(turns_left), may_spare=may_spare)
        )

    def outliner(self, referee: Referee) -> Outliner:
        return self._outliners[max(0, self.rules.play.turns - referee.round.turn)]

    def holding(self, referee: Referee) -> Holding:
        mat = referee.round.mats[self.seat]
        nodes = tuple(known[mat.cards.get(realm, ())] for known, realm in zip(self._nodes, self.realms, strict=True))
        stock = counts.of_purse(mat.purse, MOST_HELD) + OWED * (LOAN in mat.used)
        stock += sum(unused(self.rules, reward) for reward in set(referee.rewards) - mat.used)
        earned = counts.of_purse(mat.earned, MOST_HELD) * self.outliner(referee).earning
        return Holding(nodes, stock, earned + counts.pack([0, 0, 0, *(node.stars for node in nodes)]))

    def expected_score(self, referee: Referee) -> float:
        """Of the round, if the rest of it is played well."""
        mat = referee.round.mats[self.seat]
        if mat.score:
            return float(mat.score.total)
        if mat.hand:
            return self.quick_outlines(referee)[0].value
        return self.outliner(referee).value(self.holding(referee))

    def quick_outlines(self, referee: Referee) -> list[Outline]:
        start = self._start(referee, referee.round.mats[self.seat])
        return self.outliner(referee).best(start, _QUICK_WIDTH, self._pause)

    def outlines(self, referee: Referee, least: int = 1, purchases: int = ANY_NUMBER) -> list[Outline]:
        """The rest of the turn, the best first. It looks for `least` of them, with up to `purchases` in each."""
        start = self._start(referee, referee.round.mats[self.seat])._replace(purchases=purchases)
        return self.outliner(referee).best(start, max(least, _THOROUGH_WIDTH), self._pause, is_thorough=True)

    def _start(self, referee: Referee, mat: Mat) -> Outline:
        hand = mat.hand
        assert hand
        setting = Setting(hand.rolled, DISCOUNT in hand.rewards, SAME in hand.rewards)
        dice = tuple(Held(die.number, die.value, die.is_changed, die.may_reuse) for die in hand.dice)
        placed = [(1 << self.realms.index(realm), die.is_rolled) for realm, die in hand.placed if realm in self.realms]
        used, by_rolled = sum({bit for bit, _ in placed}), sum({bit for bit, is_rolled in placed if is_rolled})
        return Outline(0, self.holding(referee), setting, dice, used, by_rolled)

    def moves(self, referee: Referee, outline: Outline) -> Iterator[tuple[Referee, Move]]:
        """Each move, after the position that it is made in. The turn ends early if a house rule forbids one."""
        for act in outline.acts:
            number = act.die.number if act.die else None
            for planned in self._planned(act):
                rule = RULES[type(planned)]
                move = rule.spell_out(referee, _with_its_die(_turn(referee), planned, number))
                if rule.objection(referee, move):
                    yield referee, End()
                    return
                yield referee, move
                held, referee = _turn(referee).hand.dice, rule.apply(referee, move)
                number = next((die.number for die in _turn(referee).hand.dice if die not in held), number)
        yield referee, End()

    def _planned(self, act: Act) -> Iterator[Move]:
        yield from (replace(move, player=self.seat) if isinstance(move, Activate) else move for move in act.moves)
        if act.realm is not None:
            yield Mark(self.realms[act.realm], act.value, act.where)
        elif act.where:
            yield Spare(act.value, act.where)


def _turn(referee: Referee) -> Turn:
    assert referee.turn
    return referee.turn


def _with_its_die(turn: Turn, move: Move, number: int | None) -> Move:
    """The rules may have taken a die's twin in its place, and then they pick again."""
    match move:
        case Mark(value=value) | Spare(value=value) | Adjust(value=value) | Reuse(value=value):
            pass
        case Activate(reward=reward, values=(value, _)) if reward == WILD:
            pass
        case _:
            return move
    is_held = any((die.number, die.value) == (number, value) for die in turn.hand.dice)
    return replace(move, die=number) if is_held else move
