"""Computer seats, hints and the review, on the screen and on the command line."""

import json
import subprocess
import sys

import pytest

import tableside
from tableside.play import statistics
from tableside.play.computer import hints
from tableside.play.open_game import OpenGame
from tableside.storage import library
from tableside.ui.app import computer_turns
from tests.driving import running
from tests.playing import Played, new, on_screen


def against_bob(level="easy"):
    """Small World, with Ann about to end her first turn."""
    open_game = OpenGame.new("small-world", ["Ann", "Bob"], {"pieces": "screen"}, seed=1, computers={"Bob": level})
    game = Played(open_game).reach("pick").play("pick 1").reach("conquer")
    return game.play(next(line for line in game.legal if line.startswith("conquer")))


async def until(player, is_done):
    for _ in range(3_000):
        if is_done():
            return
        await player.pilot.pause(0.02)
    raise AssertionError(player.text)


@pytest.fixture
def slowly(monkeypatch):
    monkeypatch.setattr(computer_turns, "SECONDS_A_MOVE", 600)


async def test_a_seat_is_given_to_the_computer_at_setup():
    async with running() as player:
        await player.press("s")
        await player.type("Ann, Bob")
        assert "the computer can play any seat" in player.text
        await player.click("○on screen")
        assert "Bob is played by" in player.text
        await player.click("○strong", nth=1)
        await player.press("enter")
        assert dict(player.game.computers) == {1: "strong"}


async def test_its_turn_waits_to_be_followed_can_be_skipped_and_is_undone_with_the_persons_move(slowly):
    async with running(against_bob()) as player:
        before = player.log
        player.app.screen.play("end")
        await player.press("enter")
        assert "the easy computer plays for Bob" in player.text
        await player.press("l escape")
        assert len(player.log) == len(before) + 1
        await player.press("space")
        await until(player, lambda: player.game.computer_to_act is None)
        assert any(line.startswith("pick") for line in player.log[len(before) :])
        assert "Undo Ann's" in player.text
        await player.press("u")
        assert player.log == before


async def test_a_seat_is_taken_back_in_mid_turn(slowly):
    async with running(against_bob()) as player:
        player.app.screen.play("end")
        await player.press("f c enter")
        assert player.log[-1] == "computer Bob off"
        assert "computer plays" not in player.text


async def test_a_hint_says_why_and_enter_plays_it():
    async with running(against_bob()) as player:
        before = player.log
        await player.press("ctrl+t")
        await until(player, lambda: "Hint: Ann" in player.text)
        assert player.log == before
        await player.press("enter")
        assert len(player.log) > len(before)


async def test_the_seat_form_starts_on_handing_over_the_person_in_turn(slowly):
    async with running(against_bob()) as player:
        await player.press("f c enter")
        assert player.log[-1] == "computer Ann normal"


async def test_with_only_computers_left_space_skips_one_turn_and_a_seat_can_be_taken_back(slowly):
    async with running(against_bob().play("computer Ann easy")) as player:
        assert "Space Skip this turn  c Take the seat back" in player.text
        await player.press("space")
        await until(player, lambda: player.game.position.seat == 1)
        played = len(player.log)
        await player.pilot.pause(0.3)
        await player.press("c enter")
        assert player.log[played:] == ["computer Bob off"]


async def test_undo_and_redo_take_a_pick_together_with_the_deal_that_followed_unasked():
    async with running(new("small-world", pieces="screen")) as player:
        await player.press("enter")
        before = player.log
        await player.press("2 enter")
        after = player.log
        assert [line.split()[0] for line in after[len(before) :]] == ["pick", "deal"]
        assert "Undo Ann's pick" in player.text
        await player.press("u")
        assert player.log == before
        await player.press("r")
        assert player.log == after


async def test_a_long_hint_leaves_the_board_its_size_and_can_be_read_whole():
    game = on_screen("scythe castles viticulture", roll="6 4", pumpkins=9, coins=6).play("fix turn 9")
    moves = hints.hint(game.open_game.session.head).moves
    async with running(game) as player:
        board, size = player.app.screen.board, player.app.screen.board.size
        await player.press("ctrl+t")
        await until(player, lambda: "Hint: Ann" in player.text)
        assert "more" in player.text
        assert board.size == size
        await player.press("ctrl+t")
        assert f"{len(moves)} ends the last turn" in player.text
        await player.press("escape enter")
        assert player.game.position.period != "Round 1 of 3"


