"""The boxes that the cards are drawn from, in three sizes."""

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field
from typing import NamedTuple, TypeAlias

from textual.content import Content

from tableside.engine import frozen
from tableside.games.rolling_realms.components.layouts import tapestry
from tableside.games.rolling_realms.components.layouts.base import Card
from tableside.games.rolling_realms.components.resources import Purse
from tableside.games.rolling_realms.screen import card_signs
from tableside.games.rolling_realms.screen.card_signs import TICK, coloured
from tableside.games.rolling_realms.screen.selection import Place
from tableside.ui.kit import lettering
from tableside.ui.kit.boxes import HEAVY, LIGHT, Edge
from tableside.ui.kit.text import CHOSEN, GOOD, KEY, MUTED, STRONG, Text, button, fitted, joined, styled

Block: TypeAlias = Sequence[Content]
"""Rows of one width."""

_POINTED = Edge(("╔", "╗", "╚", "╝"), "═", "║", KEY)
_LARGE_SIGNS = {TICK: ("    ▄", "▄ ▄▀ ", " ▀   "), "∩": (" ▄▄▄ ", "█   █", "█   █")}


class Scale(NamedTuple):
    width: int
    """Of a card, inside its edges."""
    height: int
    box: int
    """The width of a box."""


SMALL, MEDIUM, LARGE = Scale(24, 10, 3), Scale(36, 10, 5), Scale(48, 18, 7)


@frozen()
class Pen:
    """A card, with the places of the die that is picked up. A click presses `place REALM PLACE`."""

    realm: str
    card: Card
    earned: Purse
    scale: Scale = SMALL
    die: int | None = None
    places: Mapping[str, Place] = field(default_factory=dict)
    pointed: str | None = None
    ghost: tapestry.Shape = frozenset()
    """The cells that a shape is being tried on."""
    in_hand: tuple[int, ...] = ()
    hinted: Card = ()
    """The marks that a hint would make here."""

    @property
    def is_large(self) -> bool:
        return self.scale == LARGE

    def box(
        self, text: object = "", style: str = STRONG, *, place: str | None = None, above: str = "", below: str = "",
        width: int = 0,
    ) -> Block:  # fmt: skip
        """A box that the die cannot go in. A click on it still asks for `place`, to hear why not."""
        token = "" if place is None else self.token(place)
        return _box(str(text), style, LIGHT, above, below, MUTED, width or self.scale.box, self.is_large, token)

    def target(self, place: str, text: object = "", *, above: str = "", below: str = "", width: int = 0) -> Block:
        """The box in which the die would mark `place`. An empty one shows the number that would be written."""
        if text == "" and (dice := self.hinted_at(place)):
            return self.lit(dice[0], place, above=above, width=width)
        own = self.places.get(place)
        if own is None or not own.ways:
            key = own.key if own else ""
            return self.box(text, MUTED if own else STRONG, place=place, above=above, below=key or below, width=width)
        edge, style = HEAVY, KEY
        if place == self.pointed:  # a large number is hard to read in reverse
            edge, style = (_POINTED._replace(style=CHOSEN), STRONG) if self.is_large else (_POINTED, CHOSEN)
        width, change = width or self.scale.box, card_signs.change_in_signs(own.gain, own.cost, own.stars)
        if not above or (own.stars and len(change) <= width - 2):
            above = next(text for text in (change, change.lstrip("+"), "+") if len(text) <= width - 2)
        written = str(self.die if text == "" else text)
        return _box(written, style, edge, above, own.key, CHOSEN, width, self.is_large, self.token(place))

    def hinted_at(self, *places: str) -> list[int]:
        return [die for die, where in self.hinted if where.partition(":")[0] in places]

    def lit(self, number: int, place: str, *, above: str = "", width: int = 0) -> Block:
        """A box that a hint would mark."""
        width = width or self.scale.box
        return _box(str(number), KEY, _POINTED, above, "", MUTED, width, self.is_large, self.token(place))

    def later(self, place: str, waiting: int, *, above: str = "", width: int = 0) -> Block:
        """A box that can be marked only after `waiting` others of its place."""
        if dice := self.hinted_at(place)[waiting:]:
            return self.lit(dice[0], place, above=above, width=width)
        return self.box(place=place, above=above, width=width)

    def number(self, number: int, place: str, *, is_marked: bool, also: str = "") -> Block:
        """A printed number, to be ticked. `also` is another place that ticks it."""
        if number in self.hinted_at(place, also):
            return self.lit(number, place)
        if is_marked:
            return self.box(TICK, GOOD, place=place if number == self.die else None)
        return self.target(place, number) if number == self.die else self.box(number)

    def pay(self, pay: Sequence[str], *, is_taken: bool) -> Block:
        """What a box pays, as wide as the box."""
        words = card_signs.names(pay) if self.is_large else [card_signs.signs(pay)]
        return [_label(word, self.scale.box) for word in ([TICK] if is_taken else words or [""])]

    def note(self, text: str) -> Content:
        return coloured(text, MUTED)

    def token(self, place: str) -> str:
        return f"place {self.realm} {place}"

    def options(self, label: Callable[[str], str], *only: str) -> Iterator[Content]:
        """A line for each place, with its key and what it brings. One that the die cannot take is dimmed."""
        in_words = card_signs.change_in_words if self.is_large else card_signs.change_in_signs
        for name, place in self.places.items():
            if only and name not in only:
                continue
            change = coloured(in_words(place.gain, place.cost, place.stars))
            words = label(name) + (", choose" if place.ways[1:] else "")
            line = joined(
                styled("›" if name == self.pointed else " ", KEY),
                styled(place.key, CHOSEN if place.ways else ""),
                " ",
                fitted(words, self.scale.width - 4 - change.cell_length),
                change,
                " ",
            )
            yield button(line if place.ways else styled(line, MUTED), self.token(name))


