import pytest

from tests.driving import running
from tests.games.small_world.playing import (
    attacked,
    on_the_map,
    take,
)

CONQUEST_BUDGET = 3


def against_a_lone_token(attacker):
    """Bob holds region 2, next to Ann's one Orc in region 3."""
    return take(attacked("orcs hill", [3, 4], attacker, "end tokens=3:1,4:8"), 2)


async def test_a_conquest_is_three_keys_or_two_clicks():
    async with running(on_the_map("elves hill")) as player:
        await player.press("1 8")
        assert "Costs 2 + 1 Lost Tribe = 3" in player.text
        await player.press("enter")
        assert (player.presses, player.log[-1]) == (CONQUEST_BUDGET, "conquer 18")
        await player.click("19∩")
        assert ("Click again" in player.text, player.log[-1]) == (True, "conquer 18")
        await player.click("19∩")
        assert (player.presses, player.log[-1]) == (CONQUEST_BUDGET + 2, "conquer 19")


@pytest.mark.parametrize(
    ("attacker", "offer", "keys", "played"),
    [
        ("ratmen dragon", "g Dragon", "3 g", "conquer 3 by=dragon"),
        ("sorcerers forest", "o Sorcery", "3 o", "conquer 3 by=sorcery"),
        ("ratmen mercenary", "h Hire", "3 h", "conquer 3 hire=1"),
        ("ratmen catapult", "t Catapult", "2 t", "catapult 2"),
        ("slingmen forest", "=3", "1 2 enter", "conquer 12"),
    ],
)
async def test_a_special_attack_is_offered_unasked_and_is_within_the_budget(attacker, offer, keys, played):
    async with running(against_a_lone_token(attacker)) as player:
        assert offer in player.text
        await player.press(keys)
        assert player.log[-1] == played
        assert player.presses <= CONQUEST_BUDGET


async def test_the_catapult_shoots_over_a_region():
    async with running(take(on_the_map("elves catapult"), 2).play("catapult 2")) as player:
        await player.press("1 3 enter")
        assert player.log[-1] == "conquer 13 by=catapult"


async def test_a_berserk_race_rolls_and_then_pays_less():
    async with running(on_the_map("elves berserk")) as player:
        assert "Enter rolls for Berserk" in player.text
        await player.press("b 2 4")
        assert "2 + 1 Lost Tribe − 2 rolled = 1" in player.text
        await player.press("enter")
        assert player.log[-2:] == ["die 2", "conquer 4"]


async def test_mercenaries_count_in_the_odds_and_are_hired_after_the_roll():
    async with running(take(on_the_map("dwarves mercenary"), 6, 7)) as player:
        await player.press("9")
        assert "does not border" in player.text
        await player.press("escape 1 3")
        assert "2 in 6, 6 in 6 with a hire" in player.text
        await player.press("y 0 h")
        assert player.log[-3:] == ["gamble 13", "die 0", "hire"]


async def test_a_region_is_abandoned_by_mouse():
    async with running(attacked("orcs hill", [2, 3]).play("end")) as player:
        await player.click("2≡")
        await player.click("a Abandon")
        assert player.log[-1] == "abandon 2"


async def test_a_region_out_of_reach_is_not_offered_but_can_be_overruled():
    async with running(on_the_map("elves hill")) as player:
        await player.press("1 4")
        assert "Conquer for" not in player.text
        await player.press("enter !")
        assert player.log[-1] == "force conquer 14"


async def test_the_last_attempt_shows_its_odds_and_leads_to_the_redeployment():
    async with running(take(on_the_map("dwarves merchant"), 6)) as player:
        await player.press("7")
        assert "3 in 6" in player.text
        await player.press("enter 1")
        assert "Ann rolls 1 and takes hill 7" in player.text
        await player.press("7 + + + enter")
        assert player.log[-3:] == ["gamble 7", "die 1", "end tokens=6:1,7:4"]


async def test_an_arrow_goes_to_the_region_that_lies_that_way():
    async with running(take(on_the_map("elves hill"), 2)) as player:
        for keys, selected in [("2 right", "▶3♣"), ("left", "▶2≡"), ("down", "▶7∩"), ("left", "▶6▲")]:
            await player.press(keys)
            assert selected in player.text


async def test_an_abilitys_key_says_where_it_works():
    async with running(against_a_lone_token("sorcerers forest")) as player:
        await player.press("o")
        assert "Sorcery: select region 3, then press o." in player.text
        assert all(label in player.text for label in ("2≡", "23≈"))
