"""Each limit refuses within 1 GB of memory, and so does what is merely built to be costly."""

import json
import subprocess
import sys

import pytest

from tableside.storage import folders
from tests.lengths import length

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")

KB, MB = 1024, 1024**2
GAME = b'game = "rolling-realms"\n'
OPENING = b"".join(folders.sample("rolling-realms").read_bytes().splitlines(keepends=True)[:3])

FILES = {
    "a large ruleset": ("check x.toml", lambda: GAME + b"#" * (2 * MB), "2 MB"),
    "deep arrays": ("check x.toml", lambda: GAME + b"a = " + b"[" * 500_000 + b"]" * 500_000, "nested"),
    "33 tables deep": ("check x.toml", lambda: GAME + b".".join([b"a"] * 34) + b" = 1", "32 deep"),
    "an endless dotted key": ("check x.toml", lambda: GAME + b".".join([b"a"] * 900_000) + b" = 1", "32 deep"),
    "an endless number": ("check x.toml", lambda: GAME + b"play.rounds = " + b"9" * MB, "x.toml"),
    "many bad components": (
        "check x.toml",
        lambda: GAME + b"".join(b"realms.r%d.x = 1\n" % n for n in range(30_000)),
        "is missing",
    ),
    "a large army list": ("army x.txt", lambda: b"Isamu\n" * (11 * KB), "64 KB"),
    "an army list of one word": ("army x.txt", lambda: b"x" * (64 * KB), "x.txt"),
    "a huge count": ("army x.txt", lambda: b"Rats x999999999999", "x.txt"),
    "a large save": ("check x.jsonl", lambda: OPENING + b" " * (50 * MB), "50 MB"),
    "too many moves": ("check x.jsonl", lambda: OPENING + b'{"type":"undo"}\n' * 100_001, "100,000 moves"),
    "millions of lines": ("check x.jsonl", lambda: OPENING + b"x\n" * (24 * MB), "line 4"),
    "millions of blank lines": ("check x.jsonl", lambda: OPENING + b"\n" * (48 * MB) + b"x\ny\n", "damaged"),
    "a deep record": ("check x.jsonl", lambda: OPENING + b"[" * (40 * MB) + b"\n\n{}", "line 4"),
    "a wide record": ("check x.jsonl", lambda: OPENING + b"[" + b"[]," * (16 * MB) + b"0]\n{}", "line 4"),
    "a wide record in a list": ("export x.jsonl --to csv", lambda: b"[" + b"[]," * (16 * MB) + b"0]", "line 1"),
}


def capped(command, folder, typed=b"", memory=1024 * MB):
    import resource

    return subprocess.run(
        [sys.executable, "-m", "tableside", *command.split()],
        input=typed,
        capture_output=True,
        cwd=folder,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (memory, memory)),
    )


@pytest.mark.parametrize(("command", "content", "saying"), FILES.values(), ids=FILES)
def test_a_file_beyond_a_limit_is_refused(tmp_path, command, content, saying):
    (tmp_path / command.split()[1]).write_bytes(content())
    ran = capped(command, tmp_path)
    (tmp_path / command.split()[1]).unlink()
    assert ran.returncode == 1, ran.stderr
    assert saying in ran.stderr.decode()
    assert len(ran.stderr) < 1_000


@pytest.mark.parametrize(
    ("command", "saying"), [(f"new minigolf --json --players {'n' * 41}", "40 characters"), ("odds 101 1", "100")]
)
def test_an_argument_beyond_a_limit_is_refused(tmp_path, command, saying):
    ran = capped(command, tmp_path)
    assert (ran.returncode, saying in ran.stderr.decode()) == (2, True)


def test_an_endless_line_and_deep_json_are_one_refusal_each(tmp_path):
    typed = b"note " + b"x" * (100 * MB) + b"\ndefine realms.x " + b"[" * 900 + b"]" * 900 + b"\nnote fine\n"
    _, endless, deep, fine = capped("new rolling-realms --json", tmp_path, typed).stdout.splitlines()
    assert (b"2,000 characters" in endless, b"nested" in deep, b'"ok": true' in fine) == (True, True, True)


@pytest.mark.parametrize(
    ("count", "move"),
    [(100_000, "bonus Mara 1 {}"), (3_000, 'define realms.r{0} {{"name": "R{0}"}}')],
    ids=["bonus", "define"],
)
def test_a_save_at_the_limit_opens_within_1_gb(tmp_path, count, move):
    """A short run opens a quarter of the entries in a quarter of the memory."""
    share = length(4, 1)
    count //= share
    opening = folders.sample("realmiverse").read_text(encoding="utf-8").splitlines()[:3]
    entries = (json.dumps({"type": "entry", "moves": [move.format(number)]}) for number in range(count))
    (tmp_path / "x.jsonl").write_text("\n".join([*opening, *entries]), encoding="utf-8")
    ran = capped("check x.jsonl", tmp_path, memory=1024 * MB // share)
    assert f"{count} entries" in ran.stdout.decode(), ran.stderr
