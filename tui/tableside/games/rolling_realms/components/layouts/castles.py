"""Between Two Castles."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tableside.engine import Flag, Model
from tableside.games.rolling_realms.components.layouts.base import Card, Layout, Pay, Placing, numbers_at
from tableside.games.rolling_realms.components.resources import Purse

Letter = Annotated[str, Field(pattern="^[a-z]$")]


class Column(Model):
    height: Annotated[int, Field(strict=True, ge=1, le=6)]
    door: Flag = False
    """Whether the ground floor is a door."""
    pays: Pay


class Castles(Layout):
    kind: Literal["castles"]
    castles: tuple[Annotated[dict[Letter, Column], Field(min_length=1)], ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _letters_differ(self) -> Self:
        if len(self.columns) != sum(map(len, self.castles)):
            raise ValueError("two columns have the same letter")
        return self

    @property
    def columns(self) -> dict[str, Column]:
        return {letter: column for castle in self.castles for letter, column in castle.items()}

    def floors(self, card: Card, letter: str) -> list[int | None]:
        """What a column holds from the ground up; None is a door."""
        column = self.columns[letter]
        return [*([None] if column.door else []), *numbers_at(card, letter)][: column.height]

    def spots(self, placing: Placing) -> Iterable[str]:
        return self.columns

    def objection(self, placing: Placing, where: str) -> str | None:
        floors = self.floors(placing.card, where)
        if len(floors) == self.columns[where].height:
            return "That column is full."
        if floors and floors[-1] is not None and placing.die >= floors[-1]:
            return f"A number must be lower than the one under it, and that column has a {floors[-1]}."
        return None

    def paid(self, card: Card) -> Purse:
        full = (column for letter, column in self.columns.items() if len(self.floors(card, letter)) == column.height)
        return Purse.of(resource for column in full for resource in column.pays)

    @property
    def most_paid(self) -> int:
        return sum(len(column.pays) for column in self.columns.values())

    def stars(self, card: Card, earned: Purse) -> int:
        return sum(sum(self.full_rows(card, castle)) for castle in self.castles)

    def full_rows(self, card: Card, castle: dict[str, Column]) -> list[bool]:
        """Whether each row of a castle is full, from the ground up."""
        return [
            all(len(self.floors(card, letter)) > row for letter, column in castle.items() if column.height > row)
            for row in range(max(column.height for column in castle.values()))
        ]
