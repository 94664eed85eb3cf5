"""Doing what the screen says gives the right result, and the usual slips cost nothing."""

from fractions import Fraction

import pytest

from tests.driving import running
from tests.games.small_world.playing import at_the_table, on_the_map
from tests.playing import drawn, new, on_screen


def words(player):
    return " ".join(player.text.replace("│", " ").split())


# Fields


@pytest.mark.parametrize("keys", ["4 down 5 down 3 down 2", "4 5 3 2", "4 tab 5 3 space 2"])
async def test_stars_go_to_their_realms_with_or_without_a_key_between_them(keys):
    async with running(new("minigolf", "Ann")) as player:
        await player.press(f"e {keys} enter y")
        assert player.game.values["last"] == Fraction("12.5")  # 12 stars, 2 resources and an unused Reward


@pytest.mark.parametrize(("typed", "total"), [("12+8", 20), ("12+8-3", 17), ("9,5+0.5", 10)])
async def test_a_total_takes_a_sum(typed, total):
    async with running(drawn()) as player:
        await player.type(f"et{typed}")
        await player.press("enter")
        assert player.game.values["Ann.total"] == total


@pytest.mark.parametrize("keys", ["e 4 down up 4", "e s 4 down up 4", "e s 9 down shift+tab 4"])
async def test_typing_in_a_field_that_one_comes_back_to_replaces_its_value(keys):
    async with running(drawn(rewards="")) as player:
        await player.press(keys)
        assert "= 4 " in player.text


async def test_back_in_a_field_a_plus_adds_to_it_and_the_left_arrow_lets_a_digit_be_retyped():
    async with running(drawn(rewards="")) as player:
        await player.press("e 3 4 5 left 2 8 up down + 2 enter")
        assert player.log[-1] == "score Ann stars=3,4,2 resources=10"


async def test_enter_between_the_numbers_goes_from_field_to_field():
    async with running(drawn(rewards="")) as player:
        await player.press("e 3 enter enter 4 enter 5 enter 2 enter")
        assert player.log[1:] == ["score Ann stars=3,4,5 resources=2"]


async def test_glory_is_entered_for_one_player_after_another_and_no_card_is_dropped():
    async with running(new("dice-forge").reach("score")) as player:
        await player.press("4 0 enter 5 enter 3 0 down 2 0 a")
        assert "Hydra      26 ×1" in player.text
        await player.press("enter")
        assert player.game.totals == {"Ann": 40 + 5, "Bob": 30 + 20 + 26}


async def test_one_escape_drops_nothing_that_was_typed():
    async with running(drawn(rewards="")) as player:
        await player.press("e 3 4 5 0 escape enter")
        assert player.game.values["Ann.total"] == 12


async def test_one_sum_lies_outside_the_order_of_fields_and_keeps_the_others():
    async with running(drawn(rewards="")) as player:
        await player.press("e 4 5 3 2 down 7")
        assert "= 12.2" in player.text
        assert "was left out" in player.text
        await player.press("s 1 3")
        assert "= 13.2" in player.text
        await player.press("e enter")
        assert player.log[-1] == "score Ann stars=4,5,3 resources=2"


async def test_a_digit_that_is_too_large_stays_and_is_refused_where_it_is():
    async with running(drawn(rewards="")) as player:
        await player.press("e 4 8 3 2 enter")
        assert "6 stars at most" in player.text
        await player.press("5 enter")
        assert player.log[-1] == "score Ann stars=4,5,3 resources=2"


async def test_a_character_that_a_field_cannot_take_says_so_and_gets_a_second_look():
    async with running(at_the_table("elves flying")) as player:
        await player.press("enter 1 . 5 enter")
        assert "was left out: this field takes a whole number" in words(player)
        assert not player.log[-1].startswith("score")


async def test_an_unfinished_sum_is_refused_and_kept():
    async with running(drawn()) as player:
        await player.press("e t 1 2 + enter")
        assert "is not finished" in player.text
        await player.press("8 enter")
        assert player.game.values["Ann.total"] == 20


