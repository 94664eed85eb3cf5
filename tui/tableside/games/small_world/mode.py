"""The mode `small-world`."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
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
    ValueName,
    WrongStep,
    names_of,
    pieces,
    track,
)
from tableside.games.small_world.description import menus, sights
from tableside.games.small_world.moves import (
    LAVA,
    Copy,
    Deal,
    Die,
    End,
    Pick,
    PickByName,
    Retreat,
    Share,
    Stay,
)
from tableside.games.small_world.rules import (
    attacks,
    base_game,
    choices,
    closing,
    ending,
    markers,
    on_request,
    prompts,
    row,
    rule_table,
    sampling,
    seats,
    secrets,
    topics,
    values,
)
from tableside.games.small_world.rules.setup import start
from tableside.games.small_world.ruleset import Rules
from tableside.games.small_world.state import State
from tableside.games.small_world.story.seats import seat_story
from tableside.games.small_world.story.story_table import STORIES


class SmallWorld(Mode[State, Rules]):
    rule_table = rule_table.RULES
    story_table = STORIES
    drawn_verbs = (Deal.verb, Die.verb)
    ruleset = Rules
    strategy_name = "tableside.games.small_world.computer.strategy:SmallWorldStrategy"
    later_value_groups = ("row", "cost")

    def options(self, rules: Rules) -> Sequence[Option]:
        return (
            pieces("The map", "On the table, the app scores your board. On screen, it is the board."),
            Option(
                "power-pack", "Power Pack 1", YES_OR_NO, "yes", about="Adds 8 races and 8 powers to the base game's."
            ),
            Option(
                "row",
                "The app keeps the row",
                YES_OR_NO,
                "yes",
                about="With no, you deal the row yourselves and name only what is picked.",
            ),
            Option(
                "coins",
                "Coins",
                {"hidden": "hidden", "open": "open"},
                "hidden",
                about="Hidden totals stay off the screen until the end; a player can peek.",
            ),
            track("When asked: take up a game in progress from its round, races and coins."),
        )

    def start(self, setup: Setup[Rules]) -> State:
        return start(setup)

    def checklist(self, state: State) -> Sequence[str]:
        return topics.checklist(state)

    def move_kinds(self, state: State) -> Sequence[type[Move]]:
        kinds = prompts.move_kinds(state)
        if state.tracks_part and not state.is_over:
            return tuple(dict.fromkeys((*kinds, *on_request.OF_ANY_PLAYER, *on_request.TELLING)))
        return kinds

    def due(self, state: State) -> Due | None:
        if not (kinds := self.move_kinds(state)):
            return None
        if Deal in kinds:
            return row.next_deal(state)
        if attacks.awaits_die(state):
            return attacks.die_roll(state)
        asked = prompts.prompt(state).players
        is_known = PickByName not in kinds and (state.on_screen or Pick in kinds or Stay in kinds)
        return Choice(asked[0], lambda: choices.plays(state, self.legal(state))) if is_known else Report(asked)

    def view(self, state: State, seat: int | None = None) -> State:
        return secrets.view(state, seat)

    def prompt(self, state: State) -> Prompt:
        return prompts.prompt(state)

    def names(self, state: State, noun: str, fields: Mapping[str, Any]) -> Sequence[Name]:
        races = state.rules.races
        if noun == "race":
            return names_of(state.in_the_box(races), in_reach=row.next_races(state))
        if noun == "power":
            in_reach = row.copyable(state) if Copy in self.move_kinds(state) else row.next_powers(state)
            return names_of(state.in_the_box(state.rules.powers), in_reach)
        if noun in ("banner", "badge"):
            return names_of(state.in_the_box(races if noun == "banner" else state.rules.powers))
        forces = state.declined(state.seat) if noun == "declined race" and not state.tracks_part else state.forces
        return names_of({force.race: races[force.race] for force in forces})

    def remarks(self, state: State, typed: Move, played: Move) -> Sequence[str]:
        poured = [placed for placed in played.markers or () if placed[0] == LAVA] if isinstance(played, End) else []
        _, standing = markers.plundering(state, poured)
        return [f"A Skag Attack stops the Lava in region {at}." for _, at in poured if (LAVA, at) not in standing]

    def stop(self, state: State) -> State:
        return closing.stop(state)

    def usual(self, state: State, dealer: Dealer) -> Sequence[Move]:
        kinds = () if state.tracks_part else self.move_kinds(state)
        if Die in kinds:  # Berserk's roll can only help
            return [attacks.die_roll(state).draw(dealer)]
        return [move for move in (Pick(1), Stay(), Share(), Retreat(), End()) if type(move) in kinds]

    def sample(self, state: State, rng: Random) -> Move:
        if state.tracks_part and (told := sampling.telling(state, rng)):
            return told
        kinds = prompts.move_kinds(state)
        if Deal in kinds or Die in kinds:
            return self.default(state, lambda kind: rng)[0]
        if PickByName in kinds:
            return PickByName(rng.choice(row.next_races(state)), rng.choice(row.next_powers(state)))
        return sampling.sample(state, [move for move in self.legal(state) if type(move) in kinds], rng)

    def instead_of_fixing(self, state: State, name: ValueName) -> str | None:
        return (
            f"Fix {state.players[name.seat]}.coins, or add a bonus."
            if name.key == "total" and name.seat is not None
            else None
        )

    def leave(self, state: State, seat: int) -> State:
        return seats.leave(state, seat)

    def add_seat(self, state: State) -> State:
        raise WrongStep("The map and the rounds go by the number of players, so nobody new can join Small World.")

    def seat_story(self, before: State, seat: int, after: State) -> Iterator[Sentence]:
        return seat_story(before, seat, after)

    def sights(self, state: State) -> Iterator[Sight]:
        return sights.sights(state)

    def menu(self, state: State) -> Menu:
        return menus.menu(state)

    def values(self, state: State) -> Iterator[ShownValue[State]]:
        return values.values(state)

    def hides_totals(self, state: State) -> bool:
        return not state.shows_coins

    def knows_totals(self, state: State) -> bool:
        return not state.untold_coins

    def position(self, state: State) -> Position:
        if state.is_over:
            stopped = f"Stopped in round {state.round}" if state.knows_round else "Stopped"
            return Position(stopped if state.is_stopped else "Finished")
        period = f"Round {state.round} of {state.rounds}" if state.knows_round else "In progress"
        if not state.knows_turn:
            return Position(period)
        # Others may still have to retreat from a player who has left.
        seat = prompts.prompt(state).players[0] if state.seat in state.setup.absent else state.seat
        return Position(period, state.short_name(seat), seat=seat)

    def sheet(self, state: State) -> ScoreSheet:
        return ScoreSheet(state.ledger, [f"Round {number + 1}" for number in range(state.rounds)])

    def outcome(self, state: State, totals: Sequence[Fraction]) -> Outcome:
        return ending.outcome(state, totals)

    def facts(self, state: State) -> Sequence[Fact]:
        races = (Fact("Race", state.rules.races[force.race].name, force.seat) for force in state.picked)
        powers = state.rules.powers
        return [*races, *(Fact("Power", powers[own.power].name, own.seat) for own in state.picked if own.power)]

    def topics(self, state: State) -> Sequence[Topic]:
        return list(topics.topics(state))

    def reference(self, state: State) -> Sequence[Topic]:
        return list(base_game.reference(state))
