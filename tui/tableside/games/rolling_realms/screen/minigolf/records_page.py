"""Minigolf's page of records, and the card to copy."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from tableside.engine import Career, counted, printable
from tableside.games.rolling_realms.mode import shared
from tableside.games.rolling_realms.mode.minigolf import record_phrases as words
from tableside.games.rolling_realms.mode.minigolf import records
from tableside.games.rolling_realms.mode.minigolf.records import Records, Week
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.screen.minigolf import golf_card
from tableside.games.rolling_realms.screen.panels import RECORDS_KEY
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.pages import Page
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import GOOD, MUTED, STRONG, Text, fitted, joined, styled, wrapped

_COPY = "y"
_LABEL, _CELL, _SUM = 10, 3, 4
_BESIDE_THE_BAR = 30
_PAR = "┊"


class _RecordsPage(Page):
    def __init__(self, screen: GameScreen, state: State) -> None:
        heading = f"Records, {shared.conditions(state.level, state.setup)}"
        super().__init__(heading, partial(_draw, state, screen.career), RECORDS_KEY)
        self._copy = partial(_copy, screen, state)

    def actions(self) -> Sequence[Action]:
        return [Action(_COPY, "Copy the card", partial(self.close, self._copy)), *super().actions()]


def actions(screen: GameScreen, state: State) -> list[Action]:
    page = Action(RECORDS_KEY, "Records", partial(_show_records, screen, state))
    return [page, Action(_COPY, "Copy the card", partial(_copy, screen, state))] if state.is_over else [page]


def by_name(screen: GameScreen, state: State) -> list[Action]:
    """For the palette, at any time. They have no keys, since in a turn those mark the cards."""
    return [
        Action("", "Records", partial(_show_records, screen, state), in_bar=False),
        Action("", "Share the card: copy it, to send", partial(_copy, screen, state), in_bar=False),
    ]


def in_brief(state: State, career: Career) -> Text:
    """For the edge of the golf card."""
    best = records.records(state, career)
    if not best.to_beat:
        return ""
    is_worthy = career.counts and state.is_complete and records.card_of(state, career).is_record_worthy
    if is_worthy and state.strokes < best.to_beat.strokes:
        return styled(f"A new record! It was {best.to_beat.strokes}", GOOD)
    lead = records.lead(state, best.to_beat)
    pace = f", {abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "" if lead is None else ", level"
    return f"{'Course record' if best.card else 'Best'} {best.to_beat.strokes}{pace}"


def _show_records(screen: GameScreen, state: State) -> None:
    screen.app.push_screen(_RecordsPage(screen, state))


def _copy(screen: GameScreen, state: State) -> None:
    text = printable(words.to_share(state))
    screen.app.copy_to_clipboard(text)
    note = "Copied, if your terminal allows that. If not, Shift and drag."
    rows: list[Text] = [*text.splitlines(), "", styled(note, MUTED)]
    screen.app.push_screen(Page("Your card", lambda width: (row for own in rows for row in wrapped(own, width)), _COPY))


def _draw(state: State, career: Career, width: int) -> Iterator[Text]:
    best, weeks = records.with_this_card(state, career), records.weeks(state, career)[-words.WEEKS_SHOWN :]
    for index, headline in enumerate(words.headlines(state, career)):
        yield from wrapped(styled(headline, "" if index else STRONG), width)
    across = max(1, (width - _LABEL - _SUM) // _CELL)
    for first in range(0, len(state.holes), across):
        yield ""
        yield from _comparison(state, best, state.holes[first : first + across])
    if any(line.is_helped for line in state.card.values()):
        yield styled(f"{words.HELPED} with the caddie, which sets no record", MUTED)
    if weeks:
        yield from (
            "",
            joined(styled("Strokes a hole", STRONG), styled(f", by the week a card was begun ({_PAR} is par)", MUTED)),
        )
        yield from _bars(weeks, state.rules.minigolf.par, width)
        yield from filter(None, [words.trend(weeks)])
    if best.strokes:
        yield from ("", styled("Each hole's records", STRONG))
        yield from _holes(state, best, width)


def _comparison(state: State, best: Records, holes: Sequence[int]) -> Iterator[Text]:
    def row(label: str, cells: Sequence[Text], total: Text = "") -> Text:
        figures = (fitted(cell, _CELL, "right") for cell in cells)
        return joined(fitted(label, _LABEL), *figures, fitted(total, _SUM, "right"))

    own = {hole: state.line(hole).strokes for hole in holes}
    yield styled(row("Hole", [*map(str, holes)], "Sum"), golf_card.BAND)
    yield styled(row("This card", [words.strokes_on(state, hole) for hole in holes], str(sum(own.values()))), STRONG)
    if best.to_beat:
        results = [*best.to_beat.holes.values()]
        theirs = {hole: results[hole - 1].strokes for hole in holes}
        more = {hole: own[hole] - theirs[hole] for hole in holes if state.is_done(hole)}
        yield row("Best card", [*map(str, theirs.values())], str(sum(theirs.values())))
        if more:
            cells = [_difference(more[hole]) if hole in more else "" for hole in holes]
            yield row("Difference", cells, _difference(sum(more.values())))


def _difference(more: int) -> Text:
    return styled(golf_card.against_par(more) if more else "=", golf_card.colour(more) or MUTED)


def _bars(weeks: Sequence[Week], par: int, width: int) -> Iterator[Text]:
    room, longest = max(1, width - _BESIDE_THE_BAR), max(Fraction(2 * par), *(week.mean for week in weeks))
    for week in weeks:
        line, at_par = ("━" * round(room * week.mean / longest)).ljust(room), round(room * par / longest)
        colour = GOOD if week.mean < par else "$text-primary"
        bar = joined(styled(line[:at_par], colour), _PAR, styled(line[at_par:], colour))
        holes = styled(f" {counted(week.holes, 'hole')}", MUTED)
        yield joined(fitted(words.day(week.monday), 11, "right"), fitted(words.mean(week), 6, "right"), " ", bar, holes)


def _holes(state: State, best: Records, width: int) -> Iterator[Text]:
    for hole, strokes in best.strokes.items():
        name = fitted(state.hole_name(hole), min(28, width // 3)) if state.code else ""
        score = f"top score {words.score(best.scores[hole])}" if hole in best.scores else ""
        yield joined(fitted(f"Hole {hole}", 8), name, fitted(counted(strokes, "stroke"), 12), score)
