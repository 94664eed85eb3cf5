import json
import re
from random import Random

import pytest

from tableside.engine import replace
from tableside.engine.errors import WrongStep
from tableside.games.rolling_realms.components.layouts.base import Placing, Written
from tableside.games.rolling_realms.components.resources import Purse
from tableside.games.rolling_realms.computer.caddie import advice as advising
from tableside.games.rolling_realms.rules.ceilings import ceiling
from tableside.play.computer import hints, review
from tests.playing import new


def hole(*conditions, target=1, realms="euphoria charterstone viticulture", **fields):
    entered = {"realms": realms.split(), "conditions": conditions, "target": target, **fields}
    return new("minigolf", "Ann", pieces="screen", rewards="no").play(f"define holes.1 {json.dumps(entered)}")


def hint(game):
    return hints.hint(game.open_game.session.head)


def test_it_gives_up_a_star_to_meet_the_twist():
    """A 5 is a star in Euphoria, but two pumpkins take both dice: the building of 1, and the grape of 5."""
    plain, twisted = (hole("turns 1", *more, target=0.2).play("roll 1 5") for more in ((), ("keep 2 pumpkins",)))
    assert plain.play(*hint(plain).moves)["last"] >= 1
    advice = hint(twisted)
    assert (advice.chance, "makes the hole" in advice.text) == (1, True)
    assert twisted.play(*advice.moves)["hole"] == 2
    assert twisted["last"] < 1


def test_it_changes_nothing_and_its_moves_mark_the_stroke_once():
    game = hole("turns 2").play("roll 1 5")
    before, advice = game.log, hint(game)
    assert game.log == before
    game.play(*advice.moves, "roll 2 3")
    assert game.game.state.is_helped
    assert "caddie" not in hint(game).moves


def test_with_one_turn_to_come_the_chance_counts_the_rolls():
    game = hole("turns 2", "no pumpkins", "no hearts", "no coins", "least 3 euphoria").play("roll 1 4")
    game.play("mark euphoria 4 left", "mark viticulture 1 grape")
    assert hint(game).chance == round(2 / 36, 2), "only a pair of 5s or of 6s is a star in both areas"


def test_a_higher_target_has_a_lower_chance():
    chances = [hint(hole("turns 3", target=target).play("roll 2 5")).chance for target in (2, 5, 15)]
    assert 1 > chances[0] > chances[1] > chances[2] > 0


@pytest.mark.parametrize(
    ("conditions", "lines", "proof"),
    [
        (["most 0 euphoria"], ["roll 4 1", "mark euphoria 4 left"], "1 star in Euphoria, where it allows 0"),
        (["least 6 wingspan"], ["roll 3 1", "mark wingspan 3 16"], "Wingspan can reach only 5 stars"),
        (["turns 1"], ["roll 1 2"], "no way to play this last turn"),
    ],
)
def test_a_hole_that_is_lost_is_said_to_be_with_the_proof(conditions, lines, proof):
    advice = hint(hole(*conditions, realms="euphoria wingspan viticulture").play(*lines))
    assert advice.chance == 0
    assert proof in advice.text


def test_a_long_shot_is_not_called_lost():
    advice = hint(hole("turns 2", target=17).play("roll 1 2"))
    assert advice.chance > 0
    assert "under 5%" in advice.text


@pytest.mark.parametrize("realm", ["castles", "euphoria", "wingspan"])
def test_no_card_ever_passes_its_ceiling(realm):
    layout, rng = hole().game.setup.rules.realms[realm].layout, Random(1)
    for _ in range(25):
        card, lowest = (), 99
        for die in (rng.randint(0 if layout.takes_zero else 1, 6) for _ in range(25)):
            lowest = min(lowest, ceiling(layout, card))
            if spots := list(layout.open_spots(Placing(card, die, (die, die), ()))):
                card = (*card, Written(die, rng.choice(spots)))
        assert layout.stars(card, Purse()) <= lowest


def test_it_gives_no_chance_on_a_hole_that_it_cannot_judge():
    assert hint(hole("turns 1", target=None).play("roll 1 2")).chance is None


def test_after_a_stroke_it_compares_and_names_the_turn():
    game = hole("turns 2", target=2)
    with pytest.raises(WrongStep):
        hint(game)
    advice = hint(game.play("roll 4 6", "end", "roll 5 5", "end"))
    assert advice.moves == []
    assert "making the hole. You scored 0, missing the hole." in advice.text
    assert "You first lost ground in turn 1, on 4 and 6" in advice.text
    assert re.search(r"Its stars: \d in Euphoria, \d in Charterstone and \d in Viticulture\.", advice.text)
    assert "You fell furthest behind in Euphoria, with 0." in advice.text


def test_a_review_counts_in_the_chance_to_make_the_hole():
    game = hole("turns 1").play("roll 4 6", "end", "roll 4 6")
    game.play(*hint(game).moves)
    (moment,) = review.moments(game.open_game.session.head)
    assert moment.played.startswith("end")
    assert moment.cost >= 100


def test_an_impossible_hole_in_a_saves_rules_has_no_chance():
    state = hole(realms="cities wingspan scythe").play("roll 1 2").game.state
    data = state.rules.to_data()
    data["holes"]["1"]["conditions"] = ["least 4 cities", "most 1 wingspan"]
    state = replace(state, setup=replace(state.setup, rules=state.rules.from_data(data)))
    assert advising.outlook(state, 0.95, lambda: None).chance == 0


def test_looking_back_faults_no_play_that_the_hint_gave():
    """The hint looks a roll ahead. In turn 2 here, that overturns the first estimate."""
    game = new("minigolf", "Ann", course="daily-2026-12-31", pieces="screen")
    while not game["strokes"]:
        game.play(*hint(game.play("go")).moves)
    assert re.fullmatch(r"You scored [^A-Z]*Each of your turns was among the caddie's best plays\.", hint(game).text)


def test_looking_back_takes_over_where_the_advice_was_left():
    game = hole("turns 2", target=2).play("roll 4 6")
    text = hint(game.play(*hint(game).moves, "roll 5 5", "end")).text
    assert text.startswith("Taking over in turn 2")
    assert "turn 1" not in text


def test_a_stroke_that_was_made_is_not_said_to_have_lost_ground():
    game = hole("turns 2", target=2).play("roll 4 6", "end", "roll 5 5")
    text = hint(game.play(*hint(game).moves)).text
    assert "making the hole. There was a safer play in turn 1" in text
    assert "lost" not in text
