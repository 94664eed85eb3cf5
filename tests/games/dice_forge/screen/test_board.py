import re
from random import Random

import pytest
from rich.cells import cell_len

from tableside.ui.kit import lettering
from tests.driving import running
from tests.playing import new

FOUR = "Ann,Bob,Cy,Dee"
ALTERNATIVES = "bear,boar,cerberus,sentinel,typhon,cyclops,triton,shield,ship"
LONG_NAMES = f"{'Al[/]exandrina ' * 2}the First,{'山田太郎' * 10},{'Zoë ' * 9}Z,Dee"


def at_the_table(players="Ann,Bob,Cy"):
    return new("dice-forge", players)


def on_screen(*lines, roll="1gold 1gold", feats="standard", **ann):
    """Ann's first turn after the blessing, with her values as given. The others have rolled two gold."""
    game = new("dice-forge", FOUR, pieces="screen", feats=feats)
    game.play(*(f"fix Ann.{key} {value}" for key, value in ann.items() if key.startswith("die")))
    game.play(f"roll {roll}", *["roll 1gold 1gold"] * 3)
    return game.play(*(f"fix Ann.{key} {value}" for key, value in ann.items() if not key.startswith("die")), *lines)


def die(face):
    return ",".join([face] * 6)


FACE_KEYS = {"1G": "a", "1S": "b", "1M": "d", "2★": "g", "2G+1M": "m", "3G/2★": "v", "blue": "8"}


def typed(keys):
    """With each face's name replaced by its key."""
    return " ".join(FACE_KEYS.get(key, key) for key in keys.split())


def scrolls(player):
    return any(widget.show_vertical_scrollbar and widget.region for widget in player.app.screen.query("*"))


# The key budgets


async def test_a_turn_at_the_table_is_one_key():
    async with running(at_the_table()) as player:
        await player.press("enter")
        assert (player.presses, player.game.values["turn"]) == (1, "Bob")


async def test_a_fight_is_three_keys_and_reminds_of_the_glory_and_of_ousting():
    async with running(at_the_table()) as player:
        await player.press("t")
        assert "12 glory" in player.text
        assert "oust" in player.text
        await player.press("y 4")
        assert "ousted" in player.text
        assert "may take a card on island 6" in player.text
        assert (player.presses, player.log) == (3, ["fight", "paid yes", "tower 4"])


async def test_a_fight_is_three_clicks():
    async with running(at_the_table()) as player:
        for words in ("Fight the tower", "y Paid", "Hydra"):
            await player.click(words)
        assert (player.presses, player.game.values["tower"]) == (3, 4)


async def test_a_refereed_fight_is_played_with_a_full_reserve_and_a_choice():
    async with running(at_the_table()) as player:
        await player.press("g 1 2 space 3 space 1 space 4 1 enter")
        assert "12 gold, 3 sun, 1 moon, 41 glory" in player.text
        await player.press(typed("3G/2★ 1S"))
        await player.press("1 4")
        assert player.log[:2] == ["fight gold=12 sun=3 moon=1 glory=41", "roll 3gold/2glory 1sun"]
        assert player.game.values["tower"] == 4


async def test_one_key_rolls_a_blessing_for_everyone():
    async with running(new("dice-forge", FOUR, pieces="screen")) as player:
        await player.press("enter")
        assert (player.presses, player.log[0].count("roll")) == (1, 4)


# At the table


async def test_a_table_game_is_played_and_added_up():
    async with running(at_the_table()) as player:
        assert "8 9 10" in player.text
        await player.press("enter " * 30)
        await player.press("enter 4 1 a enter")  # and one Hydra
        await player.press("3 0 down 1 2 + 8 enter 9 down 0 enter")
        assert "Ann wins with 67 glory" in player.text


async def test_an_island_can_be_read_at_the_table():
    async with running(at_the_table()) as player:
        await player.press("4")
        assert "Hydra costs 5 sun + 5 moon, is worth 26 glory" in player.text


async def test_the_tower_may_not_stay():
    async with running(at_the_table()) as player:
        await player.press("t y 6")
        assert "moves to another island" in player.text
        assert player.log[-1] == "paid yes"


# On screen


