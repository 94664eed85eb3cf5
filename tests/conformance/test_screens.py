from random import Random

import pytest

from tableside import registry
from tableside.engine.history import story
from tableside.engine.history.report import report
from tableside.play.open_game import OpenGame
from tableside.storage import reader, rulesets
from tests.conformance.games import shown
from tests.driving import repainted_and_fresh, running
from tests.lengths import length
from tests.playing import Played, random_line


async def test_the_screen_plays_to_the_end_at_80_by_24(start):
    open_game = start(most_players=True)
    async with running(Played(open_game)) as player:
        screen, count, opening = player.app.screen, 0, length(30, 100)
        while not open_game.game.finished:
            line = random_line(open_game)
            count += 1
            # Drawing every move of a long game for twelve would take a minute.
            assert screen.play(line) if count < opening or count % length(25, 10) == 0 else open_game.play(line)
            if count < opening or count in range(0, 100, 25):
                assert len(list(screen.key_rows(78))) == 2, open_game.game.position
            if count % length(1_000, 250) == 10 and not open_game.game.finished:
                await player.press("s escape ? escape f escape")
                assert "Next: " in player.text
                assert "^p More" in player.rows[-1]
                assert str(open_game.game.position) in player.rows[0]
        await player.press("l escape")
        assert open_game.game.outcome.headline.split()[-1] in player.text


@pytest.mark.parametrize("size", [(160, 48), (130, 30)], ids=["full", "wide"])
async def test_a_larger_screen_draws_each_kind_of_move_and_its_correction(start, size):
    open_game, seen = start(most_players=True), set()
    async with running(Played(open_game), size) as player:
        screen, patience = player.app.screen, length(150 if player.app.screen.is_full else 40, 20_000)
        give_up_at = patience
        while not open_game.game.finished and open_game.session.head.number < give_up_at:
            line = random_line(open_game)
            if (verb := line.split()[0]) in seen:
                open_game.play(line)
                continue
            seen.add(verb)
            give_up_at = open_game.session.head.number + patience
            assert screen.play(line)
            await player.pilot.pause()
            assert len(list(screen.key_rows(size[0] - 2))) == 2
            if screen.is_full:
                if len(seen) <= length(1, 100):
                    await player.press("l enter")
                else:  # as Enter in the log does
                    screen.amend(screen.head)
                    await player.pilot.pause()
                assert player.app.screen is not screen, f"nothing corrects {line}"
                assert line not in player.text or " " not in line or line in story.text(open_game.session.head)
                while player.app.screen is not screen:
                    await player.press("escape")


async def test_repainting_move_by_move_ends_as_a_fresh_start_looks(start):
    open_game = start(1)

    def lines():
        for _ in range(16):
            game = open_game.game
            yield "undo" if game.finished else random_line(open_game)

    repainted, fresh = await repainted_and_fresh(Played(open_game), lines())
    assert repainted == fresh


async def test_no_run_of_keys_and_clicks_crashes_the_screen(start):
    rng = Random(1)
    keys = [*"123456" * 3, *"abcdeghmnopwy+-*!:fl", *["enter"] * 14, "up", "down", "left", "right", "tab", "space"]
    open_game = start(1)
    open_game.remembers = True
    async with running(Played(open_game), every_frame=True) as player:
        game_screen = player.app.screen
        for _ in range(length(4, 9)):
            await player.press(" ".join(rng.choices(keys, k=12)))
            await player.pilot.click(offset=(rng.randrange(80), rng.randrange(1, 19)))
            if game_screen not in player.app.screen_stack:
                break
            if player.app.screen is not game_screen:
                await player.press("escape")
    assert report(reader.read(open_game.path).session.head) == shown(open_game)


def every_value_of_every_option():
    """As few setups as show each value once. An option's first two values come with both kinds of pieces."""
    for listing in registry.LISTINGS:
        options = listing.load().options(rulesets.resolve(listing).rules)
        has_pieces = any(option.key == "pieces" for option in options)
        others = [option for option in options if option.key != "pieces"]
        kinds = [{"pieces": "table"}, {"pieces": "screen"}] if has_pieces else [{}]
        for index in range(max((len(option.choices) for option in others), default=1)):
            for pieces in kinds if index < length(2, 100) else [kinds[index % len(kinds)]]:
                chosen = {option.key: list(option.choices)[index % len(option.choices)] for option in others} | pieces
                yield pytest.param(listing, chosen, id="-".join([listing.id, *chosen.values()]))


@pytest.mark.parametrize(("listing", "options"), list(every_value_of_every_option()))
async def test_every_option_is_played_and_replayed_on_the_screen(listing, options):
    open_game = OpenGame.new(listing.id, None, options, seed=1)
    open_game.remembers = False
    async with running(Played(open_game)) as player:
        screen, seen = player.app.screen, {}
        while not open_game.game.finished:
            line = random_line(open_game)
            # Drawing every move would take minutes, so the first of each kind is drawn.
            if (verb := line.split()[0]) in seen:
                open_game.play(line)
            else:
                screen.redraw()
                assert screen.play(line)
                seen[verb] = open_game.session.head.number
        screen.redraw()
        await player.press("v")
        for entry in sorted({number - before for number in seen.values() for before in length((0,), (0, 1))}):
            player.app.screen.click(f"at {entry}")
            assert f"replay {entry}/" in player.app.screen.status()
        await player.press("end")
        assert f"replay {open_game.session.head.number}/" in player.rows[0]
