import contextlib
import copy
import os
from itertools import islice
from random import Random

import pytest

from tableside.engine.completion import complete
from tableside.engine.errors import Refusal
from tableside.engine.history.report import report
from tableside.engine.history.session import Session
from tableside.engine.notation.kinds import Whole
from tableside.engine.notation.words import quote
from tableside.engine.numbers import show
from tableside.play import simulation
from tableside.play.open_game import OpenGame
from tableside.storage import reader
from tests.conformance.games import after, garbled, moments, shown
from tests.lengths import length
from tests.playing import Played, random_line


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_GAMES", length(3, 4)))))
def test_random_legal_play_ends_with_a_result_that_its_save_repeats(finished, entries, seed, tmp_path):
    for entry in entries(seed)[:-1:19]:
        assert report(entry)["prompt"]["legal"]
        assert entry.game.mode.topics(entry.game.state)
    open_game = copy.copy(finished(seed))
    open_game.save_as(tmp_path / "game.jsonl")
    open_game.close()
    assert report(reader.read(open_game.path).session.head) == shown(open_game)
    open_game.path.unlink()
    game = open_game.game
    assert game.prompt is None
    assert game.outcome.headline
    assert set(game.winners) <= set(game.players)
    assert not any(played.overruled for entry in open_game.session.head.chain() for played in entry.played)


def test_every_offered_move_is_accepted_and_reads_back_as_itself(games):
    for game in games(1)[::7]:
        assert game.legal
        for move in game.legal:
            line = game.write(move)
            assert game.read(line, game.scope(is_saved=True)) == (move,)
            assert after(game, line).number == 1


def going_on_from(game, open_game):
    return OpenGame(open_game.listing, Session(game), open_game.header, None)


def test_go_plays_the_prompts_default_or_is_refused(start, games):
    open_game = start(2)
    for game in games(2)[::3]:
        if game.prompt.default:
            assert after(game, "go").played[0].move.verb == game.prompt.default
        else:
            Played(going_on_from(game, open_game)).refuses("go", "wrong-step")


def test_a_refused_move_changes_nothing_and_a_forced_one_never_crashes(start, tmp_path):
    forced = (play_carelessly(start(seed), Random(seed), tmp_path / f"{seed}.jsonl") for seed in (1, 0, 2, 3, 4, 5))
    assert sum(islice(forced, length(1, 3))) or any(forced)  # some modes object to little


def play_carelessly(open_game, rng, path):
    """Returns how many moves had to be forced."""
    open_game.save_as(path)
    seen, forced = ["go"], 0
    for _ in range(length(70, 250)):
        for _ in range(length(2, 0)):  # so that a short run gets as far into the game
            if not open_game.game.finished:
                open_game.play(random_line(open_game))
        game = open_game.game
        if game.finished:
            for _ in range(rng.randint(1, open_game.session.head.number)):
                open_game.play("undo")
            continue
        seen += [game.write(move) for move in game.legal]
        line = rng.choice(seen[-200:])
        line = garbled(line, seen, rng) if rng.random() < 0.6 else line
        if rng.random() < 0.4:
            open_game.play(game.write(rng.choice(game.legal)))
            continue
        before = shown(open_game)
        try:
            open_game.play(line)
        except Refusal as refusal:
            assert shown(open_game) == before
            if refusal.kind == "objection":
                open_game.play(f"force {line}")
                forced += 1
        assert complete(line[: rng.randrange(len(line) + 1)], open_game.game).stem in line
    simulation.play_out(open_game, seed=1)
    assert report(reader.read(open_game.path).session.head) == shown(open_game)
    return forced


def test_a_fixed_value_is_what_it_was_set_to_and_play_goes_on(games):
    rng, changed = Random(1), 0
    for game in games(1)[: 120 : length(8, 4)]:
        setters = game.setters
        for name in rng.sample(list(setters), min(4, len(setters))):
            spelled, kind = name.spelled(game.players), setters[name].kind
            now = game.values[spelled]
            if not isinstance(kind, Whole) or now is None:
                continue
            assert after_fixing(game, spelled, now).values[spelled] == now
            with contextlib.suppress(Refusal):  # such as round 0
                fixed = after_fixing(game, spelled, wanted := now - 1 if now else 1)
                assert fixed.values[spelled] == wanted
                assert fixed.finished or fixed.legal
                changed += 1
    assert changed >= 3


def after_fixing(game, name, value):
    return after(game, f"fix {quote(name)} {quote(show(value))}").game


def test_a_fix_from_a_list_of_choices_takes_effect_and_play_goes_on(games):
    rng, tried, accepted = Random(1), 0, 0
    for game in games(1)[: 120 : length(8, 4)]:
        for name, setter in game.setters.items():
            choices = [choice.id for choice in setter.kind.suggest(game.scope())]
            if isinstance(setter.kind, Whole) or not choices or rng.random() < 0.7:
                continue
            spelled, choice = name.spelled(game.players), rng.choice(choices)
            tried += 1
            with contextlib.suppress(Refusal):
                fixed = after_fixing(game, spelled, choice)
                assert show(fixed.values[spelled]) in (choice, {"none": ""}.get(choice))
                assert fixed.finished or fixed.legal
                accepted += 1
    assert accepted * 3 >= tried


def test_stop_ends_the_game_at_any_moment(start, games):
    open_game = start(1)
    for game in games(1)[::23]:
        stopped = going_on_from(game, open_game)
        stopped.play("stop")
        simulation.play_out(stopped, seed=1)
        assert stopped.session.head.number <= 1 + 2 * len(game.players)
        assert stopped.game.outcome.headline


def test_undo_redo_and_replay_restore_every_state(start, tmp_path):
    open_game = start(2)
    open_game.save_as(tmp_path / "game.jsonl")
    states = [game.state for game in islice(moments(open_game), length(150, None))]
    if not open_game.game.finished:
        states.pop()  # its move was not played
    end = shown(open_game)
    for state in reversed(states):
        open_game.play("undo")
        assert open_game.game.state == state
    open_game.close()
    open_game = OpenGame.resume(tmp_path / "game.jsonl")
    for state in states:
        assert open_game.game.state == state
        open_game.play("redo")
    assert shown(open_game) == end
    assert open_game.take_notices() == []


def test_amending_an_entry_changes_only_what_was_amended(start):
    open_game = start(1)
    open_game.play("note one")
    simulation.play_out(open_game, seed=1)
    end = shown(open_game)
    open_game.play("amend 1 note two")
    assert (open_game.session.entry(1).text, shown(open_game)) == ("note two", end)


def test_amending_an_entry_with_itself_changes_nothing(start):
    open_game = start(1)
    simulation.play_out(open_game, seed=1)
    end, entries = shown(open_game), open_game.session.head.chain()
    for entry in Random(1).sample(entries[1:], 3):
        open_game.play(f"amend {entry.number} {entry.text}")
        assert shown(open_game) == end
