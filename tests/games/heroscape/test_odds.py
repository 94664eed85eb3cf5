"""Odds between two cards, against figures worked out by hand and against a count of every roll."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from tableside import registry
from tableside.engine import replace
from tableside.games.heroscape.rules import attacks, counted_powers, odds
from tableside.games.heroscape.rules.attacks import Figure
from tableside.games.heroscape.rules.duels import Ally, Duel, Fighter, Thrown
from tableside.storage import rulesets
from tests.games.heroscape.playing import CROSSING, fighting

CARR, DEATHWALKER, DRAKE = "agent-carr-rotv", "deathwalker-9000", "sgt-drake-alexander-rotv"
KRAV, IZUMI, RAELIN = "krav-maga-agents", "izumi-samurai", "raelin-the-kyrie-warrior-rotv"

# Life, range, attack and defence.
MASTER_SET = {
    CARR: (4, 6, 2, 4),
    "airborne-elite": (1, 8, 3, 2),
    DEATHWALKER: (1, 7, 4, 9),
    "finn-the-viking-champion": (4, 1, 3, 4),
    "grimnak": (5, 1, 2, 4),
    IZUMI: (1, 1, 2, 5),
    KRAV: (1, 7, 3, 3),
    "marro-warriors": (1, 6, 2, 3),
    "mimring": (5, 1, 4, 3),
    "ne-gok-sa": (5, 1, 3, 6),
    RAELIN: (5, 1, 3, 3),
    DRAKE: (5, 1, 6, 3),
    "syvarris-rotv": (4, 9, 3, 2),
    "tarn-viking-warriors": (1, 1, 3, 4),
    "thorgrim-the-viking-champion": (4, 1, 3, 4),
    "zettian-guards": (1, 7, 2, 7),
}
SPECIAL_DICE = {"airborne-elite": 2, DEATHWALKER: 3, "mimring": 4}


@cache
def rules():
    listing = registry.MODES[CROSSING]
    return rulesets.combine(listing, rulesets.bundled(listing))


def duel(attacker, defender, *ticks, way=0, allies=(), wounds=(0, 0), **situation):
    """A tick is a word of its condition, or that with a number. The allies serve both."""
    cards = rules().cards
    friends = tuple(Ally(cards[key], ("yours", "friendly")) for key in allies)
    pair = (
        Fighter(key, cards[key], cards[key].life - n, friends)
        for key, n in zip((attacker, defender), wounds, strict=True)
    )
    chosen = Duel(rules(), *pair, **situation).each_way[way]
    for word, answer in ((tick, 1) if isinstance(tick, str) else tick for tick in ticks):
        chosen = chosen.answering(next(own for own in chosen.conditions if word in own.text), answer)
    return chosen


@cache
def every_roll(dice, faces):
    """How many of the rolls of six-sided dice show each number of hits, counted one die at a time."""
    if not dice:
        return {0: 1}
    counts = Counter()
    for (hits, count), face in product(every_roll(dice - 1, faces).items(), range(6)):
        counts[hits + (face < faces)] += count
    return counts


def counted_out(attacker, defender, is_special, is_far, higher):
    """The Master Set's powers, written without the ruleset. None if the attack cannot be made."""
    life, reach, attack, _ = MASTER_SET[attacker]
    if not is_special and is_far and (reach == 1 or defender == DRAKE):
        return None
    attack += (higher == "attacker") + 4 * (attacker == CARR and not is_far)
    attack = SPECIAL_DICE[attacker] if is_special else attack
    defence = MASTER_SET[defender][3] + (higher == "defender")
    strikes_back = defender == IZUMI != attacker and not (is_special or is_far)
    dealt, taken, total = Counter(), Counter(), 6 ** (attack + defence)
    for (skulls, one), (shields, other) in product(every_roll(attack, 3).items(), every_roll(defence, 2).items()):
        dealt[0 if defender == KRAV and is_far and shields else max(0, skulls - shields)] += one * other
        taken[max(0, shields - skulls) * strikes_back] += one * other

    def at_least(counts, least):
        return Fraction(sum(count for wounds, count in counts.items() if wounds >= least), total)

    each = [Fraction(dealt[wounds], total) for wounds in range(attack + 1)]
    return each, at_least(dealt, MASTER_SET[defender][0]), at_least(taken, 1), at_least(taken, life)


