"""Moves, and the notation that their fields imply.

A move is a frozen dataclass. Its positional fields are the words after the verb, its keyword-only fields are
`key=value` words, and each field is annotated with the `Kind` that reads and writes it.
"""

import dataclasses
import functools
import typing
from typing import Any, ClassVar

from tableside.engine.immutable import frozen
from tableside.engine.notation.kinds import Kind, Many


@frozen(eq=False)
class Field:
    name: str
    kind: Kind[Any]
    is_keyword: bool
    default: object

    @property
    def key(self) -> str:
        return self.name.replace("_", "-")

    @property
    def is_required(self) -> bool:
        return self.default is dataclasses.MISSING

    @property
    def usage(self) -> str:
        shown = self.kind.placeholder(self.key)
        if isinstance(self.kind, Many):
            shown += ",…" if self.is_keyword else "…"
        if self.is_keyword:
            shown = f"{self.key}={shown}"
        return shown if self.is_required else f"[{shown}]"


@typing.dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
class _Frozen:
    """Makes each subclass a frozen dataclass."""

    __dataclass_fields__: ClassVar[dict[str, dataclasses.Field[Any]]]

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        frozen(kw_only=kw_only)(cls)


class Move(_Frozen):
    """The first line of a subclass's docstring is the help that players see."""

    verb: ClassVar[str]
    noun: ClassVar[str] = ""
    """What to call it, as in `Undo Ann's conquest`, where the verb will not do."""

    @classmethod
    @functools.cache
    def fields(cls) -> tuple[Field, ...]:
        """The move's fields, in the order in which they are written."""
        hints = typing.get_type_hints(cls, include_extras=True)
        fields = (
            Field(field.name, _kind_in(hints[field.name]), field.kw_only is True, field.default)
            for field in dataclasses.fields(cls)
        )
        return tuple(sorted(fields, key=lambda field: field.is_keyword))


class Realigning(Move):
    """A move that `Mode.realign` puts before an entry's own move, as it does a `fix`."""


def usage(move_kind: type[Move]) -> str:
    return " ".join([move_kind.verb, *(field.usage for field in move_kind.fields())])


def help_for(move_kind: type[Move]) -> str:
    return (move_kind.__doc__ or "").split("\n")[0]


def _kind_in(hint: object) -> Kind[Any]:
    """The kind in `Annotated[T, kind]` or `Annotated[T, kind] | None`."""
    for part in typing.get_args(hint):
        if isinstance(part, Kind):
            return part
        if typing.get_origin(part) is typing.Annotated:
            return _kind_in(part)
    raise TypeError(f"A move's field needs a Kind in its annotation, and {hint} has none.")
