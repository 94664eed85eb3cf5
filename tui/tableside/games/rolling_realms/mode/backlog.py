"""The holes or chapters that a correction has turned from won to lost, and that play returns to after the last."""

from collections.abc import Callable, Iterable

from tableside.engine import frozen


@frozen()
class Backlog:
    numbers: frozenset[int] = frozenset()
    is_being_played: bool = False
    """Whether play has been through the last one and come back."""

    def adding(self, number: int) -> "Backlog":
        return Backlog(self.numbers | {number})

    def moving_on_from(self, number: int) -> "Backlog":
        """Give up the open hole or chapter that play returned to, when the player fixes their way out of it."""
        return Backlog(self.numbers - {number}) if self.is_being_played else self

    def still_open(self, is_won: Callable[[int], bool]) -> list[int]:
        return sorted(number for number in self.numbers if not is_won(number))

    def next_to_play(self, ahead: Iterable[int], is_won: Callable[[int], bool]) -> tuple[int | None, "Backlog"]:
        """The first of those `ahead`, or else the first open one. None when the game is over."""
        if not self.is_being_played and (number := next(iter(ahead), None)):
            return number, self
        number = next(iter(self.still_open(is_won)), None)
        return number, Backlog(self.numbers, is_being_played=number is not None)
