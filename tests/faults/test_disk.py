"""Whatever happens to the process or its files, no move that was shown is lost and no traceback is printed."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
from random import Random

import pytest

from tableside.engine.errors import FileError
from tableside.play.open_game import OpenGame
from tableside.storage import journal, library, reader
from tests.lengths import length
from tests.playing import drawn, new

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX processes")
COMMAND = [sys.executable, "-m", "tableside"]


@pytest.fixture
def path(tmp_path):
    """Ten records after the start, of every type, and a name whose letters take several bytes."""
    game = drawn("Zoë,李")
    game.play("roll 1 2", "use Zoë wild", "undo", "redo", "score Zoë stars=5 resources=1", "amend 3 roll 6 6")
    game.play("note fin", "rename 李 Li").open_game.save_as(tmp_path / "game.jsonl")
    game.open_game.close()
    return game.open_game.path


def records_kept(path):
    """Opens the game as a player would, plays on, and counts the records that came before that move."""
    open_game = OpenGame.resume(path)
    open_game.play("note on we go")
    open_game.close()
    reopened = reader.read(open_game.path)
    assert reopened.damage is None
    for leftover in set(path.parent.glob("game*")) - {path}:
        leftover.unlink()
    return len(reopened.session.changes) - 1


def play_until_killed(path, shown):
    open_game = OpenGame.resume(path)
    while True:
        open_game.play(f"note {'long ' * 300}")
        os.write(shown, b".")


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_kills_at_random_moments_lose_nothing(path):
    whole, rng = path.read_bytes(), Random(1)
    for _ in range(length(40, 200)):
        path.write_bytes(whole)
        watching, shown = os.pipe()
        if not (player := os.fork()):
            try:
                play_until_killed(path, shown)
            finally:
                os._exit(1)
        os.close(shown)
        with os.fdopen(watching, "rb") as screen:
            moves = screen.read(rng.randrange(3))
            time.sleep(rng.random() / 200)
            os.kill(player, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(player, 0)[1])
            moves += screen.read()
        assert 10 + len(moves) <= records_kept(path) <= 11 + len(moves)


def test_a_save_cut_at_any_byte_keeps_each_whole_record(path):
    whole = path.read_bytes()
    ends = [index for index, byte in enumerate(whole) if byte == ord("\n")]
    near_an_end = {end + offset for end in ends for offset in range(-3, 4)}
    for cut in reversed(range(len(whole))):
        is_in_a_letter = whole[cut] >= 0x80
        if cut % length(11, 1) and cut % 37 and cut not in near_an_end and not is_in_a_letter:
            continue
        os.truncate(path, cut)
        if cut < ends[1]:
            with pytest.raises(FileError, match=r"empty|line [12]"):
                reader.read(path)
        else:
            records = max(0, sum(end <= cut for end in ends) - 3)
            assert len(reader.read(path).session.changes) == records
            if cut % 37 == 0:
                assert records_kept(path) == records
                path.write_bytes(whole[:cut])
        assert cut % 11 or bool(library.describe(path).problem) == (cut < ends[1])


@pytest.mark.parametrize(
    "junk", [b"\0" * 40, b"\xff\xfe", b"[]", b'{"type":"entry","moves":["roll 9"]}', b'{"type":3}']
)
def test_damage_on_any_line_keeps_the_lines_before_it_and_the_file(path, junk):
    lines = path.read_bytes().splitlines()
    for number in range(1, len(lines)):
        damaged = b"\n".join([*lines[: number - 1], junk, *lines[number:], b""])
        path.write_bytes(damaged)
        if number <= 2:
            with pytest.raises(FileError, match=f"line {number}"):
                OpenGame.resume(path)
        else:
            assert f"line {number} is damaged" in reader.read(path).notices[0]
            assert records_kept(path) == max(0, number - 4)
        assert path.read_bytes() == damaged


@posix_only
def test_a_disk_that_fills_in_the_middle_of_a_line_is_reported_and_the_save_stays_whole(path, tmp_path):
    import resource

    room = path.stat().st_size + 100
    process = subprocess.Popen(
        [*COMMAND, "resume", str(path), "--json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY)),
        cwd=tmp_path,
    )
    out, err = process.communicate("note one\nnote two\n")
    assert [(line["ok"], line["saved"]) for line in map(json.loads, out.splitlines())][1:] == [(True, False)] * 2
    assert (process.returncode, "Traceback" in err) == (1, False)
    assert err.endswith("note one\nnote two\n")  # with no room anywhere, the moves are printed
    assert records_kept(path) == 10


def refuse_writing_in(folder, monkeypatch):
    """File modes would not stop a test that runs as root."""
    real = journal.FileIO

    def guarded(path, mode):
        if path.parent == folder:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, mode)

    monkeypatch.setattr(journal, "FileIO", guarded)


def test_a_game_in_a_read_only_folder_goes_on_among_the_saves(path, home, monkeypatch):
    refuse_writing_in(path.parent, monkeypatch)
    open_game = OpenGame.resume(path)
    open_game.play("note on we go")
    assert "permission denied" in open_game.take_notices()[0]
    assert (open_game.path.parent, len(reader.read(open_game.path).session.changes)) == (home / "saves", 11)


def test_with_read_only_saves_a_new_game_is_played_and_rescued_elsewhere(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refuse_writing_in(home / "saves", monkeypatch)
    game = new()
    game.open_game.save_in_library()
    assert "permission denied" in game.play("go", "go").open_game.save_problem
    assert game.open_game.rescue()
    assert (game.open_game.path.parent, reader.read(game.open_game.path).session.head.number) == (tmp_path, 2)


def test_a_second_process_is_turned_away_and_may_replay(path):
    first = OpenGame.resume(path)
    second = subprocess.run([*COMMAND, "resume", str(path), "--json"], input="stop\n", capture_output=True, text=True)
    assert (second.returncode, second.stdout, second.stderr.count("\n")) == (1, "", 1)
    assert "open in another tableside" in second.stderr
    first.play("note mine")
    assert json.loads(subprocess.check_output([*COMMAND, "replay", str(path), "--json"]))["played"] == ["note mine"]


def test_a_ruleset_edited_in_mid_game_changes_only_later_games(tmp_path):
    house = tmp_path / "house.toml"
    house.write_text('game = "rolling-realms"\nrewards.unused_stars = 0.5\n')
    game = drawn(rulesets=[house])
    game.open_game.save_as(tmp_path / "game.jsonl")
    house.write_text('game = "rolling-realms"\nrewards.unused_stars = 2\n')
    assert game.play("score Ann stars=1 resources=0")["Ann.total"] == 2
    assert reader.read(game.open_game.path).session.game.totals["Ann"] == 2
    assert drawn(rulesets=[house]).play("score Ann stars=1 resources=0")["Ann.total"] == 5
