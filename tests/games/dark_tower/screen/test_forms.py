"""The forms for losses, notes and foes, also as corrections."""

from tests.driving import running
from tests.games.dark_tower.screen.positions import started, words
from tests.playing import new


async def test_the_form_of_a_loss_shows_what_will_come_of_it():
    async with running(started(pieces="screen")) as player:
        await player.press("x 9")
        assert "Ann takes a corruption" in words(player)


async def corrected(player, keys):
    """Correct the latest entry."""
    player.app.screen.amend(player.app.open_game.session.head)
    await player.pilot.pause()
    shown = words(player)
    await player.press(keys)
    return shown


async def test_a_loss_is_corrected_in_its_form():
    async with running(started(pieces="screen").play("lose warriors=5 spirit=1")) as player:
        assert "Warriors (has 7) 5" in await corrected(player, "3 enter")
        assert (player.game.values["Ann.warriors"], player.game.values["Ann.spirit"]) == (7 - 3, 0)


async def test_notes_are_corrected_in_their_form():
    game = started()
    game.open_game.play("torment level2 ab", "torment level3 cd")
    async with running(game) as player:
        assert "Level 2 foe ab" in await corrected(player, "x y enter")
        torments = player.game.state.torments
        assert (torments["level2"].text, torments["level3"].text) == ("xy", "cd")


async def test_the_foes_are_corrected_in_their_form():
    game = new("dark-tower", "Ann").reach("foes").play("foes oreks titans")
    async with running(game) as player:
        await corrected(player, "right enter")
        assert player.game.state.foes == ("shadow-wolves", "titans")
