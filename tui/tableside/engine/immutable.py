"""States are immutable and hashable, and are changed by copying."""

import dataclasses
import functools
import operator
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar, dataclass_transform

T = TypeVar("T")
K = TypeVar("K")
V = TypeVar("V")


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def frozen(*, eq: bool = True, kw_only: bool = False) -> Callable[[type[T]], type[T]]:
    """As `dataclass(frozen=True)`, but it is mypy that refuses an assignment to a field.

    The standard one compiles six methods for each class, which took an eighth of a launch. This compiles `__init__`.
    """

    def decorate(kind: Any) -> Any:
        fields = dataclasses.fields(dataclasses.dataclass(eq=False, repr=False, kw_only=kw_only)(kind))
        compared = _getter([field.name for field in fields if field.compare])
        hashed = _getter([field.name for field in fields if field.compare and field.hash is not False])
        methods: dict[str, Callable[..., object]] = {"__repr__": _repr}
        if eq:
            methods["__eq__"] = lambda one, other: type(one) is type(other) and compared(one) == compared(other)
            methods["__hash__"] = lambda one: hash(hashed(one))
        for name in methods.keys() - vars(kind).keys():
            setattr(kind, name, methods[name])
        return kind

    return decorate


def _getter(names: list[str]) -> Callable[[object], object]:
    return operator.attrgetter(*names) if names else type


def _repr(value: Any) -> str:
    fields = (f"{field.name}={getattr(value, field.name)!r}" for field in dataclasses.fields(value) if field.repr)
    return f"{type(value).__name__}({', '.join(fields)})"


class FrozenMap(dict[K, V]):
    """A dict that cannot be changed, and so can be hashed."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (dict(self),)

    def setting(self, key: K, value: V) -> "FrozenMap[K, V]":
        return self.updated({key: value})

    def updated(self, changes: Mapping[K, V]) -> "FrozenMap[K, V]":
        copy = FrozenMap(self)
        dict.update(copy, changes)
        return copy

    def _refuse(self, *arguments: object, **keywords: object) -> NoReturn:
        raise TypeError("A FrozenMap cannot be changed.")

    if not TYPE_CHECKING:
        __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def remember_last(function: Callable[[K], V]) -> Callable[[K], V]:
    """Cache the result for the very object that was passed last. Hashing a state would cost more than it saves."""
    last: list[tuple[K, V]] = []

    @functools.wraps(function)
    def cached(argument: K) -> V:
        for known, result in last:
            if known is argument:
                return result
        last[:] = [(argument, result := function(argument))]
        return result

    return cached


if TYPE_CHECKING:
    from dataclasses import replace as replace  # so that mypy checks the fields
else:

    def replace(old, /, **changes):
        """As `dataclasses.replace`, in a fifth of the time, since it does not run `__init__`."""
        names, values = _field_names(type(old)), old.__dict__.copy()
        if len(values) > len(names):  # it holds cached properties
            values = {name: values[name] for name in names}
        values.update(changes)
        if len(values) > len(names):
            raise TypeError(f"{type(old).__name__} has no field {changes.keys() - names}.")
        new = object.__new__(type(old))
        object.__setattr__(new, "__dict__", values)
        return new


@functools.cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind))
