import hashlib
import json
from datetime import date
from pathlib import Path

import pytest

from tableside.engine.errors import SetupError
from tableside.games.rolling_realms.mode.minigolf import courses, mode
from tableside.play.open_game import OpenGame
from tests.playing import Played, new

FROZEN = json.loads((Path(__file__).parents[3] / "frozen" / "courses" / "minigolf.json").read_text(encoding="utf-8"))


def course(code="otter", **options):
    return new("minigolf", "Ann", course=code, **options)


def holes(game):
    return [game.game.state.hole_id(hole) for hole in game.game.state.holes]


def rolls(game, count=3):
    return [game.play("go")["rolled"] for _ in range(count)]


def on_the_day(monkeypatch, day):
    monkeypatch.setattr(mode, "date", type("Date", (), {"today": staticmethod(lambda: day)}))


@pytest.mark.parametrize("code", FROZEN["codes"])
def test_a_code_gives_the_holes_and_dice_that_it_always_gave(code):
    game, frozen = course(code), FROZEN["codes"][code]
    assert holes(game) == frozen["holes"].split()
    for hole, strokes in frozen["dice"].items():
        game.play(f"fix hole {hole}")
        for dice in strokes:
            assert rolls(game) == dice.split()
            game.play("miss")


def test_the_holes_that_codes_draw_from_never_change():
    listed = json.dumps(courses.catalogue()[:60], sort_keys=True, default=str)
    assert hashlib.sha256(listed.encode()).hexdigest() == FROZEN["catalogue"]


def test_a_larger_catalogue_changes_no_course():
    known = courses.catalogue()
    larger = [*known, *(hole._replace(id=f"new-{hole.id}") for hole in known)]
    assert courses.course("otter", larger) == courses.course("otter", known)


def test_every_hole_is_valid_named_and_on_drawn_realms():
    rules, known = new("minigolf", "Ann").game.setup.rules, [listed.hole for listed in courses.catalogue()]
    rules.from_data(rules.to_data() | {"our_course": [hole.model_dump() for hole in known]})
    assert len({hole.name for hole in known}) == len({frozenset(hole.realms) for hole in known}) == len(known)
    for hole in known:
        assert hole.conditions
        assert hole.target < hole.hard_target
        assert all(rules.realms[realm].layout for realm in hole.realms)


def test_no_two_holes_of_a_course_are_alike_and_it_gets_harder():
    drawn = [courses.course(f"code{number}", courses.catalogue()) for number in range(100)]
    for own in drawn:
        assert len({hole.family for hole in own}) == 18
        assert [hole.grade for hole in own] == [1] * 6 + [2] * 6 + [3] * 6
    assert len({hole.id for own in drawn for hole in own}) == 60


@pytest.mark.parametrize(("typed", "same"), [(" OTTER ", "otter"), ("STRASSE", "Straße"), ("CAFE\u0301", "café")])
def test_a_code_is_the_same_in_any_letter_case(typed, same):
    assert holes(course(typed)) == holes(course(same))


@pytest.mark.parametrize(("code", "reason"), [("x" * 41, "40 characters"), ("a b", "one word"), ("", "Any word")])
def test_a_bad_code_is_refused(code, reason):
    with pytest.raises(SetupError, match=reason):
        course(code)


@pytest.mark.parametrize("code", ["x" * 40, "ß" * 40, "İ" * 40, "[/]"])
def test_any_word_is_a_code_whose_save_opens(code, tmp_path):
    game = course(code)
    game.open_game.save_as(tmp_path / "course.jsonl")
    game.open_game.close()
    again = Played(OpenGame.resume(tmp_path / "course.jsonl"))
    again.open_game.close()
    assert again.game.state.code == game.game.state.code


def test_a_daily_course_stays_that_of_its_day_and_is_in_its_save(tmp_path, monkeypatch):
    on_the_day(monkeypatch, date(2027, 1, 31))
    game = course("Daily")
    game.open_game.save_as(tmp_path / "daily.jsonl")
    game.open_game.close()
    on_the_day(monkeypatch, date(2027, 2, 1))
    by_code, today = course("daily-2027-01-31"), course("daily")
    monkeypatch.setattr(courses, "catalogue", list)
    resumed = Played(OpenGame.resume(tmp_path / "daily.jsonl"))
    assert resumed.game.state.day == date(2027, 1, 31)
    assert holes(resumed) == holes(by_code) != holes(today)
    assert rolls(resumed) == rolls(by_code)
    resumed.open_game.close()


def test_the_dice_do_not_depend_on_the_game_or_on_earlier_holes():
    one = course().play("go", "go", "miss", "fix hole 2")
    other = Played(OpenGame.new("minigolf", ["Bob"], {"course": "otter", "level": "hard"}, seed=7)).play("fix hole 2")
    assert rolls(one) == rolls(other) != rolls(one.play("miss"))


def test_our_holes_leave_the_booklets_alone():
    game = course().refuses('define holes.1 {"target": 1}', "malformed", "one of our courses")
    assert Played(game.open_game.rematch(options={"course": "booklet"}))["target"] == 8.3


def test_practice_has_a_strokes_dice_and_leaves_the_card_alone():
    game = course()
    first = rolls(game)
    game.play("miss", "practise 1 stroke=1")
    assert rolls(game) == first
    game.play("score total=20")
    assert (game["hole"], game["strokes"], game["Ann.total"]) == (1, 1, 1)
    assert rolls(game) == rolls(course().play("miss"))


def test_the_same_dice_include_those_that_were_typed():
    game = new("minigolf", "Ann").play("roll 6 6", "roll 1 2", "score total=9", "practise 1 stroke=1")
    assert (rolls(game, 2), game["hole"], game["target"]) == (["6,6", "1,2"], 2, 8.3)


def test_practice_gives_no_coming_dice_away_and_drops_no_stroke():
    game = course().refuses("practise 1 stroke=1", saying="still to come").refuses("practise 19", "unknown")
    assert rolls(game.play("practise 1")) != rolls(course())
    game.play("miss", "go").refuses("practise 2", saying="under way")
    assert game["strokes"] == 0


def test_help_marks_one_stroke_only():
    game = course(pieces="screen").refuses("caddie").play("go", "caddie").refuses("caddie").play("miss", "miss")
    assert [attempt.is_helped for attempt in game.game.state.line(1).attempts] == [True, False]
