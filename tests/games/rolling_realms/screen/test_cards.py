"""The realm cards on screen."""

import re

import pytest

from tests.driving import running
from tests.lengths import length
from tests.playing import on_screen, purse, random_line

COMPACT, FULL = (80, 24), (160, 48)
ALL_REWARDS = "same pair difference wild discount loan"
ROUNDS = ["castles cities viticulture", "charterstone euphoria my-little-scythe", "scythe tapestry wingspan"]


def lit_keys(player):
    """The keys under the heavy boxes, row by row."""
    return re.findall(r"┗━*([^━┛])━*┛", player.text)


def star_rows(player):
    return re.findall(r"[★☆]{6}", player.text)


PLACES = [
    ("castles", "a", "a"),
    ("cities", "a", "a1"),
    ("charterstone", "a", "building:5"),
    ("euphoria", "b", "right"),
    ("my-little-scythe", "b", "hearts"),
    ("scythe", "a", "top"),
    ("viticulture", "a", "grape"),
    ("wingspan", "b", "12"),
]


@pytest.mark.parametrize("size", [COMPACT, FULL])
@pytest.mark.parametrize(("realm", "key", "where"), PLACES)
async def test_a_die_is_placed_with_two_keys_or_three_clicks(realm, key, where, size):
    async with running(on_screen(f"{realm} pendulum society", roll="3 5"), size) as player:
        await player.press(f"3 {key}")
        assert (player.presses, player.log[-1]) == (2, f"mark {realm} 3 {where}")
        await player.press("u")
        await player.click("●" if size == COMPACT else "  3   ", nth=0 if size == COMPACT else -1, offset=2)
        for corner in "┗╚":
            assert player.log[-1] == "roll 3 5"
            await player.click(re.search(f"{corner}[━═]*{key}", player.text)[0])
        assert (player.presses, player.log[-1]) == (2 + 1 + 3, f"mark {realm} 3 {where}")


async def test_a_full_card_names_what_each_place_pays():
    async with running(on_screen("viticulture pendulum society", roll="3 5"), FULL) as player:
        assert re.search("heart +heart +coin +coin +pumpkin +pumpkin", player.text)


async def test_a_compact_card_has_signs_that_the_resources_explain():
    async with running(on_screen("viticulture pendulum society", roll="3 5", pumpkins=3, coins=1)) as player:
        for pattern in ("♥ +♥ +◉ +◉ +▲ +▲", "▲ 3 pumpkins ▲▲▲ ", "♥ 0 hearts  ", "◉ 1 coin +◉ "):
            assert re.search(pattern, player.text)


async def test_a_preview_shows_the_stars_and_the_cost_and_plays_nothing():
    async with running(on_screen("scythe pendulum society", roll="5 3", hearts=1)) as player:
        await player.press("5")
        assert star_rows(player)[0] == "☆☆☆☆☆☆"
        await player.press("tab down")
        assert (star_rows(player)[0], player.game.values["Ann.dice"]) == ("★☆☆☆☆☆", "3,5")
        for pattern in ("0→1 star", "1 heart +♥-1", "0.1→1 ", "brings 1 star, for 1 heart"):
            assert re.search(pattern, player.text)
        await player.press("enter")
        assert (player.log[-1], star_rows(player)[0]) == ("mark scythe 5 bottom", "★☆☆☆☆☆")


async def test_a_preview_fills_the_stars_of_another_realm_too():
    game = on_screen("euphoria cities scythe", roll="5 1", hearts=1)
    game.play("mark scythe 5 bottom", "mark cities 1 a1", "end", "roll 4 2")
    async with running(game) as player:
        await player.press("4 tab")
        assert star_rows(player) == ["★☆☆☆☆☆"] * 3
        await player.press("escape")
        assert star_rows(player) == ["☆☆☆☆☆☆", "☆☆☆☆☆☆", "★☆☆☆☆☆"]


