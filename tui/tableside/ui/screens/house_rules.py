"""The player's rulesets, and everything that the app has remembered."""

import json
import os
import shlex
import subprocess
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from textual.app import ComposeResult, SuspendNotSupported

from tableside.engine.errors import FileError
from tableside.games import catalog
from tableside.storage import files, folders, house_rules, remembered, rulesets, settings
from tableside.ui.actions import Action
from tableside.ui.dialogs.fields import ChoiceField, TextField
from tableside.ui.dialogs.form import Answers, Form
from tableside.ui.dialogs.pages import Page
from tableside.ui.screens.base import ListScreen
from tableside.ui.text import BAD, MUTED, Text, fitted, joined, styled, wrapped
from tableside.ui.widgets.rows import Rows

_Undo = Callable[[], object]


@dataclass(frozen=True)
class _Item:
    kind: str
    game: str
    name: str
    path: Path
    details: Callable[[], Sequence[str]]
    forget: Callable[[], _Undo] | None = None


class HouseRulesScreen(ListScreen):
    def __init__(self) -> None:
        super().__init__("House rules")
        empty = "There are no house rules yet, and nothing has been remembered."
        self._rows: Rows[_Item] = Rows(_row, selected=self.redraw, opened=self._read, empty=empty)
        self._undos: list[_Undo] = []

    def body(self) -> ComposeResult:
        yield self._rows

    def on_mount(self) -> None:
        self._load()

    def subtitle(self) -> str:
        return "and what the app has remembered"

    def about(self, width: int) -> Iterator[Text]:
        if item := self._rows.item:
            yield fitted(styled("; ".join(item.details()), BAD if item.kind == "Broken" else ""), width)
            yield styled(str(item.path), MUTED)
        else:
            yield f"A ruleset in {folders.rulesets()} is offered when you set a game up."

    def actions(self) -> Sequence[Action]:
        item = self._rows.item
        return [
            *([Action("enter", "Read", self._read)] if item else []),
            Action("n", "New house rule", self._create),
            *([Action("e", "Edit", partial(self._edit, item.path))] if item and item.path.suffix == ".toml" else []),
            *([Action("d", "Forget", partial(self._forget, item))] if item and item.forget else []),
            *([Action("u", "Undo", self._undo)] if self._undos else []),
            *self._rows.actions(),
            *super().actions(),
        ]

    def _load(self, selecting: Path | None = None) -> None:
        items = [*_own_files(), *_entered(), *_last_setups()]
        self._rows.fill(items, next((index for index, item in enumerate(items) if item.path == selecting), None))
        self.redraw()

    def _read(self) -> None:
        if item := self._rows.item:
            lines = item.details()
            self.app.push_screen(Page(item.name, lambda width: [r for line in lines for r in wrapped(line, width)], ""))

    def _create(self) -> None:
        def create(given: Answers) -> None:
            self._load(selecting=house_rules.create(given["game"], given["name"]))
            self.tell("It changes nothing yet. Press e, or open the file in any editor: its comments say what to do.")

        games = ChoiceField("game", "For", {game: listing.title.name for game, listing in catalog.GAMES.items()})
        self.app.push_screen(Form("New house rule", [TextField("name", "Name"), games], create, verb="Create"))

    def _edit(self, path: Path) -> None:
        editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or ("notepad" if os.name == "nt" else "")
        failure = "" if editor else "No editor is set in VISUAL or EDITOR."
        try:
            with self.app.suspend():
                failure = failure or _run(editor, path)
        except SuspendNotSupported:
            failure = "This terminal cannot start an editor."
        self._load()
        if failure:
            self.tell(f"{failure} Open {path} yourself, then come back here.")

    def _forget(self, item: _Item) -> None:
        assert item.forget
        try:
            self._undos.append(item.forget())
        except FileError as error:
            return self.tell(str(error))
        self._load()
        return self.tell(f"{item.name} is forgotten. Saved games keep their own copy.")

    def _undo(self) -> None:
        try:
            self._undos.pop()()
        except FileError as error:
            self.tell(str(error))
        self._load()


def _run(editor: str, path: Path) -> str:
    """Returns what went wrong."""
    try:
        subprocess.run([*shlex.split(editor, posix=os.name != "nt"), str(path)], check=False)
    except OSError as error:
        return f"{editor}: {files.cause(error)}."
    except ValueError as error:
        return f"{editor}: {error}."
    return ""


def _row(item: _Item, width: int) -> Text:
    kind = styled(item.kind, BAD if item.kind == "Broken" else MUTED)
    return joined(fitted(kind, 12), fitted(item.game, 16), item.name)


def _own_files() -> Iterator[_Item]:
    for rule in house_rules.in_the_folder():
        game = catalog.GAMES[rule.game].title.name if rule.game else ""
        yield _Item("Broken" if rule.problem else "House rule", game, rule.name, rule.path, partial(_changes, rule))


def _changes(rule: house_rules.HouseRule) -> Sequence[str]:
    try:
        if rule.problem or not rule.game:
            raise FileError(rule.problem)
        return house_rules.changes(catalog.GAMES[rule.game], [rule.path]) or ["It changes nothing."]
    except FileError as error:
        return str(error).replace(f"{rule.path}: ", "").splitlines()


def _entered() -> Iterator[_Item]:
    for listing in catalog.GAMES.values():
        path, game = rulesets.remembered_file(listing), listing.title.name
        if notices := rulesets.resolve(listing).notices if path.exists() else ():
            yield _Item("Broken", game, path.name, path, partial(list, notices))
            continue
        for (table, component), fields in remembered.components(listing).items():
            name = f"{table}: {fields.get('name') or fields.get('player') or component}"
            forget = partial(remembered.forget, listing, table, component)
            yield _Item("Remembered", game, name, path, partial(_in_words, fields), forget)


def _last_setups() -> Iterator[_Item]:
    for listing in catalog.LISTINGS:
        if stored := settings.last_setup(listing.id):
            name, forget = f"last setup of {listing.name}", partial(settings.forget_setup, listing.id)
            yield _Item(
                "Remembered", listing.title.name, name, folders.settings_file(), partial(_in_words, stored), forget
            )


def _in_words(fields: dict[str, object]) -> list[str]:
    return [f"{key} = {json.dumps(value, ensure_ascii=False, default=str)}" for key, value in fields.items()]
