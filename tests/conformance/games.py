"""Random games, and slips of the pen."""

from tableside.engine.history.report import report
from tableside.engine.history.session import Session
from tests.playing import random_line


def moments(open_game, every=1):
    """Play at random to the end, pausing before some of the moves."""
    count = 0
    while not (game := open_game.game).finished:
        if count % every == 0:
            yield game
        open_game.play(random_line(open_game))
        count += 1
        assert count < 20_000, "random play does not end"


def after(game, *lines):
    """The entry that the lines would make."""
    return Session(game).plan(*lines).head


def shown(open_game):
    return report(open_game.session.head)


def garbled(line, others, rng):
    words = line.split()
    index = rng.randrange(len(words))
    key, equals, _ = words[index].rpartition("=")
    stranger = rng.choice([*rng.choice(others).split(), *["0", "1", "2", "3", "4", "5", "6", "7", "99", "-1"]])
    words[index] = key + equals + stranger.rpartition("=")[2]
    return " ".join(words)
