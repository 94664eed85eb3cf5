"""Stepping through a saved game."""

from collections.abc import Iterable, Sequence
from functools import partial

from tableside.engine.entry import Entry
from tableside.games import catalog
from tableside.ui.actions import Action
from tableside.ui.dialogs.log import log_line, log_menu
from tableside.ui.screens.base import key_bar
from tableside.ui.screens.frame import Frame
from tableside.ui.text import MUTED, STRONG, Text, button, fitted, joined, styled


class ReplayScreen(Frame):
    def __init__(self, listing: catalog.Listing, last: Entry, at: int = 0, notices: Sequence[str] = ()) -> None:
        self._entries = last.chain()
        self._at = at
        self._notices = notices
        super().__init__(listing)

    @property
    def head(self) -> Entry:
        return self._entries[self._at]

    def status(self) -> Text:
        return f"replay {self._at}/{len(self._entries) - 1}"

    def guidance(self, width: int) -> Iterable[Text]:
        yield fitted(styled(log_line(self.head) if self._at else "The start. → plays the next move.", STRONG), width)
        last = len(self._entries) - 1
        stops = [round(cell * last / max(1, width - 1)) for cell in range(width)]
        yield joined(
            *(
                button(styled(*(("━", "$text-accent") if stop <= self._at else ("─", MUTED))), f"at {stop}")
                for stop in stops
            )
        )
        yield from (styled(notice, "$text-warning") for notice in self._notices)

    def key_rows(self, width: int) -> Iterable[Text]:
        return [*key_bar(self._stepping(), width), *key_bar(self._others(), width)]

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

    def _stepping(self) -> list[Action]:
        return [
            Action("left", "Back", partial(self._go_to, self._at - 1)),
            Action("right", "Forward", partial(self._go_to, self._at + 1)),
            Action("up", "Turn back", partial(self._by_turn, -1)),
            Action("down", "Turn forward", partial(self._by_turn, 1)),
            Action("home", "Start", partial(self._go_to, 0)),
            Action("end", "End", partial(self._go_to, len(self._entries))),
        ]

    def _others(self) -> list[Action]:
        def open_log() -> None:
            self.app.push_screen(
                log_menu(self._entries[-1], "Go there", lambda entry: self._go_to(entry.number), self._at)
            )

        return [
            Action("l", "Log", open_log),
            *self.reading_actions(),
            Action("escape", "Close", self.tableside.back),
            Action("q", "Quit", self.app.exit),
        ]

    def _go_to(self, number: int) -> None:
        self._at = min(max(number, 0), len(self._entries) - 1)
        self._notices = ()
        self.board.forget_selection()
        self.redraw()

    def _by_turn(self, direction: int) -> None:
        turn, number = self.game.mode.turn, self._at
        while 0 <= number < len(self._entries) and turn(self._entries[number].game.state) == turn(self.game.state):
            number += direction
        self._go_to(number)
