"""What a game gives the search, so that the computer can play it: an evaluation, and a way to narrow its moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar, Generic, NamedTuple, TypeVar

from tableside.engine.due import Chance, Choice, Step
from tableside.engine.immutable import frozen
from tableside.engine.notation.moves import Move

S = TypeVar("S")


class Effort(NamedTuple):
    """The search budget for one decision. It counts positions, not time, so play is the same on any machine."""

    positions: int
    """Past this many, only the best plan so far is followed."""
    width: int
    """How many unfinished plans are kept after each move."""
    draws: int = 6
    """How many outcomes of a draw are looked at. A draw with more is sampled."""
    finalists: int = 0
    """How many of the best plans get playouts, all with the same dice. The worse half is dropped in each round."""
    noise: float = 0
    """The random error added to a plan's value, in the game's points, so that the computer makes human mistakes."""
    trust: float = 0
    """The weight of a finalist's first value, counted in playouts. It steadies the mean of a few playouts."""
    breadth: int = 0
    """How many plays to try in one position, for a strategy that ranks them."""


@frozen(eq=False)
class Plan(Generic[S]):
    """One seat's moves, up to a draw, another seat's choice or the end of the turn."""

    moves: tuple[Move, ...]
    state: S
    """After the moves, or before the last if that is a `draw`."""
    value: float
    draw: Chance | None = None
    """The draw that ends the plan. If the last move `reveals` something, that move is the draw's only outcome."""
    sequel: "Plan[S] | None" = None
    """The longer plan that gave the value, if the search went on past an assumed draw."""


class Outlook(NamedTuple):
    chance: float
    text: str
    """The chance in a sentence. Empty if the reason already says it."""


class Strategy(ABC, Generic[S]):
    efforts: ClassVar[Mapping[str, Effort]]
    """One for each of `EASY`, `NORMAL` and `STRONG`."""
    unit: ClassVar[str]
    """What an evaluation counts, such as `coins`."""
    least_cost: ClassVar[float]
    """What a decision must have cost to be named in a review. Less is within the search's own error."""
    pause: Callable[[], object] = staticmethod(lambda: None)
    """Set by the search, which calls it for each position. Long work between two positions calls it too."""

    def objection(self, state: S) -> str | None:
        """Why the computer can take no seat in this game."""
        return None

    def playing_as(self, level: str) -> "Strategy[S]":
        """How a seat of that level plays, if it differs by more than its effort. Hints and reviews do not use it."""
        return self

    def effort_for(self, view: S, effort: Effort) -> Effort:
        """The level's effort, or less for a small decision, so that a turn of many stays quick."""
        return effort

    def suppose(self, view: S, seat: int, rng: Random) -> S:
        """A state to search from, with a guess for whatever the view hides."""
        return view

    @abstractmethod
    def evaluate(self, state: S, seat: int) -> float:
        """How well the seat can expect to finish, also in the middle of a turn and once the game is over."""

    def plays(self, state: S, choice: Choice, effort: Effort) -> Iterable[Move | Step]:
        """The plays that are worth trying, and at least one. Of a `Step` to more choices, the first way is tried."""
        return choice.moves

    def assume(self, state: S, draw: Chance) -> Move | None:
        """A result to plan on with, for a draw that is due and hardly matters. Only the moves before it are played."""
        return None

    def reveals(self, state: S, move: Move) -> bool:
        """Whether the move shows something that the view hides. Only the moves up to it are played."""
        return False

    @abstractmethod
    def quick_play(self, state: S, choice: Choice) -> Move | Step:
        """A fair play, found without a search. It stands for other seats, and for what comes after a plan."""

    @abstractmethod
    def is_settled(self, start: S, state: S) -> bool:
        """Whether a plan that began at `start` ends here, so that the state is evaluated as it is."""

    def finalists(self, plans: Sequence[Plan[S]]) -> Iterable[Plan[S]]:
        """The plans that are worth playouts. `plans` come best first, and a single result must be the first."""
        return plans

    def is_far_enough(self, start: S, state: S, seat: int) -> bool:
        """Whether a playout can stop here."""
        return self.is_settled(start, state)

    def key(self, state: S) -> Hashable:
        """A key that is equal for states reached by the same moves in another order. The search keeps one of them."""
        return state

    def before_a_draw(self, state: S, move: Move) -> str:
        """A sentence for a plan's last move, whose story needs the result of its draw. It may omit the player."""
        return "rolls the dice."

    def used_up(self, start: S, seat: int, plan: Plan[S]) -> Sequence[str]:
        """The names of what the plan spends that can be used only once, such as a card."""
        return ()

    @abstractmethod
    def reason(self, start: S, seat: int, best: Plan[S], other: Plan[S] | None) -> str:
        """What `best` does that `other` does not, to follow the word `It`. It tells nothing that the view hides."""

    def outlook(self, start: S, best: Plan[S], pause: Callable[[], object]) -> Outlook | None:
        """The chance to win that the search's `best` plan leaves, where the evaluation is calibrated for one."""
        return None

    def mark_of_help(self, view: S) -> Move | None:
        """The move that records a hint, in a game whose records tell helped play from unhelped."""
        return None

    def looking_back(self, view: S, pause: Callable[[], object]) -> Sequence[str]:
        """Paragraphs on the play that has just ended, for a hint that is asked for while there is no choice."""
        return ()
