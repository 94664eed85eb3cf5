"""Components that a player adds to a game in progress."""

import functools
import json
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, TypeVar

import pydantic

from tableside.engine.errors import Malformed, Unknown
from tableside.engine.names import advice
from tableside.engine.notation.common_moves import Define
from tableside.engine.prose import listed, quoted
from tableside.engine.rulesets.ruleset import Data, Ruleset, RulesetError, check_nesting, overlay

R = TypeVar("R", bound=Ruleset)


def define(key: str, **fields: object) -> Define:
    return Define(key, json.dumps(fields, ensure_ascii=False))


def as_overlay(move: Define) -> Data:
    """What a ruleset file that made the same change would hold."""
    table, _, component = move.key.partition(".")
    try:
        fields = json.loads(move.json, parse_float=Decimal)
        check_nesting(fields)
    except RecursionError:
        raise Malformed("The JSON is nested too deeply.") from None
    except (ValueError, ArithmeticError, RulesetError) as error:
        raise Malformed(f"The JSON cannot be read: {error}.") from None
    if not component or not isinstance(fields, dict):
        raise Malformed('Write define TABLE.ID {"key": "value"}.')
    return {table: {component: fields}}


def with_all(rules: R, moves: Iterable[Define]) -> R:
    """`rules` with these definitions, which a game has already accepted."""
    data = rules.to_data()
    for move in moves:
        table, _, component = move.key.partition(".")
        if table == rules.growing:  # it is given whole, and may have lost a part
            data[table].pop(component, None)
        data = overlay(data, as_overlay(move))
    return rules.from_data(data)


def are_alike(rules: Ruleset, table: str, one: Data, other: Data) -> bool:
    """Whether both describe the same component, however each is written."""
    try:
        read = _validator(type(rules), table).validate_python({"one": one, "other": other})
    except pydantic.ValidationError:
        return False
    return bool(read["one"] == read["other"])


def extended(rules: R, move: Define) -> R:
    change = as_overlay(move)
    table, _, component = move.key.partition(".")
    if table not in rules.definable:
        raise Unknown(f"Nothing can be added to {quoted(table)}. {advice(table, rules.definable)}".strip())
    for key in change[table][component]:
        if key not in rules.definable[table]:
            allowed = listed(sorted(rules.definable[table]))
            raise Malformed(f"{quoted(key)} cannot be set during a game; {allowed} can.")
    try:
        rules = _with_one_component(rules, table, component, change) or rules.from_data(
            overlay(rules.to_data(), change)
        )
        rules.check_definition(table, component, change[table][component])
    except RulesetError as error:
        raise Malformed(str(error)) from None
    return rules


def _with_one_component(rules: R, table: str, component: str, change: Data) -> R | None:
    """A copy that shares all but one component with `rules`, to save memory. None if it is not valid."""
    components = getattr(rules, table)
    old = components[component].model_dump(mode="json", exclude_none=True) if component in components else {}
    try:
        new = _validator(type(rules), table).validate_python({component: overlay(old, change[table][component])})
        return rules.model_validate(rules.model_construct(**dict(rules) | {table: components | new}))
    except pydantic.ValidationError:
        return None


@functools.cache
def _validator(model: type[Ruleset], table: str) -> pydantic.TypeAdapter[Any]:
    annotation: Any = model.model_fields[table].annotation
    return pydantic.TypeAdapter(annotation)
