"""A rolled attack, and the skip to the final count."""

from random import Random

import pytest

from tableside.engine.history import story
from tableside.games.heroscape.moves import AttackRoll
from tableside.games.heroscape.rules import attacks
from tableside.games.heroscape.rules.attacks import Figure
from tableside.games.heroscape.rules.next_attack import carried_over
from tableside.games.heroscape.screen.turn_attacks import attack_count
from tests.games.heroscape.playing import CROSSING, fighting, with_armies

KRUG_ON_ZETACRON = "by=Ann card=krug on=Bob target=zetacron"


def battle():
    return fighting("Krug", "Zetacron, Isamu")


def latest(game):
    return story.text(game.open_game.session.head)


def test_an_attack_names_both_cards_and_wounds_its_target():
    game = battle().play(f"attack 2 4 2 1 {KRUG_ON_ZETACRON}")
    assert latest(game) == (
        "Ann attacks Bob's Zetacron with Krug, 2 against 4: 2 skulls, 1 shield, 1 wound. "
        "Bob takes 1 wound on Zetacron: 1 of 2 life left."
    )
    assert game.play(f"attack 2 4 1 3 {KRUG_ON_ZETACRON}")["Bob.zetacron.life"] == 1


def test_neither_undo_nor_a_note_gives_another_roll():
    game = battle().play("attack 9 9")
    first = game.log[-1]
    for count in range(4):
        assert game.play("undo", f"note {count}", "attack 9 9").log[-1] == first
    assert len({game.play("attack 9 9").log[-1] for _ in range(6)}) > 1


def test_half_the_attack_dice_show_skulls_and_a_third_of_the_defence_dice_shields():
    game = battle()
    rolls = [game.play("attack 9 9").log[-1].split()[3:] for _ in range(100)]
    assert [sum(map(int, side)) for side in zip(*rolls, strict=True)] == pytest.approx([450, 300], abs=55)


@pytest.mark.parametrize(
    "line", ["attack 2 4 1", "attack 2 4 3 0", "attack 2 0 1 1", "attack 0 1", "attack 2 4 on=Bob"]
)
def test_an_impossible_attack_is_refused(line):
    battle().refuses(line, "malformed")


def test_the_skip_to_the_count_is_one_sentence():
    game = battle().play("end-round", "final-count")
    assert latest(game) == "The table goes from round 2 to the final count."
    assert (game["round"], game.game.position.period) == (12, "Final count")


@pytest.mark.parametrize(
    ("armies", "roll", "told"),
    [
        (("Krug", "Izumi"), "2 5 0 3", "with Counter Strike, 3 wounds struck back. Ann takes 3 wounds on Krug: 5 of 8"),
        (("Krug", "Izumi"), "2 5 0 3 powers=none", "0 skulls, 3 shields, no wound."),
        (("Zetacron", "Crixus"), "2 3 2 0", "with Deadly Shot and One Shield Defense, 4 wounds."),
        (("Zetacron", "Crixus"), "2 3 2 1", "with Deadly Shot and One Shield Defense, 1 wound."),
        (("DW9K", "Krav"), "3 3 3 1 powers=explosion,stealth-dodge", "by Explosion Special Attack, 3 against 3"),
        (("Krug", "Isamu"), "2 1 2 0 rolls=vanish-9:9", "with Vanish 9 rolling 9, no wound."),
        (("Krug", "Isamu"), "2 1 2 0 rolls=vanish-9:8", "with Vanish 9 rolling 8, 2 wounds."),
        (("Krug", "Darrak"), "2 2 1 0 plus=3 rolls=hide-in-darkness:13", "rolling 13 + 3, no wound."),
        (("Sujoah", "Krug"), "4 3 1 0 powers=poison-sting rolls=poison-sting:10,poison-sting:9", "9, 2 wounds."),
        (("Sujoah", "Krug"), "4 3 1 0 powers=poison-sting rolls=poison-sting:20", "Bob loses Krug to 8 wounds."),
        (("Wo-Sa-Ga", "Crixus"), "4 3 2 0 rolls=coil-crush:15", "Bob loses Crixus to 5 wounds."),
        (("MotH", "Krug"), "4 3 3 0 rolls=mortal-strike:2", "Bob takes 5 wounds on Krug"),
    ],
)
def test_powers_read_the_roll_that_the_table_entered(armies, roll, told):
    line = f"attack {roll} by=Ann card={armies[0]} on=Bob target={armies[1]}"
    assert told in latest(fighting(*armies).play(line))


