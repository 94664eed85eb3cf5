"""`track=part`."""

from random import Random

import pytest

from tableside.engine.history import story
from tests.games.dice_forge.playing import asked, at_the_table, reserve
from tests.playing import random_line


def dropping_in(players="Ann,Bob,Cy", **options):
    return at_the_table(players, track="part", **options)


def told(game):
    return story.text(game.open_game.session.head)


def test_what_the_table_has_not_said_is_unknown():
    game = dropping_in()
    assert [game[name] for name in ("round", "turn", "tower", "Ann.gold", "Bob.glory")] == [None] * 5
    assert game.game.position.seat is None
    game.refuses("go", "wrong-step").refuses("fight", "malformed", "who fights")


def test_a_fight_is_refereed_for_any_player_at_once():
    game = dropping_in().play("fight Cy gold=3 moon=4 glory=5", "roll 3gold 2glory")
    assert (reserve(game, "Cy"), asked(game)) == ("4moon+15glory", ["Cy"])
    game.play("tower 6")  # it may have stood anywhere
    assert told(game).startswith("Cy moves the tower to island 6")
    assert (game["tower"], game["Ann.glory"], game["turn"]) == (6, None, None)


def test_a_card_must_be_affordable_once_the_towers_island_is_known():
    game = dropping_in().play("tower 5")
    game.refuses("fight Bob sun=3", saying="Bob must be able to afford").refuses("tower 5", saying="already")


def test_a_fight_that_the_table_judges_leaves_the_reserve_unknown():
    game = dropping_in().play("fight Bob sun=3 glory=5", "roll 1gold 1gold", "fight Bob", "paid yes")
    assert (game["Bob.glory"], game["Bob.total"]) == (None, 0)
    assert told(game).startswith("Bob pays the roll")


def test_a_fight_can_be_refereed_after_it_has_begun():
    game = dropping_in().play("fight Bob", "fight gold=2", "roll 1gold 1gold")
    assert reserve(game, "Bob") == "12glory"


@pytest.mark.parametrize("line", ["fight Ann", "tower 2", "score Ann glory=3", "turn Ann round=4", "end"])
def test_no_move_waits_for_an_open_fight(line):
    game = dropping_in().play("fight Bob gold=1", line)
    assert "The rest of Bob's fight goes unrecorded." in told(game)
    game.refuses("roll 1gold 1gold", "wrong-step")


def test_the_final_score_needs_nothing_before_it():
    game = dropping_in("Ann,Bob").play("score Bob glory=41 cards=hydra,ferryman", "score Ann glory=60 cards=18")
    assert (game.game.winners, game["Bob.total"], game["round"]) == (["Bob"], 79, None)
    assert game.game.knows_totals


def test_a_game_that_is_stopped_uncounted_has_no_winner():
    game = dropping_in().play("score Ann glory=9", "stop", "stop")
    assert (game.game.finished, game.game.winners, game.game.knows_totals) == (True, [], False)
    assert str(game.game.position) == "Finished"


def test_turns_can_be_kept_from_any_round():
    game = dropping_in().play("turn Cy round=9", "fight", "paid no", "go")
    assert game.log[1] == "fight Cy"
    assert (game["round"], game["turn"]) == (10, "Ann")
    game.play("fight Bob", "paid no", "fight Bob", "paid no", "fight Bob", "end", "end", "end")
    assert str(game.game.position) == "Final scores"


def test_feats_that_were_never_drawn_stay_unknown_and_any_card_counts():
    game = dropping_in(feats="random").play("score Ann glory=0 cards=typhon,triton")
    assert (game["feats"], game["Ann.total"]) == (None, 24)


def test_with_the_whole_game_followed_only_the_player_in_turn_fights():
    game = at_the_table().refuses("fight Bob", "wrong-step", "Ann's turn").play("fight Ann")
    assert game.log == ["fight"]


@pytest.mark.parametrize("seed", range(20))
def test_random_play_with_people_coming_and_going_ends_with_everyone_there_counted(seed):
    game, rng = dropping_in(feats="random", tower="yes" if seed % 4 else "no"), Random(seed)
    while not game.game.finished:
        assert not game.game.setup.absent & set(game.game.prompt.players)
        assert game.game.mode.menu(game.game.view()).items
        for line in game.legal:
            game.open_game.session.plan(line)
        name = rng.choice(["Ann", "Cy"])
        comes_or_goes = f"{'join' if game[f'{name}.status'] == 'left' else 'leave'} {name}"
        game.play(comes_or_goes if rng.random() < 0.2 else random_line(game.open_game, seed))
        assert told(game)
    assert game.game.knows_totals
    assert {game[f"{name}.status"] for name in game.game.winners} == {"playing"}
