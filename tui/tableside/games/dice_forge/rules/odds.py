"""The chances of a fight, found by going through the rolls."""

import functools
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from tableside.games.dice_forge.components.faces import MIRROR, Die, Face, mirrored
from tableside.games.dice_forge.components.goods import Goods, total
from tableside.games.dice_forge.moves import Fight
from tableside.games.dice_forge.rules import actions, gaining, ousting, roll_readings, tower
from tableside.games.dice_forge.rules.roll_readings import Reading
from tableside.games.dice_forge.ruleset import Special
from tableside.games.dice_forge.state import State


class Odds(NamedTuple):
    pay: Fraction
    feat: Fraction
    """Of paying, and still affording a card on that island."""
    with_help: Fraction
    """Of paying, when cards such as Triton are used after the roll."""


def of_a_fight(state: State) -> Odds:
    """The odds for the player in turn, after the extra action's price and any ousting from the portal."""
    island = state.tower or 0
    arrived = ousting.arrive(actions.begun(state, Fight()), island)
    cases = _after_ousting(arrived, [seat for seat in ousting.occupants(state, island) if seat in state.present])
    fights = _Fights(arrived)
    return _weighted(
        (chance, max(fights.odds(reserve, others) for reserve in _with_boars(arrived, arrived.hero.reserve, boars)))
        for (boars, others), chance in cases.items()
    )


def average(special: Special, die: Die) -> tuple[Fraction, ...]:
    """What one roll of the die alone yields of each resource. A choice counts in equal parts."""
    return _average(special, die.faces)


@functools.lru_cache(maxsize=16)
def _average(special: Special, faces: tuple[Face, ...]) -> tuple[Fraction, ...]:
    by_face = [face.options or [way.goods for way in roll_readings.readings(special, [face])] for face in faces]
    parts = math.lcm(*map(len, by_face))
    weighted = total(way.times(parts // len(ways)) for ways in by_face for way in ways)
    return tuple(Fraction(count, parts * len(faces)) for count in weighted)


def _rolls(dice: Sequence[Die]) -> dict[tuple[Face, ...], Fraction]:
    counts = Counter(itertools.product(*(die.faces for die in dice)))
    in_all = counts.total()
    return {rolled: Fraction(count, in_all) for rolled, count in counts.items()}


def _weighted(cases: Iterable[tuple[Fraction, Sequence[Fraction | bool]]]) -> Odds:
    """Cases that end alike are counted together, since fractions are slow to multiply and add."""
    alike = Counter((*chance.as_integer_ratio(), tuple(values)) for chance, values in cases)
    parts = ([Fraction(ways * count, of) * value for value in values] for (ways, of, values), count in alike.items())
    return Odds(*(sum(column, Fraction()) for column in zip(*parts, strict=True)))


def _own_boars(state: State, reading: Reading) -> int:
    return sum(state.boars.get(colour) == state.seat for colour in reading.boars)


def _with_boars(state: State, reserve: Goods, count: int) -> set[Goods]:
    reserves = {reserve}
    for _ in range(count):
        reserves = gaining.outcomes(state, reserves, state.rules.special.boar_owner.options)
    return reserves


def _after_ousting(state: State, ousted: Sequence[int]) -> dict[tuple[int, frozenset[Face]], Fraction]:
    """An ousted player rolls first. That may pay the fighter's boar, and it changes what a mirror can copy."""
    has_mirror = any(MIRROR in die.faces for die in state.hero.dice)

    def case(boars: int, showing: Sequence[Sequence[Face]]) -> tuple[int, frozenset[Face]]:
        others = (face for seat, faces in enumerate(showing) if seat != state.seat for face in faces)
        return boars, frozenset(others if has_mirror else ())

    showing: list[Sequence[Face]] = [*state.showing]
    if not ousted:
        return {case(0, showing): Fraction(1)}
    seat = ousted[0]
    cases: dict[tuple[int, frozenset[Face]], Fraction] = defaultdict(Fraction)
    for rolled, chance in _rolls(state.heroes[seat].dice).items():
        showing[seat] = rolled
        readings = roll_readings.readings(state.rules.special, rolled, mirrored(showing, seat))
        cases[case(min(_own_boars(state, reading) for reading in readings), showing)] += chance
    return cases


class _Fights:
    """A cache of judged rolls, since most end alike whatever the other players' dice show."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._rolls = _rolls(state.hero.dice)
        self._prices, self._prize = tower.prices(state), Goods(glory=tower.prize(state))
        self._judge = functools.cache(self._judged)
        self._helped = functools.cache(lambda reserve: tower.with_help(state.with_hero(state.seat, reserve=reserve)))

    def odds(self, reserve: Goods, others: frozenset[Face]) -> Odds:
        return _weighted(
            (chance, self._judge(reserve, rolled, others if MIRROR in rolled else frozenset()))
            for rolled, chance in self._rolls.items()
        )

    def _judged(self, reserve: Goods, rolled: tuple[Face, ...], others: frozenset[Face]) -> tuple[bool, bool, bool]:
        state = self._state
        readings = roll_readings.readings(state.rules.special, rolled, mirrored([rolled, list(others)], 0))
        after = [
            left
            for way in readings
            if reserve.covers(way.goods)
            for left in _with_boars(state, reserve.minus(way.goods).plus(self._prize), _own_boars(state, way))
        ]
        return (
            bool(after),
            any(left.covers(price) for left in after for price in self._prices),
            any(more.covers(way.goods) for more in self._helped(reserve) for way in readings),
        )
