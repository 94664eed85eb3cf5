import pytest

from tableside.engine.errors import SetupError
from tableside.games.small_world.rules import income
from tests.games.small_world.playing import RULES, at_the_table, bob_picks, earns
from tests.playing import new


@pytest.mark.parametrize(("count", "rounds"), [(2, 10), (3, 10), (4, 9), (5, 8), (6, 8)])
def test_the_number_of_rounds_follows_the_players(count, rounds):
    assert f"of {rounds}" in new("small-world", ",".join("ABCDEF"[:count])).game.position.period


def test_six_players_have_no_map_on_screen():
    with pytest.raises(SetupError, match="no map"):
        new("small-world", "A,B,C,D,E,F", pieces="screen")


def test_skipping_pays_a_coin_each_and_homunculi_gather_a_token():
    game = new("small-world").play(
        "deal homunculi imperial", "deal ratmen merchant", "deal humans forest", "go", "pick 3"
    )
    assert (game["Ann.total"], game["Ann.tokens"], game["row.1.coins"]) == (3, 9, 1)
    bob_picks(game.play("go", "score coins=0"))
    assert (game["Bob.total"], game["Bob.tokens"]) == (6, 10)


def test_a_skip_must_be_afforded_before_the_coins_on_the_pick_are_taken():
    game = new("small-world").play("go", "bonus Ann -3", "fix row.4.coins 5").refuses("pick 4", saying="has 2")
    game.refuses("pick 7", "unknown")


def test_a_banner_or_badge_is_dealt_once_and_the_pack_can_be_left_out():
    new("small-world").play("deal elves hill").refuses("deal elves swamp").refuses("deal orcs hill")
    new("small-world", **{"power-pack": "no"}).refuses("deal pixies hill", "unknown")


def test_the_rulebooks_names_are_accepted():
    game = new("small-world").play("deal Plombirki Entrenched", 'deal "witch doctors" siege', "deal Rogatchiki Venal")
    assert game.log == ["deal ice-witches barricade", "deal pygmies catapult", "deal slingmen corrupt"]


def test_without_the_row_a_pick_is_named():
    game = new("small-world", row="no").play("pick homunculi hill paid=2 took=1 gathered=3")
    assert (game["Ann.total"], game["Ann.tokens"]) == (4, 12)


@pytest.mark.parametrize(
    ("combination", "counts", "coins"),
    [
        ("dwarves flying", "regions=3 mines=2", 5),
        ("humans flying", "regions=3 farmland=2 forest=1", 5),
        ("wizards flying", "regions=3 magic=1", 4),
        ("orcs pillaging", "regions=3 nonempty=2", 7),
        ("slingmen flying", "regions=3 slings=2", 5),
        ("elves alchemist", "regions=3", 5),
        ("elves forest", "regions=3 forest=2", 5),
        ("elves hill", "regions=3 hill=1", 4),
        ("elves swamp", "regions=3 swamp=3", 6),
        ("elves merchant", "regions=3 declined=2", 8),
        ("elves fortified", "regions=3 fortresses=1", 4),
        ("elves barricade", "regions=4 declined=3", 10),
        ("elves barricade", "regions=5", 5),
        ("elves barricade", "regions=0", 3),
        ("elves imperial", "regions=5 declined=2", 9),
        ("elves imperial", "regions=3", 3),
        ("elves mercenary", "regions=5 hired=2", 3),
        ("elves flying", "regions=3 mines=9 slings=2 hired=1 corrupt=1 pots=2 pots-taken=1 loot=3 winter=1", 3),
        ("elves merchant", "coins=11", 11),
    ],
)
def test_a_turns_income(combination, counts, coins):
    assert earns(at_the_table(combination), f"score {counts}") == coins


def test_wealthy_pays_on_the_first_turn_only():
    game = bob_picks(at_the_table("elves hill").play("score"))
    assert earns(game, "score regions=1", "Bob") == 8
    assert earns(game.play("score"), "score regions=1", "Bob") == 1


@pytest.mark.parametrize(
    ("combination", "counts", "saying"),
    [
        ("humans forest", "regions=3 farmland=2 forest=2", "2 farmlands + 2 forests is more"),
        ("wizards hill", "regions=1 magic=2", "2 magic sources"),
        ("elves fortified", "regions=3 fortresses=2", "One Fortress"),
        ("leprechauns hill", "regions=2 pots=3", "One Pot"),
        ("elves mercenary", "regions=9 hired=6", "-1 coins"),
        ("elves mercenary", "regions=1 hired=2", "hold only 1 region"),
        ("orcs hill", "regions=2 nonempty=3", "hold only 2 regions"),
        ("slingmen hill", "regions=2 slings=3", "hold only 2 regions"),
        ("elves hill", "regions=12", "11 Elves for 12 regions"),
        ("skags hill", "regions=3 loot=10", "9 coins, not 10"),
        ("ice-witches hill", "regions=3 winter=1", "in 0 regions"),
    ],
)
def test_an_impossible_count_is_refused_with_its_arithmetic(combination, counts, saying):
    at_the_table(combination).refuses(f"score {counts}", saying=saying)


