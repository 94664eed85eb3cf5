"""Questions for building and drafting an army."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from tableside.engine import (
    Item,
    Menu,
    NumberQuestion,
    Refusal,
    Reply,
    TextQuestion,
    ask,
    define,
    words_of,
)
from tableside.games.heroscape.description.phrases import stats
from tableside.games.heroscape.description.questions import player_items
from tableside.games.heroscape.description.search import CardSearch
from tableside.games.heroscape.moves import SIZES, Army, Pick
from tableside.games.heroscape.rules import armies, army_list, collection
from tableside.games.heroscape.state import State
from tableside.games.heroscape.story.phrases import copies, in_points

OWN_NUMBERS = {
    "points": ("Points", 0, 999),
    "figures": ("Figures", 1, 20),
    "life": ("Life", 1, 19),
    "attack": ("Attack", 0, 9),
    "defense": ("Defence", 0, 9),
    "hexes": ("Spaces under each figure", 1, 9),
}
"""What a player says of a card of their own: each number's label, its least and its most."""
RARITIES = ("unique", "uncommon", "common")
_SHORT_LIST = 12


def whose_army(state: State) -> Reply:
    def build(seat: int) -> Reply:
        return _building(state, seat, Counter(state.cards(seat)))

    return ask("Whose army?", player_items(state, armies.bringers(state), build))


def _building(state: State, seat: int, cards: Counter[str], remark: str = "") -> Reply:
    """The army is played once it is done, as one move."""
    again, spent = partial(_building, state, seat), army_list.points(state.rules, cards)
    objection = armies.objection(state, seat, cards)
    fitting = collection.owned(state.rules, armies.affordable(state, seat, cards))
    on_offer = [card for card in fitting if cards[card] < army_list.MOST_COPIES]

    def typed(text: str) -> Reply:
        try:
            read = army_list.read(state.rules, text)
            army_list.read(state.rules, army_list.written(cards + read.cards))  # refuses too many copies
        except Refusal as refusal:
            return again(cards, str(refusal))
        return again(cards + read.cards, " ".join(read.remarks))

    def adding() -> Reply:
        return _by_general(state, on_offer, lambda card: again(cards + Counter([card])))

    def removing() -> Reply:
        return _among(state, "Take out which card?", list(cards), lambda card: again(cards - Counter([card])))

    items = [Item(1, "Done", Army(seat, army_list.written(cards)))] if cards and not objection else []
    asked = "Type a card's name, or several between commas."
    items.append(Item(2, "Add cards by name, or a whole list", lambda: TextQuestion(asked, typed)))
    items += [Item(3, f"Add a card from those that fit{_in_your_boxes(state)}", adding)] if on_offer else []
    items += [Item(4, "Take a card out", removing)] if cards else []
    if (last := armies.last_army(state, seat)) and last != cards:
        items.append(Item(5, f"Start from the last army: {copies(state, last)}", partial(again, Counter(last))))
    army = f"{state.players[seat]}'s army, {spent} of {state.budget(seat)} points: {copies(state, cards) or 'no card'}."
    return ask(" ".join(filter(None, [remark, objection, army])), items)


def drafting(state: State) -> list[Item]:
    on_offer = armies.affordable(state, state.seat, state.cards(state.seat))

    def found(text: str) -> Reply:
        cards = [card for card in CardSearch(state.rules).find(text) if card in on_offer]
        if not cards:
            return Menu("No card like that can be drafted now.", ways)
        # A search can find a card that was not meant, so even one is confirmed.
        items = [*_card_items(state, cards[:_SHORT_LIST], Pick), Item(0, "None of these", search)]
        return Menu("Draft which card?", items)

    def search() -> Reply:
        return TextQuestion("Type part of a name, a general, a power or a box.", found)

    ways = [Item(2, "Find a card by name", search)]
    if mine := collection.owned(state.rules, on_offer):
        label = f"Choose from the cards that fit{_in_your_boxes(state)}"
        ways.append(Item(3, label, partial(_by_general, state, mine, Pick)))
    if armies.to_deal(state, state.seat, state.cards(state.seat)):
        return [Item(1, "The app picks a card at random", "go"), *ways]
    return ways if on_offer else []


def _in_your_boxes(state: State) -> str:
    return ", in your boxes" if state.rules.unowned else ""


def _by_general(state: State, cards: Sequence[str], then: Callable[[str], Reply]) -> Reply:
    if len(cards) <= _SHORT_LIST:
        return _among(state, "Which card?", cards, then)
    every, items = state.rules.cards, []
    for number, general in enumerate(dict.fromkeys(card.general for card in every.values()), 1):
        if own := [card for card in cards if every[card].general == general]:
            label = f"{general or 'No general'}, {len(own)} to choose from"
            items.append(Item(number, label, partial(_among, state, "Which card?", own, then)))
    return ask("Of which general?", items)


def _among(state: State, question: str, cards: Sequence[str], then: Callable[[str], Reply]) -> Reply:
    return ask(question, _card_items(state, cards, then))


def _card_items(state: State, cards: Sequence[str], then: Callable[[str], Reply]) -> list[Item]:
    every = state.rules.cards
    numbers = {card: number for number, card in enumerate(every, 1)}

    def label(key: str) -> str:
        card, aside = every[key], ", not owned" if key in state.rules.unowned_cards else ""
        return f"{card.title}, {in_points(card.points)}{aside}. {stats(card)}"

    return [Item(numbers[card], label(card), partial(then, card)) for card in cards]


def own_card_id(name: str) -> str:
    return "-".join(words_of(name))


def own_card(state: State, leave: Callable[[], Reply]) -> Reply:
    def named(name: str) -> Reply:
        key = own_card_id(name)
        if not key or key in state.rules.cards:
            again = Item(1, "Give it another name", partial(own_card, state, leave))
            return Menu("A card needs a name that no other has.", [again, Item(2, "Leave it", leave)])
        return _describing(key, {"name": name})

    return TextQuestion("What is the card called?", named)


def _describing(key: str, known: dict[str, str | int | bool]) -> Reply:
    def then(field: str, value: str | int | bool) -> Reply:
        return _describing(key, {**known, field: value})

    for field, (label, least, most) in OWN_NUMBERS.items():
        if field not in known:
            return NumberQuestion(f"{label}?", partial(then, field), most, least, usual=least or None)
    for field, words in (("rarity", RARITIES), ("size", SIZES)):
        if field not in known:
            return Menu(f"Its {field}?", [Item(n, word, partial(then, field, word)) for n, word in enumerate(words, 1)])
    yes = Item(1, "Yes", define(f"cards.{key}", **known, ice_walker=True))
    no = Item(2, "No", define(f"cards.{key}", **known, ice_walker=False))
    return Menu("Has it Snow and Ice Enhanced Movement?", [yes, no])
