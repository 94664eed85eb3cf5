"""The frame around every game, played or replayed."""

import inspect
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from tableside.engine.game import Game
from tableside.engine.history.entry import Entry
from tableside.engine.listing import Listing
from tableside.ui.app.dialogs.rules import RulesDialog
from tableside.ui.app.screens.base import AppScreen
from tableside.ui.app.widgets import banner, story
from tableside.ui.app.widgets.result import Result
from tableside.ui.kit import seats
from tableside.ui.kit.actions import Action, keyed
from tableside.ui.kit.board import Board
from tableside.ui.kit.dialogs import pages
from tableside.ui.kit.frame import Fitting, GameScreen
from tableside.ui.kit.text import MUTED, STRONG, Text, fitted, joined, styled
from tableside.ui.kit.widgets.drawing import Drawing
from tableside.ui.kit.widgets.painting import Across, Down, Steady

_WIDE = 124  # the side fits beside a compact board
_FULL = 150, 42
_LEAST_GUIDANCE = 2  # rows


class FrameScreen(Steady, AppScreen):
    AUTO_FOCUS = ""
    READ_ON = "l"
    """The key that shows the rest of a latest move that does not fit."""

    def __init__(self, listing: Listing) -> None:
        super().__init__()
        self.listing = listing
        self.board: Board[Any] = listing.load_board()(self)
        self._read_stylesheet()
        self.result = Result()
        self._title_bar = Drawing(id="title-bar")
        self._banner = Drawing(id="banner")
        self._story = Drawing(id="story")
        self._next = Drawing(id="next", classes="prose")
        self._keys = Drawing(id="keys")
        self._remark = ""
        self._advice: tuple[Fitting, int] | None = None
        """What stands in place of the latest move and the guidance, and the rows that the guidance had."""

    @property
    def head(self) -> Entry:
        """The entry after which the game is shown."""
        raise NotImplementedError

    @property
    def playing(self) -> GameScreen | None:
        return None

    @property
    def news(self) -> story.News:
        raise NotImplementedError

    def status(self) -> Text:
        raise NotImplementedError

    def side_panels(self) -> Iterable[Widget]:
        raise NotImplementedError

    def show_side(self) -> None:
        raise NotImplementedError

    def guidance(self, width: int) -> Iterable[Text]:
        raise NotImplementedError

    def key_rows(self, width: int) -> Iterable[Text]:
        raise NotImplementedError

    @property
    def game(self) -> Game:
        return self.head.game

    @property
    def is_full(self) -> bool:
        width, height = self.app.size
        return width >= _FULL[0] and height >= _FULL[1]

    @property
    def has_side(self) -> bool:
        return self.app.size.width >= _WIDE and (self.shows_result_panel or self.board.wants_side)

    @property
    def shows_result_panel(self) -> bool:
        return self.game.finished and not self.board.shows_result

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield self._banner
        with Across(id="middle"):
            yield Down(self.board, self.result, id="centre")
            yield Down(*self.side_panels(), id="side")
        yield self._story
        yield self._next
        yield self._keys

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    def redraw(self) -> None:
        self.set_class(self.is_full, "-full")
        self.set_class(self.has_side, "-with-side")
        self.board.display, self.result.display = not self.shows_result_panel, self.shows_result_panel
        if self.shows_result_panel:
            self.result.show(self.game)
        else:
            self.board.show()
        self._title_bar.show(self._title)
        self._next.show(self.guidance)
        self._keys.show(self.key_rows)
        if self.is_full:
            self._banner.show(self._large_title)
        if self.has_side or self.has_class("-overview"):
            self.show_side()
        if not self.has_side:
            self._story.show(self._latest_move)

    def reading_actions(self) -> list[Action]:
        return [
            *([Action("s", "Scores", self.show_scores)] if self.listing.best else []),
            Action("?", "Rules", lambda: self.app.push_screen(RulesDialog(self.game))),
            Action("pagedown", "", partial(self._scroll_panels, 1)),
            Action("pageup", "", partial(self._scroll_panels, -1)),
        ]

    def say(self, remark: str) -> None:
        if remark != self._remark:
            self._remark = remark
            self._next.show(self.guidance)

    def show_scores(self) -> None:
        self.app.push_screen(pages.scores(self.game))

    def show_advice(self, text: Fitting | None) -> None:
        """Put a text in the rows below the board, which stay as many. None gives them back."""
        self._advice = (text, max(_LEAST_GUIDANCE, self._next.size.height)) if text else None

    def advice_below_the_story(self, width: int) -> list[Text]:
        return self._advice_rows(width)[self._story_rows :]

    def _advice_rows(self, width: int) -> list[Text]:
        if not self._advice:
            return []
        text, height = self._advice[0], self._story_rows + self._advice[1]
        return [*text(width, height), *[" "] * height][:height]

    @property
    def _story_rows(self) -> int:
        return 0 if self.has_side else 1 if self.shows_result_panel else self.board.story_rows

    def _read_stylesheet(self) -> None:
        """Load the game's own stylesheet, if there is one beside its board."""
        path = Path(inspect.getfile(type(self.board))).with_name("board.tcss")
        if path.exists() and not self.app.stylesheet.has_source(str(path), ""):
            self.app.stylesheet.read(path)

    def _title(self, width: int) -> list[Content]:
        """It has the colour of the seat in turn, which shows from across the table."""
        seat = self._in_turn
        right = joined(
            "  ", styled(str(self.board.position), STRONG if seat is None else ""), " · ", self.status(), " "
        )
        is_only_mode = self.listing.id == self.listing.title.id
        name = self.game.setup.rules.name if is_only_mode else self.listing.name
        if (title := self.listing.title).expansion and title.is_without_expansion(self.game.setup.options):
            name = name.replace(f" · {title.expansion.short_name}", "")
        row = joined(fitted(styled(f" {name}", STRONG), width - right.cell_length), right)
        return [row if seat is None or self.is_full else styled(row, seats.badge(seat))]

    def _large_title(self, width: int) -> list[Content]:
        game, seat = self.game, self._in_turn
        player = None if seat is None else (seat, game.players[seat])
        return banner.draw(self.board.position.period, "" if game.finished else self.board.turn_label, player, width)

    @property
    def _in_turn(self) -> int | None:
        """Nobody's, in a solo game."""
        if self.game.finished:
            winners = self.game.outcome.winners if self.game.outcome else ()
            return winners[0] if len(winners) == 1 and self.game.players[1:] else None
        return self.board.in_turn if self.game.players[1:] else None

    def _latest_move(self, width: int) -> list[Content]:
        """Always as high, so that the board does not move."""
        height = self._story_rows or 1
        if self._advice:
            return [joined(" ", row) for row in self._advice_rows(width - 2)[:height]]
        is_played = self.playing is not None
        news = story.with_the_computers_moves(self.head, self.news, width - 2, height) if is_played else self.news
        told = story.paragraph(news.sentences, self.game.players)
        rows = story.in_rows(
            told or styled(story.NOTHING_PLAYED, MUTED), width - 2, height, keyed(self.READ_ON, "Read on")
        )
        return [joined(styled("▎ ", "$text-primary"), row) for row in [*rows, *[Content()] * height][:height]]

    def _scroll_panels(self, pages_down: int) -> None:
        for widget in (widget for widget in self.query("*") if widget.show_vertical_scrollbar):
            widget.scroll_relative(y=pages_down * max(1, widget.content_size.height - 1), animate=False)
