"""Finding the ruleset files of a game, and laying them over each other."""

import functools
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tableside import registry
from tableside.engine.errors import FileError
from tableside.engine.immutable import frozen
from tableside.engine.listing import Listing
from tableside.engine.names import advice
from tableside.engine.prose import printable, quoted, shortened
from tableside.engine.rulesets.ruleset import Data, Ruleset, RulesetError, overlay
from tableside.engine.setup import Option
from tableside.storage import collection, files, folders, paths, toml_files


@frozen()
class Layer:
    path: Path
    data: Data

    @property
    def name(self) -> object:
        return self.data.get("name", self.path.stem)


@frozen()
class Resolved:
    rules: Ruleset
    notices: tuple[str, ...] = ()


def resolve(listing: Listing, chosen: Sequence[str | Path] = ()) -> Resolved:
    """The bundled rulesets, then what the player has entered, then the files chosen for this game."""
    always = bundled(listing)
    extra = [read(_locate(name, listing), listing) for name in chosen]
    extra = [layer for layer in extra if layer not in always]
    entered: list[Layer] = []
    notices: list[str] = []
    try:
        if (path := remembered_file(listing)) in own_files():
            entered = [read(path, listing)]
            combine(listing, [*always, *entered])
    except FileError as error:
        entered, notices = [], [f"What you entered earlier is left out until this is mended: {error}"]
    rules = combine(listing, [*always, *entered, *extra])
    changes: Data = {"name": joint_name([*always, *extra])}
    if rules.collectible and (owned := collection.read(listing.title).components) is not None:
        # What a chosen house rule adds is wanted in this game, so it counts as owned.
        known = (key for layer in (*always, *entered) for key in layer.data.get(rules.collectible, ()))
        changes["unowned"] = tuple(key for key in dict.fromkeys(known) if key not in owned)
    return Resolved(rules.model_copy(update=changes), tuple(notices))


def options_offered(listing: Listing, rules: Ruleset) -> list[Option]:
    """The mode's options, with only one choice left where the player does not own the expansion."""
    off = collection.options_without_expansion(listing.title)
    options = []
    for option in listing.load().options(rules):
        value = next((value for key, value in off if key == option.key and value in option.choices), None)
        options.append(
            option if value is None else replace(option, choices={value: option.choices[value]}, default=value)
        )
    return options


def joint_name(layers: Sequence[Layer]) -> str:
    return printable(" · ".join(dict.fromkeys(str(layer.name) for layer in layers)))[:200]


def check(path: Path) -> str:
    """Validate a user's file over the bundled ones, and return the game that it is for."""
    game = toml_files.parse(path).get("game")
    if not isinstance(game, str) or game not in registry.GAMES:
        problem = "is missing" if game is None else f"there is no game {quoted(str(game))}"
        raise FileError(f"{path}: game: {problem}. {advice(str(game), registry.GAMES)}")
    resolve(registry.GAMES[game], [path])
    return game


def own_files() -> list[Path]:
    """The rulesets in the player's folder. Raises a `FileError` if it cannot be read."""
    folder = folders.rulesets()
    return [folder / name for name in files.names_in(folder) if name.endswith(".toml")]


def remembered_file(listing: Listing) -> Path:
    return folders.rulesets() / f"{listing.title.id}-entered.toml"


def bundled(listing: Listing) -> list[Layer]:
    return [_read_bundled(_bundled_folder(listing) / f"{name}.toml") for name in listing.title.rulesets]


def read(path: Path, listing: Listing) -> Layer:
    data = toml_files.parse(path)
    if "game" not in data:
        raise FileError(f'{path}: game: is missing. Start the file with game = "{listing.title.id}".')
    if data["game"] != listing.title.id:
        raise FileError(f"{path}: game: is {quoted(str(data['game']))}, but this game is {listing.title.id}.")
    return Layer(path, data)


def combine(listing: Listing, layers: Sequence[Layer]) -> Ruleset:
    try:
        return _bundled_rules(listing.id) if layers == bundled(listing) else _validated(listing, layers)
    except RulesetError as error:
        # Blame the file after the last one that left the rules valid.
        culprit = len(layers)
        while culprit > 1 and not _is_valid(listing, layers[: culprit - 1]):
            culprit -= 1
        path = layers[culprit - 1].path
        raise FileError("\n".join(f"{path}: {problem}" for problem in str(error).splitlines())) from None


@functools.cache
def _bundled_rules(mode_id: str) -> Ruleset:
    listing = registry.MODES[mode_id]
    return _validated(listing, bundled(listing))


def _validated(listing: Listing, layers: Sequence[Layer]) -> Ruleset:
    model: type[Ruleset] = listing.load().ruleset
    data: Data = {}
    for layer in layers:
        _check_disabled(data, layer.data)
        data = overlay(data, layer.data)
    return model.from_data(data)


def _check_disabled(under: Data, over: Data, place: str = "") -> None:
    """Refuse `enabled` alone under an unknown name, which is a misspelling."""
    for key, table in over.items():
        if isinstance(table, dict):
            if key not in under and list(table) == ["enabled"]:
                raise RulesetError(printable(f"{place}{key}: there is no such component. {advice(key, under)}".strip()))
            _check_disabled(below if isinstance(below := under.get(key), dict) else {}, table, f"{place}{key}.")


def _is_valid(listing: Listing, layers: Sequence[Layer]) -> bool:
    try:
        _validated(listing, layers)
    except RulesetError:
        return False
    return True


def _bundled_folder(listing: Listing) -> Path:
    return folders.bundled("rulesets") / listing.title.id


@functools.cache
def _read_bundled(path: Path) -> Layer:
    return Layer(path, toml_files.parse(path))


def by_name(listing: Listing) -> dict[str, Path]:
    """The player's rulesets and this game's bundled ones."""
    return {file.stem: file for file in (*own_files(), *_bundled_files(listing))}


def _bundled_files(listing: Listing) -> list[Path]:
    return sorted(_bundled_folder(listing).glob("*.toml"))


def _locate(name: str | Path, listing: Listing) -> Path:
    """A file, or by its bare name a bundled ruleset or one in the player's folder."""
    path = paths.from_home(Path(name))
    if os.path.isfile(path) or path.suffix or len(path.parts) != 1:
        return path
    if ours := next((file for file in _bundled_files(listing) if file.stem == path.name), None):
        return ours
    if path.name not in (known := by_name(listing)):
        raise FileError(f"{shortened(path.name, 80)}: there is no such file or ruleset. {advice(path.name, known)}")
    return known[path.name]


def beneath(listing: Listing, path: Path) -> list[Layer]:
    """The layers that a file of the player's is laid over."""
    entered = remembered_file(listing)
    return [*bundled(listing), *([read(entered, listing)] if path != entered and os.path.exists(entered) else [])]
