"""The new heroes, the sites and a whole expedition, played by their keys."""

import pytest

from tests.driving import running
from tests.games.dark_tower.screen.positions import (
    LONG_NAMES,
    both_pieces,
    is_whole,
    key_of,
    started,
    with_a_site,
    words,
)
from tests.playing import new


async def test_the_tinkerer_is_offered_her_upgrade_after_reinforce():
    game = started(pieces="screen").play("end", "end", "gain gear 1 type=longswords", "gain gear 1 type=dusky-cloaks")
    async with running(game) as player:
        assert "o Upgrade" not in player.text
        await player.press("i 2 enter")
        await player.click("o Upgrade")
        await player.press(key_of(player, "Longswords"))
        await player.press(key_of(player, "Dusky Cloaks"))
        assert [*player.game.state.hero.gear] == [("longswords", True)]


async def test_the_ascetic_is_offered_the_lock_of_his_virtue():
    game = started().play("end", "reinforce citadel virtue=harmonious")
    async with running(game) as player:
        await player.click("c Lock")
        assert "+4 Wild" in player.text


@pytest.mark.parametrize(
    ("expedition", "before", "keys", "name", "value"),
    [
        ("umberwood", ["gain warriors 5"], "t enter", "Bob.warriors", 5 - 3),
        ("brassbound-league", [], "t 3 enter", "Bob.warriors", 6),
        ("gasping-mountains", ["gain spirit 3"], "t 3", "Bob.spirit", 1 + 3 - 3),
        ("inkstain-isles", ["place dayside", "cleanse dayside"], "t 1", "skulls", 24 - 1 - 1),
        ("inkstain-isles", ["place dayside", "cleanse dayside", "altar 1", "end"], "t 2", "skulls", 24 - 2),
    ],
)
async def test_each_site_token_is_used_from_its_key(expedition, before, keys, name, value):
    async with running(with_a_site(expedition).play(*before)) as player:
        await player.press(keys)
        assert player.game.values[name] == value


@both_pieces
async def test_an_expedition_is_played_to_a_result_and_replayed(pieces):
    async with running(new("dark-tower", LONG_NAMES, pieces=pieces)) as player:
        await player.press("2 b c d e enter enter enter enter a j a t a h")
        assert "Enter leads to the spoils" in words(player)
        await player.press("enter x 1 t 1 1 1 enter w")
        assert player.game.values["torment.level2"] == "none"
        assert "Dark Altar:" in player.text
        await player.press("v w")
        assert "The heroes win." in player.text
        assert "came home after 3 steps" in player.text
        await player.press("v")
        for _ in player.log:
            await player.press("right")
            assert is_whole(player)
        assert "The heroes win." in player.text
