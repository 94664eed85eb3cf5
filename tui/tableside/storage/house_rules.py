"""The player's own ruleset files: what they change, and starting a new one."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from tableside import registry
from tableside.engine.errors import FileError
from tableside.engine.immutable import frozen
from tableside.engine.limits import NAME_CHARACTERS, RULESET_BYTES
from tableside.engine.listing import Listing
from tableside.engine.names import words_of
from tableside.engine.prose import is_printable, shortened, some_of
from tableside.engine.rulesets import adjustments
from tableside.engine.rulesets.ruleset import Data
from tableside.storage import files, folders, rulesets, toml_files

_NAMES_LISTED = 3
_NAMED_GAME = re.compile(r"""^\s*game\s*=\s*["']([a-z-]+)""", re.MULTILINE)


@frozen()
class HouseRule:
    path: Path
    game: str | None
    """None if even that cannot be read."""
    name: str
    problem: str | None = None


def in_the_folder(game: str | None = None) -> list[HouseRule]:
    """The player's house rules. A broken file is listed with its problem, under every game if it names none."""
    entered = {rulesets.remembered_file(listing) for listing in registry.GAMES.values()}
    try:
        paths = [path for path in rulesets.own_files() if path not in entered]
    except FileError as error:
        return [HouseRule(folders.rulesets(), None, "The folder of rulesets", str(error))]
    games = {path: _game_of(path) for path in paths}
    return [_examined(path, own) for path, own in games.items() if game is None or own in (game, None)]


def changes(listing: Listing, chosen: Sequence[str | Path]) -> list[str]:
    usual, changed = (rulesets.resolve(listing, files).rules for files in ((), chosen))
    labels = {".".join(own.place): own.label for own in adjustments.of(usual)}
    return list(_differences(usual.to_data(), changed.to_data() | {"name": usual.name}, labels))


def create(game: str, name: str) -> Path:
    """Write a new house rule from the game's template, in which every change is commented out."""
    import tomlkit  # it is slow to import

    if not words_of(name) or len(name) > NAME_CHARACTERS or not is_printable(name):
        raise FileError(f"Give it a name of at most {NAME_CHARACTERS} characters, with a letter or digit in it.")
    template = files.read_text(folders.bundled("rulesets") / "templates" / f"{game}.toml", RULESET_BYTES)
    document = tomlkit.parse(template)
    document["name"] = name
    stem = "-".join(words_of(name))
    is_taken = stem.endswith("-entered") or stem in rulesets.by_name(registry.GAMES[game])
    path = files.unused(folders.rulesets() / f"{stem}{'-house' if is_taken else ''}.toml")
    files.replace_text(path, tomlkit.dumps(document))
    return path


def _game_of(path: Path) -> str | None:
    """The game that a file names. It is not parsed, so that a file with a slip is still found."""
    try:
        found = _NAMED_GAME.search(files.read_text(path, RULESET_BYTES))
    except FileError:
        return None
    return found[1] if found and found[1] in registry.GAMES else None


def _examined(path: Path, game: str | None) -> HouseRule:
    try:
        return HouseRule(path, rulesets.check(path), str(toml_files.parse(path).get("name", path.stem)))
    except FileError as error:
        return HouseRule(path, game, path.stem, str(error))


def _differences(before: Data, after: Data, labels: Mapping[str, str], place: str = "") -> Iterator[str]:
    """What a ruleset changed, a line for each key. The components that came to a table or went are one line."""
    for verb, has, lacks in (("Adds", after, before), ("Takes out", before, after)):
        if names := [
            str(own.get("name", key)) for key, own in has.items() if isinstance(own, dict) and key not in lacks
        ]:
            yield f"{verb} {some_of(names, _NAMES_LISTED, 'and')}"
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from _differences(old, new, labels, f"{place}{key}.")
        elif old != new and not (isinstance(old, dict) or isinstance(new, dict)):
            yield f"{labels.get(place + key, place + key)}: {_as_text(old)} → {_as_text(new)}"


def _as_text(value: object) -> str:
    return shortened(value if isinstance(value, str) and value else json.dumps(value, ensure_ascii=False), 30)
