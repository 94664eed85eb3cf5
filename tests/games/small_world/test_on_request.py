"""Taking up a game in progress."""

from tests.games.small_world.playing import story_so_far
from tests.playing import new


def in_progress(**options):
    return new("small-world", track="part", **options)


def test_nothing_is_known_until_it_is_told():
    game = in_progress()
    assert [game[name] for name in ("round", "Ann.coins", "Ann.race", "Ann.declined", "Ann.tokens")] == [None] * 5
    game.refuses("go", "wrong-step").refuses("score coins=3", "wrong-step", "whose turn")


def test_a_game_is_played_out_from_the_round_the_races_and_the_coins():
    game = in_progress().play("turn Bob round=9", "races Ann active=humans power=wealthy declined=dwarves")
    game.play("races Bob active=orcs power=fortified", "coins Ann 60", "coins Bob 55")
    game.play("score regions=6 fortresses=4 nonempty=1", "score regions=5 declined=2 farmland=2 mines=1")
    assert (game["Bob.total"], game["Ann.total"], game["round"]) == (66, 70, 10)
    assert game.play("score coins=3").game.winners == ["Ann"]


def test_a_move_names_its_player_and_waits_for_nothing():
    game = in_progress().play("score coins=7 player=Bob", "pick elves hill paid=5 player=Bob", "decline player=Ann")
    assert (game["Bob.race"], game["Bob.coins"], game["round"]) == ("elves", None, None)
    game.play("score regions=3 player=Bob", "pick orcs flying player=Bob")
    assert (game["Bob.race"], game["Bob.declined"]) == ("orcs", "elves")


def test_a_game_followed_whole_takes_no_player():
    new("small-world", row="no").refuses("pick elves hill player=Bob", "malformed", "track=part")


def test_untold_coins_give_no_winner_and_can_be_counted_at_the_end():
    game = in_progress().play("score coins=7 player=Bob", "stop", "share")
    assert (game.game.winners, game.game.knows_totals) == ([], False)
    game.play("undo", "coins Ann 70", "coins Bob 71")
    assert (game.game.winners, game["Bob.total"]) == (["Bob"], 71)


def test_corrupt_is_paid_from_a_purse_that_was_not_told():
    game = in_progress().play("races Ann active=orcs power=corrupt", "coins Ann 10")
    assert game.play("score coins=4 corrupt=2 player=Bob")["Ann.total"] == 12


def test_told_pots_can_be_taken_and_pay_at_the_next_turn():
    game = in_progress().play("races Ann active=leprechauns pots=4", "coins Ann 10")
    assert game.play("score coins=4 pots-taken=1 player=Bob")["Ann.total"] == 13


def test_a_race_told_by_mistake_leaves_no_trace():
    game = in_progress().play("races Ann active=orcs power=hill", "races Ann active=elves")
    assert [fact.name for fact in game.game.mode.facts(game.game.state)] == ["Elves"]
    game.refuses("races Bob declined=elves", saying="Ann has the Elves")


def test_hidden_coins_stay_out_of_the_story():
    assert story_so_far(in_progress().play("coins Ann 37")) == ["Ann tells the app their coins."]
    assert story_so_far(in_progress(coins="open").play("coins Ann 37")) == ["Ann has 37 coins."]