def across(*blocks: Block, gap: int = 1) -> list[Content]:
    """Blocks from left to right, level at the top."""
    blocks = tuple(block for block in blocks if block)
    height = max(map(len, blocks), default=0)
    filled = ([*block, *[" " * block[0].cell_length] * (height - len(block))] for block in blocks)
    return [joined(*row, between=" " * gap) for row in zip(*filled, strict=True)]


def level_with(block: Block, *rows: Text) -> Block:
    """`rows` as a block whose middle is level with that of `block`."""
    width = max(styled(row).cell_length for row in rows)
    above = max(0, (len(block) - len(rows)) // 2)
    return [fitted(row, width) for row in (*[""] * above, *rows, *[""] * (len(block) - len(rows) - above))]


def centred(rows: Sequence[Text], width: int) -> list[Content]:
    return [fitted(row, width, "center") for row in rows]


@functools.lru_cache(maxsize=256)
def _label(text: str, width: int) -> Content:
    return fitted(coloured(text), width, "center")


@functools.lru_cache(maxsize=1024)
def _box(
    text: str, style: str, edge: Edge, above: str, below: str, below_style: str, width: int, is_large: bool, token: str
) -> Block:
    def line(corners: Sequence[str], label: Content) -> Content:
        left = (width - 2 - label.cell_length) // 2
        right = width - 2 - label.cell_length - left
        return joined(
            styled(corners[0] + edge.across * left, edge.style),
            label,
            styled(edge.across * right + corners[1], edge.style),
        )

    inside: Sequence[Text] = [coloured(text, style) if style != CHOSEN else text]
    if is_large:
        drawn = _LARGE_SIGNS.get(text) or (lettering.large(text) if text else None)
        inside = drawn if drawn and len(drawn[0]) <= width - 2 else ["", *inside, ""]
    side = styled(edge.down, edge.style)
    rows = [
        line(edge.corners[:2], coloured(above[: width - 2])),
        *(joined(side, styled(fitted(row, width - 2, "center"), style), side) for row in inside),
        line(edge.corners[2:], coloured(below[: width - 2], below_style)),
    ]
    return [button(row, token) for row in rows] if token else rows