async def test_what_was_typed_is_kept_while_another_player_goes_first():
    async with running(drawn(rewards="")) as player:
        await player.press("e 4 5 3 2 n 1 1 1 0 enter enter")
        assert player.log[-2:] == ["score Bob stars=1,1,1 resources=0", "score Ann stars=4,5,3 resources=2"]


@pytest.mark.parametrize("onward", ["enter", "tab"])
async def test_a_suggestion_on_show_is_what_enter_or_tab_takes(onward):
    async with running(new("small-world")) as player:
        await player.press(f"c e l {onward} m e r c")
        shown = next(power for power in ("Merchant", "Mercenary") if power[4:] in player.text)
        await player.press("enter")
        assert player.log[-1] == f"deal elves {shown.lower()}"


# Keys


async def test_an_enter_too_many_after_the_roll_does_not_pass_the_turn():
    async with running(new("dice-forge", "Ann,Bob,Cy", pieces="screen")) as player:
        await player.press("enter enter enter")
        assert player.game.values["turn"] == "Ann"
        assert "only e ends this turn" in player.text
        await player.press("e")
        assert player.game.values["turn"] == "Bob"


async def test_enters_too_many_do_not_end_a_turn_with_a_conquest_left():
    async with running(on_the_map("elves hill")) as player:
        await player.press("2 enter enter enter")
        assert player.log[-1] == "conquer 2"


async def test_typing_a_realms_name_among_the_letters_draws_nothing():
    async with running(new()) as player:
        await player.press("c s c y t h e")
        assert player.log == []


async def test_the_same_keys_never_lead_to_another_space():
    game = new("dark-tower", expedition="umberwood", board="practice").reach("ready").play("ready", "commit warriors 9")
    async with running(game) as player:
        await player.press("a 1 a 1")
        assert "The mover is on Ford already." in player.text
        await player.press("a h enter")
        assert "The expedition has no spoils. Bring it home?" in player.text
        assert game.game.state.expedition.status == "out"


async def test_a_key_that_does_nothing_says_so():
    async with running(drawn()) as player:
        await player.press("z")
        assert "z does nothing now" in player.text
        await player.press("enter f z")
        assert "z does nothing here" in player.text


def armies(mode):
    return new(mode).play("army Ann Krug, Romans x2", "army Bob Zetacron")


EVERY_MODE = {
    "rolling-realms": (drawn, "enter w 1 enter u e 4 5 3 2 o enter t 9 enter"),
    "minigolf": (lambda: new("minigolf", "Ann"), "x y e 4 5 3 2 w enter y x y u"),
    "realmiverse": (
        lambda: new("realmiverse", "Ann").play("fix chapter 4", "rewards loan wild"),
        "enter o enter u e w enter",
    ),
    "small-world": (lambda: on_the_map("elves hill"), "2 enter 3 enter u r e enter"),
    "treacherous-crossing": (lambda: armies("treacherous-crossing"), "1 a 2 d 1 u g x"),
    "struggle-for-reinforcements": (lambda: armies("struggle-for-reinforcements"), "1 d enter enter 2 d 1 e u"),
    "dice-forge": (lambda: new("dice-forge", "Ann,Bob,Cy"), "t y 4 enter t n u"),
    "rolling-realms on screen": (lambda: on_screen(roll="3 5"), "3 a u 3 b enter y"),
    "small-world at the table": (lambda: at_the_table("elves hill"), "enter t 9 enter 1 enter enter u r"),
    "dice-forge on screen": (lambda: new("dice-forge", "Ann,Bob,Cy", pieces="screen"), "c a a a a a a o h a 1 e"),
    "dark-tower on screen": (lambda: new("dark-tower", pieces="screen").reach("ready"), "enter g i 2 a h b a"),
    "dark-tower": (lambda: new("dark-tower").reach("ready"), "enter a j a m u a h"),
}