def second_turn(ann, bob="ratmen hill", first="score regions=3"):
    return bob_picks(at_the_table(ann, bob).play(first)).play("score regions=1")


def next_pick(game, combination):
    """Bob passes, and Ann takes `combination` by name."""
    return game.play("score", f"pick {combination}")


def without_row(ann):
    return new("small-world", row="no").play(f"pick {ann}", "score regions=3", "pick ratmen hill", "score")


def test_bonuses_end_in_decline_except_the_dwarves():
    assert earns(second_turn("dwarves alchemist").play("decline"), "score declined=3 mines=2") == 5
    assert earns(second_turn("wizards merchant").play("decline"), "score declined=3 magic=2") == 3


def test_a_new_race_cannot_decline_at_once():
    at_the_table("elves hill").refuses("decline", saying="later")


@pytest.mark.parametrize(
    ("first", "second", "declined"),
    [("flying", "swamp", "orcs"), ("spirit", "swamp", "elves,orcs"), ("swamp", "spirit", "elves,orcs")],
)
def test_an_older_declined_race_leaves_unless_one_is_a_spirit(first, second, declined):
    game = next_pick(without_row(f"elves {first}").play("decline", "score"), f"orcs {second}")
    assert game.play("score", "score", "decline")["Ann.declined"] == declined


def test_a_banner_goes_under_the_stack_and_a_badge_to_the_discards():
    game = second_turn("elves flying").play("decline", "score declined=0 gone=elves", "score", "pick 1")
    race, power = game.legal[0].split()[1:]
    game.refuses(f"deal elves {power}", saying="under the stack").refuses(f"deal {race} flying", saying="discarded")


def test_stout_may_decline_after_scoring_without_scoring_again():
    game = at_the_table("elves stout").play("score regions=3")
    assert game.game.prompt.default == "stay"
    assert (earns(game, "decline"), game["Ann.declined"], game.game.prompt.players) == (0, "elves", (1,))


def test_soul_touch_brings_the_older_race_back_in_place_of_a_pick():
    game = next_pick(without_row("elves wealthy").play("decline", "score"), "orcs soul-touch")
    game.play("score", "score", "decline")
    assert earns(game, "score declined=6") == 6
    game.play("score")
    assert (game["Ann.race"], game["Ann.power"], game["Ann.tokens"], game["Ann.declined"]) == (
        "elves",
        "wealthy",
        10,
        "orcs",
    )
    assert earns(game, "score regions=2") == 2


def test_soul_touch_with_no_declined_race_is_an_ordinary_decline():
    assert (
        without_row("elves soul-touch").play("decline", "score", "score").game.prompt.text == "Ann picks a combination"
    )


def test_copycat_borrows_the_effect_but_not_the_tokens_until_its_next_turn():
    game = at_the_table("elves copycat", "ratmen merchant").refuses("copy copycat", saying="in the row")
    assert (earns(game.play("copy merchant"), "score regions=3"), game["Ann.tokens"]) == (6, 9)
    assert earns(bob_picks(game).play("score"), "score regions=3") == 3


def test_a_copied_wealthy_pays_only_on_the_races_first_turn_and_a_copied_spirit_does_nothing():
    game = new("small-world", row="no").play("pick elves copycat", "copy wealthy")
    assert earns(game, "score") == 7
    assert earns(game.play("pick ratmen hill", "score", "copy wealthy"), "score") == 0
    next_pick(game.play("score", "copy spirit", "decline", "score"), "orcs swamp")
    assert game.play("score", "score", "decline")["Ann.declined"] == "orcs"


@pytest.mark.parametrize(("purse", "paid"), [(5, 2), (1, 1), (0, 0)])
def test_the_attacker_pays_corrupt_for_each_region_as_far_as_they_can(purse, paid):
    game = bob_picks(at_the_table("elves corrupt", "ratmen hill").play("score")).play(f"fix Bob.coins {purse}")
    assert (earns(game, "score regions=4 corrupt=2"), game["Bob.total"]) == (paid, purse - paid + 4)


def test_pots_go_to_a_conqueror_or_pay_at_the_start_of_the_next_turn():
    game = bob_picks(at_the_table("leprechauns flying", "ratmen hill").play("score regions=4 pots=4"))
    game.refuses("score regions=5 pots-taken=5", saying="4 Pots").play("score regions=1 pots-taken=1")
    assert (game["Ann.total"], game["Bob.total"]) == (5 + 4 + 3, 5 + 1 + 1)


def test_there_are_sixteen_pots_in_the_game():
    game = second_turn("leprechauns flying", first="score regions=10 pots=10")
    game.refuses("score regions=10 pots=7", saying="6 Pots left")


