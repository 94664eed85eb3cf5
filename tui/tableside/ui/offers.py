"""A choice laid out on the board itself, each answer one key or click away."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from textual.content import Content

from tableside.ui.actions import Action
from tableside.ui.text import GOOD, KEY, MUTED, Text, button, fitted, joined, styled, wrapped

# Without the letters that every game has.
_KEYS = "123456789abcdeghijkmnoptvwxyzABCDEFGHIJKLMNOPQRSTVWXYZ"
_GAP = 2
_SHORT_COLUMN = 6  # rows that read better than a second column


@dataclass(frozen=True)
class Offer:
    label: Text
    run: Callable[[], object]
    detail: str = ""
    is_barred: bool = False
    """Whether the rules would object. It can still be chosen, to read why and to overrule."""
    key: str = ""


@dataclass(frozen=True)
class Offers:
    title: str
    question: str
    offers: Sequence[Offer]
    usual: Offer | None = None
    """What Enter chooses."""
    unlisted: Sequence[Offer] = ()

    def actions(self) -> list[Action]:
        enter = [Action("enter", styled(self.usual.label).plain.strip(), self.usual.run)] if self.usual else []
        unlisted = (Action(offer.key, "", offer.run) for offer in self.unlisted)
        return [*enter, *unlisted, *(Action(key, "", offer.run) for key, offer in self._keyed())]

    def cells(self) -> list[Content]:
        """A mark says without colour what is allowed, and parts a key from a label that starts with a digit."""
        keyed = self._keyed()
        if not any(offer.is_barred or styled(offer.label).plain.lstrip()[:1].isdigit() for offer in self.offers):
            return [joined(styled(key, KEY), " ", offer.label) for key, offer in keyed]
        return [joined(styled(key, KEY), " ", _marked(offer)) for key, offer in keyed]

    def draw(self, width: int) -> Iterator[Content]:
        """In columns, or one below the other where they come with details."""
        keyed, cells = self._keyed(), self.cells()
        if any(offer.detail for offer in self.offers):
            for cell, (key, offer) in zip(cells, keyed, strict=True):
                yield button(cell, key)
                indent = cell.cell_length - styled(offer.label).cell_length
                rows = wrapped(styled(offer.detail, MUTED), width - indent) if offer.detail else ()
                yield from (button(joined(" " * indent, row), key) for row in rows)
            return
        height, columns = _columns([cell.cell_length for cell in cells], width)
        buttons = [button(fitted(cell, columns[at // height]), keyed[at][0]) for at, cell in enumerate(cells)]
        yield from (joined(*buttons[row::height]) for row in range(min(height, len(cells))))

    def _keyed(self) -> list[tuple[str, Offer]]:
        free = (key for key in _KEYS if all(offer.key != key for offer in self.offers))
        return [(offer.key or next(free, " "), offer) for offer in self.offers]


@dataclass(frozen=True)
class Counting:
    """A number that is typed as it is written. A digit waits for Enter only if a longer number begins with it."""

    question: str
    most: int
    words: Callable[[int], str]
    """What follows the number in its offer."""
    then: Callable[[int], object]
    lay_out: Callable[[Offers], None]
    title: str = ""

    def offer(self, number: int) -> Offer:
        return Offer(self.words(number), partial(self._begun, number), key=str(number))

    def alone(self, number: int) -> Offer:
        """For Enter, which takes it as it stands."""
        return Offer(f"{number} {self.words(number)}", partial(self.then, number))

    def _begun(self, digits: int) -> None:
        if not 0 < digits * 10 <= self.most:
            self.then(digits)
            return
        longer = [self.offer(number) for number in range(digits * 10, min(digits * 10 + 9, self.most) + 1)]
        endings = [replace(offer, key=offer.key[-1]) for offer in longer]
        self.lay_out(Offers(self.title, f"{self.question} {digits}_", longer, self.alone(digits), endings))


def _columns(lengths: Sequence[int], width: int) -> tuple[int, list[int]]:
    """The rows that the cells need, and the width of each column."""
    for count in range(-(-len(lengths) // _SHORT_COLUMN), 1, -1):
        height = -(-len(lengths) // count)
        columns = [max(lengths[first : first + height]) + _GAP for first in range(0, len(lengths), height)]
        if sum(columns) - _GAP <= width:
            return height, columns
    return max(1, len(lengths)), [width]


def _marked(offer: Offer) -> Content:
    if offer.is_barred:
        return styled(f"✗ {styled(offer.label).plain}", MUTED)
    return joined(styled("› ", GOOD), offer.label)
