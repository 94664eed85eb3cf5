"""What powers leave behind: deaths, returns, spirits, changes of hands, and powers that are used up."""

import pytest

from tableside.engine.history import story
from tableside.games.heroscape.rules import armies, attacks, counted_powers, power_reminders
from tableside.games.heroscape.rules.attacks import Figure
from tests.games.heroscape.playing import STRUGGLE, at_the_count, fighting
from tests.games.heroscape.test_description import answer


def latest(game):
    return story.text(game.open_game.session.head)


def attack(roll, card, target, more=""):
    return f"attack {roll} by=Ann card={card} on=Bob target={target} {more}"


def duel(game, attacker, defender):
    return attacks.duel(game.game.view(), Figure(attacker), Figure(defender))


@pytest.mark.parametrize(("roll", "wolves", "finn"), [("5 4 3 0", 2, 1), ("5 4 0 2", 2, 4), ("5 4 4 0", 3, 0)])
def test_a_pounce_costs_the_wolf_unless_it_kills(roll, wolves, finn):
    game = fighting("Wolves of Badru", "Finn, Krug").play(attack(roll, "wolves", "finn", "powers=pounce"))
    assert (game["Ann.wolves-of-badru.life"], game["Bob.finn-the-viking-champion.life"]) == (wolves, finn)
    assert ("so the attacker is destroyed" in latest(game)) == (wolves == 2)


@pytest.mark.parametrize(("lost", "roll", "left"), [(1, 17, 3), (1, 16, 1), (0, 17, 3)])
def test_cell_divide_brings_a_divider_back(lost, roll, left):
    game = fighting("Krug", "Marro Dividers").play(*["lose Bob dividers"] * lost)
    game.play(attack("2 3 2 0", "krug", "dividers", f"rolls=cell-divide:{roll}"))
    assert (game["Bob.marro-dividers.life"], "brings back" in latest(game)) == (left, (lost, roll) == (1, 17))


@pytest.mark.parametrize(
    ("rolls", "left", "told"),
    [
        ("3 save=15", 3, "with Stealth Armor 15 rolling 15, no wound"),
        ("3 save=14", 2, "rolling 14, 1 wound"),
        ("3", 2, "Remember Stealth Armor 15"),
    ],
)
def test_stealth_armor_saves_on_thin_ice(rolls, left, told):
    game = fighting("Microcorp Agents", "Krug").play(f"ice Ann microcorp {rolls}")
    assert (game["Ann.microcorp-agents.life"], told in latest(game)) == (left, True)


def test_stealth_armor_is_rolled_or_asked_for_when_the_ice_breaks():
    game = fighting("Microcorp Agents x4", "Krug")
    lines = [game.play("ice Ann microcorp").log[-1].split() for _ in range(30)]
    assert {(int(words[3]) <= 3, len(words) > 4) for words in lines} == {(True, True), (False, False)}
    assert answer(game, 5, 1, 3, 2, 2, 16).log[-1] == "ice Ann microcorp-agents 2 save=16"
    game.refuses("ice Ann microcorp 2 save=21", "malformed").refuses("ice Bob krug save=15", "malformed")


def test_a_save_from_an_aura_is_recalled_on_thin_ice():
    assert "Remember Sacred Band Defy" in latest(fighting("Sacred Band, Parmenio", "Krug").play("ice Ann sacred 1"))


def test_life_drain_is_recalled_by_a_kill():
    game = fighting("Cyprien, Krug", "Marro Warriors, Mimring")
    assert "Life Drain" not in latest(game.play(attack("3 3 1 0", "cyprien", "mimring")))
    assert "Life Drain" not in latest(game.play(attack("2 3 1 0", "krug", "marro")))
    assert "Remember Life Drain" in latest(game.play(attack("3 3 1 0", "cyprien", "marro")))
    assert "Remember Life Drain" in latest(game.play("reveal Cyprien", "lose Bob marro"))


def test_only_a_figure_on_the_battlefield_attacks_and_not_itself():
    game = fighting("Krug, Feral Troll x2, DW9K", "Mimring").play("lose Ann Krug", "wound Ann troll 8 figure=2")
    game.refuses(attack("2 3 1 0", "krug", "mimring"), saying="No figure of Krug")
    game.refuses(attack("3 3 1 0", "troll", "mimring", "by-figure=2"), saying="Figure 2 of Feral Troll is destroyed")
    on_himself = "attack 3 9 1 0 by=Ann card=dw9k on=Ann target=dw9k"
    game.refuses(on_himself, saying="cannot attack itself").play(f"{on_himself} powers=explosion")


def test_a_blast_keeps_its_skulls_and_the_app_rolls_the_shields():
    game = fighting("DW9K", "Mimring").play(attack("3 3 2", "dw9k", "mimring", "powers=explosion"))
    skulls, shields = map(int, game.log[-1].split()[3:5])
    assert (skulls, game["Bob.mimring.life"]) == (2, 5 - max(0, 2 - shields))
    assert answer(game, 3, 7, 2, 0, 3, 1, 2).log[-1].startswith("attack 3 3 3 2")


@pytest.mark.parametrize(
    ("line", "is_recalled"),
    [
        ("power Ann airborne drop 12", True),
        ("power Ann airborne drop 13", False),
        ("lose Ann airborne", False),
        (attack("3 3 0 0", "airborne", "krug"), False),
    ],
)
def test_the_drop_is_recalled_until_they_have_landed(line, is_recalled):
    game = fighting("Airborne Elite", "Krug").play(line, "end-round")
    assert bool(power_reminders.now(game.game.view())) == is_recalled


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        ([], 120),
        (["end-round", "power Ann airborne drop 13"], 230),
        ([attack("3 3 0 0", "airborne", "mimring")], 230),
        (["fix Ann.airborne-elite.life 3"], 230),
    ],
)
def test_a_squad_that_missed_the_drop_scores_only_once_it_has_landed(lines, total):
    game = fighting("Airborne Elite, Krug", "Mimring").play("power Ann airborne drop 12", *lines)
    assert at_the_count(game).play("bridge none")["Ann.total"] == total


