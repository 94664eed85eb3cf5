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
    counted,
    define,
    listed,
    replace,
    show,
    track,
)
from tableside.games.rolling_realms.mode import chapter_records, realmiverse_rules, realmiverse_words, shared
from tableside.games.rolling_realms.mode.realmiverse_state import State
from tableside.games.rolling_realms.moves import (
    LOST,
    WON,
    DrawRewards,
    Finish,
    FinishScored,
    LeaveOpen,
    PutAway,
    Roll,
    StarTarget,
    Use,
)
from tableside.games.rolling_realms.rules import draws, sampling, topics
from tableside.games.rolling_realms.rules.values import USED_REWARDS, turns_rolled
from tableside.games.rolling_realms.ruleset import Rules


class Realmiverse(Mode[State, Rules]):
    rule_table = realmiverse_rules.RULES
    story_table = realmiverse_words.STORIES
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
        cards = "Have the Beyond the Realmiverse cards at hand: the chapters' own rules are only on them."
        if state.setup.options["rewards"] == "no":
            return [cards, "Set the chapter up as its card says."]
        return [
            cards,
            "Keep the Reward cards out of the fleet.",
            "Draw each play's Rewards first, then set the chapter up as its card says.",
        ]

    def move_kinds(self, state: State) -> Sequence[type[Move]]:
        if state.is_over:
            return ()
        if state.is_drawing:
            return (DrawRewards, PutAway, LeaveOpen)
        drawing = (DrawRewards, PutAway) if state.unnamed_rewards else ()
        return (*drawing, Roll, Use, FinishScored if state.card.is_scored else Finish, LeaveOpen)

    def due(self, state: State) -> Due | None:
        if state.is_over:
            return None
        if state.is_drawing:
            return Chance.of_cards(DrawRewards.verb, state.deck, state.rewards_a_play, DrawRewards)
        return Report((0,)) if state.tracks_part else draws.ROLL

    def prompt(self, state: State) -> Prompt:
        if state.is_drawing:
            text = f"Draw {counted(state.rewards_a_play, 'Reward')} for chapter {state.chapter}"
            aside = [f"Put aside: {listed(map(state.rules.reward_name, state.aside))}."] if state.aside else []
            return Prompt(text, (0,), DrawRewards.verb, [*aside, *_about_open_chapters(state)])
        if state.tracks_part:
            text = f"Say how the play of chapter {state.chapter} ended"
            return Prompt(text, (0,), None, [*state.notes, *_about_open_chapters(state)])
        return Prompt(f"Roll turn {state.round.turn + 1}, or finish the play", (0,), Roll.verb, state.notes)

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
            stars = max(0, int(state.target or realmiverse_rules.EXAMPLE_STARS) + rng.randint(-3, 2))
            return rng.choice(realmiverse_rules.endings(state, min(stars, 999), rng.randint(2, 7)))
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
        return realmiverse_words.sights(state)

    def menu(self, state: State) -> Menu:
        return realmiverse_words.menu(state)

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
        plays = f"{show(totals[0])} play{'' if totals[0] == 1 else 's'}"
        if state.is_won:
            return Outcome((0,), f"{state.players[0]} wins the campaign in {plays}.", "Fewer is better.")
        return Outcome((), f"{state.players[0]} stopped in chapter {state.chapter}, after {plays}.")

    def facts(self, state: State) -> Sequence[Fact]:
        plays = [play.chapter for play in state.plays]
        won = sorted({play.chapter for play in state.plays if play.is_won})
        return [Fact(chapter_records.CHAPTER, str(chapter), 0, plays.count(chapter), state.level) for chapter in won]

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
        return list(chapter_records.records_in_words(state, career))

    def records_set(self, before: State, after: State, career: Career) -> Sequence[str]:
        return list(chapter_records.records_set(before, after, career))

    def topics(self, state: State) -> Sequence[Topic]:
        rules = state.rules
        return [
            *(_about_rewards(state) if state.setup.options["rewards"] == "yes" else ()),
            Topic(
                "Winning a chapter",
                "A scored chapter is won by reaching the star target on its card, and any other by its card's own "
                "rules. If you lose, retry the chapter. The fewest plays is best.",
                state.tracks_part and not state.is_over,
            ),
            *topics.turns(rules, are_played=state.round.turn > 0 and not state.is_over),
        ]


def _about_rewards(state: State) -> list[Topic]:
    rules = state.rules
    return [
        Topic(
            "Rewards in the campaign",
            f"Draw {rules.rewards.per_play.normal} before each play, or {rules.rewards.per_play.hard} on hard. "
            "On a retry the last play's Rewards are put aside, unless the game was put away in between. They "
            "stay out of the fleet, and an unused one scores nothing.",
            state.is_drawing,
        ),
        *(
            Topic(
                f"Chapter {key}: {rules.reward_name(reward)}",
                note,
                key == str(state.chapter) and note in state.notes,
            )
            for key, chapter in rules.chapters.items()
            for reward, note in chapter.notes.items()
            if reward in rules.rewards.cards
        ),
        *topics.rewards(rules, state.rewards, settled_by=state.card),
    ]


def _about_open_chapters(campaign: State) -> list[str]:
    if campaign.chapter in campaign.open_chapters:
        return [f"A correction left chapter {campaign.chapter} open, so it is played again."]
    chapters = listed(f"chapter {chapter}" for chapter in campaign.open_chapters)
    return [f"A correction left {chapters} open. Play returns there after the last one."] if chapters else []
