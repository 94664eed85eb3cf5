"""Which house rules a game was played by, from the name that its copy of the rules has."""

import functools
import json
import re

from tableside import registry
from tableside.storage import folders, toml_files
from tableside.storage.saved_game import SavedGame

_BETWEEN = " · "  # as in `rulesets.joint_name`
_NAME = re.compile(rb'"name": ?("(?:[^"\\]|\\.)*")')
_FIRST_BYTES = 2048  # the ruleset's own name comes before those of its components


def house_rules_of(game: SavedGame) -> str:
    """Only the start of the copy is read, since thousands of saves are asked at a time."""
    try:
        with game.path.open("rb") as file:
            file.readline()
            found = _NAME.search(file.readline(_FIRST_BYTES))
        return house_rules_in(json.loads(found[1]), game.mode or "") if found else ""
    except (OSError, ValueError):
        return ""


def house_rules_in(name: str, mode: str) -> str:
    """A joint name without the bundled rulesets, so it is empty for the usual rules."""
    bundled = _bundled_names(registry.MODES[mode].title.id)
    return _BETWEEN.join(part for part in name.split(_BETWEEN) if part not in bundled)


@functools.cache
def _bundled_names(title: str) -> set[str]:
    return {toml_files.parse(path)["name"] for path in (folders.bundled("rulesets") / title).glob("*.toml")}
