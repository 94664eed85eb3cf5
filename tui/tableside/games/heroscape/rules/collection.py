"""Keeping to the boxes in the player's collection. Any other card can still be named."""

from collections.abc import Iterable, Mapping

from tableside.games.heroscape.ruleset import Rules
from tableside.games.heroscape.state import State


def holding(rules: Rules, card: str) -> list[str]:
    """The names of the boxes that a card comes in."""
    return [box.name for box in rules.boxes.values() if card in box.cards]


def owned(rules: Rules, cards: Iterable[str]) -> list[str]:
    return [card for card in cards if card not in rules.unowned_cards]


def spare(state: State, seat: int, cards: Mapping[str, int]) -> list[str]:
    """The owned cards that are neither among `cards` nor in another seat's army. We take a box to hold one of each."""
    in_use = {*cards, *(card for other, card in state.held if other != seat)}
    return [card for card in owned(state.rules, state.rules.cards) if card not in in_use]


def to_deal(state: State, seat: int, cards: Mapping[str, int], fitting: list[str]) -> list[str]:
    """Those of `fitting` that the app may add to an army by itself.

    It repeats a card only once the boxes are used up, and goes beyond them only if they cannot begin an army.
    """
    if not state.rules.unowned or not _can_begin(state, seat):
        return fitting
    mine, left = owned(state.rules, fitting), spare(state, seat, cards)
    unused = [card for card in mine if card in left]
    return unused if unused or (left and cards) else mine


def _can_begin(state: State, seat: int) -> bool:
    every = state.rules.cards
    return any(0 < every[card].points <= state.budget(seat) for card in owned(state.rules, every))
