import pytest

from tableside.engine.history import story
from tests.games.dark_tower.playing import WEST_CORNER, screen, setting_up, splitting, table, with_site


def told(game, *lines):
    return story.text(game.play(*lines).open_game.session.head)


@pytest.mark.parametrize(
    ("line", "sentences"),
    [
        ("banner commit=2", "Ann takes the banner action and gains 5 warriors, committing 2 to the expedition."),
        ("double", "Ann pays 1 spirit to double the move, and has 6 moves left."),
        ("step 3", "Ann walks 3 spaces, and has no move left."),
        ("battle commit=2", "Ann fights a battle and gains 2 spirit, committing all of it to the expedition."),
        ("reinforce village paid", "Ann reinforces at a village for 1 spirit and gains 12 warriors."),
        ("gain Bob gear 1 type=longswords", "Bob gains 1 gear (Longswords)."),
        ("spend warriors 3", "Ann pays 3 warriors, and has 4 warriors left."),
        ("trade Bob warriors 2", "Ann hands 2 warriors to Bob."),
        ("advance major", "Ann advances the expedition to the new Space 1, and finds a major reward."),
        ("end", "Ann ends the turn and drops a skull into the tower, leaving 23 in the supply."),
    ],
)
def test_a_move_says_who_did_what_and_what_came_of_it(line, sentences):
    assert told(screen("warlord,scion"), line) == sentences


def test_a_loss_that_cannot_be_paid_tells_of_the_corruption():
    text = told(screen(), "corrupt", "lose warriors=9")
    assert "must lose 9 warriors, but has only 7 warriors" in text
    assert "Ann takes a corruption, and has 2: one more loses the game." in text


def test_a_fourth_skull_tells_of_the_ruin_and_of_its_heros_corruption():
    text = told(screen("warlord,scion"), "place east-village 3", "place east-village")
    assert all(part in text for part in ("1 skull goes", "East village is destroyed", "Bob takes a corruption"))


def test_a_step_on_a_described_board_names_the_space_the_price_and_what_is_left():
    text = told(table(board="practice"), "commit warriors 4", "advance to=ford")
    assert text == "Ann advances the expedition to Ford, paying 3 warriors. Its supply has 1 warrior."


def test_the_end_of_a_turn_tells_what_ends_with_it():
    text = told(table("druid"), "banner terrain=forest", "end")
    assert all(part in text for part in ("drops a skull", "its own terrain again", "Month 2 begins"))


def test_spoils_that_were_not_entered_are_told_as_the_app_settles_them():
    text = told(splitting(screen("ascetic"), "site", "reward treasures=3"), "end")
    assert all(part in text for part in ("rest of the spoils: 1 treasure", "no room for 2 treasures", "1 Runic Menhir"))


def test_a_drop_from_an_empty_supply_is_not_told_as_made():
    text = told(screen(), "fix skulls 0", "end")
    assert "has no skull to drop" in text
    assert "The Tower wins" in text


def test_a_torment_is_called_by_its_foe():
    game = setting_up().reach("foes").play("foes shadow-wolves").reach("ready").play("ready")
    assert "remove the torment of Shadow Wolves" in told(splitting(game, "major"), "lift level2")


def test_a_site_is_told_with_its_printed_spaces():
    text = told(splitting(table(), "site"), f"site {WEST_CORNER}")
    assert text == "Ann places a Runic Menhir where Anza, Weeping Waters and Yellowpike meet."


@pytest.mark.parametrize(
    ("expedition", "line", "part"),
    [
        ("umberwood", "menhir", "pays 3 warriors at a Runic Menhir"),
        ("brassbound-league", "workshop village", "at a Lotus Workshop and gains 6 warriors"),
        ("gasping-mountains", "statue 3", "a level 3 foe, for 3 spirit"),
        ("gasping-mountains", "force statue adversary", "remove the adversary"),
        ("inkstain-isles", "altar 1 2", "2 skulls on Dark Altar 1"),
        ("inkstain-isles", "force invoke 1 2", "+2 Wild"),
    ],
)
def test_each_site_token_has_its_story(expedition, line, part):
    assert part in told(with_site(table(expedition=expedition)), line)


def test_a_forced_reclaim_tells_only_what_was_there():
    assert "takes 2 spirit back" in told(table(), "commit spirit 2", "force reclaim spirit 5")


@pytest.mark.parametrize(
    ("lines", "part"),
    [
        (["force spend spirit 5"], "Ann pays 1 spirit, and has 0 spirit left."),
        (["spend spirit", "force double"], "Ann pays nothing to double"),
        (["force reinforce village paid price=4"], "at a village for 1 spirit and"),
        (["force advance warriors=3"], "paying nothing."),
        (["gain warriors 2 commit=2", "force advance warriors=3"], "paying 2 warriors."),
        (["fix skulls 0", "force advance skull"], "but has no skull to pay. The table overrules"),
        (["force commit warriors 9"], "Ann gives up 7 warriors, and the expedition gains 9 warriors."),
        (["force trade Bob warriors 9"], "Ann gives up 7 warriors, and Bob gains 9 warriors."),
        (["force drop longswords"], "Ann has no Longswords to give up."),
        (["force upgrade longswords spending=dusky-cloaks"], "upgrades Longswords for free"),
        (["place east-village", "force remove east-village 3"], "1 skull goes from"),
        (["fix skulls 2", "place east-village 3"], "2 skulls go from the supply"),
        (["end", "force banner on=east-village"], "finds no skull on the East village"),
    ],
)
def test_a_move_that_asks_for_too_much_tells_what_changed(lines, part):
    assert part in told(screen("warlord,ascetic"), *lines)


@pytest.mark.parametrize(
    ("expedition", "lines", "part"),
    [
        ("umberwood", ["fix Ann.warriors 2", "force menhir"], "pays 2 warriors at"),
        ("gasping-mountains", ["force statue 3"], "a level 3 foe, for 1 spirit."),
        ("inkstain-isles", ["fix altar.1 1", "force invoke 1 2"], "returns 1 skull from"),
    ],
)
def test_a_forced_use_of_a_site_tells_what_changed(expedition, lines, part):
    assert part in told(with_site(screen(expedition=expedition)), *lines)


def test_a_forced_share_tells_what_the_spoils_gave():
    text = told(splitting(screen(), "reward warriors=2"), "force share Ann warriors 5")
    assert "Ann gets 5 warriors, 2 warriors of it from the spoils." in text


@pytest.mark.parametrize(
    ("line", "part"),
    [
        ("fix month 3", "the start of month 3"),
        ("fix supply.spirit 2", "the spirit in the supply from 0 to 2"),
        ("fix spoils.minor 1", "the minor tokens in the spoils from 0 to 1"),
        ("fix torment.level2 nightmare", "the torment of the level 2 foe from"),
    ],
)
def test_a_correction_names_its_value_by_a_noun(line, part):
    assert part in told(table(), line)


def test_undo_names_a_move_by_a_noun():
    head = screen("warlord,scion").play("lose warriors=1").open_game.session.head
    assert story.label(head) == "Ann's loss"
