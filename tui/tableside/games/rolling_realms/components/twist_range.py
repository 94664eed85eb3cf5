"""The stars with which a stroke can end and still meet a twist, on the realms of its hole."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tableside.engine import counted, frozen
from tableside.games.rolling_realms.components.layouts.base import Layout
from tableside.games.rolling_realms.components.twist import WITHIN, Twist


class HoleRealm(NamedTuple):
    id: str = ""
    name: str = ""
    layout: Layout | None = None

    @property
    def step(self) -> int:
        return self.layout.star_step if self.layout else 1

    def limit(self, others: Sequence[int]) -> int | None:
        return self.layout.most_stars(others) if self.layout else None


class Span(NamedTuple):
    fewest: int
    most: int


@frozen()
class StarRange:
    twist: Twist
    realms: Sequence[HoleRealm]
    most_stars: int

    @property
    def in_all(self) -> Span | None:
        """None if no stars meet the twist."""
        within = self.twist.count(WITHIN)
        lows, width = ([0], self.most_stars) if within is None else (range(self.most_stars + 1), within)
        windows = (self._limited(self._spans(low, low + width)) for low in lows)
        open_ones = [spans for spans in windows if all(span.fewest <= span.most for span in spans)]
        sums = [Span(*map(sum, zip(*spans, strict=True))) for spans in open_ones]
        return Span(min(span.fewest for span in sums), max(span.most for span in sums)) if sums else None

    def contradictions(self) -> Iterator[str]:
        spans = self._spans(0, self.most_stars)
        for realm, span in zip(self.realms, spans, strict=True):
            if span.fewest > span.most:
                yield f"{realm.name} gives its stars {realm.step} at a time, so no number of them meets the conditions"
        for place, (realm, span) in enumerate(zip(self.realms, spans, strict=True)):
            limit = realm.limit([other.most for other in _without(spans, place)])
            if limit is not None and limit < span.fewest:
                yield (
                    f"{realm.name} needs {counted(span.fewest, 'star')}, but has no more than the weakest other "
                    f"realm, and the conditions hold that to {limit}"
                )
        if self.in_all is None:
            yield f"'{WITHIN} {self.twist.count(WITHIN)}' cannot be met with the stars that these realms can give"

    def _spans(self, low: int, high: int) -> list[Span]:
        spans = []
        for realm in self.realms:
            fewest, most = self.twist.stars_allowed(realm.id, self.most_stars)
            fewest, most, step = max(fewest, low), min(most, high), realm.step
            if not step:
                spans.append(Span(fewest, 0))
                continue
            most -= most % step if most < self.most_stars else 0
            spans.append(Span(min(fewest + -fewest % step, max(fewest, self.most_stars)), most))
        return spans

    def _limited(self, spans: list[Span]) -> list[Span]:
        """A realm that the others limit has no more than they, so they have no fewer than it."""
        for place, realm in enumerate(self.realms):
            fewest, most = spans[place]
            if (limit := realm.limit([other.most for other in _without(spans, place)])) is not None:
                spans = [Span(max(other.fewest, fewest), other.most) for other in spans]
                spans[place] = Span(fewest, min(most, limit))
        return spans


def _without(spans: Sequence[Span], place: int) -> list[Span]:
    return [*spans[:place], *spans[place + 1 :]]
