"""The sentences that the engine itself makes."""

import pytest

import tableside
from tableside.engine.history import story
from tests.playing import drawn, new


def told(game):
    return [sentence.worded(game.game.players) for sentence in game.open_game.session.story]


def scored():
    """Ann has 14 stars, 3 resources and an unused Reward: 14.6. Bob has 14.8."""
    return drawn().play("score Ann stars=6,4,4 resources=3 used=wild", "score Bob total=14.8")


def test_a_correction_says_what_it_changed_and_who_leads_now():
    *_, changed = told(scored().play("amend 3 score Ann total=15"))
    assert changed == "Ann's round 1 goes from 14.6 to 15; Ann now leads."


def test_undo_and_redo_say_what_they_took_back():
    game = drawn().play("bonus Ann 2 cake", "undo")
    assert told(game) == ["Undone: Ann gets a bonus of 2: cake."]
    assert told(game.play("redo")) == ["Redone: Ann gets a bonus of 2: cake."]


@pytest.mark.parametrize(
    ("line", "sentence", "label"),
    [
        ("bonus Bob -0.5", "Bob takes a penalty of 0.5.", "Bob's bonus"),
        ("rename Bob Robert", "Bob is now called Robert.", "the new name"),
        ("note tea time", "Note: tea time", "the note"),
        ("leave Bob", "Bob leaves the table.", "Bob's leaving"),
    ],
)
def test_a_move_of_every_mode(line, sentence, label):
    game = drawn().play(line)
    assert (told(game)[0], story.label(game.open_game.session.head)) == (sentence, label)


@pytest.mark.parametrize(
    ("mode", "options", "line", "sentence"),
    [
        ("small-world", {}, "fix Ann.coins 9", "The table corrects Ann's coins."),
        ("small-world", {"coins": "open"}, "fix Ann.coins 9", "The table corrects Ann's coins from 5 to 9."),
        ("small-world", {}, "fix round 4", "The table goes to the start of round 4."),
        ("minigolf", {"players": "Ann"}, "fix level hard", "Ann changes the level from normal to hard."),
        ("dice-forge", {"pieces": "screen"}, "fix Bob.island 3", "The table corrects Bob's pawn's island from 0 to 3."),
    ],
)
def test_a_fix_is_told_in_a_plain_sentence(mode, options, line, sentence):
    assert told(new(mode, **options).play(line))[0] == sentence


def test_several_lines_amend_one_entry_together():
    game = drawn()
    game.open_game.play("note a", "note b")
    game.open_game.play("amend 3 note c", "amend 3 note b")
    assert game.log[2:] == ["note c; note b"]


def test_python_has_the_story_of_the_latest_line_and_a_replay_that_of_each_entry(tmp_path):
    with tableside.new("rolling-realms", ["Ann"], save=tmp_path / "game.jsonl") as table:
        assert table.now.story == []
        assert table.play("note one").story == ["Note: one"]
        table.play("note two")
        assert table.play("undo").story == ["Undone: Note: two"]
    assert [snapshot.story for snapshot in tableside.replay(tmp_path / "game.jsonl")] == [[], ["Note: one"]]
