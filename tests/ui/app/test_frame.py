"""What every game screen has, played through Rolling Realms."""

import shutil
import subprocess
import sys

import pytest

from tableside.storage import folders, reader, settings
from tableside.ui.kit import lettering
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.fields import NumberField
from tableside.ui.kit.dialogs.move_form import LastQuestion, MoveForm
from tests.driving import running
from tests.playing import drawn, new


async def test_setup_remembers_the_players_and_home_continues_the_game():
    async with running() as player:
        await player.press("r")
        await player.type("Ann, Al[/]ex")
        await player.press("enter")
        assert "Lay out the table" in player.text
        await player.press("enter enter escape h")
        assert "Rolling Realms: Ann, Al[/]ex" in player.text
        await player.press("r")
        assert player.app.screen.answers["players"] == "Ann, Al[/]ex"
        await player.press("escape c")
        assert [line.split()[0] for line in player.log] == ["realms", "rewards"]


async def test_setup_names_what_is_wrong_and_keeps_what_was_typed():
    async with running() as player:
        await player.press("r A , a enter")
        assert "match each other" in player.text
        await player.press("b enter")
        assert player.game.players == ("A", "ab")


async def test_undo_names_its_move_and_one_key_goes_back_to_the_turns_start():
    async with running(drawn().play("roll 3 5", "use Ann wild", "use Bob wild")) as player:
        assert "Undo Bob's " in player.text
        await player.press("ctrl+u")
        assert player.log[-1] == "roll 3 5"
        await player.press("r")
        assert player.log[-1] == "use Ann wild"


async def test_the_move_line_completes_and_one_key_overrules_a_refusal():
    async with running(drawn()) as player:
        await player.press(": u s tab B tab p a tab enter")
        assert "Create Pair is not available" in player.text
        await player.press("!")
        assert player.log[-1] == "force use Bob pair"


async def test_a_log_line_is_corrected_where_it_shows():
    async with running(drawn().play("roll 3 5", "roll 1 1")) as player:
        await player.press("l up enter")
        assert "roll 3 5" not in player.text
        await player.press("3 6 enter")
        assert player.log[-2:] == ["roll 3 6", "roll 1 1"]


async def test_the_fix_menu_reaches_the_moves_of_every_mode():
    async with running(drawn()) as player:
        await player.press("f b 2 down c a k e enter f n h i enter f r down Z enter f")
        await player.click("Play again from round")
        await player.press("3 enter f x y")
        assert player.log[2:] == ["bonus Ann 2 cake", "note hi", "rename Ann Z", "fix round 3", "stop"]


async def test_the_palette_runs_an_action():
    async with running(drawn("Al[/]ex,Bob").play("use Al wild")) as player:
        await player.press("ctrl+p")
        await player.type("undo al")
        assert "Undo Al[/]ex's" in next(row for row in player.rows if "│ u " in row)
        await player.press("enter")
        assert len(player.log) == 2
        await player.press("ctrl+p e n d")
        assert "Stop the game" in player.text
        await player.press("escape ctrl+p t h e m e enter ctrl+p h o m e enter")
        assert player.app.theme == "light"
        assert "Leave for Home?" in player.text


async def test_rules_open_at_what_applies_now():
    async with running(drawn(rewards="loan")) as player:
        await player.press("?")
        assert "Loan  applies now" in player.text


async def test_three_quick_clicks_are_three_moves():
    async with running(drawn()) as player:
        await player.pilot.click(offset=(3, 22), times=3)
        await player.pilot.pause()
        assert player.game.values["turn"] == 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete an open file")
async def test_a_failed_write_is_shown_until_the_game_is_saved_elsewhere(tmp_path):
    async with running(drawn()) as player:
        shutil.rmtree(folders.saves())
        await player.press("enter enter")
        assert "NOT SAVED" in player.rows[0]
        await player.press("ctrl+s ctrl+u")
        await player.type(str(tmp_path / "safe.jsonl"))
        await player.press("enter")
        assert "NOT SAVED" not in player.text
    assert reader.read(tmp_path / "safe.jsonl").session.head.number == 4


async def test_a_replay_steps_with_the_arrows_and_changes_nothing():
    save = reader.read(folders.sample("rolling-realms"))
    async with running(opening=lambda app: app.replay(save)) as player:
        await player.press("left right right right left")
        assert "replay 2/" in player.rows[0]
        await player.press("enter u end")
        assert save.session.game.outcome.headline in player.text


async def test_history_resumes_a_game_and_names_an_unreadable_file():
    open_game = drawn().open_game
    open_game.save_in_library()
    open_game.close()
    (folders.saves() / "junk.jsonl").write_text("[red]")
    async with running() as player:
        await player.press("h")
        assert "Unreadable junk.jsonl" in player.text
        await player.press("enter")
        assert len(player.log) == 2


def test_the_home_screen_does_not_wait_for_pydantic():
    code = "import sys, tableside.cli, tableside.ui.app.main; sys.exit('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


async def test_text_longer_than_its_field_stays_in_view():
    async with running() as player:
        await player.press("r")
        await player.type("Walter, Annabel, Christopher, Dominique, Zoe")
        assert "Dominique, Zoe" in player.text


async def test_an_escape_too_many_does_not_leave_the_game():
    async with running(drawn()) as player:
        await player.press("s escape escape escape enter")
        assert player.game.values["turn"] == 1


