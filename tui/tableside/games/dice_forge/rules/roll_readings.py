"""Resolves a roll into resources, for gaining, the Minotaur and the tower alike."""

import functools
import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tableside.engine import FrozenMap
from tableside.games.dice_forge.components.faces import BLANK, MIRROR, Face
from tableside.games.dice_forge.components.goods import NOTHING, Goods, Resource, total
from tableside.games.dice_forge.ruleset import Special


class Reading(NamedTuple):
    """One way to resolve a roll."""

    goods: Goods
    ships: tuple[int, ...] = ()
    """The discount of each."""
    boars: tuple[str, ...] = ()
    """A colour for each time that its owner gains."""


def readings(
    special: Special,
    rolled: Sequence[Face],
    in_view: Sequence[Face] = (),
    converts: Mapping[Resource, int] | None = None,
) -> list[Reading]:
    """Every way to resolve one face or two: mirrors first, then choices, then shields."""
    return _readings(special, tuple(rolled), tuple(in_view) if MIRROR in rolled else (), FrozenMap(converts or {}))


@functools.lru_cache(maxsize=512)
def _readings(
    special: Special, rolled: tuple[Face, ...], in_view: Sequence[Face], converts: Mapping[Resource, int]
) -> list[Reading]:
    copies = itertools.product(*((in_view or [BLANK]) if face == MIRROR else [face] for face in rolled))
    return list(dict.fromkeys(reading for faces in copies for reading in _without_mirrors(special, faces, converts)))


def _without_mirrors(
    special: Special, rolled: Sequence[Face], converts: Mapping[Resource, int] | None
) -> Iterator[Reading]:
    times = max(face.times for face in rolled)
    faces = [face for face in rolled if face.kind != "times"]
    ships = tuple(special.ship_discount * times for face in faces if face.kind == "ship")
    boars = tuple(face.colour for face in faces if face.kind == "boar") * times
    for taken in itertools.product(*(_options(special, face) for face in faces)):
        yields = [
            (_shield(special, face, total(taken)) if face.kind == "shield" else option).times(times)
            for face, option in zip(faces, taken, strict=True)
        ]
        for kept in itertools.product(*([own, own.converted(converts)] if converts else [own] for own in yields)):
            yield Reading(total(kept), ships, boars)


def _options(special: Special, face: Face) -> Sequence[Goods]:
    return special.boar.options if face.kind == "boar" else face.options or [NOTHING]


def _shield(special: Special, shield: Face, beside: Goods) -> Goods:
    own = special.shields[shield.colour]
    return special.shield_match if own.shares_a_resource(beside) else own
