"""The mode `dark-tower`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from tableside.engine import (
    Component,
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
    ShownValue,
    Sight,
    Topic,
    ValueName,
    counted,
    names_of,
    replace,
)
from tableside.games.dark_tower.description import menus, sights, turn_questions
from tableside.games.dark_tower.moves import ChooseExpedition, ChooseHero, Market
from tableside.games.dark_tower.rules import (
    base_game,
    expedition,
    geography,
    learning,
    prompts,
    reminders,
    rule_table,
    sampling,
    seats,
    setup,
    topics,
    turns,
    values,
)
from tableside.games.dark_tower.rules.setup import start
from tableside.games.dark_tower.ruleset import Rules
from tableside.games.dark_tower.state import NONE, Ending, State
from tableside.games.dark_tower.story import of_seats
from tableside.games.dark_tower.story.story_table import STORIES, without_turns


class DarkTower(Mode[State, Rules]):
    rule_table = rule_table.RULES
    story_table = STORIES
    drawn_verbs = (ChooseExpedition.verb, ChooseHero.verb, Market.verb)
    ruleset = Rules
    later_value_groups = ("altar",)

    def options(self, rules: Rules) -> Sequence[Option]:
        return setup.options(rules)

    def start(self, setup: Setup[Rules]) -> State:
        return start(setup)

    def checklist(self, state: State) -> Sequence[str]:
        return topics.checklist(state)

    def move_kinds(self, state: State) -> Sequence[type[Move]]:
        return prompts.move_kinds(state)

    def due(self, state: State) -> Due | None:
        if state.is_over:
            return None
        is_drawing = state.phase == "setup" and setup.due(state) is Market
        return setup.market_draw(state) if is_drawing else Report(prompts.asked(state))

    def prompt(self, state: State) -> Prompt:
        return prompts.prompt(state, turn_questions.task(state))

    def names(self, state: State, noun: str, fields: Mapping[str, Any]) -> Sequence[Name]:
        rules = state.rules
        match noun:
            case "expedition":
                return [*names_of(rules.expeditions), Name(NONE)]
            case "expedition space":
                board = expedition.board_or_blank(state)
                return [*map(Name, board.spaces)] if board else []
            case "building":
                keys = geography.buildings(rules)
                return [Name(key, rules.spaces[key].name, (geography.building_name(rules, key),)) for key in keys]
            case "terrain":
                return [*map(Name, rules.terrains)]
            case "torment":
                return [Name(slot, reminders.torment_name(state, slot)) for slot in state.torments]
            case "virtue":
                return _virtues(state, state.seat)
            case "virtue in play":
                chosen = (seat for seat, hero in enumerate(state.heroes) if hero.card)
                return list({name.id: name for seat in chosen for name in _virtues(state, seat)}.values())
            case "gear":
                return names_of(rules.gear, in_reach=state.market or setup.gear_in_the_box(state))
        tables: dict[str, Mapping[str, Component]] = {
            "hero": rules.heroes,
            "kingdom": rules.kingdoms,
            "foe": rules.foes,
            "torment tile": rules.torments,
            "reward card": rules.rewards,
            "space": rules.spaces,
            "kind of building": rules.buildings,
        }
        return names_of(tables[noun])

    def in_turn(self, state: State) -> int | None:
        return None if state.tracks_part else prompts.asked(state)[0]

    def apply(self, state: State, move: Move) -> State:
        return setup.choosing_for_the_absent(super().apply(replace(state, news=()), move))

    def stop(self, state: State) -> State:
        return replace(state, ended=Ending("stopped"))

    def usual(self, state: State, dealer: Dealer) -> Sequence[Move]:
        if state.tracks_part:
            return ()
        return setup.usual(state, dealer) if state.phase == "setup" else [rule_table.usual(state)]

    def sample(self, state: State, rng: Random) -> Move:
        return sampling.sample(state, lambda: self.legal(state), rng)

    def instead_of_fixing(self, state: State, name: ValueName) -> str | None:
        if state.tracks_part:
            return (
                "In this game the app follows only the expedition."
                if name.key in ("month", "seat", "turns", "moves")
                else None
            )
        return {
            "virtues": "Fix unlocked instead.",
            "moves": "Fix move instead: it is not their turn.",
            "turns": "Fix seat or month instead.",
        }.get(name.key)

    def learned(self, state: State) -> Sequence[Define]:
        return learning.to_remember(state)

    def leave(self, state: State, seat: int) -> State:
        return seats.leave(state, seat)

    def come_back(self, state: State, seat: int) -> State:
        return seats.come_back(state, seat)

    def add_seat(self, state: State) -> State:
        return seats.add_seat(state)

    def seat_story(self, before: State, seat: int, after: State) -> Iterable[Sentence]:
        return of_seats.seat_story(before, seat, after)

    def story(self, before: State, move: Move, after: State) -> Iterable[Sentence]:
        return without_turns(before, move, after) if before.tracks_part else super().story(before, move, after)

    def sights(self, state: State) -> Iterator[Sight]:
        return sights.sights(state)

    def menu(self, state: State) -> Menu:
        return menus.menu(state)

    def values(self, state: State) -> Iterator[ShownValue[State]]:
        return values.values(state)

    def position(self, state: State) -> Position:
        if ending := state.ending:
            return Position(ending.result.capitalize() + ("" if state.tracks_part else f" in month {state.month}"))
        if state.tracks_part:
            steps = state.expedition.steps
            return Position("Expedition", counted(steps, "step") if steps else "", steps)
        if state.phase == "setup":
            return Position("Setup")
        period = f"Month {state.month} of {state.rules.play.months}"
        return Position(period, f"Turn {state.turns + 1}", state.turns, state.seat, state.month)

    def sheet(self, state: State) -> ScoreSheet:
        return ScoreSheet([() for _ in state.players])

    def outcome(self, state: State, totals: Sequence[Fraction]) -> Outcome:
        return turns.outcome(state)

    def facts(self, state: State) -> Sequence[Fact]:
        rules, facts = state.rules, []
        for seat, hero in enumerate(state.heroes):
            facts += [Fact("Hero", state.card(seat).name, seat)] if hero.card else []
        shared = {"Difficulty": rules.difficulties[state.setup.options["difficulty"]].name}
        if state.land:
            shared["Expedition"] = state.land.name
        return [*facts, *(Fact(kind, name, 0) for kind, name in shared.items())]

    def topics(self, state: State) -> Sequence[Topic]:
        base, expansion = [*base_game.topics(state)], [*topics.topics(state)]
        return expansion + base if state.tracks_part else base + expansion

    def reference(self, state: State) -> Sequence[Topic]:
        return list(topics.reference(state))


def _virtues(state: State, seat: int) -> list[Name]:
    return [Name(key, state.virtue_name(seat, key), virtue.aliases) for key, virtue in state.card(seat).virtues.items()]
