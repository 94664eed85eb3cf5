"""What a hint and a review say, and what they keep to themselves."""

import pytest

from tableside.engine.due import Choice
from tableside.engine.errors import Refusal
from tableside.play.computer import hints, review
from tests.games.dice_forge.playing import in_turn
from tests.games.small_world.playing import on_the_map
from tests.playing import new, on_screen


def head(game):
    return game.open_game.session.head


def test_an_extra_action_is_told_with_what_it_buys():
    game = in_turn(sun=6, moon=4).play("feat ferryman")
    assert "for the extra action, and pays" in hints.hint(head(game)).text


def test_a_hint_says_that_it_uses_up_a_reward():
    game = on_screen("wingspan castles viticulture", "wild", roll="1 2").play("fix turn 7", "mark wingspan 1 7", "end")
    game.play("roll 1 2", "mark wingspan 1 7", "end", "roll 1 1")  # only a 5 completes the bird
    advice = hints.advise(head(game))
    assert any(move.verb == "use" for move in advice.moves)
    assert advice.grounds.startswith("This uses up Wild.")


def skags_with(loot, in_round):
    game = on_the_map("skags hill", "humans flying")
    game.play(*(f"conquer {region} loot={loot}" for region in (2, 3)), "end").reach("pick").play("pick 1")
    return game.reach("end").play("end", f"fix round {in_round}", "fix Ann.hand 0")


@pytest.mark.parametrize("in_round", [5, 10])
def test_face_down_loot_changes_neither_a_hint_nor_a_review(in_round):
    games = [skags_with(loot, in_round) for loot in (0, 2)]
    poor, rich = (hints.hint(head(game)) for game in games)
    assert poor == rich
    assert ("decline" in poor.moves) == (in_round == 5)
    poor, rich = ([moment.as_json() for moment in review.moments(head(game))] for game in games)
    assert poor
    assert poor == rich


@pytest.mark.parametrize("mode", ["small-world", "dice-forge", "rolling-realms"])
def test_a_review_finds_no_fault_with_the_hints_that_were_followed(mode, monkeypatch):
    game = new(mode, pieces="screen")
    monkeypatch.setattr(type(game.game.mode.strategy()), "least_cost", 0.1)
    for _ in range(4):
        while not isinstance(game.game.due, Choice):
            game.play("go")
        game.play(*hints.hint(head(game)).moves)
    assert review.moments(head(game)) == []


def test_a_review_that_could_judge_nothing_says_so():
    with pytest.raises(Refusal, match="no decision that the computer can judge"):
        review.moments(head(on_screen().play("stop")))


def test_of_a_poor_pick_and_a_turn_without_a_conquest_a_review_lists_the_costlier():
    game = on_the_map("humans stout").play("end", "stop")
    assert [moment.played.split()[0] for moment in review.moments(head(game))] == ["end"]
