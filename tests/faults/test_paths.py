"""Paths as people type and drop them, files with odd names, and folders that cannot be read."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tableside.engine.errors import FileError
from tableside.storage import folders, paths
from tests.driving import Terminal, running
from tests.lengths import length
from tests.playing import drawn
from tests.storage.shelf import saved

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX quoting")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs names of any bytes, and Linux's capabilities")


@posix_only
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/a/my game.jsonl ", "/a/my game.jsonl"),
        ("'/a/my game.jsonl' ", "/a/my game.jsonl"),
        ('"/a/my game.jsonl"', "/a/my game.jsonl"),
        (r"/a/my\ game\ \(1\).jsonl ", "/a/my game (1).jsonl"),
        (r"'/a/Ann'\''s.jsonl'", "/a/Ann's.jsonl"),
        ("/a/Ann's and Bob's.jsonl", "/a/Ann's and Bob's.jsonl"),
        ("'/a/Ann's.jsonl'", "/a/Ann's.jsonl"),
        ("file:///a/my%20game.jsonl", "/a/my game.jsonl"),
        ("~/x.jsonl", "/home/ann/x.jsonl"),
        ("~$x.jsonl", "~$x.jsonl"),
    ],
)
def test_a_typed_or_dropped_path_is_read_as_it_is_meant(typed, meant, monkeypatch):
    monkeypatch.setenv("HOME", "/home/ann")
    assert paths.typed(typed) == Path(meant)


@pytest.mark.parametrize("typed", ["", '""', "a\0b", "file:///a%00b"])
def test_what_is_no_path_is_refused(typed):
    with pytest.raises(FileError, match="path"):
        paths.typed(typed)


@posix_only
@pytest.mark.parametrize("keys", ["ctrl+s ctrl+u", "escape h h o", "escape h h e down down ctrl+u"])
async def test_a_tilde_without_its_slash_is_explained_in_every_form(keys):
    async with running(drawn().play("stop") if "e down" in keys else drawn()) as player:
        await player.press(keys.replace("escape h", "escape") if player.game.finished else keys)
        await player.type("~Desktop/x.jsonl")
        await player.press("enter")
        assert "~/Desktop/x.jsonl?" in player.text


@posix_only
def test_and_on_the_command_line(tmp_path):
    command = [sys.executable, "-m", "tableside", "new", "minigolf", "--plain"]
    for more, typed in ((["--save", "~Desktop/x.jsonl"], ""), ([], "save-as ~Desktop/x.jsonl\n")):
        ran = subprocess.run([*command, *more], input=typed, text=True, capture_output=True, cwd=tmp_path)
        assert "Did you mean ~/Desktop/x.jsonl?" in ran.stdout + ran.stderr


ODD_NAMES = [b"caf\xe9", b"[red]a[b]", b"a\x1b[2Jb\nc"]


@linux_only
@pytest.mark.parametrize("name", length([b"".join(ODD_NAMES)], ODD_NAMES))
def test_a_files_name_is_text_wherever_it_is_shown(name, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    path = saved(drawn(), os.fsdecode(name))
    folders.rulesets().mkdir()
    (folders.rulesets() / f"{path.stem}.toml").write_text('game = "rolling-realms"\nplay.rounds = 2\n')
    terminal = Terminal()
    terminal.wait_for("Continue")
    for keys, shown in [
        ("hp", "also copied"), ("e\r", "Wrote 1 game"), ("d", "is deleted"), ("u", "is back"), ("\x1b", "Continue"),
        ("o", "Rounds in a game"), ("t", "Line on or off"), ("\x1b", "New house rule"), ("\x1b", "Continue"),
        ("r", "House rule: "), ("\x1b", "Continue"), ("c\x13", "New file"), ("\rq", "Go on with"),
    ]:  # fmt: skip
        terminal.child.send(keys)
        terminal.wait_for(shown)
        terminal.read(0.2)
    assert terminal.child.wait() == 0
    for command in (["history"], ["history", "--json"], ["check", str(path)], ["resume", str(path), "--json"]):
        ran = subprocess.run([sys.executable, "-m", "tableside", *command], input=b"", capture_output=True)
        assert (ran.returncode, b"\x1b" in ran.stdout) == (0, False), ran.stderr


def as_an_ordinary_user():
    """Root may read anything, unless it gives that right up."""
    drop_from_bounding_set, override_modes, read_and_search = 24, 1, 2
    for capability in (override_modes, read_and_search):
        ctypes.CDLL(None).prctl(drop_from_bounding_set, capability, 0, 0, 0)


@pytest.fixture(params=["saves", "rulesets", "."])
def unreadable(request, home):
    saved(drawn(), "game")
    folders.rulesets().mkdir()
    (folder := home / request.param).chmod(0)
    if not subprocess.run(["ls", str(folder)], preexec_fn=as_an_ordinary_user, capture_output=True).returncode:
        pytest.skip("this user may read any folder")
    yield request.param
    folder.chmod(0o700)


@linux_only
def test_an_unreadable_folder_is_named_by_the_commands(unreadable, tmp_path):
    def run(command):
        ran = subprocess.run(
            [sys.executable, "-m", "tableside", *command.split()],
            input="", text=True, capture_output=True, cwd=tmp_path, preexec_fn=as_an_ordinary_user,
        )  # fmt: skip
        assert "Traceback" not in ran.stderr
        return ran.returncode, "permission denied" in ran.stdout + ran.stderr

    assert run("history") == (0, unreadable != "rulesets")
    assert run("resume --json") == ((0, False) if unreadable == "rulesets" else (1, True))
    assert run("new rolling-realms --json") == (0, True)
    assert run("modes") == (0, False)


@linux_only
def test_and_by_the_app_which_plays_on(unreadable, tmp_path):
    terminal = Terminal(preexec_fn=as_an_ordinary_user, cwd=tmp_path)
    terminal.wait_for("Rolling Realms")
    for keys, shown in [
        ("h", "Open a file"), ("s", "Nothing to count"), ("\x1b", "Open a file"), ("\x1b", "t a b l e"),
        ("o", "New house rule"), ("\x1b", "t a b l e"), ("m\r", "denied"), ("\rq", "Go on with"),
    ]:  # fmt: skip
        terminal.child.send(keys)
        terminal.wait_for(shown)
        terminal.read(0.2)
    assert terminal.child.wait() == 0
