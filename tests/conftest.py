import gc
import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from textual.css.stylesheet import Stylesheet

from tests.lengths import length

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=length(60, 150),
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.register_profile("long", settings.get_profile("quick"), derandomize=False, max_examples=20_000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

# Looking through what is still in use for garbage, again and again, would take a fifth of the run.
gc.set_threshold(1_000_000, 10, 10)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def stylesheets_parsed_once():
    """Each app would parse the same stylesheets again. Textual's own cache lasts only as long as one app."""
    parse, parsed = Stylesheet._parse_rules, {}

    def parse_once(sheet, *source, **how):
        key = (source, *how.items(), *sheet._variables.items())
        if key not in parsed:
            parsed[key] = parse(sheet, *source, **how)
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Stylesheet, "_parse_rules", parse_once)
        yield


@pytest.fixture
def tmp_path(request, tmp_path_factory):
    """Pytest's own lists the folders of all earlier tests to number the next one."""
    return Path(tempfile.mkdtemp(prefix=request.node.originalname[:23], dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell. The tests of when a save is synced put in an `fsync` of their own."""
    monkeypatch.setattr(os, "fsync", os.fstat)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the player's own saves, rulesets or settings."""
    monkeypatch.setenv("TABLESIDE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path / "home"
