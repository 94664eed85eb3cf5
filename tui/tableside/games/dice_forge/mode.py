"""The mode `dice-forge`."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from tableside.engine import (
    YES_OR_NO,
    Choice,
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
    Report,
    ScoreSheet,
    Sentence,
    Setup,
    ShownValue,
    Sight,
    Topic,
    WrongStep,
    names_of,
    pieces,
    replace,
    track,
)
from tableside.games.dice_forge import moves
from tableside.games.dice_forge.description import menus, sights
from tableside.games.dice_forge.moves import Pay, Take
from tableside.games.dice_forge.rules import (
    actions,
    prompts,
    rule_table,
    sampling,
    scoring,
    seats,
    topics,
    turns,
    values,
)
from tableside.games.dice_forge.rules.setup import RANDOM, STANDARD, read_alternatives, start
from tableside.games.dice_forge.ruleset import Rules
from tableside.games.dice_forge.state import State, settled
from tableside.games.dice_forge.story.story_table import STORIES, seat_story


class DiceForge(Mode[State, Rules]):
    rule_table = rule_table.RULES
    story_table = STORIES
    drawn_verbs = (moves.Feats.verb, moves.LeaveOut.verb, moves.Roll.verb)
    ruleset = Rules
    strategy_name = "tableside.games.dice_forge.computer.strategy:DiceForgeStrategy"

    def options(self, rules: Rules) -> Sequence[Option]:
        sets = {STANDARD: "standard", RANDOM: "drawn or chosen next"}
        return (
            pieces("Dice and cards", "At the table the app keeps order and score; on screen it holds it all."),
            track("Only when asked: referee a fight, move the tower, or add up the score."),
            Option(
                "tower",
                "Dice Tower",
                YES_OR_NO,
                "yes",
                about="A tower guards one island: pay a roll to beat it, and win glory.",
            ),
            Option(
                "feats",
                "Feats",
                sets,
                STANDARD,
                partial(read_alternatives, rules),
                about="Which cards lie on the islands: the standard set, or alternatives too.",
            ),
        )

    def start(self, setup: Setup[Rules]) -> State:
        return start(setup)

    def checklist(self, state: State) -> Sequence[str]:
        return topics.checklist(state)

    def move_kinds(self, state: State) -> Sequence[type[Move]]:
        return prompts.move_kinds(state)

    def due(self, state: State) -> Due | None:
        task = state.task
        if state.phase in ("scoring", "over"):
            return Report(tuple(scoring.unscored(state))) if state.phase == "scoring" else None
        if task and (chance := task.chance(state)):
            return chance
        if not state.on_screen:
            return Report((state.deciding,) if task or state.keeps_turns else tuple(scoring.unscored(state)))
        if task and task.seat != state.seat:  # the cards of the player in turn are side moves then
            return Choice(task.seat, lambda: task.plays(state))
        return Choice(state.seat, lambda: self.legal(state))

    def prompt(self, state: State) -> Prompt:
        return prompts.prompt(state)

    def names(self, state: State, noun: str, fields: Mapping[str, Any]) -> Sequence[Name]:
        if noun == "face":
            return [Name(face.text, face.in_prose) for face in state.rules.known_faces]
        if noun == "goods":
            choices = state.task.choices(state) if state.task else ()
            return [Name(str(move.goods)) for move in choices if isinstance(move, Take | Pay)]
        if noun == "island":
            return [Name(str(island), name) for island, name in state.rules.islands.items()]
        if noun == "alternative":
            return names_of(state.rules.alternatives)
        return names_of(state.rules.feats, in_reach=state.possible_feats)

    def apply(self, state: State, move: Move) -> State:
        return settled(super().apply(replace(state, news=()) if state.news else state, move))

    def stop(self, state: State) -> State:
        return turns.finish(replace(state, is_stopped=state.is_stopped or state.phase != "scoring"))

    def usual(self, state: State, dealer: Dealer) -> Sequence[Move]:
        if state.task:
            return state.task.usual(state)
        return [next(actions.main_plays(state))] if state.in_turn is not None else []

    def sample(self, state: State, rng: Random) -> Move:
        return sampling.sample(state, lambda: self.default(state, lambda kind: rng), rng)

    def leave(self, state: State, seat: int) -> State:
        return settled(seats.leave(state, seat))

    def come_back(self, state: State, seat: int) -> State:
        return seats.come_back(state, seat)

    def add_seat(self, state: State) -> State:
        raise WrongStep(seats.NO_NEWCOMER)

    def seat_story(self, before: State, seat: int, after: State) -> Iterator[Sentence]:
        return seat_story(before, seat, after)

    def sights(self, state: State) -> Iterator[Sight]:
        return sights.sights(state)

    def menu(self, state: State) -> Menu:
        return menus.menu(state)

    def values(self, state: State) -> Iterator[ShownValue[State]]:
        return values.values(state)

    def position(self, state: State) -> Position:
        if state.phase == "play" and not state.keeps_turns:
            return Position("In play" if scoring.unscored(state) == state.present else "Final scores")
        if state.phase == "play":
            seat = state.deciding if state.in_turn is None else state.seat
            return Position(f"Round {state.round} of {state.rounds}", state.short_name(seat), None, seat, state.round)
        if state.is_over and state.is_stopped and state.keeps_turns:
            return Position(f"Stopped in round {state.round}")
        return Position({"setup": "Setup", "scoring": "Final scores", "over": "Finished"}[state.phase])

    def sheet(self, state: State) -> ScoreSheet:
        return scoring.sheet(state)

    def outcome(self, state: State, totals: Sequence[Fraction]) -> Outcome:
        return scoring.outcome(state, totals)

    def knows_totals(self, state: State) -> bool:
        return scoring.is_known(state)

    def facts(self, state: State) -> Sequence[Fact]:
        held = (hero.score.cards if hero.score else hero.feats for hero in state.heroes)
        named = ((seat, card) for seat, cards in enumerate(held) for card in dict.fromkeys(cards) if not card.isdigit())
        return [Fact("Feat", state.rules.feats[card].name, seat) for seat, card in named]

    def topics(self, state: State) -> Sequence[Topic]:
        return list(topics.topics(state))

    def reference(self, state: State) -> Sequence[Topic]:
        return list(topics.reference(state))
