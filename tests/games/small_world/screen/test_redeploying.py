import pytest

from tests.driving import running
from tests.games.small_world.playing import (
    attacked,
    on_the_map,
    take,
)


async def test_markers_are_moved_in_the_proposal_and_a_retreat_is_one_key():
    game = take(attacked("orcs hill", [2, 3, 4], "ratmen fortified", "end tokens=2:4,3:3,4:2"), 2, 6)
    async with running(game) as player:
        await player.press("e 2 t enter enter")
        assert player.log[-2].endswith("markers=fortress:2")
        assert player.log[-1].startswith("retreat")


async def test_a_redeployment_shows_the_income_and_needs_no_input():
    async with running(take(on_the_map("humans merchant"), 2, 3, 4)) as player:
        assert "Income 7 coins" in player.text  # 3 regions, 1 farmland, and 3 for the Merchant
        await player.press("enter")
        assert (player.presses, player.game.values["Ann.total"]) == (1, 5 + 7)


@pytest.mark.parametrize(
    ("combination", "keys", "ending"),
    [
        ("elves bivouacking", "6 n n n n n", "markers=" + ",".join(["encampment:6"] * 5)),
        ("elves heroic", "2 h", "markers=hero:6"),
        ("leprechauns hill", "6 p", "markers=pot:2"),
        ("ice-witches hill", "7 w", "markers=winter:7"),
        ("elves lava", "1 2 v escape 7 v", "markers=lava:7"),
        ("elves diplomat", "", "peace=Bob"),
    ],
)
async def test_what_is_placed_at_the_end_of_a_turn_has_a_key(combination, keys, ending):
    async with running(take(on_the_map(combination), 2, 6)) as player:
        await player.press(f"e {keys} enter")
        assert ending in player.log[-1].split()


async def test_a_diplomat_may_choose_another_opponent():
    async with running(take(on_the_map("elves diplomat", players="Ann,Bob,Cy"), 2)) as player:
        await player.press("e y enter")
        assert player.log[-1].endswith("peace=Cy")


async def test_a_change_that_the_rules_forbid_is_explained_and_leaves_the_proposal_whole():
    async with running(take(on_the_map("pixies lava"), 2, 6)) as player:
        await player.press("e 2 +")
        assert "The Pixies leave exactly 1 token in each region." in player.text
        await player.press("1 4 v")
        assert "not in region 14" in player.text
        await player.press("enter")
        assert player.log[-1].startswith("end tokens=2:1,6:1")


async def test_escape_lets_go_of_a_region_before_it_drops_the_redeployment():
    async with running(take(on_the_map("elves hill"), 2, 3)) as player:
        await player.press("e 3 + + + + + + + + + backspace 2 escape enter")
        assert player.log[-1].startswith("end tokens=2:1,3:9")
