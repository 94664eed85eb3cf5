import pytest

from tableside.play.open_game import OpenGame
from tableside.storage import rulesets
from tests.playing import Played, new

MADE, MISSED = "score total=20 requirements=met", "score total=1 requirements=missed"

HOLES = [
    ("wild", 8.3, 9.8), ("pair", 12.3, 13.3), ("same", None, None), ("discount", 14.3, 16.3), ("pair", 12.3, 13.8),
    ("loan", 12.3, 14.3), ("same", 13.3, 13.8), ("difference", 9.3, 11.3), ("same", 11.3, 12.3),
    ("difference", 13.3, 13.8), ("pair", 9.3, 10.3), ("wild", 16.3, 17.3), ("difference", None, None),
    ("discount", 15.3, 15.8), *[(None, None, None)] * 4,
]  # fmt: skip


def course(**options):
    return new("minigolf", "Ann", **options)


def details(game):
    return game.game.mode.details(game.game.state)


@pytest.mark.parametrize(("hole", "printed"), list(enumerate(HOLES, 1)))
def test_each_hole_has_its_reward_and_targets_and_is_0_3_lower_without(hole, printed):
    reward, normal, hard = printed
    game = course().play(f"fix hole {hole}")
    assert (game["reward"], game["target"], game.play("fix level hard")["target"]) == (reward, normal, hard)
    bare = course(rewards="no").play(f"fix hole {hole}")
    assert (bare["reward"], bare["target"]) == (None, normal and round(normal - 0.3, 1))


def test_reaching_the_target_exactly_makes_the_hole_and_an_unused_reward_counts():
    game = course().play("use wild", "score stars=8 resources=2")
    assert (game["hole"], game["last"]) == (1, 8.2)
    game.play("score stars=8 resources=0")
    assert (game["hole"], game["last"], game["strokes"], game["Ann.total"]) == (2, 8.3, 2, 2)


def test_the_other_requirements_are_met_unless_told():
    game = course().play("score total=20 requirements=missed")
    assert game["hole"] == 1
    assert game.play("score total=20").log[-1] == "score Ann total=20 requirements=met"


def test_a_hole_without_a_target_is_judged_by_asking():
    game = course().play("fix hole 3").refuses("score total=20", "malformed", "requirements=")
    assert game.play("score total=0 requirements=met")["hole"] == 4


def test_giving_up_is_a_stroke_without_a_score():
    game = course().play("score total=1", "roll 1 2", "use wild", "miss")
    assert (game["strokes.1"], game["last"], game["turn"], game["Ann.used"]) == (2, None, 0, "")


def test_eighteen_holes_make_a_complete_course():
    game = course().play(MISSED, *[MADE] * 18)
    assert (game.game.winners, game["over-par"], details(game)["complete"]) == (["Ann"], 19 - 36, True)


def test_strokes_from_paper_complete_a_course_but_skipped_holes_do_not():
    typed = course().play(*(f"fix strokes.{hole} 3" for hole in range(1, 18)), "fix hole 18", MADE)
    assert (typed["Ann.total"], details(typed)["complete"]) == (52, True)
    assert not details(course().play("fix hole 18", MADE))["complete"]


def test_a_correction_leaves_later_attempts_on_their_holes():
    game = course().play(MADE, "roll 1 2", MADE, "amend 1 score total=1")
    assert (game["strokes.1"], game["strokes.2"], game["hole"], len(game.log)) == (1, 1, 3, 3)
    game.play("amend 2 roll 6 6")
    assert game["strokes.2"] == 1
    assert game.play("fix hole 1", MADE)["hole"] == 3  # hole 2 is made, so it is passed over


def test_an_attempt_keeps_its_level():
    game = course().play("score total=9", "fix level hard", MADE)
    assert (game["hole"], details(game)["level"]) == (3, "mixed")


def test_an_entered_hole_counts_at_once_and_on_later_courses():
    entry = 'define holes.15 {"target": 10, "reward": "loan", "realms": ["wingspan", "scythe", "cities"]}'
    assert course().play("fix hole 15", entry)["target"] == 10.3
    later = course(pieces="screen").play("fix hole 15", "roll 3 5", "mark wingspan 3 7")
    assert (later["target"], later["reward"], later["Ann.pumpkins"]) == (10.3, "loan", 1)


@pytest.mark.parametrize(
    "mistake",
    [
        'holes.15 {"realms": ["wingspan", "scythe", "citys"]}',
        'holes.15 {"realms": ["wingspan", "scythe"]}',
        'holes.15 {"target": "ten"}',
        'holes.15 {"target": -3}',
        'holes.15 {"reward": "lone"}',
        'holes.19 {"target": 10}',
        'holes.3 {"target": 10}',
        'holes.x {"target": 10}',
    ],
)
def test_a_mistyped_hole_never_spoils_the_remembered_course(mistake):
    game = course().play('define holes.16 {"target": 11}')
    remembered = rulesets.remembered_file(game.open_game.listing)
    before = remembered.read_text()
    game.refuses(f"define {mistake}", "malformed", "holes.")
    assert remembered.read_text() == before


def test_undoing_an_entered_hole_forgets_it():
    course().play('define holes.15 {"target": 10}', 'define holes.15 {"target": 99}', "undo")
    assert course().play("fix hole 15")["target"] == 10


