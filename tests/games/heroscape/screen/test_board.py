import pytest
from textual import events

from tests.driving import running
from tests.games.heroscape.playing import house_rule, own
from tests.playing import new

CROSSING, STRUGGLE = "treacherous-crossing", "struggle-for-reinforcements"
LONG_NAMES = "Bartholomew Featherstonehaugh III,山田太郎山田太郎山田太郎,Al[/]ex,Di"


def mustered(mode=CROSSING, **options):
    """Ann's cards have the keys a and d, and cost 120 + 2 x 50. Bob's have g and h, and cost 60 + 50."""
    return new(mode, **options).play("army Ann Krug, Romans x2", "army Bob Zetacron, Marro Warriors")


def fighting(**options):
    return mustered(**options).play("first Ann")


def four_armies(players="Ann,Bob,Cy,Di"):
    game = new(STRUGGLE, players)
    return game.play(*(f'army "{name}" Krug, Romans x2, Zetacron' for name in players.split(",")))


def words(player):
    return " ".join(player.text.replace("│", " ").split())


async def paste(player, text):
    player.app.typed.put_nowait(events.Paste(text))
    await player.press("")


# The key budgets


async def test_the_next_turn_is_one_key():
    async with running(fighting()) as player:
        await player.press("enter")
        assert player.presses == 1
        assert "Bob takes turn 1" in player.text


async def test_one_key_names_the_winner_of_a_roll():
    async with running(mustered()) as player:
        await player.press("2")
        assert (player.presses, player.game.values["first"]) == (1, "Bob")


@pytest.mark.parametrize(
    ("keys", "value", "left"),
    [
        ("a 1", "Ann.krug.life", 7),
        ("a 3", "Ann.krug.life", 5),
        ("a x", "Ann.krug.life", 0),
        ("h 1", "Bob.marro-warriors.life", 3),
        ("h 2", "Bob.marro-warriors.life", 2),
    ],
)
async def test_a_wound_or_a_lost_figure_is_at_most_three_keys(keys, value, left):
    async with running(fighting()) as player:
        await player.press(keys)
        assert player.presses <= 3
        assert player.game.values[value] == left


async def test_a_wound_on_the_second_copy_of_a_hero_is_three_keys():
    async with running(new(CROSSING).play("army Ann Feral Troll x2", "army Bob Krug", "first Ann")) as player:
        await player.press("a n 2")
        assert (player.presses, player.game.state.unit(0, "feral-troll").lives) == (3, (8, 6))


@pytest.mark.parametrize(
    ("pip", "value", "left"), [("♥ ♥", "Ann.krug.life", 7), ("● ● ●", "Ann.roman-legionnaires.life", 7)]
)
async def test_a_wound_or_a_lost_figure_is_two_clicks(pip, value, left):
    async with running(fighting()) as player:
        await player.click(pip)
        assert ("Click again" in player.text, player.game.values[value]) == (True, left + 1)
        await player.click(pip)
        assert player.game.values[value] == left


async def test_a_four_player_struggle_takes_one_key_for_each_roll_placing_and_turn():
    async with running(four_armies()) as player:
        for number in (1, 2):  # four cards each, two a round
            await player.press("1" + " enter" * 4 + " 3" + " enter" * 12)
            assert (player.presses, player.game.values["round"]) == (18 * number, number + 1)
        await player.press("e " * 10 + "2")
        assert "Cy and Di win. On points, 660 to 560, with the bridge." in words(player)


# Armies


async def test_an_army_of_500_points_is_built_by_searching():
    async with running(new(CROSSING)) as player:
        await player.press("1 r a e enter r o m a n s enter + + + - k r u g enter")
        assert "350 of 500, 150 left" in player.text
        await player.press("r e d c o a t s enter + enter")
        assert player.game.values["Ann.points"] == 80 + 3 * 50 + 120 + 2 * 75
        assert "500 of 500 spent" in player.text


async def test_an_army_is_built_with_the_mouse():
    async with running(new(CROSSING)) as player:
        for target in ("No army yet", "Acolarh", "Acolarh", "10th Regiment", "10th Regiment"):
            await player.click(target)
        await player.click("- +", nth=1, offset=2)
        await player.click("- +")
        await player.click("Done")
        assert player.game.state.cards(0) == {"10th-regiment-of-foot": 2}


async def test_a_pasted_list_over_budget_is_refused_and_can_be_overruled():
    async with running(new(CROSSING)) as player:
        await player.press("1")
        await paste(player, "100 Romans x2\n100 MDG\n50 MBS\n80 Raelin RotV\n225 10th Regiment x3\n555, 24 spaces")
        assert "555 of 500, 55 over, 24 spaces" in player.text
        await player.press("enter")
        assert "55 over Ann's budget" in words(player)
        assert player.log == []
        await player.press("!")
        assert player.game.values["Ann.points"] == 555