async def test_real_dice_are_two_keys_a_player_once_they_are_switched_on():
    async with running(new("dice-forge", FOUR, pieces="screen")) as player:
        await player.press(typed("c 1S 1M 1G 2★ 1G 1G 1G 1G"))
        assert player.log == ["roll 1sun 1moon", "roll 1gold 2glory", "roll 1gold 1gold", "roll 1gold 1gold"]
        await player.press("e")
        assert "What does Bob's die 1 show?" in player.text


async def test_a_minor_blessing_takes_a_real_die():
    async with running(on_screen(cards="hind")) as player:
        await player.press(typed("enter c 2 2★"))
        assert player.log[-2:] == ["die 2", "roll 2glory"]


async def test_the_odds_are_shown_before_a_fight():
    # Without moon or glory, 4 of the second die's faces can be paid. Any sun rolled leaves too little for the Owl.
    async with running(on_screen(sun=2)) as player:
        assert "66.7% to pay what you roll, 55.6% to afford a feat too" in player.text


async def test_a_face_keeps_its_key_when_another_is_sold_out():
    async with running(on_screen("buy 6gold", gold=12)) as player:
        await player.press(typed("o 2G+1M enter"))
        assert player.log[-1].startswith("buy 2gold+1moon")


async def test_a_face_that_is_too_dear_is_marked_and_refused_at_once():
    async with running(on_screen(gold=5)) as player:
        await player.press("o")
        assert "v ›  5 gold" in player.text
        assert "w ✗  6 gold" in player.text
        await player.press("w")
        assert "costs 6 gold, and Ann has 5" in player.text


@pytest.mark.parametrize(
    ("feats", "keys", "value", "expected"),
    [
        ("standard", "1 a e c 1G 1G 1G 1G 1G 1G 1G 1G 1", "Ann.hammer", 1),
        ("standard", "1 b", "Ann.cards", "chest"),
        ("standard", "2 d", "Ann.cards", "hind"),
        ("standard", "2 g c 1S 2★ 1S 2★ 1S 2★ 2★ 2★", "Ann.glory", 4),
        ("standard", "3 h", "Ann.total", 12),
        ("standard", "3 j 1S", "Ann.die1", "1gold,1gold,1gold,1gold,1gold,x3"),
        ("standard", "4 k c 1G 2★ 1G 2★", "Ann.glory", 4),
        ("standard", "4 m", "Ann.total", 26),
        ("standard", "4 n c 2 2★ 2★ 2★ 2★", "Ann.glory", 8),
        ("standard", "5 p 1S", "Ann.die1", "1gold,1gold,1gold,1gold,1gold,mirror"),
        ("standard", "5 v", "Ann.total", 14),
        ("standard", "t c 1G 1G 5 6 w 1G 1G 1G 1G 1G 1G", "Bob.gold", 2),
        ("standard", "t c 1G 1G 5 6 y", "Ann.cards", "owl"),
        ("standard", "7 z", "Ann.cards", "elder"),
        ("standard", "7 8", "Ann.gold", 8),
        (ALTERNATIVES, "2 d", "Ann.cards", "bear"),
        (ALTERNATIVES, "2 g 3 1S", "Cy.die1", "1gold,1gold,1gold,1gold,1gold,boar-red"),
        (ALTERNATIVES, "3 h e c 1G 1G 1G 1G 1G 1G 1G 2★ h", "Ann.glory", 4),
        (ALTERNATIVES, "4 k c 1G 1M 4 1G 1M 4", "Ann.glory", 4),
        (ALTERNATIVES, "4 m", "Ann.total", 16),
        (ALTERNATIVES, "4 n c 1 1G 4 1G 4 1G 4 1G 4", "Ann.glory", 4),
        (ALTERNATIVES, "5 v c 1", "Ann.gold", 11),
        (ALTERNATIVES, "t c 1G 1G 5 6 w blue 1S", "Ann.die1", "1gold,1gold,1gold,1gold,1gold,shield-blue"),
        (ALTERNATIVES, "t c 1G 1G 5 6 y 1S", "Ann.die1", "1gold,1gold,1gold,1gold,1gold,ship"),
    ],
    ids=lambda value: "alternatives" if value == ALTERNATIVES else None,
)
async def test_each_feat_is_performed_with_keys_alone(feats, keys, value, expected):
    async with running(on_screen(feats=feats, sun=6, moon=6)) as player:
        await player.press(typed(keys))
        assert player.game.values[value] == expected, player.text


