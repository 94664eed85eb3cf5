"""A choice laid out on the board itself, each answer one key or click away."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from textual.content import Content

from tableside.engine.immutable import frozen
from tableside.ui.kit.actions import Action, key_name
from tableside.ui.kit.text import GOOD, KEY, MUTED, Text, button, fitted, flowed, joined, styled, wrapped

# Without the letters that every game has.
KEYS = "123456789abcdeghijkmnoptvwxyz0,./;'[]-="
_GAP = 2
_LONGEST_SUM = 24  # characters
_SHORT_COLUMN = 6  # rows that read better than a second column


@frozen()
class Offer:
    label: Text
    run: Callable[[], object]
    detail: str = ""
    is_barred: bool = False
    """Whether the rules would object. It can still be chosen, to read why and to overrule."""
    key: str = ""


@frozen()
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
        marks = any(offer.is_barred or styled(offer.label).plain.lstrip()[:1].isdigit() for offer in self.offers)
        return [
            joined(styled(key_name(key), KEY), " ", _marked(offer) if marks and offer.label else offer.label)
            for key, offer in self._keyed()
        ]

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
        if any(not offer.label for offer in self.offers):  # a keypad
            yield from flowed((button(cell, key) for cell, (key, _) in zip(cells, keyed, strict=True)), width, gap=1)
            return
        height, columns = _columns([cell.cell_length for cell in cells], width)
        buttons = [button(fitted(cell, columns[at // height]), keyed[at][0]) for at, cell in enumerate(cells)]
        yield from (joined(*buttons[row::height]) for row in range(min(height, len(cells))))

    def _keyed(self) -> list[tuple[str, Offer]]:
        free = (key for key in KEYS if all(offer.key != key for offer in self.offers))
        return [(offer.key or next(free, " "), offer) for offer in self.offers]


@frozen()
class Counting:
    """A number from `least` to `most`. Where it can have two digits, it is typed in full and Enter takes it."""

    question: str
    most: int
    words: Callable[[int], str]
    """What follows the number in its offer."""
    then: Callable[[int], object]
    lay_out: Callable[[Offers], None]
    title: str = ""
    least: int = 1

    def offers(self, usual: Offer | None = None, others: Sequence[Offer] = ()) -> Offers:
        if self.most <= 9:
            numbers = range(self.least, self.most + 1)
            listed = [Offer(self.words(number), partial(self.then, number), key=str(number)) for number in numbers]
            return Offers(self.title, self.question, [*listed, *others], usual)
        return Offers(self.title, f"{self.question} Type the number.", [*self._keypad(""), *others], usual)

    def alone(self, number: int) -> Offer:
        """An offer of just this number, for Enter."""
        return Offer(f"{number} {self.words(number)}", partial(self.then, number))

    def _keypad(self, typed: str) -> list[Offer]:
        return [Offer("", partial(self.begin, typed + digit), key=digit) for digit in "1234567890"]

    def _signs(self, typed: str) -> list[Offer]:
        """The keys that can be typed. A point is one, so that 1.5 is refused and not read as 15."""
        return [Offer("", partial(self.begin, typed + sign), key=sign) for sign in "+-.,"]

    def begin(self, typed: str) -> None:
        """Go on from the digits that have been typed."""
        if not typed:
            return self.lay_out(self.offers())
        is_a_sum = re.fullmatch(r"[0-9]{1,4}([+-][0-9]{1,4})*", typed := typed[:_LONGEST_SUM])
        number = sum(map(int, re.findall(r"[+-]?[0-9]+", typed))) if is_a_sum else -1
        usual = self.alone(number) if self.least <= number <= self.most else None
        then = f"Enter takes {number}." if usual else f"It must come to a whole number, {self.least} to {self.most}."
        erase = Offer("erase", partial(self.begin, typed[:-1]), key="backspace")
        question = f"{self.question} {typed}_ {then}"
        return self.lay_out(Offers(self.title, question, [*self._keypad(typed), erase], usual, self._signs(typed)))


def _columns(lengths: Sequence[int], width: int) -> tuple[int, list[int]]:
    """The rows that the cells need, and the width of each column."""
    for count in range(-(-len(lengths) // _SHORT_COLUMN), 1, -1):
        height = -(-len(lengths) // count)
        columns = [max(lengths[first : first + height]) + _GAP for first in range(0, len(lengths), height)]
        if sum(columns) - _GAP <= width:
            return height, [*columns[:-1], columns[-1] - _GAP]
    return max(1, len(lengths)), [width]


def _marked(offer: Offer) -> Content:
    if offer.is_barred:
        return styled(f"✗ {styled(offer.label).plain}", MUTED)
    return joined(styled("› ", GOOD), offer.label)