async def test_a_pasted_list_with_a_bad_line_stays_to_be_mended():
    async with running(new(CROSSING)) as player:
        await player.press("1")
        await paste(player, "Romans x2\nZzzq")
        assert "Line 2" in player.text
        await player.press("end" + " backspace" * 4 + " K r u g enter enter")
        assert player.game.values["Ann.points"] == 220


async def test_a_card_of_ones_own_joins_the_army_under_the_name_searched_for():
    async with running(new(CROSSING)) as player:
        await player.press("1")
        await player.type("Zq[/]x")
        await player.press("ctrl+n down 9 5 enter")
        assert "▶Zq[/]x" in player.text
        await player.press("enter")
        assert player.game.values["Ann.points"] == 95


async def test_an_army_can_be_changed_until_the_first_roll():
    async with running(mustered()) as player:
        await player.press("p 1 - enter")
        assert player.game.state.cards(0) == {"roman-legionnaires": 2}


async def test_a_draft_shows_the_order_of_picks():
    async with running(new(CROSSING)) as player:
        await player.press("d 1")
        assert "▶Ann › Bob › Bob › Ann" in player.text
        await player.press("enter k r u g enter enter z e t a enter p p")
        assert [player.game.values[name] for name in ("Ann.points", "Bob.points")] == [120, 60]
        assert "Roll for initiative" in player.text


async def test_reinforcements_are_chosen_by_their_letters():
    async with running(mustered(STRUGGLE).play("first Ann")) as player:
        await player.press("a d d")
        assert "Enter places Roman Legionnaires (2 cards)." in words(player)
        await player.press("enter")
        assert [unit.waiting for unit in player.game.state.armies[0]] == [1, 0]


# Helpers


async def test_the_odds_from_dice_counts():
    async with running(fighting()) as player:
        await player.press("o 2 4")
        assert "2 dice against 4: wounds 24.7%; 0.3 wounds on average" in player.text  # 20/81 and 8/27


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_the_odds_from_two_cards_with_height(by_mouse):
    async with running(fighting().play("wound Bob Zetacron")) as player:
        await player.press("a o")
        await (player.click("♥ ·") if by_mouse else player.press("g"))
        assert "Normal attack 2 v 4 24.7%" in words(player)
        await player.press("h")
        assert "3 v 4" in player.text
        assert player.game.values["Bob.zetacron.life"] == 1


@pytest.mark.parametrize(
    ("keys", "value", "left"),
    [("g i 6 enter", "Bob.zetacron.life", 1), ("g i 7 enter", "Bob.zetacron.life", 2), ("a i", "Ann.krug.life", 7)],
)
async def test_thin_ice_asks_for_a_roll_only_where_size_leaves_it_open(keys, value, left):
    async with running(fighting()) as player:
        await player.press(keys)
        assert player.log[-1].startswith("ice")
        assert player.game.values[value] == left


async def test_the_battlefield_is_shown_whole_and_without_pieces_by_level(tmp_path):
    without_pieces = house_rule(tmp_path, "builds.bloodred-river.enabled = false")
    async with running(new(STRUGGLE, rulesets=without_pieces)) as player:
        await player.press("b")
        assert (player.text.count("B6"), player.text.count("*")) == (5, 2 * 16 + 1)  # and one in the legend
        await player.press("right")
        assert "21 water" in words(player)
        assert "= = = = =" in words(player)  # nothing is stacked under the bridge
        await player.press("6")
        assert "Level 6 of 6. 2 road (r), 5 bridge (B)" in player.text


# The end


async def test_a_table_that_entered_no_wounds_ticks_its_survivors_in_one_form():
    async with running(fighting()) as player:
        await player.press("v p c 0 4")
        assert "Ann 50, Bob 110, before the bridge" in player.text
        await player.press("enter 1")
        for shown in ("Ann wins. On points, 150 to 110, with the bridge.", "The bridge 100", "███", "n Rematch"):
            assert shown in words(player)
        await player.press("n enter")
        assert (player.game.finished, player.game.players) == (False, ("Ann", "Bob"))


async def test_a_table_that_entered_no_wounds_names_the_winner():
    async with running(fighting()) as player:
        await player.press("v p c enter v 4")
        assert "Bob wins. On points, as the table counted." in player.text


