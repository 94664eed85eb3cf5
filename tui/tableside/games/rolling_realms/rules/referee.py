"""A round once its realms and Rewards are known: for the standard game and for a Minigolf attempt."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from tableside.engine import Choice, Due, Move, Prompt, Report, Setup, frozen, listed, replace
from tableside.games.rolling_realms.components.resources import RESOURCES
from tableside.games.rolling_realms.moves import TURN_MOVES, End, Roll, Score, ScoreTotal, Spare, Use
from tableside.games.rolling_realms.rules import draws, marking
from tableside.games.rolling_realms.rules.scoring import Tally, realm_stars
from tableside.games.rolling_realms.rules.turn import Turn
from tableside.games.rolling_realms.ruleset import LOAN, Rules
from tableside.games.rolling_realms.state import Mat, Round


@frozen()
class Referee:
    setup: Setup[Rules]
    round: Round

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def realms(self) -> tuple[str, ...]:
        return self.round.realms or ()

    @property
    def rewards(self) -> tuple[str, ...]:
        return self.round.rewards or ()

    @property
    def rewards_asked_about(self) -> tuple[str, ...]:
        """The Rewards that a score asks about. Where they were not named, that is only the Loan."""
        return (LOAN,) if self.round.unnamed_rewards and LOAN in self.rules.rewards.cards else self.rewards

    @cached_property
    def turn(self) -> Turn | None:
        seat = self.round.in_turn
        if seat is None or (hand := self.round.mats[seat].hand) is None:
            return None
        return Turn(self.rules, self.realms, self.rewards, seat, self.setup.players[seat], self.round.mats[seat], hand)

    @property
    def is_last_turn(self) -> bool:
        return self.round.turn >= self.rules.play.turns

    @property
    def awaits_scores(self) -> bool:
        """Whether the turns are over: all were rolled, the app does not follow them, or someone has scored."""
        scoring_began = not self.round.on_screen and any(mat.score for mat in self.round.mats)
        return not self.turn and (self.is_last_turn or scoring_began or self.round.tracks_part)

    def move_kinds(self) -> tuple[type[Move], ...]:
        if self.round.in_turn is not None:
            return (*TURN_MOVES, End, Score, ScoreTotal)
        return (Roll, Score, ScoreTotal) if self.round.on_screen else (Roll, Use, Score, ScoreTotal)

    def prompt(self, what: str = "the round") -> Prompt:
        turn, waiting = self.turn, self.round.unscored
        if turn:
            dice = listed(die.value for die in turn.hand.dice)
            text = f"{turn.name} places {dice}, or ends the turn" if dice else f"{turn.name} ends the turn"
            if stranded := marking.surely_stranded(turn):
                text += f". The {stranded[0].value} fits nowhere, and earns a resource"
            return Prompt(text, (turn.seat,), Spare.verb if stranded else End.verb)
        if self.awaits_scores:
            names = listed(self.setup.players[seat] for seat in waiting)
            return Prompt(f"Score {what} for {names}", tuple(waiting))
        return Prompt(f"Roll turn {self.round.turn + 1}, or score {what}", tuple(waiting), Roll.verb)

    def due(self, legal: Callable[[], Iterable[Move]]) -> Due:
        if turn := self.turn:
            choice = Choice(turn.seat, lambda: (move for move in legal() if isinstance(move, (*TURN_MOVES, End))))
            if all(self.rules.realms[realm].layout for realm in self.realms):
                return choice
            return Report((turn.seat,), choice)  # only the player can see what a realm on paper allows and pays
        return Report(tuple(self.round.unscored)) if self.awaits_scores else draws.ROLL

    def usual(self) -> Sequence[Move]:
        if (turn := self.turn) is None:
            return []
        if stranded := marking.surely_stranded(turn):
            return [Spare(stranded[0].value, min(RESOURCES, key=turn.mat.purse.__getitem__))]
        return [End()]

    def plausible_resources(self, wanted: int) -> int:
        most = self.rules.play.most_resources
        return wanted if most is None else min(wanted, most)

    def with_mat(self, seat: int, mat: Mat) -> "Referee":
        return Referee(self.setup, self.round.with_mat(seat, mat))

    def stopped(self) -> Round:
        """The round with the cards on screen scored as they stand. Cards on the table get no score."""
        return self._scored_as_they_stand(self.round.unscored if self.round.on_screen and self.round.turn else ())

    def closed(self) -> Round:
        """The round at its end, when the cards on screen of those who left during it are scored as they stand."""
        begun = (seat for seat, mat in enumerate(self.round.mats) if mat.is_absent and mat.cards and not mat.score)
        return self._scored_as_they_stand(begun)

    def _scored_as_they_stand(self, seats: Iterable[int]) -> Round:
        scored = self.round
        for seat in seats:
            scored = scored.with_mat(seat, replace(scored.mats[seat], hand=None, score=self.tally(seat).score()))
        return scored

    def tally(self, seat: int) -> Tally:
        """What the cards on screen show now."""
        mat = self.round.mats[seat]
        stars = tuple(realm_stars(self.rules, self.realms, mat).values())
        return Tally(self.rules, sum(stars), mat.purse.total, self.rewards, mat.used, stars)
