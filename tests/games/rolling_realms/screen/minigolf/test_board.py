import json

from tests.driving import running
from tests.playing import new


def one_turn(*conditions):
    entered = {"realms": ["euphoria", "charterstone", "viticulture"], "conditions": ["turns 1", *conditions]}
    game = new("minigolf", "Ann", pieces="screen", rewards="no")
    return game.play(f"define holes.1 {json.dumps({**entered, 'target': 1})}")


async def until(player, words):
    while words not in player.text:
        await player.pilot.pause(0.05)


async def test_a_first_launch_reaches_the_dice_of_todays_course_in_three_keys():
    async with running() as player:
        await player.press("m enter enter")
        assert player.game.state.day
        await player.press(player.game.values["rolled"][0])
        assert "Put the die back" in player.text
        assert "Twist: " in player.text


async def test_the_setup_form_takes_a_code_and_the_manuals_first_turn_rolls_the_next():
    async with running() as player:
        await player.press("m down right down O t t e r enter enter 2 a 4 t e")
        assert (player.game.state.code, player.game.values["turn"]) == ("otter", 2)
        for words in ("score 0.5 of 14.5", "4 hearts (2 to go)", "the dice show 4 and 3"):
            assert words in player.text


async def test_the_caddie_marks_the_stroke_and_looks_back_and_the_dice_come_again():
    async with running(one_turn("least 1 euphoria").play("roll 4 1")) as player:
        assert "win at least 1 star in Euphoria (now 0)" in player.text
        await player.press("ctrl+t")
        await until(player, "Caddie:")
        await player.press("enter")
        assert player.game.state.line(1).is_helped
        assert player.game.values["hole"] == 2
        await player.press("ctrl+t")
        await until(player, "among the caddie's best plays")
        await player.press("escape t")
        assert (player.game.values["rolled"], player.game.values["strokes"]) == ("4,1", 1)
        assert "Practice" in player.rows[0]


async def test_the_grid_refuses_a_contradiction_and_then_nothing_is_asked():
    async with running(new("minigolf", "Ann")) as player:
        await player.press("k")
        await player.type("wing cast vit")
        await player.press("enter")
        await player.type("each 3, most 2 wing")
        await player.press("enter")
        assert "contradict each other" in player.text
        await player.press("backspace " * 13 + "enter escape")
        hole = player.game.setup.rules.hole(1)
        assert (hole.realms, hole.conditions) == (("wingspan", "castles", "viticulture"), ("each 3",))
        await player.press("e 2 6 6 0 enter")
        assert (player.game.values["strokes"], player.game.values["hole"]) == (1, 1)
        await player.press("e 3 3 3 0 enter")
        assert player.game.values["hole"] == 2
