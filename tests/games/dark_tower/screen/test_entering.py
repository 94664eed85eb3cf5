"""Teaching the app a board, a torment and a card, by keys and clicks."""

import re

from tableside.storage import remembered
from tests.driving import running
from tests.games.dark_tower.screen.positions import at_setup, is_whole, started, words
from tests.games.dark_tower.test_learning import LISTING, WALK, kept, kinds, walked


async def test_a_loop_is_closed_and_a_look_alike_is_asked_about():
    async with running(started().play("commit warriors 9", "fix Ann.moves 9")) as player:
        await player.press("a w 3 enter a m a w 3 enter")
        assert "Which space is that?" in player.text
        await player.press("n a j a b 2")
        assert kept()["links"][2:] == [["2", "3"], ["3", "4"], ["4", "2"]]
        assert "Way home: 2 steps via Space 1, for 3 warriors" in words(player)


async def test_the_next_game_asks_for_each_token_and_offers_the_known_steps():
    walked(*WALK)
    async with running(at_setup()) as player:
        await player.press("t i 1 k enter g i 2 a")
        assert "partial board" in player.text
        assert "Space 1: pay 1 spirit" in player.text
        assert is_whole(player)
        await player.press("1")
        await player.click("(minor)")
        await player.click("(minor)")
        assert player.log[-2:] == ["advance spirit=1 to=1", "advance minor to=2"]


async def test_a_board_is_drawn_with_arrows_and_says_what_is_wrong():
    async with running(started()) as player:
        await player.press("e right p right j down o 6 enter enter up < f")
        assert "Kept, but there is no way home from space 3" in player.text
        assert kept()["partial"]
        await player.press("down enter left left up > f")
        assert "Finished and kept: 4 spaces" in player.text
        assert kept()["one_way"] == [["2", "3"], ["3", "start"]]
        assert kept()["spaces"]["3"] == {"kind": "reward", "at": [2, 1], "gives": {"warriors": 6}}
        await player.press("u escape")
        assert "partial board" in player.text


async def test_a_board_is_drawn_with_the_mouse():
    async with running(started(), size=(160, 48)) as player:
        await player.press("e")
        await player.click("+")
        await player.click("Major")
        await player.click("▶major◀")
        await player.click("+", 2)
        await player.click("▶   ◀")
        await player.click("Finished")
        assert (kept()["spaces"]["1"], "partial" in kept()) == ({"kind": "major", "at": [4, 0]}, False)


async def test_torments_are_typed_in_one_game_and_picked_in_the_next():
    async with running(at_setup(difficulty="easy")) as player:
        await player.press("n 5")
        await player.type("Pay [b]1 spirit")
        await player.press("down down right right right right enter enter")
        assert "! torment" in player.text
    async with running(at_setup(difficulty="easy")) as player:
        await player.press("n 5 1 enter i")
        assert "Global torment 1: Pay [b]1 spirit" in player.text


async def test_a_torment_is_named_in_its_step_and_stays_in_view_until_the_step_is_entered():
    game = started().play(
        'define torments.savage {"name": "Savage", "grade": "lesser", "text": "Lose 2 more", "moment": "battle"}',
        'define torments.famine {"name": "Famine", "grade": "global", "text": "Pay 1", "moment": "reinforce"}',
        "tile level2 savage",
        "tile global1 famine",
    )
    async with running(game) as player:
        assert all(name in player.text for name in ("! Savage", "! Famine"))
        await player.press("h b")
        assert all(text in player.text for text in ("How much goes", "Savage (Level 2 foe)", "Lose 2 more"))
        await player.press("enter i 3")
        assert "Famine: Pay 1" in player.text


async def test_a_printed_cost_is_told_from_a_token_while_walking_and_in_setup():
    async with running(started().play("commit warriors 9")) as player:
        await player.press("a = w 2 enter a k")
        assert [kept()["spaces"][key] for key in "12"] == [{"kind": "path", "cost": {"warriors": 2}}, {"kind": "path"}]
    async with running(at_setup()) as player:
        await player.press("t = i 1")
        assert kept()["spaces"]["2"]["cost"] == {"spirit": 1}


async def test_the_editor_says_all_that_is_wrong_and_undoes_after_it_is_reopened():
    lines = [f"space {number} minor" for number in range(1, 8)]
    async with running(started().play(*lines)) as player:
        await player.press("e")
        assert "no way leads to space 1, space 2, space 3, space 4, space 5 and 2 more." in words(player)
        await player.press("u")
        assert "7" not in kept()["spaces"]


async def test_a_card_is_typed_in_and_shown_to_its_holder_in_a_battle():
    async with running(started().play("advance minor", "advance start", "end")) as player:
        await player.press("m + enter")
        assert "Type what it does" in player.text
        await player.type("Reroll")
        await player.press("down down right right right down right enter e h")
        assert "Reroll: Reroll" in player.text


async def test_what_was_entered_is_corrected_and_removed_under_house_rules():
    walked("minor").play('define torments.mire {"name": "Mire", "grade": "global", "moment": "start"}')
    async with running() as player:
        await player.press("o")
        assert "Space 1, with a minor reward, leads to Start." in player.text
        await player.press("e right t")
        assert kinds(kept())["1"] == "site"
        await player.press("escape down e down down right enter")
        assert remembered.components(LISTING)["torments", "mire"]["moment"] == "move"
        await player.press("up d")
        assert kept() is None


async def test_every_space_of_a_long_board_has_a_key_and_a_digit_means_its_own_number():
    game = started().play("fix Ann.moves 40")
    game.open_game.remembers = False
    async with running(game.play(*["advance empty new=yes"] * 30)) as player:
        await player.press("a b +")
        assert not re.search(r"\d (› )?Space \d\d", player.text)
        await player.press(re.search(r"(\S) (› )?Space 28:", player.text)[1])
        assert player.log[-1] == "advance empty to=28"
