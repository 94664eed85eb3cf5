"""Set tableside up in .venv, then start it or test it. Needs only Python 3.11.

python3 bootstrap.py play [ARGUMENTS FOR tableside]
python3 bootstrap.py test [ARGUMENTS FOR pytest]
"""

import compileall
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(requirement: str) -> None:
    """Install the checkout, unless this requirement was installed from the same pins before."""
    pins = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    stamp = VENV / f"installed-{hashlib.sha256(pins + f'{ROOT}{requirement}'.encode()).hexdigest()[:16]}"
    if stamp.exists():
        return
    print("Setting up .venv; this takes a minute, once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", "constraints.txt", "-e", requirement], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message is above.")
    compileall.compile_dir(ROOT / "tui", quiet=1)  # pip does this for all but an editable package
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run by whichever Python the player has
        sys.exit("tableside needs Python 3.11 or later.")
    if arguments[:1] == ["play"]:
        install(".")
        command = [str(PYTHON), "-m", "tableside", *arguments[1:]]
        if os.name != "nt":
            os.execv(PYTHON, command)  # so that signals reach the game
        return subprocess.call(command)
    if arguments[:1] == ["test"]:
        install(".[test]")
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]], cwd=ROOT
        )
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
