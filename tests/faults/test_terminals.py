"""What terminals and shells do to the app."""

import shutil
import signal
import subprocess
import sys

import pytest

from tableside.storage import library, reader
from tests.driving import Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and POSIX signals")

REDIRECTED = "import os; {}; from tableside.cli import main; main()"


def with_a_move_only_in_memory(folder, **how):
    terminal = Terminal("new", "realmiverse", "--save", str(folder / "stick" / "game.jsonl"), **how)
    terminal.wait_for("Lay out")
    terminal.child.send("\r\r\r")
    terminal.wait_for("Turn 1")
    shutil.rmtree(folder / "stick")
    terminal.child.send("\r")
    terminal.wait_for("NOT SAVED")
    return terminal


def test_a_byte_that_is_not_utf8_is_ignored(tmp_path):
    terminal = Terminal("new", "realmiverse", "--save", str(tmp_path / "game.jsonl"))
    terminal.wait_for("Lay out")
    terminal.child.send(b"\r:note caf\xe9 \xff" + "é\rq".encode())
    terminal.wait_for("The game is saved")
    assert reader.read(tmp_path / "game.jsonl").session.head.text == "note caf é"


def test_a_terminal_that_dies_without_a_hangup_ends_the_app_with_the_game_saved(tmp_path):
    """The app is in a session of its own, so the system sends it no SIGHUP."""
    command = "[sys.executable, '-m', 'tableside', *sys.argv[1:]]"
    detached = f"import subprocess, sys; subprocess.run({command}, start_new_session=True)"
    terminal = with_a_move_only_in_memory(tmp_path, program=("-c", detached), ignore_sighup=True)
    terminal.child.ptyproc.fileobj.close()
    terminal.child.ptyproc.wait()
    assert "Turn 2" in library.unfinished()[0].position


def test_a_background_job_saves_and_exits_when_it_is_told_to(tmp_path):
    terminal = with_a_move_only_in_memory(tmp_path, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN))
    terminal.child.kill(signal.SIGTERM)
    terminal.wait_for("The game is saved")
    assert "Turn 2" in library.unfinished()[0].position


def test_the_app_draws_when_its_errors_go_to_a_file(tmp_path):
    to_a_file = f"os.dup2(os.open({str(tmp_path / 'err.txt')!r}, os.O_WRONLY | os.O_CREAT), 2)"
    terminal = Terminal(program=("-c", REDIRECTED.format(to_a_file)))
    terminal.wait_for("Rolling Realms")
    terminal.child.send("q")
    assert terminal.child.wait() == 0
    assert (tmp_path / "err.txt").read_text() == ""


def test_with_nothing_to_draw_on_it_says_so(tmp_path):
    to_a_file = (
        f"file = os.open({str(tmp_path / 'all.txt')!r}, os.O_WRONLY | os.O_CREAT); os.dup2(file, 1); os.dup2(file, 2)"
    )
    assert Terminal(program=("-c", REDIRECTED.format(to_a_file))).child.wait() == 2
    assert "needs a terminal" in (tmp_path / "all.txt").read_text()


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
@pytest.mark.parametrize("front_end", ["--plain", "--json"])
def test_line_by_line_a_signal_gives_unsaved_moves_their_last_try(tmp_path, front_end, name):
    path, number = tmp_path / "stick" / "game.jsonl", getattr(signal, name)
    process = subprocess.Popen(
        [sys.executable, "-m", "tableside", "new", "realmiverse", "--save", str(path), front_end],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    process.stdout.readline()
    shutil.rmtree(path.parent)
    print("note kept", file=process.stdin, flush=True)
    while "Not saved" not in process.stdout.readline():
        pass
    process.send_signal(number)
    assert process.wait() == 128 + number
    assert "Traceback" not in process.communicate()[0]
    assert reader.read(library.unfinished()[0].path).session.head.text == "note kept"


def test_a_first_game_starts_from_home_under_its_checklist():
    """The checklist is drawn over a screen that has not been laid out yet, which only a real terminal shows."""
    terminal = Terminal()
    terminal.wait_for("Rolling Realms")
    terminal.child.send("f")
    terminal.wait_for("Players")
    terminal.child.send("Ann,Bob\r")
    terminal.wait_for("Lay out")
    terminal.child.send("\r")
    terminal.wait_for("More")
    terminal.child.send("q")
    terminal.wait_for("The game is saved")
    assert terminal.child.wait() == 0
