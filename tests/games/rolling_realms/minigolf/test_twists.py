import json

import pytest

from tableside.engine import Malformed
from tableside.games.rolling_realms.mode.minigolf import booklet, courses
from tests.playing import new


def hole(*conditions, realms="wingspan scythe euphoria", pieces="screen", **fields):
    """The booklet's hole 1, which has Wild, with a target of 1.3."""
    entered = {"realms": realms.split(), "conditions": conditions, "target": 1, **fields}
    return new("minigolf", "Ann", pieces=pieces).play(f"define holes.1 {json.dumps(entered)}")


def story(game):
    return " ".join(sentence.text for sentence in game.open_game.session.story)


@pytest.mark.parametrize(
    ("condition", "made", "missed", "reason"),
    [
        ("each 3", "3,3,6", "2,6,6", "2 stars in the weakest realm, where it takes 3"),
        ("least 5 scythe", "0,5,0", "6,4,6", "4 stars in Scythe, where it takes 5"),
        ("most 1 wingspan", "1,6,6", "2,6,6", "2 stars in Wingspan, where it allows 1"),
        ("within 1", "4,5,4", "4,6,5", "the realms 2 stars apart, where it allows 1"),
    ],
)
def test_a_goal_is_judged_from_the_stars_by_realm(condition, made, missed, reason):
    game = hole(condition, pieces="table").play(f"score stars={missed} resources=0")
    assert (game["hole"], game["strokes"]) == (1, 1)
    assert reason in story(game)
    assert game.play(f"score stars={made} resources=0")["hole"] == 2


def test_saying_that_a_failed_goal_was_met_takes_force():
    game, line = hole("leftover 1", pieces="table"), "score stars=9 resources=2 requirements=met"
    game.refuses(line, saying="2 resources left, where it allows 1")
    assert game.play(f"force {line}")["hole"] == 2


@pytest.mark.parametrize(("hearts", "next_hole"), [(1, 1), (2, 2)])
def test_the_last_turn_on_screen_judges_what_is_kept(hearts, next_hole):
    game = hole("keep 2 hearts", "turns 1").play("roll 4 5", "mark euphoria 4 left", f"fix Ann.hearts {hearts}", "end")
    assert (game["strokes"], game["hole"]) == (1, next_hole)


def test_a_hole_without_a_target_needs_no_answer_once_its_conditions_are_known():
    game = hole("each 2", pieces="table", target=None, has_target=False)
    game.refuses("score total=12", "malformed", "requirements=met")
    assert game.play("score stars=2,2,2 resources=0")["hole"] == 2


def test_a_barred_resource_buys_nothing():
    game = hole("no pumpkins", "start 5 pumpkins", "start 3 hearts").play("roll 6 3")
    for line in ("adjust 3 4", "reuse 3", "mark scythe 6 bottom", "use wild 3 1 pay=pumpkins"):
        game.refuses(line, saying="no pumpkins may be spent")
    assert not [line for line in game.legal if line.startswith(("adjust", "reuse")) or "pay=pumpkins" in line]
    assert game.play("copy 6")["Ann.dice"] == "3,6,6"


def test_a_head_start_is_held_but_not_earned_and_comes_with_every_stroke():
    game = hole("start 2 coins").play("roll 1 2", "create 2", "miss")
    assert (game["Ann.coins"], game["Ann.earned.coins"]) == (2, 0)


def test_a_sale_and_fewer_turns_hold_only_on_their_hole():
    game = hole("sale pumpkins", "turns 2", "start 1 pumpkin").play("roll 1 2", "adjust 1 2")
    assert (game["Ann.pumpkins"], game.game.position.detail) == (0, "Stroke 1 · Turn 1 of 2")
    assert game.play("score total=9", "roll 1 2").game.position.detail == "Stroke 1 · Turn 1 of 9"


@pytest.mark.parametrize(
    ("dice", "fits", "other"),
    [
        ("low", lambda a, b: max(a, b) <= 4, "1 5"),
        ("high", lambda a, b: min(a, b) >= 3, "2 6"),
        ("pairs", lambda a, b: a == b, "1 2"),
        ("sevens", lambda a, b: a + b == 7, "3 3"),
    ],
)
def test_special_dice_are_rolled_and_others_refused(dice, fits, other):
    game = hole(f"dice {dice}", pieces="table").refuses(f"roll {other}", saying="Roll again")
    assert all(fits(*map(int, game.play("go")["rolled"].split(","))) for _ in range(9))