@pytest.mark.parametrize("attacker", MASTER_SET)
def test_every_pair_of_the_master_set_agrees_with_a_count_of_every_roll(attacker):
    ways = (0, 1) if attacker in SPECIAL_DICE else (0,)
    for case in product(MASTER_SET, ways, (False, True), (None, "attacker", "defender")):
        defender, way, is_far, higher = case
        found = duel(attacker, defender, way=way, is_far=is_far, higher=higher)
        assert (None if found.obstacle else found.odds) == counted_out(attacker, *case), case


def test_the_six_exact_figures():
    assert duel(DEATHWALKER, KRAV, is_far=True).odds.destroys == Fraction(5, 18)
    assert duel(DEATHWALKER, KRAV, "Raelin", way=1, allies=[RAELIN], is_far=True).odds.destroys == Fraction(28, 243)
    on_a_samurai = duel("marro-warriors", IZUMI).odds
    assert (on_a_samurai.destroys, on_a_samurai.attacker_destroyed) == (Fraction(44, 243), Fraction(131, 243))
    assert duel(CARR, "zettian-guards").odds.destroys == Fraction(6349, 11664)
    assert duel("syvarris-rotv", "isamu-fov", is_far=True).odds.destroys == Fraction(3, 10)
    on_crixus = duel("zetacron", "crixus").odds.wounds
    assert on_crixus == list(map(Fraction, ("41/108", "43/108", "4/27", "0", "2/27")))
    assert odds.mean(on_crixus) == Fraction(107, 108)


@pytest.mark.parametrize(
    ("attacker", "defender", "ticks", "situation", "dice"),
    [
        ("krug", "grimnak", [], {"wounds": (5, 0)}, (2 + 5, 4)),
        ("feral-troll", "krug", [], {"wounds": (0, 5)}, (3 + 3, 3)),
        ("sir-denrick", "grimnak", [], {}, (4 + 2, 4)),
        ("sir-denrick", "marro-warriors", [], {}, (4, 3)),
        ("death-knights-of-valkrill", "isamu-fov", [], {}, (2, 0)),
        ("krug", "roman-legionnaires", [("Legionnaires", 2)], {}, (2, 2 + 2)),
        ("krug", "major-x17", [], {}, (2, 3 + 4)),
        ("mimring", "major-x17", [], {"way": 1, "higher": "attacker"}, (4, 3)),
        ("mimring", "krug", ["Finn"], {"allies": ["finn-the-viking-champion"]}, (4 + 1, 3)),
        ("mimring", "krug", ["Finn"], {"allies": ["finn-the-viking-champion"], "way": 1}, (4, 3)),
        ("microcorp-agents", "krug", [], {"higher": "attacker"}, (2 + 2, 3)),
        ("me-burq-sa", "zettian-guards", ["Stare"], {"higher": "defender"}, (3, 0)),
        ("zelrig", "knights-of-weston", [], {"way": 1}, (3, 4 - 2)),
        ("zelrig", "tarn-viking-warriors", [], {"way": 1}, (3, 4)),
        ("air-elemental", "cyprien-esenwein", [], {}, (3, 4 - 1)),
        ("evar-scarcarver", "krug", ["Frost Rage"], {"wounds": (3, 0)}, (2 + 3, 3)),
    ],
)
def test_powers_change_the_dice(attacker, defender, ticks, situation, dice):
    attack_dice = duel(attacker, defender, *ticks, **situation).attack_dice
    assert (attack_dice.attack, attack_dice.defense) == dice


