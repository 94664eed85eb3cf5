"""Keeping the components that a player enters, as a ruleset for later games."""

import json
import os
import tomllib
from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Any, TypeAlias

from tableside.engine.errors import FileError
from tableside.engine.game import Game
from tableside.engine.limits import RULESET_BYTES
from tableside.engine.listing import Listing
from tableside.engine.prose import printable
from tableside.engine.rulesets import definitions
from tableside.engine.rulesets.ruleset import Data
from tableside.storage import files, rulesets

Key: TypeAlias = tuple[str, str, str]
"""A table, a component's id and one of its keys."""


class Remembered:
    """Follows a game's definitions, and their undoing."""

    def __init__(self, listing: Listing) -> None:
        self._listing = listing
        self._replaced: dict[Key, object] = {}
        self._has_failed = False

    def follow(self, before: Game, after: Game) -> None:
        if before.entered == after.entered:
            return
        if _entered_values(before) != _entered_values(after):
            _edit(self._listing, partial(self._write_changes, before, after))
        if _growing_components(before) != _growing_components(after):
            try:
                _edit(self._listing, partial(_write_growing, before, after))
            except FileError:
                # A growing component changes with many moves, so report only the first failure.
                had_failed, self._has_failed = self._has_failed, True
                if not had_failed:
                    raise

    def _write_changes(self, before: Game, after: Game, document: Any) -> None:
        old, new = _entered_values(before), _entered_values(after)
        for key in (key for key in new if key not in old or old[key] != new[key]):
            if key not in old:
                self._replaced[key] = _get(document.unwrap(), key)
            _set(document, key, new[key])
        for key in (key for key in old if key not in new):
            _set(document, key, self._replaced[key] if key in self._replaced else self._as_at_the_start(after, key))

    def _as_at_the_start(self, game: Game, key: Key) -> object:
        """The value that was remembered when the game began, for undoing a definition made before it was reopened."""
        layers = rulesets.bundled(self._listing)
        has_house_rules = game.setup.rules.name != rulesets.joint_name(layers)
        value = _get(game.setup.rules.model_dump(mode="json", exclude_defaults=True), key)
        return (
            None if has_house_rules or value == _get(rulesets.combine(self._listing, layers).to_data(), key) else value
        )


def components(listing: Listing) -> dict[tuple[str, str], Data]:
    """What has been entered for this game, by table and id."""
    path = rulesets.remembered_file(listing)
    tables = rulesets.read(path, listing).data if os.path.exists(path) else {}
    return {
        (table, component): fields
        for table, held in tables.items()
        if isinstance(held, dict)
        for component, fields in held.items()
        if isinstance(fields, dict)
    }


def add(listing: Listing, table: str, component: str, name: str) -> None:
    """Enter a component by its name alone, outside any game."""
    _edit(listing, lambda document: _set(document, (table, component, "name"), name))


def replace(listing: Listing, table: str, component: str, fields: Data) -> None:
    """Write an entered component anew, outside any game."""
    _edit(listing, lambda document: _set(document, (table, component), fields))


def forget(listing: Listing, table: str, component: str) -> Callable[[], None]:
    """Remove an entered component. Returns a function that puts it back."""
    path = rulesets.remembered_file(listing)
    before = files.read_text(path, RULESET_BYTES)
    _edit(listing, lambda document: _set(document, (table, component), None))
    return partial(files.replace_text, path, before)


def _edit(listing: Listing, change: Callable[[Any], None]) -> None:
    """Change the file of entered components, but only if the result is valid."""
    import tomlkit  # it is slow to import, and most games enter nothing
    from tomlkit.exceptions import TOMLKitError

    path, blank = rulesets.remembered_file(listing), f'game = "{listing.title.id}"\nname = "Entered in the app"\n'
    try:
        document = tomlkit.parse(files.read_text(path, RULESET_BYTES) if os.path.exists(path) else blank)
        change(document)
        text = tomlkit.dumps(document)
    except (TOMLKitError, TypeError, AttributeError) as error:
        raise FileError(f"{path}: it cannot be changed: {error}.") from None
    layer = rulesets.Layer(path, tomllib.loads(text, parse_float=Decimal))
    rulesets.combine(listing, [*rulesets.bundled(listing), layer])
    files.replace_text(path, text)


def _entered_values(game: Game) -> dict[Key, object]:
    entered: dict[Key, object] = {}
    for move in game.entered:
        table, _, component = move.key.partition(".")
        if table != game.setup.rules.growing:
            entered |= {(table, component, key): value for key, value in json.loads(move.json).items()}
    return entered


def _growing_components(game: Game) -> dict[str, Data]:
    prefix = f"{game.setup.rules.growing}."
    return {
        move.key.removeprefix(prefix): json.loads(move.json) for move in game.entered if move.key.startswith(prefix)
    }


def _write_growing(before: Game, after: Game, document: Any) -> None:
    """A game that is resumed or branched must not write over what later games have added."""
    rules, old, new = before.setup.rules, _growing_components(before), _growing_components(after)
    for component in {*old, *new}:
        first = getattr(rules, rules.growing).get(component)
        at_the_start = first.model_dump(mode="json", exclude_defaults=True) if first else {}
        stored = document.unwrap().get(rules.growing, {}).get(component)
        if stored and not definitions.are_alike(rules, rules.growing, stored, old.get(component, at_the_start)):
            name = printable(str(stored.get("name", component)))
            raise FileError(f"{name} has been changed outside this game, and that version is kept.")
        _set(document, (rules.growing, component), new.get(component, at_the_start) or None)


def _get(data: Data, key: Key) -> object:
    table, component, name = key
    return data.get(table, {}).get(component, {}).get(name)


def _set(table: Any, keys: tuple[str, ...], value: object) -> None:
    """Set a key. None removes it, and any table that is left empty."""
    key, deeper = keys[0], keys[1:]
    if deeper:
        _set(table.setdefault(key, {}), deeper, value)
        value = table[key] or None
    elif value is not None:
        table[key] = value
    if value is None and key in table:
        del table[key]