async def test_a_panel_that_loses_a_row_keeps_its_whole_width():
    game = new("small-world", pieces="screen").reach("pick").play("pick 1").reach("conquer")
    async with running(game, size=(80, 30)) as player:
        await player.pilot.resize_terminal(80, 29)
        await player.pilot.pause(0.05)
        panel = player.app.screen.query_one("#map")
        assert (panel.show_vertical_scrollbar, panel.drawing.size.width) == (False, 78)


async def test_the_setup_form_shows_a_long_choice_and_every_name():
    async with running() as player:
        await player.press("e")
        await player.type("Maximiliana Wolfeschlegelsteinhausen, 李小龍, Bob")
        await player.click("the printed one")
        assert "Practice (ours, not the publisher's)" in player.text
        assert "3 players: Maximiliana Wolfeschlegelsteinhausen, 李小龍, Bob" in player.text


async def test_without_colour_the_selected_line_is_reversed(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running() as player:
        await player.press("down")
        rows = player.app.screen._compositor.render_strips()
        marked = [row.text for row in rows if any(part.style.reverse and len(part.text) > 20 for part in row)]
        assert [row.split()[2] for row in marked] == ["Minigolf"]


async def test_the_result_shows_all_of_twelve_players():
    names = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
    async with running(new(players=",".join(names)).play("stop")) as player:
        assert [name for name in names if not any(name in row[:12] for row in player.rows[3:])] == []


async def test_the_moves_of_every_mode_are_corrected_in_their_own_forms_filled_in():
    async with running(drawn().play("bonus Bob 2 cake", "note te", "rename Ann Anne")) as player:
        await player.press("l up up enter 3 enter")
        assert "Bob's total goes from 2 to 3" in player.text
        await player.press("l up enter a enter")
        await player.press("l enter A n n a enter")
        assert player.log[2:] == ["bonus Bob 3 cake", "note tea", "rename Ann Anna"]


async def test_a_rematch_shows_its_setup_first():
    async with running(drawn().play("stop")) as player:
        await player.press("n")
        assert player.app.screen.answers["players"] == "Ann, Bob"
        assert player.game.finished
        await player.type("Bob, Ann, Cy")
        await player.press("enter")
        assert (player.game.players, player.log) == (("Bob", "Ann", "Cy"), [])


async def test_the_full_layout_writes_the_round_and_the_player_large_and_tells_the_story_beside_the_board():
    async with running(new("small-world").play("note first", "note second"), size=(160, 48)) as player:
        period = player.game.position.period
        assert all(large in row for large, row in zip(lettering.large(period), player.rows[1:4], strict=True))
        side = "\n".join(row[118:] for row in player.rows)
        assert side.index("Note: first") < side.index("Note: second")


async def test_an_entry_is_taken_out_from_the_log():
    async with running(drawn().play("bonus Bob 2", "note kept")) as player:
        await player.press("l up x")
        assert player.log[2:] == ["note Taken out: Bob gets a bonus of 2.", "note kept"]
        assert player.game.totals["Bob"] == 0


async def test_a_correction_that_later_entries_cannot_follow_offers_to_play_on_from_there():
    async with running(drawn().play("use Ann wild")) as player:
        await player.press("l up x")
        assert "would no longer fit" in player.text
        await player.press("y")
        assert [line.split()[0] for line in player.log] == ["realms", "note"]


async def test_one_backspace_in_the_names_takes_one_letter():
    async with running() as player:
        await player.press("r A , B o down up backspace")
        assert player.app.screen.answers["players"] == "A,B"


async def test_a_stray_key_leaves_a_forms_last_question_open():
    async with running(drawn()) as player:
        screen, answered = player.app.screen, []
        question = LastQuestion("Sure?", [Action("y", "Yes", lambda: answered.append(True))])
        player.app.push_screen(
            MoveForm(screen, "Form", [NumberField("n", "N")], lambda given: ["note x"], ask=lambda *_: question)
        )
        await player.pilot.pause()
        await player.press("1 enter x y")
        assert answered == [True]


async def test_the_key_bar_shows_the_ways_out_and_a_crowded_one_keeps_quit():
    async with running(drawn("Bartholomew,Bob")) as player:
        await player.press("u u")
        assert "Esc Home  q Quit" in player.rows[-1]
        await player.press("r r : u s tab B a tab w tab enter u r")
        assert "Undo Barth" in player.rows[-1]
        assert "q Quit" in player.rows[-1]


async def test_the_log_shows_the_rest_of_a_correction_that_was_cut_and_the_results_rows_add_up():
    async with running(drawn().play("score Ann stars=3,3,3 resources=0", "bonus Bob 2", "stop")) as player:
        assert ["Bob", "·", "·", "·", "2", "2"] in [row.strip("│ ").split() for row in player.rows]
        await player.press("l up up enter 0 0 0 enter")
        assert "l Read on" in player.text
        await player.press("l")
        assert "Bob now wins" in " ".join(player.text.replace("│", " ").split())


async def test_a_solo_game_does_not_cost_the_table_its_names():
    settings.remember_setup("rolling-realms", ["Ann", "Bob"], {})
    settings.remember_setup("minigolf", ["Ann"], {})
    async with running() as player:
        await player.press("d")
        assert player.app.screen.answers["players"] == "Ann, Bob"
