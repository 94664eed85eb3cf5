"""The figures were worked out on paper from the games in `evenings`."""

import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from tableside.play.open_game import OpenGame
from tableside.play.statistics import HeadToHead, Statistics
from tableside.storage import folders, library, reader
from tests.playing import drawn, new, on_screen
from tests.storage.shelf import damage, forged, fought, saved, scored


def figures():
    return Statistics(library.games())


def table(tallies):
    return {name: (tally.plays, tally.wins, tally.best, tally.mean) for name, tally in tallies.items()}


def play_on(open_game, *lines):
    for line in lines:
        open_game.play(line)
    open_game.close()


@pytest.fixture
def evenings():
    """
    Dice Forge   Ann 90, Bob 80, Cy 70 | ann 60, Bob 60 | Annie 50, Bob 100, recovered | stopped: Ann 5, Cy 9
    Heroscape    Ann and Bob beat Cy and Di | Ann and Cy draw
    Not counted  a branch, a sample, a second copy, an unfinished game, a foreign file
    """
    first = forged("first", Ann=90, Bob=80, Cy=70)
    forged("tie", ann=60, Bob=60)
    damaged = forged("damaged", Annie=50, Bob=1)
    with damaged.open("ab") as file:
        file.write(damaged.read_bytes().splitlines(keepends=True)[-1])
    play_on(OpenGame.resume(damage(damaged, line=len(damaged.read_bytes().splitlines()) - 1)), "score Bob glory=100")
    saved(scored(new("dice-forge", "Ann,Cy").reach("end").play("stop"), (5, 9)), "stopped")
    fought("teams", "Ann,Bob,Cy,Di", "victory team1")
    fought("draw", "Ann,Cy", "fix round 12", "end-round", "bridge none")

    save = reader.read(first)
    play_on(OpenGame.branch(save.listing, save.header, save.session.head.previous), "score Cy glory=200")
    shutil.copy(folders.sample("dice-forge"), folders.saves())
    shutil.copy(first, first.with_stem("copy"))
    saved(drawn(), "unfinished")
    first.with_stem("foreign").write_text("{}\n")
    play_on(OpenGame.resume(first), "note corrected long afterwards")


def test_a_small_library_adds_up(evenings):
    found = figures()
    assert found.modes == ["treacherous-crossing", "dice-forge"]
    assert table(found.players("dice-forge")) == {
        "Ann": (3, 2, 90, 75),
        "Bob": (3, 2, 100, 80),
        "Cy": (2, 1, 70, 70),
        "Annie": (1, 0, 50, 50),
    }
    assert found.players("dice-forge")["Bob"].scores == [80, 60, 100]
    assert list(table(found.players()).items()) == [
        ("Ann", (5, 3, None, None)),
        ("Bob", (4, 3, None, None)),
        ("Cy", (4, 1, None, None)),
        ("Annie", (1, 0, None, None)),
        ("Di", (1, 0, None, None)),
    ]
    assert found.head_to_head("Ann") == {
        "Bob": HeadToHead(1, 1, 0),
        "Cy": HeadToHead(2, 1, 1),
        "Di": HeadToHead(1, 0, 0),
    }
    assert found.head_to_head("Cy", "dice-forge") == {"Ann": HeadToHead(1, 0, 1), "Bob": HeadToHead(0, 0, 1)}
    assert table(found.by_fact("treacherous-crossing")["Card"])["Charos"][:2] == (6, 2)

    found.people.merge("Annie", "Ann")
    assert table(figures().players("dice-forge"))["Ann"] == (4, 2, 90, Fraction(200, 3))
    assert figures().head_to_head("Ann")["Bob"] == HeadToHead(1, 1, 1)
    figures().people.split("Annie")
    assert figures().players()["Annie"].plays == 1


def test_a_realm_has_its_own_stars_and_one_sum_counts_for_none():
    game = drawn("Ann,Bob,Cy", rewards="").play(
        "score Ann stars=5,2,0 resources=1", "score Bob stars=6,4,1 resources=0"
    )
    saved(game.play("score Cy stars=9 resources=0", "stop"), "game")
    realms = table(figures().by_fact("rolling-realms")["Realm"])
    assert realms == {"Wingspan": (2, 1, 6, 5.5), "Scythe": (2, 1, 4, 3), "Tapestry": (2, 1, 1, 0.5)}


def test_a_realm_on_screen_has_its_own_stars():
    saved(on_screen(roll="5 1", hearts=1).play("mark scythe 5 bottom", "stop"), "game")
    realms = figures().by_fact("rolling-realms")["Realm"]
    assert {name: tally.best for name, tally in realms.items()} == {"Wingspan": 0, "Scythe": 1, "Tapestry": 0}


