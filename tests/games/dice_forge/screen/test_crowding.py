"""Labels that have little room."""

import pytest

from tableside.games.dice_forge.screen.names import pawn_names
from tests.driving import running
from tests.games.dice_forge.playing import at_the_tower, blessed, in_turn


async def test_a_long_name_on_an_island_is_told_by_its_initials():
    game = in_turn().play("fix Ann.sun 1", "feat elder", 'rename Ann "Player 1"', 'rename Bob "Player 2"')
    async with running(game) as player:
        assert "7 P1 ─" in player.text


@pytest.mark.parametrize(("name", "label"), [("Al", "6 Tower A"), ("Player 1", "6 Twr P1")])
async def test_a_pawn_stands_apart_from_the_tower(name, label):
    game = at_the_tower(gold=2, sun=4, moon=1, glory=2).play(f'rename Ann "{name}"', "fight")
    async with running(game) as player:
        assert label in player.text


@pytest.mark.parametrize("players", [("Ann", "Anna"), ("Player 1", "Player 2"), ("Jo Ash", "Jo Ames")])
def test_no_form_of_a_name_could_be_another_players(players):
    assert not set(pawn_names(players, 0)) & set(pawn_names(players, 1))


async def test_three_digits_of_glory_do_not_touch_the_tracks():
    async with running(in_turn("Ann,Bob", glory=188)) as player:
        assert "gloryM" not in player.text
        assert "M moon" in player.text


async def test_four_players_faces_are_in_words_but_for_the_longest_of_a_crowded_die():
    crowded = "1gold/1sun/1moon,2glory+2moon,1glory+1sun,3gold/2glory,2sun,2moon"
    async with running(in_turn("Ann,Bob,Cy,Di").play(f"fix Di.die2 {crowded}")) as player:
        assert "1G▌" not in player.text
        assert player.text.count("avg .8 gold .2 sun") == 4
        assert "2 sun▌▐2 moon▌" in player.text


async def test_a_small_screen_sums_up_the_computers_turn():
    game = in_turn("Ann,Bob").play("fix Bob.sun 6", "fix Bob.gold 3", "end", "computer Bob easy")
    blessed(game).play("buy 1sun", "feat gorgon", "end")
    async with running(game) as player:
        assert "Bob forged 1 sun, took Gorgon." in player.text
