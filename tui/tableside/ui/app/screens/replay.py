"""Stepping through a saved game on its own screen."""

import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, partial

from textual.content import Content
from textual.timer import Timer
from textual.widget import Widget

from tableside.engine.history import differences, story
from tableside.engine.history.entry import Entry
from tableside.engine.listing import Listing
from tableside.engine.numbers import show
from tableside.play.open_game import OpenGame
from tableside.storage.records import Record
from tableside.ui.app.screens.frame import FrameScreen
from tableside.ui.app.widgets.story import News, entry_rows
from tableside.ui.app.widgets.story_list import StoryList
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.pages import Page
from tableside.ui.kit.screen import two_row_bar
from tableside.ui.kit.text import KEY, MUTED, Text, button, joined, styled
from tableside.ui.kit.widgets import line_chart
from tableside.ui.kit.widgets.drawing import Panel

_SPEEDS = (0.5, 1, 2, 4, 8, 16)  # moves a second
_SPARE_KEYS = ("m", "s")  # the first to leave a crowded key bar


class ReplayScreen(FrameScreen):
    READ_ON = "m"

    def __init__(
        self,
        listing: Listing,
        header: Record,
        last: Entry,
        at: int = 0,
        notices: Sequence[str] = (),
        correct: Callable[[int], object] | None = None,
    ) -> None:
        """`correct` leaves the replay for the form of the entry with that number."""
        self._header, self._entries, self._at, self._notices = header, last.chain(), at, notices
        self._speed, self._correct = 1, correct
        self._autoplay: Timer | None = None
        super().__init__(listing)
        self._chart = Panel("Chart", id="replay-chart")
        self._log = StoryList(selected=lambda: self._go_to(self._log.cursor), opened=self._spell_out)
        self._log.border_title = "Log"

    @property
    def head(self) -> Entry:
        return self._entries[self._at]

    # What is shown

    @property
    def news(self) -> News:
        return News(story.of_entry(self.head), 1)

    def status(self) -> Text:
        return f"replay {self._at}/{len(self._entries) - 1}"

    def side_panels(self) -> Iterable[Widget]:
        return [self._chart, self._log] if self.listing.best else [self._log]

    def show_side(self) -> None:
        players = self._entries[-1].game.players
        series = {name: partial(self._total, seat) for seat, name in enumerate(players)}
        self._chart.show(
            lambda width: line_chart.draw(series, len(self._entries), self._chart.content_size.height, width, self._at)
        )
        self._log.fill(self._entries, self._at)

    def guidance(self, width: int) -> Iterable[Text]:
        yield self._timeline(width)
        yield from (styled(notice, "$text-warning") for notice in (*self._notices, self._remark) if notice)

    def key_rows(self, width: int) -> Iterable[Text]:
        return two_row_bar(self._stepping(), self._others(), _SPARE_KEYS, width)

    def _total(self, seat: int, number: int) -> Fraction:
        scores = self._entries[number].game.scores
        return scores[seat] if seat < len(scores) else Fraction()  # they may not have joined yet

    def _timeline(self, width: int) -> Content:
        """The progress bar, with a notch where a round begins."""
        last = max(1, len(self._entries) - 1)
        here, notches = round(self._at * (width - 1) / last), {round(n * (width - 1) / last) for n in self._rounds}
        cells = []
        for cell in range(width):
            line = "━┿" if cell < here else "─┼"
            mark = (
                styled("◆", KEY)
                if cell == here
                else styled(line[cell in notches], "$text-accent" if cell < here else MUTED)
            )
            cells.append(button(mark, f"at {round(cell * last / max(1, width - 1))}"))
        return joined(*cells)

    # Keys and clicks

    def actions(self) -> Sequence[Action]:
        return [*self._stepping(), *self._others()]

    def click(self, token: str) -> None:
        match token.split():
            case ["at", number]:
                self._go_to(int(number))
            case ["score", seat, period]:
                self.result.cursor = int(seat), int(period)
                self.redraw()
            case _:
                self.press(token)

    def on_screen_suspend(self) -> None:
        self._pause()

    def _stepping(self) -> list[Action]:
        def pair(keys: tuple[str, str], label: str, run: Callable[[int], None]) -> list[Action]:
            return [
                Action(keys[0], f"{label} back", partial(run, -1), then=Action(keys[1], label, partial(run, 1))),
                Action(keys[1], f"{label} forward", partial(run, 1), in_bar=False),
            ]

        speed = f"Speed {_SPEEDS[self._speed]:g}×"
        return [
            *pair(("left", "right"), "Move", lambda by: self._go_to(self._at + by)),
            Action("enter", "", partial(self._go_to, self._at + 1)),
            *pair(("up", "down"), "Turn", lambda by: self._jump(self._turns, by)),
            *pair(("[", "]"), "Round", lambda by: self._jump(self._rounds, by)),
            Action("home", "Start", partial(self._go_to, 0), then=Action("end", "Jump", lambda: None)),
            Action("end", "End", partial(self._go_to, len(self._entries)), in_bar=False),
            Action("space", "Pause" if self._autoplay else "Play", self._pause if self._autoplay else self._play),
            Action("-", "Slower", partial(self._hasten, -1), then=Action("+", speed, lambda: None)),
            Action("+", "Faster", partial(self._hasten, 1), in_bar=False),
        ]

    def _others(self) -> list[Action]:
        overview = "Board" if self.has_class("-overview") else "Log"
        return [
            Action("l", overview, self._switch_view),
            *([] if self.game.finished else [Action("b", "Play on from here", self._branch)]),
            *([Action("c", "Correct", partial(self._correct, self._at))] if self._correct and self._at else []),
            *self._details(),
            *self.reading_actions(),
            Action("escape", "Back", self.navigator.back),
            Action("q", "Quit", self.app.exit),
        ]

    def _details(self) -> list[Action]:
        return [Action("m", "Details", self._spell_out)] if self._at else []

    @cached_property
    def _turns(self) -> list[int]:
        return differences.starts(self._entries, lambda position: position.moment)

    @cached_property
    def _rounds(self) -> list[int]:
        return differences.starts(self._entries, lambda position: position.period)

    def _go_to(self, number: int) -> None:
        self._at = min(max(number, 0), len(self._entries) - 1)
        self._notices = ()
        if self._at == len(self._entries) - 1:
            self._pause()
        self.board.forget_selection()
        self.redraw()

    def _jump(self, starts: Sequence[int], direction: int) -> None:
        index = bisect.bisect_right(starts, self._at) if direction > 0 else bisect.bisect_left(starts, self._at) - 1
        self._go_to(starts[max(0, index)] if index < len(starts) else len(self._entries))

    def _play(self) -> None:
        self._start_the_clock()
        self._go_to(self._at + 1 if self._at + 1 < len(self._entries) else 0)

    def _start_the_clock(self) -> None:
        self._autoplay = self.set_interval(1 / _SPEEDS[self._speed], lambda: self._go_to(self._at + 1))

    def _pause(self) -> None:
        if self._autoplay:
            self._autoplay.stop()
            self._autoplay = None
            self.redraw()

    def _hasten(self, by: int) -> None:
        self._speed = min(max(self._speed + by, 0), len(_SPEEDS) - 1)
        if self._autoplay:
            self._pause()
            self._start_the_clock()
        self.redraw()

    def _switch_view(self) -> None:
        self.toggle_class("-overview")
        self.redraw()

    def _spell_out(self) -> None:
        if self._at:
            self.app.push_screen(Page(f"Move {self._at}", partial(_in_full, self.head), ""))

    def _branch(self) -> None:
        self._pause()
        branch = OpenGame.branch(self.listing, self._header, self.head)
        branch.tell(f"This is a branch from move {self._at}. The original stays as it is.")
        self.navigator.play(branch)


def _in_full(entry: Entry, width: int) -> Iterator[Text]:
    yield styled(str(entry.before.position), MUTED)
    yield from entry_rows(entry, width)
    for change in differences.total_changes(entry):
        yield styled(
            f"{change.player}'s total goes from {show(change.before)} to {show(change.after)}.", "$text-primary"
        )
