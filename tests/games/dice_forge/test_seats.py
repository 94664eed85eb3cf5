"""Someone leaves, and comes back."""

from tableside.engine.history import story
from tests.games.dice_forge.playing import (
    asked,
    at_the_table,
    at_the_tower,
    blessed,
    holding,
    in_turn,
    on_screen,
    reserve,
    rolling,
)
from tests.playing import new


def test_turns_pass_over_a_seat_that_has_left_until_it_comes_back():
    game = at_the_table("Ann,Bob,Cy").play("leave Bob", "end")
    assert game["turn"] == "Cy"
    game.play("join Bob", "end", "end")
    assert (game["round"], game["turn"]) == (2, "Bob")


def test_the_turn_of_a_player_who_leaves_ends():
    game = at_the_table("Ann,Bob,Cy").play("end", "end", "leave Cy")
    assert (game["round"], game["turn"]) == (2, "Ann")
    assert "Round 2 begins" in story.text(game.open_game.session.head)


def test_nobody_new_can_join():
    at_the_table().refuses("join Cy", "wrong-step", "no new player")


def test_a_player_who_has_left_need_not_be_counted_and_cannot_win():
    game = at_the_table("Ann,Bob,Cy").play("stop", "score Bob glory=90", "leave Bob", "score Ann glory=5", "leave Cy")
    assert (game.game.winners, game["Bob.total"]) == (["Ann"], 90)
    assert "among those still playing" in game.game.outcome.rule


def test_a_fight_at_the_table_is_dropped_with_no_result_made_up():
    game = at_the_table().play("fight", "leave Ann")
    assert (game["Ann.glory"], game["tower"], game["turn"]) == (0, 6, "Bob")


def test_the_tower_stays_if_its_winner_leaves_before_moving_it():
    game = at_the_tower(sun=3, gold=2).play("fight", "roll 1gold 1gold", "leave Ann")
    assert (game["Ann.glory"], game["tower"], game["turn"]) == (12, 6, "Bob")


def test_the_draws_of_setup_pass_to_the_next_player():
    game = new("dice-forge", pieces="screen", feats="random").play("leave Ann")
    assert asked(game) == ["Bob"]
    assert game.play("go", "go")["turn"] == "Bob"


def test_a_turn_that_has_not_begun_brings_no_blessing():
    game = on_screen().play("leave Ann")
    assert game["turn"] == "Bob"
    assert [reserve(blessed(game), name) for name in ("Ann", "Bob", "Cy")] == ["nothing", "2gold", "2gold"]


def test_a_blessing_that_has_begun_is_finished_before_the_turn_passes():
    game = on_screen().play("roll 1sun 1moon", "leave Ann", "roll 1gold 1gold", "roll 1gold 1gold")
    assert (reserve(game), reserve(game, "Cy"), game["turn"]) == ("1sun+1moon", "2gold", "Bob")


def test_coming_back_before_the_turn_has_passed_keeps_it():
    game = blessed(on_screen().play("roll 1sun 1moon", "leave Ann", "join Ann"))
    assert (game["turn"], asked(game)) == ("Ann", ["Ann"])


def test_a_choice_that_is_owed_takes_its_default():
    game = rolling(on_screen().play("roll 1gold 1gold"), "Bob", "3gold/2glory 1moon").play("roll 1gold 1gold")
    assert asked(game) == ["Bob"]
    assert (reserve(game.play("leave Bob"), "Bob"), asked(game)) == ("3gold+1moon", ["Ann"])


def test_the_minotaur_takes_nothing_from_a_player_who_has_left():
    game = holding(in_turn(sun=3), "Bob", gold=5, glory=4).play("leave Bob", "feat minotaur")
    assert asked(game) == ["Cy"]
    assert reserve(game.play("roll 1gold 2glory"), "Bob") == "5gold+4glory"


def test_an_ousted_player_who_has_left_takes_no_blessing():
    game = in_turn(sun=4).play("fix Bob.island 5", "leave Bob", "feat gorgon")
    assert (game["Bob.island"], reserve(game, "Bob"), asked(game)) == (0, "nothing", ["Ann"])


def test_a_boar_is_forged_for_a_player_who_has_left():
    game = in_turn(feats="boar", moon=3).play("leave Bob", "feat boar", "give Bob")
    assert "boar-red" in game["Bob.die1"]
    assert asked(game) == ["Ann"]


def test_the_sheet_says_that_a_player_left_uncounted():
    game = at_the_table().play("leave Bob", "stop", "score Ann glory=5")
    assert [line.reason for line in game.game.sheet.lines[1]] == ["left without being counted"]
