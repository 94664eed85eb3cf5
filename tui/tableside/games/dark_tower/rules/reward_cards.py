"""Reward cards: drawn for a token of the spoils, and then resolved or kept."""

from collections.abc import Iterator

from tableside.engine import Malformed, Rule, RuleTable, always, replace
from tableside.games.dark_tower.components.expedition_board import PATHS, place_name
from tableside.games.dark_tower.moves import Card, Discard
from tableside.games.dark_tower.rules import expedition, spoils
from tableside.games.dark_tower.state import FREE, KeptCard, State


def in_the_deck(state: State, deck: str) -> list[str]:
    """The cards that are known of this expedition's deck, or of any if it is not named."""
    return [
        key
        for key, card in state.rules.rewards.items()
        if card.deck == deck and (card.expedition in (None, state.destination) or not state.land)
    ]


def removable_tokens(state: State) -> list[str]:
    board = state.board
    if not board:
        return []

    def has_a_token(space: str) -> bool:
        toll, printed = expedition.toll(state, board, space), expedition.printed_toll(board.spaces[space])
        return toll is None or toll not in (FREE, printed)

    return [space for space, place in board.spaces.items() if place.kind in PATHS and has_a_token(space)]


def is_kept(state: State, card: str | None) -> bool:
    return card is not None and state.rules.rewards[card].moment != "drawn"


def _spell_card(state: State, move: Card) -> Card:
    is_for_the_hero = is_kept(state, move.name) and move.holder is None and not state.tracks_part
    return replace(move, holder=state.seat) if is_for_the_hero else move


def _card(state: State, move: Card) -> State:
    state = spoils.using(state, move.deck)
    if move.token:
        state = state.with_expedition(tolls=state.expedition.tolls.setting(move.token, FREE))
    if move.name and is_kept(state, move.name):
        state = replace(state, cards=(*state.cards, KeptCard(move.name, None if state.tracks_part else move.holder)))
    return state


def _card_objection(state: State, move: Card) -> str | None:
    card = state.rules.rewards[move.name] if move.name else None
    if move.token and not (card and card.removes_token):
        raise Malformed("token= goes with a card that removes a path token. Say which card with name=.")
    if move.token and move.token not in removable_tokens(state):
        raise Malformed(f"{place_name(move.token)} has no path token.")
    if move.holder is not None and not is_kept(state, move.name):
        raise Malformed("holder= goes with a card that is kept. Say which card with name=.")
    if card and card.deck != move.deck:
        return f"{card.name} is a {card.deck} reward card."
    if move.holder in state.setup.absent:
        return f"{state.players[move.holder or 0]} has left the game."
    return spoils.lacks(state, move.deck)


def _discard(state: State, move: Discard) -> State:
    cards = list(state.cards)
    cards.remove(discarded(state, move))
    return replace(state, cards=tuple(cards))


def discarded(state: State, move: Discard) -> KeptCard:
    """The card that the move uses up. Of two alike, it is that of the hero in turn."""
    if not (copies := [kept for kept in state.cards if kept.card == move.card]):
        raise Malformed(f"Nobody keeps {state.rules.rewards[move.card].name}.")
    return min(copies, key=lambda kept: kept.seat != state.seat)


def _discard_objection(state: State, move: Discard) -> None:
    discarded(state, move)


def _discards(state: State) -> Iterator[Discard]:
    return (Discard(kept.card) for kept in state.cards)


RULES: RuleTable[State] = {
    Card: Rule(_card, _card_objection, always(Card("minor"), Card("major")), _spell_card),
    Discard: Rule(_discard, _discard_objection, _discards),
}
