"""The common house rules of a game: the fields of its ruleset that have a description.

If a table of components has a description, each component can be left out. In the description of a table of numbers,
`{key}` stands for each number's key.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from tableside.engine.rulesets.ruleset import Model

Plain: TypeAlias = bool | int | Fraction
Adjustable: TypeAlias = Plain | str | list[int]
"""A string is a value that the game parses itself, such as the price `2sun`."""


class Adjustment(NamedTuple):
    place: tuple[str, ...]
    """The keys that lead to it in a ruleset file."""
    label: str
    usual: Adjustable


def of(rules: Model) -> list[Adjustment]:
    """The game's own numbers first, and then those of single components."""
    found = list(_within(rules, (), ""))
    components = {own.place[:-1] for own in found if own.place[-1] == "enabled"}
    return sorted(found, key=lambda own: any(own.place[:depth] in components for depth in range(len(own.place))))


def _within(model: Model, place: tuple[str, ...], owner: str) -> Iterator[Adjustment]:
    for name, field in type(model).model_fields.items():
        value, here, about = getattr(model, name), (*place, field.alias or name), field.description
        if isinstance(value, Model):
            yield from _within(value, here, owner)
        elif isinstance(value, Mapping):
            yield from _in_table(value, here, owner, about)
        elif about and isinstance(value, Plain):
            yield Adjustment(here, owner + about, value)
        elif about and value is not None:
            yield Adjustment(here, owner + about, model.model_dump(mode="json", include={name})[name])


def _in_table(
    table: Mapping[object, object], place: tuple[str, ...], owner: str, about: str | None
) -> Iterator[Adjustment]:
    for key, value in table.items():
        here = (*place, str(key))
        if isinstance(value, Model):
            name = str(getattr(value, "title", None) or getattr(value, "name", key))  # two versions may share a name
            name = f"{owner}{name} ({about}): " if about else f"{owner}{name}: "
            if about:
                yield Adjustment((*here, "enabled"), f"{name}In the game", True)
            yield from _within(value, here, name)
        elif about and isinstance(value, Plain):
            yield Adjustment(here, owner + about.format(key=key), value)
