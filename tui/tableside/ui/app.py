"""The app: which screen is showing, and which game is open."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual.app import SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen

from tableside.engine.errors import TablesideError
from tableside.engine.prose import printable
from tableside.storage import settings
from tableside.ui import themes
from tableside.ui.actions import key_name
from tableside.ui.screens.base import ActionScreen
from tableside.ui.screens.home import HomeScreen
from tableside.ui.typeahead import TypeaheadApp

if TYPE_CHECKING:
    from tableside.storage.reader import Save
    from tableside.storage.sitting import Sitting


class Tableside(TypeaheadApp):
    """Whatever needs pydantic is imported on first use, after the home screen has been drawn."""

    TITLE = "tableside"
    CSS_PATH = sorted((Path(__file__).parent / "styles").glob("*.tcss"))
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, opening: Callable[[Tableside], None] | None = None) -> None:
        # Without colour, the terminal's own foreground and background are the only safe pair.
        super().__init__(ansi_color=True if os.environ.get("NO_COLOR") else None)
        self.sitting: Sitting | None = None
        self.farewell: list[str] = []
        self._opening = opening
        self.register_theme(themes.DARK)
        self.register_theme(themes.LIGHT)
        self.theme = themes.LIGHT.name if settings.read().get("theme") == themes.LIGHT.name else themes.DARK.name

    def on_mount(self) -> None:
        (self._opening or Tableside.go_home)(self)

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        actions = screen.actions() if isinstance(screen, ActionScreen) else ()
        for label, action in {
            action.label: action for action in actions if action.label and action.key != "ctrl+p"
        }.items():
            key = f"Key: {key_name(action.key)}" if action.key else ""
            yield SystemCommand(_as_text(label), _as_text(key), action.run)
        yield SystemCommand("Light or dark", "Change the theme", self.switch_theme)

    def switch_theme(self) -> None:
        self.theme = themes.LIGHT.name if self.theme == themes.DARK.name else themes.DARK.name
        settings.update({"theme": self.theme})

    def go_home(self) -> None:
        if self.close_game():
            self.show(HomeScreen())

    def play(self, sitting: Sitting, *, is_new: bool = False) -> None:
        from tableside.ui.screens.game import GameScreen

        if self.close_game():
            self.sitting = sitting
            screen = GameScreen(sitting)
            self.show(screen)
            if is_new:
                screen.show_checklist()

    def resume(self, path: Path, then_press: str = "") -> None:
        from tableside.storage.sitting import Sitting

        try:
            self.play(Sitting.resume(path))
        except TablesideError as error:
            self.warn(str(error))
        else:
            if then_press and isinstance(self.screen, ActionScreen):
                self.screen.call_later(self.screen.press, then_press)

    def replay(self, save: Save, at: int = 0) -> None:
        from tableside.ui.screens.replay import ReplayScreen

        self.show(ReplayScreen(save.listing, save.header, save.session.head, at, save.notices))

    def replay_file(self, path: Path) -> None:
        from tableside.storage import reader
        from tableside.ui.screens.replay import ReplayScreen

        try:
            save = reader.read(path)
        except TablesideError as error:
            self.warn(str(error))
        else:
            self.push_screen(ReplayScreen(save.listing, save.header, save.session.head, 0, save.notices))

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
        """False, with a warning, if that would lose moves."""
        if sitting := self.sitting:
            if not sitting.rescue():
                self.warn("This game is not saved, and no folder will take it. Press ^s to name a place.")
                return False
            for notice in sitting.take_notices():
                self.warn(notice)
                self.farewell.append(notice)
            sitting.close()
        self.sitting = None
        return True


def launch(opening: Callable[[Tableside], None] | None = None) -> None:
    gc.set_threshold(50_000)  # the default collects so often that one key in ten stalls
    app = Tableside(opening)
    try:
        app.run()
    finally:
        _say_farewell(app)
    if app.return_code:
        sys.exit(app.return_code)


def _say_farewell(app: Tableside) -> None:
    lines = app.farewell
    if sitting := app.sitting:
        if sitting.rescue():
            how = "Replay it with: tableside replay" if sitting.game.finished else "Go on with: tableside resume"
            lines += [*sitting.take_notices(), f"The game is saved. {how} {_for_shell(sitting.path)}"]
        else:
            moves = (line for entry in sitting.session.head.chain() for line in entry.lines)
            lines += [f"The game could not be saved. {sitting.save_problem} Its moves were:", *moves]
        sitting.close()
    for line in lines:
        print(printable(line), file=sys.stderr)


def _for_shell(path: Path | None) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


def _as_text(label: str) -> str:
    """The palette reads markup and has no way to turn that off, so brackets are swapped for ones that it ignores."""
    return label.replace("[", "(").replace("]", ")")
