"""Records on the screens of Minigolf and the Realmiverse."""

import re

import pytest

from tests.driving import running
from tests.games.rolling_realms.cards import campaign, course, holed, shelved, typed_in


def figures(player, label):
    return re.findall(r"[-+]?\d+|=", next(row for row in player.rows if label in row).partition(label)[2].split("│")[0])


async def test_a_record_is_announced_and_the_card_is_compared_hole_by_hole():
    shelved(typed_in(course(), *[2] * 17))
    async with running(holed(course(), 3, 2)) as player:
        assert "Course record 35, 1 behind" in player.text
        player.app.screen.play("score total=9 requirements=met")
        await player.pilot.pause()
        assert "A record for hole 3: 1 stroke (was 2)." in player.text
        await player.press("i")
        assert figures(player, "This card") == ["3", "2", "1", "6"]
        assert figures(player, "Best card") == [*["2"] * 17, "1", "35"]
        assert figures(player, "Difference") == ["+1", "=", "-1", "="]


async def test_a_finished_card_is_copied_and_shown():
    async with running(typed_in(course("Al[/]ex", course="otter"), *[2] * 17)) as player:
        await player.click("Copy the card")
        assert player.app.clipboard.splitlines()[1] == "Al[/]ex: 35 strokes, 1 under par"
        assert "--set course=otter" in player.text


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_the_realmiverse_is_played_without_rewards_and_keeps_its_record_to_the_end(size):
    shelved(campaign(1, 1, 1, 3))
    async with running(campaign(2, 1, 1), size) as player:
        await player.press("enter")
        assert "Reward" not in player.text
        await player.press("e w enter")
        assert "A record for chapter 4: 1 play (was 3)." in player.text
        await player.press("i")
        assert "A campaign record: 5 plays (was 6)." in player.text
        assert any(re.search(r"4 +won +1 +3 +3\.0 +1", row) for row in player.rows)
