"""Where the player's files and the bundled ones are."""

import os
from pathlib import Path

import platformdirs


def saves() -> Path:
    return (_chosen_home() or platformdirs.user_data_path("tableside", appauthor=False)) / "saves"


def rulesets() -> Path:
    return _configuration() / "rulesets"


def settings_file() -> Path:
    return _configuration() / "settings.json"


def bundled(folder: str) -> Path:
    """`rulesets` or `saves`, in the installed package or else at the root of the checkout."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "data" / folder
    return installed if installed.is_dir() else package.parents[1] / folder


def sample(mode_id: str) -> Path:
    return bundled("saves") / f"{mode_id}.jsonl"


def _configuration() -> Path:
    return _chosen_home() or platformdirs.user_config_path("tableside", appauthor=False)


def _chosen_home() -> Path | None:
    home = os.environ.get("TABLESIDE_HOME")
    return Path(home).expanduser() if home else None
