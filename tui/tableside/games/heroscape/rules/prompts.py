"""Which step a battle is at, and what it asks."""

from collections.abc import Sequence
from typing import NamedTuple

from tableside.engine import Move, Prompt, counted, listed, remember_last
from tableside.games.heroscape.moves import (
    NOBODY,
    TEAMS,
    Army,
    AttackRoll,
    Blockade,
    Bridge,
    Draft,
    EndRound,
    FinalCount,
    First,
    HandOver,
    Initiative,
    Next,
    Order,
    Pass,
    Pick,
    PowerRoll,
    Reinforce,
    Reveal,
    Score,
    Spirit,
    Survivors,
    ThinIce,
    Victory,
    Winner,
)
from tableside.games.heroscape.rules import armies, ending, rounds, spent_powers
from tableside.games.heroscape.rules.casualties import CASUALTIES
from tableside.games.heroscape.state import IN_A_ROUND, ROLLS, State

_ON_CARDS = (*CASUALTIES, HandOver, Spirit)
_OF_THE_PHASE: dict[str, tuple[type[Move], ...]] = {
    "armies": (Army, Draft),
    "draft-roll": (Order, First),
    "draft": (Pick, Pass),
    "placing-roll": (Order, First),
    "placing": (Reinforce, Pass),
    "initiative": (Initiative, First),
    "turns": (Next, Reveal),
    "tally": (Bridge, Winner, Victory, *_ON_CARDS, AttackRoll),
    "on-request": (AttackRoll, ThinIce, Score, Survivors, Bridge, Winner, Victory, Army, *_ON_CARDS, PowerRoll),
}
_PICKS_LISTED = 5


def move_kinds(state: State) -> Sequence[type[Move]]:
    if state.is_over:
        return ()
    if state.tracks_part and state.scenario.reinforcements:
        return (*_OF_THE_PHASE[state.phase], Blockade)
    if state.phase not in IN_A_ROUND:
        return _OF_THE_PHASE[state.phase]
    kinds = [*_OF_THE_PHASE[state.phase], *_ON_CARDS, EndRound, Victory, AttackRoll, FinalCount, PowerRoll]
    if state.scenario.reinforcements:
        kinds.append(Blockade)
    if not state.has_begun or state.without_an_army:
        kinds.append(Army)
    return kinds


class _Question(NamedTuple):
    text: str
    seats: Sequence[int]
    answers: Sequence[Move]
    """The first has the verb that `go` plays."""
    reminders: Sequence[str] = ()


def prompt(state: State) -> Prompt:
    text, seats, moves, reminders = _question(state)
    return Prompt(text, tuple(seats), None if state.tracks_part else moves[0].verb, reminders)


def answers(state: State) -> Sequence[Move]:
    return _question(state).answers


@remember_last
def _question(state: State) -> _Question:
    if state.tracks_part:
        return _Question("Ask for odds, thin ice or the final count", state.present, [*map(Bridge, (NOBODY, *TEAMS))])
    ask = {"armies": _armies, "draft": _draft, "placing": _placing, "turns": _turn, **dict.fromkeys(ROLLS, _roll)}
    return ask.get(state.phase, _tally)(state)


def _armies(state: State) -> _Question:
    lacking = state.without_an_army
    examples = [Army(seat, card) for seat in lacking for card in armies.affordable(state, seat, {})[:1]]
    names = listed(state.players[seat] for seat in lacking)
    return _Question(f"Bring an army for {names}, or draft", lacking, [*examples, Draft()])


def _draft(state: State) -> _Question:
    seat = state.seat
    answers: list[Move] = [*map(Pick, armies.affordable(state, seat, state.cards(seat))[:_PICKS_LISTED])]
    if state.armies[seat] or not answers:
        answers.append(Pass())
    left = state.budget(seat) - state.built(seat)
    placing = [] if state.scenario.reinforcements else ["Place each card's figures in your start zone as you draft it."]
    return _Question(f"{state.players[seat]} drafts a card, with {left} points left", [seat], answers, placing)


def _placing(state: State) -> _Question:
    seat, rule = state.seat, state.scenario.reinforcements
    singles = [(unit.id,) for unit in state.armies[seat] if unit.waiting and unit.card.spaces <= state.free_spaces]
    groups = dict.fromkeys([rounds.usual_reinforcements(state), *singles])
    entering = [Reinforce(seat, cards) for cards in groups if cards]
    most = counted(rule.cards if rule else 0, "card")
    return _Question(f"{state.players[seat]} places up to {most}", [seat], [*entering, Pass()])


def _turn(state: State) -> _Question:
    seat = state.seat
    reveals = [Reveal(unit.id) for unit in state.armies[seat] if unit.placed]
    is_lost = state.revealed and not state.unit(seat, state.revealed).standing
    reminders = ["That card is destroyed, so the turn is lost."] if is_lost else []
    return _Question(f"{state.players[seat]} takes turn {state.marker}", [seat], [Next(), *reveals], reminders)


def _roll(state: State) -> _Question:
    rollers, play = state.rollers, state.rules.play
    kind = rounds.kind_of_roll(state)
    example = kind(tuple(max(1, play.initiative_die - 3 * index) for index in range(len(rollers))))
    answers = [example, *map(First, rollers)]
    if state.tied:
        return _Question(f"{listed(state.players[seat] for seat in rollers)} tied, and roll again", rollers, answers)
    if kind is Order:
        doing = "drafts" if state.phase == "draft-roll" else "places"
        return _Question(f"Roll for who {doing} first", rollers, answers)
    markers = listed([*range(1, play.order_markers + 1), "X"])
    if state.has_begun or state.was_drafted:
        reminder = f"First, everyone places order markers {markers}."
    else:
        reminder = f"First place the armies, from the high d20 to the left; then order markers {markers}."
    return _Question("Roll for initiative", rollers, answers, [reminder])


def _tally(state: State) -> _Question:
    winners, reminders = [*map(Winner, TEAMS)], landing_reminders(state)
    if not state.scenario.bridge_points:
        return _Question("Score the survivors as they stand", state.present, [Bridge(NOBODY), *winners], reminders)
    holders = (move for move in map(Bridge, (NOBODY, *TEAMS)) if not ending.bridge_objection(state, move))
    return _Question("Who holds the bridge alone", state.present, [*holders, *winners], reminders)


def landing_reminders(state: State) -> list[str]:
    """For the count. The table may have rolled for a landing without telling the app."""
    return [
        f"{unit.card.name} did not land, for 0 points. If that is wrong, count them."
        if unit.missed_landing
        else f"If {unit.card.name} never entered the battlefield, count 0 for them."
        for unit in (state.unit(*held) for held in spent_powers.not_seen_landing(state))
    ]
