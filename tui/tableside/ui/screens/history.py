"""Every saved game, and the samples."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from tableside.engine.prose import listed
from tableside.games import catalog
from tableside.storage import folders, library
from tableside.ui.actions import Action
from tableside.ui.screens.base import ActionScreen, key_bar
from tableside.ui.text import BAD, MUTED, STRONG, fitted, joined, styled
from tableside.ui.widgets.choices import Choices
from tableside.ui.widgets.drawing import Drawing


class HistoryScreen(ActionScreen):
    def __init__(self) -> None:
        super().__init__()
        self._saved = library.games()
        self._samples = [library.describe(folders.sample(mode)) for mode in catalog.MODES]
        self._choices = Choices(id="games")

    def compose(self) -> ComposeResult:
        yield Drawing(
            lambda width: [joined(styled("History", STRONG), styled(f"  {folders.saves()}", MUTED))], id="title-bar"
        )
        yield self._choices
        yield Drawing(lambda width: key_bar(self.actions(), width), id="keys")

    def on_mount(self) -> None:
        resume, replay = self.tableside.resume, self.tableside.replay_file
        self._choices.offer(
            [(_row(game, _day(game)), partial(resume, game.file)) for game in self._saved]
            + [(_row(game, "Sample"), partial(replay, game.file)) for game in self._samples]
        )

    def actions(self) -> Sequence[Action]:
        return [
            Action("enter", "Open", self._choices.action_select),
            Action("v", "Replay", self._replay),
            Action("escape", "Back", self.tableside.back),
            Action("q", "Quit", self.app.exit),
        ]

    def _replay(self) -> None:
        self.tableside.replay_file([*self._saved, *self._samples][self._choices.highlighted or 0].file)


def _day(game: library.Listed) -> str:
    try:
        return f"{datetime.fromisoformat(game.updated or '').astimezone():%Y-%m-%d}"
    except (ValueError, OverflowError):
        return ""


def _row(game: library.Listed, when: str) -> Content:
    if game.problem:
        return joined(styled("Unreadable ", BAD), game.problem.replace(str(game.file), game.file.name))
    name = catalog.MODES[game.mode or ""].name
    state = f"Won by {listed(game.winners)}" if game.winners and len(game.players) > 1 else game.position or ""
    parts = fitted(styled(when, MUTED), 10), fitted(name, 22), fitted(", ".join(game.players), 17), fitted(state, 25)
    return joined(*parts, between=" ")
