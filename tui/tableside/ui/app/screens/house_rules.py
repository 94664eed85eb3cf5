"""The player's rulesets, and everything that the app has remembered."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import click
from textual.app import ComposeResult, SuspendNotSupported

from tableside import registry
from tableside.engine.errors import FileError
from tableside.engine.immutable import frozen
from tableside.storage import files, folders, house_rules, remembered, rulesets, settings
from tableside.ui.app.dialogs import adjusting
from tableside.ui.app.dialogs.ruleset_editor import RulesetEditor
from tableside.ui.app.screens.base import ListScreen
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.base import Dialog
from tableside.ui.kit.dialogs.fields import ChoiceField, TextField
from tableside.ui.kit.dialogs.form import Answers, Form
from tableside.ui.kit.dialogs.pages import Page
from tableside.ui.kit.text import BAD, MUTED, Text, fitted, joined, styled, wrapped
from tableside.ui.kit.widgets.drawing import Panel
from tableside.ui.kit.widgets.rows import Rows

_Undo = Callable[[], object]
_OWN, _BROKEN, _REMEMBERED = "House rule", "Broken", "Remembered"
_EMPTY = (
    "There are no house rules yet. A house rule changes a game's numbers, takes a card out or adds one."
    " Press n to start one. What you enter during games, such as realms and holes, shows here too."
)


@frozen()
class _Item:
    kind: str
    game: str
    name: str
    path: Path
    details: Callable[[], Iterable[str]]
    forget: Callable[[], _Undo] | None = None
    form: Callable[[], Dialog | None] = lambda: None
    """Changes it without an editor."""


class HouseRulesScreen(ListScreen):
    def __init__(self) -> None:
        super().__init__("House rules")
        self._rows: Rows[_Item] = Rows(_row, selected=self.redraw, opened=self._read, empty=_EMPTY)
        self._details = Panel(id="effects")
        self._undos: list[_Undo] = []

    def body(self) -> ComposeResult:
        yield self._rows
        yield self._details

    def on_mount(self) -> None:
        self.reload()

    def subtitle(self) -> str:
        return "and what the app has remembered"

    def about(self, width: int) -> Iterator[Text]:
        item = self._rows.item
        if item and item.kind != _REMEMBERED:
            yield (
                "It is left out until it is mended." if item.kind == _BROKEN else "Switch it on when you set a game up."
            )
        yield styled(str(item.path) if item else f"They are kept in {folders.rulesets()}", MUTED)

    def redraw(self) -> None:
        super().redraw()
        item = self._rows.item
        self._details.display = item is not None
        if item:
            self._details.retitle({_OWN: "What it changes", _BROKEN: "What is wrong"}.get(item.kind, "What is kept"))
            self._details.show(partial(_details, item))

    def actions(self) -> Sequence[Action]:
        item, actions = self._rows.item, [Action("n", "New house rule", self._create)]
        if item:
            actions.insert(0, Action("enter", "Read", self._read))
        if item and item.path.suffix == ".toml":
            actions.append(Action("e", "Edit", partial(self._change, item)))
            actions.append(Action("t", "As text", partial(self._edit, item.path)))
            actions.append(Action("x", "In your editor", partial(self._edit_outside, item.path)))
        if item and item.forget:
            actions.append(Action("d", "Forget" if item.kind == _REMEMBERED else "Delete", partial(self._forget, item)))
        if self._undos:
            actions.append(Action("u", "Undo", self._undo))
        return [*actions, *self._rows.actions(), *super().actions()]

    def reload(self, selecting: Path | None = None) -> None:
        items = [*_own_files(self._edit), *_entered(), *_last_setups()]
        self._rows.fill(items, next((index for index, item in enumerate(items) if item.path == selecting), None))
        self.redraw()

    def _read(self) -> None:
        if item := self._rows.item:
            self.app.push_screen(Page(item.name, partial(_details, item), ""))

    def _create(self) -> None:
        def create(given: Answers) -> None:
            path = house_rules.create(given["game"], given["name"])
            self.reload(selecting=path)
            form.close(partial(self._change, self._rows.items[self._rows.cursor]))

        games = ChoiceField("game", "For", {game: listing.title.name for game, listing in registry.GAMES.items()})
        form = Form("New house rule", [TextField("name", "Name"), games], create, verb="Create")
        self.app.push_screen(form)

    def _change(self, item: _Item) -> None:
        try:
            form = item.form()
        except FileError as error:
            return self.tell(str(error))
        if not form:
            return self._edit(item.path)
        self.app.push_screen(form, lambda _: self.reload())
        return None

    def _edit(self, path: Path) -> None:
        try:
            self.app.push_screen(RulesetEditor(path), lambda _: self.reload())
        except FileError as error:
            self.tell(str(error))

    def _edit_outside(self, path: Path) -> None:
        try:
            with self.app.suspend():
                failure = _run_editor(path)
        except SuspendNotSupported:
            failure = "This terminal cannot start an editor."
        self.reload()
        if failure:
            self.tell(f"{failure} Press t to edit it here.")

    def _forget(self, item: _Item) -> None:
        assert item.forget
        try:
            self._undos.append(item.forget())
        except FileError as error:
            return self.tell(str(error))
        self.reload()
        return self.tell(f"Gone: {item.name}. u brings it back, and saved games keep their own copy.")

    def _undo(self) -> None:
        try:
            self._undos.pop()()
        except FileError as error:
            self.tell(str(error))
        else:
            self.reload()


def _run_editor(path: Path) -> str:
    """Open the file in the player's editor. Returns what went wrong, if anything."""
    try:
        click.edit(filename=str(path))
    except click.ClickException as error:
        return f"{error.message}."
    except ValueError as error:
        return f"VISUAL or EDITOR cannot be read: {error}."
    return ""


