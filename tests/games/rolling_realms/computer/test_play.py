"""How the computer plays, and what it says about it."""

import pytest

from tableside.engine import WrongStep
from tableside.games.rolling_realms.computer.strategy import RollingRealmsStrategy
from tableside.play import simulation
from tableside.play.computer import hints, review, seats, thinking
from tests.playing import new, on_screen


def hint(game):
    return hints.hint(game.open_game.session.head)


def computers_turns(game):
    return list(seats.computers_turns(game.open_game))


def last_turn(game, roll):
    return game.play("fix turn 8", f"roll {roll}")


def with_grapes(rewards=""):
    """Grapes 5 and 6 are picked, and nothing else is within reach of a star."""
    game = on_screen("viticulture wingspan cities", rewards)
    return game.play("roll 5 5", "mark viticulture 5 grape", "end", "roll 6 6", "mark viticulture 6 grape", "end")


def test_it_pays_to_fill_two_orders_on_the_last_turn():
    game = last_turn(with_grapes(), "5 5").play("fix Ann.pumpkins 3")
    game.play(*hint(game).moves)
    assert game["Ann.total"] == 4


def test_it_uses_a_reward_that_wins_more_than_it_is_worth_unused():
    game = last_turn(with_grapes("same"), "5 6")
    game.play(*hint(game).moves)
    assert game["Ann.total"] == 4.2  # two orders, and the grapes' two pumpkins


def test_it_takes_no_loan_that_it_could_not_repay():
    game = last_turn(on_screen("wingspan viticulture cities", "loan"), "1 2")
    assert not any(line.startswith("use") for line in hint(game).moves)


def test_a_review_names_the_stars_that_were_missed():
    game = last_turn(with_grapes(), "5 1").play("mark wingspan 5 7", "mark viticulture 1 grape", "end")
    [moment] = [each for each in review.moments(game.open_game.session.head) if each.played.endswith("1 grape")]
    assert moment.cost >= 1
    assert ", with 2 more stars in Viticulture. The alternative scores " in moment.text


def test_a_review_names_a_reward_that_was_wasted(monkeypatch):
    monkeypatch.setattr(RollingRealmsStrategy, "least_cost", 0.3)  # what it scores unused
    game = on_screen("wingspan scythe cities", "same", roll="3 5").play("fix turn 9", "use same")
    [moment] = review.moments(game.open_game.session.head)
    assert "Same Realm" in moment.text.partition("Better")[2]


def test_other_players_cards_do_not_change_its_choice():
    games = [on_screen(roll="3 5", players="Ann,Bob").play(*anns, "end") for anns in ([], ["mark wingspan 3 7"])]
    assert hint(games[0]) == hint(games[1])


def test_it_plays_on_when_others_have_left_or_joined():
    game = on_screen(rewards="wild pair", roll="3 5", players="Ann,Bob,Cy").play("fix turn 8", "leave Bob", "join Di")
    game.play("computer Cy easy", "computer Di strong", "end")
    computers_turns(game)
    game.play("roll 1 4", "end")
    computers_turns(game)
    assert game["round"] == 2
    assert min(game["Cy.total"], game["Di.total"]) > game["Ann.total"]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_overlooks_no_die_at_the_start(level):
    for roll in ("1 2", "3 3", "6 4"):
        moves = thinking.plans(on_screen(roll=roll).open_game.session.head, level)[0].moves
        assert sum(move.verb == "mark" for move in moves) >= 2


@pytest.mark.parametrize(
    "rules",
    [
        ["play.turns = 12", "play.realms = 4", "play.most_stars = 4"],
        ["play.realms = 2", "play.stranded_die_pays = false", "prices.reuse_may_keep_value = false"],
        ["prices.adjust = 0", "prices.reuse = 1", "prices.create = 2", "rewards.cards.wild.price = 0"],
        ["play.resource_stars = 1", "rewards.unused_stars = 2"],
    ],
)
def test_it_beats_random_play_under_house_rules(rules, tmp_path):
    (house := tmp_path / "house.toml").write_text("\n".join(['game = "rolling-realms"', "play.rounds = 1", *rules]))
    game = new(rulesets=[house], pieces="screen").play("computer Ann normal")
    simulation.play_out(game.open_game, seed=1)
    assert game["Ann.total"] > game["Bob.total"] + 2


def test_it_leaves_a_realm_on_paper_empty_and_claims_nothing_for_a_die_that_might_fit_there():
    game = on_screen("pendulum society viticulture", roll="3 3", players="Ann,Bob").play("computer Ann strong")
    computers_turns(game)
    assert game.log[-1] == "end"
    assert any(line.startswith("mark viticulture") for line in game.log)
    assert not any(line.startswith(("spare", "mark pendulum", "mark society")) for line in game.log)


def test_a_person_gets_no_hint_that_would_ignore_a_realm_on_paper():
    game = on_screen("pendulum scythe viticulture", roll="3 5")
    with pytest.raises(WrongStep, match="no choice here"):
        hint(game)
