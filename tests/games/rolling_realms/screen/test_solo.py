import re
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import pytest

from tests.driving import running
from tests.playing import new


def course(**options):
    return new("minigolf", "Ann", **options)


def put_in_library(game):
    game.open_game.save_in_library()
    game.open_game.close()


async def test_one_key_from_home_reaches_the_next_attempt_with_the_records():
    put_in_library(course().play("miss", *["score total=20 requirements=met"] * 18))
    put_in_library(course().play("score total=9"))
    async with running() as player:
        await player.press("m")
        assert player.presses == 1
        assert "Hole 2 of 18" in player.rows[0]
        assert "Course record 19" in player.text
        await player.press("m")
        assert player.game.values["strokes"] == 1, "the same key twice must not cost a stroke"


async def test_an_attempt_is_at_most_eight_keys_and_giving_up_is_two():
    async with running(course()) as player:
        await player.press("e 3 3 2 5 w enter y")
        assert (player.presses, player.game.values["hole"], player.game.values["last"]) == (8, 2, 8.5)
        await player.press("x y")
        assert (player.presses, player.game.values["strokes"]) == (8 + 2, 2)


async def test_the_requirements_are_answered_in_the_form():
    async with running(course()) as player:
        await player.press("e 3 3 2 1 2 w enter y")
        assert (player.presses, player.game.values["hole"], player.game.values["last"]) == (9, 2, Fraction("9.2"))


async def test_answering_in_the_form_passes_no_impossible_score():
    async with running(course()) as player:
        await player.press("e 9 0 0 enter y")
        assert "6 stars at most" in player.text
        assert player.log == []


async def test_the_card_rings_a_hole_under_par_and_boxes_one_over_it():
    game = course().play("score total=9", "miss", "miss", "miss", "score total=13")
    async with running(game) as player:
        assert "(1) -1" in player.rows[3]
        assert "[4] +2" in player.rows[4]
        assert re.search(r"Out 1-9: par 18 +5 +\+1", player.text)


async def test_an_attempt_shows_how_short_it_fell_and_a_click_corrects_it():
    async with running(course().play("score total=6")) as player:
        await player.click("6 is 2.3 short")
        await player.press("7 enter")
        assert "7 is 1.3 short" in player.text


async def test_a_selected_hole_shows_its_attempts_on_a_finished_card():
    async with running(course().play(*["score total=20 requirements=met"] * 17, "miss")) as player:
        await player.press("e t 1 5 enter y")
        assert "17 under par · 1 at par · 0 over" in player.text
        await player.click(" 18    ", offset=1)
        assert "Correct stroke 2" in player.text
        await player.press("escape up")
        assert "20, made" in player.text


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_the_dice_take_the_cards_place_during_an_attempt_and_one_key_brings_it_back(size):
    async with running(course(), size=size) as player:
        await player.press("3 5")
        assert "sum 8" in player.text
        assert "par 18" not in player.text
        await player.press("g")
        assert "par 18" in player.text
        await player.press("g e t 9 enter y")
        assert "par 18" in player.text


@pytest.mark.parametrize(("size", "right", "down"), [((80, 24), 10, 11), ((160, 48), 2, 11)])
async def test_the_arrows_move_over_the_card_as_it_is_drawn(size, right, down):
    async with running(course(), size=size) as player:
        await player.press("right")
        assert f"Enter opens hole {right}," in player.text
        await player.press("down")
        assert f"Enter opens hole {down}," in player.text


async def test_a_hole_and_its_strokes_are_corrected_in_the_forms_that_entered_them():
    async with running(course()) as player:
        await player.press("h w i n g down t a p down s c y enter up down enter s 3 enter")
        screen = player.app.screen
        screen.amend(screen.head.chain()[1])
        await player.pilot.pause()
        await player.press("v i t enter")
        screen.amend(screen.head.chain()[2])
        await player.pilot.pause()
        await player.press("4 enter")
        assert player.game.setup.rules.hole(1).realms == ("viticulture", "tapestry", "scythe")
        assert (len(player.log), player.game.values["strokes.1"], player.game.values["hole"]) == (2, 4, 2)


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_a_click_on_a_play_corrects_it(size):
    game = new("realmiverse", "Ann").play("rewards same wild", "finish stars=9 resources=0 target=12")
    async with running(game, size=size) as player:
        await player.click("Play 1: lost")
        await player.press("1 2 enter")
        assert player.game.values["chapter"] == 2


async def test_the_rewards_put_aside_are_named_before_the_draw():
    async with running(new("realmiverse", "Ann").play("fix chapter 4", "rewards loan wild", "finish lost")) as player:
        assert "Put aside: Same Realm, Wild and Loan" in player.text


async def test_the_requirements_are_asked_only_once_the_target_is_reached():
    async with running(course()) as player:
        await player.press("e 1 0 0 0 enter")
        assert player.game.values["strokes"] == 1
        await player.press("e 6 6 0 0 enter")
        assert "requirements?" in player.text
        await player.press("n")
        assert (player.game.values["strokes"], player.game.values["hole"]) == (2, 1)


async def test_a_hole_is_entered_in_a_form_and_then_played_on_screen():
    async with running(course(pieces="screen")) as player:
        await player.press("h w i n g down t a p down s c y enter 3 5")
        assert "Tapestry" in player.text
        assert "8 to go" in player.text
    assert course()["realms"] == "wingspan,tapestry,scythe"


async def test_strokes_from_paper_are_typed_in_on_the_card():
    async with running(course()) as player:
        await player.click("Wild")
        await player.press("s 3 enter")
        assert (player.game.values["strokes.1"], player.game.values["hole"]) == (3, 2)


async def test_an_earlier_attempt_is_corrected_where_it_shows():
    async with running(course().play("miss", "score total=9", "score total=13")) as player:
        await player.press("up up enter 2 1 0 enter")
        assert player.log[1] == "score Ann total=10 requirements=met"


async def test_a_chapter_is_finished_in_a_form_and_its_target_remembered():
    async with running(new("realmiverse", "Ann").play("rewards loan wild")) as player:
        assert "cannot be repaid" in player.text
        await player.press("o e 1 3 space 6 t 1 2")
        assert "won with 12.6 of 12" in player.text
        await player.press("enter")
        assert player.game.values["chapter"] == 2
    assert new("realmiverse", "Ann")["target"] == 12


async def test_putting_the_game_away_is_offered_on_a_later_day():
    game = new("realmiverse", "Ann").play("fix chapter 2", "rewards loan wild", "finish lost")
    game.open_game.last_played = (datetime.now(UTC) - timedelta(days=2)).isoformat()
    async with running(game) as player:
        assert "another day" in player.text
        await player.press("y")
        assert player.game.values["aside"] == ""


async def test_a_chapter_that_is_still_to_come_says_what_is_known_of_it():
    async with running(new("realmiverse", "Ann").play("rewards wild pair"), (160, 48)) as player:
        assert "Reach its star target." in player.text
        assert "Without Same Realm." in player.text