async def test_the_result_itemises_bonuses_and_cards_never_placed():
    game = mustered(STRUGGLE).play("first Ann", "reinforce Ann Krug", "bonus Ann 15 Painted", "stop")
    async with running(game) as player:
        for shown in ("not placed", " 0 points", "Painted 15", "135 of 220 points"):
            assert shown in words(player)


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_four_long_names_leave_every_card_and_key_in_view_to_the_replay(size):
    async with running(four_armies(LONG_NAMES), size=size) as player:
        await player.press("3 enter enter enter enter 3")
        board = "\n".join(row[:118] for row in player.rows[:-6])
        assert (board.count("Zetacron"), "▶Al[/]ex" in board, "Enter Next turn" in player.text) == (4, True, True)
        await player.press("v 2")
        assert "Al[/]ex and Di win." in player.text
        await player.press("v")
        assert "No army yet" in player.text


async def test_a_team_too_long_for_its_panel_says_so_and_follows_the_turn():
    army = "Isamu, Otonashi, Kyntela, Marcu, Eldgrim, Theracus, Arkmer, Brave Arrow, Marro Warriors, Zetacron"
    game = new(CROSSING, "Ann,Bob,Cy,Di").play(*(f"army {name} {army}" for name in ("Ann", "Bob", "Cy", "Di")))
    async with running(game) as player:
        await player.press("2")
        await player.pilot.pause()
        assert "PgDn for more" in player.text
        headings = [row.split()[0] for row in player.rows if "points" in row[:40]]
        assert headings == ["▶Bob"]
        await player.press("v 1")
        await player.pilot.pause()
        assert "★ Ann" in player.text


async def test_a_later_game_offers_the_last_army_in_the_builder():
    async with running(new(CROSSING)) as player:
        await player.press("1 k r u g enter enter")
    async with running(new(CROSSING)) as player:
        await player.press("1")
        await player.click("Last army")
        assert "120 of 500, 380 left" in player.text


@pytest.mark.parametrize(("keys", "left"), [("a 1 0 enter", 2), ("a 1 enter", 11), ("a 2 enter", 10)])
async def test_losses_of_a_squad_of_twelve_are_typed_as_they_are_written(keys, left):
    async with running(new(CROSSING).play("army Ann Romans x3", "army Bob Krug", "first Ann")) as player:
        await player.press(keys)
        assert player.game.values["Ann.roman-legionnaires.life"] == left


async def test_the_card_that_is_asked_about_is_marked_until_the_question_goes():
    async with running(fighting()) as player:
        await player.press("a")
        assert all(text in player.text for text in ("›Krug", "1-8 Wounds"))
        await player.press("escape v")
        assert "a Krug" in player.text


async def test_a_long_name_leaves_the_next_step_on_one_row():
    async with running(new(CROSSING, LONG_NAMES)) as player:
        assert "Next: Press 1 to build or paste Bartholom…'s army; Enter takes a sample." in player.text
        await player.press("enter enter enter enter 1")
        assert "Next: Bartholom… takes turn 1. Attack: o. Wound: a card's letter, or click ♥." in player.text


async def test_a_game_without_scores_shows_none_until_its_survivors_are_confirmed():
    async with running(fighting().play("victory team1")) as player:
        await player.press("s")
        assert "No score was entered" in player.text
        await player.press("escape c enter")
        assert player.game.knows_totals


async def test_the_checklist_opens_the_build_guide_and_names_the_boxes_that_are_lacking():
    own("rise-of-the-valkyrie", "thaelenk-tundra")
    lacking = "Not in your boxes: Road to the Forgotten Forest. Check that you have 2 of Thaelenk Tundra."
    async with running(new(CROSSING)) as player:
        await player.press("f2")
        assert (lacking in words(player), "--plain" in player.text) == (True, False)
        await player.press("b")
        assert (lacking in words(player), "Hexes in a piece" in player.text) == (True, True)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("raelin", "(SotM)"), ("mimrnig", "▶Mimring"), ("Krug, Romans x2", "A list, which Enter adds")],
)
async def test_the_builder_shows_versions_typos_and_lists(typed, shown):
    async with running(new(CROSSING)) as player:
        await player.press("1")
        await player.type(typed)
        assert shown in player.text


async def test_the_two_sides_are_drawn_alike_and_a_notice_changes_neither():
    armies = "army Ann Krav, Raelin, Mimring", "army Bob DW9K, Ne-Gok-Sa, Syvarris, Finn, Marro Warriors, Isamu"
    game = new(CROSSING).play(armies[0], f"force {armies[1]}", "first Ann", "reveal Krav")
    async with running(game) as player:
        assert "b Map" in player.text
        before = [row[:12] for row in player.rows[3:14]]
        await player.press("i 9 enter")
        assert [row[:12] for row in player.rows[3:14]] == before
        assert any("Raelin" in row and "Ne-Gok-Sa" in row for row in player.rows)
