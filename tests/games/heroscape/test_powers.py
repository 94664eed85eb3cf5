"""The powers as data: which are counted, what they say, when they are recalled, and their d20s."""

import json
import shutil
from pathlib import Path

import pytest

from tableside import registry
from tableside.engine.errors import FileError
from tableside.engine.history import story
from tableside.engine.reference import search
from tableside.games.heroscape.components.powers import UNLISTED
from tableside.games.heroscape.rules import counted_powers, power_reminders, power_texts
from tableside.games.heroscape.rules.duels import Ally, Duel, Fighter
from tableside.play.open_game import OpenGame
from tableside.storage import rulesets
from tests.games.heroscape.playing import CROSSING, STRUGGLE, fighting, house_rule, table, with_armies

FROZEN = Path(__file__).parents[2] / "frozen"


@pytest.fixture(scope="module")
def rules():
    listing = registry.MODES[CROSSING]
    return rulesets.combine(listing, rulesets.bundled(listing))


def latest(game):
    return story.text(game.open_game.session.head)


def recalled(game):
    return [own.power.name for own in power_reminders.now(game.game.view())]


def is_counted(power):
    kinds = [effect.does for effect in power.effects or ()]
    return bool(kinds or power.special) and "by-hand" not in kinds


def test_every_classic_power_is_counted_or_a_reminder(rules):
    kinds = json.loads(Path(__file__).with_name("powers.json").read_text(encoding="utf-8"))
    held = {rules.power_id(name) for card in rules.cards.values() for name in card.powers}
    assert (len(rules.cards), held) == (208, set(rules.powers))
    assert {key for key in held if is_counted(rules.powers[key])} == set(kinds["counted"])
    assert {key for key in held if not is_counted(rules.powers[key])} == set(kinds["reminders"])
    assert all(power.text.endswith(".") for power in rules.powers.values())


def test_every_trait_and_card_that_a_power_names_exists(rules):
    traits = {trait for key, card in rules.cards.items() for trait in rules.traits_of(key, card)}
    assert {card for cards in rules.traits.values() for card in cards} <= set(rules.cards)
    for power in rules.powers.values():
        effects = power.effects or ()
        wanted = [one for effect in effects for one in (*(effect.own or ()), *(effect.foe or ()))]
        wanted += [one for own in effects for one in (*(own.ticked_if_own or ()), *(own.ticked_if_army or ()))]
        wanted += (power.special and power.special.foe) or ()
        named = {trait for one in wanted for trait in one.removeprefix("not ").split(" or ")}
        assert named | {effect.power for effect in effects} | {power.mourns} <= {*traits, UNLISTED, None}, power.name


def test_no_power_of_either_card_is_left_out_in_silence(rules):
    krug = Fighter("krug", rules.cards["krug"], 8)
    for key, card in rules.cards.items():
        fighter = Fighter(key, card, card.life)
        for duel in (*Duel(rules, fighter, krug).each_way, Duel(rules, krug, fighter, is_far=True)):
            ways = [rules.powers[way.special].name for way in duel.ways if way.special]
            named = {*(name for group in counted_powers.of(duel) for name in group), *ways}
            assert named >= {power.name for power in rules.powers_of(card).values()}, key


def test_every_counted_power_changes_some_attack(rules):
    """Each card meets foes of every kind that a power asks about, with every condition ticked."""
    foes = ["krug", "blade-gruts", "zetacron", "cyprien-esenwein", "wolves-of-badru"]
    friends = ["sacred-band", "omnicron-snipers", "finn-the-viking-champion"]
    friends += ["arrow-gruts", "heavy-gruts", "fyorlag-spiders", "anubian-wolves", "knights-of-weston"]
    friends += ["the-einar-imperium", "syvarris-rotv", "shaolin-monks", "crixus", "marro-dividers"]
    seen = {"eternal-strength", "frenzy-enhancement", "unleashed-fury-enhancement", "berserker-charge-enhancement"}

    def fighter(key, *allies):
        return Fighter(key, rules.cards[key], 1, allies)

    for key, card in rules.cards.items():
        wanted = {own for own, power in rules.powers_of(card).items() if is_counted(power)}
        aura = Ally(card, ("yours", "friendly", "spirit"))
        own = [fighter(key), *(fighter(friend, aura) for friend in (*friends, "isamu-fov"))]
        pairs = (pair for one in own for foe in foes for pair in ((one, fighter(foe)), (fighter(foe), one)))
        duels = (Duel(rules, *pair, is_far=far, higher="attacker") for pair in pairs for far in (False, True))
        while not wanted <= seen and (duel := next(duels, None)):
            for way in (*duel.each_way, *Duel(rules, fighter("mimring"), duel.defender).each_way[1:]):
                seen |= {way.way.special, *(source.power for source in way.sources)}
        assert wanted <= seen, key


