"""How few keys a move takes, and how questions are answered."""

import pytest

from tests.driving import running
from tests.games.dark_tower.screen.positions import FULL, NEW_HEROES, both_pieces, started, words
from tests.playing import new


@both_pieces
async def test_a_turn_without_the_expedition_is_one_key(pieces):
    async with running(started(pieces=pieces)) as player:
        await player.press("enter")
        assert (player.presses, player.log[-1]) == (1, "end")
        assert "Bob's turn" in player.text


async def test_the_month_ends_only_on_a_second_look():
    async with running(started().play("fix month 2", "commit warriors 2")) as player:
        await player.press("a w 2 enter m")
        assert "End month 2?" in player.text
        await player.press("enter")
        assert player.game.values["month"] == 2
        await player.press("y")
        assert player.game.values["month"] == 3


@pytest.mark.parametrize("keys", ["g i 2", "a m", "g 6 enter"])
async def test_one_enter_too_many_after_an_answer_does_not_end_a_turn_with_moves_left(keys):
    async with running(started()) as player:
        await player.press(f"{keys} enter")
        assert "Enter again ends the turn" in player.text
        await player.press("a j enter")
        assert (player.game.values["turns"], player.game.values["spoils.major"]) == (0, 1)
        await player.press("enter")
        assert player.game.values["turns"] == 1


async def test_enter_ends_a_turn_whose_moves_are_spent_at_once():
    async with running(started()) as player:
        await player.press("a m a j a t enter")
        assert player.game.values["turns"] == 1


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("a w 3 enter", {"supply.warriors": 9}),
        ("a w 1 2 enter", {"supply.warriors": 0}),
        ("a w 1 enter", {"supply.warriors": 11}),
        ("a j", {"spoils.major": 1}),
        ("a o i 2", {"spoils.spirit": 2}),
        ("a o 1 2 enter", {"spoils.warriors": 12}),
        ("a k 7", {"skulls": 23}),
    ],
)
async def test_an_expedition_step_is_at_most_five_keys(keys, expected):
    async with running(started(pieces="screen").play("gain warriors 12 commit=12")) as player:
        await player.press(keys)
        assert player.presses <= 5
        assert {"Ann.moves": 2, **expected}.items() <= player.game.values.items()


async def test_a_step_on_a_described_board_is_two_keys_or_two_clicks():
    async with running(started(board="practice").play("commit warriors 3")) as player:
        await player.press("a 1")
        await player.click("(minor)")
        assert "Advance to Cairn, which shows a minor" in words(player)
        assert player.game.values["spoils.minor"] == 0
        await player.click("(minor)")
        values = player.game.values
        assert (player.presses, values["supply.warriors"], values["spoils.minor"]) == (4, 0, 1)


@pytest.mark.parametrize(
    ("keys", "resource", "kept", "committed"),
    [
        ("g w 6 enter 4", "warriors", 7 + 2, 4),
        ("g w 6 enter enter", "warriors", 7 + 6, 0),
        ("g 1 2 enter a", "warriors", 7, 12),
        ("g 1 2 enter 1 0 enter", "warriors", 7 + 2, 10),
        ("g 1 2 enter 1 enter", "warriors", 7 + 11, 1),
        ("g i 2 1", "spirit", 1 + 1, 1),
        ("g g 1 enter 1", "gear", 1, 0),
        ("i 7 1 0 enter", "warriors", 7 + 2, 10),
        ("h b 2", "spirit", 1, 2),
    ],
)
async def test_a_gain_asks_how_much_goes_to_the_expedition(keys, resource, kept, committed):
    async with running(started(pieces="screen")) as player:
        await player.press(keys)
        values = player.game.values
        assert (values[f"Ann.{resource}"], values[f"supply.{resource}"]) == (kept, committed)


@pytest.mark.parametrize(("keys", "count"), [("g 6 enter", 6), ("g w 1 2 enter", 12), ("g 2 9 enter", 29)])
async def test_a_commit_at_the_table_is_at_most_five_keys(keys, count):
    async with running(started()) as player:
        await player.press(keys)
        assert player.presses <= 5
        assert player.game.values["supply.warriors"] == count


async def test_a_gain_is_entered_by_mouse():
    async with running(started(pieces="screen")) as player:
        for label in ("Gain", "w warriors", "8  9", "Enter 8 warriors", "5 warriors"):
            await player.click(label)
        assert (player.game.values["Ann.warriors"], player.game.values["supply.warriors"]) == (7 + 3, 5)


async def test_escape_goes_back_one_question():
    async with running(started(pieces="screen")) as player:
        await player.press("g i 6 escape 5 a")
        assert player.game.values["supply.spirit"] == 5


async def test_a_hero_keeps_its_key_as_others_are_taken():
    async with running(new("dark-tower", "Ann,Bob,Cy,Di")) as player:
        await player.press("1 b c d e")
        assert [line.split()[-1] for line in player.log[1:]] == NEW_HEROES.split(",")


async def test_a_short_supply_is_one_key_to_overrule():
    async with running(started()) as player:
        await player.press("a w 3 enter")
        assert "paid from the expedition's supply" in player.text
        await player.press("!")
        assert player.game.values["Ann.moves"] == 2


async def test_an_answer_that_the_rules_forbid_is_marked_without_colour():
    async with running(started(pieces="screen").play("fix Ann.spirit 1")) as player:
        await player.press("i")
        assert all(text in player.text for text in ("› Village, 1 spirit", "✗ Bazaar, 2 spirit"))


async def test_a_count_beyond_those_listed_is_typed_as_it_is_written():
    async with running(started(pieces="screen")) as player:
        await player.press("g i + 3 6 enter 3 0 enter")
        assert player.game.values["supply.spirit"] == 30


async def test_a_click_on_a_hero_or_a_step_does_not_answer_a_question():
    async with running(started(pieces="screen"), FULL) as player:
        await player.press("g")
        await player.click("Tinkerer")
        await player.click("moves left")
        assert "What does Ann gain?" in player.text
        assert "3  Cy" not in player.text


async def test_advancing_without_a_move_left_says_why_every_step_is_barred():
    async with running(started().play("fix Ann.moves 0")) as player:
        await player.press("a")
        assert "Ann has no move left." in player.text
        assert "›" not in words(player)


async def test_the_next_step_says_how_this_question_is_answered():
    async with running(started()) as player:
        assert "n Torments" in player.text
        await player.press("n")
        assert 'or Enter for "Level 2 foe".' in player.text
        await player.press("escape g w")
        assert "Next: Type the number, and press Enter." in player.text
