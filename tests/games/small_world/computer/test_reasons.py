"""A reason is true of the two plays that it compares, and names the other one."""

from tableside.engine import Chance, Plan
from tests.games.small_world.playing import PLAIN, bob_picks, on_the_map, take


def reason(game, best, other):
    mode, start = game.game.mode, game.game.state

    def plan(lines):
        state, moves = start, tuple(game.game.read(line)[0] for line in lines.split(", "))
        ends_in_a_roll = lines.split(", ")[-1].startswith("gamble")
        for move in moves[:-1] if ends_in_a_roll else moves:
            state = mode.apply(state, mode.rule_table[type(move)].spell_out(state, move))
        return Plan(moves, state, 0, Chance("die", (), lambda: moves[-1]) if ends_in_a_roll else None)

    return mode.strategy().reason(start, game.game.due.seat, plan(best), plan(other))


def in_the_last_round(combination, hand):
    return on_the_map(combination, "elves hill").play("fix round 10", f"fix Ann.hand {hand}")


def second_turn(hand):
    """Ann's Ratmen fly, and hold farmland 2 and forest 3 with one token each."""
    game = bob_picks(take(on_the_map("ratmen flying", "elves hill"), 2, 3).play("end")).play("end")
    return game.play("fix round 10", f"fix Ann.hand {hand}")


def test_it_names_the_region_that_the_other_play_takes():
    text = reason(in_the_last_round("humans flying", 2), "conquer 2, end", "conquer 3, end")
    assert text == "earns 1 more coin this turn, compared with taking forest 3"


def test_it_names_the_region_that_the_other_play_stops_without():
    text = reason(in_the_last_round("ratmen flying", 4), "conquer 2, conquer 3, end", "conquer 2, end")
    assert text == "takes 1 more region this turn, compared with stopping without forest 3"


def test_it_says_what_an_abandoned_region_pays_for():
    text = reason(second_turn(1), "abandon 3, conquer 10, end", "end")
    assert text.startswith("gives up forest 3 to free 1 token for farmland 10. It ")
    assert "keeping forest 3" in text


def test_a_last_attempt_as_the_first_move_is_counted_with_the_turns_income():
    """The two regions pay either way, so ending the turn cannot earn more."""
    assert "more coin" not in reason(second_turn(1), "end", "gamble 10")


def test_two_redeployments_differ_in_tokens_and_not_in_regions():
    game = take(in_the_last_round(PLAIN, 6), 2, 3)
    text = reason(game, "end tokens=2:5,3:1", "end tokens=2:1,3:5")
    assert text.startswith("redeploys the spare tokens to farmland 2")
    assert text.endswith(". Putting more tokens in forest 3 is nearly as good")


def test_after_the_same_conquests_it_says_where_the_tokens_go():
    game = take(in_the_last_round(PLAIN, 6), 2)
    text = reason(game, "conquer 3, end tokens=2:4,3:2", "conquer 3, end tokens=2:2,3:4")
    assert text == "then strengthens farmland 2. Putting more tokens in forest 3 is nearly as good"
