"""Ann's cards are 1 and 2: Krug, and two of Roman Legionnaires. Bob's are 3 and 4: Zetacron and Marro Warriors."""

from random import Random

import pytest

from tableside.engine import Menu, NumberQuestion, Question
from tableside.engine.description import moves_of
from tableside.engine.history import answers
from tests.games.heroscape.playing import CROSSING, STRUGGLE, at_the_count, fighting, table, with_armies

ARMIES = "Krug, Romans x2", "Zetacron, Marro Warriors"


def reply_to(game, *path):
    reply = game.game.mode.menu(game.game.view())
    for answer in path:
        if isinstance(reply, Menu):
            reply = next(item for item in reply.items if answer in (item.number, item.label.split(". ")[0])).reply()
        else:
            reply = reply.then(answer)
    return reply


def play(game, reply):
    game.open_game.play(*map(game.game.write, moves_of(reply)))
    return game


def answer(game, *answers):
    return play(game, reply_to(game, *answers))


def numbers(menu):
    return [item.number for item in menu.items]


def look(game, name):
    return next(sight.text for sight in game.game.mode.sights(game.game.view()) if name in (sight.name, *sight.aliases))


def test_an_army_is_typed_and_mended_before_it_is_played():
    game = answer(table(), 2, 2, 2, "Krug, Romans x3", 4, "Roman Legionnaires, 50 points", 1)
    assert game.game.state.cards(1) == {"krug": 1, "roman-legionnaires": 2}


@pytest.mark.parametrize(("typed", "said"), [("Zzzq", "Zzzq"), ("Romans x11", "50 over"), ("Krug, Krug", "unique")])
def test_a_list_that_will_not_do_says_why_and_cannot_be_finished(typed, said):
    menu = reply_to(table(), 2, 1, 2, typed)
    assert said in menu.question
    assert 1 not in numbers(menu)


def test_a_card_is_drafted_by_its_name():
    assert answer(table().play("draft", "first Bob"), 2, "krug", "Krug, 120 points")["Bob.points"] == 120


def test_a_card_of_ones_own_is_described_number_by_number():
    game = answer(table(), 9, "Mud Golem", 95, 1, 6, 3, 4, 2, "unique", "large", "No").play("army Ann Mud Golem")
    assert (game["Ann.points"], game["Ann.mud-golem.life"]) == (95, 6)


def test_after_a_tie_only_the_tied_are_asked_for_their_rolls():
    game = answer(with_armies(CROSSING, "Krug", "Krug", "Krug"), 2, 7, 15, 15)
    assert reply_to(game, 2).question == "What did Bob roll?"
    assert answer(game, 2, 3, 4)["first"] == "Cy"


@pytest.mark.parametrize(
    ("answers", "value", "left"),
    [
        ((5, 1, 1, 3), "Ann.krug.life", 5),
        ((5, 1, 2), "Ann.krug.life", 0),
        ((5, 2, 2, 5), "Ann.roman-legionnaires.life", 3),
        ((5, 1, 3), "Ann.krug.life", 7),  # huge, so without a roll
        ((5, 3, 3, 2, 6), "Bob.zetacron.life", 1),
        ((3, 1, 3, 1, 2, 0), "Bob.zetacron.life", 0),
    ],
)
def test_wounds_are_entered_by_the_cards_number(answers, value, left):
    assert answer(fighting(*ARMIES), *answers)[value] == left


def test_only_what_can_happen_to_a_card_is_listed():
    game = fighting(*ARMIES)
    assert numbers(reply_to(game, 5, 1)) == [1, 2, 3, 6]
    assert numbers(reply_to(game.play("wound Ann Krug"), 5, 1)) == [1, 2, 3, 4, 6]
    assert answer(game.play("lose Ann Krug"), 5, 1, 5)["Ann.krug.life"] == 8


def test_an_attack_tells_its_odds():
    game = fighting(*ARMIES)
    assert reply_to(game, 3, 1, 3).question.startswith(
        "Normal attack, adjacent. 2 dice against 4: wounds 24.7%"
    )  # 20/81
    assert "3 dice against 4" in reply_to(game, 3, 1, 3, 2).question


