"""Players who leave, and come back."""

from tests.games.small_world.playing import TIED, attacked, bob_picks, on_the_map, story_so_far, take
from tests.playing import new


def three():
    return new("small-world", "Ann,Bob,Cy", row="no")


def test_a_turn_at_the_table_passes_without_a_score_and_the_race_waits():
    game = three().play("pick ratmen hill", "leave Ann")
    assert (game["Ann.total"], game["Ann.race"], game.game.position.seat) == (5, "ratmen", 1)
    assert "passes without a score" in story_so_far(game)[-1]
    game.play("join Ann", "pick elves flying", "score", "pick orcs forest", "score", "score regions=4")
    assert (game["round"], game["Ann.total"]) == (2, 9)


def test_nobody_new_can_join():
    three().refuses("join Dee", "wrong-step", "number of players")


def test_the_richest_player_does_not_win_after_leaving():
    game = three().play("pick ratmen hill", "score regions=9", "pick elves flying", "score regions=2")
    game.play("leave Ann", "stop")
    assert (game.game.outcome.headline, game["Ann.total"]) == ("Bob wins with 7 coins.", 14)
    assert game.game.outcome.rule == "The most coins among those still playing win."


def test_leaving_settles_a_tie():
    assert new("small-world", row="no").play(*TIED, "leave Ann").game.winners == ["Bob"]


def test_a_turn_begun_on_screen_is_redeployed_and_scored():
    game = take(on_the_map("ratmen stout", "orcs flying"), 3, 4).play("leave Ann")
    assert (game["Ann.total"], game["tokens.3"] + game["tokens.4"], game.game.position.seat) == (7, 12, 1)


def test_a_turn_not_begun_on_screen_leaves_the_tokens_where_they_stood():
    game = attacked("orcs flying", [3, 4], end="end tokens=3:2,4:8").play("end")
    game.play("leave Ann")
    assert (game["tokens.3"], game["tokens.4"], game["Ann.hand"]) == (2, 8, 0)


def test_the_app_retreats_for_a_player_who_has_left():
    game = attacked("orcs flying", [2, 3, 4], end="end tokens=2:4,3:3,4:3").play("leave Ann", "conquer 2", "end")
    assert (game["tokens.3"] + game["tokens.4"], game["round"]) == (9, 2)
    assert "the app retreats 3 tokens" in story_so_far(game)[-1]


def test_the_defender_still_rolls_and_retreats_when_the_attacker_leaves():
    game = attacked("pygmies flying", [2, 3, 4], end="end tokens=2:4,3:3,4:4").play("conquer 2", "leave Bob")
    assert game.game.prompt.players == (0,)
    game.play("die 1", "retreat tokens=3:7")
    assert (game["round"], game["race.2"]) == (2, "ratmen")


def test_peace_ends_when_the_turn_of_a_diplomat_who_has_left_would_come():
    game = bob_picks(take(on_the_map("orcs diplomat"), 2, 3).play("end tokens=2:1,3:9 peace=Bob"))
    game.refuses("conquer 2").play("leave Ann", "end", "conquer 2")
    assert game["race.2"] == "ratmen"
