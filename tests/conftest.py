import gc
import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=150,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.register_profile("long", settings.get_profile("quick"), derandomize=False, max_examples=20_000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_collection_finish():
    """Looking through the modules and tests for garbage, again and again, took a fifth of the run."""
    gc.freeze()
    gc.set_threshold(50_000, 5, 5)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the player's own saves, rulesets or settings."""
    monkeypatch.setenv("TABLESIDE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path / "home"