@pytest.mark.parametrize(
    ("power", "said"),
    [
        ("chomp", "On a d20 of 16 or more (25.0%), the hero is destroyed."),
        ("mind-shackle-20", "On a d20 of 20 (5.0%),"),
        ("water-clone", "10 or more (55.0%), a clone, if it stands on water; of 15 or more (30.0%)"),
        ("chilling-touch", "13 to 15 (15.0%), 1 wound; of 16 to 17 (10.0%), 2 wounds; of 18 to 19 (10.0%), 3 wounds"),
        ("explosion", "Range 7, attack 3."),
    ],
)
def test_a_power_tells_its_numbers(rules, power, said):
    assert said in power_texts.whole(rules, rules.powers[power])


@pytest.mark.parametrize(
    ("asked", "card"), [("chomp", "Grimnak"), ("clone", "Marro Warriors"), ("vanish", "Isamu (FoV)")]
)
def test_rules_search_finds_a_power(asked, card):
    game = table().game
    assert search([*game.mode.topics(game.view()), *game.mode.reference(game.view())], asked)[0].title == card


def test_powers_are_recalled_at_their_moments():
    game = with_armies(CROSSING, "Airborne Elite, Grimnak, Death Chasers", "Mogrimm, Marro Warriors")
    assert recalled(game) == ["The Drop", "Orc Battle Rush", "Combat Leader"]
    assert recalled(game.play("initiative 7 7")) == ["Combat Leader"]
    assert recalled(game.play("first Ann")) == ["Chomp", "Taskmaster Bonding"]
    assert recalled(game.play("reveal Grimnak")) == ["Chomp", "Orc Warrior Enhancement"]
    assert recalled(game.play("lose Bob Mogrimm", "next")) == ["Water Clone"]
    assert recalled(game.play("end-round")) == ["The Drop"]


def test_a_destroyed_card_recalls_what_it_sets_off():
    game = fighting("Krug", "Finn, Cyprien, Sonya")
    assert "Remember" not in latest(game.play("wound Bob Finn 3"))
    assert "Remember Warrior's Attack Spirit 1: Put his figure on" in latest(game.play("wound Bob Finn"))
    assert "Remember Eternal Heartbreak" in latest(game.play("lose Bob Cyprien"))


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("power Ann Grimnak chomp 16", "Ann rolls 16 for Chomp of Grimnak: the hero is destroyed."),
        ("power Ann Grimnak chomp 15", "Ann rolls 15 for Chomp of Grimnak: nothing, as it takes 16."),
        ("power Bob Cyprien chilling 18", "Bob rolls 18 + 2 for Chilling Touch of Cyprien Esenwein: 6 wounds."),
        ("power Bob Cyprien chilling 18 plus=0", "Bob rolls 18 for Chilling Touch of Cyprien Esenwein: 3 wounds."),
    ],
)
def test_a_d20_is_read_with_what_the_army_adds(line, told):
    assert latest(fighting("Grimnak", "Cyprien, Sonya").play(line)) == told


def test_a_d20_is_rolled_once_and_for_a_power_that_has_one():
    game = fighting("Grimnak, Krug", "Zetacron")
    rolled = game.play("power Ann Grimnak chomp").log[-1]
    assert (1 <= int(rolled.split()[-1]) <= 20, game.play("undo", "power Ann Grimnak chomp").log[-1]) == (True, rolled)
    game.refuses("power Ann Grimnak chomp 21", "malformed").refuses("power Ann Krug chomp", "unknown")
    game.play("lose Ann Grimnak").refuses("power Ann Grimnak chomp", saying="is destroyed")


def test_a_card_of_ones_own_may_name_any_power(tmp_path):
    own = '[cards.troll]\nname = "Troll"\npoints = 90\npowers = ["counter strike", "Bad Breath"]\n'
    rules = table(rulesets=house_rule(tmp_path, own)).game.setup.rules
    duel = Duel(rules, Fighter("krug", rules.cards["krug"], 8), Fighter("troll", rules.cards["troll"], 1))
    assert counted_powers.of(duel)[:2] == (["Counter Strike"], ["Double Attack", "Bad Breath"])


@pytest.mark.parametrize(
    ("effects", "cause"),
    [
        ('{ does = "dodje" }', "Did you mean dodge?"),
        ('{ does = "venom" }', "venom needs a d20"),
        ('{ does = "dodge" }, { does = "cap" }', "only one effect"),
    ],
)
def test_a_faulty_power_is_refused_with_its_cause(tmp_path, effects, cause):
    with pytest.raises(FileError, match=rf"powers\.mine.*{cause}"):
        table(rulesets=house_rule(tmp_path, f'powers.mine = {{ name = "Mine", effects = [{effects}] }}'))


@pytest.mark.parametrize("mode", [CROSSING, STRUGGLE])
def test_a_released_save_gets_the_powers(tmp_path, rules, mode):
    """That it keeps its result is tested with the other frozen saves."""
    assert b"Soulborg" not in (FROZEN / f"{mode}.jsonl").read_bytes()
    opened = OpenGame.resume(Path(shutil.copy(FROZEN / f"{mode}.jsonl", tmp_path)))
    opened.close()
    assert (opened.game.setup.rules.powers, opened.game.setup.rules.traits) == (rules.powers, rules.traits)
