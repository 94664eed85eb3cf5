from tests.driving import running
from tests.playing import new
from tests.small_world.playing import at_the_table, attacked, bob_picks, on_the_map, take


async def test_a_usual_turn_is_at_most_eight_keys_and_starts_from_last_turns_holdings():
    game = bob_picks(at_the_table("humans forest").play("score regions=4 farmland=2 forest=1")).play("score")
    async with running(game) as player:
        await player.press("enter 6")
        assert "= 9 coins" in player.text
        await player.press("3 enter")
        assert (player.presses, player.log[-1]) == (4, "score regions=6 farmland=3 forest=1")


async def test_coins_stay_off_the_screen_until_someone_peeks():
    async with running(at_the_table("elves hill").play("score coins=72", "note next"), size=(160, 48)) as player:
        for keys in ("s", "escape f", "escape"):
            await player.press(keys)
            assert "77" not in player.text
        await player.press("k 1")
        assert "Ann has 77 coins" in player.text


async def test_the_calculator_knows_the_players_discounts_and_the_odds():
    async with running(at_the_table("tritons commando")) as player:
        await player.press("x 3 1 2 a")
        assert "= 4. 2 short: the die makes it 2 in 6" in " ".join(player.text.replace("│", " ").split())


async def test_a_combination_is_read_and_picked_by_its_number():
    async with running(new("small-world").play("deal elves hill", "deal trolls lava", "go")) as player:
        await player.press("2")
        assert "Lair" in player.text
        await player.press("enter")
        assert player.game.values["Ann.race"] == "trolls"


async def test_a_conquest_is_three_keys_or_one_click():
    async with running(on_the_map("elves hill")) as player:
        await player.press("1 8")
        assert "Costs 2 + 1 Lost Tribe = 3" in player.text
        await player.press("enter")
        await player.click("19∩")
        assert player.log[-2:] == ["conquer 18", "conquer 19"]


async def test_the_last_attempt_shows_its_odds_and_leads_to_the_redeployment():
    async with running(take(on_the_map("dwarves merchant"), 6)) as player:
        await player.press("7")
        assert "3 in 6" in player.text
        await player.press("enter 1 7 + + + enter")
        assert player.log[-3:] == ["gamble 7", "die 1", "end tokens=6:1,7:4"]


async def test_markers_are_moved_in_the_proposal_and_a_retreat_is_one_key():
    game = take(attacked("orcs hill", [2, 3, 4], "ratmen fortified", "end tokens=2:4,3:3,4:2"), 2, 6)
    async with running(game) as player:
        await player.press("e 2 t enter enter")
        assert player.log[-2].endswith("markers=fortress:2")
        assert player.log[-1].startswith("retreat")


async def test_the_five_player_map_shows_every_region_at_80_by_24():
    async with running(on_the_map("elves copycat", players="Ann,Bob,Cy,Dee,Edwina Featherstonehaugh")) as player:
        symbols = player.game.setup.rules.terrains
        for number, region in player.game.state.map.regions.items():
            assert f"{number}{symbols[region.terrain].symbol}" in player.text
