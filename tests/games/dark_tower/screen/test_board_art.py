"""The expedition's board as it is drawn."""

import re

import pytest

from tests.driving import running
from tests.games.dark_tower.screen.positions import (
    FULL,
    at_setup,
    described,
    is_whole,
    started,
    words,
)


@pytest.mark.parametrize("size", [(80, 30), FULL])
async def test_the_practice_board_is_drawn_with_whole_names_and_its_arrows(size):
    async with running(started(board="practice"), size) as player:
        assert all(name.capitalize() in player.text for name in player.game.state.board.spaces)
        assert re.search("▶ ?Home ?◀", player.text)
        assert all(cost in player.text for cost in ("3 warriors", "1 spirit", "1 potion", "1 gear"))
        assert (player.text.count("↓"), player.text.count("←")) == (2, 1)


async def test_the_spaces_on_offer_show_their_keys_on_the_board():
    async with running(started(board="practice")) as player:
        await player.press("a")
        assert all(space in player.text for space in ("1[3 warriors]", "2[1 spirit]", "3[2 warriors]"))


async def test_path_tokens_are_entered_one_after_another(tmp_path):
    spaces = {"camp": ("start", (0, 0)), "山道": ("path", (1, 0)), "gué": ("path", (1, 1))}
    rulesets = described(tmp_path, spaces, [("camp", "山道"), ("山道", "gué")], [("gué", "camp")])
    async with running(at_setup(rulesets=rulesets)) as player:
        await player.press("t w 4 enter i 2 enter")
        assert all(shown in player.text for shown in ("[4 warriors]", "[2 spirit]", "山道", "Gué", "↖", "Ann's turn"))


async def test_one_way_paths_that_cross_both_show_their_arrows(tmp_path):
    spaces = {"a": ("start", (0, 0)), "b": ("empty", (0, 1)), "c": ("empty", (1, 0)), "d": ("empty", (1, 1))}
    spaces |= {f"far{n}": ("minor", (n, 0)) for n in range(2, 8)}
    links = [("a", "b"), ("a", "c"), ("b", "d"), *(("c", f"far{n}") for n in range(2, 8))]
    async with running(started(rulesets=described(tmp_path, spaces, links, [("a", "d"), ("b", "c")]))) as player:
        assert (player.text.count("↘"), player.text.count("↗")) == (1, 1)


async def test_a_board_too_large_for_the_panel_follows_the_mover(tmp_path):
    spaces = {f"s{n}": ("empty" if n else "start", (n, n)) for n in range(20)}
    rulesets = described(tmp_path, spaces, [(f"s{n}", f"s{n + 1}") for n in range(19)])
    game = started(rulesets=rulesets).play(*(f"force advance to=s{n}" for n in range(1, 13)))
    async with running(game) as player:
        assert "▶○◀" in player.text
        assert "Way home: 12 steps" in player.text
        await player.press("a")
        assert "S13" in words(player)
        assert is_whole(player)


async def test_a_free_way_home_costs_nothing_in_plain_words(tmp_path):
    spaces = {"camp": ("start", (0, 0)), "ford": ("empty", (1, 0)), "glade": ("empty", (2, 0))}
    rulesets = described(tmp_path, spaces, [("camp", "ford"), ("ford", "glade")])
    async with running(started(rulesets=rulesets).play("advance to=ford")) as player:
        assert "Way home: 1 step, at no cost." in words(player)
        await player.press("a")
        await player.click("Glade: ")
        assert "Way home: 2 steps via Ford, at no cost." in words(player)
