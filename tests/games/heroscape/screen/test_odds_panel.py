"""The odds panel, the powers and their rolls, by keys and clicks."""

from fractions import Fraction

import pytest

from tableside.games.heroscape.screen.attack import bars
from tests.driving import running
from tests.games.heroscape.playing import CROSSING, fighting, with_armies

ARMIES = "Deathwalker 9000, Grimnak", "Krav, Raelin, Isamu, Drake"
"""Their keys are a and d; g, h, j and k."""
MISS = "attack 2 3 0 0 by=Ann card=4th on=Bob target=4th"


def words(player):
    return " ".join(player.text.replace("│", " ").split())


async def test_the_odds_are_three_keys_away_and_count_what_is_ticked():
    async with running(fighting(*ARMIES)) as player:
        await player.press("o a g")
        for shown in ("●Normal attack 4 v 3 27.8%", "○Explosion 3 v 3 25.9%", "Counted: Stealth Dodge."):
            assert shown in words(player)
        await player.press("1 s")
        assert "●Explosion 3 v 5 11.5%" in words(player)
        for target in ("Within 4 spaces", "○adjacent", "○Normal"):
            await player.click(target)
        assert "●Normal attack 4 v 3 65.5%" in words(player)
        await player.press("t 3 enter 1 enter")
        assert player.game.values["Bob.krav-maga-agents.life"] == 2


async def test_a_squad_keeps_what_still_holds_until_the_attacker_or_the_turn_changes():
    async with running(fighting("Blade Gruts, Grimnak", "Knights of Weston, Raelin, Krav")) as player:
        await player.press("o a g h 1 2 t 0 0 enter")
        assert all(shown in words(player) for shown in ("Space same card", "Turn [1] 2 3", "0 skulls"))
        await player.press("space")  # 2 dice, height and Grimnak against 4 dice and Raelin's 2
        assert all(shown in words(player) for shown in ("4 v 6", "○defender kept", "Grimnak kept", "Warrior kept"))
        await player.press("t 0 0 enter o j")  # the Agents have 3 dice, and may be far from Raelin
        assert ("4 v 3" in player.text, "Warrior kept" in player.text) == (True, False)
        await player.press("x")
        assert ("2 v 3" in player.text, "kept" in player.text) == (True, False)
        await player.press("t 0 0 enter o g")
        assert "3 v 6" in player.text
        await player.press("escape o o d g t 0 0 enter o a g")
        assert "2 v 4" in player.text
        await player.press("h t 0 0 enter enter enter o a g")
        assert "2 v 4" in player.text


async def test_a_squads_attacks_are_counted_and_none_is_refused():
    async with running(fighting("4th Mass", "4th Mass").play(*[MISS] * 2)) as player:
        assert "Attack 3 of 4: Space" in player.text
        await player.press("space")
        assert all(shown in words(player) for shown in ("Attack 3 of 4 figures", "[✓] Defender: Its whole", "2 v 3"))
        await player.press("t 0 0 enter space t 0 0 enter")
        assert all(shown in words(player) for shown in ("All 4 attacks are made.", "Space Extra attack"))
        await player.press("space")
        assert "Attack 5 of 4: it needs a power" in player.text
        await player.press("t 0 0 enter")
        assert "That was attack 5 of 4" in player.text


async def test_a_destroyed_target_is_not_offered_again():
    async with running(fighting("Krav", "Swog Rider, Krug")) as player:
        await player.press("o d t 1 0 enter")
        assert ("Space" in player.text, "Attack 2 of 3: o" in player.text) == (False, True)
        await player.press("o g t 1 0 enter o enter")
        assert "Krav Maga Agents against Krug, with 7 life" in player.text


async def test_a_forbidden_attack_is_not_rolled_until_it_is_allowed():
    async with running(fighting(*ARMIES).play("reveal Deathwalker")) as player:
        await player.press("o k r")
        assert ("Thorian Speed forbids this attack." in player.text, player.log[-1]) == (
            True,
            "reveal deathwalker-9000",
        )
        await player.press("s r")
        assert player.log[-1].startswith("attack 3 3")


async def test_a_typed_roll_asks_for_the_d20_of_a_power():
    async with running(fighting(*ARMIES)) as player:
        await player.press("d o j t 2 0 enter")
        assert "9 or more (60.0%)" in words(player)
        await player.press("8 enter")
        assert player.game.values["Bob.isamu-fov.life"] == 0


async def test_a_power_is_recalled_read_rolled_and_corrected():
    async with running(fighting(*ARMIES)) as player:
        assert "Press w for Grimnak: Chomp (25.0%)." in player.text
        await player.press("w")
        assert "He bites one small or medium figure" in words(player)
        await player.press("1 1 6 enter")
        assert "rolls 16 for Chomp of Grimnak: the hero is destroyed." in words(player)
        await player.press("l enter 3 enter")
        assert player.log[-1] == "power Ann grimnak chomp 3"


