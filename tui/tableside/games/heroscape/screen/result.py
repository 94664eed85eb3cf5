"""The verdict and its chart. The armies below them are the itemised sheet."""

from collections.abc import Iterator
from fractions import Fraction

from tableside.engine import Entry, Outcome
from tableside.games.heroscape.screen.headings import short_team_name
from tableside.games.heroscape.state import State
from tableside.games.heroscape.story.phrases import points
from tableside.ui.kit import lettering
from tableside.ui.kit.boxes import AROUND, boxed
from tableside.ui.kit.text import GOOD, MUTED, Text, fitted, joined, styled, widest, wrapped

_FILLS = (("█", "$text-primary"), ("▓", "$text-accent"))
_COLUMN = 6  # the least cells for a round
_CHART_ROWS = 7


def draw(head: Entry, outcome: Outcome, width: int, *, is_full: bool, note: Text) -> Iterator[Text]:
    """A lone winner's name is large already, in the frame."""
    large = lettering.large(outcome.headline.rstrip(".")) if is_full and len(outcome.winners) != 1 else None
    if large and widest(large) <= width:
        yield from (styled(row, GOOD) for row in large)
    yield from wrapped(joined(styled(outcome.headline, GOOD), " ", outcome.rule), width)
    if head.game.knows_totals:
        rows = _chart(head, _CHART_ROWS if is_full else 0, width - AROUND)
        state: State = head.game.view()
        lost = "· lost or never placed" if state.scenario.reinforcements else "· lost"
        yield from boxed(rows, width, "Points left", joined(note, "  " if note else "", styled(lost, MUTED)))


def _chart(head: Entry, height: int, width: int) -> Iterator[Text]:
    """What each team has left of what it brought; given the height, round by round too."""
    state: State = head.game.view()
    names, totals = [short_team_name(state, team) for team in (0, 1)], [state.team_total(team) for team in (0, 1)]
    brought = [sum(map(state.built, state.members(team))) + state.bridge_points(team) for team in (0, 1)]
    room = width - widest(names) - widest(map(points, totals)) - 2
    most = max(Fraction(1), *totals, *map(Fraction, brought))
    for team, (fill, style) in enumerate(_FILLS):
        left = max(0, round(totals[team] * room / most))
        bar = joined(styled(fill * left, style), styled("·" * (round(brought[team] * room / most) - left), MUTED))
        total = fitted(points(totals[team]), width - widest(names) - room - 1, "right")
        yield joined(fitted(names[team], widest(names)), " ", fitted(bar, room), total)
    if height and state.round > 1:
        yield ""
        yield from _by_round(head, height, width, most)


def _by_round(head: Entry, height: int, width: int, most: Fraction) -> Iterator[Text]:
    """A round without an entry of its own stands as the one before it."""
    latest: dict[int, State] = {entry.game.view().round: entry.game.view() for entry in head.chain()}
    shown = range(1, head.game.view().round + 1)[-(width // _COLUMN - 1) :]
    states = [latest[max(known for known in latest if known <= number)] for number in shown]
    totals = [[state.team_total(team) for team in (0, 1)] for state in states]
    bar = ((width - _COLUMN) // len(shown) - 2) // 2
    for row in range(height, 0, -1):
        cells: list[Text] = [styled(fitted(points(most) + " " if row == height else "", _COLUMN, "right"), MUTED)]
        for pair in totals:
            for total, (fill, style) in zip(pair, _FILLS, strict=True):
                cells.append(styled((fill if round(total * height / most) >= row else " ") * bar, style))
            cells.append("  ")
        yield joined(*cells)
    yield styled(joined("Round ", *(fitted(str(number), 2 * bar, "center") + "  " for number in shown)), MUTED)
