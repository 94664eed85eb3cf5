"""Small World for the search."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from random import Random

from tableside.engine import EASY, NORMAL, STRONG, Chance, Choice, Effort, Move, Plan, Step, Strategy, replace
from tableside.games.small_world.computer import evaluation, likely_map, plays, reasons, traits
from tableside.games.small_world.computer.evaluation import Weights
from tableside.games.small_world.computer.sketch import Sketch
from tableside.games.small_world.moves import (
    FACE_DOWN,
    LAVA,
    Abandon,
    Attack,
    Copy,
    Decline,
    Die,
    End,
    Hire,
    Pick,
    Retreat,
    Stay,
)
from tableside.games.small_world.rules import attacks, prompts, row
from tableside.games.small_world.rules.closing import Closing
from tableside.games.small_world.rules.rule_table import RULES
from tableside.games.small_world.state import State

_CLEAR_GAIN = 1  # coin, for each region that is abandoned
_THOROUGH = 4  # the breadth from which withdrawals and other redeployments are tried
_IN_THE_RUNNING = 4  # coins behind the best plan
_USUAL_LOOT = "1"  # the token nearest the mean


class SmallWorldStrategy(Strategy[State]):
    efforts = {  # noqa: RUF012 - it overrides a class variable
        EASY: Effort(positions=40, width=1, breadth=1, noise=7),
        NORMAL: Effort(positions=100, width=1, breadth=2),
        STRONG: Effort(positions=500, width=4, breadth=4, finalists=4, trust=4),
    }
    unit = "coins"
    least_cost = 3

    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = evaluation.learned() if weights is None else weights

    def objection(self, state: State) -> str | None:
        return None if state.has_row else "The computer cannot pick from a row on the table. Let the app keep the row."

    def effort_for(self, view: State, effort: Effort) -> Effort:
        """Only a pick and the start of the active race's conquests are played on."""
        conquests = view.turn.conquests
        is_small = view.turn.phase == "retreats" or (conquests and (conquests.has_begun or view.attacker.is_declined))
        if is_small or not view.on_screen:
            return effort._replace(finalists=0)
        if conquests and view.turn.has_new_race:  # the pick had its share, and no decline is open
            return effort._replace(positions=effort.positions // 2)
        return effort

    def suppose(self, view: State, seat: int, rng: Random) -> State:
        """A rival's Loot stays face down, since its coins and the risk of a Skag Attack about cancel out."""
        if not view.on_screen:
            return likely_map.with_a_likely_map(view)
        if view.loot_owner != seat:
            return view
        unseen = (region for region, site in view.sites.items() if site.loot == FACE_DOWN)  # in the table's view
        return view.with_sites({region: replace(view.sites[region], loot=_USUAL_LOOT) for region in unseen})

    def evaluate(self, state: State, seat: int) -> float:
        return evaluation.lead(state, seat, self._weights)

    def plays(self, state: State, choice: Choice, effort: Effort) -> Iterator[Move | Step]:
        kinds, is_thorough = prompts.move_kinds(state), effort.breadth >= _THOROUGH
        if Retreat in kinds:
            yield from plays.closings(state, Retreat, 3 if is_thorough else 1)
        elif End not in kinds:
            yield from choice.moves
        else:
            if _may_decline(state):
                yield Decline()
            yield from _copies(state) or self._conquering(state, effort.breadth)

    def _conquering(self, state: State, breadth: int) -> Iterator[Move | Step]:
        sketch, is_thorough = Sketch(state), breadth >= _THOROUGH
        if is_thorough:
            withdrawals = plays.withdrawals(sketch)[:2]
            yield from (move for move in withdrawals if self._after(state, move) >= self._going_on(state) + _CLEAR_GAIN)
        yield from plays.catapult_placements(sketch)[: (breadth + 1) // 2]
        held = len(state.held(state.attacker.race))
        is_limited = any(each.most_regions == held for each in traits.of(state, state.attacker).stipends)
        if attacks.may_roll_berserk(state):
            yield _roll(state)
            yield from [End()] if is_limited else []
            return
        conquests = plays.conquests(sketch)
        yield from conquests[: breadth * (1 if held else 2)]
        if not conquests or (is_thorough and state.attacker.hand <= _THOROUGH):
            yield from plays.gambles(sketch)[: 2 if is_thorough else 1]
        if state.conquests.gamble:
            yield Hire()
        if not conquests or is_limited or is_thorough:
            yield from plays.closings(state, End, 3 if is_thorough and not conquests else 1)

    def assume(self, state: State, draw: Chance) -> Move | None:
        """The Pygmies' roll for a lost token is taken to be the one nearest the mean."""
        if not state.turn.rebirths:
            return None
        die = state.rules.play.die
        return Die(min(die, key=lambda pips: abs(pips * len(die) - sum(die))))

    def reveals(self, state: State, move: Move) -> bool:
        hidden = [region for region, site in state.sites.items() if site.loot == FACE_DOWN]
        if isinstance(move, End) and hidden:
            return any((LAVA, region) in (Closing(state, move).spelled_out().markers or ()) for region in hidden)
        return isinstance(move, Attack) and move.region in hidden

    def quick_play(self, state: State, choice: Choice) -> Move | Step:
        kinds = prompts.move_kinds(state)
        if Retreat in kinds:
            return Retreat()
        if Pick in kinds or Stay in kinds:
            return self._best_of(state, [move for move in choice.moves if isinstance(move, Move)])
        if _may_decline(state) and self._after(state, Decline()) > self._going_on(state):
            return Decline()
        if copies := _copies(state):
            return self._best_of(state, copies)
        if attacks.may_roll_berserk(state):
            return _roll(state)
        if state.conquests.is_over:
            return Hire() if state.conquests.gamble else End()
        sketch = Sketch(state)
        return next(iter(plays.catapult_placements(sketch) or plays.conquests(sketch) or plays.gambles(sketch)), End())

    def _best_of(self, state: State, moves: list[Move]) -> Move:
        return max(moves, key=lambda move: round(self._after(state, move), 6))

    def _after(self, state: State, move: Move) -> float:
        return self.evaluate(RULES[type(move)].apply(state, move), state.seat)

    def _going_on(self, state: State) -> float:
        return self.evaluate(state.with_conquests(has_begun=True), state.seat)

    def is_settled(self, start: State, state: State) -> bool:
        """A pick, the Ghouls' conquests and each Berserk conquest are decisions of their own."""
        if state.is_over or state.turn.phase == "retreats" or (state.round, state.seat) != (start.round, start.seat):
            return True
        if state.turn.phase == "stout":
            return False
        before, now = start.turn.conquests, state.turn.conquests
        if not before or not now or before.race != now.race:
            return True
        return attacks.may_roll_berserk(state) and now.has_begun and not state.turn.rebirths

    def finalists(self, plans: Sequence[Plan[State]]) -> Iterable[Plan[State]]:
        """The best for each first move, so that plans which hardly differ do not crowd out a decline."""
        by_first_move: dict[Move, Plan[State]] = {}
        sound = _without_doubtful_withdrawals(plans)
        for plan in sound:
            if plan.value > sound[0].value - _IN_THE_RUNNING:
                by_first_move.setdefault(plan.moves[0], plan)
        if len(by_first_move) == 1 and sound[0] is not plans[0]:
            return sound[:2]  # a lone finalist is not played on, so it would not displace the first plan
        return by_first_move.values()

    def is_far_enough(self, start: State, state: State, seat: int) -> bool:
        rounds = 2 if len(start.present) <= 2 else 1
        return state.is_over or (state.round, state.seat) >= (start.round + rounds, start.seat)

    def key(self, state: State) -> Hashable:
        """Without the order of the ledger, and without the roll that a last attempt missed by."""
        turn = state.turn
        if turn.conquests and turn.conquests.is_over:
            turn = replace(turn, conquests=replace(turn.conquests, roll=None))
        return turn, state.forces, tuple(state.sites.values()), tuple(map(len, state.ledger))

    def before_a_draw(self, state: State, move: Move) -> str:
        return reasons.before_a_draw(state, move)

    def reason(self, start: State, seat: int, best: Plan[State], other: Plan[State] | None) -> str:
        return reasons.reason(self.suppose(start, seat, Random(0)), seat, best, other)


def _without_doubtful_withdrawals(plans: Sequence[Plan[State]]) -> list[Plan[State]]:
    counts = {plan: sum(isinstance(move, Abandon) for move in plan.moves) for plan in plans}
    if not (staying := [plan.value for plan in plans if not counts[plan]]):
        return list(plans)
    return [plan for plan, count in counts.items() if not count or plan.value >= max(staying) + count * _CLEAR_GAIN]


def _may_decline(state: State) -> bool:
    """In the last round no new race could follow."""
    is_open = not state.attacker.is_declined and not prompts.decline_objection(state)
    return is_open and state.round < state.rounds and not state.conquests.spent


def _copies(state: State) -> list[Move]:
    """A Copycat always borrows, unless the row is on the table."""
    is_open = state.has_row and not state.attacker.is_declined
    return [Copy(power) for power in row.copyable(state)] if is_open else []


def _roll(state: State) -> Step:
    return Step(Die, lambda: attacks.die_roll(state))
