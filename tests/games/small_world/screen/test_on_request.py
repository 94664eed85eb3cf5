from tests.driving import running
from tests.playing import new


async def test_a_game_in_progress_is_taken_up_form_by_form():
    async with running(new("small-world", track="part")) as player:
        assert "Abilities" not in player.text
        await player.press("enter 4 w enter o r c tab h i l tab e l v tab 2 3 enter tab tab tab 1 9 enter")
        told = ["round", "Ann.race", "Ann.power", "Ann.declined", "Ann.coins", "Bob.coins"]
        assert [player.game.values[name] for name in told] == [4, "orcs", "hill", "elves", 23, 19]
        assert "race not told" in player.text
        await player.press("t 6 enter")
        assert (player.game.values["Bob.coins"], player.game.values["round"]) == (25, 5)


async def test_a_conquests_cost_is_one_key_away_with_nothing_told():
    async with running(new("small-world", track="part")) as player:
        await player.press("x 3")
        assert "2 + 3 tokens = 5" in player.text


async def test_a_large_terminal_explains_the_pack_and_a_wrong_race_is_refused_in_plain_words():
    async with running(new("small-world", track="part"), size=(160, 48)) as player:
        assert all(words in player.text for words in ("reinforcement die", "Barbarians:"))
        await player.press("1 q q enter")
        assert '│ There is no race "qq".' in player.text