@pytest.mark.parametrize("mode", EVERY_MODE)
async def test_caps_lock_does_no_harm(mode):
    game, keys = EVERY_MODE[mode]
    logs = []
    for typed in (keys, " ".join(key.upper() if len(key) == 1 else key for key in keys.split())):
        async with running(game()) as player:
            player.app.open_game.remembers = False  # or the second game would be asked about what the first has seen
            before = len(player.log)
            await player.press(typed)
            logs.append(player.log[before:])
    assert len(logs[0]) >= 2
    assert logs[1] == logs[0]


async def test_a_capital_u_undoes_one_move():
    async with running(drawn().play("roll 3 5", "use Ann wild", "use Bob wild")) as player:
        await player.press("U")
        assert player.log[-1] == "use Ann wild"


# No stop without a decision


async def test_the_checklist_shows_the_first_time_and_on_request():
    for is_first in (True, False):
        async with running() as player:
            await player.press("r enter")
            assert ("Lay out the table" in player.text) == is_first
            await player.press("escape f2")
            assert "Lay out the table" in player.text


async def test_once_told_to_deal_the_app_deals_unasked_but_not_after_an_undo():
    async with running(new("small-world")) as player:
        await player.press("enter 1 enter")
        assert [line.split()[0] for line in player.log] == ["deal", "pick", "deal"]
        await player.press("u")
        assert len(player.log) == 1
        await player.press("u")
        assert player.log == []
        assert "Enter deals" in player.text


async def test_always_plays_the_ordinary_move_until_it_is_withdrawn():
    async with running(new("minigolf", "Ann")) as player:
        await player.press("e t 2 0 enter a e t 2 0 enter")
        assert player.log == ["score Ann total=20 requirements=met"] * 2
        await player.press("f")
        await player.click("Ask each time")
        await player.press("e t 2 0 enter y e t 2 0 enter")
        assert "Did you meet" in player.text


async def test_hovering_shows_what_a_click_would_do():
    async with running(on_the_map("elves hill")) as player:
        before = player.log
        y = next(y for y, row in enumerate(player.rows) if "18" in row)
        await player.pilot.hover(offset=(player.rows[y].index("18"), y))
        await player.pilot.pause()
        assert "Costs 2 + 1 Lost Tribe = 3" in player.text
        assert player.log == before


async def test_arrows_move_across_the_map_by_direction():
    async with running(on_the_map("elves flying")) as player:
        await player.press("2 right enter")
        assert player.log[-1] == "conquer 3"
        await player.press("3 left enter")
        assert player.log[-1] == "conquer 2"


async def test_the_result_lists_players_by_rank():
    game = drawn("Ann,Bob,Cy").play("score Ann total=1", "score Bob total=3", "score Cy total=2", "stop")
    async with running(game) as player:
        assert [row[1:8].strip(" ★") for row in player.rows[4:7]] == ["Bob", "Cy", "Ann"]


async def test_a_form_that_is_refused_does_not_promise_to_accept_and_takes_a_new_digit():
    async with running(at_the_table("humans flying")) as player:
        await player.press("enter 1 down 6 x enter")
        assert "Is that right" not in player.text
        await player.press("1 enter enter")
        assert player.log[-1] == "score regions=1 farmland=1"


async def test_backspace_goes_back_through_the_numbers_and_a_remark_is_inside_the_form():
    async with running(drawn(rewards="")) as player:
        await player.press("e 4 5 down backspace 6 3 2 escape")
        assert "│ Esc again drops" in player.text
        assert "q Quit" not in player.text
        await player.press("enter")
        assert player.log[-1] == "score Ann stars=4,6,3 resources=2"


async def test_a_seats_digit_chooses_the_player_and_a_refused_name_gets_the_cursor():
    async with running(new("small-world", "Ann,Bob,Cy")) as player:
        await player.press("c e l v s enter m e r enter e l v enter")
        await player.press("escape f g 3 enter")
        assert player.log == ["deal elves merchant", "leave Cy"]


@pytest.mark.parametrize(("pieces", "is_said"), [("table", True), ("screen", False)])
async def test_a_table_with_cards_of_its_own_is_told_that_the_app_goes_on_dealing(pieces, is_said):
    async with running(new(pieces=pieces)) as player:
        await player.press("enter")
        assert ("From now on the app will always deal the cards" in player.text) == is_said
