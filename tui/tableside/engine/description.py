"""A game in words: what happened, what is there to see, and what can be done. All of it is made when it is shown."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias, TypeVar

from tableside.engine.errors import Malformed
from tableside.engine.immutable import frozen
from tableside.engine.notation.moves import Move

S = TypeVar("S")


class Sentence(NamedTuple):
    seat: int | None
    """Who does it. None where the text has a subject of its own."""
    text: str
    """What follows that player's name, such as `scores 7.`"""

    def worded(self, players: Sequence[str]) -> str:
        return self.text if self.seat is None else f"{players[self.seat]} {self.text}"


StoryTable: TypeAlias = Mapping[type[Move], Callable[[S, Any, S], Iterable[Sentence]]]
"""For each kind of move, its sentences from the view before it, the move, and the view after it."""


class Sight(NamedTuple):
    """Something that the screen draws, described for `look`."""

    name: str
    text: str
    aliases: tuple[str, ...] = ()
    is_in_status: bool = False


class Item(NamedTuple):
    """A line of a `Menu`."""

    number: int
    """A region, a row place, an island or a die has its own number here, and any other item the same one all game."""
    label: str
    then: "Move | str | Callable[[], Reply]"

    def reply(self) -> "Reply":
        return self.then if isinstance(self.then, Move | str) else self.then()


@frozen(eq=False)
class Menu:
    question: str
    items: Sequence[Item]


@frozen(eq=False)
class NumberQuestion:
    question: str
    then: "Callable[[int], Reply]"
    highest: int = 999
    lowest: int = 0
    usual: int | None = None
    """What an empty line answers."""

    def reply(self, typed: str) -> "Reply":
        number = int(typed) if re.fullmatch(r"-?[0-9]{1,9}", typed) else None if typed else self.usual
        if number is None or not self.lowest <= number <= self.highest:
            raise Malformed(f"Type a whole number from {self.lowest} to {self.highest}.")
        return self.then(number)


@frozen(eq=False)
class TextQuestion:
    """Never the first question of a step, where it could not be told from a move."""

    question: str
    then: "Callable[[str], Reply]"


Question: TypeAlias = Menu | NumberQuestion | TextQuestion
Reply: TypeAlias = Move | str | Sequence[Move | str] | Question
"""What an answer leads to: a move or its line, several that make one entry, or another question."""


def moves_of(reply: Move | str | Sequence[Move | str]) -> Sequence[Move | str]:
    return [reply] if isinstance(reply, Move | str) else reply


def ask(question: str, items: Sequence[Item]) -> Reply:
    """A menu of the items. If there is only one, it is taken without asking."""
    return Menu(question, items) if items[1:] else items[0].reply()


def submenu(number: int, label: str, question: str, items: Sequence[Item]) -> list[Item]:
    """An item that leads to `items`. A single one is named in the label, and none gives no item."""
    if items[1:]:
        return [Item(number, label, partial(Menu, question, items))]
    return [Item(number, f"{label}: {item.label}", item.then) for item in items]


def by_number(items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda item: item.number)
