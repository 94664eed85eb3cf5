"""A solo player's other games of one mode, which their records come from."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from datetime import date
from typing import Any, NamedTuple

from tableside.engine.immutable import frozen


class PastGame(NamedTuple):
    """What a save's first and last lines say. They may have been edited, so check each field before use."""

    started: date | None
    options: Mapping[str, Any]
    details: Any
    """What `Mode.details` returned."""
    facts: Any = ()
    """Each as `[kind, name, seat, score, ...]`."""


@frozen(eq=False)
class Career:
    others: Sequence[PastGame] = ()
    """Oldest first."""
    started: date | None = None
    """When the current game was begun."""
    counts: bool = False
    """Whether the current game can set a record. A branch, a sample or a replay cannot."""
    today: date = field(default_factory=date.today)
