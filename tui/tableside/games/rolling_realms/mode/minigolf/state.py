"""The state of a Minigolf course."""

from collections.abc import Callable, Sequence
from dataclasses import field
from datetime import date
from fractions import Fraction
from functools import cache, cached_property

from tableside.engine import BaseState, FrozenMap, Setup, frozen, remember_last, replace, show
from tableside.games.rolling_realms.components import course_codes
from tableside.games.rolling_realms.components.dice import Rolled
from tableside.games.rolling_realms.components.resources import Purse
from tableside.games.rolling_realms.components.twist import START, Twist
from tableside.games.rolling_realms.mode.backlog import Backlog
from tableside.games.rolling_realms.rules import twists
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.rules.twists import Check
from tableside.games.rolling_realms.ruleset import Rules
from tableside.games.rolling_realms.state import Mat, Round, RoundScore


@frozen()
class Practice:
    """A stroke that does not count."""

    hole: int
    stroke: int | None = None
    """The hole's stroke whose dice it has, if any."""


@frozen()
class Attempt:
    hole: int
    level: str
    target: Fraction | None
    score: RoundScore | None
    """None for one that was given up."""
    is_made: bool
    stroke: int = 1
    """Its number on the hole. Practice has that of the stroke whose dice it had, or else 0."""
    is_helped: bool = False
    is_practice: bool = False
    failed: tuple[Check, ...] = ()
    """The goals that the app saw it miss."""
    turns: tuple[Round, ...] = ()
    """The cards just after each roll."""

    @property
    def rolls(self) -> list[Rolled]:
        return [turn.rolls[-1] for turn in self.turns]

    @cached_property
    def verdict(self) -> str:
        if self.score is None:
            return "given up"
        against = "" if self.target is None else f" of {show(self.target)}"
        return f"{'made' if self.is_made else 'missed'} with {show(self.score.total)}{against}"


@frozen()
class HoleCard:
    """One hole's line on the card."""

    attempts: tuple[Attempt, ...] = ()
    typed_in: int = 0
    """What `fix` has added to the attempts, or taken from them."""
    is_from_paper: bool = False
    """Whether its strokes were typed in, and no attempt has followed."""
    has_help_left_over: bool = False
    """Whether the caddie helped with a stroke that `fix hole` dropped. The next one has its dice, and its mark."""

    @property
    def strokes(self) -> int:
        return len(self.attempts) + self.typed_in

    @cached_property
    def is_made(self) -> bool:
        return any(attempt.is_made for attempt in self.attempts)

    @property
    def is_helped(self) -> bool:
        return self.has_help_left_over or any(attempt.is_helped for attempt in self.attempts)

    @property
    def is_missed(self) -> bool:
        return bool(self.attempts) and not self.is_made

    @cached_property
    def best(self) -> Fraction | None:
        return max((attempt.score.total for attempt in self.attempts if attempt.score), default=None)


