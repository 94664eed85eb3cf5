import csv
import json
import re

from tableside.storage import folders, library
from tableside.storage.exports import export
from tableside.storage.sitting import Sitting
from tests.playing import new
from tests.storage.shelf import damage, forged, fought, listed, saved, scored

AWKWARD = {"=1+1": 40, "a|b": 30, "@x *y*": 20, "<b>\\": 10}


def play_file(*paths):
    return json.loads(export(listed(*paths), "bgsplay"))


def test_csv_has_a_row_a_player_and_no_formula():
    rows = csv.DictReader(export(listed(forged("game", **AWKWARD)), "csv").splitlines())
    assert [(row["player"], row["total"], row["winner"]) for row in rows] == [
        ("'=1+1", "40", "yes"),
        ("a|b", "30", "no"),
        ("'@x *y*", "20", "no"),
        ("<b>\\", "10", "no"),
    ]


def test_a_stopped_game_is_told_from_a_whole_one():
    stopped = saved(scored(new("dice-forge").reach("end").play("stop"), (5, 9)), "stopped")
    rows = csv.DictReader(export(listed(stopped, forged("whole", Ann=1, Bob=2)), "csv").splitlines())
    assert [row["cut_short"] for row in rows] == ["yes", "yes", "no", "no"]
    assert play_file(stopped)["plays"][0]["comments"] == "Dice Forge, cut short"


def test_markdown_escapes_names_in_every_table():
    text = export(listed(forged("game", **AWKWARD)), "markdown")
    for row in ("| =1+1 | 40 | won |", r"| a\|b | 30 |  |", r"| @x \*y\* | 20 |  |", r"| \<b\>\\ | 10 |  |"):
        assert row in text
    assert r"| a\|b | Glory: in reserve | 30 |" in text


def test_markdown_says_why_equal_totals_have_a_winner():
    game = fought("game", "Ann,Bob", "fix round 12", "end-round", "bridge team2")
    assert re.search("Bob wins.*with the bridge", export(listed(game), "markdown"))


def test_markdown_gives_no_sheet_that_disagrees_with_the_totals():
    text = export(listed(damage(forged("game", Ann=2, Bob=1), line=5)), "markdown")
    assert "no longer adds up" in text
    assert "| For |" not in text


def test_a_play_file_has_text_scores_and_references_that_lead_somewhere():
    file = play_file(forged("game", **AWKWARD))
    players, boxes = ({item["id"]: item for item in file[key]} for key in ("players", "games"))
    (play,) = file["plays"]
    scores = {players[score["playerRefId"]]["name"]: score["score"] for score in play["playerScores"]}
    assert scores == {"=1+1": "40", "a|b": "30", "@x *y*": "20", "<b>\\": "10"}
    assert [score["winner"] for score in play["playerScores"]] == [True, False, False, False]
    assert [boxes[one["gameRefId"]]["bggId"] for one in (play, *play["expansionPlays"])] == [194594, 319710]
    assert re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", play["playDate"])


def test_a_play_file_knows_teams_games_without_points_and_its_owner():
    file = play_file(
        folders.sample("dark-tower"),
        fought("four", "Di,Ann,Bob,Cy", "victory team1"),
        fought("two", "Ann,Eve", "victory team1"),
    )
    together, four, two = file["plays"]
    assert ({score["score"] for score in together["playerScores"]}, together["ignored"]) == ({None}, True)
    assert [score["team"] for score in four["playerScores"]] == ["0", "0", "1", "1"]
    assert (four["usesTeams"], two["usesTeams"]) == (True, False)
    assert [player["name"] for player in file["players"] if player["id"] == file["userInfo"]["meRefId"]] == ["Ann"]


def test_uuids_outlast_other_games_other_spellings_and_a_recovery():
    def uuids(file):
        return {item["uuid"] for key in ("players", "games", "plays") for item in file[key]}

    path = forged("game", Ann=2, Bob=1)
    first = uuids(play_file(path))
    assert len(first) == 5  # two players, two boxes and a play
    Sitting.resume(damage(path, line=5)).close()
    forged("later", BOB=3, Cy=4)
    second = uuids(json.loads(export(library.current(library.games()), "bgsplay")))
    assert first < second
    assert len(second - first) == 2  # Cy and the later play