def test_an_attack_is_ticked_compared_and_entered_by_numbers():
    game = fighting("Deathwalker 9000", "Krav, Raelin")
    assert "destroys 27.8%" in reply_to(game, 3, 2).question
    explosion = (3, 2, 8, 7, 2)
    assert "3 dice against 5: wounds 11.5%" in reply_to(game, *explosion).question  # 28/243
    assert answer(game, *explosion, 1, 3, 1)["Bob.krav-maga-agents.life"] == 3
    assert answer(game, 3, 2, 6, 1, 3, 1)["Bob.krav-maga-agents.life"] == 2


def test_a_forbidden_attack_cannot_be_rolled():
    asked = reply_to(fighting("Syvarris", "Drake"), 3)
    assert "Thorian Speed forbids this attack." in asked.question
    assert not {1, 5} & {item.number for item in asked.items}


def test_the_rolls_of_powers_are_asked_for():
    game = fighting("Grimnak", "Isamu")
    assert answer(game, 3, 1, 2, 0, 9)["Bob.isamu-fov.life"] == 1
    assert answer(game, 10, 1, 2, 16).log[-1] == "power Ann grimnak chomp 16"


def test_only_reinforcements_that_fit_are_offered():
    game = with_armies(STRUGGLE, *ARMIES).play("first Ann")
    assert numbers(reply_to(game, 2)) == [1, 2]
    assert answer(game, 3, 3).log[-1] == "reinforce Ann krug free=3"  # four Legionnaires do not fit on three spaces


def test_the_survivors_are_counted_card_by_card():
    game = answer(at_the_count(fighting(*ARMIES)), 4, 0, 3, 1, 4)
    assert (game["Ann.total"], game["Bob.total"]) == (50, 110)
    assert answer(game, 1)["team1.total"] == 150


@pytest.mark.parametrize("mode", [CROSSING, STRUGGLE])
@pytest.mark.parametrize("seed", range(12))
def test_random_answers_finish_a_game_without_a_refusal(mode, seed):
    game, rng = table(mode, 2 + seed % 3, scoring=("whole", "fractional")[seed % 2]), Random(seed)
    while not game.game.finished:
        reply = reply_to(game)
        if rng.random() < 0.9:  # or most games would end in their first round
            reply = rng.choice([item for item in reply.items if item.number != 7]).reply()
        while isinstance(reply, Question):
            if isinstance(reply, Menu):
                assert reply.items[1:] or reply.question == game.game.prompt.text
                reply = rng.choice(reply.items).reply()
            elif isinstance(reply, NumberQuestion):
                reply = reply.then(rng.randint(reply.lowest, min(20, reply.highest)))
            else:
                reply = reply.then(rng.choice(["Krug", "Romans x2", "Zed", ""]))
        play(game, reply)
    assert game.game.outcome


def test_the_status_tells_whose_marker_is_up_and_what_each_army_has_left():
    game = fighting(*ARMIES).play("wound Ann Krug 3", "lose Bob Zetacron", "reveal Krug")
    assert [sight.text for sight in game.game.mode.sights(game.game.view()) if sight.is_in_status] == [
        "Ann's order marker 1 of 3 is up, on Krug. Play goes Ann, then Bob.",
        "Ann has 220 of 220 points on the battlefield: Krug, 5 of 8 life; Roman Legionnaires, 8 of 8 figures left.",
        "Bob has 50 of 110 points on the battlefield: Zetacron, destroyed; Marro Warriors, 4 of 4 figures left.",
        "Powers to remember. Krug: Wounded Smash, Double Attack.",
    ]
    assert look(game, "my army") == look(game, "Ann")
    assert look(game, "card 1") == look(game, "Krug")
    assert "Life 8, move 5, range 1, attack 2, defence 3." in look(game, "Krug")


def test_the_battlefield_is_described_by_row():
    assert "11 to 15: bridge at level 6." in look(table(), "row 8")


def test_a_correction_finds_the_answers_of_an_attack_from_above_among_many_cards():
    game = fighting("Deathwalker 9000, Finn, Marro Warriors, Grimnak", "Krav Maga Agents, Raelin RotV, Mimring")
    line = "attack 4 3 1 2 by=Ann card=finn-the-viking-champion on=Bob target=mimring"
    played = game.open_game.session.plan(line).head.played[0]
    path = answers.leading_to(played, game.game.mode.menu(game.game.view()))
    assert [game.game.write(move) for move in moves_of(reply_to(game, *path))] == [line]
