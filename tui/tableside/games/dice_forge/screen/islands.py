"""The seven islands with their cards, the pawns and the tower, in the largest of four sizes that fits."""

import functools
import itertools
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.moves import Perform
from tableside.games.dice_forge.ruleset import ISLANDS
from tableside.games.dice_forge.screen import catalogue, hint_marks, symbols, tiles
from tableside.games.dice_forge.screen.hint_marks import HintMarks
from tableside.games.dice_forge.screen.names import pawn_names
from tableside.games.dice_forge.state import State
from tableside.ui.kit import lettering, seats
from tableside.ui.kit.boxes import LIGHT
from tableside.ui.kit.text import BAD, GOOD, KEY, MUTED, STRONG, button, fitted, joined, styled

_TOWER = ("▙▟▙▟▙▟", "▐█▀▀█▌", "▐█▄▄█▌")
_MOST_COLUMNS = 8
_ROOM_FOR_WORDS = len("4 moon 12★")  # with less, only some cards of a row would have their price in words


class _Size(NamedTuple):
    card: int
    has_picture: bool = False


_SIZES = _Size(4, has_picture=True), _Size(4), _Size(3), _Size(2)
LEAST_HEIGHT, BOXED_HEIGHT = 5, 7


class _Card(NamedTuple):
    name: str
    cost: Goods
    glory: int
    left: int | None
    is_in_reach: bool
    is_lit: bool


class _Island(NamedTuple):
    number: int
    name: str
    has_tower: bool
    pawns: tuple[tuple[tuple[str, ...], str], ...]
    """Each player's ever shorter names, and style."""
    cards: tuple[_Card, ...]
    is_lit: bool


def draw(state: State, width: int, height: int, lit: HintMarks) -> list[Content]:
    """An island with more than two cards takes more columns, and its spare place has the key to the signs."""
    islands = tuple(_island(state, number, lit) for number in ISLANDS)
    return _drawn(islands, state.on_screen, width, height)


def _island(state: State, number: int, lit: HintMarks) -> _Island:
    cards = (
        _Card(
            (feat := state.rules.feats[key]).short,
            feat.cost,
            feat.glory,
            max(0, state.left(key)) if state.on_screen else None,
            state.hero.reserve.covers(feat.cost) and catalogue.is_in_reach(state, Perform(key)),
            key in lit.feats,
        )
        for key in state.on_island(number)
    )
    pawns = (
        (pawn_names(state.players, seat), seats.badge(seat))
        for seat in state.seats
        if state.heroes[seat].pawn == number
    )
    name, has_tower = state.rules.islands.get(number, ""), number == state.known_tower
    return _Island(number, name, has_tower, tuple(pawns), tuple(cards), number in lit.islands)


@functools.lru_cache(maxsize=8)
def _drawn(islands: tuple[_Island, ...], on_screen: bool, width: int, height: int) -> list[Content]:
    for depth in itertools.count(2):
        columns = [max(1, -(-len(island.cards) // depth)) for island in islands]
        if sum(columns) <= _MOST_COLUMNS:
            break
    fitting = (size for size in _SIZES if 1 + depth * size.card + size.has_picture * lettering.HEIGHT <= height)
    size, each = next(fitting, _SIZES[-1]), width // sum(columns)
    signs = ("› to buy", "× left") if size.card < 3 else ("› to buy",)
    legend = signs if on_screen else ("S sun", "M moon", "★ glory")
    blocks = [
        _block(island, count, depth, each, size, legend if count > 1 else ())
        for island, count in zip(islands, columns, strict=True)
    ]
    return [joined(" " * ((width - each * sum(columns)) // 2), *row) for row in zip(*blocks, strict=True)]


@functools.lru_cache(maxsize=32)
def _block(island: _Island, columns: int, depth: int, each: int, size: _Size, legend: tuple[str, ...]) -> list[Content]:
    # A price in two resources fills its column, so that card goes last, beside the spare place.
    places = [_card(card, each, size.card) for card in sorted(island.cards, key=lambda card: len(card.cost.items()))]
    for place in range(len(places), columns * depth):
        key = legend if place == len(island.cards) else ()
        places.append([fitted(styled(row, MUTED), each, "center") for row in [*key, *[""] * size.card][: size.card]])
    cards = [
        joined(*row) for at in range(depth) for row in zip(*places[at * columns : (at + 1) * columns], strict=True)
    ]
    rows = [*(_picture(island) if size.has_picture else []), _head(island, columns * each - 1), *cards]
    return [button(fitted(row, columns * each), str(island.number)) for row in rows]


def _picture(island: _Island) -> list[Content]:
    rows = zip(lettering.large(str(island.number)) or (), _TOWER, strict=True)
    if island.is_lit:  # the tower is fought here, or comes here
        return [joined(hint_marks.lit(""), styled(f"{number} {art}", GOOD), hint_marks.lit("")) for number, art in rows]
    return [joined(" ", styled(number, KEY), " ", styled(art if island.has_tower else "", BAD)) for number, art in rows]


def _head(island: _Island, width: int) -> Content:
    is_crowded = any(min(map(cell_len, forms)) > width - len("7 Tower ") for forms, _ in island.pawns)
    tower = ("Twr" if is_crowded else "Tower") if island.has_tower else ""
    head = joined(styled(str(island.number), KEY), " ", styled(tower, f"reverse {BAD}"))
    if island.is_lit:
        head = styled(
            f"{island.number}{hint_marks.MARK}{tower or ('' if island.pawns else 'To here')}", hint_marks.STYLE
        )
    for forms, badge in island.pawns:
        gap = " " if island.has_tower else ""
        room = width - head.cell_length - len(gap)
        head = joined(head, gap, styled(next((form for form in forms if cell_len(form) <= room), forms[-1]), badge))
    name = f"{' ' if island.has_tower or island.pawns else ''}{island.name}" if island.name else ""
    head = joined(head, styled(name, MUTED)) if head.cell_length + len(name) <= width else head
    gap = "" if head.plain.endswith(" ") or head.cell_length >= width else " "
    return fitted(joined(head, gap, styled("─" * (width - head.cell_length - len(gap)), "$frame")), width)


@functools.lru_cache(maxsize=128)
def _card(card: _Card, width: int, height: int) -> list[Content]:
    style = GOOD if card.is_in_reach else MUTED if card.left == 0 else STRONG
    mark, stack = "›" if card.is_in_reach else "", "" if card.left is None else f"×{card.left}"
    name = hint_marks.lit(card.name) if card.is_lit else styled(mark + card.name, style)
    brief = joined(*(symbols.amount(count, resource) for resource, count in card.cost.items()))
    glory, inside = symbols.amount(card.glory, "glory"), width - 2
    if height < 3:
        about = joined(brief, " ", glory, " " if brief.cell_length < 3 else "", styled(stack, MUTED))
        return [fitted(name, width), fitted(about, width)]
    words = joined(*(symbols.in_words(count, resource) for resource, count in card.cost.items()), between=" ")
    if height < 4:
        forms = [[joined(cost, " ", glory)] for cost in ((words, brief) if inside >= _ROOM_FOR_WORDS else (brief,))]
    else:
        forms = [[cost, symbols.in_words(card.glory, "glory")] for cost in (words, brief)]
    rows = next((rows for rows in forms if rows[0].cell_length <= inside), forms[-1])
    return tiles.framed(
        [fitted(row, inside, "center") for row in rows],
        width,
        LIGHT._replace(style="$text-success") if card.is_in_reach else LIGHT,
        name,
        styled("" if card.left is None else f"{card.left} left", MUTED),
    )
