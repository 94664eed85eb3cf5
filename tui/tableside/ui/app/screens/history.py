"""Every saved game, and the samples."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal

from tableside import registry
from tableside.engine.errors import FileError
from tableside.engine.names import words_of
from tableside.engine.prose import counted, listed, printable
from tableside.storage import copies, folders, library, paths, records, summaries, trash
from tableside.storage.saved_game import SavedGame
from tableside.ui.app.dialogs.exporting import export_form
from tableside.ui.app.screens.base import ListScreen
from tableside.ui.app.screens.statistics import StatisticsScreen
from tableside.ui.kit.actions import Action, keyed
from tableside.ui.kit.dialogs.fields import ChoiceField, TextField
from tableside.ui.kit.dialogs.form import Answers, Form
from tableside.ui.kit.dialogs.menu import Menu
from tableside.ui.kit.names import sharing
from tableside.ui.kit.text import BAD, MUTED, Text, fitted, joined, styled
from tableside.ui.kit.widgets.drawing import Drawing
from tableside.ui.kit.widgets.rows import Rows

_ALL = "All games"
_DATE = re.compile(r"[0-9]{4}-[0-9-]*")
_STATES: dict[str, Callable[[SavedGame], bool]] = {
    _ALL: lambda game: True,
    "Unfinished": lambda game: not (game.finished or game.problem),
    "Finished": lambda game: game.finished,
    "Branches": lambda game: game.origin == records.BRANCH,
    "Samples": lambda game: game.origin == records.SAMPLE,
    "Unreadable": lambda game: bool(game.problem),
}


class HistoryScreen(ListScreen):
    def __init__(self) -> None:
        super().__init__("History")
        self._saved: list[SavedGame] = []
        self._samples = [library.describe(folders.sample(mode)) for mode in registry.MODES]
        self._words: dict[int, str] = {}
        self._mode: str | None = None
        self._state = _ALL
        self._search = TextField("search", "Search", hint="player, game or date", replace_on_typing=False)
        self._filters = Drawing(id="filters")
        self._rows: Rows[tuple[SavedGame, int]] = Rows(
            self._row, selected=self.redraw, opened=self._open, empty="No game fits. Esc shows them all again."
        )

    def body(self) -> ComposeResult:
        yield Horizontal(
            Drawing(lambda width: [keyed("/", "Search")], id="search-key"), self._search, self._filters, id="search"
        )
        yield self._rows

    def on_mount(self) -> None:
        self.reload()
        if self._saved:  # a branch stands below its parent
            self._select(self._saved[0].path)

    def on_input_changed(self) -> None:
        self._narrow(cursor=0)

    # What is shown

    def subtitle(self) -> str:
        everything = len(self._saved) + len(self._samples)
        if self._is_narrowed:
            return f"{len(self._rows.items):,} of {everything:,}"
        own = f"{len(self._saved):,} saved" if self._saved else "No game of your own yet"
        return f"{own}, and {counted(len(self._samples), 'sample')}"

    def about(self, width: int) -> Iterator[Text]:
        if not (game := self._game):
            return
        if game.problem:
            yield styled(game.problem, BAD)
            return
        has_totals = summaries.has_totals(game)
        position = f"{game.position or 'Not begun'}{': ' if has_totals else '. Players: '}"
        totals = [game.after_name(player, with_total=has_totals) for player in game.players]
        names = sharing(game.players, width - len(position) - sum(map(len, totals)))
        began = records.local_time(game.started, "%Y-%m-%d %H:%M")
        yield fitted(position + ", ".join(name + total for name, total in zip(names, totals, strict=True)), width)
        if game.copy:
            played = records.local_time(game.updated, "%Y-%m-%d %H:%M")
            yield fitted(styled(f"Last played {played} · {Path(*game.path.parts[-2:])}", MUTED), width)
        else:
            yield fitted(styled(f"Begun {began} · {game.path.name}", MUTED), width)

    def _row(self, item: tuple[SavedGame, int], width: int) -> Text:
        game, depth = item
        if game.problem:
            return joined(styled("Unreadable ", BAD), game.problem.replace(game.file, game.path.name))
        room = width - 13
        for_players = room * 3 // 10
        return joined(
            fitted(styled(_day(game), MUTED), 10),
            fitted(_kind(game, depth), min(30, room // 3 + 1)),
            fitted(", ".join(sharing(game.players, for_players)), for_players),
            joined(_copy_mark(game), _state(game)),
            between=" ",
        )

    def reload(self, selecting: Path | None = None) -> None:
        self._saved, self._words = sorted(library.games(), key=_time_played, reverse=True), {}
        self._narrow()
        if selecting:
            self._select(selecting)

    def _select(self, path: Path) -> None:
        for index, (game, _) in enumerate(self._rows.items):
            if game.file == str(path):
                self._rows.step(index - self._rows.cursor)

    def _narrow(self, cursor: int | None = None) -> None:
        dates, words = _DATE.findall(self._search.value), words_of(_DATE.sub(" ", self._search.value))
        games = (
            game
            for game in (*self._saved, *self._samples)
            if self._mode in (None, game.mode)
            and _STATES[self._state](game)
            and all(_day(game).startswith(date) for date in dates)
            and all(word in self._text(game) for word in words)
        )
        self._rows.fill(list(library.in_families(games)), cursor)
        mode = registry.MODES[self._mode].name if self._mode else "Every mode"
        self._filters.show_rows(joined(keyed("m", fitted(mode, 16)), " ", keyed("f", fitted(self._state, 10))))
        self.redraw()

    def _text(self, game: SavedGame) -> str:
        if id(game) not in self._words:
            name = registry.MODES[game.mode].name if game.mode else ""
            title = registry.MODES[game.mode].title.id if game.mode else ""
            parts = (*game.players, name, title, _day(game), game.position or "", game.path.name, game.origin or "")
            self._words[id(game)] = " ".join(word for part in parts for word in words_of(part))
        return self._words[id(game)]

    @property
    def _is_narrowed(self) -> bool:
        return bool(self._search.answer or self._mode) or self._state != _ALL

    @property
    def _game(self) -> SavedGame | None:
        return item[0] if (item := self._rows.item) else None

    # Keys

    def actions(self) -> Sequence[Action]:
        if self.focused is self._search:
            done = partial(self.set_focus, None)
            return [Action("enter", "Done", done), Action("escape", "Clear", self._clear), *self._rows.actions()[:4]]
        game, push = self._game, self.app.push_screen
        is_readable = game is not None and not game.problem
        is_own = game is not None and not self._is_bundled(game)
        of_the_game = [
            (is_own and is_readable, Action("enter", "Open" if game and game.finished else "Resume", self._open)),
            (bool(game) and not is_own, Action("enter", "Replay", self._open)),
            (is_readable, Action("v", "Replay", self._replay, in_bar=is_own)),
            (is_readable and is_own, Action("c", "Correct", self._correct)),
            (game is not None and _can_be_reviewed(game), Action("w", "Review", self._review)),
            (is_readable, Action("e", "Export", self._export)),
            (bool(game), Action("p", "Show the file", self._show_the_file)),
            (is_own, Action("d", "Delete", self._delete)),
        ]
        return [
            *(action for applies, action in of_the_game if applies),
            *([Action("u", "Undo delete", self._restore)] if self._can_restore else []),
            Action("s", "Statistics", lambda: push(StatisticsScreen(self._saved))),
            Action("o", "Open a file", self._open_any),
            Action("/", "Search", partial(self.set_focus, self._search), in_bar=False),
            Action("m", "Filter by mode", self._choose_mode, in_bar=False),
            Action("f", "Filter by state", self._choose_state, in_bar=False),
            *self._rows.actions(),
            *([Action("escape", "Show all", self._show_all)] if self._is_narrowed else []),
            *(action for action in super().actions() if not (action.key == "escape" and self._is_narrowed)),
        ]

    def click(self, token: str) -> None:
        if token in ("m", "f"):
            self.set_focus(None)
        super().click(token)

    @property
    def _can_restore(self) -> bool:
        return trash.latest() is not None

    def _is_bundled(self, game: SavedGame) -> bool:
        return any(game is sample for sample in self._samples)

    def _clear(self) -> None:
        self._search.clear()
        self.set_focus(None)

    def _show_all(self) -> None:
        self._mode, self._state = None, _ALL
        self._clear()
        self._narrow(cursor=0)

    def _open(self) -> None:
        if (game := self._game) and self._is_bundled(game):
            self._replay()
        elif game and not game.problem:
            self.navigator.resume(game.path)

    def _replay(self) -> None:
        if game := self._game:
            self.navigator.replay_file(game.path)

    def _review(self) -> None:
        from tableside.storage import reader  # a list of games does without pydantic

        if game := self._game:
            try:
                save = reader.read(game.path)
            except FileError as error:
                self.tell(str(error))
            else:
                self.navigator.review(save.listing, save.header, save.session.head)

    def _correct(self) -> None:
        if game := self._game:
            self.navigator.correct(game.path)

    def _export(self) -> None:
        if game := self._game:
            shown = (game for game, _ in self._rows.items if game.finished and not self._is_bundled(game))
            self.app.push_screen(export_form(self, game, library.once_each(shown), self.tell))

    def _show_the_file(self) -> None:
        if game := self._game:
            self.app.copy_to_clipboard(printable(game.file))
            self.tell(f"{game.file} (also copied, if your terminal allows that)")

    def _delete(self) -> None:
        if game := self._game:
            news = f"{game.path.name} is deleted, and u brings it back. It is kept in {folders.trash()}."
            news = news if os.path.lexists(game.file) else f"{game.path.name} is no longer listed."
            self._attempt(lambda: trash.delete(game.path), news)

    def _restore(self) -> None:
        if deleted := trash.latest():
            self._attempt(lambda: trash.restore(deleted), f"{deleted.name} is back.")

    def _attempt(self, change: Callable[[], Path | None], news: str) -> None:
        try:
            self.reload(selecting=change())
        except FileError as error:
            news = str(error)
        self.tell(news)

    def _open_any(self) -> None:
        def replay(given: Answers) -> None:
            path = paths.typed(given["file"], "the save")
            if problem := library.describe(path).problem:
                raise FileError(problem)
            form.close(partial(self.navigator.replay_file if given["how"] == "replay" else self.navigator.resume, path))

        how = ChoiceField("how", "To", {"replay": "replay it", "resume": "play on in it"})
        form = Form(
            "Open a save from anywhere",
            [TextField("file", "File", hint="type its path, or drop it here"), how],
            replay,
            verb="Open",
        )
        self.app.push_screen(form)

    def _choose_mode(self) -> None:
        def choose(mode: str | None) -> None:
            self._mode = mode
            self._narrow(cursor=0)

        modes = (Action(listing.key, listing.name, partial(choose, listing.id)) for listing in registry.LISTINGS)
        self.app.push_screen(Menu("Show which mode?", [Action("a", "Every mode", partial(choose, None)), *modes]))

    def _choose_state(self) -> None:
        def choose(state: str) -> None:
            self._state = state
            self._narrow(cursor=0)

        states = [Action(str(number), state, partial(choose, state)) for number, state in enumerate(_STATES, 1)]
        self.app.push_screen(Menu("Show which games?", states))


def _day(game: SavedGame) -> str:
    return "Sample" if game.origin == records.SAMPLE else records.local_time(_time_played(game), "%Y-%m-%d")


def _time_played(game: SavedGame) -> str:
    """A finished game keeps the day that it began on, also when it is corrected later. A campaign takes many days."""
    is_past = game.finished and not registry.MODES[game.mode or ""].campaign
    return (game.started if is_past else game.updated) or ""


def _kind(game: SavedGame, depth: int) -> str:
    if depth:
        what = "Continued" if game.replaces else f"Branch at move {game.header.get('branched_at', '?')}"
        return f"{' ' * min(depth - 1, 3)}└ {what}"
    listing = registry.MODES[game.mode or ""]
    name = f"{listing.name}: {listing.edition(game.header['options'])}" if listing.edition else listing.name
    return name if game.origin in (None, records.SAMPLE) else f"{name} ({game.origin})"


def _can_be_reviewed(game: SavedGame) -> bool:
    """The app holds the whole of such a game. Only its rules could tell for sure, and they are slow to load."""
    if game.problem or not game.finished or game.header["options"].get("pieces") != "screen":
        return False
    return registry.MODES[game.mode or ""].best == "highest"


def _copy_mark(game: SavedGame) -> Text:
    marks = {copies.OLDER: "Older copy: ", copies.CONTINUED: "Damaged, and continued: ", copies.DIVERGED: "Diverged: "}
    return styled(marks[game.copy], "$text-warning") if game.copy else ""


def _state(game: SavedGame) -> str:
    if game.finished and (listing := registry.MODES[game.mode or ""]).best:
        if len(game.players) == 1:
            return f"{game.recorded_position}: {game.totals.get(game.players[0], '?')} {listing.unit}"
        if game.winners:
            return f"Won by {listed(game.winners)}{' (stopped)' if game.summary.get('stopped') else ''}"
    return game.recorded_position or "Not begun"
