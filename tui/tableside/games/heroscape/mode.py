"""The two modes. They differ only in their scenario, which is ruleset data."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, ClassVar

from tableside.engine import (
    Dealer,
    Define,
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
    SetupError,
    ShownValue,
    Sight,
    Topic,
    WrongStep,
    replace,
    track,
)
from tableside.games.heroscape.description import menus, sights
from tableside.games.heroscape.moves import (
    NO_POWER,
    Army,
    AttackRoll,
    Ice,
    Initiative,
    Order,
    Pick,
    PowerRoll,
    ThinIce,
    Victory,
)
from tableside.games.heroscape.rules import (
    armies,
    army_list,
    casualties,
    ending,
    power_rolls,
    prompts,
    rounds,
    rule_table,
    sampling,
    seats,
    topics,
    values,
)
from tableside.games.heroscape.rules.setup import start
from tableside.games.heroscape.ruleset import Rules
from tableside.games.heroscape.state import IN_A_ROUND, ROLLS, State
from tableside.games.heroscape.story.story_table import STORIES, seat_story

_OWNERS = {"attacking card": "by", "defending card": "on", "card for the spirit": "on"}
"""The field of a move that says whose card it is."""


class Heroscape(Mode[State, Rules]):
    rule_table = rule_table.RULES
    story_table = STORIES
    drawn_verbs = tuple(kind.verb for kind in (Army, Pick, Order, Initiative, Ice, ThinIce, AttackRoll, PowerRoll))
    ruleset = Rules
    scenario: ClassVar[str]
    has_reinforcements: ClassVar[bool]

    def options(self, rules: Rules) -> Sequence[Option]:
        scoring = Option(
            "scoring",
            "Scoring",
            {"whole": "whole cards", "fractional": "by life left"},
            "whole",
            about="A surviving card scores its full cost, or only its share of life left.",
        )
        following = track("Only when asked: odds, thin ice or the final count, with armies optional.")
        alike = {
            key: scenario.name
            for key, scenario in rules.scenarios.items()
            if key == self.scenario or (scenario.reinforcements is not None) == self.has_reinforcements
        }
        if not alike:
            raise SetupError(f"scenarios: the rulesets leave no scenario for {self.scenario}.")
        if list(alike) == [self.scenario]:
            return scoring, following
        about = "Sets the battlefield, the budgets and the number of rounds."
        # A user's ruleset that adds a scenario is chosen in order to play it.
        return scoring, Option("scenario", "Scenario", alike, list(alike)[-1], about=about), following

    def start(self, setup: Setup[Rules]) -> State:
        return start(setup, self.scenario)

    def checklist(self, state: State) -> Sequence[str]:
        return topics.checklist(state)

    def move_kinds(self, state: State) -> Sequence[type[Move]]:
        return prompts.move_kinds(state)

    def due(self, state: State) -> Due | None:
        if state.is_over:
            return None
        return rounds.roll(state) if state.phase in ROLLS else Report(prompts.prompt(state).players)

    def prompt(self, state: State) -> Prompt:
        return prompts.prompt(state)

    def names(self, state: State, noun: str, fields: Mapping[str, Any]) -> Sequence[Name]:
        if noun == "card on offer":
            return [state.rules.card_name(card) for card in state.rules.cards]
        if noun == "power":
            return [Name(NO_POWER), *(Name(key, power.name) for key, power in state.rules.powers.items())]
        if noun == "power with a d20":
            held = fields.get("player", state.seat), fields.get("card", "")
            rollable = power_rolls.rollable(state, held) if held in state.held else {}
            return [Name(key, power.name) for key, power in rollable.items()]
        owner = fields.get(_OWNERS[noun]) if noun in _OWNERS else fields.get("player", state.seat)
        return [] if owner is None else [state.rules.card_name(card) for card in state.cards(owner)]

    def remarks(self, state: State, typed: Move, played: Move) -> Sequence[str]:
        if isinstance(typed, Army):
            return army_list.read(state.rules, typed.list).remarks
        if isinstance(played, Victory):
            return ending.victory_remarks(state, played)
        return [casualties.ice_remark(state, played)] if isinstance(played, Ice) else []

    def apply(self, state: State, move: Move) -> State:
        is_aside = isinstance(move, Army | PowerRoll) or (isinstance(move, AttackRoll) and move.target is None)
        begins = state.phase in IN_A_ROUND and not state.has_begun and not is_aside
        return super().apply(replace(state, has_begun=True) if begins else state, move)

    def stop(self, state: State) -> State:
        return replace(state, phase="over", is_stopped=True)

    def usual(self, state: State, dealer: Dealer) -> Sequence[Move]:
        return sampling.usual(state, dealer)

    def sample(self, state: State, rng: Random) -> Move:
        return sampling.sample(state, lambda: self.legal(state), rng)

    def learned(self, state: State) -> Sequence[Define]:
        return armies.to_remember(state)

    def leave(self, state: State, seat: int) -> State:
        return seats.leave(state, seat)

    def come_back(self, state: State, seat: int) -> State:
        return seats.come_back(state, seat)

    def add_seat(self, state: State) -> State:
        raise WrongStep(
            "The teams and budgets depend on how many began the battle, so nobody new can join it. "
            "A newcomer can take over an army: rename its player."
        )

    def seat_story(self, before: State, seat: int, after: State) -> Iterator[Sentence]:
        return seat_story(before, seat, after)

    def sights(self, state: State) -> Iterator[Sight]:
        return sights.sights(state)

    def menu(self, state: State) -> Menu:
        return menus.menu(state)

    def values(self, state: State) -> Iterator[ShownValue[State]]:
        return values.values(state)

    def position(self, state: State) -> Position:
        if state.is_over:
            stopped = "Stopped" if state.tracks_part else f"Stopped in round {state.round}"
            return Position(stopped if state.is_stopped else "Finished")
        if state.tracks_part:
            return Position("Battle")
        if state.phase not in IN_A_ROUND:
            return Position({"armies": "Armies", "tally": "Final count"}.get(state.phase, "Draft"))
        period = f"Round {state.round} of {state.scenario.rounds}"
        if state.phase != "turns":
            return Position(period, round=state.round)
        turn = f"Turn {state.marker} · {state.short_name(state.seat)}"
        return Position(period, turn, state.marker, state.seat, state.round)

    def sheet(self, state: State) -> ScoreSheet:
        return ending.sheet(state)

    def outcome(self, state: State, totals: Sequence[Fraction]) -> Outcome:
        return ending.outcome(state)

    def knows_totals(self, state: State) -> bool:
        return ending.knows_totals(state)

    def teams(self, state: State) -> Sequence[int]:
        return [state.team(seat) for seat in state.seats] if len(state.players) > 2 else ()

    def facts(self, state: State) -> Sequence[Fact]:
        facts = []
        for seat, army in enumerate(state.as_built):
            titles = sorted(unit.card.title + (f" x{unit.copies}" if unit.copies > 1 else "") for unit in army)
            facts += [Fact("Army", ", ".join(titles), seat)] if army else []
            facts += [Fact("Card", unit.card.title, seat) for unit in army]
        return facts

    def reference(self, state: State) -> Sequence[Topic]:
        return [topics.of_a_card(state.rules, card) for card in state.rules.cards.values()]

    def topics(self, state: State) -> Sequence[Topic]:
        return list(topics.topics(state))


class TreacherousCrossing(Heroscape):
    scenario, has_reinforcements = "treacherous-crossing", False


class StruggleForReinforcements(Heroscape):
    scenario, has_reinforcements = "struggle-for-reinforcements", True
