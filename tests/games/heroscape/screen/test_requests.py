"""The screen of a table that is followed only when it asks."""

import pytest

from tableside.storage import settings
from tests.driving import running
from tests.games.heroscape.playing import CROSSING, fighting, table


@pytest.mark.parametrize("track", ["part", "all"])
async def test_the_odds_are_three_keys_from_home(track):
    settings.remember_setup(CROSSING, ["Ann", "Bob"], {"track": track})
    settings.is_first_game(CROSSING)
    async with running() as player:
        await player.press("x enter o")
        assert (player.presses, player.game.setup.options["track"]) == (3, track)
        await player.press("2 4")
        assert "2 dice against 4: wounds 24.7%" in player.text


async def test_it_opens_on_the_three_things_and_on_no_empty_army():
    async with running(table(track="part")) as player:
        assert all(title in player.text for title in ("o Attack odds", "i Thin ice", "c Final count"))
        assert "No army" not in player.text
        assert "Round 1" not in player.text
        await player.click("Thin ice")
        await player.press("2 3 enter")
        assert "A medium figure rolls 3 on thin ice: 1 wound." in player.text
        await player.press("o 2 4 r")
        assert "An attack rolls 2 against 4" in player.text


async def test_the_only_army_that_was_entered_takes_the_whole_width():
    async with running(table(track="part").play("army Ann Krug, Finn, Krav, Isamu"), size=(160, 48)) as player:
        assert any("a Krug" in row and "d Finn" in row for row in player.rows)
        assert "No army entered" in player.text


async def test_the_count_is_one_form_and_one_entry_and_can_be_corrected():
    async with running(table(track="part").play("army Ann Krug, Romans x2")) as player:
        await player.press("c 1 3 1 2 0 + 8 0")
        assert "Bob wins. On points, 200 to 170." in player.text
        await player.press("b enter")
        assert (player.game.winners, len(player.log)) == (["Ann"], 2)
        await player.press("c 0 enter")
        assert (player.game.values["team1.total"], player.game.winners) == (150, ["Bob"])
        await player.press("u u")
        assert not player.game.finished


async def test_a_roll_on_thin_ice_is_told_once():
    async with running(fighting("Krug", "Zetacron")) as player:
        await player.press("d i 6 enter")
        assert player.text.count("rolls 6") == 1


async def test_one_who_has_left_is_marked():
    async with running(fighting("Krug", "Zetacron").play("leave Bob")) as player:
        assert "(left) Bob" in player.text
