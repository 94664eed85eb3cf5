"""The moves that change what a hero holds."""

from dataclasses import KW_ONLY, dataclass

from tableside.engine.kinds import Seat
from tableside.engine.moves import Move
from tableside.games.dark_tower.moves.fields import (
    Gaining,
    GearId,
    InTurn,
    Resource,
    Some,
    WithAmounts,
)


@dataclass(frozen=True)
class Gain(Gaining):
    """Gain resources, and commit any of them to the expedition."""

    verb = "gain"
    player: InTurn
    resource: Resource
    count: Some = 1


@dataclass(frozen=True)
class Spend(Move):
    """Pay a price."""

    verb = "spend"
    player: InTurn
    resource: Resource
    count: Some = 1


@dataclass(frozen=True)
class Lose(WithAmounts):
    """A forced loss, as one effect. If it cannot be paid in full, it gives a corruption."""

    verb = "lose"
    player: InTurn


@dataclass(frozen=True)
class Drop(Move):
    """A gear of that type is spent or lost, and its upgrade returns."""

    verb = "drop"
    player: InTurn
    gear: GearId


@dataclass(frozen=True)
class Trade(Move):
    """One hero hands resources to another. Gear keeps its upgrade."""

    verb = "trade"
    player: InTurn
    to: Seat
    resource: Resource
    count: Some = 1
    _: KW_ONLY
    type: GearId | None = None


@dataclass(frozen=True)
class Corrupt(Move):
    """A hero takes a corruption."""

    verb = "corrupt"
    player: InTurn
