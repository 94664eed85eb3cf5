"""A beam search through one seat's turn. At a draw it takes the mean, and its best plans can be played on."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from tableside.engine.chance import Dealer
from tableside.engine.due import Chance, Choice, Due, Step
from tableside.engine.mode import Mode
from tableside.engine.notation.common_moves import Go
from tableside.engine.notation.moves import Move
from tableside.engine.strategy import Effort, Plan, Strategy

S = TypeVar("S")

_LONGEST_PLAN = 60  # moves; only a house rule that lets a turn go on for ever gets there
_LONGEST_PLAY_ON = 400
_MOST_LISTED = 216  # outcomes


class _Line(NamedTuple, Generic[S]):
    """An unfinished plan."""

    moves: tuple[Move, ...]
    state: S
    certain: Plan[S] | None = None
    """The part that can be played, once the line rests on an assumption."""

    def plan(self, value: float, draw: Chance | None = None) -> Plan[S]:
        whole = Plan(self.moves, self.state, value, draw)
        return replace(self.certain, value=value, sequel=whole) if self.certain else whole


class Search(Generic[S]):
    def __init__(
        self,
        mode: Mode[Any, Any],
        strategy: Strategy[S],
        seat: int,
        effort: Effort,
        rng: Random,
        pause: Callable[[], object] = lambda: None,
    ) -> None:
        """`pause` is called for each position, to let a screen work or to cancel by raising."""
        self._mode, self._strategy, self._seat, self._level = mode, strategy, seat, effort
        self._rng, strategy.pause = rng, pause
        self._dice = rng.random()
        """Every plan meets the same sampled draws, so that luck does not decide between them."""
        self.positions = self._draws = 0

    def plans(self, view: S, first: Move | Step | None = None) -> list[Plan[S]]:
        """The best first, and at least one. The seat must have a choice, and `first` is made of it if it is given."""
        self._effort = self._strategy.effort_for(view, self._level)
        self._start = self._strategy.suppose(view, self._seat, self._rng)
        found = _best_first(self._whole_plans(first))
        if noise := self._effort.noise:
            found.sort(key=lambda plan: -plan.value - self._rng.gauss(0, noise))
        finalists = list(islice(self._strategy.finalists(found), self._effort.finalists))
        others = [plan for plan in found if plan not in finalists]
        # A given play is played on even alone, so that its value compares with that of a free search.
        return [*self._played_on(finalists), *others] if finalists[1:] or (finalists and first) else found

    # The beam

    def _whole_plans(self, first: Move | Step | None) -> list[Plan[S]]:
        root, choice = _Line((), self._start), self._mode.due(self._start)
        assert isinstance(choice, Choice)
        plays = list(self._strategy.plays(self._start, choice, self._effort))
        if isinstance(first, Step) and isinstance(first.so_far, Move) and first.so_far in plays:
            first = first.so_far  # the strategy plans it without its draw
        if found := list(self._beam(root, [first] if first else plays)):
            return found
        # Every line led back to a position already seen.
        move, draw = _resolved(first or self._strategy.quick_play(self._start, choice))
        state = self._start if draw else self._apply(self._start, move)
        return [Plan((move,), state, self._mean(state, draw) if draw else self._worth(state), draw)]

    def _beam(self, root: _Line[S], plays: Iterable[Move | Step]) -> Iterator[Plan[S]]:
        strategy, effort = self._strategy, self._effort
        unfinished: list[tuple[float, _Line[S], Choice | None]] = [(0, root, None)]
        seen: set[Hashable] = {(True, strategy.key(root.state))}
        while unfinished:
            longer: list[tuple[float, _Line[S], Choice | None]] = []
            for rank, (_, line, choice) in enumerate(unfinished[: effort.width]):
                if rank and self.positions >= effort.positions:
                    break
                for play in strategy.plays(line.state, choice, effort) if choice else plays:
                    move, draw = _resolved(play)
                    if draw:
                        yield line._replace(moves=(*line.moves, move)).plan(self._mean(line.state, draw), draw)
                        continue
                    later, due = self._extended(line, move)
                    own = due if isinstance(due, Choice) and due.seat == self._seat else None
                    if (key := (own is not None, strategy.key(later.state))) in seen:
                        continue
                    seen.add(key)
                    if own and len(later.moves) < _LONGEST_PLAN:
                        longer.append((self._evaluate(later.state), later, own))
                    else:
                        yield later.plan(self._worth(later.state) if due else self._evaluate(later.state))
            unfinished = sorted(longer, key=lambda each: -round(each[0], 6))

    def _extended(self, line: _Line[S], move: Move) -> tuple[_Line[S], Due | None]:
        """The line with one more move and the draws that are assumed after it, and what is due unless it is settled."""
        moves, certain = (*line.moves, move), line.certain
        if not certain and self._strategy.reveals(line.state, move):
            certain = Plan(moves, line.state, 0, Chance(move.verb, (), lambda: move))
        state = self._apply(line.state, move)
        while isinstance(due := self._due(state), Chance) and (result := self._strategy.assume(state, due)):
            certain = certain or Plan(moves, state, 0)
            state = self._apply(state, result)
        return _Line(moves, state, certain), due

    def _due(self, state: S) -> Due | None:
        return None if self._strategy.is_settled(self._start, state) else self._mode.due(state)

    # What a finished plan is worth

    def _worth(self, state: S) -> float:
        """Of a state that waits for another seat or for a draw, once quick play has settled it."""
        for _ in range(_LONGEST_PLAY_ON):
            if not isinstance(due := self._due(state), Choice | Chance):
                break
            move, draw = self._quickly(state, due)
            if draw:
                return self._mean(state, draw)
            state = self._apply(state, move)
        return self._evaluate(state)

    def _mean(self, state: S, draw: Chance) -> float:
        def is_settled(later: S) -> bool:
            return self._strategy.is_settled(self._start, later)

        outcomes = self._outcomes(state, draw)
        worths = (
            weight * self._evaluate(self._play_on(later, self._luck(f"after {number}"), is_settled))
            for number, (later, weight) in enumerate(outcomes)
        )
        return sum(worths) / sum(weight for _, weight in outcomes)

    def _outcomes(self, state: S, draw: Chance) -> list[tuple[S, int]]:
        if draw.size > _MOST_LISTED or len(draw.outcomes) > self._effort.draws:
            dealer = self._luck("sample")
            return [(self._apply(state, draw.draw(dealer)), 1) for _ in range(self._effort.draws)]
        merged: dict[Hashable, tuple[S, int]] = {}
        for move, weight in draw.outcomes.items():
            key = self._strategy.key(later := self._apply(state, move))
            merged[key] = later, weight + (merged[key][1] if key in merged else 0)
        return list(merged.values())

    # Playing on

    def _played_on(self, finalists: list[Plan[S]]) -> list[Plan[S]]:
        """The finalists, each valued by how it fares when quick play goes on from it."""
        results: dict[Plan[S], list[float]] = {plan: [] for plan in finalists}
        running, dropped, is_certain = finalists, list[Plan[S]](), False
        for stages_left in range(max(1, (len(finalists) - 1).bit_length()), 0, -1):
            limit = self.positions + (self._effort.positions - self.positions) / stages_left
            while not (rounds := len(results[running[0]])) or (self.positions < limit and not is_certain):
                draws = self._draws
                for plan in running:
                    results[plan].append(self._once_on(plan.sequel or plan, self._luck(f"round {rounds}")))
                is_certain = self._draws == draws  # without a draw, another round would be the same
            running = sorted(running, key=lambda plan: _rank(plan, self._blend(plan, results[plan])))
            kept = (len(running) + 1) // 2
            running, dropped = running[:kept], [*running[kept:], *dropped]
        best = running[0]

        def value(plan: Plan[S]) -> float:
            """It trails the best by as much as it did on the dice that both met."""
            gap = self._blend(best, results[best][: len(results[plan])]) - self._blend(plan, results[plan])
            return self._blend(best, results[best]) - max(0, gap)

        return [replace(plan, value=value(plan)) for plan in (best, *sorted(dropped, key=lambda plan: -value(plan)))]

    def _blend(self, plan: Plan[S], results: list[float]) -> float:
        return (self._effort.trust * plan.value + sum(results)) / (self._effort.trust + len(results))

    def _once_on(self, plan: Plan[S], dealer: Dealer) -> float:
        def is_far_enough(state: S) -> bool:
            return self._strategy.is_far_enough(self._start, state, self._seat)

        state = self._apply(plan.state, self._drawn(plan.draw, dealer)) if plan.draw else plan.state
        return self._evaluate(self._play_on(state, dealer, is_far_enough))

    def _play_on(self, state: S, dealer: Dealer, is_done: Callable[[S], bool]) -> S:
        for _ in range(_LONGEST_PLAY_ON):
            if is_done(state) or not isinstance(due := self._mode.due(state), Choice | Chance):
                break
            move, draw = self._quickly(state, due)
            state = self._apply(state, self._drawn(draw, dealer) if draw else move)
        return state

    def _quickly(self, state: S, due: Choice | Chance) -> tuple[Move, Chance | None]:
        if isinstance(due, Choice):
            return _resolved(self._strategy.quick_play(state, due))
        return (result, None) if (result := self._strategy.assume(state, due)) else (Go(), due)

    def _drawn(self, draw: Chance, dealer: Dealer) -> Move:
        self._draws += 1
        return draw.draw(dealer)

    def _luck(self, name: str) -> Dealer:
        """Each kind of draw has dice of its own, so that a plan with one draw more still meets the same later ones."""
        sources: dict[str, Random] = {}

        def dealer(kind: str) -> Random:
            if kind not in sources:
                sources[kind] = Random(f"{self._dice} {name} {kind}")
            return sources[kind]

        return dealer

    def _apply(self, state: S, move: Move) -> S:
        self.positions += 1
        self._strategy.pause()
        rule = self._mode.rule_table[type(move)]
        applied: S = self._mode.apply(state, rule.spell_out(state, move))
        return applied

    def _evaluate(self, state: S) -> float:
        return self._strategy.evaluate(state, self._seat)


def _resolved(play: Move | Step) -> tuple[Move, Chance | None]:
    """The move to play, and the draw that completes it, if any. A step to more choices takes the first of each."""
    while isinstance(play, Step):
        onward = play.onward()
        if isinstance(onward, Chance):
            return play.so_far if isinstance(play.so_far, Move) else Go(), onward
        play = onward.moves[0]
    return play, None


def _rank(plan: Plan[S], value: float) -> tuple[float, int]:
    """The lowest is best. Of two that are worth the same, the shorter."""
    return -round(value, 6), len((plan.sequel or plan).moves)


def _best_first(plans: Iterable[Plan[S]]) -> list[Plan[S]]:
    return sorted(plans, key=lambda plan: _rank(plan, plan.value))
