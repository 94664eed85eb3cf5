"""What every registered mode must do. A new mode is tested in this folder by being registered."""

import functools
from random import Random

import pytest

from tableside import registry
from tableside.engine.errors import SetupError
from tableside.play.open_game import OpenGame
from tableside.storage import rulesets
from tests.conformance.games import moments

AWKWARD_NAMES = ["Al[/]ex", "3", "roll", 'Mary "Ann", Jr.', "Wild", "a=b", "李小龍", "W" * 40, "+1", "\\", "é", "$x"]


def variants():
    for listing in registry.LISTINGS:
        options = {option.key: option for option in listing.load().options(rulesets.resolve(listing).rules)}
        for pieces in options["pieces"].choices if "pieces" in options else [None]:
            yield pytest.param((listing.id, pieces), id=f"{listing.id}-{pieces}" if pieces else listing.id)


def started(mode, pieces, seed=0, most_players=False):
    """Seed 0 has the defaults and the fewest players; other seeds vary the options.

    Seed 2 is the first with `track=part`.
    """
    listing, rng = registry.MODES[mode], Random(seed)
    choices = listing.load().options(rulesets.resolve(listing).rules)
    options = {option.key: rng.choice(list(option.choices)) for option in choices if seed}
    options |= {"pieces": pieces} if pieces else {}
    options |= {"track": "part" if seed % 3 == 2 else "all"} if "track" in options else {}
    options |= {"course": f"code{seed}"} if options.get("course") == "daily" else {}  # the same on any day
    fewest, most = listing.players
    count = most if most_players else fewest + seed % (most - fewest + 1)
    try:
        open_game = OpenGame.new(mode, AWKWARD_NAMES[:count], options, seed=seed)
    except SetupError:  # the screen may hold one player fewer than the table
        open_game = OpenGame.new(mode, AWKWARD_NAMES[: count - 1], options, seed=seed)
    open_game.remembers = False  # it rewrites a file for each definition, so only the tests that say so do it
    return open_game


@functools.lru_cache(maxsize=64)  # three seeds of each variant, but not all the games of a long run
def played_out(mode, pieces, seed):
    open_game = started(mode, pieces, seed)
    for _ in moments(open_game):
        pass
    return open_game


@pytest.fixture(params=list(variants()))
def variant(request):
    return request.param


@pytest.fixture
def start(variant):
    """Starts the mode, with a seed and perhaps the most players."""
    return functools.partial(started, *variant)


@pytest.fixture
def finished(variant):
    """A seed's random game. It is played once for all the tests, so none may play on in it."""
    return functools.partial(played_out, *variant)


@pytest.fixture
def entries(finished):
    """The same game's entries, from its start to its end."""
    return lambda seed: finished(seed).session.head.chain()


@pytest.fixture
def games(entries):
    """The same game, as it stood before each of its moves."""
    return lambda seed: [entry.game for entry in entries(seed)[:-1]]
