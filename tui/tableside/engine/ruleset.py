"""What all rulesets share: strict models, laying one file over another, and errors that name the key."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Self, TypeAlias

import pydantic
from pydantic import AfterValidator, Field, PlainSerializer, PlainValidator

from tableside.engine import limits, numbers, schema
from tableside.engine.errors import TablesideError
from tableside.engine.names import Name, advice, folded, suggestion
from tableside.engine.prose import is_printable, printable, quoted, shortened

Data: TypeAlias = dict[str, Any]

_MOST_PROBLEMS = 5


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

    game: str
    name: Prose

    @classmethod
    def from_data(cls, data: Data) -> Self:
        try:
            return cls.model_validate(_enabled_only(data))
        except pydantic.ValidationError as error:
            problems = (f"{_problem(one)}{cls._hint(one, data)}" for one in error.errors()[:_MOST_PROBLEMS])
            raise RulesetError(printable("\n".join(problems))) from None

    @classmethod
    def _hint(cls, error: Mapping[str, Any], data: Data) -> str:
        *table, key = error["loc"] or ("",)
        hint = ""
        if error["type"] == "extra_forbidden" and key != "enabled":
            hint = advice(str(key), schema.keys_at(cls.model_json_schema(), table))
        elif error["type"] == "union_tag_invalid":
            hint = advice(error["ctx"]["tag"], _choices(error["ctx"]["expected_tags"]))
            hint = hint or f"Choose one of {error['ctx']['expected_tags']}."
        elif error["type"] == "literal_error":
            hint = suggestion(str(error["input"]), _choices(error["ctx"]["expected"]))
        elif error["type"] == "missing" and _table_at(data, error["loc"]).get("enabled") is False:
            hint = "It cannot be taken out."
        elif error["type"] == "missing" and table:
            # A misspelt id makes a new component, which then lacks everything.
            hint = suggestion(str(table[-1]), (other for other in _table_at(data, table[:-1]) if other != table[-1]))
        return f". {hint}" if hint else ""

    def check_definition(self, table: str, component: str, keys: Collection[str]) -> None:
        """Raise a `RulesetError` for a definition, now part of these rules, that is valid but surely a slip."""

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


def differences(before: Data, after: Data, place: str = "") -> Iterator[str]:
    """What a ruleset changed, a line for each key. A component that came or went is one line."""
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from differences(old, new, f"{place}{key}.")
        elif isinstance(old, dict) or isinstance(new, dict):
            yield f"{place}{key}: {'taken out' if new is None else 'added'}"
        elif old != new:
            yield f"{place}{key}: {_as_text(old)} → {_as_text(new)}"


def _as_text(value: object) -> str:
    return shortened(value if isinstance(value, str) and value else json.dumps(value, ensure_ascii=False), 30)


def check_disabled(under: Data, over: Data, place: str = "") -> None:
    """`enabled` alone, under a name that nothing has, is a misspelling."""
    for key, table in over.items():
        if isinstance(table, dict):
            if key not in under and list(table) == ["enabled"]:
                raise RulesetError(printable(f"{place}{key}: there is no such component. {advice(key, under)}".strip()))
            check_disabled(below if isinstance(below := under.get(key), dict) else {}, table, f"{place}{key}.")


def check_nesting(data: object, depth: int = 0) -> None:
    if isinstance(data, dict | list):
        if depth >= limits.NESTING:
            raise RulesetError(f"it is nested more than {limits.NESTING} deep")
        for item in data.values() if isinstance(data, dict) else data:
            check_nesting(item, depth + 1)


def names_of(components: Mapping[str, Component], in_reach: Collection[str] | None = None) -> list[Name]:
    """Without `in_reach`, all of them are."""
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


def _table_at(data: Data, place: Iterable[Any]) -> Data:
    for part in place:
        data = inner if isinstance(inner := data.get(part), dict) else {}
    return data


def _choices(expected: str) -> list[str]:
    """Pydantic lists them only as text."""
    return re.findall(r"'([^']+)'", expected)


def _problem(error: Mapping[str, Any]) -> str:
    place = ".".join(str(part) for part in error["loc"] if part != "[key]")
    causes = {
        "missing": "is missing",
        "extra_forbidden": "should be true or false" if place.endswith(".enabled") else "is not a known key",
        "string_pattern_mismatch": "is not written as this key needs",
        "int_type": "should be a whole number, without quotes",
        "int_parsing": "should be a whole number",
        "bool_type": "should be true or false",
        "string_type": "should be text in double quotes",
        "union_tag_invalid": "its kind is not known",
        "union_tag_not_found": "its kind is missing",
        "model_type": "should be a table",
        "dict_type": "should be a table",
        "tuple_type": "should be an array",
    }
    cause = causes.get(error["type"]) or error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return f"{place}: {cause}".replace("\n", "\ufffd") if place else str(cause)
