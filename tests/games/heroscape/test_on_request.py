"""`track=part`: only odds, thin ice or the final count."""

import pytest

from tableside.engine.description import Menu, moves_of
from tableside.engine.history import story
from tests.games.heroscape.playing import CROSSING, STRUGGLE, table


def asking(mode=CROSSING, players=2, **options):
    return table(mode, players, track="part", **options)


def answer(game, *numbers):
    reply = game.game.mode.menu(game.game.view())
    for number in numbers:
        is_menu = isinstance(reply, Menu)
        reply = next(item for item in reply.items if item.number == number).reply() if is_menu else reply.then(number)
    game.open_game.play(*map(game.game.write, moves_of(reply)))
    return story.text(game.open_game.session.head)


def test_nothing_is_made_up():
    game = asking().refuses("go", "wrong-step").play("army Ann Krug")
    names = "round", "bridge", "team1.total", "team2.total", "Bob.points", "Ann.waiting"
    assert [game[name] for name in names] == [None] * 6
    game.refuses("bridge none", saying="Ann and Bob are not counted").play("stop")
    assert (game.game.winners, game.game.knows_totals) == ([], False)


@pytest.mark.parametrize(
    ("line", "result"),
    [("medium 3", "1"), ("medium 4", "no"), ("large 6", "1"), ("large 7", "no"), ("huge", "1"), ("small", "no")],
)
def test_thin_ice_needs_only_a_size(line, result):
    assert story.text(asking().play(f"thin-ice {line}").open_game.session.head).endswith(f"ice: {result} wound.")


@pytest.mark.parametrize("mode", [CROSSING, STRUGGLE])
def test_the_count_takes_cards_from_one_and_points_from_another(mode):
    game = asking(mode).play("army Ann Krug, Romans x2", "survivors Ann krug:0 romans:5", "score Bob 190")
    game.play("bridge team1")  # five Legionnaires are two cards of 50
    assert (game["team1.total"], game["team2.total"], game.game.winners) == (200, 190, ["Ann"])
    assert game.play("fix Bob.counted 210").game.winners == ["Bob"]


def test_a_count_by_life_left():
    game = asking(scoring="fractional").play("army Ann Krug", "survivors Ann krug:2")
    assert game["Ann.total"] == 30  # 120 × 2 ÷ 8


def test_counts_that_cannot_be_are_refused():
    game = asking().play("army Ann Krug")
    game.refuses("score Bob 501", saying="budget").refuses("score Bob -1", "malformed")
    game.refuses("survivors Bob", "wrong-step").refuses("survivors Ann krug:2", "malformed")


def test_the_cards_that_were_entered_may_not_be_the_whole_army():
    game = asking().play(
        "army Ann Krug", "army Bob Isamu", "wound Ann Krug 3", "lose Bob Isamu", "army Ann Krug, Isamu"
    )
    assert (game.game.finished, game["Ann.krug.life"]) == (False, 5)


def test_a_named_winner_leaves_the_scores_unknown():
    game = asking().play("army Ann Krug", "wound Ann Krug", "victory team1").game
    assert (game.winners, game.knows_totals) == (["Ann"], False)


def test_the_menus_reach_the_three_things():
    game = asking()
    assert answer(game, 1, 3, 2, 1, 2, 0) == "An attack rolls 3 against 2: 2 skulls, 0 shields, 2 wounds."
    assert answer(game, 1, 3, 2, 5).startswith("An attack rolls 3 against 2: ")
    assert answer(game, 2, 3, 2, 6) == "A large figure rolls 6 on thin ice: 1 wound."
    assert answer(game.play("army Ann Krug"), 4, 1, 90, 2).endswith("Bob wins. On points, 190 to 120, with the bridge.")
