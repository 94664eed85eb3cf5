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
UNFINISHED = VENV / "unfinished"
PIP = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]


def install(requirement: str) -> None:
    """Install the checkout, unless this requirement was installed from the same pins before."""
    pins = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    stamp = VENV / f"installed-{hashlib.sha256(pins + f'{ROOT}{requirement}'.encode()).hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists() and not UNFINISHED.exists():
        return
    print("Setting up .venv; this takes a minute, once.", file=sys.stderr)
    if UNFINISHED.exists() or not has_pip():
        create_venv()
    UNFINISHED.touch()  # an installation that is cut short can leave half a package
    command = [*PIP, "install", "--quiet", "-c", "constraints.txt", "-e", requirement]
    status = subprocess.call(command, cwd=ROOT, stdout=sys.stderr)
    if status >= 0:  # a signal has not ended it
        UNFINISHED.unlink()
    if status:
        sys.exit("The installation failed; pip's message is above.")
    compileall.compile_dir(ROOT / "tui", quiet=1)  # pip does this for all but an editable package
    stamp.touch()


def has_pip() -> bool:
    quiet = subprocess.DEVNULL
    return PYTHON.exists() and not subprocess.call([*PIP, "list"], stdout=quiet, stderr=quiet)


def create_venv() -> None:
    """The interpreter is linked, as `python -m venv` does: a copy cannot find its libraries on some Macs."""
    try:
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
        UNFINISHED.touch()
        subprocess.run([str(PYTHON), "-Im", "ensurepip", "--default-pip"], stdout=subprocess.DEVNULL, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f".venv could not be made: {error}\nOn Debian and Ubuntu, this needs the package python3-venv.")


def main(arguments: "list[str]") -> int:  # in quotes, so that an old Python gets as far as the next line
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run by whichever Python the player has
        sys.exit(f"tableside needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["play"]:
        install(".")
        command = [str(PYTHON), "-m", "tableside", *arguments[1:]]
        if os.name != "nt":
            os.execv(PYTHON, command)  # so that signals reach the game
        return subprocess.call(command)
    if arguments[:1] == ["test"]:
        install(".[test]")
        workers = str(min((os.cpu_count() or 1) + 2, 8))  # more than the cores, since a test of a screen often waits
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n", workers, "--dist", "worksteal", *arguments[1:]], cwd=ROOT
        )
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        print("Stopped. Run the same command to start again.", file=sys.stderr)
        sys.exit(130)
