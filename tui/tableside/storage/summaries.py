"""Bringing the summary of an older save up to date, by reading the whole save once.

The saves stay as they are, so the results are kept in a file beside their folder. It can be deleted at any time.
"""

import contextlib
import json
from collections.abc import Iterable
from dataclasses import replace

from tableside import registry
from tableside.engine.errors import FileError
from tableside.engine.limits import SAVE_BYTES
from tableside.storage import files, folders, records
from tableside.storage.records import Record
from tableside.storage.saved_game import SavedGame

_WORKED_OUT = ("unscored", "notes", "level", "facts")
"""The keys that are worked out again. The others, such as the totals and the winners, stay as recorded."""


def up_to_date(games: Iterable[SavedGame]) -> list[SavedGame]:
    games = list(games)
    if not (outdated := [game for game in games if _is_outdated(game)]):
        return games
    known = _stored()
    if missing := {_key(game): figures for game in outdated if _key(game) not in known and (figures := _read(game))}:
        known |= missing
        with contextlib.suppress(FileError):  # they are then worked out again next time
            files.replace_text(folders.summaries_file(), json.dumps(known))
    return [_with_figures(game, known.get(_key(game))) if _is_outdated(game) else game for game in games]


def has_totals(game: SavedGame) -> bool:
    """Whether it ended with scores. An old game between teams can lack them without saying so, and is read whole."""
    listing = registry.MODES[game.mode or ""]
    if not (game.finished and listing.best):
        return False
    return not (up_to_date([game])[0] if listing.has_teams else game).summary.get("unscored")


def _is_outdated(game: SavedGame) -> bool:
    return bool(game.summary) and game.summary.get("version") != records.SUMMARY_VERSION


def _key(game: SavedGame) -> str:
    return f"{records.SUMMARY_VERSION} {game.id} {game.updated}"


def _stored() -> Record:
    stored = files.read_json(folders.summaries_file(), SAVE_BYTES) or {}
    return {key: found for key, found in stored.items() if isinstance(found, dict)}


def _read(game: SavedGame) -> Record | None:
    from tableside.engine.history.report import summary  # these need pydantic, which a list of games does without
    from tableside.storage import reader

    try:
        save = reader.read(game.path)
    except FileError:
        return None
    # Damage further up hides the end of the game, and the recorded figures cannot be trusted in its place.
    found = summary(save.session.head) if not save.damage or save.damage.is_torn else {}
    return {key: found.get(key) for key in _WORKED_OUT}


def _with_figures(game: SavedGame, figures: Record | None) -> SavedGame:
    return replace(game, summary=game.summary | (figures or dict.fromkeys(_WORKED_OUT)))
