"""The ways out of the app, in a real terminal."""

import shutil
import signal
import subprocess
import sys

import pytest

from tableside.storage import folders, library, reader
from tests.driving import Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

# The second roll of this program's Realmiverse divides by zero.
FAULTY = """
from tableside.cli import main
from tableside.games.rolling_realms.mode.realmiverse.mode import Realmiverse
apply = Realmiverse.apply
Realmiverse.apply = lambda self, state, move: 1 / 0 if state.round.turn else apply(self, state, move)
main()
"""


def at_the_first_roll(path, **how):
    terminal = Terminal("new", "realmiverse", "--save", str(path), **how)
    terminal.wait_for("Lay out")
    terminal.child.send("\r\r\r")
    terminal.wait_for("Turn 1")
    return terminal


@pytest.mark.parametrize("way", ["ctrl+c", "terminate", "close"])
def test_moves_that_are_only_in_memory_are_saved_on_the_way_out(tmp_path, way):
    terminal = at_the_first_roll(tmp_path / "stick" / "game.jsonl")
    shutil.rmtree(tmp_path / "stick")
    terminal.child.send("\r")
    terminal.wait_for("NOT SAVED")
    if way == "close":
        terminal.child.ptyproc.fileobj.close()
    else:
        terminal.child.send("\x03") if way == "ctrl+c" else terminal.child.kill(signal.SIGTERM)
        terminal.wait_for("The game is saved")
        assert "Traceback" not in terminal.text
    terminal.child.ptyproc.wait()
    assert "Turn 2" in library.unfinished()[0].position


def test_resizing_loses_neither_the_game_nor_a_half_typed_move(tmp_path):
    terminal = at_the_first_roll(tmp_path / "game.jsonl")
    terminal.child.send(":note still")
    terminal.wait_for("note still")
    for size in ((200, 60), (12, 4), (80, 24)):
        terminal.resize(*size)
        terminal.read(0.3)
    terminal.child.send(" here\rq")
    terminal.wait_for("The game is saved")
    assert reader.read(tmp_path / "game.jsonl").session.head.text == "note still here"


def test_a_fault_in_the_app_says_where_the_save_is_and_how_to_resume(tmp_path):
    terminal = at_the_first_roll(tmp_path / "game.jsonl", program=("-c", FAULTY))
    terminal.child.send("\r")
    terminal.wait_for("tableside resume")
    assert "Traceback" not in terminal.text
    assert terminal.child.wait() == 70
    assert "ZeroDivisionError" in folders.crash_report().read_text()
    assert reader.read(tmp_path / "game.jsonl").session.head.number == 2


def test_so_does_a_fault_in_the_plain_front_end(tmp_path):
    command = [sys.executable, "-c", FAULTY, "new", "realmiverse", "--plain", "--save", str(tmp_path / "game.jsonl")]
    ran = subprocess.run(command, input="\n\n\n", capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.count("\n")) == (70, 2)
    assert ran.stderr.endswith(f"tableside resume {tmp_path / 'game.jsonl'}\n")