@pytest.mark.parametrize(
    ("faces", "clicks", "value", "expected"),
    [
        ("x3 3gold/2glory", ["6 glory"], "Ann.glory", 6),
        ("shield-yellow 3gold/2glory", ["3 gold + 5 glory"], "Ann.glory", 5),
        ("boar-red 1gold", ["1 gold + 1 moon"], "Ann.moon", 1),
        ("ship 1gold", ["4 gold → 2 moon", "Die 2, over 1 gold"], "Ann.gold", 0),
    ],
)
async def test_a_special_face_is_settled_with_the_mouse(faces, clicks, value, expected):
    first, second = faces.split()
    async with running(on_screen(roll=faces, die1=die(first), die2=die(second))) as player:
        for words in clicks:
            await player.click(words)
        assert player.game.values[value] == expected


async def test_a_mirror_offers_what_the_others_show():
    game = new("dice-forge", "Ann,Bob,Cy", pieces="screen").play(f"fix Ann.die1 {die('mirror')}")
    async with running(game.play("roll mirror 1gold", "roll 1sun 1gold", "roll 1gold 2glory")) as player:
        await player.click("› 1 sun")
        assert player.game.values["Ann.sun"] == 1


async def test_reinforcements_are_named_and_used():
    async with running(on_screen(cards="owl,elder", gold=3)) as player:
        assert "may use Owl and Elder" in player.text
        await player.press("enter")
        await player.click("› 1 moon")
        await player.press("c enter")
        assert [player.game.values[f"Ann.{key}"] for key in ("gold", "moon", "glory")] == [0, 1, 4]


async def test_a_large_terminal_shows_the_sanctuary_and_sells_on_a_click():
    async with running(on_screen(), size=(160, 48)) as player:
        await player.click("5 gold")  # the price of 3 gold or 2 glory
        assert "Ferryman" in player.text
        await player.click("1 sun, on die 1")
        assert player.log[-1] == "buy 3gold/2glory 1 1sun"


async def test_the_widest_dice_keep_their_faces_and_averages():
    faces = "1gold/1sun/1moon,2gold+1moon,2glory+2moon,1glory+1sun,shield-red,mirror"
    async with running(on_screen(f"fix Dee.die2 {faces}")) as player:
        assert re.search(r"1G/S/M..2G\+1M..2M\+2★..1 sun \+ 1 glory..red shield..mirror", player.rows[12])
        # A third of a gold and 2 gold, over six faces, are 0.4.
        assert re.search(r"avg \.4G .*★", player.rows[12])


@pytest.mark.parametrize(
    ("players", "pieces", "size"),
    [
        (LONG_NAMES, "screen", (80, 24)),
        ("Ann,Bob,Cy", "screen", (80, 24)),
        ("Ann,Bob", "screen", (80, 24)),
        (LONG_NAMES, "screen", (160, 48)),
        (LONG_NAMES, "table", (80, 24)),
    ],
    ids=["four long names", "three", "two", "full", "table"],
)
async def test_every_kind_of_step_fits(players, pieces, size):
    game = new("dice-forge", players, pieces=pieces, feats=ALTERNATIVES)
    rng, seen = Random(1), set()
    async with running(game, size=size) as player:
        while not game.game.finished:
            state = game.game.state
            if (kind := (type(state.task), state.turn.actions, bool(state.turn.offering), state.phase)) not in seen:
                seen.add(kind)
                player.app.screen.redraw()
                await player.pilot.pause()
                assert not scrolls(player), player.text
                assert {cell_len(row) for row in player.rows} == {size[0]}
                assert "Next:" in player.rows[-4], player.text
            game.play(game.game.write(game.game.mode.sample(state, rng)))
    assert len(seen) > (10 if pieces == "screen" else 4)


