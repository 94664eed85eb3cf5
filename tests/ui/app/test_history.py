"""The History screen."""

import csv
import json

import pytest

from tableside.cli import main
from tableside.storage import folders, library
from tests.driving import running
from tests.playing import new


def shelve(players, day, *, finished=False, mode="rolling-realms"):
    """A save of that day. In a finished one the first player has won, with a bonus of 7."""
    game = new(mode, players).play(f'bonus "{players.split(",")[0]}" 7', "note so far", *["stop"] * finished)
    game.open_game.save_in_library()
    game.open_game.close()
    path = game.open_game.path
    records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    dated = ({**one, **{key: f"{day}T12:00:00+00:00" for key in ("time", "started") if key in one}} for one in records)
    path.write_text("".join(f"{json.dumps(record)}\n" for record in dated), encoding="utf-8")
    return path


def selected(player):
    return next(row for row in player.rows if row.startswith("›"))


async def test_search_and_filters_narrow_the_list_and_escape_shows_it_all():
    shelve("Zoë,Al[/]ex", "2020-05-11", finished=True)
    shelve("Cy,Di", "2020-11-05", mode="small-world")
    async with running() as player:
        await player.press("h /")
        await player.type("zoe")
        assert "1 of 10" in player.rows[0]
        assert "Zoë, Al[/]ex" in selected(player)
        assert "Won by Zoë" in selected(player)
        await player.press("escape /")
        await player.type("2020-11")
        assert "1 of 10" in player.rows[0]
        assert "Cy, Di" in selected(player)
        await player.click("All games")
        await player.press("3")
        assert "No game fits" in player.text
        await player.press("escape m s")
        assert "2 of 10" in player.rows[0]
        await player.press("escape")
        assert "2 saved, and 8 samples" in player.rows[0]


async def test_a_deleted_game_comes_back_as_it_was():
    path = shelve("Ann,Bob", "2020-01-02")
    before = path.read_bytes()
    async with running() as player:
        await player.press("h p")
        assert player.app.clipboard == str(path)
        await player.press("d")
        assert library.games() == []
        await player.press("d u")  # a sample is selected now, and cannot be deleted
        assert "Ann, Bob" in selected(player)
    assert path.read_bytes() == before


async def test_a_branch_stands_under_its_parent_and_correct_opens_the_log():
    shelve("Ann,Bob", "2020-01-02", finished=True)
    async with running() as player:
        await player.press("h v right b")
        player.app.go_home()
        await player.press("h")
        assert "└ Branch at move 1" in selected(player)
        await player.press("up c")
        assert "Correct it" in player.text
        assert player.log[-1] == "stop"


async def test_bad_files_are_named_and_a_damaged_game_is_continued():
    path = shelve("Ann,Bob", "2020-01-02", finished=True)
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    path.write_text("".join([*lines[:-2], "spoilt\n", lines[-1]]), encoding="utf-8")
    (folders.saves() / "shopping.txt").write_text("[b]milk")
    async with running() as player:
        await player.press("h down enter")
        assert "Unreadable shopping.txt" in selected(player)
        assert "Resume" not in player.text
        await player.press("up enter")
        assert player.log == ["bonus Ann 7"]
        player.app.go_home()
        await player.press("h up")
        assert "Damaged, and continued" in selected(player)


async def test_an_export_goes_into_the_folder_that_is_named(tmp_path):
    path = shelve("Ann,Bob", "2020-01-02", finished=True)
    async with running() as player:
        await player.press("h e down down")
        player.app.screen.focused.value = ""
        await player.press("enter")
        assert "Type the path of a folder." in player.text
        player.app.screen.focused.value = str(tmp_path)
        await player.press("enter")
        assert "Wrote 1 game" in player.text
    rows = list(csv.reader((tmp_path / f"{path.stem}.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert {"Ann", "7"} <= set(rows[1])


@pytest.mark.parametrize(("by", "keys", "name"), [("game", "", ""), ("round", "right", "-rounds")])
async def test_the_app_and_the_command_export_the_same_bytes(tmp_path, by, keys, name):
    shelve("Zoë,Bob", "2020-01-02", finished=True)
    shelve("Cy,Di", "2020-01-03", finished=True, mode="small-world")
    async with running() as player:
        await player.press(f"h e {keys} down right down")
        player.app.screen.focused.value = str(tmp_path)
        await player.press("enter")
        while "Reading 2 saves" in player.text:
            await player.pilot.pause(0.02)
        assert "Wrote 2 games" in player.text
    with pytest.raises(SystemExit):
        main(["export", "--to", "csv", "--by", by, "--output", str(tmp_path / "command.csv")])
    assert (tmp_path / f"tableside-games{name}.csv").read_bytes() == (tmp_path / "command.csv").read_bytes()
    assert "Zoë" in (tmp_path / "command.csv").read_text(encoding="utf-8")


async def test_a_save_opens_from_anywhere(tmp_path):
    path = shelve("Ann,Bob", "2020-01-02").rename(tmp_path / "from a friend.jsonl")
    async with running() as player:
        await player.press("h o")
        player.app.screen.focused.value = "~nobody-here/x"
        await player.press("enter")
        assert "~nobody-here" in player.text.split("Open a save")[1].split("replay it")[1]
        player.app.screen.focused.value = f"'{path}'"
        await player.press("enter")
        assert "replay 0/2" in player.rows[0]


async def test_the_bar_of_a_long_list_can_be_clicked():
    text = shelve("Ann,Bob", "2020-01-02").read_text(encoding="utf-8")
    for number in range(60):
        (folders.saves() / f"{number}.jsonl").write_text(text, encoding="utf-8")
    async with running() as player:
        await player.press("h")
        foot = max(index for index, row in enumerate(player.rows) if row.startswith("──"))
        await player.pilot.click(offset=(79, foot - 1))
        assert "Return to Dark Tower" in selected(player)


async def test_leaving_a_game_returns_to_history_as_it_was_and_home_continues_that_game():
    shelve("Ann,Bob", "2020-01-02")
    shelve("Cy,Di", "2020-03-04")
    async with running() as player:
        await player.press("h f 2 down enter enter escape")
        assert "Leave for History?" in player.text
        await player.press("h")
        assert "2 of 10" in player.rows[0]
        assert "Ann, Bob" in selected(player)
        assert "2020-01-02" not in selected(player)
        assert player.app.open_game is None
        await player.press("escape escape")
        assert "Rolling Realms: Ann, Bob" in player.text


async def test_home_does_not_continue_a_deleted_game():
    shelve("Ann,Bob", "2020-01-02")
    async with running() as player:
        assert "Continue" in player.text
        await player.press("h d escape")
        assert "Continue" not in player.text


async def test_one_long_name_does_not_hide_the_others():
    shelve("Maximiliana Wolfeschlegelsteinhausen III,李小龍", "2020-01-02")
    async with running() as player:
        assert "…, 李小龍" in player.text
        await player.press("h")
        assert "…, 李小龍" in selected(player)


async def test_an_old_game_is_corrected_from_its_replay_and_keeps_its_day():
    shelve("Ann,Bob", "2020-05-11", finished=True)
    shelve("Cy,Di", "2020-11-05", finished=True)
    async with running() as player:
        await player.press("h down v right c")
        await player.press("- 3 enter escape")
        assert " ".join(selected(player).split()) == "›2020-05-11 Rolling Realms Ann, Bob Won by Bob (stopped)"
        assert player.text.index("Cy, Di") < player.text.index("Ann, Bob")
