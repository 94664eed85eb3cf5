"""What the Minigolf screen says is about the hole in view, and no slip of a key costs a stroke."""

import json

import pytest

from tableside.games.rolling_realms.mode.minigolf.records import Records
from tableside.games.rolling_realms.screen.minigolf import golf_card
from tests.driving import running
from tests.games.rolling_realms.cards import course, holed


def two_short_holes(*realms):
    """Any stroke makes them."""
    hole = {
        "realms": realms or ["euphoria", "charterstone", "viticulture"],
        "conditions": ["turns 1", "start 2 coins"],
        "target": 0.1,
    }
    return course(pieces="screen").play(*(f"define holes.{number} {json.dumps(hole)}" for number in (1, 2)))


async def test_a_stroke_is_given_up_only_after_a_second_look():
    async with running(course(course="otter", pieces="screen")) as player:
        await player.press("t x x x enter")
        assert "Give up stroke 1 at hole 1?" in player.text
        assert "Hole 1, practice: stopped" in player.text
        assert player.game.values["strokes"] == 0
        await player.press("y")
        assert player.game.values["strokes"] == 1
        assert "Hole 1, stroke 1: given up" in player.text


async def test_the_card_is_copied_in_mid_course_from_the_records_and_the_palette():
    async with running(holed(course(course="otter", pieces="screen"), 2, score=18)) as player:
        await player.press("i y")
        assert "Ann: 1 hole in 2 strokes" in player.app.clipboard
        await player.press("escape x y enter")
        assert "to go (0.3 = 0 stars +0.3" in player.text
        await player.press("ctrl+p s h a r e enter")
        assert "and 1 stroke on unfinished hole 2" in player.app.clipboard


async def test_a_made_hole_is_cheered_and_named_until_the_player_walks_on():
    async with running(two_short_holes().play("roll 4 1", "end")) as player:
        assert "Hole 1 of 18 · Stroke 1 · Hole in one!" in player.rows[0]
        for words in ("A hole in one at hole 1!", "^t Caddie: hole 1", "t Practise, same dice", "q Quit"):
            assert words in player.text
        await player.press("enter")
        assert "Hole 2 of 18 · Stroke 1" in player.rows[0]
        await player.press("down")
        assert "Enter opens hole 3, to play it now" in player.text
        await player.press("escape t")
        assert "Hole 2 of 18 · Practice" in player.rows[0]


async def test_a_hole_made_at_the_table_is_cheered():
    async with running(holed(course(), 2)) as player:
        assert "Hole 1 made in 2!" in player.text


async def test_the_grid_tells_the_scythes_apart_and_warns_before_it_drops_a_cell():
    game = two_short_holes("my-little-scythe", "castles", "viticulture")
    async with running(game.play('define holes.2 {"conditions": ["turns 1", "keep 2 coins", "no hearts"]}')) as player:
        await player.press("k")
        assert "Little Scythe, Castles" in player.text
        assert "hearts" in player.text
        await player.press("left left z enter escape")
        assert "Esc again drops" in player.text
        await player.press("escape")
        assert "Hole 18, Conditions: what you typed was dropped." in player.text


@pytest.mark.parametrize("has_records", [False, True])
def test_the_small_card_has_room_for_the_longest_names(has_records):
    games = (course(course=code).game.state for code in ("otter", "heron", "stoat", "vole"))
    state = next(state for state in games if "Hole in the Pocket" in map(state.hole_name, state.holes))
    records = Records(strokes={1: 12} if has_records else {})
    rows = [row.plain for row in golf_card.card(state, records, None, 78)]
    assert "Hole in the Pocket" in "\n".join(rows)
    assert "…" not in "".join(rows)
    assert set(map(len, rows)) == {78}


async def test_between_strokes_the_screen_names_the_way_to_paper_and_the_form_opens_as_it_was_last_used():
    async with running(course(course="otter", pieces="screen").play("score total=18", "score total=1")) as player:
        assert "1 stroke, 1 under par after 1 hole" in player.text, "the stroke on hole 2 has no par yet"
        assert "m plays it at the table" in player.text
        await player.press("m e 2 . 5 enter")
        assert player.game.values["last"] == 2.5
        await player.press("down")
        assert f"Reward: {player.game.setup.rules.reward_name(player.game.state.reward(3))}" in player.text


async def test_a_finished_card_is_not_reopened_from_a_hole_and_says_how_to_practise():
    game = course(course="otter").play("fix strokes.1 2", "miss", "fix strokes.1 3", "fix hole 18", "score total=18")
    async with running(game) as player:
        await player.press("t")
        assert "start the course again with n" in player.text
        await player.press("left left enter")
        assert "Correct stroke 1: made" in player.text
        assert "Play this hole now" not in player.text
        await player.press("escape down")
        assert "Stroke 3" in player.text, "two strokes from paper came before it"


async def test_only_the_rolls_that_the_hole_allows_are_offered():
    async with running(course().play('define holes.1 {"conditions": ["dice sevens"]}')) as player:
        await player.press("3")
        assert "every roll adds up to 7" in player.text
        assert [face for face in range(1, 7) if f"3·{face}" in player.text] == [4]
        await player.press("4")
        assert player.game.values["rolled"] == "3,4"
