"""The players and the row as cards, for a large terminal."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from textual.content import Content

from tableside.engine import counted
from tableside.games.small_world.description import abilities, places
from tableside.games.small_world.screen import holders, map_boxes, panels
from tableside.games.small_world.state import State
from tableside.games.small_world.story import phrases
from tableside.ui.kit import lettering
from tableside.ui.kit.boxes import AROUND, EDGES, HEAVY, LIGHT, beside, boxed
from tableside.ui.kit.text import GOOD, MUTED, STRONG, Text, button, fitted, joined, styled, widest, wrapped
from tableside.ui.kit.widgets import dice

_ACROSS, _SIDES, _GAP = 3, 6, 3


class _Card(NamedTuple):
    title: Text
    rows: Sequence[Text]
    subtitle: Text
    is_marked: bool
    token: str = ""


def least_height(state: State) -> int:
    """The rows that a terminal needs for the cards."""
    return 32 if len(state.players) <= _ACROSS else 44


def draw(state: State, selected: int | None, shows_coins: bool, height: int, width: int) -> list[Content]:
    """As large and as fully explained as the height allows."""
    across = 2 if len(state.players) in (2, 4) else _ACROSS

    def players(is_large: bool) -> list[Content]:
        return _grid([partial(_player, state, seat, shows_coins, is_large) for seat in state.seats], across, width)

    row = _grid([partial(_place, state, place, selected) for place in range(1, len(state.row) + 1)], _ACROSS, width)
    rows = players(is_large=True)
    if len(rows) + len(row) > height:
        plain = players(is_large=False)
        row = row if len(plain) + len(row) <= height else map_boxes.for_a_pick(state, selected, width)
        rows = rows if len(rows) + len(row) <= height else plain
    rows += row
    crib = _crib(state, width)
    rows += crib if len(rows) + len(crib) <= height else []
    return rows if state.has_row else [*rows, *_reference(state, height - len(rows), width)]


def _grid(makers: Sequence[Callable[[int], _Card]], across: int, width: int) -> list[Content]:
    def drawn(card: _Card, height: int) -> list[Content]:
        rows = boxed(card.rows, each, card.title, card.subtitle, HEAVY if card.is_marked else LIGHT, height)
        return [button(row, card.token) for row in rows] if card.token else rows

    each, rows = width // across, list[Content]()
    for start in range(0, len(makers), across):
        cards = [make(each - AROUND) for make in makers[start : start + across]]
        rows += beside([drawn(card, 2 + max(len(own.rows) for own in cards)) for card in cards], 0)
    return rows


def _player(state: State, seat: int, shows_coins: bool, is_large: bool, width: int) -> _Card:
    rows: list[Text] = []
    if active := state.active(seat):
        rows += _large(state.name(active), width) if is_large else []
        rows += wrapped(styled(phrases.combination(state, active), STRONG), width)
    else:
        rows.append(styled(phrases.without_a_race(state, seat).capitalize(), MUTED))
    rows += wrapped(declined, width) if (declined := panels.in_decline(state, seat)) else []
    rows += panels.explaining(abilities.of_a_player(state, seat), width)
    rows += _latest_income(state, seat, width)
    coins = styled(phrases.purse(state, seat), GOOD) if shows_coins or seat in state.untold_coins else ""
    in_turn = seat == state.seat and state.knows_turn
    return _Card(holders.chip(seat, f" {holders.tag(state, seat, width - 6)} "), rows, coins, in_turn)


def _large(name: str, width: int) -> Sequence[str]:
    rows = lettering.large(name) or ()
    return rows if widest(rows) <= width else ()


def _latest_income(state: State, seat: int, width: int) -> Iterator[Text]:
    by_round = itertools.groupby(reversed(state.ledger[seat]), lambda line: line.period)
    period, lines = next(by_round)
    if period:
        so_far = " so far" if seat == state.seat and period == state.period else ""
        yield from wrapped(styled(f"{period}{so_far}: {phrases.gained_and_paid(list(lines))}", MUTED), width)


def _place(state: State, place: int, selected: int | None, width: int) -> _Card:
    offered = state.row[place - 1]
    tokens, price, *_ = places.terms(state, place)
    lying = styled(f"{holders.TOKEN * min(offered.coins, 9)} {counted(offered.coins, 'coin')} on it", GOOD)
    rows = [joined(styled(tokens, STRONG), ", ", price), *panels.explaining(places.tiles_at(state, place), width)]
    title = joined(panels.place_number(state, place), " ", phrases.combination(state, offered))
    return _Card(title, rows, lying if offered.coins else "", place == selected, f"place {place}")


def _reference(state: State, height: int, width: int) -> list[Content]:
    """In place of a row that stays on the table: Power Pack 1's abilities, or without it the races'."""
    races = list(state.in_the_box(state.rules.races).values())
    pack = [tile for tile in (*races, *state.in_the_box(state.rules.powers).values()) if tile.power_pack]
    each = (width - AROUND - _GAP) // 2
    texts = [panels.explaining([tile], each) for tile in pack or races]
    column_height = min(height - EDGES, sum(map(len, texts)) // 2 + max(2, *map(len, texts)) - 1)
    columns: list[list[Text]] = [[], []]
    for column in columns:
        while texts and len(column) + len(texts[0]) <= column_height:
            column += [fitted(line, each) for line in texts.pop(0)]
    more = styled("? has the rest", MUTED) if texts else ""
    return boxed(beside(columns, _GAP), width, "Power Pack 1" if pack else "Races", more) if columns[0] else []


def _crib(state: State, width: int) -> list[Content]:
    faces = state.rules.play.die
    is_drawable = len(faces) <= _SIDES and max(faces) <= _SIDES
    die = beside([dice.outlined(pips) for pips in faces]) if is_drawable else []
    room = width - AROUND - (die[0].cell_length + 2 if die else 0)
    words: list[Text] = [*wrapped(abilities.cost_rule(state), room), "", *wrapped(abilities.die_odds(state), room)]
    return boxed(beside([words, die], 2), width, "Conquest and the reinforcement die")
