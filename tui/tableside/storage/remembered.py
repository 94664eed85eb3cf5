"""Keeping the components that a player enters, as a ruleset for later games."""

import tomllib
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from tableside.engine.definitions import as_overlay
from tableside.engine.errors import FileError
from tableside.engine.game import Game
from tableside.engine.limits import RULESET_BYTES
from tableside.games import catalog
from tableside.storage import files, rulesets


def follow(listing: catalog.Listing, before: Game, after: Game) -> None:
    """Bring the remembered file in line with a `define`, or with its undoing. It always stays valid."""
    path = rulesets.remembered_file(listing)
    blank = f'game = "{listing.title.id}"\nname = "Entered in the app"\n'
    try:
        document = tomlkit.parse(files.read_text(path, RULESET_BYTES) if path.exists() else blank)
        for keys, value in _changes(before, after):
            _set(document, keys, value)
    except (TOMLKitError, TypeError, AttributeError) as error:
        raise FileError(f"{path}: it cannot be added to: {error}.") from None
    text = tomlkit.dumps(document)
    layer = rulesets.Layer(path, tomllib.loads(text, parse_float=Decimal))
    rulesets.combine(listing, [*rulesets.bundled(listing), layer])
    files.replace_text(path, text)


def _changes(before: Game, after: Game) -> Iterator[tuple[tuple[str, ...], object]]:
    """The value now in force, or None, for each key that a definition sets and that has changed."""
    old, new = before.setup.rules.to_data(), after.setup.rules.to_data()
    for move in {*before.definitions} ^ {*after.definitions} or after.definitions[-1:]:
        ((table, components),) = as_overlay(move).items()
        ((component, fields),) = components.items()
        was, now = old[table].get(component, {}), new[table].get(component, {})
        for key in fields:
            if was.get(key) != now.get(key):
                yield (table, component, key), now.get(key)


def _set(table: Any, keys: tuple[str, ...], value: object) -> None:
    key, *deeper = keys
    if deeper:
        if key not in table:
            table[key] = tomlkit.table(is_super_table=len(deeper) > 1)
        _set(table[key], tuple(deeper), value)
        value = table[key] or None
    elif value is not None:
        table[key] = value
    if value is None and key in table:
        del table[key]
