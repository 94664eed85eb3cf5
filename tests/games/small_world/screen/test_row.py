from tests.driving import running
from tests.games.small_world.playing import (
    at_the_table,
    attacked,
    on_the_map,
)
from tests.playing import new


async def test_a_first_turn_is_a_pick_a_deal_and_a_score():
    async with running(new("small-world").play("deal elves hill", "deal humans forest", "go")) as player:
        await player.press("2 enter enter 5 space 2 1 enter")
        assert player.log[-1] == "score regions=5 farmland=2 forest=1"


async def test_what_the_table_dealt_is_named_by_parts_of_names():
    async with running(new("small-world")) as player:
        await player.press("c e l v enter f l y enter")
        assert player.log[-1] == "deal elves flying"
        assert "Place 2 of the row" in player.text


async def test_the_longest_combination_is_not_cut_short():
    async with running(new("small-world").play("deal leprechauns dragon", "go")) as player:
        assert "Leprechauns · Dragon Master" in player.text


async def test_coins_stay_off_the_screen_until_someone_peeks():
    async with running(at_the_table("elves hill").play("score coins=72", "note next"), size=(160, 48)) as player:
        for keys in ("s", "escape f", "escape"):
            await player.press(keys)
            assert "77" not in player.text
        await player.press("k 1")
        assert "Ann has 77 coins" in player.text


async def test_a_combination_is_read_and_picked_by_its_number():
    async with running(new("small-world").play("deal elves hill", "deal trolls lava", "go")) as player:
        await player.press("2")
        assert "Lair" in player.text
        await player.press("enter")
        assert player.game.values["Ann.race"] == "trolls"


async def test_a_copycat_borrows_from_a_menu():
    async with running(on_the_map("elves copycat", "ratmen flying")) as player:
        await player.press("c 1 1 4 enter")
        assert player.log[-2:] == ["copy flying", "conquer 14"]


async def test_the_owner_of_loot_can_peek_even_when_coins_are_open():
    async with running(on_the_map("skags hill", coins="open").play("conquer 2 loot=attack")) as player:
        await player.click("k Peek")
        await player.press("1")
        assert "Loot: Attack in 2." in player.text


async def test_the_map_can_be_read_before_a_pick_and_a_number_brings_the_row_back():
    async with running(new("small-world", pieces="screen").play("deal elves hill", "go")) as player:
        await player.press("m")
        await player.click("19∩")
        assert "Region 19: hill, cavern" in player.text
        await player.press("1")
        assert "▶ Elves · Hill" in player.text


async def test_once_the_table_has_named_a_card_enter_asks_for_the_next_and_deals_none():
    async with running(new("small-world")) as player:
        await player.press("c e l v enter f l y enter escape enter")
        assert (player.log, "Place 2 of the row" in player.text) == (["deal elves flying"], True)
        await player.press("escape a")
        assert len(player.game.state.row) == 6


async def test_a_decline_in_the_last_round_takes_a_second_key():
    async with running(attacked("orcs hill", [2]).play("end", "fix round 10")) as player:
        await player.press("d")
        assert "no new race would follow" in player.text
        await player.press("y")
        assert player.log[-1] == "decline"


async def test_a_lone_person_peeks_at_their_own_coins_unasked():
    async with running(on_the_map("elves hill").play("computer Bob easy")) as player:
        await player.press("k")
        assert "Ann has 5 coins." in player.text


async def test_a_reopened_game_remembers_that_the_table_deals():
    races, powers = "elves orcs trolls ratmen giants humans", "hill swamp forest flying heroic stout"
    deals = (f"deal {race} {power}" for race, power in zip(races.split(), powers.split(), strict=True))
    async with running(new("small-world").play(*deals, "pick 1")) as player:
        await player.press("enter")
        assert (player.log[-1], "Place 6 of the row" in player.text) == ("pick 1", True)


async def test_a_reopened_game_remembers_that_the_app_deals():
    async with running(new("small-world").play("go")) as player:
        await player.press("1 enter")
        assert len(player.game.state.row) == 6
