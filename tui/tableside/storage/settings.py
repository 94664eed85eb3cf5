"""What the app remembers between games: the theme, each mode's last setup, and who is who."""

import contextlib
import json
from collections.abc import Callable
from functools import partial
from typing import Any

from tableside.engine.errors import FileError
from tableside.engine.limits import RULESET_BYTES
from tableside.storage import files, folders


def read() -> dict[str, Any]:
    """Settings are a convenience, so a file that cannot be read counts as empty."""
    return _stored() or {}


def update(changes: dict[str, Any]) -> None:
    """Store these settings. None removes one."""
    path, stored = folders.settings_file(), _stored()
    changed = {key: value for key, value in ((stored or {}) | changes).items() if value is not None}
    with contextlib.suppress(FileError, OSError):
        if stored is None and path.is_file():
            path.rename(files.unused(path.with_stem("settings-unreadable")))
        files.replace_text(path, json.dumps(changed, indent=2) + "\n")


def _stored() -> dict[str, Any] | None:
    return files.read_json(folders.settings_file(), RULESET_BYTES)


def last_players(mode_id: str) -> list[str]:
    """The players of the mode's last game, or else of any game."""
    settings = read()
    players = settings.get(f"{mode_id}.players", settings.get("players"))
    return [name for name in players if isinstance(name, str)] if isinstance(players, list) else []


def last_options(mode_id: str) -> dict[str, str]:
    options = read().get(f"{mode_id}.options")
    return {key: str(value) for key, value in options.items()} if isinstance(options, dict) else {}


def last_setup(mode_id: str) -> dict[str, object]:
    stored = read()
    return (
        {"players": stored[key], **last_options(mode_id)} if stored.get(key := f"{mode_id}.players") is not None else {}
    )


def forget_setup(mode_id: str) -> Callable[[], None]:
    """Forget a mode's last setup. Returns a function that puts it back."""
    stored = read()
    keys = [f"{mode_id}.players", f"{mode_id}.options"]
    keys += ["players"] if stored.get("players") == stored.get(keys[0]) else []
    update(dict.fromkeys(keys))
    return partial(update, {key: stored.get(key) for key in keys})


def is_first_game(mode_id: str) -> bool:
    """Whether the mode has never been played. The call also marks it as played."""
    is_first = not read().get(key := f"{mode_id}.played")
    if is_first:
        update({key: True})
    return is_first


def remember_setup(mode_id: str, players: list[str], options: dict[str, str]) -> None:
    update({"players": players, f"{mode_id}.players": players, f"{mode_id}.options": options})
