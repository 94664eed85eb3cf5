"""The state of the standard game."""

from collections.abc import Collection

from tableside.engine import BaseState, frozen, remember_last, replace
from tableside.games.rolling_realms.rules import draws
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.ruleset import Rules
from tableside.games.rolling_realms.state import Mat, Round


@frozen()
class State(BaseState[Rules]):
    rounds: tuple[Round, ...] = ()
    """The last one is being played."""
    is_stopped: bool = False

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    @remember_last
    def referee(self) -> Referee:
        return Referee(self.setup, self.round)

    @property
    def is_over(self) -> bool:
        return self.is_stopped or not self.round.unscored

    @property
    def is_drawing(self) -> bool:
        """Whether play waits for the round's realms or Rewards."""
        return not self.tracks_part and (self.round.realms is None or self.round.rewards is None)

    @property
    def knows_totals(self) -> bool:
        """False where the table has kept a whole round's scores, or all of them, from the app."""
        is_scored = [any(mat.score for mat in played.mats) for played in self.rounds]
        return not self.tracks_part or (all(is_scored[:-1]) and (any(is_scored) or bool(self.bonuses)))

    @property
    def rewards_a_round(self) -> int:
        return int(self.setup.options["rewards"])

    @property
    def realm_deck(self) -> list[str]:
        """The realms that may be named for this round, in the player's collection or not."""
        open_ones = {*self._left_of(self.rules.realms), *self.owned_deck}
        return [realm for realm in self.rules.realms if realm in open_ones]

    @property
    def owned_deck(self) -> list[str]:
        return self._left_of(self.rules.owned_realms)

    def _left_of(self, realms: Collection[str]) -> list[str]:
        return draws.deck(realms, (past.realms or () for past in self.rounds[:-1]), self.rules.play.realms)

    @property
    def reward_deck(self) -> list[str]:
        is_untold = self.tracks_part and any(past.rewards is None for past in self.rounds[:-1])
        earlier = () if self.setup.options["reshuffle"] == "yes" or is_untold else self.rounds[:-1]
        return draws.deck(self.rules.rewards.cards, (past.rewards or () for past in earlier), self.rewards_a_round)

    def restart_round(self, number: int) -> "State":
        fresh = Round(
            mats=tuple(Mat(is_absent=seat in self.setup.absent) for seat in self.seats),
            on_screen=self.on_screen,
            rewards=None if self.rewards_a_round else (),
            tracks_part=self.tracks_part,
            reward_count=self.rewards_a_round,
        )
        earlier = (*self.rounds, *[fresh] * number)[: number - 1]
        return replace(self, rounds=(*earlier, fresh), is_stopped=False)

    def with_newcomer(self) -> "State":
        earlier = (replace(past, mats=(*past.mats, Mat(is_absent=True))) for past in self.rounds[:-1])
        return replace(self, rounds=(*earlier, self.round.with_newcomer()))

    def with_round(self, current: Round) -> "State":
        if self.setup.absent and not current.unscored:
            current = Referee(self.setup, current).closed()
        state = replace(self, rounds=(*self.rounds[:-1], current))
        if current.unscored or len(self.rounds) == self.rules.play.rounds or self.is_stopped:
            return state
        return state.restart_round(len(self.rounds) + 1)
