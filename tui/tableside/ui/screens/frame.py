"""The frame around every game, played or replayed."""

import itertools
from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from tableside.engine.entry import Entry
from tableside.engine.game import Game
from tableside.games import catalog
from tableside.ui.actions import Action
from tableside.ui.board import board_for
from tableside.ui.dialogs import pages
from tableside.ui.dialogs.log import log_line
from tableside.ui.screens.base import ActionScreen
from tableside.ui.text import STRONG, Text, fitted, joined, styled
from tableside.ui.widgets import scores
from tableside.ui.widgets.drawing import Drawing, Panel
from tableside.ui.widgets.result import Result

_WIDE = 124


class Frame(ActionScreen):
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS: ClassVar[list[tuple[int, str]]] = [(0, "-narrow"), (_WIDE, "-wide")]  # type: ignore[misc]

    def __init__(self, listing: catalog.Listing) -> None:
        super().__init__()
        self.listing = listing
        self.board = board_for(listing, self)
        self.result = Result()
        self._title_bar = Drawing(id="title-bar")
        self._standings = Panel("Standings", id="standings", classes="snug")
        self._recent = Panel("Log")
        self._next = Drawing(id="next", classes="prose")
        self._keys = Drawing(id="keys")

    @property
    def head(self) -> Entry:
        """The entry after which the game is shown."""
        raise NotImplementedError

    @property
    def save_id(self) -> str | None:
        """The id of the save being played, so that a board can tell it from the others."""
        return None

    def status(self) -> Text:
        raise NotImplementedError

    def guidance(self, width: int) -> Iterable[Text]:
        raise NotImplementedError

    def key_rows(self, width: int) -> Iterable[Text]:
        raise NotImplementedError

    @property
    def game(self) -> Game:
        return self.head.game

    @property
    def shows_result(self) -> bool:
        return self.game.finished and not self.board.shows_result

    def compose(self) -> ComposeResult:
        yield self._title_bar
        with Horizontal(id="middle"):
            yield Vertical(self.board, self.result, id="centre")
            yield Vertical(self._standings, self._recent, id="side")
        yield self._next
        yield self._keys

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    def redraw(self) -> None:
        self.board.display, self.result.display = not self.shows_result, self.shows_result
        if self.shows_result:
            self.result.show(self.game)
        else:
            self.board.show()
        self._title_bar.show(self._title)
        self._next.show(self.guidance)
        self._keys.show(self.key_rows)
        if self.size.width >= _WIDE:
            self._standings.display = len(self.game.players) > 1 and not (self.shows_result or self.game.hides_totals)
            self._standings.show(partial(scores.grid, self.game))
            self._recent.show(self._recent_entries)

    def reading_actions(self) -> list[Action]:
        return [
            Action("s", "Scores", self.show_scores),
            Action("?", "Rules", lambda: self.app.push_screen(pages.rules(self.game))),
            Action("pagedown", "", partial(self._scroll_panels, 1)),
            Action("pageup", "", partial(self._scroll_panels, -1)),
        ]

    def show_scores(self) -> None:
        self.app.push_screen(pages.scores(self.game))

    def _title(self, width: int) -> list[Content]:
        right = joined("  ", self.game.position, " · ", self.status())
        is_only_mode = self.listing.id == self.listing.title.id
        name = self.game.setup.rules.name if is_only_mode else self.listing.name
        return [joined(fitted(styled(name, STRONG), width - right.cell_length), right)]

    def _recent_entries(self, width: int) -> Sequence[Content]:
        entries = itertools.islice(self.head.backwards(), max(1, self._recent.content_size.height))
        return [fitted(log_line(entry), width) for entry in entries if entry.number][::-1]

    def _scroll_panels(self, pages_down: int) -> None:
        for widget in (widget for widget in self.query("*") if widget.show_vertical_scrollbar):
            widget.scroll_relative(y=pages_down * max(1, widget.content_size.height - 1), animate=False)
