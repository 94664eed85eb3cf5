"""The state of a Beyond the Realmiverse campaign, and how a play is judged."""

from dataclasses import field
from fractions import Fraction

from tableside.engine import BaseState, FrozenMap, Malformed, frozen, replace, show
from tableside.games.rolling_realms.mode.backlog import Backlog
from tableside.games.rolling_realms.moves import WON, Finish, FinishScored
from tableside.games.rolling_realms.rules import draws
from tableside.games.rolling_realms.ruleset import LOAN, Chapter, Rules
from tableside.games.rolling_realms.state import Mat, Round


@frozen()
class Play:
    chapter: int
    rewards: tuple[str, ...] | None
    """None where the app was not told."""
    used: frozenset[str]
    is_won: bool
    verdict: str
    score: Fraction | None = None
    target: Fraction | None = None


@frozen()
class State(BaseState[Rules]):
    chapter: int = 1
    plays: tuple[Play, ...] = ()
    round: Round = field(default_factory=lambda: Round((Mat(),)))
    last_rewards: tuple[str, ...] = ()
    """Those of the play that is being retried, unless the game was put away since."""
    targets: FrozenMap[int, Fraction] = field(default_factory=FrozenMap)
    backlog: Backlog = field(default_factory=Backlog)
    is_won: bool = False
    is_stopped: bool = False

    @property
    def is_over(self) -> bool:
        return self.is_won or self.is_stopped

    @property
    def level(self) -> str:
        return self.setup.options["level"]

    @property
    def chapters(self) -> range:
        return range(1, len(self.rules.chapters) + 1)

    @property
    def card(self) -> Chapter:
        return self.rules.chapters[str(self.chapter)]

    @property
    def target(self) -> Fraction | None:
        return self.targets.get(self.chapter, self.card.target_at(self.level))

    @property
    def aside(self) -> list[str]:
        return [reward for reward in self.rules.rewards.cards if reward in (*self.last_rewards, *self.card.without)]

    @property
    def deck(self) -> list[str]:
        return [reward for reward in self.rules.rewards.cards if reward not in self.aside]

    @property
    def rewards_a_play(self) -> int:
        if self.setup.options["rewards"] == "no":
            return 0
        per_play = self.rules.rewards.per_play
        return min(per_play.hard if self.level == "hard" else per_play.normal, len(self.deck))

    @property
    def is_drawing(self) -> bool:
        return self._lacks_rewards and not self.tracks_part

    @property
    def unnamed_rewards(self) -> int:
        """How many the table has drawn without telling the app which."""
        return self.rewards_a_play if self._lacks_rewards and self.tracks_part else 0

    @property
    def _lacks_rewards(self) -> bool:
        return self.round.rewards is None and self.rewards_a_play > 0

    @property
    def may_have_loan(self) -> bool:
        return LOAN in (self.rules.rewards.cards if self.unnamed_rewards else self.rewards)

    @property
    def rewards(self) -> tuple[str, ...]:
        return self.round.rewards or ()

    @property
    def used(self) -> frozenset[str]:
        return self.round.mats[0].used

    @property
    def notes(self) -> list[str]:
        return [self.card.notes[reward] for reward in self.rewards if reward in self.card.notes]

    @property
    def open_chapters(self) -> list[int]:
        """The chapters that a correction has turned from won to lost."""
        return self.backlog.still_open(self.has_won)

    def plays_of(self, chapter: int) -> list[Play]:
        return [play for play in self.plays if play.chapter == chapter]

    def has_won(self, chapter: int) -> bool:
        return any(play.is_won and play.chapter == chapter for play in self.plays)

    def starting_chapter(self, chapter: int) -> "State":
        backlog = self.backlog if chapter == self.chapter else self.backlog.moving_on_from(self.chapter)
        unplayed = Round((Mat(),), tracks_part=self.tracks_part)
        fresh = replace(self, chapter=chapter, round=unplayed, last_rewards=(), backlog=backlog)
        return replace(fresh, is_won=False, is_stopped=False)

    def with_used(self, used: frozenset[str] | tuple[str, ...]) -> "State":
        return replace(self, round=self.round.with_mat(0, Mat(used=frozenset(used))))

    def with_turn(self, turn: int) -> "State":
        return replace(self, round=replace(self.round, turn=turn))

    def with_target(self, target: Fraction) -> "State":
        return replace(self, targets=self.targets.setting(self.chapter, target))

    def judge(self, move: Finish | FinishScored) -> Play:
        used = draws.marked(self.used, move.used, move.unused)
        loan = self.rules.rewards.cards[LOAN] if LOAN in used else None
        drawn = None if self.unnamed_rewards else self.rewards
        if isinstance(move, FinishScored):
            if move.target is None:
                raise Malformed("Add the chapter's star target, such as target=12. It is remembered.")
            each = self.rules.play.resource_stars if self.card.resource_stars is None else self.card.resource_stars
            score = move.stars + move.resources * each - (loan.penalty if loan else 0)
            is_won, after = score >= move.target, f", after {show(loan.penalty)} for the Loan" if loan else ""
            verdict = f"{'won' if is_won else 'lost'} with {show(score)} of {show(move.target)}{after}"
            return Play(self.chapter, drawn, used, is_won, verdict, score, move.target)
        if not loan or move.result != WON:
            return Play(self.chapter, drawn, used, move.result == WON, move.result)
        if move.resources is None:
            raise Malformed(f"The Loan must be repaid, so add the resources that are left: resources={loan.repay}.")
        is_won = move.resources >= loan.repay
        verdict = "won, Loan repaid" if is_won else f"lost: the Loan needs {loan.repay} resources, not {move.resources}"
        return Play(self.chapter, drawn, used, is_won, verdict)

    def after(self, play: Play) -> "State":
        campaign = replace(self, plays=(*self.plays, play))
        if not play.is_won:
            return replace(campaign.starting_chapter(self.chapter), last_rewards=play.rewards or ())
        ahead = range(self.chapter + 1, len(self.rules.chapters) + 1)
        chapter, backlog = self.backlog.next_to_play(ahead, campaign.has_won)
        following = campaign.starting_chapter(chapter) if chapter else replace(campaign, is_won=True)
        return replace(following, backlog=backlog)