async def test_hovering_previews_a_mark():
    async with running(on_screen("euphoria pendulum society", roll="4 5")) as player:
        await player.press("4")
        y = next(y for y, row in enumerate(player.rows) if "┃4┃" in row)
        await player.pilot.hover(offset=(player.rows[y].index("┃4┃") + 1, y))
        await player.pilot.pause()
        assert (star_rows(player)[0], player.log[-1]) == ("★☆☆☆☆☆", "roll 4 5")


@pytest.mark.parametrize(
    ("arrows", "move"),
    [
        ("right right down", "cities 3 b2"),
        ("down down down down up", "cities 3 a2"),
        ("right down right right right", "wingspan 3 12"),
        ("left left up", "cities 3 a1"),
    ],
)
async def test_arrows_move_by_what_is_drawn(arrows, move):
    async with running(on_screen("cities wingspan society", roll="3 5")) as player:
        await player.press(f"3 {arrows} enter")
        assert player.log[-1] == f"mark {move}"


async def test_a_place_keeps_its_key_whatever_the_die_and_the_marks():
    game = on_screen("cities wingspan society", roll="3 5")
    async with running(game) as player:
        await player.press("3")
        last_square = re.findall("┗(.)┛", player.text)[-1]
    game.play("mark cities 3 a1", "end", "roll 3 6")
    async with running(game) as player:
        await player.press(f"3 {last_square} u 6 {last_square}")
        assert player.log[-1] == "mark cities 6 c3"


async def test_only_the_places_that_the_die_fits_are_lit():
    game = on_screen("cities wingspan scythe", roll="3 5").play("mark cities 3 b2", "end", "roll 3 1")
    async with running(game.play("mark wingspan 1 7")) as player:
        assert lit_keys(player) == []
        await player.press("3")
        corners, top_of_scythe = 4, 1
        assert len(lit_keys(player)) == corners + top_of_scythe


async def test_a_shape_starts_where_it_pays_and_can_be_moved_and_turned():
    game = on_screen("tapestry pendulum society", roll="3 5")
    async with running(game) as player:
        await player.press("3 a")
        assert "0→0.1" in player.text
        await player.press("enter")
        assert len(purse(game)) == 1
        await player.press("u 3 a up up up up left left left left")
        assert "does not fit" in player.text
        await player.press("enter")
        assert "covers 1 shaded cell" in player.text
        await player.press("space enter")
        assert player.log[-1] == "mark tapestry 3 a1+b1+a2"


async def test_clicking_a_forbidden_place_names_the_rule_and_can_be_overruled():
    async with running(on_screen(roll="3 5").play("mark wingspan 3 7")) as player:
        await player.press("5")
        await player.click("│   │", offset=2)
        assert "one die a turn" in player.text
        await player.click("│   │", offset=2)
        await player.press("!")
        assert player.log[-1] == "force mark wingspan 5 7"


async def test_abilities_and_rewards_ask_only_what_they_need():
    game = on_screen(rewards="wild pair difference discount", roll="3 5", pumpkins=3, hearts=3, coins=3)
    async with running(game) as player:
        await player.press("d + 3 * 4 4 p 5 h c 2 w 5 1 c b h")
        assert player.log[-8:] == [
            "use Ann discount", "adjust 3 4", "reuse 4", "use Ann pair 5", "copy 5", "create 2",
            "use Ann wild 5 1 pay=coins die=1", "use Ann difference pay=hearts",
        ]  # fmt: skip


async def test_a_realm_on_paper_asks_what_it_paid():
    async with running(on_screen("pendulum scythe wingspan", roll="3 5")) as player:
        await player.press("3 a p enter")
        assert player.log[-1] == "mark pendulum 3 gain=pumpkins"


async def test_enter_does_not_throw_dice_away_unasked():
    async with running(on_screen(roll="3 5")) as player:
        await player.press("enter enter enter")
        assert player.game.values["Ann.dice"] == "3,5"
        await player.press("y")
        assert player.log[-1] == "end"


