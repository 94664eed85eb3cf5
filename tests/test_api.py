from fractions import Fraction

import pytest

import tableside


def test_a_game_is_started_played_saved_resumed_and_replayed(tmp_path):
    with tableside.new("rolling-realms", ["Ann"], options={"rewards": 0}, save=tmp_path / "game.jsonl") as table:
        assert table.play(table.now.legal[0]).moves == 1
        with pytest.raises(tableside.Refusal) as caught:
            table.play("score stars=7,0,0 resources=0")
        assert caught.value.kind == "objection"
    with tableside.resume(table.path) as table:
        table.play("score stars=5 resources=1")
    assert [snapshot.totals["Ann"] for snapshot in tableside.replay(table.path)] == [0, 0, Fraction(51, 10)]


def test_a_game_in_memory_can_be_saved_later_with_what_can_be_redone(tmp_path):
    with tableside.new("minigolf") as table:
        for line in ("miss", "miss", "undo"):
            table.play(line)
        table.save_as(tmp_path / "late.jsonl")
        table.play("redo")
    assert tableside.replay(table.path)[-1].values["strokes"] == 2


def test_everything_in_all_can_be_imported():
    assert all(getattr(tableside, name) for name in tableside.__all__)


def test_a_closed_table_takes_no_move_that_its_save_would_lack(tmp_path):
    with tableside.new("minigolf", save=tmp_path / "game.jsonl") as table:
        table.play("miss")
    with pytest.raises(tableside.FileError, match="closed"):
        table.play("miss")
    assert table.now.moves == tableside.replay(table.path)[-1].moves == 1


@pytest.mark.parametrize("slip", [{"players": "Bo"}, {"rulesets": "marvel"}])
def test_one_text_is_not_read_as_a_list_of_its_letters(slip):
    with pytest.raises(tableside.SetupError, match="lists"):
        tableside.new("treacherous-crossing", **slip)