def _row(item: _Item, width: int) -> Text:
    kind = styled(item.kind, BAD if item.kind == _BROKEN else MUTED)
    return joined(fitted(kind, 12), fitted(item.game, 16), item.name)


def _details(item: _Item, width: int) -> Iterator[Text]:
    for line in item.details():
        yield from wrapped(styled(line, BAD if item.kind == _BROKEN else ""), width)


def _own_files(edit_as_text: Callable[[Path], object]) -> Iterator[_Item]:
    for rule in house_rules.in_the_folder():
        game = registry.GAMES[rule.game].title.name if rule.game else ""
        details = cache(partial(_changes, rule))
        delete = partial(_delete, rule.path) if rule.path != folders.rulesets() else None
        if rule.problem or not rule.game:
            yield _Item(_BROKEN, game, rule.name, rule.path, details, delete)
        else:
            form = partial(
                adjusting.HouseRuleForm, registry.GAMES[rule.game], rule.path, partial(edit_as_text, rule.path)
            )
            yield _Item(_OWN, game, rule.name, rule.path, details, delete, form)


def _changes(rule: house_rules.HouseRule) -> Sequence[str]:
    try:
        if rule.problem or not rule.game:
            raise FileError(rule.problem)
        return house_rules.changes(registry.GAMES[rule.game], [rule.path]) or ["Nothing yet. Press e to edit it."]
    except FileError as error:
        return str(error).replace(f"{rule.path}: ", "").splitlines()


def _delete(path: Path) -> _Undo:
    """Rename the file so that it is no longer read."""
    kept = files.unused(path.with_suffix(".deleted"))
    _rename(path, kept)
    return lambda: _rename(kept, files.unused(path))


def _rename(path: Path, target: Path) -> None:
    try:
        path.rename(target)
    except OSError as error:
        raise FileError(f"{path}: {files.cause(error)}.") from None


def _entered() -> Iterator[_Item]:
    for listing in registry.GAMES.values():
        path, game = rulesets.remembered_file(listing), listing.title.name
        if not os.path.exists(path):
            continue
        if (resolved := rulesets.resolve(listing)).notices:
            yield _Item(_BROKEN, game, path.name, path, partial(list, resolved.notices))
            continue
        for (table, component), fields in remembered.components(listing).items():
            name = f"{table}: {fields.get('name') or fields.get('player') or component}"
            forget = partial(remembered.forget, listing, table, component)
            form = partial(adjusting.entered_form, listing, (table, component), fields)
            details = partial(_in_words, fields)
            if table in listing.title.describers and component in getattr(resolved.rules, table):
                details = partial(listing.title.load_describer(table), resolved.rules, component)
            yield _Item(_REMEMBERED, game, name, path, details, forget, form)


def _last_setups() -> Iterator[_Item]:
    for listing in registry.LISTINGS:
        if stored := settings.last_setup(listing.id):
            name, forget = f"last setup of {listing.name}", partial(settings.forget_setup, listing.id)
            yield _Item(
                _REMEMBERED, listing.title.name, name, folders.settings_file(), partial(_in_words, stored), forget
            )


def _in_words(fields: dict[str, object]) -> list[str]:
    return [f"{key}: {_plain(value)}" for key, value in fields.items()]


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return f"({'; '.join(_in_words(value))})"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(f"({_plain(item)})" if isinstance(item, list) else _plain(item) for item in value) or "none"
    return str(value)
