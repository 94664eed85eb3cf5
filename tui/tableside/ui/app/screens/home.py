"""The first screen: continue a game, start one, or look back."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from tableside import registry
from tableside.engine.listing import Listing
from tableside.storage import collection, folders, library
from tableside.storage.saved_game import SavedGame
from tableside.ui.app import themes
from tableside.ui.app.screens.base import AppScreen
from tableside.ui.kit.actions import Action, key_name
from tableside.ui.kit.boxes import beside
from tableside.ui.kit.names import sharing
from tableside.ui.kit.screen import key_bar
from tableside.ui.kit.text import KEY, MUTED, STRONG, fitted, joined, styled
from tableside.ui.kit.widgets import dice
from tableside.ui.kit.widgets.choices import Choices
from tableside.ui.kit.widgets.drawing import Drawing

_DETAIL = 46


class HomeScreen(AppScreen):
    def __init__(self) -> None:
        super().__init__()
        self._rows: list[tuple[Action, str]] = []
        self._choices = Choices()
        self._was_covered = False

    def compose(self) -> ComposeResult:
        with Vertical(id="home"):
            yield Drawing(_wordmark, id="wordmark")
            yield self._choices
        yield Drawing(lambda width: key_bar(self._always(), width), id="keys")

    def on_mount(self) -> None:
        self._fill()

    def on_screen_suspend(self) -> None:
        self._was_covered = True

    def on_screen_resume(self) -> None:
        """In History a game may have been played or deleted, so Continue may be another."""
        if self._was_covered and self.is_active:
            self._fill(selecting=self._rows[self._choices.highlighted or 0][0].key)

    def _fill(self, selecting: str = "") -> None:
        games = library.games()
        self._rows = self._offers(library.unfinished(games))
        if problem := next((game.problem for game in games if game.file == str(folders.saves())), None):
            self.navigator.warn(f"Your saved games cannot be listed. {problem}")
        selected = next((index for index, (action, _) in enumerate(self._rows) if action.key == selecting), 0)
        self._choices.offer([(_row(action, detail), action.run) for action, detail in self._rows], selected)

    def actions(self) -> Sequence[Action]:
        return [*(action for action, _ in self._rows), *self._always()]

    def say(self, remark: str) -> None:
        if remark or self._choices.border_subtitle:
            self._choices.border_subtitle = styled(remark, "$text-warning")

    def _always(self) -> list[Action]:
        return [
            Action("enter", "Open the selected line", self._choices.action_select),
            Action("t", themes.SWITCH, self.navigator.switch_theme),
            Action("q", "Quit", self.app.exit),
        ]

    def _offers(self, unfinished: Sequence[SavedGame]) -> list[tuple[Action, str]]:
        resume, rows = self.navigator.resume, []
        if latest := next(iter(unfinished), None):
            mode = f"{registry.MODES[latest.mode or ''].name}: "
            about = f"{mode}{', '.join(sharing(latest.players, _DETAIL - len(mode)))}\n{_in_brief(latest)}"
            rows.append((Action("c", "Continue", partial(resume, latest.path)), about))
        for listing in registry.LISTINGS:
            start = partial(self._set_up, listing)
            under_way = next((game for game in unfinished if listing.campaign and game.mode == listing.id), None)
            if under_way:
                about = f"Continue: {_in_brief(under_way)}"
                rows.append((Action(listing.key, listing.name, partial(resume, under_way.path)), about))
                rows.append((Action(listing.restart_key, f"  New {listing.campaign}", start), ""))
            else:
                rows.append((Action(listing.key, listing.name, start), _blurb(listing)))
        return [
            *rows,
            (Action("h", "History", self._open_history), "Every game, replays, statistics and samples"),
            (Action("o", "House rules", self._open_house_rules), "Your rulesets, and what the app remembers"),
            (Action("y", "My collection", self._open_collection), "The expansions, realms and promos you own"),
        ]

    def _set_up(self, listing: Listing) -> None:
        from tableside.ui.app.dialogs.setup import SetupForm

        self.app.push_screen(SetupForm(listing, lambda open_game: self.navigator.play(open_game, is_new=True)))

    def _open_history(self) -> None:
        from tableside.ui.app.screens.history import HistoryScreen

        self.app.push_screen(HistoryScreen())

    def _open_collection(self) -> None:
        from tableside.ui.app.screens.collection import CollectionScreen

        self.app.push_screen(CollectionScreen())

    def _open_house_rules(self) -> None:
        from tableside.ui.app.screens.house_rules import HouseRulesScreen

        self.app.push_screen(HouseRulesScreen())


def _in_brief(game: SavedGame) -> str:
    return " · ".join((game.position or "not begun").split(" · ")[:2])


def _blurb(listing: Listing) -> str:
    expansion = listing.title.expansion
    if expansion and expansion.short_name in listing.blurb and collection.options_without_expansion(listing.title):
        return f"Without {expansion.short_name}, as in your collection"
    return listing.blurb


def _wordmark(width: int) -> list[Content]:
    words = [
        styled("t a b l e s i d e", "bold $text-primary"),
        styled(""),
        styled("A playing aid for board games", MUTED),
    ]
    return beside([[Content()] * 3, dice.solid(5), dice.solid(3), [joined(" ", row) for row in words]])


def _row(action: Action, detail: str) -> Content:
    head = joined(" ", styled(key_name(action.key), KEY), " ", fitted(styled(action.label, STRONG), 28))
    details = (fitted(styled(line, MUTED), _DETAIL) for line in detail.split("\n"))
    return joined(head, joined(*details, between="\n" + " " * head.cell_length))
