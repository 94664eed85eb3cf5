"""People come and go at any moment, in every mode for several, and the computer takes their seats."""

import os
from itertools import islice
from random import Random

import pytest

from tableside.engine import LEVELS
from tableside.engine.due import Chance, Choice, Report
from tableside.engine.errors import WrongStep
from tableside.engine.history import story
from tableside.engine.history.report import report
from tableside.engine.notation.words import quote
from tableside.play.computer import thinking
from tableside.storage import reader
from tests.conformance.games import moments, shown
from tests.driving import running
from tests.lengths import length
from tests.playing import Played, random_line


@pytest.fixture
def several(start):
    if start().game.mode.is_campaign:
        pytest.skip("It is a game for one.")
    return start


def come_or_go(open_game, rng):
    game = open_game.game
    seat = rng.choice(game.state.seats)
    if rng.random() < 0.2:
        return f"join New{len(game.players)}"
    if rng.random() < 0.5 and game.prompt.players:
        seat = rng.choice(game.prompt.players)
    if rng.random() < 0.2:
        return f"computer {quote(game.players[seat])} {rng.choices(LEVELS, weights=(10, 10, 1))[0]}"
    return f"{'join' if seat in game.setup.absent else 'leave'} {quote(game.players[seat])}"


def computers_lines(open_game, rng):
    """Its plan, after which it soon gives the seat back: a search takes much longer than a random move."""
    seat = open_game.game.computer_to_act
    for move in thinking.next_moves(open_game.session.head):
        if open_game.game.computer_to_act is not None:
            yield open_game.game.write(move)
    if rng.random() < 0.4 and not open_game.game.finished:
        yield f"computer {quote(open_game.game.players[seat])} off"


def check_asks_nobody_absent(game):
    absent, due = game.setup.absent, game.due
    asked = [due.seat] if isinstance(due, Choice) else due.seats if isinstance(due, Report) else []
    assert isinstance(due, Chance) or asked
    assert not absent & {*asked, *game.prompt.players, game.position.seat}, game.prompt.text


def with_comings_and_goings(open_game, rng, share):
    """Yields the next line, to the end of the game."""
    for _ in range(20_000):
        if (game := open_game.game).finished:
            return
        check_asks_nobody_absent(game)
        line = come_or_go(open_game, rng) if rng.random() < share else None
        if not line and game.computer_to_act is not None:
            yield from computers_lines(open_game, rng)
            continue
        try:
            yield line if line and open_game.session.plan(line) else random_line(open_game)
        except WrongStep as refusal:
            assert str(refusal)  # noqa: PT017 - a mode may refuse, with its reason
    raise AssertionError("random play does not end")


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_GAMES", length(2, 3)))))
def test_random_play_with_people_coming_and_going_ends_with_a_winner_who_is_there(start, seed, tmp_path):
    open_game = start(seed, most_players=seed == 0)
    open_game.remembers = True
    for line in with_comings_and_goings(open_game, Random(seed), 0.08):
        open_game.play(line)
        assert story.text(open_game.session.head)
        assert open_game.game.finished or open_game.game.legal
    game = open_game.game
    assert not game.setup.absent & set(game.outcome.winners)
    for seat, player in enumerate(() if game.mode.is_campaign else game.players):
        assert game.values[f"{player}.status"] == ("left" if seat in game.setup.absent else "playing")
    open_game.save_as(tmp_path / "game.jsonl")
    open_game.close()
    assert report(reader.read(open_game.path).session.head) == shown(open_game)
    open_game.path.unlink()


def test_anyone_but_the_last_can_leave_and_come_back_at_any_moment(several):
    open_game = several(most_players=True)
    for game in islice(moments(open_game, every=length(7, 3)), length(25, 60)):
        for player in map(quote, game.players[:4]):
            left = open_game.session.plan(f"leave {player}").head.game
            if not left.finished:
                check_asks_nobody_absent(left)
                back = open_game.session.plan(f"leave {player}", f"join {player}").head.game
                assert not back.setup.absent
                assert back.finished or back.legal


def test_the_last_player_cannot_leave(several):
    game = Played(several(most_players=True))
    *others, last = map(quote, game.game.players)
    for player in others:
        if not game.game.finished:
            game.play(f"leave {player}")
    game.refuses(f"leave {last}", "wrong-step")


def test_nobody_leaves_or_joins_a_game_for_one(start):
    game = Played(start())
    if game.game.mode.is_campaign:
        game.refuses("join Bob", "wrong-step", "for one")
    else:
        game.refuses(f"join {quote(game.game.players[0])}", "wrong-step", "playing already")


async def test_the_screen_and_the_replay_show_people_coming_and_going(several):
    open_game = several(most_players=True)
    async with running(Played(open_game)) as player:
        for line in islice(with_comings_and_goings(open_game, Random(1), 0.25), 50):
            assert player.app.screen.play(line)
        player.app.screen.play("stop")
        await player.press("s escape")
        assert open_game.session.head.number > 5
