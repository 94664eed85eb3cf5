"""Krug is a huge hero of 8 life for 120 points, and Zetacron a large one of 2 for 60.

A card of Roman Legionnaires has 4 medium figures for 50, and so has that of the Marro Warriors.
"""

import pytest

from tableside.engine.history import story
from tests.games.heroscape.playing import CROSSING, STRUGGLE, at_the_count, fighting, table, with_armies

ARMIES = "Krug, Romans x2", "Zetacron, Marro Warriors"


def tells(game, *lines):
    return story.text(game.play(*lines).open_game.session.head)


def test_the_last_army_begins_the_first_round():
    game = table()
    assert tells(game, f"army Ann {ARMIES[0]}") == (
        "Ann brings an army of 220 points: Krug and Roman Legionnaires (2 cards)."
    )
    assert tells(game, "army Bob Zetacron").endswith("Zetacron. The armies are ready, and round 1 begins.")
    assert tells(game, "army Bob Krug") == "Bob changes to an army of 120 points: Krug."


def test_a_draft_is_told_pick_by_pick():
    game = table(players=3).play("army Cy Krug")
    assert tells(game, "draft") == "The table begins a draft. Cy has an army, and sits it out."
    assert tells(game, "first Bob") == "Bob wins the first pick."
    assert tells(game, "pick Krug") == "Bob drafts Krug for 120 points, with 180 left."
    assert tells(game, "pick Zetacron", "pass", "pass") == (
        "Bob drafts no more, with 120 of 300 points spent. The draft is over, and round 1 begins."
    )


def test_a_tie_names_those_who_roll_again():
    game = with_armies(CROSSING, "Krug", "Krug", "Krug")
    assert tells(game, "initiative 7 15 15") == "Bob and Cy tie with 15 against Ann's 7, and roll again."
    assert tells(game, "initiative 2 9") == "Cy wins initiative with 9 against Bob's 2."


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["wound Ann Krug 3"], "Ann takes 3 wounds on Krug: 5 of 8 life left."),
        (["wound Ann Krug 3", "wound Ann Krug 8"], "Ann loses Krug to 5 wounds. Ann is down to 100 points."),
        (["wound Ann Krug 3", "heal Ann Krug"], "Ann heals 1 wound on Krug: 6 of 8 life left."),
        (["wound Ann Romans 2"], "Ann loses 1 figure of Roman Legionnaires: 7 of 8 left."),
        (["lose Ann Romans 4"], "Ann loses 4 figures of Roman Legionnaires: 4 of 8 left. Ann is down to 170 points."),
        (["lose Ann Krug", "revive Ann Krug"], "Ann brings back Krug. Ann is up to 220 points."),
        (["ice Bob Zetacron 6"], "Bob rolls 6 for Zetacron on thin ice: 1 wound, and 1 of 2 life left."),
        (["ice Bob Zetacron 7"], "Bob rolls 7 for Zetacron on thin ice: no wound."),
        (["ice Ann Krug"], "Ann stops Krug, which is huge, on thin ice: 1 wound, and 7 of 8 life left."),
        (["reveal Krug", "next"], "Ann ends turn 1 with Krug."),
        (
            ["lose Ann Krug", "reveal Krug"],
            "Ann reveals order marker 1 on Krug. That card is destroyed, so the turn is lost.",
        ),
        (["next"] * 6, "Bob ends turn 3. Round 1 ends."),
        (["fix round 12", "end-round"], "Round 12 is over. It was the last, so the survivors are counted."),
    ],
)
def test_a_move_in_a_round_says_what_came_of_it(lines, told):
    assert tells(fighting(*ARMIES), *lines) == told


def test_a_wound_costs_points_at_once_where_life_is_scored():
    assert tells(fighting(*ARMIES, scoring="fractional"), "wound Ann Krug").endswith("Ann is down to 205 points.")


