"""A reason is true of the two plays that it compares, and names the other one."""

from tableside.engine import Plan
from tests.playing import on_screen


def third_turn():
    """Grape 6 is picked, so a 5 fills the order of 11."""
    game = on_screen("viticulture wingspan cities", "")
    return game.play("roll 6 6", "mark viticulture 6 grape", "end", "fix turn 3", "roll 5 1")


def test_a_reason_names_a_mark_that_only_the_other_play_makes():
    def ending(*lines):
        return third_turn().play(*lines, "end").game.state

    start = third_turn().game
    best = ending("mark viticulture 5 11:6", "mark wingspan 1 7")
    other = ending("mark wingspan 5 7", "mark viticulture 1 grape")
    text = start.mode.strategy().reason(start.state, 0, Plan((), best, 1), Plan((), other, 0))
    assert "wins 2 more stars in Viticulture" in text
    assert text.endswith(". The alternative puts a 1 in Viticulture (grape 1)")


def test_a_play_without_a_rival_is_not_called_the_only_one():
    start = third_turn().game
    best = third_turn().play("mark viticulture 5 11:6", "mark wingspan 1 7", "end").game.state
    text = start.mode.strategy().reason(start.state, 0, Plan((), best, 1), None)
    assert text == "wins 2 stars in Viticulture. It is the best play that the app found"
