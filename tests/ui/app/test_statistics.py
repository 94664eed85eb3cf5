"""The statistics screen, over a library whose figures are worked out here."""

from fractions import Fraction

from tableside.play.open_game import OpenGame
from tableside.ui.kit.widgets import line_chart
from tests.driving import running
from tests.playing import Played, new


def shelve(**stars):
    """Rolling Realms without Rewards, in which each player scores their stars in all nine realms."""
    game = new(players=",".join(stars), rewards=0)
    for _ in range(3):
        game.play("go", *(f"score {name} stars={each},{each},{each} resources=0" for name, each in stars.items()))
    game.open_game.save_in_library()
    game.open_game.close()


def figures(player, name):
    """Plays, wins, share, best and mean."""
    return next(row for row in player.rows if row[1:].startswith(f"{name} ")).removeprefix("›").split()[1:6]


async def test_samples_alone_leave_nothing_to_count():
    async with running() as player:
        await player.press("h s down right j")
        assert "Nothing to count yet" in player.text


async def test_the_figures_add_up_and_two_spellings_merge_and_separate():
    shelve(Ann=4, Bob=2)  # 36 to 18
    shelve(Ann=1, Bob=3)  # 9 to 27
    shelve(Anne=5, Bob=4)  # 45 to 36
    async with running() as player:
        await player.press("h s")
        assert figures(player, "Bob") == ["3", "1", "33%", "36", "27"]
        assert figures(player, "Ann") == ["2", "1", "50%", "36", "22.5"]
        await player.press("end j enter")  # the likeliest spelling is offered first
        assert "Anne now counts as Ann" in player.text
        assert figures(player, "Ann") == ["3", "2", "67%", "45", "30"]
        assert "Latest 45  ┈ Mean 30" in player.text
        assert ["Bob", "2", "0", "1"] in [row.split("││")[-1].split()[:4] for row in player.rows]
        await player.press("x enter")
        assert figures(player, "Anne") == ["1", "1", "100%", "45", "45"]


async def test_arrows_and_clicks_change_the_mode_and_b_shows_its_realms():
    shelve(Ann=4, Bob=2)
    async with running() as player:
        await player.press("h s down right")
        assert "Every mode" in player.rows[0]
        assert "Bob, by mode" in player.text
        await player.click("0 won of 1")
        assert "Bob, game by game" in player.text
        await player.press("b")
        # Each realm was played by both, for 4 stars and for 2.
        assert [row.split("━")[0].split()[-5:] for row in player.rows[3:6]] == [["2", "1", "50%", "4", "3"]] * 3


def test_a_chart_of_many_games_draws_each_of_the_latest_and_says_so():
    scores = [Fraction(number % 7) for number in range(100)]
    *rows, legend = (row.plain for row in line_chart.dots(scores, Fraction(3), height=8, width=37))
    assert "".join(rows).count("●") == 30
    assert legend.endswith("last 30")


async def test_minigolf_shows_one_level_at_a_time():
    for level, misses in (("normal", 1), ("hard", 3)):
        game = new("minigolf", "Ann", level=level).play(*["miss"] * misses, *["score total=20 requirements=met"] * 18)
        game.open_game.save_in_library()
        game.open_game.close()
    async with running() as player:
        await player.press("h s")
        seen = set()
        for _ in range(2):
            seen.add((next(word for word in ("normal", "hard") if word in player.rows[0]), figures(player, "Ann")[-1]))
            await player.press("l")
        assert seen == {("normal", "19"), ("hard", "21")}


async def test_games_by_a_house_rule_are_not_averaged_with_the_others(tmp_path):
    (rule := tmp_path / "short.toml").write_text('game = "rolling-realms"\nname = "One \\"round\\""\nplay.rounds = 1\n')
    shelve(Ann=4, Bob=2)
    short = Played(OpenGame.new("rolling-realms", ["Ann", "Bob"], {"rewards": 0}, [rule]))
    short.play("go", "score Ann total=5", "score Bob total=6").open_game.save_in_library()
    short.open_game.close()
    async with running() as player:
        await player.press("h s")
        assert 'One "round"' in player.rows[0]
        assert figures(player, "Ann") == ["1", "0", "0%", "5", "5"]
        await player.click("h Usual rules")
        assert figures(player, "Ann") == ["1", "1", "100%", "36", "36"]
        await player.press("right")
        assert figures(player, "Ann")[:3] == ["2", "1", "50%"]
