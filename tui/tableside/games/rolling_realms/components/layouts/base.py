"""What every drawn realm provides. A card is just its marks; all else is worked out from them."""

import functools
import re
import string
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple, TypeAlias

from pydantic import Field

from tableside.engine import Ambiguous, Flag, Malformed, Model, Unknown, frozen, listed, quoted
from tableside.games.rolling_realms.components.dice import FACES, Rolled
from tableside.games.rolling_realms.components.resources import Purse, Resource

Face = Annotated[int, Field(strict=True, ge=FACES[0], le=FACES[-1])]
Pay = Annotated[tuple[Resource, ...], Field(max_length=3)]
ByFace = Annotated[tuple[Resource, ...], Field(min_length=len(FACES), max_length=len(FACES))]


class Written(NamedTuple):
    die: int
    where: str


Card: TypeAlias = tuple[Written, ...]


@frozen()
class Placing:
    """A die on its way to a card."""

    card: Card
    die: int
    rolled: Rolled
    partners: tuple[int, ...]
    """What counts as the other rolled die: one value, or either for an extra die."""


class Layout(Model, ABC):
    takes_zero: Flag = False

    @abstractmethod
    def spots(self, placing: Placing) -> Iterable[str]:
        """Every WHERE, the word of a `mark` that names a place on the card, that might be legal."""

    def every_spot(self, placing: Placing) -> Iterable[str]:
        """As `spots`, with the legal but wasteful ones that it may leave out."""
        return self.spots(placing)

    def places(self, placing: Placing) -> list[str]:
        """The parts of the card, the same whatever the die. Each WHERE is one of them, perhaps with `:` and details."""
        return list(dict.fromkeys(where.partition(":")[0] for where in self.spots(placing)))

    def open_spots(self, placing: Placing, *, even_wasteful: bool = False) -> Iterable[str]:
        """The spots that the card itself allows."""
        if not placing.die and not self.takes_zero:
            return ()
        spots = self.every_spot(placing) if even_wasteful else self.spots(placing)
        return (where for where in spots if not self.objection(placing, where))

    def spell_out(self, placing: Placing, where: str) -> str:
        """A typed WHERE, once read, with what the player left out. A saved one is never added to."""
        return where

    def read(self, placing: Placing, where: str) -> str:
        """WHERE as it is saved. Raises a `Refusal` if it is no place on this card."""
        return one_of(where, list(self.spots(placing)))

    @abstractmethod
    def objection(self, placing: Placing, where: str) -> str | None: ...

    def cost(self, placing: Placing, where: str) -> Purse:
        return Purse()

    @abstractmethod
    def paid(self, card: Card) -> Purse:
        """All that the card has paid so far."""

    @property
    @abstractmethod
    def most_paid(self) -> int:
        """How many resources a card could ever pay. Never too few."""

    @property
    def star_step(self) -> int:
        """How many stars come at once."""
        return 1

    @abstractmethod
    def stars(self, card: Card, earned: Purse) -> int:
        """Before any limit. `earned` is what the player has gained this round, anywhere."""

    def most_stars(self, others: Sequence[int]) -> int | None:
        """A limit that the other realms' stars set."""
        return None


class Cell(NamedTuple):
    """A square of a grid, written like `b3`: the column's letter, then the row from the top."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{string.ascii_lowercase[self.column]}{self.row + 1}"

    @classmethod
    @functools.lru_cache(maxsize=256)
    def read(cls, text: str, rows: int, columns: int) -> "Cell":
        if re.fullmatch(r"[a-z][1-9]", text):
            cell = cls(int(text[1]) - 1, string.ascii_lowercase.index(text[0]))
            if cell.row < rows and cell.column < columns:
                return cell
        raise Unknown(f"There is no square {quoted(text)}; they run from a1 to {cls(rows - 1, columns - 1)}.")


def one_of(where: str, places: Sequence[str]) -> str:
    """The place that `where` is, or begins."""
    fitting = [where] if where in places else [place for place in places if where and place.startswith(where)]
    if len(fitting) > 1:
        raise Ambiguous(f"{quoted(where)} could be {listed(fitting, 'or')}.")
    if not fitting:
        raise Unknown(f"There is no place {quoted(where)} on this card. Choose {listed(places, 'or')}.")
    return fitting[0]


def parts(where: str) -> list[str]:
    """The cells or grapes of a WHERE such as `a1+a2`."""
    found = where.replace(",", "+").split("+")
    for index, part in enumerate(found):
        if part in found[:index]:
            raise Malformed(f"{quoted(part)} is named twice.")
    return found


def numbers_at(card: Card, *places: str) -> list[int]:
    return [die for die, where in card if where in places]
