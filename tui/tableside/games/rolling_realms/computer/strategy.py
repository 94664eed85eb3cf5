"""Rolling Realms for the search. Nobody can touch another's cards, so each seat plays as if alone."""

from collections.abc import Hashable, Iterator, Sequence
from random import Random

from tableside.engine import EASY, NORMAL, STRONG, Choice, Effort, Move, Plan, Strategy, replace
from tableside.games.rolling_realms.computer import network, paper, reasons
from tableside.games.rolling_realms.computer.network import Network
from tableside.games.rolling_realms.computer.outlines import ANY_NUMBER
from tableside.games.rolling_realms.computer.planner import Planner
from tableside.games.rolling_realms.computer.shortlist import shortlist
from tableside.games.rolling_realms.mode.standard.state import State
from tableside.games.rolling_realms.moves import End
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.rules.rule_table import RULES
from tableside.games.rolling_realms.state import Hand
from tableside.games.rolling_realms.story import rewards_used

_EVERY_ROLL = 36
_USUAL_REWARDS = 2
_BEGINNERS_PURCHASES = 1  # in a turn; whoever misjudges also misses the long combinations


class RollingRealmsStrategy(Strategy[State]):
    """One serves one search, and keeps the turns that it has outlined. With `draws`, the next turn is looked at too."""

    efforts = {  # noqa: RUF012 - it overrides a class variable
        EASY: Effort(positions=200, width=8, draws=0, breadth=8, noise=1.5),
        NORMAL: Effort(positions=200, width=1, draws=0, breadth=1),
        STRONG: Effort(positions=1000, width=8, draws=_EVERY_ROLL, breadth=8),
    }
    unit = "stars"
    least_cost = 0.5

    def __init__(self, weights: Network | None = None) -> None:
        self._network, self._looks_ahead = weights or network.learned(), False
        self._planners: dict[Hashable, Planner] = {}
        self._onward: dict[Hashable, dict[Move, None]] = {}
        """The outlined moves from each position, in order."""

    def effort_for(self, view: State, effort: Effort) -> Effort:
        self._looks_ahead = effort.draws > 0
        self._onward.clear()
        unused = len(set(view.referee.rewards) - view.round.mats[view.round.seat_in_view].used)
        if self._looks_ahead and unused > _USUAL_REWARDS:  # each makes the next turn slower to outline
            return effort._replace(breadth=max(2, effort.breadth - 2 * (unused - _USUAL_REWARDS) - 1))
        return effort

    def suppose(self, view: State, seat: int, rng: Random) -> State:
        """Nothing is hidden. The others are taken from the round, so that the next roll follows the seat's turn."""
        current = view.round
        mats = tuple(replace(mat, is_absent=other != seat) for other, mat in enumerate(current.mats))
        rules = paper.with_paper_closed(view.rules, current.realms or (), mats[seat])
        setup = replace(view.setup, rules=rules, absent=frozenset(view.seats) - {seat})
        return replace(view, setup=setup, rounds=(*view.rounds[:-1], replace(current, mats=mats)))

    def evaluate(self, state: State, seat: int) -> float:
        """The rounds that have begun. No play changes what the later ones will score."""
        scored = float(sum(score.total for played in state.rounds if (score := played.mats[seat].score)))
        if state.round.mats[seat].score or not state.round.turn:
            return scored
        return scored + self._planner(state.referee, seat).expected_score(state.referee)

    def plays(self, state: State, choice: Choice, effort: Effort) -> Iterator[Move]:
        referee, planner = state.referee, self._planner(state.referee, choice.seat)
        if (position := self._position(referee, choice.seat)) not in self._onward:
            outlines = planner.outlines(referee, effort.breadth, _BEGINNERS_PURCHASES if effort.noise else ANY_NUMBER)
            for outline in shortlist(state.rules, outlines, effort):
                for before, move in planner.moves(referee, outline):
                    self._onward.setdefault(self._position(before, choice.seat), {})[move] = None
        for move in self._onward[position]:
            yield from RULES[End].candidates(referee) if isinstance(move, End) else [move]

    def quick_play(self, state: State, choice: Choice) -> Move:
        planner = self._planner(state.referee, choice.seat)
        return next(planner.moves(state.referee, planner.outlines(state.referee)[0]))[1]

    def is_settled(self, start: State, state: State) -> bool:
        if state.is_over or (len(state.rounds), state.round.turn) != (len(start.rounds), start.round.turn):
            return True
        return not self._looks_ahead and state.round.in_turn != start.round.in_turn

    def key(self, state: State) -> Hashable:
        scores = tuple(mat.score and mat.score.total for played in state.rounds for mat in played.mats)
        is_played = state.round.turn and not state.is_over
        return scores, self._position(state.referee, state.round.seat_in_view) if is_played else None

    def used_up(self, start: State, seat: int, plan: Plan[State]) -> Sequence[str]:
        return rewards_used(start.rules, plan.moves)

    def reason(self, start: State, seat: int, best: Plan[State], other: Plan[State] | None) -> str:
        def ending(plan: Plan[State]) -> Referee:
            return Referee(start.setup, plan.state.rounds[len(start.rounds) - 1])

        planner = self._planner(start.referee, seat)
        rival, lead = (ending(other), best.value - other.value) if other else (None, 0)
        return reasons.reason(planner, start.referee, ending(best), rival, lead)

    def _position(self, referee: Referee, seat: int) -> Hashable:
        """Without the order of the marks, or of two dice that have just been rolled."""
        hand = referee.round.mats[seat].hand
        is_fresh = hand and hand == Hand.of(hand.rolled)
        dice = frozenset(hand.rolled) if hand and is_fresh else hand
        mat = referee.round.mats[seat]
        return referee.round.turn, self._planner(referee, seat).holding(referee), mat.purse, dice

    def _planner(self, referee: Referee, seat: int) -> Planner:
        key = id(referee.rules), referee.realms, seat  # the planner keeps the rules alive
        if key not in self._planners:
            self._planners[key] = Planner(referee, seat, self._network, pause=self.pause)
        return self._planners[key]
