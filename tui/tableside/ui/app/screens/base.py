"""What the app's full screens share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

from textual.app import ComposeResult

from tableside.ui.kit.actions import Action, run_first
from tableside.ui.kit.screen import ActionScreen, key_bar
from tableside.ui.kit.text import MUTED, STRONG, Text, joined, styled
from tableside.ui.kit.widgets.drawing import Drawing

if TYPE_CHECKING:
    from tableside.engine.history.entry import Entry
    from tableside.engine.listing import Listing
    from tableside.play.open_game import OpenGame
    from tableside.storage.records import Record


class Navigator(Protocol):
    """What a screen may ask of the app."""

    @property
    def way_back(self) -> str: ...

    def back(self) -> None: ...

    def leave_game(self) -> None: ...

    def play(self, open_game: OpenGame, *, is_new: bool = False) -> None: ...

    def resume(self, path: Path) -> None: ...

    def correct(self, path: Path, number: int | None = None) -> None: ...

    def replay_file(self, path: Path) -> None: ...

    def review(self, listing: Listing, header: Record, last: Entry) -> None: ...

    def switch_theme(self) -> None: ...

    def warn(self, message: str) -> None: ...


class AppScreen(ActionScreen):
    @property
    def navigator(self) -> Navigator:
        return cast(Navigator, self.app)

    def on_screen_suspend(self) -> None:
        """Hide the keys, since a dialog has its own and these do nothing meanwhile."""
        for keys in self.query_children("#keys"):
            keys.visible = False

    def on_screen_resume(self) -> None:
        for keys in self.query_children("#keys"):
            keys.visible = self.is_active


class ListScreen(AppScreen):
    """A title, a list, a few lines about the selected row, and the keys."""

    AUTO_FOCUS = ""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading
        self._has_remark = False
        self._title_bar, self._keys = Drawing(id="title-bar"), Drawing(id="keys")
        self._about = Drawing(id="next", classes="prose")

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def subtitle(self) -> str:
        raise NotImplementedError

    def about(self, width: int) -> Iterable[Text]:
        raise NotImplementedError

    def reload(self, selecting: Path | None = None) -> None:
        """Read the files again, after something may have changed them."""

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield from self.body()
        yield self._about
        yield self._keys

    def actions(self) -> Sequence[Action]:
        return [Action("escape", "Back", self.navigator.back), Action("q", "Quit", self.app.exit)]

    def click(self, token: str) -> None:
        run_first(self.actions(), token)  # a click is never typing

    def tell(self, news: str) -> None:
        """Show `news` in place of the text about the row, until something else happens."""
        self._about.show_rows(styled(news, "$text-accent"))

    def say(self, remark: str) -> None:
        if remark:
            self.tell(remark)
        elif self._has_remark:
            self._about.show(self.about)
        self._has_remark = bool(remark)

    def redraw(self) -> None:
        self._title_bar.show_rows(joined(styled(self.heading, STRONG), styled(f"  {self.subtitle()}", MUTED)))
        self._about.show(self.about)
        self._keys.show(lambda width: key_bar(self.actions(), width))

    def on_descendant_focus(self) -> None:
        self._keys.redraw()

    def on_descendant_blur(self) -> None:
        self._keys.redraw()
