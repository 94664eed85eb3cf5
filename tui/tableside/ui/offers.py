"""A choice laid out on the board itself, each answer one key or click away."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from textual.content import Content

from tableside.ui.actions import Action
from tableside.ui.text import KEY, MUTED, Text, button, fitted, joined, styled, wrapped

# Without the letters that every game has.
_KEYS = "123456789abcdeghijkmnoptvwxyzABCDEFGHIJKLMNOPQRSTVWXYZ"
_GAP = 2


@dataclass(frozen=True)
class Offer:
    label: Text
    run: Callable[[], object]
    detail: str = ""
    is_dim: bool = False
    """Whether the rules would object. It can still be chosen, to read why and to overrule."""
    key: str = ""


@dataclass(frozen=True)
class Offers:
    title: str
    question: str
    offers: Sequence[Offer]
    usual: Offer | None = None
    """What Enter chooses."""

    def actions(self) -> list[Action]:
        enter = [Action("enter", styled(self.usual.label).plain.strip(), self.usual.run)] if self.usual else []
        return [*enter, *(Action(key, "", offer.run) for key, offer in self._keyed())]

    def draw(self, width: int) -> Iterator[Content]:
        """In columns, or one below the other where they come with details."""
        keyed = self._keyed()
        cells = [joined(styled(key, KEY), " ", styled(offer.label, MUTED * offer.is_dim)) for key, offer in keyed]
        if any(offer.detail for offer in self.offers):
            for cell, (key, offer) in zip(cells, keyed, strict=True):
                yield button(cell, key)
                rows = wrapped(styled(offer.detail, MUTED), width - 2) if offer.detail else ()
                yield from (button(joined("  ", row), key) for row in rows)
            return
        column = min(width, max((cell.cell_length for cell in cells), default=0) + _GAP)
        rows_needed = max(-(-len(cells) // max(1, (width + _GAP) // column)), min(len(cells), 4))
        buttons = [button(fitted(cell, column), key) for cell, (key, _) in zip(cells, keyed, strict=True)]
        yield from (joined(*buttons[row::rows_needed]) for row in range(rows_needed))

    def _keyed(self) -> list[tuple[str, Offer]]:
        free = (key for key in _KEYS if all(offer.key != key for offer in self.offers))
        return [(offer.key or next(free, " "), offer) for offer in self.offers]
