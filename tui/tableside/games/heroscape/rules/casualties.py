"""Wounds, losses, healing and thin ice."""

from collections.abc import Iterator
from functools import partial
from typing import TypeAlias

from tableside.engine import Chance, Malformed, Rule, RuleTable, Unknown, always, counted, replace
from tableside.games.heroscape.components.powers import Power
from tableside.games.heroscape.moves import SIZES, Heal, Ice, Lose, Revive, ThinIce, Wound
from tableside.games.heroscape.rules import spent_powers
from tableside.games.heroscape.ruleset import Card
from tableside.games.heroscape.state import State

Casualty: TypeAlias = Wound | Lose | Ice
CASUALTIES = (Wound, Lose, Ice, Heal, Revive)


def size_risk(state: State, size: str) -> int:
    """The highest d20 that wounds a figure of that size."""
    risks = {str(own): risk for own, risk in state.rules.thin_ice.items()}
    return risks.get(size, 0) if state.scenario.thin_ice else 0


def ice_risk(state: State, card: Card) -> int:
    return 0 if card.ice_walker else size_risk(state, card.size)


def is_uncertain(state: State, risk: int) -> bool:
    return 0 < risk < state.rules.play.initiative_die


def must_roll(state: State, card: Card) -> bool:
    return is_uncertain(state, ice_risk(state, card))


def _roll_by_size(state: State, move: ThinIce) -> Chance | None:
    if move.d20 is not None or not is_uncertain(state, size_risk(state, move.size)):
        return None
    return Chance(move.verb, [range(1, state.rules.play.initiative_die + 1)], partial(ThinIce, move.size))


def _check_d20(state: State, move: Ice | ThinIce) -> None:
    highest = max(move.d20 or 0, (move.save or 0) if isinstance(move, Ice) else 0)
    if highest > (sides := state.rules.play.initiative_die):
        raise Malformed(f"The die shows 1 to {sides}, not {highest}.")


def armour(state: State, move: Ice) -> Power | None:
    """The card's own power whose d20 saves it from any wound."""
    powers = state.rules.powers_of(state.unit(move.player, move.card).card).values()
    return next((own for own in powers if own.any_wound and own.reading and not own.reading.aura), None)


def _ice_roll(state: State, move: Casualty) -> Chance | None:
    if not (isinstance(move, Ice) and move.d20 is None and must_roll(state, state.unit(move.player, move.card).card)):
        return None

    def rolled(d20: int, save: int | None = None) -> Ice:
        made = replace(move, d20=d20)
        return replace(made, save=move.save or save) if breaks(state, made) else made

    die = range(1, state.rules.play.initiative_die + 1)
    return Chance(Ice.verb, [die, die] if armour(state, move) else [die], rolled)


def _on_every_card(kind: type[Casualty], state: State) -> Iterator[Casualty]:
    return (kind(seat, unit.id) for seat in state.seats for unit in state.armies[seat])


def spelled_out(state: State, move: Casualty) -> Casualty:
    unit = state.unit(move.player, move.card)
    if isinstance(move, Wound | Ice) and move.figure is None and len(unit.lives) > 1 and unit.card.life > 1:
        move = replace(move, figure=unit.usual_figure(to_heal=isinstance(move, Heal)))
    return move


def objection(state: State, move: Casualty) -> str | None:
    unit = state.unit(move.player, move.card)
    title, fallen = unit.card.title, len(unit.lives) - unit.standing
    if isinstance(move, Ice):
        _check_d20(state, move)
        if move.save and not armour(state, move):
            raise Malformed(f"{title} has no power that saves it from thin ice.")
    if not unit.lives:
        return f"{title} has not been placed yet."
    if isinstance(move, Revive):
        return f"{title} has lost {counted(fallen, 'figure')}." if move.count > fallen else None
    if not unit.standing:
        return f"No figure of {title} is on the battlefield."
    if isinstance(move, Lose):
        standing = counted(unit.standing, "figure")
        return f"{title} has {standing} on the battlefield." if move.count > unit.standing else None
    figure = move.figure or unit.usual_figure(to_heal=isinstance(move, Heal))
    if figure > len(unit.lives):
        raise Unknown(f"{title} has {counted(len(unit.lives), 'figure')}, so there is no figure {figure}.")
    wounds = unit.card.life - unit.lives[figure - 1]
    if isinstance(move, Heal) and (move.count > wounds or not unit.lives[figure - 1]):
        return f"{title} has {counted(wounds if unit.lives[figure - 1] else 0, 'wound')} to heal."
    return None if unit.lives[figure - 1] else f"Figure {figure} of {title} is destroyed."


def apply(state: State, move: Casualty) -> State:
    state = state if isinstance(move, Ice) else replace(state, has_casualties=True)
    state = spent_powers.seen(state, (move.player, move.card))
    unit = state.unit(move.player, move.card)
    if isinstance(move, Revive):
        return state.with_unit(move.player, unit.reviving(move.count))
    unit = unit if unit.lives else unit.entering(1)  # forced: it must have been on the battlefield after all
    if isinstance(move, Lose):
        return state.with_unit(move.player, unit.losing(move.count))
    count = falls_through(state, move) if isinstance(move, Ice) else move.count
    by = count if isinstance(move, Heal) else -count
    return state.with_unit(move.player, unit.changed(move.figure or unit.usual_figure(to_heal=by > 0), by))


def ice_remark(state: State, move: Ice) -> str:
    card = state.unit(move.player, move.card).card
    if not state.scenario.thin_ice:
        return "This scenario has no thin ice."
    if not ice_risk(state, card):
        return f"Thin ice does nothing to {card.title}: {why_safe(card)}."
    if not must_roll(state, card):
        return f"{card.title} is {card.size}, and takes a wound without a roll."
    result = "a wound" if falls_through(state, move) else "no wound"
    return f"{card.title} rolls {move.d20}: {result}. A {card.size} figure is wounded on 1 to {ice_risk(state, card)}."


def why_safe(card: Card) -> str:
    return "it has Snow and Ice Enhanced Movement" if card.ice_walker else f"it is {card.size}"


def breaks(state: State, move: Ice) -> bool:
    return (move.d20 or 1) <= ice_risk(state, state.unit(move.player, move.card).card)


def falls_through(state: State, move: Ice) -> int:
    power = armour(state, move)
    return int(breaks(state, move) and not (power and power.succeeds(move.save or 0)))


def wounds_by_size(state: State, move: ThinIce) -> bool:
    return (move.d20 or 1) <= size_risk(state, move.size)


RULES: RuleTable[State] = {
    **{kind: Rule(apply, objection, partial(_on_every_card, kind), spelled_out, _ice_roll) for kind in CASUALTIES},
    ThinIce: Rule(lambda state, move: state, _check_d20, always(*map(ThinIce, SIZES)), chance=_roll_by_size),
}
