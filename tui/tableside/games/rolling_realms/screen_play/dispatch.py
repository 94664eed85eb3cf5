"""The moves of a turn on screen, each sent to its rules."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import TypeAlias

from tableside.games.rolling_realms.moves import Activate, Adjust, Copy, Create, Mark, Reuse, Spare
from tableside.games.rolling_realms.resources import RESOURCES
from tableside.games.rolling_realms.round import Mat
from tableside.games.rolling_realms.scoring import realm_stars
from tableside.games.rolling_realms.screen_play import abilities, marking, rewards
from tableside.games.rolling_realms.screen_play.marking import Marking
from tableside.games.rolling_realms.screen_play.turn import Turn

TurnMove: TypeAlias = Mark | Adjust | Reuse | Copy | Create | Spare | Activate
TURN_MOVES = (Mark, Adjust, Reuse, Copy, Create, Spare, Activate)

_MARKS_LISTED = 9  # for a die and a realm: a Tapestry shape can have a hundred


def spelled_out(turn: Turn, move: TurnMove) -> TurnMove:
    match move:
        case Mark():
            return Marking.of(turn, move).spelled_out(move)
        case Spare():
            return replace(move, die=turn.number_if_needed(marking.spare_die(turn, move)))
        case Activate():
            return rewards.spelled_out(turn, move)
    return abilities.spelled_out(turn, move)


def objection(turn: Turn, move: TurnMove) -> str | None:
    match move:
        case Mark():
            return Marking.of(turn, move).objection(move)
        case Spare():
            return marking.spare_objection(turn, marking.spare_die(turn, move))
        case Activate():
            return rewards.objection(turn, move)
    return abilities.objection(turn, move)


def apply(turn: Turn, move: TurnMove) -> Mat:
    match move:
        case Mark():
            return Marking.of(turn, move).apply(move)
        case Spare():
            return marking.spare(turn, move)
        case Activate():
            return rewards.apply(turn, move)
    return abilities.apply(turn, move)


def candidates(turn: Turn) -> Iterator[TurnMove]:
    """Moves worth checking."""
    yield from _marks(turn)
    for die in marking.stranded(turn):
        yield from (Spare(die.value, resource, die=turn.number_if_needed(die)) for resource in RESOURCES)
    yield from abilities.candidates(turn)
    yield from rewards.candidates(turn)


def promising_mark(turn: Turn, rng: Random) -> Mark | None:
    """A mark that gains about as much as any, so that random games score like real ones."""

    def worth(move: Mark) -> float:
        mat = apply(turn, move)
        return 3 * sum(realm_stars(turn.rules, turn.realms, mat).values()) + mat.purse.total + 2 * rng.random()

    return max(_marks(turn), key=worth, default=None)


def _marks(turn: Turn) -> Iterator[Mark]:
    for die, realm in itertools.product(turn.hand.dice, turn.realms):
        yield from itertools.islice(Marking(turn, realm, die).options(), _MARKS_LISTED)
