"""Draws the feats with their effects, and the sanctuary's faces with their prices."""

import functools
import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from textual.content import Content

from tableside.games.dice_forge.components.faces import Face
from tableside.games.dice_forge.description import phrases
from tableside.games.dice_forge.moves import Buy, Perform
from tableside.games.dice_forge.rules import actions, sanctuary
from tableside.games.dice_forge.screen import hint_marks, symbols, tiles
from tableside.games.dice_forge.screen.hint_marks import HintMarks
from tableside.games.dice_forge.state import State
from tableside.ui.kit.boxes import LIGHT
from tableside.ui.kit.text import GOOD, MUTED, STRONG, Text, button, fitted, joined, styled, widest, wrapped

BUY = "buy"

_FACE_WIDTH, _ROOMY_FACE_WIDTH = 16, 33
_NARROWEST_TILE, _WIDEST_TILE = 6, 9


def is_in_reach(state: State, move: Buy | Perform) -> bool:
    return state.on_screen and state.phase == "play" and not state.task and not actions.objection(state, move)


def feat_heading(state: State, key: str) -> Content:
    feat = state.rules.feats[key]
    left = f", {max(0, state.left(key))} left" if state.on_screen else ""
    worth = f", is worth {feat.glory} glory{left}"
    return joined(styled(feat.name, STRONG), " costs ", symbols.goods_in_words(feat.cost), worth)


def feats_in_full(state: State, keys: Iterable[str], width: int) -> Iterator[Text]:
    for key in keys:
        yield from wrapped(feat_heading(state, key), width)
        if text := state.rules.feats[key].text:
            yield from (joined("  ", row) for row in wrapped(styled(text, MUTED), width - 2))


def effects(state: State, width: int, height: int) -> list[Content]:
    """The feats' effects as far as they fit, those in reach first."""
    feats = state.rules.feats
    with_text = [key for key in state.feats if feats[key].text and state.left(key) > 0]
    in_reach = [key for key in with_text if is_in_reach(state, Perform(key))]
    column, rows = widest(feats[key].short for key in state.feats) + 2, list[Content]()
    rest = ""
    for key in dict.fromkeys([*in_reach, *with_text]):
        feat, text = feats[key], wrapped(feats[key].text, width - column - 1)
        if len(rows) + len(text) >= height:
            rest = "the others are told on their islands"
            break
        name = styled(f"›{feat.short}", GOOD) if key in in_reach else styled(f" {feat.short}", STRONG)
        for number, row in enumerate(text):
            rows.append(button(joined(fitted("" if number else name, column), styled(row, MUTED)), str(feat.island)))
    return [_heading("What feats do", rest, width), *rows]


def price_tag(state: State, face: Face, discount: int, is_roomy: bool) -> Content:
    price, left = sanctuary.price(state, face, discount), phrases.faces_left(state, face)
    width = _ROOMY_FACE_WIDTH if is_roomy else _FACE_WIDTH
    forms = symbols.face_in_words(face), styled(symbols.face_in_few_words(face), symbols.colour_of(face))
    name = next((form for form in forms if form.cell_length <= width), symbols.face(face))
    return joined(f"{price:>2} gold → ", fitted(name, width), styled(f" {left} left", MUTED))


def sanctuary_tiles(state: State, width: int, lit: HintMarks) -> list[Content]:
    gold = state.hero.reserve.gold
    stock = tuple(
        _Stock(
            face,
            price := sanctuary.price(state, face),
            phrases.faces_left(state, face) if state.on_screen else None,
            price <= gold and is_in_reach(state, sanctuary.placed(state, state.seat, Buy(face))),
            face in lit.faces,
        )
        for face in phrases.sold_faces(state)
    )
    return _shelves(stock, width)


class _Stock(NamedTuple):
    face: Face
    price: int
    left: int | None
    is_in_reach: bool
    is_lit: bool


@functools.lru_cache(maxsize=8)
def _shelves(stock: tuple[_Stock, ...], width: int) -> list[Content]:
    across = max(1, width // _NARROWEST_TILE)
    shelves = max(1, -(-len(stock) // across))
    across = max(1, -(-len(stock) // shelves))
    each = min(_WIDEST_TILE, width // across)
    is_counted = any(item.left is not None for item in stock)
    rows = [_heading("Sanctuary", "× left, › to buy" if is_counted else "G gold, S sun, M moon, ★ glory", width)]
    for first in range(0, len(stock), across):
        shelf = stock[first : first + across]
        rows += [joined(*row) for row in zip(*(_for_sale(item, each) for item in shelf), strict=True)]
        by_price = itertools.groupby(shelf, key=lambda item: item.price)
        rows.append(joined(*(_price([*items], each) for _, items in by_price)))
    return rows


@functools.lru_cache(maxsize=64)
def _for_sale(item: _Stock, width: int) -> list[Content]:
    top, *rows = tiles.tile(item.face, width)
    if item.left:
        label = styled(f"›×{item.left}", GOOD) if item.is_in_reach else styled(f"×{item.left}", MUTED)
        top = tiles.framed([], width, LIGHT, hint_marks.lit(f"×{item.left}") if item.is_lit else label)[0]
    elif item.left == 0:
        top = tiles.framed([], width, LIGHT, "none")[0]
    rows = [top, *rows]
    return [button(styled(row.plain, "$frame") if item.left == 0 else row, f"{BUY} {item.face}") for row in rows]


def _price(items: list[_Stock], each: int) -> Content:
    """One label under all the faces that have this price."""
    price, width = items[0].price, each * len(items)
    text = f"{price} gold" if len(f"{price} gold") < width else f"{price}G"
    label = styled(text, GOOD if any(item.is_in_reach for item in items) else "")
    if len(items) == 1:
        return button(fitted(label, width, "center"), f"{BUY} {items[0].face}")
    return tiles.framed([], width, LIGHT, bottom=joined(" ", label, " "))[-1]


def _heading(title: str, note: str, width: int) -> Content:
    rule = styled("─" * (width - len(title) - len(note) - 4), "$frame")
    return joined(" ", styled(title, "bold $text-primary"), " ", rule, " ", styled(note, MUTED))
