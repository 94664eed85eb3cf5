"""Scores as lists of reasons."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from tableside.engine.immutable import frozen

MIXED_LEVELS = "mixed"
"""The level of a score that was made at more than one."""


@frozen()
class Line:
    reason: str
    amount: Fraction
    period: str = ""
    """The round, hole or chapter that the line belongs to, such as `Round 1`."""

    @property
    def label(self) -> str:
        return f"{self.period}: {self.reason}" if self.period else self.reason


@frozen()
class ScoreSheet:
    lines: Sequence[Sequence[Line]]
    """Each seat's lines."""
    periods: Sequence[str] = ()
    """Every period of the game in order, played or not."""
    is_by_round: bool = True
    """False where the periods are the parts of one final count."""

    @cached_property
    def totals(self) -> tuple[Fraction, ...]:
        return tuple(map(total, self.lines))

    def subtotal(self, seat: int, period: str) -> Fraction | None:
        """The player's score in that period, or None if they have no line in it yet."""
        lines = [line for line in self.lines[seat] if line.period == period]
        return total(lines) if lines else None


@frozen()
class Try:
    """A stroke or a play of a campaign, for the export."""

    period: int
    """The hole or the chapter."""
    number: int | None
    """Within the period, from 1. None for one that a correction has taken off."""
    result: str
    level: str = ""
    score: Fraction | None = None
    target: Fraction | None = None
    lines: Sequence[Line] = ()
    """The reasons for the score."""
    rewards: Sequence[str] = ()
    course: str = ""
    is_helped: bool = False
    counts: bool = True
    """Whether it is part of the total."""


@frozen()
class Outcome:
    winners: tuple[int, ...]
    """Their seats, in order."""
    headline: str
    rule: str = ""
    """What decided it."""

    def __str__(self) -> str:
        return f"{self.headline} {self.rule}".strip()


def total(lines: Iterable[Line]) -> Fraction:
    """The sum, taken over one denominator, since adding fractions one by one is slow."""
    amounts = [line.amount.as_integer_ratio() for line in lines]
    common = math.lcm(*(denominator for _, denominator in amounts))
    return Fraction(sum(numerator * (common // denominator) for numerator, denominator in amounts), common)


def highest(scores: Mapping[int, Fraction | int]) -> tuple[int, ...]:
    """The seats that share the highest score."""
    best = max(scores.values())
    return tuple(seat for seat, score in scores.items() if score == best)
