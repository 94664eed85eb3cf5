"""What is written in a region: in words where there is room, and else in symbols."""

import functools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len

from tableside.games.small_world.rules.topics import MAP_LOOT, MAP_MARKERS, MAP_MARKS, MAP_TRIBE
from tableside.games.small_world.screen import holders
from tableside.games.small_world.screen.map_geometry import Box
from tableside.games.small_world.state import IMMUNITIES, Site
from tableside.ui.kit.names import cut_to
from tableside.ui.kit.seats import INK

PAYABLE, BY_DIE, TOO_DEAR = "=", "~", "·"
HINTED, LEFT, JOINED = "#", "×", "+"
"""In place of a cost: the number of a hint's move or of its abandonment, or the tokens that it adds."""
HINT_SIGNS = {HINTED: "play here", LEFT: "abandon", JOINED: "tokens added"}
_IN_WORDS = {
    PAYABLE: " costs {} ",
    BY_DIE: "{} with die",
    TOO_DEAR: "{}, too dear",
    HINTED: " hint #{} ",
    LEFT: " abandon #{} ",
    JOINED: " hint +{} ",
}
_PRICE_STYLES = {
    PAYABLE: f"bold {INK} on #ffffff",
    BY_DIE: f"bold #ffffff on {INK}",
    HINTED: f"bold {INK} on #ffd700",
    LEFT: "bold #ffffff on #c00000",
    JOINED: f"bold {INK} on #ffd700",
}
_LEAST_FOR_WORDS = 8, 3


class Price(NamedTuple):
    sign: str
    tokens: int

    def __str__(self) -> str:
        return f"{self.sign}{self.tokens}"


class Heading(NamedTuple):
    region: int
    symbol: str
    terrain: str
    marks: tuple[str, ...]
    is_selected: bool


class Holder(NamedTuple):
    seat: int
    letter: str
    player: str
    race: str
    is_declined: bool


class Word(NamedTuple):
    text: str
    weight: str = ""
    style: str = ""
    """In place of the region's own."""


Row: TypeAlias = tuple[Word, ...]


@dataclass(frozen=True, eq=False, slots=True)  # a key of caches, and identity is the quickest to compare
class Label:
    """One row of what is written in a region."""

    left: int
    top: int
    words: Row


@functools.lru_cache(maxsize=192)
def labels(
    heading: Heading, site: Site, holder: Holder | None, price: Price | None, box: Box, is_large: bool
) -> list[Label]:
    has_room = is_large and box.width >= _LEAST_FOR_WORDS[0] and box.height >= _LEAST_FOR_WORDS[1]
    rows = [row for row in (_in_words if has_room else _in_symbols)(heading, site, holder, price, box) if _width(row)]
    return [Label(box.left, y, tuple(_cut(row, box.width))) for y, row in enumerate(rows[: box.height], box.top)]


def _in_symbols(heading: Heading, site: Site, holder: Holder | None, price: Price | None, box: Box) -> list[Row]:
    name, cost, markers = _name(heading), _cost(price), _marker_symbols(site)
    occupant = _owned(holder, f"{holder.letter}{site.tokens}") if holder else Word(MAP_TRIBE if site.has_tribe else "")
    held = (occupant, Word(markers))
    if _width((*held, cost)) < box.width:
        return [name, (*held, Word(" " if _width(held) and price else ""), cost)]
    if box.height > 2:
        return [name, held, (cost,)]
    # The markers that do not fit beside the tokens go up beside the name.
    room = max(0, box.width - _width((occupant, cost)))
    return [(*name, Word(markers[room:])), (occupant, Word(markers[:room]), cost)]


def _in_words(heading: Heading, site: Site, holder: Holder | None, price: Price | None, box: Box) -> list[Row]:
    def fitting(*rows: Row) -> Row:
        return next((row for row in rows if _width(row) <= box.width), rows[-1])

    name, symbols = _name(heading), _marker_symbols(site)
    who: Row = ()
    things: list[Row] = [(Word(_marker_words(site)),), (Word(symbols),)]
    if holder:
        player = cut_to(holder.player, box.width)
        counts = [f"{site.tokens} {holders.TOKEN * site.tokens}", f"{site.tokens} {holders.TOKEN}"]
        if holder.is_declined and site.tokens == 1 and not symbols:
            counts = [f"{cut_to(holder.player, box.width - 2)} {holders.TOKEN}"]
        else:
            who = fitting((_owned(holder, player), _owned(holder, f" {holder.race}", "")), (_owned(holder, player),))
        markers = [Word(f" {text}" if text else "") for text in (_marker_words(site), symbols)]
        things = [(_owned(holder, count), marker) for count in counts for marker in markers]
    elif site.has_tribe:
        who = fitting((Word(f"{MAP_TRIBE} Lost Tribe"),), (Word(f"{MAP_TRIBE} Tribe"),))
    rows = [fitting((*name, Word(f" {heading.terrain}")), name), who, fitting(*things)]
    if not price:
        return rows
    if sum(map(bool, map(_width, rows))) < box.height:
        return [*rows, fitting((_cost(price, _IN_WORDS[price.sign].format(price.tokens)),), (_cost(price),))]
    return [fitting((*name, Word(" "), _cost(price)), (*name, _cost(price))), *rows[1:]]


def _name(heading: Heading) -> Row:
    symbols = heading.symbol + "".join(MAP_MARKS.get(mark, "") for mark in heading.marks)
    number = Word(f"▶{heading.region}", "bold reverse") if heading.is_selected else Word(str(heading.region), "bold")
    return number, Word(symbols)


def _owned(holder: Holder, text: str, weight: str = "bold") -> Word:
    return Word(text, style=f"{weight} {holders.style(holder.seat, holder.is_declined)}")


def _cost(price: Price | None, words: str = "") -> Word:
    return Word(words or str(price), style=_PRICE_STYLES.get(price.sign, "")) if price else Word("")


def _markers(site: Site) -> list[tuple[str, int]]:
    return sorted(Counter(site.markers).items(), key=lambda each: each[0] not in IMMUNITIES)


def _marker_symbols(site: Site) -> str:
    symbols = "".join(f"{MAP_MARKERS[kind]}{count if count > 1 else ''}" for kind, count in _markers(site))
    return symbols + (MAP_LOOT if site.loot is not None else "")


def _marker_words(site: Site) -> str:
    words = [f"{kind.capitalize()}{f' ×{count}' if count > 1 else ''}" for kind, count in _markers(site)]
    return " ".join([*words, *(["Loot"] if site.loot is not None else [])])


def _width(row: Row) -> int:
    return sum(cell_len(word.text) for word in row)


def _cut(row: Row, room: int) -> Iterator[Word]:
    for word in row:
        yield word._replace(text=word.text[: max(0, room)])
        room -= cell_len(word.text)
