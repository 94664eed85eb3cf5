"""The home folders that each release wrote: saves, rulesets and settings."""

import json
import shutil
from pathlib import Path

import pytest

from tableside import registry
from tableside.engine.history.report import report
from tableside.engine.history.session import Session
from tableside.engine.numbers import for_json
from tableside.play.computer import seats
from tableside.play.open_game import OpenGame
from tableside.play.people import People
from tableside.storage import collection, house_rules, library, reader, settings
from tests.driving import running
from tests.playing import new, random_line

FROZEN = Path(__file__).parents[1] / "frozen"
RELEASES = sorted(path.parent.name for path in FROZEN.glob("*/settings.json"))
SAVES = sorted(FROZEN.glob("*/saves/*.jsonl"))


@pytest.fixture(params=RELEASES)
def released(request, home):
    """The player's home folder is that of a release."""
    return shutil.copytree(FROZEN / request.param, home)


only_in_0_2 = pytest.mark.parametrize("released", ["0.2"], indirect=True)


def release_and_name(path):
    return f"{path.parents[1].name}-{path.stem}"


@pytest.mark.parametrize("path", SAVES, ids=release_and_name)
def test_a_save_opens_whole_with_what_was_recorded_for_each_entry(path):
    save = reader.read(path)
    assert save.notices == []
    session = Session(save.session.start.game)
    for line, change in zip(path.read_bytes().splitlines()[3:], save.session.changes, strict=True):
        session.restore(change)
        game, recorded = session.game, json.loads(line)["summary"]
        assert {player: for_json(total) for player, total in game.totals.items()} == recorded["totals"]
        assert (game.finished, game.winners) == (recorded["finished"], recorded["winners"])

    found, expected = report(session.head), json.loads((path.parents[1] / "results.json").read_bytes())[path.stem]
    found["values"] = {name: found["values"][name] for name in expected["values"]}  # later releases may add values
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize("path", [path for path in SAVES if path.stem.endswith("-unfinished")], ids=release_and_name)
def test_an_unfinished_save_plays_on_and_reopens(path, tmp_path):
    open_game = OpenGame.resume(Path(shutil.copy(path, tmp_path)))
    before = open_game.session.head.number
    for _ in range(4):
        if not open_game.game.finished:
            seats.play_through(open_game, random_line(open_game))
    open_game.close()
    assert open_game.path.read_bytes().startswith(path.read_bytes())
    reopened = reader.read(open_game.path).session
    assert reopened.head.number > before
    assert reopened.game.values == open_game.game.values


@only_in_0_2
def test_history_lists_every_save_and_the_branch_under_its_parent(released):
    games = {game.path.stem: game for game in library.games()}
    assert set(games) == set(json.loads((released / "results.json").read_bytes()))
    assert [name for name, game in games.items() if game.problem or game.copy] == []
    assert games["rolling-realms-branch-unfinished"].parent == games["rolling-realms"].id


def test_a_house_rule_keeps_its_meaning(released):
    assert [rule.problem for rule in house_rules.in_the_folder() if rule.problem] == []
    assert new("small-world", rulesets=[released / "rulesets" / "short-and-rich.toml"])["Ann.total"] == 7


def test_what_was_entered_is_remembered(released):
    assert new().play("realms wingspan scythe ark")["realms"] == "wingspan,scythe,ark-nova"
    assert new("minigolf", "Ann", pieces="screen")["realms"] == "wingspan,scythe,cities"
    assert new("treacherous-crossing").play("army Ann Yeti")["Ann.points"] == 95


@pytest.mark.parametrize("released", ["0.1"], indirect=True)
def test_a_hole_an_army_and_gear_that_were_entered_are_remembered(released):
    hole = new("minigolf", "Ann").play("fix hole 15")
    assert (hole["target"], hole["reward"]) == (10.3, "loan")
    assert new("treacherous-crossing").play("go").log == ["army Ann grimnak, finn-the-viking-champion, yeti"]
    assert new("dark-tower").game.setup.rules.gear["fifth-new-gear"].name == "Rope"


@only_in_0_2
def test_a_holes_conditions_are_remembered(released):
    assert new("minigolf", "Ann").play("score stars=6,6,2 resources=20")["hole"] == 1
    assert new("minigolf", "Ann").play("score stars=6,5,3 resources=20")["hole"] == 2


@only_in_0_2
def test_a_learned_board_and_a_torment_are_remembered(released):
    game = new("dark-tower", expedition="umberwood").reach("double").play("tile global1 famine")
    assert game.play("commit warriors 3", "advance warriors=3 to=1", "advance to=2")["spoils.minor"] == 1


@only_in_0_2
def test_the_collection_is_remembered(released):
    assert not collection.read(registry.GAMES["dice-forge"].title).has_expansion
    game = new("dark-tower", expedition="umberwood").reach("double")
    assert {game["Ann.hero"], game["Bob.hero"]} == {"scion", "spymaster"}


def test_merged_names_are_remembered(released):
    assert People().name("Bobby") == "Bob"


async def test_the_app_starts_from_the_theme_and_the_last_setup(released):
    players = settings.last_players("small-world")
    async with running() as player:
        await player.press("s enter")
        game = player.game
        assert not player.app.current_theme.dark
    assert list(game.players) == players
    assert (game.setup.options["coins"], game.totals["Ann"]) == ("open", 7)
    assert game.computers == ({1: "easy"} if "Zoë" in players else {})