def test_minigolfs_levels_are_not_mixed():
    made = ["score total=18 requirements=met"] * 18
    saved(new("minigolf", "Ann").play(*made), "normal")
    saved(new("minigolf", "Ann", level="hard").play("miss", "miss", *made), "hard")
    saved(new("minigolf", "Ann").play("miss", made[0], "fix level hard", *made[1:]), "mixed")
    assert figures().levels("minigolf") == ["normal", "hard", "mixed"]
    courses = {level: figures().players("minigolf", level)["Ann"].scores for level in ("normal", "hard", "mixed")}
    assert courses == {"normal": [18], "hard": [20], "mixed": [19]}
    holes = {level: figures().by_fact("minigolf", level=level)["Hole"]["1"].scores for level in ("normal", "hard")}
    assert holes == {"normal": [1, 2], "hard": [3]}


def test_a_winner_named_without_wounds_has_no_score():
    fought("named", "Ann,Bob", "victory team1")
    fought("counted", "Ann,Bob", "wound Ann charos", "victory team1")
    assert table(figures().players("treacherous-crossing")) == {"Ann": (2, 2, 210, 210), "Bob": (2, 0, 0, 0)}
    assert figures().players("treacherous-crossing")["Ann"].scores == [210]
    assert figures().by_fact("treacherous-crossing")["Card"]["Charos"].scores == [210, 0]


def test_a_released_saves_figures_are_worked_out_from_the_whole_save_once(monkeypatch):
    folders.saves().mkdir(parents=True)
    for name in ("winner-without-wounds", "euphoria-both"):
        shutil.copy(Path(__file__).parents[1] / f"frozen/old-rules/{name}-finished.jsonl", folders.saves())
    for _ in range(2):
        assert table(figures().players("treacherous-crossing"))["Bob"] == (1, 1, None, None)
        realms = figures().by_fact("rolling-realms")["Realm"]
        assert (len(realms), realms["Euphoria"].scores) == (6, [2])
        monkeypatch.delattr(reader, "read", raising=False)
    assert {"Ann": 210, "Bob": 90} in [game.totals for game in library.games()]


def test_the_fewest_plays_are_best_but_not_with_chapters_skipped():
    def campaign(*results, chapter=1):
        game = new("realmiverse", "Ann").play(f"fix chapter {chapter}")
        for result in results:
            stars = f"stars={15 if result == 'won' else 5} resources=0 target=12"
            game.reach("finish").play(f"finish {stars if game['chapter'] == 1 else result}")
        return game

    saved(campaign("won", "won", "won", "won"), "four")
    saved(campaign("lost", "lost", "won", "won", "won", "won"), "six")
    saved(campaign("won", chapter=4), "skipped")
    saved(campaign("lost", "won"), "under-way")
    assert table(figures().players("realmiverse")) == {"Ann": (3, 0, 4, 5)}
    first = figures().by_fact("realmiverse")["Chapter"]["1"]
    assert (first.scores, first.best) == ([1, 3, 2], 1)


def test_a_course_with_open_holes_sets_no_best():
    game = new("minigolf", "Ann").play("fix hole 18").reach("score").play("score total=18 requirements=met")
    saved(game, "last-hole")
    assert table(figures().players("minigolf")) == {"Ann": (1, 0, None, None)}


def test_playing_alone_for_points_leaves_the_share_of_wins_as_it_is():
    forged("won", Ann=90, Bob=80)
    forged("lost", Ann=70, Bob=80)
    saved(new("dark-tower", "Ann").reach("end").play("finish won"), "could-be-lost")
    for mode in ("minigolf", "realmiverse", "rolling-realms"):
        saved(new(mode, "Ann").play("stop"), mode)
    ann = figures().players()["Ann"]
    assert (ann.plays, ann.wins, ann.share) == (6, 2, Fraction(2, 3))
    assert figures().players("rolling-realms")["Ann"].share is None


def test_those_who_play_together_are_no_rivals():
    saved(new("dark-tower", "Ann,Bob").reach("end").play("finish won"), "game")
    assert table(figures().players("dark-tower")) == dict.fromkeys(("Ann", "Bob"), (1, 1, None, None))
    assert figures().head_to_head("Ann") == {}


def test_a_race_whose_player_left_is_neither_won_nor_lost():
    saved(new("small-world", row="no").play("pick elves hill", "score", "leave Ann", "stop"), "game")
    elves = figures().by_fact("small-world")["Race"]["Elves"]
    assert (elves.plays, elves.times_left, elves.share) == (1, 1, None)