async def test_a_review_opens_the_replay_before_a_decision_with_the_better_play_lit():
    game = on_screen("wingspan castles viticulture", roll="3 5").play("fix turn 9")
    before = game.open_game.session.head.number
    async with running(game.play("end", "stop")) as player:
        await player.press("w")
        await until(player, lambda: "Better" in player.text)
        assert player.text.count("Ann lost about") == 1
        await player.press("enter")
        assert f"replay {before}/" in player.rows[0]
        assert "Play on from here" in player.text
        assert "╔" in player.text
        await player.press("w")
        assert "Ann lost about" in player.text
        await player.press("escape right")
        assert "╔" not in player.text
        assert "Better" not in player.text


def test_games_with_the_computer_stand_apart_in_the_statistics():
    for game in (against_bob(), new("small-world", "Ann,Cy")):
        game.play("stop").open_game.save_in_library()
    assert set(statistics.Statistics(library.games()).players()) == {"Ann", "Cy"}
    assert set(statistics.Statistics(library.games(), with_computer=True).players()) == {"Ann", "Bob"}


@pytest.mark.parametrize(
    ("mode", "pieces", "computer", "saying"),
    [
        ("small-world", "table", {"Bob": "easy"}, "with the pieces on screen"),
        ("dark-tower", "screen", {"Bob": "easy"}, "Rolling Realms, Small World and Dice Forge"),
        ("small-world", "screen", {"Zed": "easy"}, "Ann or Bob"),
        ("small-world", "screen", {"Bob": "hard"}, "easy, normal, strong"),
        ("small-world", "screen", ["Bob"], "a level"),
        ("small-world", "screen", "Bob", "a level"),
        ("small-world", "screen", {"Bob": "easy", "bob": "strong"}, "Bob is given two levels"),
    ],
)
def test_a_seat_that_cannot_be_is_refused_with_what_is_possible(mode, pieces, computer, saying):
    with pytest.raises(tableside.SetupError, match=saying):
        tableside.new(mode, ["Ann", "Bob"], options={"pieces": pieces}, computer=computer)


def test_a_seat_that_is_named_twice_on_the_command_line_must_have_one_level():
    arguments = "new small-world --players Ann,Bob --set pieces=screen --json --computer Bob=easy --computer Bob=strong"
    ran = subprocess.run([sys.executable, "-m", "tableside", *arguments.split()], input=b"", capture_output=True)
    assert ran.returncode
    assert b"two levels, easy and strong" in ran.stderr + ran.stdout


def test_a_game_left_at_the_computers_turn_resumes_with_its_moves(tmp_path):
    game = against_bob().play("end")
    game.open_game.save_as(tmp_path / "game.jsonl")
    game.open_game.close()
    with tableside.resume(tmp_path / "game.jsonl") as table:
        assert any(sentence.startswith("Bob picks") for sentence in table.now.story)
        assert "Ann" in table.now.prompt


def test_json_answers_when_a_person_is_next_and_gives_hints_and_a_review(tmp_path):
    def run(*arguments, typed=""):
        ran = subprocess.run(
            [sys.executable, "-m", "tableside", *arguments, "--json"], input=typed, text=True, capture_output=True
        )
        return [json.loads(line) for line in ran.stdout.splitlines()]

    setup = [
        "new",
        "small-world",
        "--players",
        "Bob,Ann",
        "--set",
        "pieces=screen",
        "--computer",
        "Bob=easy",
        "--seed",
        "1",
        "--save",
    ]
    start, hinted, _ = run(*setup, str(tmp_path / "game.jsonl"), typed="hint\npick 6\n")
    assert start["prompt"]["players"] == ["Ann"]
    assert (hinted["moves"], hinted["played"], set(hinted["hint"])) == (start["moves"], [], {"moves", "text", "chance"})
    assert hinted["hint"]["moves"][0] in start["prompt"]["legal"]
    (reviewed,) = run("review", str(tmp_path / "game.jsonl"))
    assert [(moment["player"], moment["played"]) for moment in reviewed["moments"]] == [("Ann", "pick 6")]


async def test_a_remark_ends_with_the_computers_move(slowly):
    async with running(against_bob().play("end")) as player:
        await player.press("enter")
        assert "Enter does nothing now" in player.text
        player.app.screen.play("pick 1")
        await player.pilot.pause()
        assert "Enter does nothing now" not in player.text
