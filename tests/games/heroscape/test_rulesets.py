from collections import Counter

import pytest

from tableside.engine.errors import FileError, SetupError
from tableside.storage import reader
from tests.games.heroscape.playing import (
    CROSSING,
    STRUGGLE,
    fighting,
    house_rule,
    order_of_play,
    table,
    told,
    with_armies,
)

SKIRMISH = """
[scenarios.skirmish]
name = "Skirmish"
battlefield = "bloodred-river"
rounds = 2
budgets = { 3 = [[200, 250], [400]] }
"""


def test_the_battlefield_has_the_spaces_of_its_sets():
    rows = [row.split() for row in table().game.setup.rules.battlefields["bloodred-river"].rows]
    drawn = Counter(space[0] for row in rows for space in row if space != ".")
    # Three ice spaces, two of them thin, lie under the bridge's five and are not drawn.
    assert [drawn[terrain] for terrain in "sgkwBriI"] == [72, 48, 9, 21, 5, 24, 14, 25]
    assert drawn["#"] + drawn["T"] == 40
    assert Counter(column < 12 for row in rows for column, space in enumerate(row) if "*" in space) == {0: 16, 1: 16}


def test_ten_classics_have_a_second_price():
    before, after = (table(rulesets=chosen).game.setup.rules.cards for chosen in ([], ["renegade-points"]))
    assert sum(before[card].points != after[card].points for card in before) == 10


def test_a_users_scenario_sets_teams_budgets_and_length(tmp_path):
    game = fighting("Q9", "Isamu", "Charos", rulesets=house_rule(tmp_path, SKIRMISH))
    assert [game[f"{player}.budget"] for player in ("Ann", "Bob", "Cy")] == [200, 250, 400]
    assert game.play("ice Cy charos")["Cy.charos.life"] == 9
    assert "no thin ice" in told(game)
    assert "bridge" not in game.play("end-round", "end-round").game.prompt.text
    assert (game.play("go")["team1.total"], game.game.winners) == (190, ["Cy"])


def test_a_users_scenario_is_saved_with_the_game(tmp_path):
    game = fighting("Q9", "Isamu", "Charos", rulesets=house_rule(tmp_path, SKIRMISH))
    game.open_game.save_as(tmp_path / "game.jsonl")
    game.open_game.close()
    (tmp_path / "house.toml").unlink()
    assert reader.read(tmp_path / "game.jsonl").session.game.values["Cy.budget"] == 400


def test_the_bundled_scenario_can_still_be_chosen_and_other_tables_are_refused(tmp_path):
    chosen = house_rule(tmp_path, SKIRMISH)
    assert table(rulesets=chosen, scenario=CROSSING)["Ann.budget"] == 500
    with pytest.raises(SetupError, match="no budgets for 2 players"):
        table(rulesets=chosen)


def test_house_rules_change_the_ice_the_bridge_and_the_reinforcements(tmp_path):
    toml = f"""
    thin_ice.small = 2
    play.order_markers = 1
    scenarios.{STRUGGLE} = {{ bridge_points = 30, rounds = 1, reinforcements.cards = 3 }}
    """
    game = with_armies(STRUGGLE, "Rats x3", "Q9", rulesets=house_rule(tmp_path, toml))
    game.play("first Ann", "go", "go", "first Bob", "ice Ann rats 2")
    assert (game["Ann.waiting"], game["Ann.deathreavers.life"]) == (0, 11)
    assert order_of_play(game, ["next", "next"]) == "Bob Ann"
    assert game.play("bridge team1")["team1.total"] == 150


@pytest.mark.parametrize(
    ("toml", "saying"),
    [
        (SKIRMISH.replace("[400]", "[400, 400]"), "should hold 3 budgets"),
        (SKIRMISH.replace("bloodred-river", "bloodred"), "there is no"),
        (SKIRMISH.replace("scenarios.skirmish", "scenarios.Skirmish"), "lower case"),
        ("play.skulls = 7", "more skulls"),
        ("thin_ice.tiny = 1", "thin_ice.tiny"),
        ('battlefields.bloodred-river.rows = ["q1"]', "rows.0"),
    ],
)
def test_a_broken_ruleset_is_refused_with_the_cause(tmp_path, toml, saying):
    with pytest.raises(FileError, match=saying):
        table(rulesets=house_rule(tmp_path, toml))


def test_a_save_with_all_the_cards_is_small(tmp_path):
    game = fighting("Hulk", "Q11", rulesets=["marvel", "renegade"])
    game.open_game.save_as(tmp_path / "game.jsonl")
    game.open_game.close()
    assert (tmp_path / "game.jsonl").stat().st_size < 200 * 1024
