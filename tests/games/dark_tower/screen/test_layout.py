"""What is in view."""

import re

import pytest

from tests.driving import running
from tests.games.dark_tower.screen.positions import (
    FULL,
    LONG_NAMES,
    at_setup,
    both_pieces,
    is_whole,
    shows_counts,
    started,
    words,
)
from tests.playing import new


@both_pieces
async def test_the_whole_setup_list_is_in_view(pieces):
    async with running(at_setup(pieces=pieces, board="practice", difficulty="nightmare")) as player:
        for item in ("Mover on the start", "4 global", "Gear:", "Brinewraith", "upgrade tokens", "of the West"):
            assert item in words(player)
        assert is_whole(player)


@both_pieces
async def test_a_turn_shows_its_steps_the_supply_and_the_way_home(pieces):
    game = started(pieces=pieces, board="practice").play("gain warriors 4 commit=4", "advance to=ford", "end")
    async with running(game) as player:
        for banner in ("Remove a skull", "Gain a gear", "Your space has a terrain", "Sail the Brinewraith"):
            assert all(step in player.text for step in ("b Banner", "w Walk", "h Heroic", "i Reinforce", "Enter End"))
            assert f"Banner: {banner}" in player.text
            assert all(item in player.text for item in ("Supply: 1 warrior.", "Way home: 1 step"))
            assert "ours, not the publisher's" in player.text
            assert is_whole(player)
            await player.press("enter")


async def test_the_steps_and_the_reminders_follow_the_turn():
    async with running(started().play("end", "end")) as player:
        assert "d Double" in player.text
        await player.press("w h b enter")
        assert all(text in player.text for text in ("too late", "2 moves left", "✓ battle"))
        assert all(text not in player.text for text in ("d Double", "Banner: Gain"))
        await player.click("at a building")
        await player.press("3 enter")
        assert all(text in player.text for text in ("✓ taken", "Astute: After Reinforce"))


async def test_the_supply_and_the_spoils_are_in_large_digits():
    async with running(started().play("commit warriors 12", "commit potions 2", "advance major")) as player:
        assert shows_counts(player, 12, 0, 2, 0, 0)
        assert shows_counts(player, 0, 1, 0)


@both_pieces
async def test_the_key_bar_has_only_the_few_keys_that_the_board_does_not_show(pieces):
    async with running(started(pieces=pieces)) as player:
        gain = "Gain" if pieces == "screen" else "Commit"
        assert player.rows[-2].split() == f"Enter End turn a Advance g {gain} z Other n Torments Space Read all".split()


@pytest.mark.parametrize("keys", ["z y 1 3 w 2 enter", "y 1 3 w 2 enter", "1 t 3 w 2 enter"])
async def test_a_trade_is_a_key_away(keys):
    async with running(started(pieces="screen")) as player:
        await player.press(keys)
        assert (player.game.values["Ann.warriors"], player.game.values["Cy.warriors"]) == (7 - 2, 7 + 2)


async def test_every_near_way_to_lose_is_in_view():
    game = started(pieces="screen").play("fix month 6", "fix skulls 0", "fix Bob.corruptions 2")
    async with running(game) as player:
        assert all(text in words(player) for text in ("all lose", "has no skull", "corruption for Bob"))


async def test_the_other_reminders_are_one_key_away():
    game = started(pieces="screen").play("gain gear 1 type=longswords")
    async with running(game) as player:
        assert "+1 Melee" not in player.text
        await player.press("space")
        assert "Longswords: +1 Melee" in player.text


async def test_a_heroic_action_puts_the_torments_first():
    slots = ("level2", "level3", "level4", "adversary", "global1", "global2")
    game = started(board="practice").play(*(f"torment {slot} Pay for {slot}" for slot in slots))
    async with running(game) as player:
        await player.press("h")
        assert all(f"Pay for {slot}" in words(player) for slot in slots)


@both_pieces
@pytest.mark.parametrize("board", ["printed", "practice"])
@pytest.mark.parametrize("size", [(80, 24), (100, 34), (130, 36), (150, 42), FULL])
async def test_nothing_is_cut_off_with_four_long_names(pieces, board, size):
    async with running(started(players=LONG_NAMES, pieces=pieces, board=board).play("end", "end"), size) as player:
        for keys in ("", "a", "escape h", "escape i 4", "enter", "escape escape z", "3"):
            await player.press(keys)
            assert "Al[/]ex" in player.text
            assert is_whole(player), player.text


async def test_the_full_layout_shows_the_skulls_on_each_building():
    game = started(pieces="screen").play("place east-village 2", "place west-village 4")
    async with running(game, FULL) as player:
        assert "North East South West" in words(player)
        assert "Village ··· ●●· ··· ruin" in words(player)


async def test_the_full_layout_shows_what_every_hero_holds():
    async with running(started(pieces="screen").play("gain Di warriors 9", "corrupt Di"), FULL) as player:
        assert shows_counts(player, 7 + 9, 1)
        assert (player.text.count("0 of 2 corruptions"), player.text.count("1 of 2 corruptions")) == (3, 1)


async def test_a_long_name_leaves_the_next_step_on_one_row():
    async with running(started(players=LONG_NAMES)) as player:
        assert "Next: Bartholomew…'s turn. Any step is optional. Enter ends it with the skull." in player.text


@both_pieces
async def test_the_supply_stays_in_view_while_a_step_is_chosen(pieces):
    async with running(started(pieces=pieces)) as player:
        await player.press("a")
        assert shows_counts(player, 0, 0, 0, 0, 0)
        assert "✗ Back home" in words(player)


async def test_a_replay_names_none_of_the_boards_keys():
    async with running(started(pieces="screen").play("end", "finish won"), FULL) as player:
        await player.press("v end left")
        assert "Reinforce" in player.text
        assert all(key not in player.text for key in ("b Banner", "i Reinforce", "d Double", "2  Bob"))
        assert not re.search(r"Space \d+ more", player.text)


@both_pieces
async def test_a_small_screen_shows_the_best_trip_that_the_supply_can_pay(pieces):
    """On the practice board, Marsh costs 1 spirit each way, and Grove beyond it has a site."""
    game = started(pieces=pieces, board="practice").play("fix supply.spirit 2", "advance to=marsh")
    async with running(game) as player:
        assert "Way home: 1 step" in player.text
        assert "Site on Grove: 3 steps, 1 spirit." in words(player)


async def test_hero_cards_grow_into_spare_rows():
    game = started(players="Ann,Bob", heroes="warlord,scion").play("advance minor", "advance start", "end")
    async with running(game, FULL) as player:
        assert words(player).count("(locked)") == 6


async def test_the_expedition_alone_lists_every_trip_on_a_large_screen():
    game = new("dark-tower", "Ann", expedition="umberwood", board="practice", track="part")
    async with running(game, FULL) as player:
        assert all(f"on {space}:" in words(player) for space in ("Shrine", "Vault", "Grove", "Cairn", "Cache", "Hoard"))
        assert "Global torment 2" in player.text
