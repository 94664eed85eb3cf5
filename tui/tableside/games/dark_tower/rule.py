"""The shape of a rule that changes the game."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from tableside.engine.moves import Move
from tableside.games.dark_tower.saga import Saga


class Rule(NamedTuple):
    """What one kind of move does, and why it might not be allowed."""

    apply: Callable[[Saga, Any], Saga]
    objection: Callable[[Saga, Any], str | None] = lambda saga, move: None
    spell_out: Callable[[Saga, Any], Move] = lambda saga, move: move


RuleBook: TypeAlias = Mapping[type[Move], Rule]
