"""What all rulesets share: strict models, and laying one file over another."""

from collections.abc import Collection, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Self, TypeAlias

import pydantic
from pydantic import AfterValidator, Field, PlainSerializer, PlainValidator

from tableside.engine import limits, numbers
from tableside.engine.errors import TablesideError
from tableside.engine.names import Name, advice, folded
from tableside.engine.prose import is_printable, quoted
from tableside.engine.rulesets import diagnosis
from tableside.engine.rulesets.migration import Migration

Data: TypeAlias = dict[str, Any]


class RulesetError(TablesideError):
    """Ruleset data that does not validate. The caller knows where it came from."""


def _exact(value: object) -> Fraction:
    number = None
    if isinstance(value, Fraction):
        number = value
    elif isinstance(value, Decimal):
        number = numbers.read_decimal(f"{value:f}") if value.is_finite() and abs(value.adjusted()) < 10 else None
    elif isinstance(value, int | str):
        number = numbers.read_decimal(str(value))
    if number is None:
        raise ValueError("should be a number such as 2 or 0.5")
    return number


def _prose(text: str) -> str:
    if not is_printable(text):
        raise ValueError("should be one line without control characters")
    return text


def _id(text: str) -> str:
    if text != text.lower():
        raise ValueError(f"should be in lower case, as {text.lower()}")
    return text


def _label(text: str) -> str:
    if not text.strip():
        raise ValueError("should not be blank")
    return _prose(text)


Number = Annotated[
    Fraction,
    PlainValidator(_exact, json_schema_input_type=float),
    PlainSerializer(lambda number: numbers.write_decimal(number), return_type=str),
]
Natural = Annotated[int, Field(strict=True, ge=0, le=99)]
Positive = Annotated[int, Field(strict=True, ge=1, le=99)]
Flag = Annotated[bool, Field(strict=True)]
Prose = Annotated[str, Field(max_length=limits.LINE_CHARACTERS), AfterValidator(_prose)]
Label = Annotated[str, Field(max_length=limits.NAME_CHARACTERS), AfterValidator(_label)]
Id = Annotated[str, Field(pattern=r"^\w+(-\w+)*$", max_length=2 * limits.NAME_CHARACTERS), AfterValidator(_id)]


class Model(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Component(Model):
    """A card, tile or the like, kept in a table under its id."""

    name: Label
    aliases: tuple[Label, ...] = ()


class Ruleset(Model):
    """All the files of one game, laid over each other."""

    definable: ClassVar[Mapping[str, frozenset[str]]] = {}
    """The tables that `define` may add to, with the keys that it may set."""

    collectible: ClassVar[str] = ""
    """The table of components that one player owns and another does not, such as promo cards."""

    growing: ClassVar[str] = ""
    """The table whose components are built up over many games. A mode's `learned` gives each of them whole."""

    migrations: ClassVar[Mapping[int, Migration]] = {}
    """Each under the revision that it leads to."""

    game: str
    name: Prose
    old_rules: tuple[str, ...] = ()
    """The names of rules that were corrected after this game began. The game keeps their old form."""

    unowned: tuple[str, ...] | None = None
    """The collectible components that are not in the player's collection. They can be named, but are never dealt."""

    def is_owned(self, component: str) -> bool:
        return component not in (self.unowned or ())

    @pydantic.field_validator("old_rules")
    @classmethod
    def _are_known(cls, old_rules: tuple[str, ...]) -> tuple[str, ...]:
        known = [rule for migration in cls.migrations.values() for rule in migration.old_rules]
        for rule in old_rules:
            if rule not in known:
                raise ValueError(f"there is no old rule {quoted(rule)}. {advice(rule, known)}".strip())
        return old_rules

    @classmethod
    def from_data(cls, data: Data) -> Self:
        try:
            return cls.model_validate(_enabled_only(data))
        except pydantic.ValidationError as error:
            raise RulesetError(diagnosis.explain(error, cls, data)) from None

    def check_definition(self, table: str, component: str, keys: Collection[str]) -> None:
        """Raise a `RulesetError` for a definition, now part of these rules, that is valid but surely a mistake."""

    def to_data(self) -> Data:
        """JSON with every default written out, so that a saved copy never depends on ours."""
        return self.model_dump(mode="json", exclude_none=True)


def overlay(under: Data, over: Data) -> Data:
    """Tables merge; arrays and single values replace."""
    merged = dict(under)
    for key, value in over.items():
        both_tables = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = overlay(under[key], value) if both_tables else value
    return merged


def check_nesting(data: object, depth: int = 0) -> None:
    if isinstance(data, dict | list):
        if depth >= limits.NESTING:
            raise RulesetError(f"it is nested more than {limits.NESTING} deep")
        for item in data.values() if isinstance(data, dict) else data:
            check_nesting(item, depth + 1)


def names_of(components: Mapping[str, Component], in_reach: Collection[str] | None = None) -> list[Name]:
    """The components' names. Those `in_reach`, by default all, are preferred when a typed name is matched."""
    return [Name(key, one.name, one.aliases, in_reach is None or key in in_reach) for key, one in components.items()]


def check_reference(place: str, key: str | None, known: Collection[str], noun: str = "") -> None:
    """For a validator: what the ruleset names at `place`, if anything, must be in it."""
    if key is not None and key not in known:
        missing = f"{noun} {quoted(key)}".lstrip()
        raise ValueError(f"{place}: there is no {missing}. {advice(key, known)}".strip())


def check_names_differ(table: str, components: Mapping[str, Component]) -> None:
    owners: dict[str, str] = {}
    for key, component in components.items():
        for name in (component.name, *component.aliases):
            if (owner := owners.setdefault(folded(name), key)) != key:
                raise ValueError(f"{table}.{key}: {table}.{owner} is already called {name}")


def _enabled_only(table: Data) -> Data:
    """`table` without the components that say `enabled = false`."""
    kept = {}
    for key, value in table.items():
        if not isinstance(value, dict):
            kept[key] = value
        elif (enabled := value.get("enabled", True)) is not False:
            # Anything but a boolean stays in, for the model to name.
            kept[key] = _enabled_only({k: v for k, v in value.items() if k != "enabled" or enabled is not True})
    return kept
