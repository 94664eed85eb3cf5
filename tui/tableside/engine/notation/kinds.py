"""The kinds of word that a move can take: how each is read, written and completed."""

import contextlib
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Any, Generic, TypeVar

from tableside.engine import numbers
from tableside.engine.errors import Malformed, Unknown
from tableside.engine.immutable import frozen
from tableside.engine.names import Name, advice, folded, match, words_of
from tableside.engine.notation.words import quote
from tableside.engine.prose import quoted

T = TypeVar("T")
U = TypeVar("U")

LARGEST_COUNT = 999


@dataclass
class Scope:
    """What is in reach while one line is read or written."""

    players: Sequence[Name]
    names: Callable[[str, Mapping[str, Any]], Sequence[Name]]
    """The things that a noun stands for, given the fields read so far."""
    in_turn: int | None = None
    """The seat that is meant where a move may leave out the player in turn."""
    is_saved: bool = False
    """A saved line is spelled out, so nothing in it is guessed or left out."""
    fields: dict[str, Any] = field(default_factory=dict)
    added: dict[str, str] = field(default_factory=dict)
    """The components that the line brings in as `+Name`: their ruleset keys and names."""

    def pick(self, text: str, names: Sequence[Name], noun: str) -> Name:
        if self.is_saved and all(name.id != text for name in names):
            raise Unknown(f"There is no {noun} {quoted(text)}.")
        return match(text, names, noun)


class Kind(ABC, Generic[T]):
    @abstractmethod
    def read(self, text: str, scope: Scope) -> T: ...

    def write(self, value: T, scope: Scope) -> str:
        return quote(str(value))

    def suggest(self, scope: Scope) -> Sequence[Name]:
        return ()

    def placeholder(self, key: str) -> str:
        return key.upper()


@frozen(eq=False)
class Whole(Kind[int]):
    lowest: int = 0
    highest: int = LARGEST_COUNT

    def read(self, text: str, scope: Scope) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or not self.lowest <= int(text) <= self.highest:
            raise Malformed(f"{quoted(text)} is not a whole number from {self.lowest} to {self.highest}.")
        return int(text)

    def placeholder(self, key: str) -> str:
        return "N"


@frozen(eq=False)
class Exact(Kind[Fraction]):
    def read(self, text: str, scope: Scope) -> Fraction:
        number = numbers.read_decimal(text)
        if number is None:
            raise Malformed(f"{quoted(text)} is not a number such as 14 or 14.6.")
        return number

    def write(self, value: Fraction, scope: Scope) -> str:
        return numbers.write_decimal(value)

    def placeholder(self, key: str) -> str:
        return "NUMBER"


@frozen(eq=False)
class OneOf(Kind[str]):
    choices: tuple[str, ...]

    def read(self, text: str, scope: Scope) -> str:
        # Match only the start: matching any part would read "unmet" as "met", or "o" as "no".
        fitting = [Name(choice) for choice in self.choices if folded(choice).startswith(folded(text))]
        if not text or not fitting:
            raise Unknown(f"{quoted(text)} is not one of {', '.join(self.choices)}.")
        return scope.pick(text, fitting, "choice").id

    def suggest(self, scope: Scope) -> Sequence[Name]:
        return [Name(choice) for choice in self.choices]

    def placeholder(self, key: str) -> str:
        return "|".join(self.choices)


@frozen(eq=False)
class Player(Kind[int]):
    """A player, held as a seat so that renaming changes no move."""

    in_turn: bool = False
    """Whether the player in turn is meant when none is named. A solo player always is."""

    def read(self, text: str, scope: Scope) -> int:
        return scope.players.index(scope.pick(text, scope.players, "player"))

    def write(self, value: int, scope: Scope) -> str:
        return quote(scope.players[value].id)

    def suggest(self, scope: Scope) -> Sequence[Name]:
        return scope.players

    def implied(self, scope: Scope) -> int | None:
        if scope.is_saved:
            return None
        if len(scope.players) == 1:
            return 0
        return scope.in_turn if self.in_turn else None


@frozen(eq=False)
class Named(Kind[str]):
    """One of the things that the mode lists for `noun`, held as its id."""

    noun: str
    added_to: str | None = None
    """The ruleset table that `+Name` adds a new one to."""

    def read(self, text: str, scope: Scope) -> str:
        names = self.suggest(scope)
        if self.added_to and text.startswith("+") and not scope.is_saved:
            return self._add(text[1:].strip(), names, scope)
        try:
            return scope.pick(text, names, self.noun).id
        except Unknown as unknown:
            if not self.added_to or scope.is_saved:
                raise
            raise Unknown(f"{unknown} To add a new {self.noun}, type {quote('+' + text[:40])}.") from None

    def suggest(self, scope: Scope) -> Sequence[Name]:
        return scope.names(self.noun, scope.fields)

    def placeholder(self, key: str) -> str:
        return self.noun.upper()

    def _add(self, label: str, names: Sequence[Name], scope: Scope) -> str:
        if not words_of(label):
            raise Malformed(f"A new {self.noun} needs a name after the +.")
        for name in names:
            if folded(label) in map(folded, name.spellings):
                return name.id
        new_id = "-".join(words_of(label))
        scope.added[f"{self.added_to}.{new_id}"] = label
        return new_id


