"""`bootstrap.py`, on a project without dependencies and with a pip that does nothing."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "bootstrap.py"


@pytest.fixture
def bootstrap(tmp_path, monkeypatch):
    for name in ("pyproject.toml", "constraints.txt"):
        (tmp_path / name).touch()
    spec = importlib.util.spec_from_file_location("bootstrap", shutil.copy(SCRIPT, tmp_path))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    call = subprocess.call
    monkeypatch.setattr(subprocess, "call", lambda command, **how: 0 if "install" in command else call(command, **how))
    return module


def interrupt(*arguments, **how):
    raise KeyboardInterrupt


def test_a_setup_that_was_interrupted_mends_itself(bootstrap, monkeypatch):
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patched.setattr(subprocess, "run", interrupt)
        bootstrap.install(".")
    bootstrap.UNFINISHED.unlink()  # as the first release left it
    assert (bootstrap.PYTHON.exists(), bootstrap.has_pip()) == (True, False)

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patched.setattr(subprocess, "run", lambda command, **how: None)  # putting pip in takes seconds
        patched.setattr(subprocess, "call", lambda command, **how: interrupt() if "install" in command else 1)
        bootstrap.install(".")
    (half_a_package := bootstrap.VENV / "half").touch()

    bootstrap.install(".")
    assert (bootstrap.has_pip(), half_a_package.exists()) == (True, False)
    assert bootstrap.PYTHON.is_symlink() == (os.name != "nt")


def test_an_old_python_is_told_which_one_it_needs():
    """Before 3.9, `list[str]` fails as the function is defined."""
    old = (
        f"import sys; sys.version_info = (3, 8); list = object; __file__ = {str(SCRIPT)!r}; exec(open(__file__).read())"
    )
    ran = subprocess.run([sys.executable, "-c", old, "play"], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.partition(",")[0]) == (1, "tableside needs Python 3.11 or later")