async def test_a_card_that_an_attack_destroys_recalls_its_power():
    async with running(fighting("Krug", "Finn, Krav").play("wound Bob Finn 3")) as player:
        await player.press("a o d t 1 0 enter")
        assert "Press w for Finn the Viking Champion: Warrior's Attack Spirit 1." in player.text


async def test_a_large_card_says_what_its_powers_do():
    async with running(fighting("Deathwalker 9000", "Krav"), size=(160, 48)) as player:
        assert "Stealth Dodge: One shield stops" in player.text


@pytest.mark.parametrize(
    ("army", "value", "left"), [("Deathwalker 9000, Krug", "deathwalker-9000", 0), ("Swog Rider x2", "swog-rider", 1)]
)
async def test_x_destroys_a_hero_of_one_life(army, value, left):
    async with running(fighting(army, "Krav")) as player:
        await player.press("a x")
        assert player.game.values[f"Ann.{value}.life"] == left


@pytest.mark.parametrize(("lines", "keys"), [(["reveal Deathwalker"], "i enter"), ([], "i a enter")])
async def test_thin_ice_for_the_card_in_turn_is_two_keys(lines, keys):
    async with running(fighting(*ARMIES).play(*lines)) as player:
        await player.press(keys)
        assert player.log[-1].startswith("ice Ann deathwalker-9000 ")


async def test_the_second_copy_of_a_hero_attacks_and_is_attacked_by_key():
    async with running(fighting("Feral Troll x2", "Feral Troll x2")) as player:
        await player.press("o 2 d 2 t 1 0 enter")
        assert "by-figure=2" in player.log[-1]
        assert player.game.state.unit(1, "feral-troll").lives == (8, 7)


async def test_a_blast_goes_on_with_its_skulls_and_the_squad_with_its_attack():
    async with running(fighting("Airborne Elite, Krug", "Marro Warriors, Mimring")) as player:
        await player.press("o a g s t 2 0 enter")
        assert "Who else defends against the same 2 skulls?" in player.text
        await player.press("h t 1 enter")
        assert [player.game.values[f"Bob.{card}.life"] for card in ("marro-warriors", "mimring")] == [3, 4]
        await player.press("enter o h")
        assert ("●Grenade" in player.text, "s Switch attack" in player.text) == (True, True)
        await player.press("escape o o")
        assert "Which card attacks?" in player.text


async def test_a_spirit_is_asked_for_once():
    async with running(fighting("Finn, Krug", "Mimring")) as player:
        await player.press("a x")
        assert "Which unique card takes the spirit of Finn" in player.text
        await player.press("d o g")
        assert ("3 v 3" in player.text, "[ ]" in player.text) == (True, False)


async def test_a_spirit_that_was_put_off_is_placed_from_its_card():
    async with running(fighting("Finn, Krug", "Mimring")) as player:
        await player.press("a x enter a s d")
        assert player.log[-1] == "spirit Ann finn-the-viking-champion Ann krug"


@pytest.mark.parametrize(
    ("army", "line", "keys", "value", "expected"),
    [
        ("Ne-Gok-Sa", "power Ann ne-gok-sa shackle 20", "d", "Ann.total", 90 + 120),
        ("Ne-Gok-Sa", "next", "d g", "Ann.total", 90 + 120),
        ("Shades of Bleakewoode", "power Ann shades devour 19", "d", "Ann.shades-of-bleakewoode.life", 2),
        ("Sir Hawthorne, Finn", "power Ann hawthorne stab 1", "g", "Ann.total", 80),
    ],
)
async def test_a_card_is_handed_over(army, line, keys, value, expected):
    async with running(fighting(army, "Krug, Mimring").play(line)) as player:
        await player.press(keys)
        assert player.game.values[value] == expected


async def test_a_water_clone_leads_to_reviving():
    async with running(fighting("Marro Warriors", "Krug").play("lose Ann marro")) as player:
        await player.press("w 1 1 7 enter v")
        assert player.game.values["Ann.marro-warriors.life"] == 4


async def test_the_ice_form_asks_for_stealth_armor():
    async with running(fighting("Microcorp Agents", "Krug")) as player:
        await player.press("i 2 down 1 5 enter")
        assert player.log[-1] == "ice Ann microcorp-agents 2 save=15"


def test_all_wounds_that_destroy_share_one_bar():
    rows = [row.plain for row in bars([Fraction(1, 2), Fraction(1, 4), Fraction(1, 4)], life=1)]
    assert [row.split("█")[0].split() for row in rows] == [["0", "wounds", "50.0%"], ["1+", "wounds", "50.0%"]]
    assert rows[1].endswith("destroyed")


async def test_a_power_is_added_to_initiative_whoever_rolls():
    async with running(with_armies(CROSSING, "Krug", "Mogrimm")) as player:
        await player.press("c 1 4 down 1 2 down 3 enter")
        assert (player.log[-1], "▶Bob (15) › Ann (14)" in player.text) == ("initiative 14 12 plus=0,3", True)
        await player.press("u enter 3 enter")
        assert player.log[-1].endswith(" plus=0,3")
