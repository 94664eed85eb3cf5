"""The phrases that several stories share, and that the descriptions use too."""

from collections.abc import Iterator

from tableside.engine import Sentence, counted, listed
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.components.expedition_board import TOKENS
from tableside.games.dark_tower.components.stock import Stock, in_words
from tableside.games.dark_tower.rules import card_moments, geography, reminders, supply
from tableside.games.dark_tower.ruleset import FOE_SLOTS
from tableside.games.dark_tower.state import Spoils, State

Told = Iterator[Sentence]


def torment_phrase(state: State, slot: str) -> str:
    name = reminders.torment_name(state, slot)
    if slot not in FOE_SLOTS:
        return name.lower()
    is_named = any(state.rules.foes[foe].slot == slot for foe in state.foes or ())
    return f"the torment of {name if is_named else f'the {name.lower()}'}"


def spoils_phrase(spoils: Spoils) -> str:
    tokens = (counted(spoils.count(token), f"{token} token") for token in TOKENS if spoils.count(token))
    return listed([*tokens, *(in_words(resource, count) for resource, count in spoils.stock.items())]) or "nothing"


def site_name(state: State) -> str:
    return state.site_token.name if state.site_token else "site token"


def building_phrase(state: State, key: str) -> str:
    return f"the {geography.building_name(state.rules, key)}"


def gear_name(state: State, kind: str) -> str:
    return state.rules.gear[kind].name


def news(after: State) -> Told:
    """What the rules did by themselves."""
    return (Sentence(None, text) for text in after.news)


def recalled(state: State, moment: str) -> Told:
    for heading, text in card_moments.headed(state, moment):
        yield Sentence(None, f"{heading}: {reminders.as_a_sentence(text)}")


def new_move(before: State, seat: int, after: State) -> Told:
    """After gear has come or gone."""
    if (move := after.limit(seat, "move")) != before.limit(seat, "move"):
        waits = seat == after.seat and after.turn.allowance is not None
        yield Sentence(seat, f"has a move of {move}{' from the next turn' if waits else ' now'}.")


def gain_phrase(before: State, gained: Stock, move: moves.Gaining) -> str:
    """What follows `gains`."""
    what = f"{gained} ({gear_name(before, move.type)})" if move.type else str(gained)
    if not move.commit or not any(gained):
        return what
    part = move.commit if move.commit != sum(gained) else "it" if move.commit == 1 else "all of it"
    return f"{what}, committing {part} to the expedition"


def left_with(after: State, seat: int, stock: Stock) -> str:
    return f", and has {after.heroes[seat].holdings.toward(stock)} left" if after.on_screen and any(stock) else ""


def paid(before: State, seat: int, price: Stock) -> Stock:
    """A forced move takes only what the hero has, which at the table is not known."""
    return price.capped(before.heroes[seat].holdings) if before.on_screen else price


def from_the_supply(before: State, asked: Stock, after: State) -> Stock:
    """With `track=part` the supply may have held more than was entered."""
    return asked if before.tracks_part else before.expedition.supply.minus(after.expedition.supply)


def supply_left(after: State, stock: Stock) -> Told:
    if known := listed(filter(None, (supply.told(after, resource) for resource, _ in stock.items()))):
        yield Sentence(None, f"Its supply has {known}.")


def moves_left(after: State) -> str:
    return f"{counted(after.moves_left, 'move')} left" if after.moves_left else "no move left"
