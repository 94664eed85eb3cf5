import pytest

from tests.driving import running
from tests.games.small_world.playing import (
    TIED,
    at_the_table,
    bob_picks,
    with_two_declined_races,
)
from tests.playing import new

TURN_BUDGET = 8


def second_turn(combination, score):
    return bob_picks(at_the_table(combination).play(score)).play("score")


async def test_a_turn_like_the_last_takes_a_second_look():
    async with running(second_turn("humans forest", "score regions=4 farmland=2 forest=1")) as player:
        await player.press("enter enter enter")
        assert "Press y if they still hold." in player.text
        await player.press("y")
        assert (player.game.values["round"], player.log[-1]) == (2, "score regions=4 farmland=2 forest=1")


async def test_a_usual_turn_is_within_its_budget_and_starts_from_last_turns_holdings():
    async with running(second_turn("humans forest", "score regions=4 farmland=2 forest=1")) as player:
        await player.press("enter 6")
        assert "= 9 coins" in player.text
        assert "Farmland of the Humans" in player.text
        await player.press("space 3 enter")
        assert player.log[-1] == "score regions=6 farmland=3 forest=1"
        assert player.presses <= TURN_BUDGET


async def test_a_turn_with_two_races_and_two_bonuses_asks_for_each():
    game = new("small-world", row="no").play("pick dwarves hill", "score", "pick ratmen wealthy", "score")
    game.play("decline", "score declined=3", "score", "pick humans forest")
    async with running(game) as player:
        await player.press("enter 6 space 2 space 3 1 2 enter")
        assert player.log[-1] == "score regions=6 declined=2 farmland=3 forest=1 mines=2"


async def test_a_decline_is_four_keys():
    async with running(second_turn("humans forest", "score regions=4 farmland=2")) as player:
        await player.press("d enter enter y")
        assert (player.presses, player.log[-2:]) == (4, ["decline", "score declined=4"])


async def test_what_opponents_cause_is_a_letter_away_and_never_in_the_way():
    game = bob_picks(at_the_table("leprechauns corrupt").play("score regions=4 pots=4"))
    async with running(game) as player:
        await player.press("enter 5 c 2 p 1 enter")
        assert player.log[-1] == "score regions=5 corrupt=2 pots-taken=1"
        assert player.presses <= TURN_BUDGET


async def test_a_stout_races_regions_carry_over_as_declined():
    game = new("small-world", row="no").play("pick elves stout", "score regions=5")
    async with running(game) as player:
        await player.press("d")
        game.play("pick ratmen wealthy", "score", "pick trolls flying")
        await player.press("enter 3 enter")
        assert player.log[-1] == "score regions=3 declined=5"


async def test_a_turn_can_be_scored_by_mouse_alone():
    async with running(at_the_table("elves flying")) as player:
        for words in ("Enter Score", " 7   8", "Enter Accept"):
            await player.click(words, offset=1)
        assert player.log[-1] == "score regions=7"


async def test_the_calculator_knows_the_players_discounts_and_the_odds():
    async with running(at_the_table("tritons commando")) as player:
        await player.press("x 3 space 1 2 a")
        assert "= 4. 2 short:" in player.text
        assert "the die makes it 2 in 6" in player.text


async def test_one_of_two_declined_races_is_marked_as_wiped_out_in_the_form():
    async with running(with_two_declined_races()) as player:
        await player.press("enter d 2 g enter")
        assert player.log[-1] == "score declined=2 gone=elves"
        assert "Ann's declined Elves leave the map." in player.text


@pytest.mark.parametrize(
    ("start", "line"),
    [
        (with_two_declined_races, "score declined=2 gone=trolls"),
        (with_two_declined_races, "score gone=elves,trolls"),
        (lambda: new("small-world"), "deal elves dragon-master"),
        (lambda: new("small-world", row="no"), "pick homunculi hill paid=2 took=1 gathered=1"),
        (lambda: new("small-world", row="no").play(*TIED), "tokens Bob 9"),
    ],
)
async def test_an_entry_is_corrected_in_its_own_form_filled_in(start, line):
    async with running(start().play(line)) as player:
        player.app.screen.amend(player.app.open_game.session.head)
        await player.pilot.pause()
        await player.press("enter")
        assert (player.app.open_game.session.changes[-1].type, player.log[-1]) == ("amend", line)


async def test_enter_goes_on_to_a_bonus_that_was_left_blank():
    async with running(new("small-world", row="no").play("pick elves pillaging")) as player:
        await player.press("enter 4 enter 3 enter")
        assert player.log[-1] == "score regions=4 nonempty=3"


async def test_a_new_race_is_not_scored_before_its_regions_are_typed():
    game = second_turn("humans forest", "score regions=4").play("decline", "score declined=4", "score", "pick 1", "go")
    async with running(game) as player:
        await player.press("enter enter")
        assert "Type the regions first" in player.text


async def test_enter_goes_on_to_the_pots_placed_and_to_the_skags_own_loot():
    game = bob_picks(at_the_table("skags hill", "leprechauns flying").play("score regions=4"))
    async with running(game) as player:
        await player.press("enter 5 enter 3 enter enter d enter enter 6 enter enter")
        assert player.log[-3:] == ["score regions=5 pots=3", "decline", "score declined=4 loot=6"]


async def test_a_digit_starts_the_score_and_the_arrows_read_the_row():
    async with running(second_turn("elves flying", "score regions=4")) as player:
        await player.press("down")
        assert "▶ " + player.game.state.rules.races[player.game.state.row[0].race].name in player.text
        await player.press("4 enter 1 2 enter")
        assert player.log[-2:] == ["score regions=4", "score regions=12"]


async def test_a_correction_that_brings_a_race_back_names_the_round_scored_without_it():
    game = new("small-world", row="no").play("pick elves flying", "score regions=4", "pick ratmen hill", "score")
    game.play("decline", "score gone=elves", "score", "pick trolls stout", "score regions=3")
    async with running(game) as player:
        player.app.screen.amend(game.open_game.session.head.chain()[6])
        await player.press("2 enter")
        assert "From round 3 on, Ann scored without the Elves." in player.text


@pytest.mark.parametrize(("old_rules", "is_asked"), [("[]", False), ('["own-loot-pays"]', True)])
async def test_only_an_old_game_asks_the_skags_player_for_loot_taken(old_rules, is_asked, tmp_path):
    (rules := tmp_path / "old.toml").write_text(f'game = "small-world"\nold_rules = {old_rules}')
    game = bob_picks(at_the_table("skags hill", rulesets=[rules]).play("score regions=4")).play("score")
    async with running(game) as player:
        await player.press("4")
        assert ("Coins on Loot" in player.text) == is_asked
