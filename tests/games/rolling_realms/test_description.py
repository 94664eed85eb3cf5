from random import Random

import pytest

from tableside.cli import questions
from tableside.engine.description import Menu, Question, moves_of
from tests.playing import drawn, new, on_screen


def asked(game, *answers):
    reply = game.game.mode.menu(game.game.view())
    for answer in answers:
        reply = questions.answer(reply, str(answer))
    return reply


def answer(game, *answers):
    """Play what the answers lead to, and give its line."""
    moves = moves_of(asked(game, *answers))
    game.open_game.play(*(move if isinstance(move, str) else game.game.write(move) for move in moves))
    return game.log[-1]


def labels(game, *answers):
    return {item.number: item.label for item in asked(game, *answers).items}


def look(game, name):
    return next(sight.text for sight in game.game.mode.sights(game.game.view()) if sight.name == name)


def test_a_die_has_its_value_for_a_number_and_a_bird_its_wingspan():
    game = on_screen(roll="3 5")
    assert labels(game, 3, 11) == {
        7: "bird 7, gaining 1 pumpkin",
        12: "bird 12, gaining 1 coin",
        16: "bird 16, gaining 1 heart",
    }
    assert answer(game, 3, 11, 12) == "mark wingspan 3 12"
    assert 3 not in labels(game)
    assert 11 not in labels(game, 5), "a realm takes one die a turn"


def test_a_shape_is_offered_first_where_it_pays():
    game = on_screen(roll="3 5")
    answer(game, 3, 9, 0)
    assert game["Ann.pumpkins"] + game["Ann.hearts"] + game["Ann.coins"] == 1


def reachable(reply):
    if isinstance(reply, Menu):
        assert len({item.number for item in reply.items}) == len(reply.items)
        return {move for item in reply.items for move in reachable(item.reply())}
    return set() if isinstance(reply, Question) else {reply}


@pytest.mark.parametrize(
    "realms", ["tapestry viticulture scythe", "castles charterstone euphoria", "cities wingspan my-little-scythe"]
)
def test_the_menu_reaches_every_legal_move_of_a_turn_and_no_other(realms):
    game = on_screen(realms, "same pair difference wild discount loan", "3 4", pumpkins=9, hearts=9, coins=9)
    rng = Random(realms)
    while game["turn"] < 6:
        menu = asked(game)
        found = set().union(*(reachable(item.reply()) for item in menu.items if item.number < 9))
        legal = {move for move in game.game.legal if move.verb not in ("end", "score", "roll")}
        assert found - {"go"} == legal
        game.play(rng.choice(sorted(map(game.game.write, legal))) if legal else "go")


def test_a_score_asks_about_each_unmarked_reward_and_then_the_loan():
    game = drawn().play("use Bob wild")
    assert answer(game, 10, 2, 1, 6, 4, 4, 5, 1, 1) == "score Bob stars=6,4,4 resources=5 used=loan loan=repay"
    assert answer(game, 10, 3, 14, 6) == "score Ann total=14.6"


def test_the_table_reports_its_own_cards_and_dice_with_a_promo_realm():
    game = new()
    answer(game, 2, 1, 0, "Ark Nova", 11)
    answer(game, 2, 4, 6)
    answer(game, 2, 3, 5)
    assert (game["realms"], game["rewards"], game["rolled"]) == ("castles,ark-nova,wingspan", "wild,loan", "3,5")


def test_a_realm_on_paper_asks_what_it_paid():
    game = on_screen("pendulum scythe wingspan", roll="3 5")
    assert answer(game, 3, 6, 1, "", 2, "", 2, 1) == "mark pendulum 3 gain=hearts,hearts stars=1"


def test_minigolf_asks_about_requirements_only_once_the_target_is_reached():
    game = new("minigolf", "Ann")
    assert answer(game, 10, 3, 8, 2) == "score Ann total=8.2 requirements=met"
    assert answer(game, 10, 3, 8, 3, 2) == "score Ann total=8.3 requirements=missed"
    assert "Stroke 1: 8.2 is 0.1 short." in look(game, "hole 1")


def test_a_hole_is_entered_and_then_played_on_screen():
    game = new("minigolf", "Ann", pieces="screen")
    answer(game, 13, "", 1, 11, 7, 9)
    answer(game, 2, 3, 5)
    assert look(game, "target") == "Hole 1 needs 8.3: 8 to go."


def test_a_chapter_asks_for_its_target_once():
    game = new("realmiverse", "Ann").play("rewards same wild")
    assert answer(game, 10, 9, 4, 12, "") == "finish stars=9 resources=4 target=12"
    assert answer(game.play("rewards pair discount"), 10, 12, "") == "finish stars=12 resources=0 target=12"


def test_a_card_is_described_with_its_marks_and_what_is_left():
    game = on_screen(roll="3 5").play("mark wingspan 3 7", "mark scythe 5 top")
    assert "Bird 7 holds 3, a sum of 3. Its free squares pay 1 coin, then 1 star." in look(game, "Wingspan")
    assert "Top 5 is marked; below it, 4 costs 1 coin." in look(game, "my cards")
    assert "Row 2 is empty in columns 1, 3, 4, 5 and 6." in look(game, "Tapestry")
    assert look(game, "score").startswith("Ann has 1 pumpkin and 1 heart.")


def test_the_second_die_is_asked_for_within_the_holes_twist():
    game = new("minigolf", "Ann").play('define holes.1 {"conditions": ["dice sevens"]}')
    own = next(number for number, label in labels(game).items() if label.startswith("Type the dice"))
    second = asked(game, own, 2)
    assert "every roll adds up to 7" in second.question
    assert (second.lowest, second.highest) == (5, 5)
