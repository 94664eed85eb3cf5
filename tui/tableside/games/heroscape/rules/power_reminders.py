"""Which powers the table should think of now."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from tableside.engine import Move
from tableside.games.heroscape.components.powers import Moment, Power, fits
from tableside.games.heroscape.moves import AttackRoll, Ice
from tableside.games.heroscape.rules import casualties, power_rolls
from tableside.games.heroscape.state import Held, State

_OF_A_TURN: tuple[Moment, ...] = ("turn", "before-attack", "after-turn")
"""What is easily forgotten. The odds recall the powers of an attack."""
_OF_ITS_TURN: tuple[Moment, ...] = ("turn", "move", "before-attack", "attack", "combat", "kill", "after-turn")


class PowerReminder(NamedTuple):
    held: Held
    id: str
    power: Power
    plus: int
    """What its army adds to its d20."""


def of_cards(state: State, cards: Iterable[Held], moments: Collection[str]) -> list[PowerReminder]:
    return [
        PowerReminder(held, key, power, power_rolls.usual_plus(state, held[0], key) if power.results else 0)
        for held in cards
        for key, power in state.rules.powers_of(state.unit(*held).card).items()
        if power.when in moments and key not in state.unit(*held).spent
        if not (power.until == "landed" and state.unit(*held).missed_landing == state.round)
    ]


def card_in_turn(state: State) -> Held | None:
    """The one that was revealed, or else the only one that the player has on the battlefield."""
    if state.phase != "turns":
        return None
    cards = [state.revealed] if state.revealed else [unit.id for unit in state.armies[state.seat] if unit.standing]
    return (state.seat, cards[0]) if len(cards) == 1 and state.unit(state.seat, cards[0]).standing else None


def now(state: State) -> list[PowerReminder]:
    """Of a card in its turn, those that are easily forgotten come first."""
    standing = [held for held in state.held if state.unit(*held).standing and held[0] in state.present]
    if state.phase == "initiative":
        first = ("setup", "first-round") if state.round == 1 else ()
        return of_cards(state, standing, ("initiative",) if state.tied else (*first, "round", "initiative"))
    if held := card_in_turn(state):
        return sorted(of_cards(state, [held], _OF_ITS_TURN), key=lambda own: own.power.when not in _OF_A_TURN)
    if state.phase == "turns" and not state.revealed:
        return of_cards(state, [held for held in standing if held[0] == state.seat], _OF_A_TURN)
    return []


def adding_to_initiative(state: State) -> dict[int, list[Power]]:
    """The powers that may add to each roller's d20. They depend on order markers, which only the table sees."""
    found: dict[int, list[Power]] = {}
    for own in now(state):
        if own.power.when == "initiative" and own.held[0] in state.rollers:
            found.setdefault(own.held[0], []).append(own.power)
    return found


def set_off(before: State, move: Move, after: State) -> list[PowerReminder]:
    """The powers that a destroyed figure, or a wound from thin ice, brings into play."""
    if before.armies is after.armies:
        return []
    kept = set(before.held).intersection(after.held)
    fallen = [held for held in kept if after.unit(*held).lives.count(0) > before.unit(*held).lives.count(0)]
    saves = _unrolled_saves(before, move) if isinstance(move, Ice) else []
    if not fallen or after.destroyed:
        return saves
    mourning = [
        own
        for own in of_cards(after, after.held, ("destroyed",))
        if (own.held[0], own.power.mourns or own.held[1]) in fallen
        and (not own.power.mourns or after.unit(*own.held).standing)
    ]
    killer = _acting(before, move)
    has_killed = killer and killer in kept and after.unit(*killer).standing and set(fallen) != {killer}
    return [*saves, *mourning, *(of_cards(after, [killer], ("kill",)) if killer and has_killed else ())]


def _acting(state: State, move: Move) -> Held | None:
    """A wound that is only entered is put down to the card in turn."""
    if isinstance(move, AttackRoll) and move.by is not None and move.card:
        return move.by, move.card
    return None if isinstance(move, Ice) else card_in_turn(state)


def _unrolled_saves(state: State, move: Ice) -> list[PowerReminder]:
    if move.save or not casualties.falls_through(state, move):
        return []
    traits = state.rules.traits_of(move.card, state.unit(move.player, move.card).card)
    army = [held for held in state.held if held[0] == move.player and state.unit(*held).standing]
    return [
        own
        for own in of_cards(state, army, ("defence",))
        if own.power.any_wound and (effect := own.power.reading)
        if (fits(traits, effect.own) if effect.aura else own.held[1] == move.card)
    ]
