"""Doing what the screen says, or one thing too many, gives the right result."""

from tests.driving import running
from tests.playing import drawn, new, on_screen


async def test_enter_does_not_pass_over_the_resources_of_a_retried_chapter():
    game = new("realmiverse", "Ann").play("go", "finish stars=9 resources=0 target=12", "go")
    async with running(game) as player:
        await player.press("e 1 1 enter")
        assert "Now type: Resources left" in player.text
        assert player.game.values["plays"] == 1


async def test_enter_does_not_pass_over_the_resources_of_a_round():
    async with running(drawn()) as player:
        await player.press("e s 1 4 enter")
        assert "Now type: Resources left" in player.text


async def test_the_score_on_the_cards_is_not_called_stars_and_shows_its_parts():
    async with running(on_screen(rewards="wild loan", roll="3 5").play("mark wingspan 3 7")) as player:
        assert "score 0.7 = 0 stars +0.1 resources +0.6 unused Rewards" in player.text


async def test_e_ends_every_turn_and_a_second_one_opens_nothing():
    game = on_screen(roll="3 5").play("mark wingspan 3 7", "mark scythe 5 top")
    async with running(game) as player:
        assert "e End the turn" in player.text
        await player.press("e e")
        assert player.log[-1] == "end"
        assert "Resources left" not in player.text


async def test_the_small_castles_card_has_its_rule_below():
    async with running(on_screen("castles wingspan scythe", roll="3 5")) as player:
        assert "any on a door ∩" in player.text
        assert "Exact sum" in player.text


async def test_long_names_that_begin_alike_are_told_apart():
    async with running(drawn("Alexandria Smith,Alexandria Jones")) as player:
        await player.press("w")
        assert "1 Alex…Smith" in player.text
        assert "2 Alex…Jones" in player.text


async def test_a_changed_die_stays_picked_up_and_the_rivals_score_is_in_view():
    async with running(on_screen(roll="3 5", players="Ann,Bob", pumpkins=3)) as player:
        await player.press("3 +")
        assert "[4]" in player.text
        assert "Ann 0.1 · Bob 0" in player.text


async def test_a_dealt_round_still_says_to_erase_and_an_early_score_says_so():
    async with running(drawn().play("score Ann total=9", "score Bob total=8", "go", "go")) as player:
        assert "Erase the resource cards" in player.text
        await player.press("enter e")
        assert "Erase the resource cards" not in player.text
        assert "Round 2: Ann, after only 1 of 9 turns" in player.text


async def test_a_large_score_sheet_itemises_each_score_and_lists_the_prices():
    game = new(track="part").play("score Ann stars=14 resources=3 kept=1")
    async with running(game, (160, 48)) as player:
        assert any(row[:118].strip("│ ") == "3 resources +0.3" for row in player.rows)
        assert "What resources buy" in player.text
