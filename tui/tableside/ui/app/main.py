"""The app: which screen is showing, and which game is open."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from tableside.engine.errors import TablesideError
from tableside.engine.prose import printable
from tableside.storage import records, settings
from tableside.ui.app import themes
from tableside.ui.app.screens.base import ListScreen
from tableside.ui.app.screens.home import HomeScreen
from tableside.ui.app.typeahead import TypeaheadApp
from tableside.ui.kit.actions import Action
from tableside.ui.kit.screen import ActionScreen

if TYPE_CHECKING:
    from tableside.engine.history.entry import Entry
    from tableside.engine.listing import Listing
    from tableside.play.open_game import OpenGame
    from tableside.storage.reader import Save
    from tableside.storage.records import Record


class Tableside(TypeaheadApp):
    """Whatever needs pydantic is imported on first use, after the home screen has been drawn."""

    TITLE = "tableside"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, opening: Callable[[Tableside], None] | None = None) -> None:
        if os.environ.get("NO_COLOR") == "":
            del os.environ["NO_COLOR"]  # an empty one counts as unset, but not to Textual
        # Without colour, the terminal's own foreground and background are the only safe pair.
        super().__init__(ansi_color=True if os.environ.get("NO_COLOR") else None)
        self.open_game: OpenGame | None = None
        self.farewell: list[str] = []
        self._opening = opening
        for each in (themes.DARK, themes.LIGHT):
            self.register_theme(themes.for_terminal(each, self.console.color_system))
        # Assigning the theme would have every stylesheet parsed a second time.
        theme = themes.LIGHT if settings.read().get("theme") == themes.LIGHT.name else themes.DARK
        self.set_reactive(App.theme, theme.name)
        self.update_classes({"-dark-mode": theme.dark, "-light-mode": not theme.dark}, update=False)
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        (self._opening or Tableside.go_home)(self)

    def on_ready(self) -> None:
        if not self.is_headless:
            gc.freeze()  # what has been loaded stays, so no collection need look at it again
            gc.set_threshold(5_000, 1, 1)

    def action_command_palette(self) -> None:
        """Ours, in place of Textual's: it looks like the other dialogs, and reads no markup in a name."""
        from tableside.ui.app.dialogs.palette import Palette

        if isinstance(screen := self.screen, ActionScreen):
            offered = {themes.SWITCH: Action("", themes.SWITCH, self.switch_theme)}
            offered |= {action.label: action for action in screen.named_actions()}
            self.push_screen(Palette(sorted(offered.values(), key=lambda action: action.label.casefold())))

    def switch_theme(self) -> None:
        self.theme = themes.LIGHT.name if self.theme == themes.DARK.name else themes.DARK.name
        settings.update({"theme": self.theme})

    def go_home(self) -> None:
        if self.close_game():
            self.show(HomeScreen())

    def leave_game(self) -> None:
        """Go back to the list that the game was opened from, or else to Home."""
        path = self.open_game.path if self.open_game else None
        if not (opened_from := self._opened_from):
            self.go_home()
        elif self.close_game():
            self._uncover(opened_from)
            opened_from.reload(selecting=path)

    @property
    def way_back(self) -> str:
        """Where leaving the game leads."""
        return self._opened_from.heading if self._opened_from else "Home"

    @property
    def _opened_from(self) -> ListScreen | None:
        return next((screen for screen in self.screen_stack if isinstance(screen, ListScreen)), None)

    def _uncover(self, screen: Screen[None]) -> None:
        while self.screen is not screen:
            self.pop_screen()

    def play(self, open_game: OpenGame, *, is_new: bool = False) -> None:
        from tableside.ui.app.screens.play import PlayScreen

        if self.close_game():
            self.open_game = open_game
            screen = PlayScreen(open_game)
            if opened_from := self._opened_from:
                self._uncover(opened_from)
                self.push_screen(screen)
            else:
                self.show(screen)
            if is_new:
                screen.welcome()

    def resume(self, path: Path) -> None:
        from tableside.play import resuming

        try:
            self.play(resuming.resume(path))
        except TablesideError as error:
            self.warn(str(error))

    def correct(self, path: Path, number: int | None = None) -> None:
        """Open a saved game at the form of an entry, or else at its log."""
        from tableside.ui.app.screens.play import PlayScreen

        self.resume(path)
        if isinstance(screen := self.screen, PlayScreen):
            screen.call_later(screen.correct, number)

    def replay(self, save: Save, at: int = 0) -> None:
        from tableside.ui.app.screens.replay import ReplayScreen
        from tableside.ui.kit.dialogs.pages import HiddenTotals

        def begin() -> None:
            correct = None if save.header.get("origin") == records.SAMPLE else partial(self.correct, save.path)
            self.push_screen(ReplayScreen(save.listing, save.header, save.session.head, at, save.notices, correct))

        if not save.session.game.hides_totals:
            begin()
            return
        if len(self.screen_stack) == 1:
            self.go_home()  # for the question to lie over
        self.push_screen(HiddenTotals(begin))

    def replay_file(self, path: Path) -> None:
        from tableside.storage import reader

        try:
            save = reader.read(path)
        except TablesideError as error:
            self.warn(str(error))
        else:
            self.replay(save)

    def review(self, listing: Listing, header: Record, last: Entry) -> None:
        from tableside.ui.app.dialogs.review import Review
        from tableside.ui.app.screens.moment import MomentScreen

        self.push_screen(Review(last, lambda moment: self.push_screen(MomentScreen(listing, header, last, moment))))

    def show(self, screen: Screen[None]) -> None:
        """Make `screen` the only one."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def back(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.go_home()

    def warn(self, message: str) -> None:
        self.notify(printable(message), severity="warning", timeout=10, markup=False)

    def close_game(self) -> bool:
        """Close the open game. Returns False, with a warning, if that would lose moves."""
        if open_game := self.open_game:
            if not open_game.rescue():
                self.warn("This game is not saved, and no folder will take it. Press ^s to name a place.")
                return False
            for notice in open_game.take_notices():
                self.warn(notice)
                self.farewell.append(notice)
            open_game.close()
        self.open_game = None
        return True
