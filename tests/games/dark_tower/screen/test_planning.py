"""The route plan, and a map that shows only what is so."""

import pytest

from tests.driving import running
from tests.games.dark_tower.screen.positions import FULL, described, is_whole, started, words
from tests.games.dark_tower.test_description import sight
from tests.games.dark_tower.test_learning import walked


def second_game():
    """Start - 1 (2 warriors, printed) - 2 (minor) - 3 (a token) - 4 (major), with 3 warriors in the supply."""
    walked("warriors=2 printed=yes", "minor", "warriors=1", "major")
    return started().play("commit warriors 3")


async def test_the_second_game_plans_each_trip_and_says_what_it_needs():
    async with running(second_game()) as player:
        assert "Major on Space 4: 8 steps, 4 warriors plus 1 token not entered, 1 warrior short." in words(player)
        await player.press("tab t i 1 tab")
        assert "Way: Start → 1 → 2 → 3 → 4 → 3 → 2 → 1 → Start, 8 steps." in player.text
        assert "Cost: 4 warriors and 2 spirit. The supply needs 1 warrior and 2 spirit more." in player.text
        assert "Brings: 1 minor token and 1 major token." in player.text
        await player.press("down")
        assert "Way: Start → 1 → 2 → 1 → Start, 4 steps." in player.text


async def test_a_click_on_a_space_out_of_reach_shows_its_route():
    async with running(second_game().play("commit warriors 1"), FULL) as player:
        await player.click("minor")
        assert "Cost: 4 warriors. The supply can pay." in player.text
        await player.click("major")
        assert "Way: Start → 1 → 2 → 3 → 4 →" in player.text
        assert "can pay" not in player.text


def test_a_trip_takes_no_detour_over_tokens_that_are_not_entered():
    walked("warriors=2 printed=yes", "minor", "warriors=1 new=yes", "warriors=2 new=yes", "start")
    assert "Way: Start → 1 → 2 → 1 → Start, 4 steps. Cost: 4 warriors." in sight(started(), "plan")


def test_the_plan_is_told_without_the_screen_and_leaves_out_what_was_taken():
    game = second_game().play("advance to=1", "advance to=2", "token 3 skull")
    assert sight(game, "plan") == (
        "Major on Space 4: Way: 2 → 3 → 4 → 3 → 2 → 1 → Start, 6 steps. "
        "Cost: 2 warriors and 2 skulls. The supply needs 1 warrior more. Brings: 1 major token."
    )
    assert "a minor reward, taken" in sight(game, "space 2")


@pytest.mark.parametrize("size", [(80, 24), FULL])
async def test_a_path_that_would_pass_behind_a_space_is_listed_and_not_drawn(tmp_path, size):
    spaces = {"start": ("start", (0, 0)), "1": ("minor", (1, 0)), "2": ("empty", (2, 0)), "3": ("site", (3, 1))}
    rulesets = described(tmp_path, spaces, [("start", "1"), ("1", "2"), ("2", "3"), ("3", "start")], [("2", "start")])
    async with running(started(rulesets=rulesets).play("advance to=1", "advance to=2"), size) as player:
        for keys in ("", "tab", "escape e"):
            await player.press(keys)
            assert "* also joined: 3 ↔ Start 2 → Start" in words(player)
            assert not any(arrow in row for row in player.rows if "Home" in row for arrow in "←→")
            assert ("✓ taken" in player.text) == (keys != "escape e")
            assert is_whole(player)
