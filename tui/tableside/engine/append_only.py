"""An immutable linked list. Every state of a game is kept, so appending shares the earlier items."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class AppendOnly(Generic[T]):
    __slots__ = ("_last",)

    def __init__(self, last: tuple[T, Any] | None = None) -> None:
        self._last = last
        """The last item with the pair before it."""

    def appended(self, item: T) -> "AppendOnly[T]":
        return AppendOnly((item, self._last))

    def __iter__(self) -> Iterator[T]:
        items, link = [], self._last
        while link:
            item, link = link
            items.append(item)
        return reversed(items)