def test_one_of_several_copies_of_a_hero_is_named():
    told = tells(fighting("Feral Troll x2", "Krug"), "wound Ann troll 2 figure=2")
    assert told == "Ann takes 2 wounds on figure 2 of Feral Troll: 6 of 8 life left."


def test_a_player_without_figures_is_passed_over():
    game = fighting("Krug", "Zetacron", "Krug")
    assert tells(game, "lose Bob Zetacron") == "Bob loses Zetacron. Bob has no figure left."
    assert tells(game, "next") == "Ann ends turn 1. Bob has nothing to move, and is passed over."


def test_reinforcements_say_what_still_waits():
    game = with_armies(STRUGGLE, *ARMIES)
    assert tells(game, "order 12 7") == "Ann wins the roll to place first with 12 against Bob's 7."
    assert tells(game, "reinforce Ann Krug Romans") == (
        "Ann places Krug and Roman Legionnaires, with 1 card still waiting."
    )
    assert tells(game, "pass") == "Bob places nothing this round, with 2 cards waiting."
    assert tells(game, "blockade team1").startswith("Ann fills the start zone of Bob. Ann wins.")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("bridge team2", "Bob and Cy hold the bridge alone, for 100 points."),
        ("bridge none", "Nobody holds the bridge alone."),
        ("winner team1", "Ann counts more points than Bob and Cy."),
        ("victory team2", "Bob and Cy destroy the last figure of Ann."),
    ],
)
def test_a_team_is_told_by_its_players(line, told):
    assert tells(at_the_count(fighting("Krug", "Krug", "Krug")), line).startswith(told)


@pytest.mark.parametrize("line", ["wound Ann Krug", "heal Ann Krug 3", "lose Ann Romans 9", "revive Ann Krug"])
def test_a_forced_move_on_a_card_that_waits_is_told(line):
    assert tells(with_armies(STRUGGLE, *ARMIES), f"force {line}").startswith("Ann ")


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["force heal Ann Krug 2"], "Ann heals no wound on Krug: 8 of 8 life left."),
        (["wound Ann Krug", "force heal Ann Krug 3"], "Ann heals 1 wound on Krug: 8 of 8 life left."),
        (["force revive Ann Krug"], "Ann brings back no figure of Krug."),
        (["lose Ann Romans", "force revive Ann Romans 3"], "Ann brings back 1 figure of Roman Legionnaires: 8 of 8"),
        (["lose Ann Krug", "force lose Ann Krug"], "Ann loses no figure of Krug."),
        (["force lose Ann Romans 9"], "Ann loses 8 figures of Roman Legionnaires: 0 of 8 left."),
        (["lose Ann Krug", "force wound Ann Krug 2"], "Ann takes no wound on Krug: it is destroyed."),
        (["lose Ann Krug", "force ice Ann Krug"], "Ann stops Krug, which is huge, on thin ice: no wound."),
    ],
)
def test_a_forced_move_tells_what_changed(lines, told):
    assert tells(fighting(*ARMIES), *lines).startswith(told)


def test_a_forced_placing_tells_only_of_cards_that_waited():
    game = with_armies(STRUGGLE, *ARMIES).play("order 12 7")
    assert tells(game, "force reinforce Ann Krug Krug").startswith("Ann places Krug, with 2 cards still waiting.")


def test_a_correction_names_its_value_by_a_noun():
    game = fighting(*ARMIES)
    assert tells(game, "fix round 12").startswith("The table goes to the start of round 12.")
    assert tells(game, "fix bridge team1").startswith("The table corrects the holder of the bridge from")


def test_a_side_with_only_reinforcements_left_is_open_to_a_blockade():
    game = fighting("Krug", "Zetacron, Isamu, Torin", mode=STRUGGLE).play("lose Bob Isamu")
    assert tells(game, "lose Bob Zetacron") == (
        "Bob loses Zetacron. Bob is down to 0 points, with 1 card waiting. "
        "That side has nothing on the battlefield, so filling its start zone would win."
    )
