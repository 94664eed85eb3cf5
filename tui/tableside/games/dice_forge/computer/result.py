"""What a plan comes to, for a reason to compare."""

from collections.abc import Sequence
from functools import reduce

from tableside.engine import Move
from tableside.games.dice_forge.components.goods import NOTHING
from tableside.games.dice_forge.computer import evaluation, plays
from tableside.games.dice_forge.computer.all_prospects import AllProspects
from tableside.games.dice_forge.computer.features import Weights
from tableside.games.dice_forge.computer.turn_estimate import TurnEstimate
from tableside.games.dice_forge.moves import Buy, End, Extra, Fight, Perform
from tableside.games.dice_forge.rules import actions, odds
from tableside.games.dice_forge.rules.rolling import Rolling
from tableside.games.dice_forge.rules.rule_table import RULES
from tableside.games.dice_forge.state import State, settled


class Result:
    def __init__(self, start: State, seat: int, moves: Sequence[Move], weights: Weights) -> None:
        state, self.chance, self.surcharge = start, 0.0, NOTHING
        """The chance of paying the tower if the plan ends in a fight, and what it pays for the extra action."""
        for move in moves:
            if isinstance(move, Buy | Perform | Fight | Extra):
                self.surcharge = self.surcharge.plus(actions.surcharge(state, move))
            if isinstance(move, Fight):
                self.chance = float(odds.of_a_fight(state).with_help)
            state = _after(state, move)
        self.start, self.seat, self.moves = start, seat, moves
        self.state, self.hero, self.table = state, state.heroes[seat], AllProspects(state, weights)
        self.own, self.glory = self.table.prospects(seat), evaluation.glory(state, seat)
        self.new_cards = [key for key, _ in self.hero.cards[len(start.heroes[seat].cards) :]]
        self.goes_on = _is_same_turn(start, state) and state.seat == seat
        self.lead = evaluation.lead(state, seat, weights)
        self.owed = evaluation.owed(self.table, seat)[0]

    @classmethod
    def beginning_with(cls, start: State, first: Sequence[Move], weights: Weights) -> "Result":
        """With quick play after those moves, up to a roll or another player's choice."""
        moves, state = list(first), reduce(_after, first, start)
        while _is_same_turn(start, state) and state.deciding == start.seat and not isinstance(state.task, Rolling):
            moves.append(plays.quick(state, weights))
            state = _after(state, moves[-1])
        return cls(start, start.seat, moves, weights)

    @property
    def can_spend(self) -> bool:
        """Whether an action is still to come, in this turn or a later one."""
        return bool(self.own.standing.turns) or (self.goes_on and self.state.turn.actions < 2)

    def next_play(self) -> tuple[float, Move]:
        """What the turn still offers, with what that adds."""
        if not self.goes_on or self.state.task or not self.table.has_begun:
            return 0, End()
        estimate, reserve = TurnEstimate(self.table), self.hero.reserve
        worth, move = max(estimate.options(reserve, self.state.tower), key=lambda option: option[0])
        return worth - estimate.rest(reserve), move


def _after(state: State, move: Move) -> State:
    rule = RULES[type(move)]
    return settled(rule.apply(state, rule.spell_out(state, move)))


def _is_same_turn(start: State, state: State) -> bool:
    return state.phase == "play" and (state.round, state.seat) == (start.round, start.seat)
