import pytest

from tests.driving import running
from tests.games.small_world.playing import (
    at_the_table,
    attacked,
    on_the_map,
    take,
)
from tests.playing import new

LONG_NAMES = "Edwina Featherstonehaugh,山田太郎の長い名前です,Al[/]ex,Dee,Maximilian the Great"


def shows_every_region(player):
    state = player.game.state
    labels = (f"{n}{state.rules.terrains[region.terrain].symbol}" for n, region in state.map.regions.items())
    return all(label in player.text for label in labels)


@pytest.mark.parametrize("keys", ["", "4", "e", "e 4 n", "e 3 0 w", "k", "d"])
async def test_the_five_player_map_shows_every_region_at_80_by_24_whatever_is_being_said(keys):
    async with running(take(on_the_map("ice-witches bivouacking", players=LONG_NAMES), 4)) as player:
        await player.press(keys)
        assert shows_every_region(player)


async def test_a_large_terminal_shows_the_row_the_symbols_and_the_map_together():
    async with running(on_the_map("elves catapult", players=LONG_NAMES), size=(160, 48)) as player:
        assert shows_every_region(player)
        assert all(words in player.text for words in ("Ratmen · Wealthy", "◆ mine", "at 1 less."))


async def test_the_races_mark_the_player_in_turn():
    game = new("small-world", "Ann,Bob,Cy,Dee,Eve", pieces="screen", **{"power-pack": "no"})
    plain = ("ratmen hill", "humans forest", "orcs swamp", "wizards merchant", "dwarves alchemist")
    game.play(*(f"deal {combination}" for combination in plain))
    for region in (2, 4, 6, 14, 42):
        game.reach("pick").play("pick 1", "go", f"conquer {region}", "end")
    async with running(game.play(*["decline"] * 4)) as player:
        await player.press("m")
        assert "▶ E Eve" in player.text


async def test_a_tall_terminal_explains_the_row_below_the_abilities_in_play():
    async with running(at_the_table("humans forest", "wizards hill"), size=(160, 48)) as player:
        assert all(text in player.text for text in ("Humans:", "1 Wizards · Hill", "Wizards: +1 for each magic"))


def cell(player, words):
    """The style at the start of `words`."""
    y, row = next((y, row) for y, row in enumerate(player.rows) if words in row)
    return player.app.screen.get_style_at(row.index(words), y)


async def test_an_active_race_fills_its_regions_and_a_declined_one_dots_them():
    game = take(attacked("orcs hill", [2]), 5).play("end", "decline")
    async with running(game) as player:
        assert (cell(player, "5∩").reverse, bool(cell(player, "2≡").reverse)) == (True, False)
        assert "░2≡*░" in player.text
        assert "░ declined" in player.text


@pytest.mark.parametrize(("players", "tokens"), [("Zoe,Max", "Z2"), ("Max,Mia", "A2")])
async def test_tokens_bear_their_players_initial_unless_two_share_it(players, tokens):
    async with running(take(on_the_map("elves hill", players=players), 2)) as player:
        assert tokens in "".join(player.rows[1:17])


async def test_the_tokens_in_hand_and_those_to_place_count_down():
    async with running(on_the_map("elves hill")) as player:
        for keys, words in [
            ("", "10 in hand"),
            ("2 enter 3 enter", "6 in hand"),
            ("e x", "8 to place"),
            ("2 +", "7 to"),
        ]:
            await player.press(keys)
            assert words in player.text
        await player.press("+ + + + + + + enter")
        assert player.log[-1].startswith("end tokens=2:9,3:1")


async def test_a_large_terminal_says_why_each_target_costs_what_it_does():
    async with running(take(on_the_map("elves hill"), 2), size=(160, 48)) as player:
        assert all(words in player.text for words in ("2 + 1 mountain = 3: region 6", "Ann Elves", "costs 3"))


async def test_the_keys_of_a_crowded_redeployment_keep_to_one_row():
    game = take(on_the_map("ice-witches diplomat", players=LONG_NAMES), 4, 3)
    async with running(game) as player:
        await player.press("e")
        assert (player.rows[-2].split()[0], player.rows[-1].split()[0]) == ("Enter", "u")


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_six_players_and_the_row_are_all_in_view(size):
    game = new("small-world", f"{LONG_NAMES},Flo").play("deal elves hill", "go")
    for _ in range(6):
        game.reach("pick").play("pick 1").reach("score").play("score regions=3")
    state = game.game.state
    async with running(game, size=size) as player:
        assert all(state.rules.races[each.race].name in player.text for each in (*state.forces, *state.row))


async def test_a_player_who_has_left_is_marked():
    async with running(new("small-world", "Ann,Bob,Cy").play("leave Bob")) as player:
        assert "Bob (left)" in player.text


async def test_a_players_card_keeps_the_price_of_a_pick_apart_from_the_score():
    game = new("small-world", row="no").play("pick elves flying paid=2", "score regions=4")
    async with running(game, size=(160, 48)) as player:
        assert "Round 1: gained 4 coins, paid 2" in player.text


async def test_a_turn_starts_by_saying_which_regions_were_lost_since_the_last():
    game = take(attacked("orcs hill", [2, 3, 4], end="end tokens=2:1,3:1,4:7"), 2, 3).play("end")
    async with running(game) as player:
        assert "Ann has lost regions 2 and 3." in player.text
        await player.press("5 enter")
        assert "has lost" not in player.text


async def test_a_map_that_has_its_costs_in_words_does_not_explain_their_signs():
    async with running(on_the_map("elves hill"), size=(160, 48)) as player:
        assert ("costs 2" in player.text, "=2" in player.text) == (True, False)
