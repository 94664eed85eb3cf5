"""The mode `rolling-realms`: rounds of drawn realms and Rewards, and the highest sum wins."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from tableside.engine import (
    Chance,
    Dealer,
    Due,
    Fact,
    Menu,
    Mode,
    Move,
    Name,
    Option,
    Outcome,
    Position,
    Prompt,
    ScoreSheet,
    Sentence,
    Setter,
    Setup,
    ShownValue,
    Sight,
    Topic,
    ValueName,
    Whole,
    WrongStep,
    highest,
    listed,
    replace,
    show,
    track,
)
from tableside.games.rolling_realms import MOST_PLAYERS
from tableside.games.rolling_realms.mode import shared
from tableside.games.rolling_realms.mode.standard import prompts, sights, story, topics
from tableside.games.rolling_realms.mode.standard.rule_table import RULES, dealt_from
from tableside.games.rolling_realms.mode.standard.state import State
from tableside.games.rolling_realms.moves import DrawRealms, DrawRewards, Roll
from tableside.games.rolling_realms.rules import sampling, values
from tableside.games.rolling_realms.ruleset import Rules


class RollingRealms(Mode[State, Rules]):
    rule_table = RULES
    story_table = story.STORIES
    drawn_verbs = (DrawRealms.verb, DrawRewards.verb, Roll.verb)
    ruleset = Rules
    strategy_name = "tableside.games.rolling_realms.computer.strategy:RollingRealmsStrategy"

    def options(self, rules: Rules) -> Sequence[Option]:
        cards = len(rules.rewards.cards)
        counts = {str(count): str(count) for count in range(cards + 1)}
        each = f"Everyone may use each once a round, or keep it for {show(rules.rewards.unused_stars)} stars."
        again = "With yes, a Reward of an earlier round can be drawn again."
        return (
            shared.PIECES,
            Option("rewards", "Rewards a round", counts, str(min(rules.rewards.per_round, cards)), about=each),
            Option("reshuffle", "Reshuffle Rewards each round", {"no": "no", "yes": "yes"}, "no", about=again),
            track("When asked: only the round scores, with your own dice and cards."),
        )

    def start(self, setup: Setup[Rules]) -> State:
        return State(setup).restart_round(1)

    def flaw(self, state: State) -> str | None:
        needed, owned = state.rules.play.realms, len(state.rules.owned_realms)
        if owned >= needed or state.tracks_part:
            return None
        return f"realms: a round needs {needed}, and only {owned} of them can be dealt from My collection"

    def checklist(self, state: State) -> Sequence[str]:
        return topics.checklist(state)

    def move_kinds(self, state: State) -> Sequence[type[Move]]:
        return prompts.move_kinds(state)

    def due(self, state: State) -> Due | None:
        if state.is_over:
            return None
        if not state.is_drawing:
            return state.referee.due(lambda: self.legal(state))
        if state.round.realms is None:
            deck = dealt_from(state)
            return Chance.of_cards(DrawRealms.verb, deck, state.rules.play.realms, DrawRealms)
        return Chance.of_cards(DrawRewards.verb, state.reward_deck, state.rewards_a_round, DrawRewards)

    def prompt(self, state: State) -> Prompt:
        return prompts.prompt(state)

    def names(self, state: State, noun: str, fields: Mapping[str, Any]) -> Sequence[Name]:
        return shared.names(state.rules, noun, state.round.rewards or (), state.round.realms or ())

    def in_turn(self, state: State) -> int | None:
        return state.round.in_turn

    def stop(self, state: State) -> State:
        return replace(state, is_stopped=True).with_round(state.referee.stopped())

    def usual(self, state: State, dealer: Dealer) -> Sequence[Move]:
        return state.referee.usual()

    def sample(self, state: State, rng: Random) -> Move:
        if state.is_drawing:
            return self.default(state, lambda kind: rng)[0]
        if state.tracks_part and (told := sampling.told_unasked(self.legal(state), rng)):
            return told
        return sampling.sample(state.referee, lambda: self.legal(state), rng)

    def leave(self, state: State, seat: int) -> State:
        return state.with_round(state.round.with_absence(seat, is_absent=True))

    def come_back(self, state: State, seat: int) -> State:
        return state.with_round(state.round.with_absence(seat, is_absent=False))

    def add_seat(self, state: State) -> State:
        if len(state.players) > MOST_PLAYERS:
            raise WrongStep(f"A game has {MOST_PLAYERS} seats at most, and those who have left keep theirs.")
        return state.with_newcomer()

    def seat_story(self, before: State, seat: int, after: State) -> Iterator[Sentence]:
        return story.seat_story(before, seat, after)

    def sights(self, state: State) -> Iterator[Sight]:
        return sights.sights(state)

    def menu(self, state: State) -> Menu:
        from tableside.games.rolling_realms.mode.standard import menus  # the first screen does not need it

        return menus.menu(state)

    def values(self, state: State) -> Iterator[ShownValue[State]]:
        restart = Setter("Play again from round", Whole(1, state.rules.play.rounds), state.restart_round)
        yield ShownValue(ValueName("round"), len(state.rounds), restart)
        yield from values.values(state.referee, None if state.is_over else state.with_round)

    def position(self, state: State) -> Position:
        if state.is_over:
            return Position(f"Stopped in round {len(state.rounds)}" if state.is_stopped else "Finished")
        play, turn = state.rules.play, state.round.turn
        detail = f"Turn {turn} of {play.turns}" if turn else ""
        return Position(f"Round {len(state.rounds)} of {play.rounds}", detail, turn, state.round.in_turn)

    def sheet(self, state: State) -> ScoreSheet:
        periods = [f"Round {number + 1}" for number in range(state.rules.play.rounds)]
        lines = [
            [
                replace(line, period=period)
                for period, played in zip(periods, state.rounds, strict=False)
                if (score := played.mats[seat].score)
                for line in score.lines
            ]
            for seat in state.seats
        ]
        return ScoreSheet(lines, periods)

    def outcome(self, state: State, totals: Sequence[Fraction]) -> Outcome:
        if not state.knows_totals:
            return Outcome((), "The app was not told all the scores, so it names no winner.")
        leaders = highest({seat: totals[seat] for seat in state.present})
        best, among = totals[leaders[0]], " among those still playing" if state.setup.absent else ""
        rule, sheet = f"The highest sum{among} wins." if len(totals) > 1 else "", self.sheet(state)
        for period in reversed(sheet.periods if state.rules.play.later_rounds_break_ties else ()):
            if len(leaders) > 1:
                leaders = highest({seat: sheet.subtotal(seat, period) or 0 for seat in leaders})
                rule = f"The tie{among} goes to the better {period.lower()}."
        names = listed(state.players[seat] for seat in leaders)
        if len(leaders) > 1:
            return Outcome(leaders, f"{names} share the win with {show(best)}.", f"A full tie{among} is shared.")
        return Outcome(leaders, f"{names} {'wins with' if len(totals) > 1 else 'scores'} {show(best)}.", rule)

    def knows_totals(self, state: State) -> bool:
        return state.knows_totals

    def facts(self, state: State) -> Sequence[Fact]:
        return [
            Fact("Realm", state.rules.realms[realm].name, seat, stars)
            for played in state.rounds
            for seat, mat in enumerate(played.mats)
            if mat.score
            for realm, stars in zip(played.realms or (), mat.score.by_realm, strict=False)
        ]

    def topics(self, state: State) -> Sequence[Topic]:
        return list(topics.all_topics(state))
