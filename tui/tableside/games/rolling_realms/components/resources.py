"""Pumpkins, hearts and coins."""

from collections.abc import Iterable
from typing import Literal, Self, TypeAlias, get_args

from tableside.engine import counted, frozen, listed

Resource: TypeAlias = Literal["pumpkins", "hearts", "coins"]
RESOURCES: tuple[str, ...] = get_args(Resource)


@frozen()
class Purse:
    pumpkins: int = 0
    hearts: int = 0
    coins: int = 0

    @classmethod
    def of(cls, resources: Iterable[str]) -> Self:
        held = list(resources)
        return cls(*map(held.count, RESOURCES))

    def __getitem__(self, resource: str) -> int:
        count: int = getattr(self, resource)
        return count

    def __add__(self, other: "Purse") -> "Purse":
        return Purse(self.pumpkins + other.pumpkins, self.hearts + other.hearts, self.coins + other.coins)

    def __sub__(self, other: "Purse") -> "Purse":
        """Never below 0: a forced payment takes what there is."""
        return Purse(
            max(0, self.pumpkins - other.pumpkins), max(0, self.hearts - other.hearts), max(0, self.coins - other.coins)
        )

    def __str__(self) -> str:
        return listed(counted(self[resource], resource[:-1]) for resource in self.kinds) or "nothing"

    @property
    def total(self) -> int:
        return self.pumpkins + self.hearts + self.coins

    @property
    def kinds(self) -> list[str]:
        return [resource for resource in RESOURCES if self[resource]]

    def covers(self, price: "Purse") -> bool:
        return self.pumpkins >= price.pumpkins and self.hearts >= price.hearts and self.coins >= price.coins