def test_the_drop_is_recalled_once_a_round_and_at_the_count():
    game = fighting("Airborne Elite, Krug", "Mimring").play("end-round", "power Ann airborne drop 12")
    assert not power_reminders.now(game.game.view())
    assert "did not land" in at_the_count(game).game.prompt.reminders[0]
    assert answer(game, 4, 4, 1, 1)["Ann.total"] == 230
    untold = at_the_count(fighting("Airborne Elite", "Rechets"))
    assert ["count 0" in text for text in untold.game.prompt.reminders] == [True, True]


def test_a_reinforcement_has_landed():
    game = fighting("Airborne Elite", "Krug", mode=STRUGGLE).play("end-round")
    assert not power_reminders.now(game.game.view())


@pytest.mark.parametrize(
    ("card", "asked"),
    [
        ("blade-gruts", ["Grimnak"]),
        ("arrow-gruts", ["Rider"]),
        ("knights-of-weston", []),
        ("venom", ["Grimnak", "Rider"]),
    ],
)
def test_an_aura_is_offered_only_to_its_kind_and_to_cards_of_an_unknown_kind(card, asked):
    game = fighting(f"{card}, Grimnak, Swog Rider", "Mimring", rulesets=["marvel"])
    fight = duel(game, (0, card), (1, "mimring"))
    assert [condition.text.split()[-1] for condition in fight.conditions] == asked
    assert not any("Orc" in text for text in counted_powers.assumptions(fight))


def test_what_a_power_adds_to_initiative_decides_the_order():
    game = fighting("Krug", "Mogrimm").play("end-round").refuses("initiative 14 12 plus=3", "malformed")
    assert latest(game.play("initiative 15 12 plus=0,3")) == "Ann and Bob tie with 15, and roll again."
    assert latest(answer(game, 2, 20, 19, 3)) == "Bob wins initiative with 19 + 3 against Ann's 20."


def test_what_is_done_once_a_game_is_refused_after_that():
    throw = attack("2 3 0 0", "airborne", "krug", "powers=grenade")
    game = fighting("Airborne Elite, Atlaga", "Krug").play(throw, throw, "power Ann atlaga bolt 1", "next", "next")
    game.refuses(throw, saying="once a game").refuses("power Ann atlaga bolt 20", saying="is done with")
    assert "once a game" in duel(game, (0, "airborne-elite"), (1, "krug")).each_way[1].obstacle


def test_a_spirit_stays_on_its_card():
    game = fighting("Finn, Krug, Mimring, Romans", "Syvarris").refuses(
        "spirit Ann finn Ann krug", saying="not destroyed"
    )
    game.play("lose Ann Finn").refuses("spirit Ann finn Ann romans", saying="unique")
    assert "puts the spirit of Finn the Viking Champion on Ann's Krug" in latest(answer(game, 5, 1, 7, 2))
    krug, mimring = (duel(game, (0, card), (1, "syvarris-rotv")) for card in ("krug", "mimring"))
    assert (krug.attack_dice.attack, krug.conditions, mimring.attack_dice.attack, mimring.conditions) == (
        2 + 1,
        [],
        4,
        [],
    )
    assert "Warrior's Attack Spirit 1" in counted_powers.of(krug).counted
    game.refuses("spirit Ann finn Ann mimring", saying="for good").refuses("spirit Ann krug Ann mimring", "malformed")


def test_a_card_that_changes_hands_keeps_its_wounds_and_number_and_scores_for_its_holder():
    game = fighting("Ne-Gok-Sa", "Krug, Romans").play("wound Bob Krug 3")
    assert latest(answer(game, 5, 2, 6)).startswith("Ann takes over Krug from Bob. Ann is up to 210 points.")
    assert [game[name] for name in ("Ann.krug.life", "Ann.points", "Bob.points")] == [5, 90, 170]
    assert game.game.state.held == [(0, "ne-gok-sa"), (0, "krug"), (1, "roman-legionnaires")]
    assert "krug" not in game.game.write(armies.to_remember(game.game.state)[0])
    game.refuses("hand-over Bob romans Ann", saying="common").refuses("hand-over Ann krug Ann", "malformed")
    assert at_the_count(game).play("bridge none").game.outcome.rule == "On points, 210 to 50."


def test_taking_the_last_card_wins_and_a_revealed_card_may_leave():
    assert fighting("Ne-Gok-Sa", "Krug").play("hand-over Bob krug Ann").game.outcome.winners == (0,)
    game = fighting("Sir Hawthorne, Krug", "Mimring").play("reveal Hawthorne", "hand-over Ann hawthorne Bob")
    assert (game.game.state.revealed, game["Bob.total"]) == (None, 150 + 90)


def test_one_copy_of_a_hero_changes_hands():
    game = fighting("Feral Troll", "Feral Troll x2").play(
        "wound Bob troll 2 figure=2", "hand-over Bob troll Ann figure=2"
    )
    assert [game.game.state.unit(seat, "feral-troll").lives for seat in (0, 1)] == [(8, 6), (8,)]


def test_a_squad_that_never_landed_holds_no_bridge():
    game = fighting("Airborne Elite, Isamu", "Krug").play("power Ann airborne drop 12", "lose Ann isamu")
    game.play("final-count").refuses("bridge team1", "objection", "figure on the battlefield")
