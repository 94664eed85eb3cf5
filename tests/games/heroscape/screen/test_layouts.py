import pytest

from tableside.games.heroscape.screen import cards
from tableside.games.heroscape.state import Unit
from tableside.ui.kit.lettering import large
from tests.driving import running
from tests.games.heroscape.playing import CROSSING, STRUGGLE, fighting, table, with_armies
from tests.lengths import length

ARMIES = "Krug, Romans x2", "Zetacron, Marro Warriors"
FULL = 160, 48
CARD_WIDTHS = 26, 28, 38, 57


def drawn_large(text, rows):
    return all(any(line.strip() in row for row in rows) for line in large(text))


@pytest.mark.parametrize("width", CARD_WIDTHS)
@pytest.mark.parametrize("height", range(1, 12))
def test_every_card_keeps_to_its_room(width, height):
    """In a short run, each size takes every fourth card, and every card meets every height."""
    every_card, step = list(table().game.setup.rules.cards.items()), length(len(CARD_WIDTHS), 1)
    for key, card in every_card[CARD_WIDTHS.index(width) % step :: step]:
        for unit in (Unit.of(key, card, 1, waits=False), Unit.of(key, card, 3, waits=True).entering(2)):
            rows = cards.draw(cards.Face(0, unit, "a", 0, 1, False, False, True), width, height)
            assert len(rows) == (3 if height == cards.FANNED else height), key
            assert {row.cell_length for row in rows} == {width}, key


@pytest.mark.parametrize(("is_fighting", "shown"), [(True, "Attack 2  Defence 3"), (False, "120 points")])
def test_a_fanned_card_shows_its_dice_during_the_turns(is_fighting, shown):
    krug = Unit.of("krug", table().game.setup.rules.cards["krug"], 1, waits=False)
    assert shown in cards.draw(cards.Face(0, krug, "a", 0, 0, False, False, is_fighting), 38, cards.FANNED)[1].plain


async def test_the_revealed_card_has_a_heavy_edge_and_its_marker():
    async with running(fighting(*ARMIES).play("next", "next")) as player:
        await player.press("a m")
        assert "┏━ a▶Krug" in player.text
        assert "marker 2 120 points" in player.text


async def test_the_full_layout_draws_life_points_markers_and_dice_large():
    game = with_armies(CROSSING, *ARMIES).play("initiative 15 7", "wound Ann Krug 3", "next")
    async with running(game, size=FULL) as player:
        assert drawn_large("5", [row[:14] for row in player.rows])
        assert drawn_large("220", [row[:60] for row in player.rows[7:]])
        heading = next(row for row in player.rows if "▶" in row and "┃ 1 ┃" in row)
        assert heading.index(" 15 ") < heading.index("│✓│") < heading.index("▶") < heading.index(" 7 ")
        assert drawn_large("Bob", [row[60:118] for row in player.rows[7:]])
        assert "Wounded Smash, Double Attack" in player.text


async def test_the_d20s_stay_until_the_round_ends():
    async with running(with_armies(CROSSING, *ARMIES).play("initiative 7 15", "next")) as player:
        assert "Bob (15) › ▶Ann (7)" in player.text
        await player.press("e 1")
        assert "(15)" not in player.text


async def test_the_battlefield_fills_the_room_that_the_cards_leave():
    async with running(table(), size=FULL) as player:
        assert player.text.count("B6") == 5
    many = "Isamu, Otonashi, Kyntela, Marcu, Eldgrim, Theracus, Arkmer"
    async with running(fighting(many, "Krug"), size=FULL) as player:
        assert "B6" not in player.text


async def test_a_rolled_attack_shows_each_die_until_the_next_move():
    async with running(fighting(*ARMIES)) as player:
        await player.press("a o g r")
        (rounds, attack), (turns, defence) = player.rows[1].split("Attack"), player.rows[2].split("Defence")
        assert ("Round [1]" in rounds, "Turn  [1]" in turns) == (True, True)
        assert (attack.count("["), defence.count("[")) == (2, 4)
        assert player.log[-1].startswith(f"attack 2 4 {attack.count('☠')} {defence.count('◆')} ")
        assert "Ann attacks Bob's Zetacron with Krug, 2 against 4: " in player.text
        await player.press("enter")
        assert "skull" not in player.rows[1]


# Corrections. The log opens on its last entry.


async def test_an_army_is_corrected_in_the_builder():
    async with running(fighting(*ARMIES)) as player:
        await player.press("l up up enter")
        assert "220 of 500, 280 left" in player.text
        await player.press("down + enter")
        assert (player.game.values["Ann.points"], len(player.log)) == (270, 3)


async def test_a_pick_is_corrected_in_the_builder():
    async with running(table().play("draft", "first Ann", "pick Krug")) as player:
        await player.press("l enter")
        assert "▶Krug" in player.text
        await player.press("z e t a enter")
        assert player.game.state.cards(0) == {"zetacron": 1}


async def test_rolls_are_corrected_in_their_form():
    async with running(with_armies(CROSSING, *ARMIES).play("initiative 15 7")) as player:
        await player.press("l enter down 1 7 enter")
        assert (player.log[-1], player.game.values["first"]) == ("initiative 15 17", "Bob")


async def test_a_roll_on_thin_ice_is_corrected_in_its_form():
    async with running(fighting(*ARMIES).play("ice Bob Zetacron 6")) as player:
        await player.press("l enter 7 enter")
        assert player.game.values["Bob.zetacron.life"] == 2


async def test_reinforcements_are_corrected_in_their_form():
    async with running(with_armies(STRUGGLE, *ARMIES).play("first Ann", "reinforce Ann Krug Romans free=12")) as player:
        await player.press("l enter right enter")
        assert player.log[-1] == "reinforce Ann roman-legionnaires roman-legionnaires free=12"


async def test_survivors_are_corrected_in_their_form():
    async with running(fighting(*ARMIES)) as player:
        await player.press("v p c 0 4 enter l enter")
        assert "Ann 50, Bob 110" in player.text
        await player.press("1 enter")
        assert (player.game.values["Ann.total"], len(player.log)) == (170, 5)


async def test_a_wound_is_corrected_through_questions():
    async with running(fighting(*ARMIES).play("wound Ann Krug 3")) as player:
        await player.press("l enter 2 enter")
        assert (player.game.values["Ann.krug.life"], len(player.log)) == (6, 4)


async def test_the_bridge_is_told_in_play_and_is_part_of_its_holders_score():
    async with running(fighting("Krug", "Zetacron")) as player:
        assert "holding the bridge alone adds 100 points" in player.text
        await player.press("v p 2")
        assert any("★ Bob" in row and "160 points" in row for row in player.rows)


async def test_no_card_shows_its_key_while_the_keys_are_answers():
    async with running(fighting("Krug", "Zetacron")) as player:
        assert "d Zetacron" in player.text
        await player.press("a")
        assert "d Zetacron" not in player.text
