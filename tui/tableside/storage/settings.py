"""What the app remembers between games: the theme, and each mode's last setup."""

import contextlib
import json
from typing import Any

from tableside.engine.errors import FileError
from tableside.engine.limits import RULESET_BYTES
from tableside.storage import files, folders


def read() -> dict[str, Any]:
    """Settings are a convenience, so a file that cannot be read counts as empty."""
    try:
        settings = json.loads(files.read_text(folders.settings_file(), RULESET_BYTES))
    except (FileError, ValueError, RecursionError):
        return {}
    return settings if isinstance(settings, dict) else {}


def update(changes: dict[str, Any]) -> None:
    with contextlib.suppress(FileError):
        files.replace_text(folders.settings_file(), json.dumps(read() | changes, indent=2) + "\n")


def last_players(mode_id: str) -> list[str]:
    """Those of the mode's last game, or else of any game."""
    settings = read()
    players = settings.get(f"{mode_id}.players", settings.get("players"))
    return [name for name in players if isinstance(name, str)] if isinstance(players, list) else []


def last_options(mode_id: str) -> dict[str, str]:
    options = read().get(f"{mode_id}.options")
    return {key: str(value) for key, value in options.items()} if isinstance(options, dict) else {}


def remember_setup(mode_id: str, players: list[str], options: dict[str, str]) -> None:
    update({"players": players, f"{mode_id}.players": players, f"{mode_id}.options": options})
