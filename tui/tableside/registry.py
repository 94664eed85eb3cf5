"""The registry of games."""

from importlib import import_module

from tableside.engine import Listing, SetupError, advice, quoted

_PACKAGES = (
    "rolling_realms",
    "small_world",
    "heroscape",
    "dice_forge",
    "dark_tower",
)

LISTINGS: tuple[Listing, ...] = tuple(
    listing for package in _PACKAGES for listing in import_module(f"tableside.games.{package}").LISTINGS
)
MODES = {listing.id: listing for listing in LISTINGS}
GAMES = {one.title.id: next(first for first in LISTINGS if first.title is one.title) for one in LISTINGS}
"""Each game's first mode, by the game's id. The modes of a game share its rulesets, so any one can load them."""


def find_game(name: str) -> Listing:
    """`name` is the id of a game or of one of its modes."""
    if not (listing := GAMES.get(name) or MODES.get(name)):
        raise SetupError(f"There is no game {quoted(name)}. {advice(name, sorted(GAMES))}")
    return listing


def find(mode_id: str) -> Listing:
    if mode_id not in MODES:
        raise SetupError(f"There is no mode {quoted(mode_id)}. {advice(mode_id, MODES)}")
    return MODES[mode_id]
