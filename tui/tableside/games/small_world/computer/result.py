"""What a plan comes to, in the counts that a reason can name."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property

from tableside.engine import Move, Plan, frozen
from tableside.games.small_world.computer import evaluation, forecast
from tableside.games.small_world.computer.forecast import Outlook
from tableside.games.small_world.computer.sketch import Sketch
from tableside.games.small_world.moves import Abandon, Conquer, Decline, Die, End, Gamble, Hire, Retreat, Stay
from tableside.games.small_world.rules import attacks, costs
from tableside.games.small_world.rules.closing import Closing
from tableside.games.small_world.rules.reach import Reach
from tableside.games.small_world.rules.rule_table import RULES
from tableside.games.small_world.state import State


@frozen()
class Result:
    start: State
    seat: int
    plan: Plan[State]

    @property
    def _whole(self) -> Plan[State]:
        return self.plan.sequel or self.plan

    @property
    def moves(self) -> tuple[Move, ...]:
        return self._whole.moves

    @property
    def state(self) -> State:
        return self._whole.state

    @cached_property
    def outlooks(self) -> dict[int, Outlook]:
        """A plan that stops at its first die has still given up the decline, so its turn is counted."""
        is_at_first_die = self._whole.draw and self.state.turn.conquests and forecast.has_whole_turn(self.state)
        return forecast.outlooks(self.state.with_conquests(has_begun=True) if is_at_first_die else self.state)

    @property
    def outlook(self) -> Outlook:
        return self.outlooks[self.seat]

    @property
    def coins(self) -> int:
        """This turn's, with a guess for what is still to be played."""
        return round(self.outlook.coins - float(self.start.coins(self.seat)))

    @property
    def is_exact(self) -> bool:
        """Whether no die and no hidden Loot can change it."""
        takes_up_loot = self.start.loot_owner == self.seat and (
            self.has(Decline) or self.start.round >= self.start.rounds
        )
        if takes_up_loot and any(site.loot for site in self.start.sites.values()):
            return False
        return not self.plan.sequel and not self.plan.draw and isinstance(self.moves[-1], End | Decline | Stay)

    @cached_property
    def taken(self) -> list[int]:
        """The regions that the plan takes without the die."""
        gamble = self.start.conquests.gamble if self.has(Hire) else None
        return [*([gamble.region] if gamble else []), *(m.region for m in self.moves if isinstance(m, Conquer))]

    @property
    def abandoned(self) -> list[int]:
        return [move.region for move in self.moves if isinstance(move, Abandon)]

    @cached_property
    def _before_closing(self) -> State:
        state = self.start
        for move in self.moves:
            if isinstance(move, End | Retreat | Gamble):
                break
            rule = RULES[type(move)]
            state = rule.apply(state, rule.spell_out(state, move))
            while state.turn.rebirths:  # what the Pygmies roll changes none of the attacker's tokens
                state = RULES[Die].apply(state, Die(min(state.rules.play.die)))
        return state

    @property
    def unspent(self) -> int:
        """The tokens that the conquests leave in hand."""
        return self._before_closing.attacker.hand

    @cached_property
    def garrisons(self) -> Mapping[int, int]:
        """Of a plan that redeploys or retreats."""
        move, state = next(move for move in self.moves if isinstance(move, End | Retreat)), self._before_closing
        return Closing(state, Closing(state, move).spelled_out()).garrisons

    @cached_property
    def gamble(self) -> Gamble | None:
        return next((move for move in self.moves if isinstance(move, Gamble)), None)

    @property
    def targets(self) -> list[int]:
        return [*self.taken, *([self.gamble.region] if self.gamble else [])]

    @cached_property
    def short(self) -> int:
        """What the die must show for the last attempt."""
        assert self.gamble
        cost = Reach(self.state).cost(self.gamble.region, self.gamble.by).tokens
        return cost - self.state.attacker.hand - attacks.can_hire(self.state)

    @property
    def chance(self) -> Fraction:
        return costs.chance(self.start, self.short) if self.gamble else Fraction()

    @property
    def held(self) -> int:
        """The player's regions, of any race."""
        return sum(len(self.state.held(force.race)) for force in self.state.forces_of(self.seat))

    @property
    def front(self) -> int:
        """The regions of the player's active race that border a rival's."""
        sketch, active = Sketch(self.state), self.state.active(self.seat)
        return sketch.shelter(sketch.armies[active.race])[2] if active else 0

    def has(self, kind: type[Move]) -> bool:
        return any(isinstance(move, kind) for move in self.moves)

    def taken_from(self, seat: int) -> int:
        return sum(bool(holder and holder.seat == seat) for holder in map(self.start.holder, self.taken))

    def prospect(self, seat: int) -> float:
        """The coins that a player can expect at the end, up to an amount that is the same for all."""
        return evaluation.final_coins(self.outlooks[seat], evaluation.learned())

    def measure(self, name: str, seat: int | None = None) -> float:
        return self.outlooks[self.seat if seat is None else seat].measures.get(name, 0)
