"""The torments and the kept reward cards that apply at one moment of a turn."""

from collections.abc import Iterator

from tableside.games.dark_tower.rules import reminders
from tableside.games.dark_tower.rules.reminders import Reminder
from tableside.games.dark_tower.ruleset import FOE_SLOTS
from tableside.games.dark_tower.state import State


def slots(state: State, moment: str) -> Iterator[str]:
    """A foe's torment that has no moment of its own applies in a battle."""
    for slot, torment in state.torments.items():
        own = "battle" if slot in FOE_SLOTS and torment.moment == "any" else torment.moment
        if torment.text and own == moment:
            yield slot


def torments(state: State, moment: str) -> Iterator[Reminder]:
    return ((reminders.torment_title(state, slot), state.torments[slot].text) for slot in slots(state, moment))


def cards(state: State, moment: str) -> Iterator[Reminder]:
    """The kept cards of the hero in turn that apply at this moment."""
    kept = (state.rules.rewards[key] for key, seat in state.cards if seat in (state.seat, None))
    return ((card.name, card.text or "See its card.") for card in kept if card.moment == moment)


def at(state: State, moment: str) -> list[Reminder]:
    return [*torments(state, moment), *cards(state, moment)]


def headed(state: State, moment: str) -> list[Reminder]:
    """The reminders with their moment in the heading, for a place that does not itself say it."""
    return [(reminders.with_moment(heading, moment), text) for heading, text in at(state, moment)]
