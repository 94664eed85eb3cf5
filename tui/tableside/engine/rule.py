"""What one kind of move does. A mode has one table of these."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeAlias, TypeVar

from tableside.engine.due import Chance
from tableside.engine.immutable import frozen
from tableside.engine.notation.moves import Move

S = TypeVar("S")
Outer = TypeVar("Outer")


@frozen(eq=False)
class Rule(Generic[S]):
    apply: Callable[[S, Any], S]
    """The state after the move. It must also work for a move that was forced past its objection."""
    objection: Callable[[S, Any], str | None] = lambda state, move: None
    """The rule that forbids the move. Raises a `Refusal` for what makes no sense even when forced."""
    candidates: Callable[[S], Iterable[Move]] = lambda state: ()
    """Every move of this kind that might be legal. Of a draw, or of what only the table knows, an example will do."""
    spell_out: Callable[[S, Any], Move] = lambda state, move: move
    """The move with whatever the player left out written in, as it is saved."""
    chance: Callable[[S, Any], Chance | None] = lambda state, move: None
    """The draw that completes the move, where it has one and the player has not given its result."""
    lists_only_legal: bool = False
    """Whether the candidates need no check."""

    def allows(self, state: S, move: Move) -> bool:
        return not self.objection(state, self.spell_out(state, move))

    def within(self, part: Callable[[Outer], S], with_part: Callable[[Outer, S], Outer]) -> "Rule[Outer]":
        """The same rule for a state of which this one's is a part."""
        return Rule(
            lambda whole, move: with_part(whole, self.apply(part(whole), move)),
            lambda whole, move: self.objection(part(whole), move),
            lambda whole: self.candidates(part(whole)),
            lambda whole, move: self.spell_out(part(whole), move),
            lambda whole, move: self.chance(part(whole), move),
            self.lists_only_legal,
        )


RuleTable: TypeAlias = Mapping[type[Move], Rule[S]]


def always(*moves: Move) -> Callable[[Any], Iterable[Move]]:
    """Candidates that do not depend on the state."""
    return lambda state: moves