async def test_enter_marks_nothing_that_was_not_previewed():
    async with running(on_screen(roll="3 5")) as player:
        await player.press("3 enter enter")
        assert player.log[-1] == "roll 3 5"


async def test_a_rewards_key_never_marks_a_card():
    async with running(on_screen("cities castles scythe", "same", "3 5")) as player:
        await player.press("3 a")
        assert player.log[-1] == "use Ann same"


async def test_every_way_to_fill_an_order_is_in_view():
    game = on_screen("viticulture pendulum society")
    for grape in range(2, 7):
        game.play(f"roll {grape} {grape}", f"mark viticulture {grape} grape", "end")
    async with running(game.play("roll 1 1")) as player:
        await player.press("1")
        await player.click("┃ 12 ┃")
        for way in ("5+6", "2+3+6", "2+4+5"):
            assert way in player.text
        await player.click("2+4+5")
        assert player.log[-1] == "mark viticulture 1 12:2+4+5"


async def test_a_resource_is_chosen_by_its_initial():
    game = on_screen("euphoria pendulum society", roll="6 1").play("mark euphoria 6 left", "end", "roll 5 1")
    async with running(game) as player:
        await player.press("5 a p")
        assert player.log[-1] == "mark euphoria 5 left:pumpkins"


@pytest.mark.parametrize("size", [COMPACT, (124, 30), (150, 42), FULL])
@pytest.mark.parametrize("realms", ROUNDS)
async def test_nothing_is_clipped_in_a_whole_round_with_every_reward(realms, size):
    game = on_screen(realms, ALL_REWARDS)
    async with running(game, size) as player:
        screen = player.app.screen
        while game["round"] == 1:
            if game["turn"] not in length((1, 5, 9), range(10)):
                game.play(random_line(game.open_game))
                continue
            if dice := game["Ann.dice"]:
                await player.press(f"{dice[0]} tab")
                cards = screen.board.cards
                assert not cards.show_vertical_scrollbar, player.text
                drawn = player.rows[cards.region.y : cards.region.bottom]
                assert not re.search(r"[^\w▲♥◉]…", "\n".join(row[: cards.region.right] for row in drawn)), player.text
            assert screen.play(random_line(game.open_game))


async def test_a_mark_on_paper_is_corrected_in_its_own_form():
    game = on_screen("pendulum scythe wingspan", roll="3 5").play("mark pendulum 3 gain=hearts,coins stars=1")
    async with running(game) as player:
        screen = player.app.screen
        screen.amend(screen.head)
        await player.pilot.pause()
        assert re.search("It paid +hc", player.text)
        await player.press("p p enter")
        assert (purse(game), game["Ann.stars.pendulum"]) == ("PP", 1)


@pytest.mark.parametrize(("keys", "value"), [("c 1", 1), ("h 3", 3), ("b c", 2)])
async def test_a_die_without_a_place_is_bought_only_after_a_warning(keys, value):
    game = on_screen("wingspan scythe euphoria", "difference", "3 5", coins=3, hearts=3)
    game.play("mark wingspan 3 12", "mark scythe 5 top", "fix Ann.hearts 6", "copy 5", "mark euphoria 5 left")
    async with running(game) as player:
        before = list(player.log)
        assert "Buy another die" not in player.text, "every realm has had its die"
        await player.press(keys)
        assert f"An extra {value} has no place" in player.text
        assert player.log == before
        await player.press("y")
        assert len(player.log) == len(before) + 1


async def test_a_notice_hides_neither_the_dice_nor_a_price():
    game = on_screen("my-little-scythe scythe tapestry", "difference", "1 6")
    async with running(game.play("mark my-little-scythe 6 hearts"), COMPACT) as player:
        await player.press("1 i enter")
        assert "only e ends this turn" in player.text
        assert re.search(r"used +used", player.text)
        assert "Buy Difference: 1 " in player.text