@frozen(eq=False)
class Text(Kind[str]):
    """Any one word, or several in quotes."""

    def read(self, text: str, scope: Scope) -> str:
        return text


@frozen(eq=False)
class Rest(Text):
    """The rest of the line as it was typed."""

    def write(self, value: str, scope: Scope) -> str:
        return value


@frozen(eq=False)
class Many(Kind[tuple[T, ...]]):
    """Several of one kind: the remaining words, or a field's items between commas."""

    item: Kind[T]
    distinct: bool = False

    def read(self, text: str, scope: Scope) -> tuple[T, ...]:
        return self.read_all(text.split(","), scope)

    def read_all(self, texts: Sequence[str], scope: Scope) -> tuple[T, ...]:
        if list(texts) == [""]:
            return ()
        items = tuple(self.item.read(text, scope) for text in texts)
        for index, item in enumerate(items):
            if self.distinct and item in items[:index]:
                raise Malformed(f"{item} is named twice.")
        return items

    def write(self, value: tuple[T, ...], scope: Scope, separator: str = ",") -> str:
        return separator.join(self.item.write(item, scope) for item in value)

    def suggest(self, scope: Scope) -> Sequence[Name]:
        return self.item.suggest(scope)

    def placeholder(self, key: str) -> str:
        return self.item.placeholder(key)


@frozen(eq=False)
class Pair(Kind[tuple[T, U]]):
    """Two words joined by a colon."""

    first: Kind[T]
    second: Kind[U]
    pattern: str

    def read(self, text: str, scope: Scope) -> tuple[T, U]:
        first, colon, second = text.partition(":")
        if not colon:
            raise Malformed(f"{quoted(text)} is not written as {self.pattern}.")
        return self.first.read(first, scope), self.second.read(second, scope)

    def write(self, value: tuple[T, U], scope: Scope) -> str:
        return f"{self.first.write(value[0], scope)}:{self.second.write(value[1], scope)}"

    def placeholder(self, key: str) -> str:
        return self.pattern


@frozen(eq=False)
class Secret(Kind[T]):
    """Something drawn face down: it is saved, but the story does not tell it."""

    item: Kind[T]

    def read(self, text: str, scope: Scope) -> T:
        return self.item.read(text, scope)

    def write(self, value: T, scope: Scope) -> str:
        return self.item.write(value, scope)


@frozen()
class ValueName:
    """The name of a value: `round`, or with a seat `Ann.gold`."""

    key: str
    seat: int | None = None

    def spelled(self, players: Sequence[object]) -> str:
        return self.key if self.seat is None else f"{players[self.seat]}.{self.key}"


@frozen(eq=False)
class NamedValue(Kind[ValueName]):
    def read(self, text: str, scope: Scope) -> ValueName:
        known = self.suggest(scope)
        names = {name.id.lower() for name in known}
        for reading in self._readings(text, scope):
            if reading.spelled(scope.players).lower() in names:
                return reading
        raise Unknown(f"There is no value {quoted(text)}. {advice(text, known)}".strip())

    def write(self, value: ValueName, scope: Scope) -> str:
        return quote(value.spelled(scope.players))

    def suggest(self, scope: Scope) -> Sequence[Name]:
        return scope.names("value", scope.fields)

    def _readings(self, text: str, scope: Scope) -> Iterator[ValueName]:
        """The values that the text could name. Exact ones come first, so that `race.3` is not read as Grace's."""
        splits = [(text[: dot.start()], text[dot.end() :].lower()) for dot in re.finditer(r"\.", text)][::-1]
        for owner, key in splits:
            yield from (
                ValueName(key, seat) for seat, name in enumerate(scope.players) if name.id.lower() == owner.lower()
            )
        yield ValueName(text.lower())
        if len(scope.players) == 1:
            yield ValueName(text.lower(), 0)
        for owner, key in splits:
            with contextlib.suppress(Unknown):
                yield ValueName(key, Player().read(owner, scope))


Seat = Annotated[int, Player()]
SeatInTurn = Annotated[int, Player(in_turn=True)]
Count = Annotated[int, Whole()]
AtLeastOne = Annotated[int, Whole(lowest=1)]
Amount = Annotated[Fraction, Exact()]