@pytest.mark.parametrize(
    ("attacker", "defender", "ticks", "situation", "destroys"),
    [
        # 2 dice against 1 and a free shield: two skulls and a miss.
        ("krug", "gorillinators", [], {}, Fraction(1, 4) * Fraction(2, 3)),
        # 2 against 4 doubled: any skull, and no shield.
        ("krug", "sentinels-of-jandar", [], {}, Fraction(3, 4) * Fraction(2, 3) ** 4),
        # 2 against 3 wounds with 1/3, and 15 or more saves.
        ("krug", "microcorp-agents", [], {}, Fraction(1, 3) * Fraction(14, 20)),
        # 3 against 1 wounds with 3/4.
        ("syvarris-rotv", "isamu-fov", ["no room"], {}, Fraction(3, 4)),
        # 2 against 1 wounds with 7/12, and from 6 spaces 13 or more saves.
        ("marro-warriors", "mohican-river-tribe", [("Spaces", 6)], {"is_far": True}, Fraction(7 * 12, 12 * 20)),
        # Three skulls: no other roll reaches 6 life.
        ("rechets-of-bogdan", "marcu-esenwein", [], {}, Fraction(1, 8)),
        # Three skulls go through, and fewer must beat 4 dice: 3/8 x 16/81 + 3/8 x 48/81.
        ("deathstalkers", "tarn-viking-warriors", [], {}, Fraction(1, 8) + Fraction(3, 8) * Fraction(64, 81)),
        # 3 against 3 deals one wound with 132/432 and more with 88/432. Then 10 or more deals the second.
        ("estivara", "krug", [], {"way": 1, "wounds": (0, 6)}, (88 + 132 * Fraction(11, 20)) / 432),
        ("deepwyrm-drow", "mimring", [], {"wounds": (0, 3)}, Fraction(88, 432)),
        ("deepwyrm-drow", "crixus", [], {"wounds": (0, 4)}, Fraction(220, 432)),
        ("deepwyrm-drow", RAELIN, [], {"wounds": (0, 3)}, (88 + 132 * Fraction(9, 20)) / 432),
        # A die that is rolled twice misses with 4/9. 2 against 3: 3/4 x no shield + 1/4 x one shield.
        ("krug", "the-einar-imperium", ["Kiova"], {"allies": ["empress-kiova"]}, Fraction(3 * 64 + 240, 4 * 729)),
    ],
)
def test_powers_change_how_a_roll_is_read(attacker, defender, ticks, situation, destroys):
    assert duel(attacker, defender, *ticks, **situation).odds.destroys == destroys


def test_several_attacks_are_added_up_unless_one_changes_the_next():
    twice = duel("krug", "marro-warriors")
    assert (twice.repeated, twice.destroys_in_a_turn) == (2, 1 - Fraction(2, 3) ** 2)
    assert duel("fen-hydra", "krug", wounds=(1, 0)).repeated == 3
    assert [way.repeated for way in duel("major-q9", "krug").each_way] == [0, 3, 4, 9]
    for defender in (IZUMI, "isamu-fov", "sir-dupuis"):
        assert "Double Attack" in counted_powers.of(duel("krug", defender)).not_counted


@pytest.mark.parametrize(
    ("attacker", "defender", "ticks", "situation", "why"),
    [
        (DEATHWALKER, DRAKE, [], {"is_far": True}, "Thorian Speed forbids"),
        (DEATHWALKER, "dzu-teh", ["glacier"], {"is_far": True}, "Glacier Camouflage forbids"),
        ("krug", DRAKE, [], {"is_far": True}, "range 1"),
        ("ana-karithon", "krug", [], {"way": 1}, "must be undead"),
        ("deadeye-dan", "isamu-fov", [], {"way": 1}, "cannot be made on an adjacent"),
        ("laglor", "krug", [], {"way": 1}, "does not know the dice"),
    ],
)
def test_an_attack_without_odds_says_why(attacker, defender, ticks, situation, why):
    assert why in duel(attacker, defender, *ticks, **situation).obstacle


