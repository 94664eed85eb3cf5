"""The mode `minigolf`: each hole is a round, repeated until it is made."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from tableside.engine import (
    YES_OR_NO,
    Career,
    Chance,
    Dealer,
    Due,
    Fact,
    Fix,
    Line,
    Menu,
    Mode,
    Move,
    Name,
    OneOf,
    Option,
    Outcome,
    Position,
    Prompt,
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
    replace,
    show,
    track,
)
from tableside.games.rolling_realms.components import course_codes
from tableside.games.rolling_realms.mode import shared
from tableside.games.rolling_realms.mode.minigolf import phrases, prompts, record_phrases, records, story, topics
from tableside.games.rolling_realms.mode.minigolf.courses import read_code, written_in
from tableside.games.rolling_realms.mode.minigolf.rule_table import RULES, judged, must_ask, next_roll
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.mode.minigolf.strokes import tries
from tableside.games.rolling_realms.moves import MET, MISSED, Caddie, LeaveOpen, Miss, Roll, Score, ScoreTotal
from tableside.games.rolling_realms.rules import sampling, twists, values
from tableside.games.rolling_realms.rules.scoring import best_score
from tableside.games.rolling_realms.ruleset import Rules


class Minigolf(Mode[State, Rules]):
    rule_table = RULES
    story_table = story.STORIES
    drawn_verbs = (Roll.verb,)
    ruleset = Rules
    strategy_name = "tableside.games.rolling_realms.computer.caddie.strategy:CaddieStrategy"
    help_verb = Caddie.verb
    is_campaign = True
    limited_verbs = ("miss", "score", "practise")

    def options(self, rules: Rules) -> Sequence[Option]:
        raised = f"Each hole comes with its own Reward, and its target is {show(rules.rewards.target_raise)} higher."
        courses = {course_codes.BOOKLET: "booklet", course_codes.DAILY: "daily (ours)"}
        return (
            Option(
                "course",
                "Course",
                courses,
                course_codes.BOOKLET,
                read_code,
                about="Daily or a code: our holes, ready to play, with the same dice for all.",
                suggested=course_codes.DAILY,
                other_label="code (ours)",
            ),
            shared.level("On hard, the holes have higher targets."),
            Option("rewards", "Risky Rewards", YES_OR_NO, "yes", about=raised),
            replace(shared.PIECES, suggested="screen"),
            track("When asked: only each stroke's score, with your own dice and cards."),
        )

    def prepared(self, setup: Setup[Rules]) -> Setup[Rules]:
        return written_in(setup, date.today())

    def start(self, setup: Setup[Rules]) -> State:
        return State(setup, setup.options["level"])

    def flaw(self, state: State) -> str | None:
        for hole in state.holes:
            target, best = state.target(hole), best_score(state.rules, [*filter(None, [state.reward(hole)])])
            table = "our_course" if state.code else "holes"
            if target is not None and target > best:
                key = f"{table}.{state.hole_id(hole)}.{'hard_target' if state.level == 'hard' else 'target'}"
                return (
                    f"{key}: the hole needs {show(target)}, and under these rules a stroke scores {show(best)} at most"
                )
            if reason := state.why_impossible(hole):
                return f"{table}.{state.hole_id(hole)}.conditions: {reason}"
        return None

    def checklist(self, state: State) -> Sequence[str]:
        return topics.checklist(state)

    def move_kinds(self, state: State) -> Sequence[type[Move]]:
        return prompts.move_kinds(state)

    def due(self, state: State) -> Due | None:
        due = None if state.is_over else state.referee.due(lambda: self.legal(state))
        return twists.roll(state.twist) if isinstance(due, Chance) else due

    def default(self, state: State, dealer: Dealer) -> Sequence[Move]:
        is_a_roll = isinstance(self.due(state), Chance)
        return [next_roll(state, dealer)] if is_a_roll else self.usual(state, dealer)

    def prompt(self, state: State) -> Prompt:
        return prompts.prompt(state)

    def names(self, state: State, noun: str, fields: Mapping[str, Any]) -> Sequence[Name]:
        return shared.names(state.rules, noun, state.referee.rewards, state.referee.realms)

    def stop(self, state: State) -> State:
        return replace(state, is_stopped=True)

    def usual(self, state: State, dealer: Dealer) -> Sequence[Move]:
        return [judged(move, None) for move in state.referee.usual() if not must_ask(state, move)]

    def sample(self, state: State, rng: Random) -> Move:
        referee, target = state.referee, state.target(state.played_hole)
        move = sampling.sample(referee, lambda: self.legal(state), rng)
        if isinstance(move, Roll) and state.twist.rolls:
            move = twists.roll(state.twist).draw(lambda kind: rng)
        # Random marks rarely reach a target, so a hole that drags on is finished on paper.
        if isinstance(move, Score) or (referee.round.on_screen and state.line(state.hole).strokes > 0):
            if target is not None and rng.random() < (0.4 if referee.round.on_screen else 0.1):
                total = target + Fraction(rng.randint(0, 15), 10)
                move = ScoreTotal(0, total=min(total, best_score(state.rules, referee.rewards)))
            elif rng.random() < 0.15:
                return Miss()
        return judged(move, rng.choice((MET, MET, MISSED)) if must_ask(state, move) else None)

    def instead_of_fixing(self, state: State, name: ValueName) -> str | None:
        entering = f'It comes from the hole: define holes.{state.hole} {{"{name.key}": …}}.'
        return {
            "target": entering,
            "reward": entering,
            "strokes": "Fix strokes.HOLE.",
            "total": "Fix strokes.HOLE.",
        }.get(name.key)

    def realign(self, state: State, before_amendment: State) -> Sequence[Move]:
        """Every stroke keeps its hole and its level, whatever is corrected before it."""
        fixes: list[Move] = []
        if before_amendment.is_done(state.hole) and not state.is_over and state.line(state.hole).is_missed:
            fixes.append(LeaveOpen(state.hole))
        if state.hole != before_amendment.hole or state.is_holed_out:
            fixes.append(Fix(ValueName("hole"), str(before_amendment.hole)))
        if state.level != before_amendment.level:
            fixes.append(Fix(ValueName("level"), before_amendment.level))
        return fixes

    def sights(self, state: State) -> Iterator[Sight]:
        from tableside.games.rolling_realms.mode.minigolf import (
            sights,  # the first screen needs neither these nor the menus
        )

        return sights.sights(state)

    def menu(self, state: State) -> Menu:
        from tableside.games.rolling_realms.mode.minigolf import menus

        return menus.menu(state)

    def values(self, state: State) -> Iterator[ShownValue[State]]:
        restart = Setter("Hole, started afresh", Whole(1, state.holes[-1]), state.starting_hole)
        level = Setter("Level from now on", OneOf(tuple(shared.LEVELS)), lambda new: replace(state, level=new))
        places = OneOf(tuple(shared.PIECES.choices))
        pieces = Setter("Realm cards from the next stroke", places, lambda new: replace(state, pieces=new))
        yield ShownValue(ValueName("hole"), state.hole, restart)
        yield ShownValue(ValueName("level"), state.level, level)
        yield ShownValue(ValueName("pieces"), "screen" if state.on_screen else "table", pieces)
        yield ShownValue(ValueName("strokes"), state.strokes)
        yield ShownValue(ValueName("over-par"), state.against_par)
        yield ShownValue(ValueName("target"), state.target(state.played_hole))
        yield ShownValue(ValueName("reward"), state.reward(state.played_hole))
        yield ShownValue(ValueName("last"), state.last.score.total if state.last and state.last.score else None)
        yield from values.values(state.referee, None if state.is_over else lambda new: replace(state, begun=new))
        for hole in state.holes:
            strokes = Setter(f"Strokes on hole {hole}", Whole(), partial(state.with_strokes, hole))
            yield ShownValue(ValueName(f"strokes.{hole}"), state.line(hole).strokes, strokes)

    def position(self, state: State) -> Position:
        if state.is_over:
            return Position(f"Stopped at hole {state.hole}" if state.is_stopped else "Finished")
        current = state.referee.round
        in_turn = f" · Turn {current.turn} of {state.referee.rules.play.turns}" if current.turn else ""
        period = f"Hole {state.played_hole} of {state.holes[-1]}"
        if state.practice:
            return Position(period, f"Practice{in_turn}", (-len(state.practised), current.turn), current.in_turn)
        return Position(period, f"Stroke {state.stroke}{in_turn}", (state.stroke, current.turn), current.in_turn)

    def sheet(self, state: State) -> ScoreSheet:
        lines, stroke = [], Fraction(1)
        for hole, line in sorted(state.card.items()):
            lines += [Line(attempt.verdict, stroke, f"Hole {hole}") for attempt in line.attempts]
            if line.typed_in:
                lines.append(Line("typed in", Fraction(line.typed_in), f"Hole {hole}"))
        return ScoreSheet([lines], [f"Hole {hole}" for hole in state.holes])

    def outcome(self, state: State, totals: Sequence[Fraction]) -> Outcome:
        done = sum(map(state.is_done, state.holes))
        headline = f"{state.players[0]}: {phrases.holes_done(state, totals[0])}."
        rule = (
            "Fewer is better."
            if state.is_complete
            else f"With {counted(len(state.holes) - done, 'hole')} open, it sets no course record."
        )
        return Outcome((0,) if state.is_holed_out else (), headline, rule)

    def topics(self, state: State) -> Sequence[Topic]:
        return topics.all_topics(state)

    def facts(self, state: State) -> Sequence[Fact]:
        return [
            Fact("Hole", state.hole_name(hole) or str(hole), 0, line.strokes, records.one_level(state.levels_of(hole)))
            for hole, line in state.card.items()
            if state.is_done(hole) and not line.is_helped
        ]

    def tries(self, state: State) -> Sequence[Try]:
        return list(tries(state))

    def level(self, state: State) -> str:
        return records.one_level(state.levels)

    def details(self, state: State) -> Mapping[str, Any]:
        return records.details(state)

    def records(self, state: State, career: Career) -> Sequence[str]:
        return list(record_phrases.records_in_words(state, career))

    def records_set(self, before: State, after: State, career: Career) -> Sequence[str]:
        return list(record_phrases.records_set(before, after, career))

    def to_share(self, state: State) -> str:
        return record_phrases.to_share(state)
