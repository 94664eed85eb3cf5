"""Where a hint is lit."""

import pytest

from tableside.games.dice_forge.moves import Hammer, Perform
from tableside.games.dice_forge.screen.choosing import hammer_order
from tableside.play.computer import hints
from tableside.play.computer.advice import Advice, MoveInWords
from tests.driving import running
from tests.games.dice_forge.playing import at_the_tower, in_turn

SMALL, LARGE = (80, 24), (160, 48)


@pytest.mark.parametrize(
    ("game", "line", "size", "marks"),
    [
        (lambda: in_turn(sun=4), "feat gorgon", SMALL, ["◆Gorgon"]),
        (lambda: in_turn(sun=4), "feat gorgon", LARGE, ["◆Gorgon"]),
        (lambda: at_the_tower(sun=3), "fight", SMALL, ["6◆Tower"]),
        (lambda: at_the_tower(sun=3), "fight", LARGE, ["6◆Tower", *["▙▟▙▟▙▟◆", "▐█▀▀█▌◆", "▐█▄▄█▌◆"] * 2]),
        (lambda: in_turn(gold=3), "buy 1sun 2 1moon", SMALL, ["◆1 moon"]),
        (lambda: in_turn("Ann,Bob", gold=3), "buy 1sun 2 1moon", LARGE, ["◆×2", "─◆─"]),
        (lambda: in_turn(cards="owl").play("use owl"), "take 1moon", SMALL, ["1 moon ◆"]),
    ],
)
async def test_a_hint_is_marked_without_colour_until_the_next_key(game, line, size, marks):
    async with running(game(), size) as player:
        screen = player.app.screen
        screen.board.light(player.game.read(line))
        screen.redraw()
        await player.pilot.pause()
        assert player.text.count("◆") == len(marks)
        assert all(mark in player.text for mark in marks), player.text
        await player.press("i escape")
        assert "◆" not in player.text


async def test_a_hint_has_its_own_answer_for_the_hammer_despite_a_standing_order(monkeypatch):
    """The Spirits give 3 gold."""
    advice = Advice("Ann", (Perform("spirits"), Hammer(1)), [MoveInWords("buys", "buys.")], [], "It pays.")
    monkeypatch.setattr(hints, "advise", lambda head, pause: advice)
    async with running(in_turn(sun=1, cards="hammer")) as player:
        player.app.screen.orders.give(hammer_order("Ann"))
        await player.press("ctrl+t")
        while "Play it" not in player.text:
            await player.pilot.pause(0.02)
        await player.press("enter")
        assert hammer_order("Ann") in player.app.screen.orders
        hero = player.game.view().hero
        assert (hero.hammer, hero.reserve.gold) == (1, 2)
