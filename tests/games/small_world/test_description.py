"""The game can be seen and played in words."""

import subprocess
import sys

import pytest

from tableside.engine.description import Menu, Question, moves_of
from tests.games.small_world.playing import TIED, at_the_table, attacked, on_the_map, take, with_two_declined_races
from tests.playing import new


def reached(game, *numbers):
    reply = game.game.mode.menu(game.game.view())
    for number in numbers:
        is_a_menu = isinstance(reply, Menu)
        reply = next(item for item in reply.items if item.number == number).reply() if is_a_menu else reply.then(number)
    return reply


def answered(game, *numbers):
    reply = reached(game, *numbers)
    assert not isinstance(reply, Question), reply.question
    return game.play(*map(game.game.write, moves_of(reply))).log[-1]


def labels(question):
    return {item.number: item.label for item in question.items}


def look(game, name):
    return next(sight.text for sight in game.game.mode.sights(game.game.view()) if sight.name == name)


def test_a_region_is_described_with_its_cost_and_its_neighbours():
    assert look(attacked("orcs hill", [19], end="end"), "region 18").splitlines() == [
        "Region 18: swamp, magic source, a Lost Tribe. A race may enter here. Costs 2 + 1 Lost Tribe = 3.",
        "It borders 12 and 19.",
        "Region 12: farmland, a Lost Tribe.",
        "Region 19: hill, cavern, 9 of Ann's Orcs.",
    ]


@pytest.mark.parametrize(("coins", "ending"), [("hidden", "."), ("open", "; 5 coins.")])
def test_the_players_coins_are_described_only_when_open(coins, ending):
    assert look(at_the_table("elves hill", coins=coins), "players").startswith(f"Ann: Elves · Hill{ending}\n")


def test_a_target_has_its_regions_number_and_says_what_it_costs():
    offered = labels(reached(take(on_the_map("dwarves merchant"), 6)))
    assert [number for number in offered if number < 100] == [2, 7, 12]
    assert offered[2] == "farmland, magic source, empty. Conquer for 2"
    assert offered[7] == "hill, a Lost Tribe. Last attempt, die 3 in 6"


def test_only_the_places_that_can_be_paid_for_are_offered():
    assert list(labels(reached(new("small-world").play("go", "fix Ann.coins 2")))) == [1, 2, 3]


def test_a_redeployment_counts_the_tokens_down_and_does_not_ask_for_the_last_region():
    game = take(on_the_map("elves hill"), 2, 3, 4)
    assert reached(game, 102, 5).question == "5 tokens left for 2 regions. How many stand in forest 3, from 1 to 4?"
    assert answered(game, 102, 5, 2).startswith("end tokens=2:5,3:2,4:3")


@pytest.mark.parametrize(
    ("combination", "numbers", "words"),
    [
        ("elves heroic", (6, 0), "markers=hero:6"),
        ("elves lava", (12,), "markers=lava:12"),
        ("elves diplomat", (2,), "peace=Bob"),
    ],
)
def test_markers_and_peace_follow_the_tokens(combination, numbers, words):
    assert words in answered(take(on_the_map(combination), 2, 6), 102, 4, *numbers).split()


def test_a_region_with_two_ways_to_take_it_asks_which():
    assert list(labels(reached(on_the_map("elves dragon"), 4)).values()) == ["Conquer for 3", "Dragon for 1"]


def test_the_die_is_rolled_by_the_app_or_the_table():
    game = take(on_the_map("dwarves merchant"), 6).play("gamble 7")
    assert (reached(game, 10), answered(game, 2)) == ("go", "die 2")


def test_a_score_asks_only_for_what_pays():
    assert answered(at_the_table("humans forest"), 1, 5, 2, 1) == "score regions=5 farmland=2 forest=1"


@pytest.mark.parametrize(
    ("numbers", "line"),
    [((4, 0), "score declined=4"), ((4, 2), "score declined=4 gone=trolls"), ((0,), "score gone=elves,trolls")],
)
def test_with_two_declined_races_the_score_asks_which_is_gone(numbers, line):
    assert answered(with_two_declined_races(), 1, *numbers) == line


def test_a_tie_asks_for_the_tokens():
    assert answered(new("small-world", row="no").play(*TIED), 2, 9) == "tokens Bob 9"


def test_a_whole_turn_is_played_through_plain_by_numbers():
    command = [sys.executable, "-m", "tableside", "new", "small-world", "--plain", "--players", "Ann,Bob"]
    lines = ["deal elves hill", "1", "1", "1", "5", "10", "102", "7", "status"]
    typed = "".join(f"{line}\n" for line in lines)
    run = subprocess.run([*command, "--set", "pieces=screen"], input=typed, capture_output=True, text=True, check=True)
    assert "Ann scores 3 coins: 2 regions, Hill 1." in run.stdout
    assert "The Elves hold hill 5 (7 tokens) and farmland 10 (3 tokens)." in run.stdout
    assert "Ann: Elves · Hill, in regions 5 and 10." in run.stdout