@pytest.mark.parametrize(
    ("conditions", "reason"),
    [
        (["each 3", "most 2 scythe"], "contradict each other"),
        (["least 4 scythe", "most 3 scythe"], "contradict each other"),
        (["no hearts", "sale hearts"], "contradict each other"),
        (["turns 5", "turns 7"], "set the same thing"),
        (["dice low", "dice high"], "set the same thing"),
        (["least 5 scythe", "most 2 wingspan", "within 2"], "two realms 3 stars apart"),
        (["keep 2 coins", "keep 1 heart", "leftover 2"], "leave 3 resources"),
        (["start 2 coins", "no coins", "leftover 1"], "leave 2 resources"),
        (["each 7"], "6 stars at most"),
        (["least 2 tapestry"], "not one of the hole's"),
        (["turns"], 'like "turns 7"'),
        (["turns 0"], "from 1 to 30"),
        (["no apples"], "pumpkins, hearts, coins"),
        (["sing"], "is no condition"),
    ],
)
def test_conditions_that_cannot_hold_are_refused_with_the_reason(conditions, reason):
    hole().refuses(f"define holes.1 {json.dumps({'conditions': conditions})}", "malformed", reason)


def test_fixing_the_pieces_holds_from_the_next_stroke():
    game = hole(pieces="table").play("roll 4 5", "fix pieces screen")
    game.refuses("mark euphoria 4 left", "wrong-step")
    assert game.play("miss", "roll 4 5", "mark euphoria 4 left")["Ann.stars.euphoria"] == 1


@pytest.mark.parametrize(
    ("conditions", "target", "reason"),
    [
        (["least 4 cities", "most 1 wingspan"], 1, "Between Two Cities needs 4 stars"),
        (["least 5 viticulture", "most 5 viticulture"], 1, "stars 2 at a time"),
        (["each 3", "most 3 viticulture"], 1, "stars 2 at a time"),
        (["least 3 wingspan", "most 3 wingspan", "within 0"], 1, "'within 0' cannot be met"),
        (["most 0 wingspan", "most 0 viticulture"], 8, "allow 0 stars"),
        (["most 1 wingspan", "leftover 2"], 8.3, "allow 8 stars and 2 resources"),
        (["most 1 wingspan", "within 1", "leftover 0"], 5, "allow 4 stars"),
        (["keep 30 coins", "keep 30 hearts"], 1, "keep 60 resources"),
    ],
)
@pytest.mark.parametrize("level", ["target", "hard_target"])
def test_conditions_that_the_realms_or_the_target_rule_out_are_refused(conditions, target, reason, level):
    entered = json.dumps({"conditions": conditions, level: target})
    hole(realms="wingspan cities viticulture", hard_target=1).refuses(f"define holes.1 {entered}", "malformed", reason)


def test_a_target_that_can_just_be_reached_is_accepted():
    game = hole("most 1 wingspan", "leftover 2", realms="wingspan cities viticulture", target=8.2, hard_target=8.2)
    assert game.play("score stars=1,1,6 resources=2")["hole"] == 2


def test_none_of_our_holes_is_taken_for_impossible():
    rules = hole().game.setup.rules
    assert not any(rules.why_impossible(own.hole, own.hole.hard_target) for own in courses.catalogue())


@pytest.mark.parametrize(
    ("conditions", "missed", "possible", "reason"),
    [
        (["keep 4 hearts"], "stars=9 resources=3", "stars=9 resources=4", "3 resources left, where it takes 4"),
        (["keep 1 coin", "keep 1 heart"], "stars=3,3,3 resources=1", "stars=3,3,3 resources=2", "1 resource left"),
        (["each 4"], "stars=11 resources=0", "stars=12 resources=0", "11 stars in all, where it takes 12"),
        (["each 4"], "total=11.9", "total=12", "at most 11 stars in all"),
        (["each 2", "least 6 scythe"], "stars=9 resources=0", "stars=10 resources=0", "where it takes 10"),
        (["most 1 scythe"], "stars=14 resources=0", "stars=13 resources=0", "14 stars in all, where it allows 13"),
        (["within 0"], "stars=10 resources=0", "stars=9 resources=0", "at least 1 star apart"),
    ],
)
def test_a_twist_that_the_score_disproves_is_missed(conditions, missed, possible, reason):
    game = hole(*conditions, pieces="table").refuses(f"score {missed} requirements=met", saying=reason)
    assert game.play(f"score {missed}")["hole"] == 1
    assert game.play(f"score {possible}")["hole"] == 2


@pytest.mark.parametrize(
    ("condition", "mark", "reason"),
    [("most 0 euphoria", "euphoria 4 left", "1 star in Euphoria"), ("least 6 wingspan", "wingspan 1 16", "at most 5")],
)
def test_a_typed_score_does_not_undo_what_the_cards_on_screen_prove(condition, mark, reason):
    game = hole(condition).play("roll 4 1", f"mark {mark}", "score total=12")
    assert game["hole"] == 1
    assert reason in story(game)


def test_none_under_hard_does_not_wipe_the_normal_target():
    game = hole().game
    with pytest.raises(Malformed, match="none under Target"):
        booklet.entered(game.setup.rules, game.scope(), 1, "hard_target", "None")


def test_a_solo_story_names_the_player_and_not_the_table():
    game = hole()
    assert story(game).startswith("Ann describes hole 1")
    assert story(game.play("fix hole 2")).startswith("Ann goes to the start of hole 2.")
