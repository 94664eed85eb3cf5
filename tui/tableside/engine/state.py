"""What every mode's state has, and where in a game a state stands."""

from collections.abc import Hashable
from dataclasses import field
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from tableside.engine.immutable import FrozenMap, frozen
from tableside.engine.prose import shortened
from tableside.engine.rulesets.ruleset import Ruleset
from tableside.engine.setup import TRACK, Setup

R = TypeVar("R", bound=Ruleset)


@frozen()
class BaseState(Generic[R]):
    """The base of a mode's state. The engine replaces `setup` after `rename` and `define`, and keeps `bonuses`."""

    setup: Setup[R]
    bonuses: FrozenMap[int, Fraction] = field(default_factory=FrozenMap, kw_only=True)

    def bonus(self, seat: int) -> Fraction:
        return self.bonuses.get(seat, Fraction())

    @property
    def rules(self) -> R:
        return self.setup.rules

    @property
    def players(self) -> tuple[str, ...]:
        return self.setup.players

    @property
    def seats(self) -> range:
        return range(len(self.setup.players))

    @property
    def present(self) -> list[int]:
        """The seats that take turns."""
        return [seat for seat in self.seats if seat not in self.setup.absent]

    def seat_after(self, seat: int) -> int | None:
        """The next to take a turn in this round, if there is one."""
        return next((other for other in self.present if other > seat), None)

    @property
    def on_screen(self) -> bool:
        """Whether the app holds the position. It never does in a mode without the option `pieces`."""
        return self.setup.options.get("pieces") == "screen"

    @property
    def tracks_part(self) -> bool:
        """Whether the table tells the app only what it wants help with. On screen the app follows everything."""
        return self.setup.options.get(TRACK) == "part" and not self.on_screen

    def short_name(self, seat: int) -> str:
        """The player's name, cut to fit in a position."""
        return shortened(self.players[seat], 12)


class Position(NamedTuple):
    period: str
    """The round, hole, chapter or month, or what stands before or after them."""
    detail: str = ""
    """Where in the period, in words."""
    turn: Hashable = None
    """With the period and the seat, it tells one turn from the next."""
    seat: int | None = None
    """Whose turn it is, where players take turns."""
    round: int | None = None
    """The period's number, in a mode whose sheet does not go by rounds."""

    @property
    def moment(self) -> Hashable:
        """A value that changes whenever a new turn starts."""
        return self.period, self.turn, self.seat

    def __str__(self) -> str:
        return f"{self.period} · {self.detail}" if self.detail else self.period
