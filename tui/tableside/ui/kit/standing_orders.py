"""What the table has told the app to do without asking again. It holds until the game is closed."""

import contextlib
from collections.abc import Iterator

DEAL = "deal the cards"


class StandingOrders:
    def __init__(self) -> None:
        self._given: dict[str, None] = {}

    def __contains__(self, order: str) -> bool:
        return order in self._given

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._given))

    def give(self, order: str) -> None:
        """`order` completes "Always …"."""
        self._given[order] = None

    def withdraw(self, order: str) -> None:
        self._given.pop(order, None)

    @contextlib.contextmanager
    def suspended(self) -> Iterator[None]:
        given, self._given = self._given, {}
        try:
            yield
        finally:
            self._given = given