def test_the_app_rolls_a_powers_d20_only_when_it_is_due():
    game = fighting("Krug", "Isamu, Zetacron")
    on_isamu = "by=Ann card=krug on=Bob target=isamu"
    assert game.play(f"attack 2 1 0 0 {on_isamu}").log[-1].endswith("powers=vanish-9")
    roll = int(game.play(f"attack 2 1 1 0 {on_isamu}").log[-1].rpartition("rolls=vanish-9:")[2])
    assert game["Bob.isamu-fov.life"] == (roll >= 9)


def test_rolled_attacks_come_out_as_their_odds_say():
    state = fighting("Syvarris", "Isamu").game.state
    move = AttackRoll(3, 1, by=0, card="syvarris-rotv", on=1, target="isamu-fov", powers=("vanish-9",))
    chance, rng = attacks.RULE.chance(state, move), Random(1)
    hits = sum(attacks.result(state, chance.draw(lambda kind: rng)).wounds > 0 for _ in range(2000))
    assert hits == pytest.approx(600, abs=70)  # 3/10


@pytest.mark.parametrize("rolls", ["vanish-9:21", "vanish-9:0", "chomp:5"])
def test_an_impossible_roll_for_a_power_is_refused(rolls):
    battle().refuses(f"attack 2 1 1 0 by=Ann card=krug on=Bob target=isamu rolls={rolls}", "malformed")


def test_a_tick_about_one_target_is_kept_only_for_that_target():
    state = fighting("Me-Burq-Sa", "Krav, Finn").game.state
    krav, finn = (attacks.duel(state, Figure(state.held[0]), Figure(held)) for held in state.held[1:])
    stared = krav.answering(*krav.conditions, 1)
    assert carried_over(krav, stared, stared).attack_dice.defense == 0
    assert carried_over(finn, stared, None).attack_dice.defense == 4


def miss(card, more=""):
    return f"attack 3 3 0 0 by=Ann card={card} on=Bob target=krug {more}"


@pytest.mark.parametrize(
    ("army", "lines", "made_and_due"),
    [
        ("4th Mass x2", [miss("4th")] * 2, (2, 4)),
        ("4th Mass", ["lose Ann 4th", miss("4th"), "lose Ann 4th", miss("4th")], (2, 3)),
        ("4th Mass", [miss("4th"), "next"], (0, 4)),
        ("4th Mass, Finn", [miss("4th"), miss("finn"), miss("4th")], (1, 4)),
        ("Einar Imperium", [miss("imperium")], (1, 6)),
        ("Syvarris", [miss("syvarris")], (1, 2)),
        ("Finn", [miss("finn")], None),
        ("Airborne Elite", [miss("airborne", "powers=grenade")], None),
    ],
)
def test_the_attacks_of_a_turn_are_counted(army, lines, made_and_due):
    game = fighting(army, "Krug").play(*lines)
    count = attack_count(game.open_game.session.head, Figure(game.game.state.held[0]))
    assert (count and (count.made, count.due)) == made_and_due


def opening(game, target=1):
    state = game.game.state
    return attacks.opening(state, Figure(state.held[0]), Figure(state.held[target]))


@pytest.mark.parametrize(
    ("army", "dice", "plus"),
    [
        ("4th Mass, Sir Gilbert", 3, 0),
        ("4th Mass, Raelin", 2, 0),
        ("Sacred Band, Marcus", 3, 0),
        ("Sacred Band, Parmenio, Finn", 2, 0),
        ("Marro Dividers, Su-Bak-Na", 3, 1),
    ],
)
def test_what_the_armies_settle_starts_ticked(army, dice, plus):
    found = opening(fighting("Krug", army)).attack_dice
    assert (found.defense, found.plus) == (dice, plus)


def test_an_army_that_may_be_incomplete_settles_nothing():
    assert opening(with_armies(CROSSING, "Krug", "4th Mass", track="part")).attack_dice.defense == 2


def test_a_settled_tick_holds_for_a_new_target_and_can_be_taken_off():
    game = fighting("Krav", "4th Mass, Finn")
    line, finn = opening(game), opening(game, 2)
    assert carried_over(line, finn, None).attack_dice.defense == 3
    unticked = line.answering(*line.answers, 0)
    assert carried_over(line, unticked, unticked).attack_dice.defense == 2
