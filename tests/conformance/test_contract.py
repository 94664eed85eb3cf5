"""`due`, `view`, chance and seats: what a search or a front end relies on."""

import contextlib
import dataclasses
import os
from collections import Counter
from itertools import islice
from random import Random

import pytest

from tableside.engine.due import Chance, Choice, Report, Step
from tableside.engine.errors import Refusal
from tableside.engine.history.session import Session
from tableside.storage import reader
from tests.conformance.games import after, garbled, moments
from tests.lengths import length


def test_equal_states_have_equal_hashes(start, games):
    for one, other in islice(zip(games(1)[::5], moments(start(1), every=5), strict=True), length(30, None)):
        assert one.state is not other.state
        assert one.state in {other.state}
        assert one.view(0) in {other.view(0)}


def test_something_is_due_until_the_game_is_over(games, entries):
    for game in games(2):
        assert isinstance(game.due, Choice | Chance | Report)
        assert all(kind in game.mode.rule_table for kind in game.mode.move_kinds(game.state))
    assert entries(2)[-1].game.due is None


def a_whole_move(play, rng):
    while isinstance(play, Step):
        onward = play.onward()
        play = onward.draw(lambda kind: rng) if isinstance(onward, Chance) else rng.choice(onward.moves)
    return play


def test_whatever_is_due_is_accepted(games):
    rng = Random(1)
    for game in games(1)[::3]:
        match due := game.due:
            case Choice():
                assert due.moves
                assert due.seat in game.prompt.players
                moves = [a_whole_move(play, rng) for play in rng.sample(due.moves, min(5, len(due.moves)))]
            case Chance():
                moves = [due.draw(lambda kind: rng)]
            case Report():
                assert due.seats
                moves = []
        for move in moves:
            assert not after(game, game.write(move)).played[-1].overruled


def results(game, move):
    """The states that a move can lead to. Two spellings of one play have the same."""
    rule = game.mode.rule_table[type(move)]
    move = rule.spell_out(game.state, move)
    chance = rule.chance(game.state, move)
    return {game.mode.apply(game.state, outcome) for outcome in (chance.outcomes if chance else [move])}


def begins(so_far, move):
    if isinstance(so_far, type):
        return isinstance(move, so_far)
    if type(so_far) is not type(move):
        return False
    for field in dataclasses.fields(move):
        if not isinstance(begun := getattr(so_far, field.name), tuple):
            if begun not in (None, getattr(move, field.name)):
                return False
            continue
        part, whole = (Counter(getattr(one, field.name) or ()) for one in (so_far, move))
        if field.name == "tokens":  # a region that the move leaves out may have any count
            part = Counter(pair for pair in part if pair[0] in dict(move.tokens))
        if part - whole:
            return False
    return True


def reached(choice, move):
    """The plays of its kind, by way of those steps that could lead to `move`."""
    for play in choice.outcomes if isinstance(choice, Chance) else choice.moves:
        if isinstance(play, Step):
            yield from reached(play.onward(), move) if begins(play.so_far, move) else ()
        elif type(play) is type(move):
            yield play


WHOLE_ON_SCREEN = ("rolling-realms", "minigolf", "small-world", "dice-forge")
SIDE_MOVES = ("score", "miss", "leave-open", "caddie", "practise")
"""Accepted at any time, and never due."""


def candidates(game, rng):
    """A few moves of every kind that makes sense now, from its own rule."""
    yield game.mode.sample(game.state, rng)
    for kind in game.mode.move_kinds(game.state):
        moves = list(game.mode.rule_table[kind].candidates(game.state))
        yield from rng.sample(moves, min(3, len(moves)))


def allowed_moves(game, lines):
    for line in lines:
        with contextlib.suppress(Refusal):
            *_, move = game.read(line)
            if type(move) in game.mode.rule_table and game.mode.allows(game.state, move):
                yield game.mode.rule_table[type(move)].spell_out(game.state, move)


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_GAMES", 2))))
def test_a_play_that_nothing_objects_to_is_among_the_choices(start, seed):
    """The lines come from other moments of the game and from slips of the pen, not from the list."""
    open_game, rng, checked = start(seed), Random(seed), 0
    if not (open_game.game.state.on_screen and open_game.listing.id in WHOLE_ON_SCREEN):
        pytest.skip("The table holds the position.")
    for hole in range(1, 19) if open_game.listing.id == "minigolf" else ():  # its realms put a hole on screen
        open_game.play(f'define holes.{hole} {{"realms": ["wingspan", "scythe", "cities"]}}')
    choices = [game for game in islice(moments(open_game), 300) if isinstance(game.due, Choice)]
    choices, tries = rng.sample(choices, min(length(16, 40), len(choices))), length(8, 40)
    lines = sorted({game.write(move) for game in choices for move in candidates(game, rng)})
    for game in choices:
        near = [game.write(a_whole_move(rng.choice(game.due.moves), rng)) for _ in range(tries)]
        near += [game.write(move) for move in candidates(game, rng)]
        tried = {*rng.choices(lines, k=tries), *near, *(garbled(line, [*near, *lines[::9]], rng) for line in near)}
        for move in allowed_moves(game, sorted(tried)):
            if move.verb not in SIDE_MOVES and getattr(move, "player", game.due.seat) in (game.due.seat, None):
                possible = set().union(*(results(game, play) for play in reached(game.due, move)))
                assert results(game, move) <= possible, game.write(move)
                checked += 1
    assert checked > 20


def test_undo_and_reopening_give_the_same_draw(start, tmp_path):
    open_game = start(1)
    open_game.save_as(tmp_path / "game.jsonl")
    draws = (game for game in moments(open_game) if isinstance(game.due, Chance))
    for _ in islice(draws, length(4, 8)):
        reopened = reader.read(open_game.path).session
        drawn = reopened.play("go").lines
        for _ in range(2):
            open_game.play("go")
            assert list(open_game.session.head.lines) == list(drawn)
            open_game.play("undo")


def test_a_draw_is_neither_repeated_nor_given_away_by_a_preview(start):
    open_game, drawn, previewed = start(1), [], []
    for game in islice(moments(open_game), 300):
        if isinstance(game.due, Chance):
            previewed.append(open_game.session.plan("go").head.lines)
            drawn.append(tuple(open_game.play("go").lines))
            open_game.play("undo")
    if len(drawn) < 8:
        pytest.skip("The mode draws too little to tell.")
    assert len(set(drawn)) > 2  # Small World's die has four results
    assert drawn != previewed


def test_a_listed_move_leaves_nothing_to_chance(games):
    rng = Random(1)
    for game in games(1)[:300]:
        for play in game.due.moves[:6] if isinstance(game.due, Choice) and game.state.on_screen else ():
            rule = game.mode.rule_table[type(move := a_whole_move(play, rng))]
            assert rule.chance(game.state, rule.spell_out(game.state, move)) is None, move


def test_another_seed_gives_other_draws(games):
    drawing = [game for game in games(1)[:200] if isinstance(game.due, Chance)][:12]
    draws = [[Session(game, seed).play("go").lines for game in drawing] for seed in "abc"]
    assert not drawing or not draws[0] == draws[1] == draws[2]
