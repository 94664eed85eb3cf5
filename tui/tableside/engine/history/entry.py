"""The entries in effect, as a chain that every undo and amendment can share."""

from collections.abc import Iterator, Sequence
from dataclasses import field

from tableside.engine.game import Game
from tableside.engine.immutable import frozen
from tableside.engine.notation.common_moves import Define, Fix
from tableside.engine.notation.moves import Move, Realigning


@frozen()
class Written:
    """An entry as a save holds it."""

    moves: tuple[str, ...] = ()
    implied: tuple[str, ...] = ()
    """The names of the fields that the player left out and the app filled in."""


@frozen()
class Played:
    move: Move
    line: str
    """As it is saved, with `force` if it was forced."""
    before: Game = field(repr=False)
    implied: tuple[str, ...] = ()
    overruled: str | None = None
    """The objection that it was played against."""
    is_flagged: bool = False
    """Whether today's rules object to it although those of its day did not."""
    remarks: Sequence[str] = ()


@frozen(eq=False)
class Entry:
    """One input and what it became. Entry 0 is the start of the game."""

    game: Game
    played: tuple[Played, ...] = ()
    number: int = 0
    previous: "Entry | None" = field(default=None, repr=False)

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(played.line for played in self.played)

    @property
    def written(self) -> Written:
        moves = (played.line.removeprefix("force ") if played.is_flagged else played.line for played in self.played)
        return Written(tuple(moves), tuple(name for played in self.played for name in played.implied))

    @property
    def text(self) -> str:
        return "; ".join(self.lines)

    @property
    def own_moves(self) -> list[Played]:
        """The moves that an amendment replaces: all but the fixes and definitions that prepare for the last."""
        earlier = (played for played in self.played[:-1] if not isinstance(played.move, Fix | Define | Realigning))
        return [*earlier, *self.played[-1:]]

    @property
    def is_computers(self) -> bool:
        """Whether the computer played it. A correction, note or stop in the computer's turn is a person's."""
        is_a_play = bool(self.played) and type(self.played[-1].move) in self.game.mode.rule_table
        return is_a_play and self.before.computer_to_act is not None

    @property
    def before(self) -> Game:
        """The game in which this entry was played."""
        return (self.previous or self).game

    def then(self, game: Game, played: tuple[Played, ...]) -> "Entry":
        return Entry(game, played, self.number + 1, self)

    def backwards(self) -> Iterator["Entry"]:
        entry: Entry | None = self
        while entry:
            yield entry
            entry = entry.previous

    def chain(self) -> list["Entry"]:
        """Every entry up to this one, each at the index of its number."""
        return list(self.backwards())[::-1]