@pytest.mark.parametrize(
    ("keys", "placed"), [("1 2 enter", 12), ("1 enter", 1), ("1 escape 0 enter", 0), ("enter", 18), ("a", 18)]
)
async def test_gold_for_the_hammer_is_typed_as_it_is_written(keys, placed):
    game = new("dice-forge", FOUR, pieces="screen")
    game.play("fix Ann.cards hammer", f"fix Ann.die1 {die('6gold')}", f"fix Ann.die2 {die('x3')}")
    async with running(game.play("roll 6gold x3", *["roll 1gold 1gold"] * 3)) as player:
        assert "18 on the Hammer, keep 0" in player.text
        assert not scrolls(player)
        await player.press(keys)
        assert player.log[-1] == f"hammer {placed}"


async def test_always_puts_later_gold_on_the_hammer_unasked():
    game = new("dice-forge", FOUR, pieces="screen").play("fix Ann.cards hammer", *["roll 1gold 1gold"] * 4)
    async with running(game) as player:
        await player.press(typed("a e c 1G 1G 1G 1G 1G 1G 1G 1G"))
        assert (player.game.values["Ann.hammer"], player.game.values["Ann.gold"]) == (4, 3)
        assert "Ann puts 2 gold on the Hammer" in player.text


# What is drawn


async def test_the_headline_glory_includes_the_cards():
    async with running(on_screen(glory=5, cards="hydra,owl")) as player:
        assert "35★ glory" in player.text
        assert player.game.values["Ann.glory"] == 5


async def test_the_reserve_is_drawn_as_tracks():
    game = new("dice-forge", "Ann,Bob", pieces="screen").play("fix Ann.gold 7", "fix Ann.sun 2")
    async with running(game) as player:
        assert "gold  7 ■■■■■■■····· " in player.rows[2]
        assert "sun   2 ■■···· " in player.rows[3]


@pytest.mark.parametrize(("players", "size"), [("Ann,Bob", (80, 24)), (FOUR, (160, 48))])
async def test_each_die_is_six_tiles_of_which_one_is_lit(players, size):
    async with running(new("dice-forge", players, pieces="screen").reach("roll"), size=size) as player:
        tops = [row for row in player.rows if "┏" in row]
        assert len(tops) == len(players.split(","))  # two dice for each pair of players
        assert all(len(re.findall("[╭┏][─━]+[╮┓]", row)) == 12 and row.count("┏") == 2 for row in tops)


async def test_a_long_question_keeps_the_player_who_answers_it_in_view():
    game = new("dice-forge", FOUR, pieces="screen").play(f"fix Dee.die1 {die('ship')}")
    async with running(game.play(*["roll 1gold 1gold"] * 3, "roll ship 1gold")) as player:
        assert "Sanctuary" in player.text
        assert "[ship]" in player.text


# Corrections


async def test_a_refereed_reserve_is_corrected_in_its_form():
    game = at_the_table().play("fight gold=3 sun=2 moon=1 glory=7")
    async with running(game) as player:
        await player.press("l enter 5 enter")
        assert player.log == ["fight gold=5 sun=2 moon=1 glory=7"]


async def test_the_feats_are_corrected_in_their_form():
    async with running(new("dice-forge", feats="random").play("feats bear triton")) as player:
        await player.press("l enter left enter")
        assert player.log == ["feats triton"]


@pytest.mark.parametrize(
    ("players", "shown"), [("Bartholomew,Bob", "Bartholomew"), ("Alexandria Smith,Alexandria Jones", "Alexandria S")]
)
async def test_the_banner_writes_large_a_name_that_tells_the_players_apart(players, shown):
    async with running(at_the_table(players)) as player:
        assert lettering.large(shown)[1] in player.rows[2]


async def test_the_sanctuary_has_every_face_in_words():
    async with running(on_screen()) as player:
        await player.press("o")
        assert "1 gold/sun/moon" in player.text
        assert "1 of everything" in player.text


async def test_like_names_are_told_apart_and_cards_are_named():
    game = new("dice-forge", "Alexandria Smith,Alexandria Jones,Cy,Dee", pieces="screen")
    async with running(game.play(f"fix Cy.die1 {die('2gold+1moon')}", "fix Cy.cards hydra")) as player:
        assert "▶Alex…Smith" in player.text
        assert "Jones" in player.text
        assert re.search("Cy +26★ glory .* Hydra", player.text)
