"""Cards and attacks in words, for the screen and for `--plain`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from tableside.engine import counted, listed, percent
from tableside.games.heroscape.components.powers import Power
from tableside.games.heroscape.moves import SIZES
from tableside.games.heroscape.rules import casualties, power_texts
from tableside.games.heroscape.rules.power_reminders import PowerReminder
from tableside.games.heroscape.ruleset import Card
from tableside.games.heroscape.state import Held, State, Unit
from tableside.games.heroscape.story.phrases import figures_left


def kind(card: Card) -> str:
    """A player's own card may lack a height."""
    what = f"squad of {card.figures}" if card.figures > 1 else "hero"
    return f"{card.rarity.capitalize()} {what}, {card.size}{f' {card.height}' if card.height else ''}"


def numbers(card: Card) -> list[tuple[str, int]]:
    """A player's own card may lack a move and a range."""
    reach = [(word, number) for word, number in (("move", card.move), ("range", card.range)) if number]
    return [*reach, ("attack", card.attack), ("defence", card.defense)]


def stats(card: Card) -> str:
    parts = [kind(card)], [f"Life {card.life}", *(f"{word} {number}" for word, number in numbers(card))], card.powers
    return " ".join(f"{', '.join(part)}." for part in parts if part)


def spirits(state: State, held: Held) -> str:
    """A sentence to add to a card's numbers, or nothing."""
    names = listed(state.unit(*own).card.name for own in state.held if own in state.unit(*held).spirits)
    return f" It has the spirit of {names}." if names else ""


def owned(state: State, held: Held) -> str:
    return f"{state.players[held[0]]}'s {state.unit(*held).card.name}"


def condition(unit: Unit) -> str:
    """What a card has on the battlefield, and what still waits."""
    if not unit.placed:
        return f"{unit.waiting} cards waiting" if unit.waiting > 1 else "waiting"
    if unit.missed_landing:
        placed = "not landed"
    elif not unit.standing:
        placed = "destroyed"
    elif unit.card.life == 1 and unit.lives[1:]:
        placed = figures_left(unit)
    else:
        placed = f"{listed(unit.lives)} of {unit.card.life} life"
    return placed + (f", {counted(unit.waiting, 'card')} waiting" if unit.waiting else "")


def recalled(state: State, powers: Sequence[PowerReminder]) -> str:
    """Card by card, with the chance of each d20."""
    briefs = defaultdict[Held, list[str]](list)
    for own in powers:
        briefs[own.held].append(power_texts.in_brief(state.rules, own.power, own.plus))
    return " ".join(f"{state.unit(*held).card.name}: {', '.join(names)}." for held, names in briefs.items())


def texts(powers: Iterable[Power]) -> str:
    return " ".join(f"{power.name}: {power.text}" for power in powers)


def size_risk(state: State, size: str) -> str:
    """When thin ice wounds a figure of that size."""
    risk = casualties.size_risk(state, size)
    return f"on 1 to {risk}" if casualties.is_uncertain(state, risk) else "always" if risk else "never"


def ice_rule(state: State) -> str:
    return f"Thin ice wounds: {', '.join(f'{size} {size_risk(state, size)}' for size in SIZES)}."


def ice_risk(state: State, size: str) -> str:
    risk, sides = casualties.size_risk(state, size), state.rules.play.initiative_die
    return f"A {size} figure is wounded on 1 to {risk}: {percent(Fraction(risk, sides))}."
