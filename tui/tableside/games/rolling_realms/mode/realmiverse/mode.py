"""The mode `realmiverse`: the player has the chapters' cards, and the app does what Risky Rewards adds."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from tableside.engine import (
    YES_OR_NO,
    Career,
    Chance,
    Define,
    Due,
    Fact,
    Fix,
    Line,
    Menu,
    Mode,
    Move,
    Name,
    Option,
    Outcome,
    Position,
    Prompt,
    Report,
    ScoreSheet,
    Setter,
    Setup,
    ShownValue,
    Sight,
    Topic,
    Try,
    ValueName,
    Whole,
    amount_of,
    counted,
    define,
    replace,
    show,
    track,
)
from tableside.games.rolling_realms.mode import shared
from tableside.games.rolling_realms.mode.realmiverse import prompts, records, sights, story, topics
from tableside.games.rolling_realms.mode.realmiverse.rule_table import EXAMPLE_STARS, RULES, endings
from tableside.games.rolling_realms.mode.realmiverse.state import State
from tableside.games.rolling_realms.moves import LOST, WON, DrawRewards, LeaveOpen, PutAway, Roll, StarTarget, Use
from tableside.games.rolling_realms.rules import draws, sampling
from tableside.games.rolling_realms.rules.values import USED_REWARDS, turns_rolled
from tableside.games.rolling_realms.ruleset import Rules


class Realmiverse(Mode[State, Rules]):
    rule_table = RULES
    story_table = story.STORIES
    drawn_verbs = (DrawRewards.verb, Roll.verb)
    ruleset = Rules
    is_campaign = True
    limited_verbs = ("finish",)

    def options(self, rules: Rules) -> Sequence[Option]:
        normal, hard = rules.rewards.per_play.normal, rules.rewards.per_play.hard
        return (
            shared.level(f"Each play has {counted(normal, 'Reward')} on normal, and {hard} on hard."),
            Option("rewards", "Risky Rewards", YES_OR_NO, "yes", about="With no, the chapters have no Rewards."),
            track("When asked: only each play's result, with your own dice and cards."),
        )

    def start(self, setup: Setup[Rules]) -> State:
        return State(setup).starting_chapter(1)

    def checklist(self, state: State) -> Sequence[str]:
        return topics.checklist(state)

    def move_kinds(self, state: State) -> Sequence[type[Move]]:
        return prompts.move_kinds(state)

    def due(self, state: State) -> Due | None:
        if state.is_over:
            return None
        if state.is_drawing:
            return Chance.of_cards(DrawRewards.verb, state.deck, state.rewards_a_play, DrawRewards)
        return Report((0,)) if state.tracks_part else draws.ROLL

    def prompt(self, state: State) -> Prompt:
        return prompts.prompt(state)

    def names(self, state: State, noun: str, fields: Mapping[str, Any]) -> Sequence[Name]:
        return shared.names(state.rules, noun, state.round.rewards or ())

    def stop(self, state: State) -> State:
        return replace(state, is_stopped=True)

    def sample(self, state: State, rng: Random) -> Move:
        uses = [move for move in self.legal(state) if isinstance(move, Use)]
        if uses and state.round.turn and rng.random() < 0.1:
            return rng.choice(uses)
        if state.tracks_part and (told := sampling.told_unasked(self.legal(state), rng)):
            return told
        if state.tracks_part or (state.round.turn >= state.rules.play.turns and rng.random() < 0.5):
            stars = max(0, int(state.target or EXAMPLE_STARS) + rng.randint(-3, 2))
            return rng.choice(endings(state, min(stars, 999), rng.randint(2, 7)))
        return self.default(state, lambda kind: rng)[0]

    def learned(self, state: State) -> Sequence[Define]:
        key = "hard_target" if state.level == "hard" else "target"
        return [define(f"chapters.{chapter}", **{key: show(target)}) for chapter, target in state.targets.items()]

    def realign(self, state: State, before_amendment: State) -> Sequence[Move]:
        """Every play keeps its chapter and its draw, whatever is corrected before it."""
        had_moved_on = state.chapter != before_amendment.chapter or before_amendment.is_won
        is_turned = had_moved_on and before_amendment.has_won(state.chapter) and not state.has_won(state.chapter)
        left_open = [LeaveOpen(state.chapter)] if is_turned and not state.is_over else []
        if state.chapter != before_amendment.chapter or state.is_won:
            return [*left_open, Fix(ValueName("chapter"), str(before_amendment.chapter))]
        if left_open:
            return left_open
        may_draw = state.is_drawing or state.unnamed_rewards
        return [PutAway()] if may_draw and state.last_rewards and not before_amendment.last_rewards else []

    def sights(self, state: State) -> Iterator[Sight]:
        return sights.sights(state)

    def menu(self, state: State) -> Menu:
        from tableside.games.rolling_realms.mode.realmiverse import menus  # the first screen does not need it

        return menus.menu(state)

    def values(self, state: State) -> Iterator[ShownValue[State]]:
        def until_the_end(applies: object, setter: Setter[State]) -> Setter[State] | None:
            return setter if applies and not state.is_over else None

        restart = Setter("Chapter, started afresh", Whole(1, len(state.rules.chapters)), state.starting_chapter)
        target = until_the_end(state.card.is_scored, Setter("Star target", StarTarget(), state.with_target))
        turn = until_the_end(not state.is_drawing, Setter("Turns rolled", Whole(), state.with_turn))
        used = until_the_end(state.rewards, Setter("Rewards used", USED_REWARDS, state.with_used))
        yield ShownValue(ValueName("chapter"), state.chapter, restart)
        yield ShownValue(ValueName("plays"), len(state.plays))
        yield ShownValue(ValueName("last"), state.plays[-1].score if state.plays else None)
        yield ShownValue(ValueName("target"), state.target, target)
        yield ShownValue(ValueName("turn"), turns_rolled(state.round), turn)
        yield ShownValue(ValueName("rolled"), ",".join(map(str, state.round.rolls[-1])) if state.round.rolls else None)
        yield ShownValue(ValueName("rewards"), None if state.unnamed_rewards else ",".join(state.rewards))
        yield ShownValue(ValueName("aside"), ",".join(state.aside))
        yield ShownValue(ValueName("used", 0), ",".join(sorted(state.used)), used)

    def position(self, state: State) -> Position:
        if state.is_over:
            return Position(f"Stopped in chapter {state.chapter}" if state.is_stopped else "Finished")
        play, turn = len(state.plays) + 1, state.round.turn
        detail = f"Play {play} · Turn {turn}" if turn else f"Play {play}"
        return Position(f"Chapter {state.chapter} of {len(state.rules.chapters)}", detail, (play, turn))

    def sheet(self, state: State) -> ScoreSheet:
        lines = [Line(play.verdict, Fraction(1), f"Chapter {play.chapter}") for play in state.plays]
        return ScoreSheet([lines], [f"Chapter {number + 1}" for number in range(len(state.rules.chapters))])

    def outcome(self, state: State, totals: Sequence[Fraction]) -> Outcome:
        plays = amount_of(totals[0], "play")
        if state.is_won:
            return Outcome((0,), f"{state.players[0]} wins the campaign in {plays}.", "Fewer is better.")
        return Outcome((), f"{state.players[0]} stopped in chapter {state.chapter}, after {plays}.")

    def facts(self, state: State) -> Sequence[Fact]:
        plays = [play.chapter for play in state.plays]
        won = sorted({play.chapter for play in state.plays if play.is_won})
        return [Fact(records.CHAPTER, str(chapter), 0, plays.count(chapter), state.level) for chapter in won]

    def tries(self, state: State) -> Sequence[Try]:
        return [
            Try(
                chapter,
                number,
                WON if play.is_won else LOST,
                state.level,
                play.score,
                play.target,
                rewards=[*map(state.rules.reward_name, play.rewards or ())],
            )
            for chapter in state.chapters
            for number, play in enumerate(state.plays_of(chapter), 1)
        ]

    def level(self, state: State) -> str:
        return state.level

    def details(self, state: State) -> Mapping[str, Any]:
        won = {play.chapter for play in state.plays if play.is_won}
        return {"complete": False} if state.is_won and len(won) < len(state.rules.chapters) else {}

    def records(self, state: State, career: Career) -> Sequence[str]:
        return list(records.records_in_words(state, career))

    def records_set(self, before: State, after: State, career: Career) -> Sequence[str]:
        return list(records.records_set(before, after, career))

    def topics(self, state: State) -> Sequence[Topic]:
        return topics.all_topics(state)
