"""What dice give on average, and what they cost against the tower."""

import functools
import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import mul
from typing import NamedTuple, TypeAlias

from tableside.games.dice_forge.components.faces import MIRROR, Face, parse
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.rules import roll_readings
from tableside.games.dice_forge.ruleset import Special

Amounts: TypeAlias = tuple[float, ...]
"""Gold, sun, moon and glory, in fractions."""
Faces: TypeAlias = tuple[tuple[Face, ...], ...]
"""Those of each die."""

NONE: Amounts = (0, 0, 0, 0)

_USUAL_PRICES = (0.55, 2.0, 1.8, 1.0)
_AS_GOOD = 0.8  # an option that is worth this share of the best one is taken as often
_COPIED_TO_GAIN = (parse("3gold/1sun/1moon/2glory"),)
_COPIED_TO_PAY = (parse("2gold/1sun"),)


class Yield(NamedTuple):
    mean: Amounts
    """Of a blessing."""
    singles: tuple[Amounts, ...]
    """Of each die alone."""
    choices: int
    mirrors: int
    ships: int

    @property
    def best_single(self) -> Amounts:
        return max(self.singles, key=usual_worth)


def priced(amounts: Sequence[float], prices: Sequence[float]) -> float:
    worth: float = sum(map(mul, amounts, prices))
    return worth


def usual_worth(amounts: Sequence[float]) -> float:
    return priced(amounts, _USUAL_PRICES)


def scaled(amounts: Sequence[float], factor: float) -> Amounts:
    return tuple(amount * factor for amount in amounts)


def added(one: Sequence[float], other: Sequence[float], factor: float = 1) -> Amounts:
    return tuple(a + factor * b for a, b in zip(one, other, strict=True))


def mean_of(cases: Iterable[Sequence[float]]) -> Amounts:
    return tuple(sum(column) / len(column) for column in zip(*cases, strict=True))


def of_options(options: Sequence[Goods]) -> Amounts:
    best = max(map(usual_worth, options))
    return mean_of(option for option in options if usual_worth(option) >= _AS_GOOD * best)


@functools.lru_cache(maxsize=1024)
def of_roll(special: Special, *faces: Face) -> Amounts:
    return of_options([reading.goods for reading in roll_readings.readings(special, faces, _COPIED_TO_GAIN)])


@functools.lru_cache(maxsize=1024)
def _beside(special: Special, face: Face, die: tuple[Face, ...]) -> Amounts:
    return mean_of(of_roll(special, face, other) for other in die)


@functools.lru_cache(maxsize=512)
def _alone(special: Special, die: tuple[Face, ...]) -> Amounts:
    return mean_of(of_roll(special, face) for face in die)


@functools.lru_cache(maxsize=512)
def of_dice(special: Special, dice: Faces) -> Yield:
    singles, faces = tuple(_alone(special, die) for die in dice), [*itertools.chain(*dice)]
    kinds = [face.kind for face in faces]
    interact = "times" in kinds or "shield" in kinds
    mean = mean_of(_beside(special, face, dice[1]) for face in dice[0]) if interact else added(singles[0], singles[1])
    choices = sum(len(face.options) > 1 for face in faces)
    return Yield(mean, singles, choices, kinds.count(MIRROR.kind), kinds.count("ship"))


@functools.lru_cache(maxsize=1024)
def _ways_to_pay(special: Special, *faces: Face) -> tuple[Goods, ...]:
    ways = dict.fromkeys(reading.goods for reading in roll_readings.readings(special, faces, _COPIED_TO_PAY))
    return tuple(sorted(ways, key=usual_worth))


@functools.lru_cache(maxsize=128)
def tolls(special: Special, dice: Faces) -> tuple[tuple[float, tuple[Goods, ...]], ...]:
    """The chance of each roll against the tower, with its ways to pay, the cheapest first."""
    counts = Counter[tuple[Goods, ...]]()
    for (first, ones), (second, others) in itertools.product(*(Counter(die).items() for die in dice)):
        counts[_ways_to_pay(special, first, second)] += ones * others
    in_all = counts.total()
    return tuple((count / in_all, ways) for ways, count in counts.items())


def with_face(dice: Faces, face: Face, die: int, over: Face) -> Faces:
    """`die` counts from 1, as in a move."""
    faces = list(dice[die - 1])
    faces[faces.index(over)] = face
    return (*dice[: die - 1], tuple(faces), *dice[die:])
