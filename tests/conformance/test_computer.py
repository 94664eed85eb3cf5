"""The computer plays every mode that has a strategy, from what its seat may know."""

import pytest

from tableside import registry
from tableside.engine.due import Choice
from tableside.engine.history.report import report
from tableside.play import simulation
from tableside.play.computer import hints, review, seats, thinking
from tableside.play.open_game import OpenGame
from tableside.storage import reader
from tests.conformance.games import moments, shown
from tests.lengths import length

MODES = [listing.id for listing in registry.LISTINGS if listing.load().strategy_name and not listing.campaign]

pytestmark = pytest.mark.parametrize("mode", MODES)


def start(mode, seed=1, players=("Ann", "Bob"), **computers):
    return OpenGame.new(mode, players, {"pieces": "screen"}, seed=seed, computers=computers)


def at_a_choice(open_game, skipped=12):
    choices = (game for game in moments(open_game) if isinstance(game.due, Choice) and game.due.moves[1:])
    return next(game for number, game in enumerate(choices) if number == skipped)


def test_it_plays_a_game_that_its_save_repeats_and_beats_random_play(mode, tmp_path):
    open_game = start(mode, Ann="normal")
    simulation.play_out(open_game, seed=1)
    open_game.save_as(tmp_path / "game.jsonl")
    assert report(reader.read(open_game.path).session.head) == shown(open_game)
    assert open_game.game.winners == ["Ann"]
    assert not any(played.overruled for entry in open_game.session.head.chain() for played in entry.played)


def test_a_seed_gives_the_same_game(mode):
    games = [start(mode, players=("Ann", "Bob", "Cy"), Ann="easy", Bob="easy", Cy="easy") for _ in range(2)]
    one, other = (
        [sentence for sentence, _ in zip(seats.computers_turns(game), range(80), strict=False)] for game in games
    )
    assert len(one) == 80
    assert one == other


def test_the_coming_dice_do_not_change_its_choice(mode):
    open_game = start(mode)
    at_a_choice(open_game)
    elsewhere = start(mode, seed=2)
    for entry in open_game.session.head.chain()[1:]:
        elsewhere.play(*entry.lines)
    assert hints.hint(open_game.session.head) == hints.hint(elsewhere.session.head)


def test_a_hint_changes_nothing_and_can_be_played(mode):
    open_game = start(mode)
    for skipped in (0, 5, 11):
        at_a_choice(open_game, skipped)
        before, hint = shown(open_game), hints.hint(open_game.session.head)
        assert shown(open_game) == before
        assert "=" not in hint.text
        for line in hint.moves:
            open_game.play(line)


def test_undo_goes_back_to_a_persons_last_decision_and_redo_returns(mode):
    open_game = start(mode, Bob="easy")
    list(seats.computers_turns(open_game))
    while not open_game.session.head.is_computers:
        before = shown(open_game)
        line = (
            open_game.game.write(thinking.plans(open_game.session.head, "easy")[0].moves[0])
            if isinstance(open_game.game.due, Choice)
            else "go"
        )
        seats.play_through(open_game, line)
    after = shown(open_game)
    seats.play_through(open_game, "undo")
    assert shown(open_game) == before
    seats.play_through(open_game, "redo")
    assert shown(open_game) == after


def test_a_review_finds_better_plays_than_random_ones(mode):
    open_game = start(mode)
    at_a_choice(open_game, length(12, 30))
    found = review.moments(open_game.session.head)
    assert found
    assert [moment.cost for moment in found] == sorted((moment.cost for moment in found), reverse=True)
    for moment in found:
        branch = OpenGame.branch(open_game.listing, open_game.header, open_game.session.entry(moment.entry).previous)
        for line in moment.better:
            branch.play(line)
        assert moment.better[0] != moment.played
