"""Any house rule plays to the end and reopens, or is refused with its key. ODD_RULES=1000 runs this at length."""

import copy
import functools
import os
import re
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside import registry
from tableside.engine import starting
from tableside.engine.errors import FileError, SetupError
from tableside.engine.history.report import report, summary
from tableside.engine.history.session import Session
from tableside.storage import folders, reader, rulesets
from tests.faults.generating import VALUES, somewhere_in
from tests.lengths import length
from tests.playing import new

# A game of 99 rounds is valid, but would only take long.
LENGTHS = {"rounds", "turns", "holes", "months", "order_markers"}


@functools.cache
def bundled(mode):
    return rulesets.resolve(registry.MODES[mode]).rules.to_data()


def combined(listing, change):
    return rulesets.combine(listing, [*rulesets.bundled(listing), rulesets.Layer(Path("house.toml"), change)])


@pytest.mark.parametrize("game", registry.GAMES)
@given(data=st.data())
def test_any_value_anywhere_is_refused_or_reads_back_as_itself(game, data):
    listing = registry.GAMES[game]
    tables = [key for key, held in bundled(listing.id).items() if isinstance(held, dict) and held]
    table = data.draw(st.sampled_from(tables))
    change = {table: copy.deepcopy(bundled(listing.id)[table])}
    node, key = somewhere_in(data, change[table])
    node[key] = data.draw(VALUES | st.just({"enabled": False}) | st.just(Decimal("0.5")))
    try:
        rules = combined(listing, change)
    except FileError as refusal:
        assert re.match(r"house.toml: \w+", str(refusal))  # noqa: PT017
    else:
        assert type(rules).from_data(rules.to_data()) == rules


def make_odd(data, rng):
    """Change one value to another of its kind, so that the result is often valid."""
    node = data
    path = [rng.choice([key for key, held in data.items() if isinstance(held, dict) and held] + ["play"])]
    while isinstance(held := node[path[-1]], dict | list) and held and rng.random() < 0.85:
        node = held
        path.append(rng.choice(list(held) if isinstance(held, dict) else range(len(held))))
    node[path[-1]] = odd(held, rng, is_a_length=bool(LENGTHS & {*path[-2:]}))


def odd(value, rng, is_a_length):
    match value:
        case bool():
            return not value
        case int():
            return rng.choice([0, 1, 2, 3, value + 1, *([] if is_a_length else [9, 20, 99])])
        case str():
            return re.sub("[0-9]+", lambda _: str(rng.choice([0, 1, 2, 9, 30])), value)
        case list():
            return rng.choice([[], value[:1], value[1:], value * 2])
    if all(isinstance(held, dict) for held in value.values()):
        kept = rng.sample(sorted(value), min(len(value), rng.choice([0, 1, 2, 3, 5, 8])))
        return {key: held if key in kept else {"enabled": False} for key, held in value.items()}
    return {"enabled": False} if "name" in value else value


def an_odd_game(listing, rng):
    """A house rule that changes up to three things, and a game under it."""
    data, rules = bundled(listing.id), combined(listing, {})
    for _ in range(rng.randint(1, 3)):
        make_odd(changed := copy.deepcopy(data), rng)
        try:
            data, rules = changed, combined(listing, changed)
        except FileError:
            continue
    options = {option.key: rng.choice(list(option.choices)) for option in listing.load().options(rules)}
    players = [f"P{seat}" for seat in range(rng.randint(listing.players[0], min(5, listing.players[1])))]
    options |= {"course": "otter"} if options.get("course") == "daily" else {}  # the same on any day
    return starting.start_new(listing, players, options, rules)


@pytest.mark.parametrize("seed", range(int(os.environ.get("ODD_RULES", length(4, 10)))))
@pytest.mark.parametrize("mode", registry.MODES)
def test_an_odd_house_rule_plays_to_the_end_and_reopens(mode, seed):
    rng = Random(f"{mode} {seed}")
    try:
        session = Session(an_odd_game(registry.MODES[mode], rng), str(rng.random()))
    except SetupError as refusal:
        assert re.search(r"^[a-z_]+(\.\S+)?: ", str(refusal))  # noqa: PT017
        return
    while not (game := session.game).finished:
        assert session.head.number < 15_000, "the game does not end"
        if session.head.number % 10 == 0:
            assert summary(session.head) and game.mode.topics(game.state) and game.legal  # noqa: PT018
            for line in (*map(game.write, game.legal), *(["go"] if game.prompt.default else [])):
                session.plan(line)
        session.play(game.write(game.mode.sample(game.state, rng)))
    reopened = Session(session.start.game)
    reopened.restore_all(session.changes)
    assert report(reopened.head) == report(session.head)


def test_a_hole_that_cannot_be_made_is_refused_for_a_new_course_and_still_opens_in_a_save(tmp_path):
    (house := tmp_path / "house.toml").write_text('game = "rolling-realms"\nholes.2.target = 40\n')
    with pytest.raises(SetupError, match=r"holes\.2\.target: the hole needs 40\.3"):
        new("minigolf", "Ann", [house])
    released = folders.sample("minigolf").read_bytes().splitlines(keepends=True)[:3]
    (save := tmp_path / "course.jsonl").write_bytes(b"".join(released).replace(b'"target":"12"', b'"target":"40"'))
    assert reader.read(save).session.game.state.target(2) == Fraction("40.3")


def test_a_map_that_a_house_rule_took_out_is_refused_with_its_key(tmp_path):
    (house := tmp_path / "house.toml").write_text('game = "small-world"\nmaps.three.enabled = false\n')
    with pytest.raises(SetupError, match=r"^maps: There is no map on screen for 3 players"):
        new("small-world", "Ann,Bob,Cy", [house], pieces="screen")