def test_loot_and_winter_count_once_their_races_are_in_play():
    assert (
        earns(bob_picks(at_the_table("skags flying", "elves hill").play("score")), "score regions=2 loot=3", "Bob") == 5
    )
    game = bob_picks(at_the_table("ice-witches flying", "elves hill").play("score"))
    assert earns(game, "score regions=3 winter=2", "Bob") == 1


def test_the_form_asks_only_what_can_pay():
    game = bob_picks(at_the_table("skags corrupt", "humans pillaging").play("score"))
    assert income.relevant(game.game.state) == (["regions", "farmland", "nonempty"], ["corrupt", "loot"])


def test_tokens_are_asked_for_only_on_a_tie():
    def last_round(bob):
        return second_turn("elves flying").play("fix round 10", "score coins=1", f"score coins={bob}")

    assert last_round(4).game.winners == ["Bob"]
    assert last_round(3).play("tokens Ann 7", "tokens Bob 9").game.winners == ["Bob"]
    assert last_round(3).play("tokens Ann 7", "tokens Bob 7").game.winners == ["Ann", "Bob"]


def test_the_witches_owner_is_asked_about_winter_only_for_another_race():
    game = at_the_table("ice-witches flying")
    assert income.relevant(game.game.state) == (["regions"], [])
    game = next_pick(without_row("elves flying").play("decline", "score"), "ice-witches swamp")
    assert earns(game, "score regions=3 declined=2 winter=1") == 4


def test_skags_are_asked_for_their_own_loot_when_they_decline_and_in_the_last_round():
    game = second_turn("skags flying")
    assert income.relevant(game.game.state) == (["regions"], [])
    assert income.relevant(game.play("fix round 10").game.state) == (["regions", "loot"], [])
    assert income.relevant(game.play("decline").game.state) == (["declined", "loot"], [])
    assert earns(game, "score declined=3 loot=4") == 7


@pytest.mark.parametrize(
    ("power", "saying"), [("swamp", "The Elves leave the map."), ("soul-touch", "The Elves stay, and return")]
)
def test_a_decline_says_what_becomes_of_the_older_race(power, saying):
    game = next_pick(without_row("elves flying").play("decline", "score"), f"orcs {power}")
    assert saying in game.play("score", "score", "decline").game.prompt.reminders[0]


def test_soul_touch_brings_nothing_back_that_was_wiped_out_meanwhile():
    game = next_pick(without_row("elves flying").play("decline", "score"), "orcs soul-touch")
    game.play("score", "score", "decline", "score declined=3 gone=elves", "score")
    assert game.game.prompt.text == "Ann picks a combination"


@pytest.mark.parametrize("race", RULES.races)
def test_only_the_dwarves_have_a_bonus_in_decline(race):
    game = new("small-world", row="no").play(f"pick {race} flying", "score")
    game.play(f"pick {'elves' if race == 'ratmen' else 'ratmen'} hill", "score", "decline")
    counts = "declined=3 farmland=1 mines=2 magic=1 nonempty=1 slings=1 pots=1 winter=1"
    assert earns(game, f"score {counts}") == (5 if race == "dwarves" else 3)


@pytest.mark.parametrize("power", RULES.powers)
def test_no_power_has_a_bonus_in_decline(power):
    game = new("small-world", row="no").play(f"pick elves {power}", "score", *(["stay"] if power == "stout" else []))
    game.play(f"pick ratmen {'swamp' if power == 'hill' else 'hill'}", "score", "decline")
    assert earns(game, "score declined=4 forest=1 hill=1 swamp=1 nonempty=1 fortresses=1 hired=1") == 4


def test_homunculi_gather_no_more_than_their_supply():
    assert new("small-world", row="no").play("pick homunculi hill gathered=9")["Ann.tokens"] == 15


def test_a_name_is_looked_for_among_the_tiles_that_could_be_dealt_or_copied():
    assert new("small-world").play("deal humans merchant", "deal elves merc").log[-1] == "deal elves mercenary"
    game = new("small-world").play("deal elves copycat", "deal ratmen merchant")
    game.play("deal orcs hill", "deal giants forest", "deal trolls swamp", "deal humans flying", "pick 1")
    assert game.play("deal wizards stout", "copy merc").log[-1] == "copy merchant"


@pytest.mark.parametrize(
    ("combination", "count", "words"),
    [
        ("orcs flying", "nonempty", "5 non-empty conquests"),
        ("slingmen flying", "slings", "5 sling conquests"),
        ("elves mercenary", "hired", "5 Mercenary conquests"),
    ],
)
def test_too_many_conquests_are_refused_in_words(combination, count, words):
    at_the_table(combination).refuses(f"score regions=4 {count}=5", "objection", f"only 4 regions, too few for {words}")
