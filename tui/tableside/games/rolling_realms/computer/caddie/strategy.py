"""Minigolf for the search. A plan's value is its chance to make the hole, in percent."""

from collections.abc import Callable, Hashable, Iterator, Sequence

from tableside.engine import EASY, NORMAL, STRONG, Choice, Effort, Move, Outlook, Plan, Strategy
from tableside.games.rolling_realms.computer import network
from tableside.games.rolling_realms.computer.caddie import advice, chances, look_back
from tableside.games.rolling_realms.computer.caddie.hole_planner import HolePlanner, Prospect
from tableside.games.rolling_realms.mode.minigolf.rule_table import RULES, ending
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.moves import Caddie, End, Roll
from tableside.games.rolling_realms.rules import twists
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.state import Hand
from tableside.games.rolling_realms.story import rewards_used

_EVERY_ROLL = 36


class CaddieStrategy(Strategy[State]):
    """An instance serves one stroke. With `draws`, the next turn is looked at too."""

    efforts = {  # noqa: RUF012 - it overrides a class variable
        EASY: Effort(positions=200, width=4, draws=0, breadth=4, noise=20),
        NORMAL: Effort(positions=200, width=1, draws=0, breadth=1),
        STRONG: Effort(positions=1000, width=4, draws=_EVERY_ROLL, breadth=4),
    }
    unit = "percentage points of the chance to make the hole"
    least_cost = 8

    def __init__(self) -> None:
        self._looks_ahead = False
        self._planners: dict[Hashable, HolePlanner] = {}
        self._prospects: dict[Hashable, Prospect] = {}
        self._onward: dict[Hashable, dict[Move, None]] = {}
        """The outlined moves from each position, in order."""

    def planner(self, state: State) -> HolePlanner:
        key = id(state.referee.rules), state.played_hole, state.level  # the planner keeps the rules alive
        if key not in self._planners:
            self._planners[key] = HolePlanner(state, network.learned(), chances.fitted(), self.pause)
        return self._planners[key]

    def effort_for(self, view: State, effort: Effort) -> Effort:
        self._start, self._looks_ahead = view, effort.draws > 0
        self._onward.clear()
        self._prospects.clear()
        return effort

    def evaluate(self, state: State, seat: int) -> float:
        return self._prospect(state).value

    def plays(self, state: State, choice: Choice, effort: Effort) -> Iterator[Move]:
        referee, planner = state.referee, self.planner(state)
        if (position := self._position(referee)) not in self._onward:
            for outline in planner.shortlist(referee, effort.breadth):
                for before, move in planner.moves(referee, outline):
                    self._onward.setdefault(self._position(before), {})[move] = None
        return (ending(state) if isinstance(move, End) else move for move in self._onward[position])

    def quick_play(self, state: State, choice: Choice) -> Move:
        planner = self.planner(state)
        move = next(planner.moves(state.referee, planner.outlines(state.referee)[0]))[1]
        return ending(state) if isinstance(move, End) else move

    def is_settled(self, start: State, state: State) -> bool:
        if state.last is not start.last or state.referee.round.turn != start.referee.round.turn:
            return True
        return not (self._looks_ahead or state.referee.turn)

    def key(self, state: State) -> Hashable:
        if state.last and state.last is not self._start.last:
            return state.last.score, state.last.failed
        return self._position(state.referee)

    def used_up(self, start: State, seat: int, plan: Plan[State]) -> Sequence[str]:
        return rewards_used(start.rules, plan.moves)

    def reason(self, start: State, seat: int, best: Plan[State], other: Plan[State] | None) -> str:
        return advice.reason(self.planner(start), start, best, other)

    def outlook(self, start: State, best: Plan[State], pause: Callable[[], object]) -> Outlook | None:
        """With one turn to come, the chance is worked out on each roll."""
        ended, chance = best.state, self._prospect(best.state).chance
        if ended.last is start.last and ended.referee.round.turn == ended.referee.rules.play.turns - 1:
            roll, rule = twists.roll(ended.twist), RULES[Roll]
            made = (count * self._prospect(rule.apply(ended, move)).chance for move, count in roll.outcomes.items())
            chance = sum(made) / roll.size
        return advice.outlook(start, chance, pause)

    def mark_of_help(self, view: State) -> Move | None:
        return None if view.is_helped else Caddie()

    def looking_back(self, view: State, pause: Callable[[], object]) -> Sequence[str]:
        return look_back.of_the_last_stroke(view, self.planner, self.efforts[STRONG].breadth, pause)

    def _prospect(self, state: State) -> Prospect:
        planner, attempt = self.planner(self._start), state.last
        if attempt and attempt.score and attempt is not self._start.last:
            lacking = sum(check.lacking for check in attempt.failed)
            return planner.of_a_result(float(attempt.score.total), is_made=attempt.is_made, lacking=lacking)
        if (position := self._position(state.referee)) not in self._prospects:
            self._prospects[position] = planner.prospect(state.referee)
        return self._prospects[position]

    def _position(self, referee: Referee) -> Hashable:
        """Without the order of the marks, or of two dice that have just been rolled."""
        mat = referee.round.mats[0]
        dice = frozenset(mat.hand.rolled) if mat.hand and mat.hand == Hand.of(mat.hand.rolled) else mat.hand
        return referee.round.turn, self.planner(self._start).holding(referee), mat.purse, dice