@frozen()
class State(BaseState[Rules]):
    level: str
    hole: int = 1
    card: FrozenMap[int, HoleCard] = field(default_factory=FrozenMap)
    last: Attempt | None = None
    begun: Round | None = None
    """The attempt under way, from its first move."""
    backlog: Backlog = field(default_factory=Backlog)
    is_holed_out: bool = False
    is_stopped: bool = False
    turns: tuple[Round, ...] = ()
    """The attempt under way, just after each roll."""
    has_asked: bool = False
    """Whether the caddie has been asked during the attempt under way."""
    practice: Practice | None = None
    """Set while the attempt under way does not count."""
    practised: tuple[Attempt, ...] = ()
    """The attempts that did not count. None of them is on the card."""
    pieces: str = ""
    """What `fix pieces` has put in the option's place."""

    @property
    def code(self) -> str | None:
        """The code of one of our courses, or None for the booklet's."""
        return self.setup.options["course"] if self.rules.our_course else None

    @property
    def day(self) -> date | None:
        """The date of a daily course."""
        return course_codes.day_of(self.code) if self.code else None

    @property
    def on_screen(self) -> bool:
        return (self.pieces or self.setup.options["pieces"]) == "screen"

    @property
    def holes(self) -> range:
        return range(1, (len(self.rules.our_course or ()) or self.rules.minigolf.holes) + 1)

    @property
    def played_hole(self) -> int:
        """The hole of the attempt under way. In practice it need not be `hole`, where the course has got to."""
        return self.practice.hole if self.practice else self.hole

    @property
    def stroke(self) -> int:
        """The number of the attempt under way, as `Attempt.stroke` has it."""
        return self.practice.stroke or 0 if self.practice else self.line(self.hole).strokes + 1

    @property
    def is_helped(self) -> bool:
        """Whether the attempt under way is marked."""
        return self.has_asked or (not self.practice and self.line(self.hole).has_help_left_over)

    @property
    def twist(self) -> Twist:
        return self.rules.hole(self.played_hole).twist

    @property
    def can_look_back(self) -> bool:
        """Whether a stroke has just ended whose realms are all drawn, and whose dice the app knows."""
        if not (last := self.last) or not last.turns or self.begun or self.practice:
            return False
        tee = self.referee_of(last.hole)
        knows_dice = len(last.turns) == tee.rules.play.turns or bool(self.code and last.stroke)
        is_drawn = bool(tee.realms) and all(self.rules.realms[realm].layout for realm in tee.realms)
        return knows_dice and is_drawn and tee.realms == last.turns[0].realms

    def hole_id(self, hole: int) -> str:
        """The same on every course that has this hole: the id of one of ours, or the number of one in the booklet."""
        return self.rules.our_course[hole - 1].id if self.rules.our_course else str(hole)

    def hole_name(self, hole: int) -> str:
        """Only our holes have one."""
        return self.rules.our_course[hole - 1].name if self.rules.our_course else ""

    @property
    def is_over(self) -> bool:
        return self.is_holed_out or self.is_stopped

    @property
    def strokes(self) -> int:
        return sum(line.strokes for line in self.card.values())

    @property
    def unfinished_strokes(self) -> int:
        """The strokes on holes that are not done."""
        return sum(line.strokes for hole, line in self.card.items() if not self.is_done(hole))

    @property
    @remember_last
    def referee(self) -> Referee:
        """The attempt's referee. An entered hole counts at once, but the first move fixes where the cards are."""
        return self.referee_of(self.played_hole, self.begun)

    def referee_of(self, hole: int, attempt: Round | None = None) -> Referee:
        """The hole's referee for `attempt`, or else for a new one."""
        known, reward = self.rules.hole(hole), self.reward(hole)
        realms, rewards = known.realms, (reward,) if reward else ()
        if attempt is None:
            on_screen = self.on_screen and bool(realms)
            mat = Mat(purse=known.twist.purse(START) if on_screen else Purse())
            attempt = Round((mat,), on_screen=on_screen, tracks_part=self.tracks_part)
        if attempt.on_screen and not realms:
            realms = attempt.realms or ()
        if (attempt.realms, attempt.rewards) != (realms, rewards):
            attempt = replace(attempt, realms=realms, rewards=rewards)
        return Referee(_setups(self.setup)(known.twist), attempt)

    @property
    def against_par(self) -> int:
        """Strokes over par, on the holes that are done."""
        return sum(self.line(hole).strokes - self.rules.minigolf.par for hole in self.holes if self.is_done(hole))

    @property
    def is_complete(self) -> bool:
        return self.is_holed_out and all(map(self.is_done, self.holes))

    @property
    def levels(self) -> set[str]:
        return {attempt.level for line in self.card.values() for attempt in line.attempts} or {self.level}

    def levels_of(self, hole: int) -> set[str]:
        return {attempt.level for attempt in self.line(hole).attempts} or {self.level}

    def line(self, hole: int) -> HoleCard:
        return self.card.get(hole) or HoleCard()

    def is_in_play(self, hole: int) -> bool:
        return hole == self.hole and not self.is_over

    def is_done(self, hole: int) -> bool:
        """Whether the hole was made here, or typed in from paper and left behind."""
        line = self.line(hole)
        if hole == self.hole and not self.is_holed_out:
            return False
        return line.strokes > 0 and (line.is_made or line.is_from_paper)

    @property
    def open_holes(self) -> list[int]:
        """The holes that a correction has turned from made to missed."""
        return self.backlog.still_open(self._is_settled)

    def _is_settled(self, hole: int) -> bool:
        return self.line(hole).is_made or self.is_done(hole)

    def reward(self, hole: int) -> str | None:
        reward = self.rules.hole(hole).reward
        return reward if self.setup.options["rewards"] == "yes" and reward in self.rules.rewards.cards else None

    def target(self, hole: int) -> Fraction | None:
        printed = self.rules.hole(hole)
        target = printed.target_at(self.level) if printed.has_target else None
        return target + self.rules.rewards.target_raise if target is not None and self.reward(hole) else target

    def why_impossible(self, hole: int) -> str | None:
        known = self.rules.hole(hole)
        return self.rules.why_impossible(known, known.target_at(self.level) if known.has_target else None)

    def starting_hole(self, hole: int) -> "State":
        backlog = self.backlog if hole == self.hole else self.backlog.moving_on_from(self.hole)
        card = self.card
        if self.has_asked and not self.practice:
            card = card.setting(self.hole, replace(self.line(self.hole), has_help_left_over=True))
        return replace(self.at_the_tee(), hole=hole, card=card, backlog=backlog, is_holed_out=False, is_stopped=False)

    def with_strokes(self, hole: int, strokes: int) -> "State":
        line = self.line(hole)
        line = replace(line, typed_in=strokes - len(line.attempts), is_from_paper=True)
        return replace(self, card=self.card.setting(hole, line))

    def at_the_tee(self) -> "State":
        """The state with the attempt under way dropped."""
        return replace(self, begun=None, turns=(), has_asked=False, practice=None)

    def attempt_at(self, hole: int, stroke: int) -> Attempt | None:
        return next((attempt for attempt in reversed(self.line(hole).attempts) if attempt.stroke == stroke), None)

    def after_attempt(self, score: RoundScore | None, requirements_met: bool, failed: Sequence[Check] = ()) -> "State":
        target, line = self.target(self.played_hole), self.line(self.hole)
        is_made = score is not None and requirements_met and (target is None or score.total >= target)
        attempt = Attempt(
            self.played_hole,
            self.level,
            target,
            score,
            is_made,
            stroke=self.stroke,
            is_helped=self.is_helped,
            is_practice=self.practice is not None,
            failed=tuple(failed),
            turns=self.turns,
        )
        if self.practice:
            return replace(self.at_the_tee(), last=attempt, practised=(*self.practised, attempt))
        card = self.card.setting(self.hole, HoleCard((*line.attempts, attempt), line.typed_in))
        state = replace(self.at_the_tee(), card=card, last=attempt)
        if not is_made:
            return state
        ahead = (hole for hole in self.holes if hole > self.hole and not self.is_done(hole))
        hole, backlog = self.backlog.next_to_play(ahead, state._is_settled)
        return replace(state, hole=hole or self.hole, backlog=backlog, is_holed_out=hole is None, is_stopped=False)


@remember_last
def _setups(setup: Setup[Rules]) -> Callable[[Twist], Setup[Rules]]:
    """The setup under each twist. It is kept, since what is worked out from the rules is cached by their identity."""
    return cache(lambda twist: replace(setup, rules=twists.rules_with(setup.rules, twist)))
