import pytest

from tableside.engine.errors import SetupError
from tableside.engine.history.session import Session
from tableside.engine.notation.words import quote
from tests.games.dark_tower.playing import MARKET, ruleset, screen, setting_up, table, told
from tests.playing import new

SLOTS = ("level2", "level3", "level4", "adversary", "global")
BASE_GEAR = {"blessed-scepters", "brass-talismans", "dusky-cloaks", "leather-armor", "longswords", "trusted-maps"}


@pytest.mark.parametrize(
    ("difficulty", "torments"),
    [
        ("narrative", ["none", "none", "none", "none", 0]),
        ("easy", ["lesser", "lesser", "greater", "none", 1]),
        ("medium", ["lesser", "lesser", "greater", "greater", 2]),
        ("hard", ["greater", "greater", "nightmare", "nightmare", 3]),
        ("nightmare", ["nightmare", "nightmare", "nightmare", "nightmare", 4]),
    ],
)
def test_the_torment_table(difficulty, torments):
    game = setting_up(difficulty=difficulty)
    assert [game[f"torment.{slot}"] for slot in SLOTS] == torments


def test_the_last_step_names_the_torments_of_the_rulebooks_example():
    game = setting_up().reach("foes").play("foes oreks lemures titans gravemaw", MARKET)
    assert "lesser for Oreks, lesser for Lemures, greater for Titans, greater for Gravemaw and 2 global" in told(game)


def test_a_game_without_an_expedition_has_the_new_heroes_and_gear_but_no_torments():
    game = screen("tinkerer", "none").play("banner type=fell-snares")
    assert [game[f"torment.{slot}"] for slot in SLOTS] == ["none", "none", "none", "none", 0]
    assert game["Ann.gear"] == 1
    game.refuses("advance minor", "wrong-step").refuses("gain warriors 6 commit=1", saying="no expedition")


def test_a_torments_note_is_a_reminder_on_every_turn():
    game = table("warlord,scion").play("torment global1 Villages give [b]4[/] warriors", "end")
    assert "Global torment 1: Villages give [b]4[/] warriors" in told(game)
    game.refuses("torment global3 anything", "unknown").refuses(f"torment level2 {'x' * 201}", "malformed")


def test_enter_passes_the_whole_setup():
    game = new("dark-tower", "Ann,Bob,Cy,Di").reach("end")
    assert game["expedition"] in {"gasping-mountains", "inkstain-isles", "brassbound-league", "umberwood"}
    assert len({game[f"{player}.hero"] for player in game.game.players}) == 4
    assert [game[f"{player}.home"] for player in game.game.players] == ["north", "east", "south", "west"]
    assert (game["month"], game["phase"], game["Ann.total"]) == (1, "turn", 0)


def test_six_types_of_gear_are_drawn_from_twelve():
    game, drawn = setting_up().reach("market"), set()
    for seed in range(30):
        session = Session(game.game, str(seed))
        session.play("go")
        market = set(session.game.values["market"].split(","))
        assert len(market) == 6
        drawn |= market
    assert len(drawn) == 12
    game.refuses("market longswords", saying="6 types")


def test_without_the_new_gear_the_market_is_not_asked():
    assert set(setting_up(**{"new-gear": "no"})["market"].split(",")) == BASE_GEAR


def test_the_new_gear_stays_out_when_a_house_rule_makes_the_market_a_choice(tmp_path):
    game = setting_up(rulesets=[ruleset(tmp_path, "play.gear_types = 1")], **{"new-gear": "no"}).reach("market")
    game.refuses("market fell-snares", saying="without the new gear")


def test_the_player_names_the_gear_that_we_lack():
    game = screen().play('define gear.fifth-new-gear {"name": "Rope", "text": "Climb."}', "gain gear type=rope")
    assert "Rope: Climb." in told(game)


def test_heroes_homes_and_foes_are_not_taken_twice():
    game = new("dark-tower", expedition="none")
    assert len(game.legal) == 14
    game.play("hero Ann druid").refuses("hero Bob druid", saying="Jocular Druid")
    game.play("hero Bob mariner", "home Ann west").refuses("home Bob west", saying="one hero")
    game.play("home Bob east").refuses("foes oreks brigands", saying="one foe of each level")


@pytest.mark.parametrize(
    "options",
    [
        {"heroes": "druid,druid"},
        {"heroes": "druid,scion,aegis"},
        {"heroes": "wizard"},
        {"difficulty": "brutal"},
        {"expedition": "moon"},
        {"board": "lost"},
    ],
    ids=str,
)
def test_bad_options_are_refused(options):
    with pytest.raises(SetupError):
        new("dark-tower", **options)


def test_five_heroes_are_too_many():
    with pytest.raises(SetupError):
        new("dark-tower", "A,B,C,D,E")


def test_a_hero_starts_with_7_warriors_1_spirit_and_3_virtues():
    game = screen()
    assert [game[f"Ann.{key}"] for key in ("warriors", "spirit", "virtues", "corruptions", "moves")] == [7, 1, 3, 0, 3]
    assert game["skulls"] == 24


def test_the_first_skulls_come_from_the_supply():
    game = setting_up(pieces="screen").reach("ready").play(f"place {quote('west village')} 2")
    assert (game["skulls"], game["skulls.anza"]) == (22, 2)