def test_a_hole_without_realms_is_played_as_at_the_table():
    course(pieces="screen").play("roll 3 5", "use wild").refuses("mark wingspan 3 7", "wrong-step")


def test_on_screen_the_last_turn_ends_the_attempt():
    game = course(pieces="screen").play('define holes.1 {"realms": ["wingspan", "pendulum", "society"]}', "roll 1 2")
    game.play("mark pendulum 1 stars=6", "mark society 2 stars=2", "fix turn 9", "end")
    assert (game["last"], game["hole"]) == (8.3, 2)


def test_a_correction_leaves_a_later_fix_on_its_hole_too():
    game = course().play("score total=9", "fix used pair", "score stars=12 resources=0", "amend 1 score total=1")
    assert (game["hole"], game["last"]) == (2, 12)


def test_correcting_a_mistyped_hole_number_moves_the_attempts_after_it():
    game = course().play("fix hole 15", "miss", "miss", "amend 1 fix hole 5")
    assert (game["strokes.5"], game["strokes.15"]) == (2, 0)


def test_an_undo_puts_back_what_another_course_had_entered():
    older = course()
    course().play('define holes.15 {"target": 12}')
    older.play('define holes.15 {"target": 21}', "undo")
    assert course().play("fix hole 15")["target"] == 12


@pytest.mark.parametrize("reopens", [False, True])
def test_an_undo_never_remembers_a_house_rule(tmp_path, reopens):
    (tmp_path / "house.toml").write_text('game = "rolling-realms"\nholes.1.target = 5')
    game = course(rulesets=[tmp_path / "house.toml"]).play('define holes.1 {"target": 9}')
    if reopens:
        game.open_game.save_in_library()
        game.open_game.close()
        game = Played(OpenGame.resume(game.open_game.path))
    game.play("undo")
    assert course()["target"] == 8.3


def test_a_hole_whose_realm_is_taken_out_is_played_as_at_the_table(tmp_path):
    course().play('define holes.1 {"realms": ["scythe", "cities", "castles"]}')
    (tmp_path / "house.toml").write_text('game = "rolling-realms"\nrealms.scythe.enabled = false')
    assert course(rulesets=[tmp_path / "house.toml"])["realms"] == ""


@pytest.mark.parametrize(("hole", "target"), [(1, 9.5), (4, 16), (14, 15.5)])
def test_a_hard_target_is_0_3_lower_without_rewards_too(hole, target):
    game = course(level="hard", rewards="no").play(f"fix hole {hole}").refuses("use wild", saying="no Rewards")
    assert game["target"] == target


def test_a_hole_has_only_its_own_reward_and_has_it_anew_on_each_attempt():
    game = course().refuses("use loan", saying="only Wild").play("use wild").refuses("use wild", saying="once")
    assert game.play("miss", "use wild")["Ann.used"] == "wild"


@pytest.mark.parametrize(("resources", "last", "hole"), [(3, 11.3, 6), (6, 12.2, 6), (7, 12.3, 7)])
def test_a_loan_is_settled_before_the_target_is_checked(resources, last, hole):
    game = course().play("fix hole 6", "use loan", f"score stars=12 resources={resources}")
    assert (game["last"], game["hole"]) == (last, hole)


def test_a_hole_entered_during_an_attempt_brings_its_reward_along_with_the_raised_target():
    entry = 'define holes.15 {"target": 10, "reward": "loan", "realms": ["wingspan", "scythe", "cities"]}'
    game = course(pieces="screen").play("fix hole 15", "roll 1 2", entry)
    assert (game["realms"], game["turn"], "use Ann loan" in game.legal) == ("wingspan,scythe,cities", 1, True)
    game.play("score stars=10 resources=0")
    assert (game["last"], game["hole"]) == (10.3, 16)


def test_a_wrong_realm_can_be_corrected_once_the_cards_are_on_screen():
    game = course(pieces="screen").play('define holes.1 {"realms": ["wingspan", "scythe", "cities"]}', "roll 1 2")
    game.play("mark wingspan 2 7", 'define holes.1 {"realms": ["wingspan", "scythe", "castles"]}', "mark castles 1 a")
    assert game["Ann.pumpkins"] == 2
    assert game.play('define holes.1 {"realms": []}')["realms"] == "wingspan,scythe,castles"


def test_the_requirements_are_judged_only_when_the_attempt_ends():
    game = course(pieces="screen").play('define holes.1 {"realms": ["wingspan", "scythe", "cities"]}', "roll 1 2")
    game.refuses("end requirements=missed", saying="when the stroke ends")


@pytest.mark.parametrize("strokes", [1, 2, 3])
def test_typed_strokes_close_a_hole_whatever_was_tried_here_before(strokes):
    assert course().play("miss", "miss", f"fix strokes.1 {strokes}", "fix hole 2", MADE)["over-par"] == strokes + 1 - 4


def test_a_hole_begun_on_paper_and_missed_here_is_still_open():
    game = course().play("fix hole 2", "fix strokes.2 3", "miss", "fix hole 1", MADE)
    assert (game["hole"], game["strokes.2"]) == (2, 4)


def test_the_checklist_suggests_the_hard_level_only_with_rewards():
    with_rewards, without = (game.mode.checklist(game.state) for game in (course().game, course(rewards="no").game))
    assert ["hard level" in " ".join(items) for items in (with_rewards, without)] == [True, False]