def test_only_the_auras_that_could_reach_a_figure_are_offered():
    game = fighting("Krug, Syvarris", "Finn, Taelord", "Krav, Raelin", "Thorgrim, Zetacron")

    def asked(attacker, defender):
        chosen = attacks.duel(game.game.view(), Figure(attacker), Figure(defender))
        return [condition.text.split(" the ")[0] for condition in chosen.every_condition]

    assert asked((0, "krug"), (2, KRAV)) == ["Next to Finn", "Within 4 spaces of Raelin", "Next to Thorgrim"]
    assert asked((0, "syvarris-rotv"), (2, RAELIN)) == ["Next to Thorgrim"]
    assert asked((0, "syvarris-rotv"), (3, "thorgrim-the-viking-champion")) == []
    game.play("lose Bob Finn", "lose Cy Raelin")
    assert asked((0, "syvarris-rotv"), (2, KRAV)) == ["Has", "Next to Thorgrim"]


def test_an_aura_that_the_app_cannot_count_is_named():
    found = duel("krug", IZUMI, allies=["hatamoto-taro"])
    assert "Heroic Defense Aura" in counted_powers.of(found).not_counted
    assert "Heroic Defense Aura" not in counted_powers.of(replace(found, is_far=True)).not_counted


def test_a_wolf_that_pounces_dies_unless_its_target_does():
    # 5 dice against 4 on 4 life: five skulls and at most one shield, or four and none.
    kills = Fraction(1, 32) * Fraction(48, 81) + Fraction(5, 32) * Fraction(16, 81)
    found = duel("wolves-of-badru", "finn-the-viking-champion", way=1, is_far=True).odds
    assert (found.destroys, found.attacker_destroyed) == (kills, 1 - kills)


def test_a_figure_that_may_roll_no_defence_has_no_free_shield():
    assert duel("deadeye-dan", "warforged-soldiers", way=1, is_far=True).odds.destroys == Fraction(1, 2)
    assert duel("me-burq-sa", "gorillinators", "Stare").odds.destroys == Fraction(7, 8)
    assert duel("wyvern", "warforged-soldiers").attack_dice.result(4, 2).wounds == 4


def test_a_further_figure_defends_against_skulls_that_are_known():
    found = replace(duel(DEATHWALKER, "marro-warriors", way=1), thrown=Thrown(3, 2))
    assert found.odds.destroys == Fraction(8 + 12, 27)  # no shield on 3 dice, or one


@pytest.mark.parametrize(
    ("attacker", "defender", "situation", "group", "name"),
    [
        ("deathwalker-8000", "krug", {"way": 1}, "not_counted", "the further attacks of Rapid Fire Special Attack"),
        ("major-q9", "isamu-fov", {"way": 1}, "not_counted", "the further attacks of Queglix Gun Special Attack"),
        ("syvarris-rotv", "nakita-agents", {"is_far": True}, "not_counted", "Smoke Powder 13"),
        ("syvarris-rotv", "nakita-agents", {}, "idle", "Smoke Powder 13"),
        ("me-burq-sa", IZUMI, {}, "not_counted", "Paralyzing Stare 16"),
        ("me-burq-sa", "krug", {}, "idle", "Paralyzing Stare 16"),
        ("james-murphy", IZUMI, {}, "not_counted", "Whip 12"),
        ("retiarius", IZUMI, {}, "not_counted", "Net Trip 14"),
        ("krug", "roman-legionnaires", {}, "if_ticked", "Shield Wall"),
        ("cyprien-esenwein", IZUMI, {}, "not_counted", "Life Drain"),
    ],
)
def test_a_power_is_named_under_one_true_heading(attacker, defender, situation, group, name):
    account = counted_powers.of(duel(attacker, defender, **situation))._asdict()
    assert [heading for heading, names in account.items() if name in names] == [group]
