"""Which outlines of a turn the search gets."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tableside.engine import Effort
from tableside.games.rolling_realms.computer import counts
from tableside.games.rolling_realms.computer.evaluation import stock_length
from tableside.games.rolling_realms.computer.outlines import Outline
from tableside.games.rolling_realms.ruleset import Rules

_WORTH_A_LOOK = 0.45  # stars behind the best


def shortlist(rules: Rules, outlines: Sequence[Outline], effort: Effort) -> Sequence[Outline]:
    kept = list(islice(sensible(rules, outlines), effort.breadth))
    if not effort.draws:
        return kept
    close = [outline for outline in kept if outline.value > outlines[0].value - _WORTH_A_LOOK]
    return close if close[1:] else (kept if kept[1:] else outlines)[:2]  # a hint compares two


def sensible(rules: Rules, outlines: Sequence[Outline]) -> Iterator[Outline]:
    """Drops an outline that overlooks a die, or that repeats a better one, mirrored or at a higher price."""
    guards = counts.guards(stock_length(rules))

    def repeats(outline: Outline, better: Outline) -> bool:
        is_no_cheaper = (better.holding.stock + guards - outline.holding.stock) & guards == guards
        is_mirrored = round(outline.value - better.value, 6) == 0
        return is_mirrored or (is_no_cheaper and outline.holding.nodes == better.holding.nodes)

    for rank, outline in enumerate(outlines):
        if len(outline.dice) <= len(outlines[0].dice) and not any(repeats(outline, each) for each in outlines[:rank]):
            yield outline
