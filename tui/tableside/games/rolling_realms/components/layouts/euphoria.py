"""Euphoria."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from tableside.engine import Malformed, Model, Natural, listed
from tableside.games.rolling_realms.components.dice import FACES
from tableside.games.rolling_realms.components.layouts.base import Card, Layout, Pay, Placing, one_of
from tableside.games.rolling_realms.components.resources import Purse

BOTH = "both"

AreaName = Annotated[str, Field(pattern="^[a-z]{1,5}$")]


class Band(Model):
    least: Natural
    """The lowest sum that earns it."""
    pays: Pay = ()
    """One of these."""
    stars: Natural = 0


_NOTHING = Band.model_construct(least=0)  # validating it would slow the launch


class Euphoria(Layout):
    """WHERE is an area or `both`, then a resource for each choice that it brings: `left:hearts`."""

    kind: Literal["euphoria"]
    areas: tuple[AreaName, AreaName]
    bands: tuple[Band, ...] = Field(min_length=1, max_length=3)

    def marked(self, card: Card, area: str) -> set[int]:
        return {die for die, where in card if area in self._areas(where)}

    def spots(self, placing: Placing) -> Iterable[str]:
        for place in (*self.areas, BOTH):
            yield from self._with_choices(placing, place)

    def read(self, placing: Placing, where: str) -> str:
        place, *picks = where.split(":")
        spots = self._with_choices(placing, one_of(place, [*self.areas, BOTH]))
        for spot in spots:
            if sorted(spot.split(":")[1:]) == sorted(picks):
                return spot
        raise Malformed(f"Write {listed(spots, 'or')}: the sum decides whether there is a resource to choose.")

    def objection(self, placing: Placing, where: str) -> str | None:
        if where.partition(":")[0] == BOTH and placing.rolled != (placing.die, placing.die):
            return "Both areas can be marked only with the number of a rolled pair."
        for area in self._areas(where):
            if placing.die in self.marked(placing.card, area):
                return f"The {placing.die} is already marked in the {area} area."
        return None

    def paid(self, card: Card) -> Purse:
        fixed = [band.pays[0] for band in self._earned(card) if len(band.pays) == 1]
        return Purse.of([*fixed, *(pick for _, where in card for pick in where.split(":")[1:])])

    @property
    def most_paid(self) -> int:
        return len(self.areas) * (len(FACES) + self.takes_zero) * max(len(band.pays) for band in self.bands)

    def stars(self, card: Card, earned: Purse) -> int:
        return sum(band.stars for band in self._earned(card))

    def _areas(self, where: str) -> tuple[str, ...]:
        place = where.partition(":")[0]
        return self.areas if place == BOTH else (place,)

    def _bands(self, card: Card, die: int, where: str) -> Iterator[Band]:
        for area in self._areas(where):
            total = sum({die, *self.marked(card, area)})
            yield max((band for band in self.bands if band.least <= total), key=_least, default=_NOTHING)

    def _earned(self, card: Card) -> list[Band]:
        return [band for index, mark in enumerate(card) for band in self._bands(card[:index], *mark)]

    def _with_choices(self, placing: Placing, place: str) -> list[str]:
        choices = [band.pays for band in self._bands(placing.card, placing.die, place) if len(band.pays) > 1]
        return list(dict.fromkeys(":".join([place, *sorted(picks)]) for picks in itertools.product(*choices)))


def _least(band: Band) -> int:
    return band.least
