"""A script that was written against a release gets the same answers."""

import json

import pytest

from tests.lengths import length
from tests.recorded import recording

LINES = length(150, None)
"""Of each mode's second and third game. The first is always played whole."""


@pytest.mark.parametrize("path", sorted(recording.FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_each_line_gets_the_answer_that_was_recorded(path):
    setup, *rows = path.read_text(encoding="utf-8").splitlines()
    open_game = recording.start(json.loads(setup))
    played = rows if path.stem.endswith("-1") else rows[:LINES]
    for number, row in enumerate(played, 2):
        recorded, _, line = row.partition(" ")
        answer = recording.answer(open_game, line)
        assert recording.digest(answer) == recorded, f"line {number}, {line}: {answer}"
    assert open_game.game.finished == (played == rows)
