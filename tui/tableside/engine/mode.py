"""The contract that every mode fulfils."""

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tableside.engine.career import Career
from tableside.engine.chance import Dealer
from tableside.engine.description import Menu, Sentence, Sight, StoryTable
from tableside.engine.due import Chance, Due
from tableside.engine.errors import Objection, WrongStep
from tableside.engine.immutable import frozen
from tableside.engine.names import Name
from tableside.engine.notation.common_moves import Define
from tableside.engine.notation.kinds import Kind, ValueName
from tableside.engine.notation.moves import Move
from tableside.engine.numbers import Value
from tableside.engine.rule import RuleTable
from tableside.engine.rulesets.ruleset import Ruleset
from tableside.engine.setup import Option, Setup
from tableside.engine.sheet import Outcome, ScoreSheet, Try
from tableside.engine.state import BaseState, Position
from tableside.engine.strategy import Strategy

R = TypeVar("R", bound=Ruleset)
S = TypeVar("S", bound=BaseState[Any])


@frozen()
class Prompt:
    """Who decides what now."""

    text: str
    players: tuple[int, ...]
    default: str | None = None
    """The verb that `go` would play."""
    reminders: Sequence[str] = ()


@frozen()
class Setter(Generic[S]):
    """How `fix` sets a value."""

    label: str
    """What the value is. The story leaves out a hint for the form, which follows a comma or `from`."""
    kind: Kind[Any]
    set: Callable[[Any], S]
    is_secret: bool = False
    """Whether it gives a hidden total away."""


class ShownValue(NamedTuple, Generic[S]):
    name: ValueName
    value: Value
    setter: Setter[S] | None = None


@frozen()
class Topic:
    """A paragraph of rules help."""

    title: str
    text: str
    applies_now: bool = False


@frozen()
class Fact:
    """Something that a player played with, for the statistics: a race, a realm, a hole."""

    kind: str
    name: str
    seat: int
    score: Fraction | int | None = None
    """What was scored with it, where that is not the game's total."""
    level: str = ""


class Mode(ABC, Generic[S, R]):
    """The rules of one mode, as pure functions of an immutable state."""

    rule_table: RuleTable[S]
    """The rule of each kind of move. Legal moves are listed in its order."""
    story_table: StoryTable[S]
    """The sentences of each kind of move."""
    drawn_verbs: ClassVar[tuple[str, ...]] = ()
    """The verbs of the moves that chance can make. The engine counts them, to give each draw its key."""
    ruleset: type[R]
    strategy_name: ClassVar[str] = ""
    """Its `Strategy` as `module:Class`, where the computer can play and advise. It is imported on first use."""
    help_verb: ClassVar[str] = ""
    """The verb of the move that records a hint, if the strategy has one. See `Strategy.mark_of_help`."""
    is_campaign: ClassVar[bool] = False
    """A campaign is one player's, so nobody leaves or joins it."""
    limited_verbs: ClassVar[tuple[str, ...]] = ()
    """The verbs that can be played without end and make the state grow, so the engine limits them."""
    later_value_groups: ClassVar[tuple[str, ...]] = ()
    """The prefixes of values that appear only later, such as `row` in `row.1`. No player may have such a name."""

    # Setup

    def options(self, rules: R) -> Sequence[Option]:
        """What setup and `--set` offer."""
        return ()

    def prepared(self, setup: Setup[R]) -> Setup[R]:
        """A new game's setup as it is saved, with what depends on today or on this release written in."""
        return setup

    @abstractmethod
    def start(self, setup: Setup[R]) -> S:
        """The first state. Raises `SetupError` if no game can start with this setup."""

    def flaw(self, state: S) -> str | None:
        """Why this game could not be played to its end, if so. The text begins with the ruleset key at fault."""
        return None

    @abstractmethod
    def checklist(self, state: S) -> Sequence[str]:
        """How to lay out the table."""

    # Play

    @abstractmethod
    def move_kinds(self, state: S) -> Sequence[type[Move]]:
        """The kinds of move that make sense now, legal or not. Empty once the game is over."""

    @abstractmethod
    def due(self, state: S) -> Due | None:
        """What the game waits for, which is not all that it accepts. None when it is over."""

    def view(self, state: S, seat: int | None = None) -> S:
        """What that seat may know; with no seat, what the whole table may."""
        return state

    def legal(self, state: S) -> list[Move]:
        """The plays that are due and the side moves that are open, with an example of each draw and report."""
        kinds, found = self.move_kinds(state), list[Move]()
        for rule in (rule for kind, rule in self.rule_table.items() if kind in kinds):
            moves = rule.candidates(state)
            found += moves if rule.lists_only_legal else (move for move in moves if self.allows(state, move))
        return list(dict.fromkeys(found))

    def allows(self, state: S, move: Move) -> bool:
        return self.rule_table[type(move)].allows(state, move)

    @abstractmethod
    def prompt(self, state: S) -> Prompt:
        """Who must act now, in words. Called only while the game is not over."""

    def names(self, state: S, noun: str, fields: Mapping[str, Any]) -> Sequence[Name]:
        """What a `Named(noun)` field can mean, given the fields before it."""
        return ()

    def in_turn(self, state: S) -> int | None:
        """The seat that a `SeatInTurn` field means when the line names no player."""
        return None

    def spell_out(self, state: S, move: Move, dealer: Dealer) -> Move:
        """`move` as it is saved: with what the player left out written in, and with its draw made."""
        rule = self.rule_table[type(move)]
        move = rule.spell_out(state, move)
        return chance.draw(dealer) if (chance := rule.chance(state, move)) else move

    def remarks(self, state: S, typed: Move, played: Move) -> Sequence[str]:
        """What the player should be told about how a move was read, or about what came of it."""
        return ()

    def objection(self, state: S, move: Move) -> Objection | None:
        return Objection(reason) if (reason := self.rule_table[type(move)].objection(state, move)) else None

    def apply(self, state: S, move: Move) -> S:
        return self.rule_table[type(move)].apply(state, move)

    @abstractmethod
    def stop(self, state: S) -> S:
        """End the game now, to be scored as it stands."""

    def default(self, state: S, dealer: Dealer) -> Sequence[Move]:
        """What `go` plays: the draws that are due, or else the usual choice."""
        drawn: list[Move] = []
        while isinstance(due := self.due(state), Chance):
            drawn.append(due.draw(dealer))
            if not due.has_more:
                break
            state = self.apply(state, drawn[-1])
        return drawn or self.usual(state, dealer)

    def usual(self, state: S, dealer: Dealer) -> Sequence[Move]:
        """What `go` plays when no draw is due; nothing where only the table can answer."""
        return ()

    @abstractmethod
    def sample(self, state: S, rng: Random) -> Move:
        """A plausible legal move, for `simulate` and the tests."""

    def instead_of_fixing(self, state: S, name: ValueName) -> str | None:
        """Advice for a player who tries to fix a value that has no setter. None gives the usual advice."""
        return None

    def learned(self, state: S) -> Sequence[Define]:
        """The components that ordinary moves have described. They are remembered like definitions."""
        return ()

    def realign(self, state: S, before_amendment: S) -> Sequence[Move]:
        """Moves to play before a later entry, so that an amendment leaves it in the same hole or chapter."""
        return ()

    # Seats

    def leave(self, state: S, seat: int) -> S:
        """Make the choices that the seat still owes, and pass its turn on. The seat is already in `setup.absent`."""
        return state

    def come_back(self, state: S, seat: int) -> S:
        """Bring a seat back into play. It has already been taken out of `setup.absent`."""
        return state

    def add_seat(self, state: S) -> S:
        """Set up a new player, who is already the last of `setup.players`, or raise `WrongStep` with the reason."""
        raise WrongStep("This game cannot take a new player once it has begun.")

    def seat_story(self, before: S, seat: int, after: S) -> Iterable[Sentence]:
        """The consequences of a seat's leaving or joining. The engine says who left or joined."""
        return ()

    # The computer

    def strategy(self) -> Strategy[S] | None:
        return pkgutil.resolve_name(self.strategy_name)() if self.strategy_name else None

    # In words

    def story(self, before: S, move: Move, after: S) -> Iterable[Sentence]:
        """Who did what, and what came of it. Both states are the table's view, and a `Secret` field is None."""
        return self.story_table[type(move)](before, move, after)

    @abstractmethod
    def sights(self, state: S) -> Iterable[Sight]:
        """All that the screen draws of this view, for a player who cannot see it."""

    @abstractmethod
    def menu(self, state: S) -> Menu:
        """Every move that is open in this view, as questions. Called only while the game is not over."""

    # What is shown

    @abstractmethod
    def values(self, state: S) -> Iterable[ShownValue[S]]:
        """Every number on screen. The engine adds the totals."""

    def hides_totals(self, state: S) -> bool:
        """Whether the totals are shown only on request."""
        return False

    @abstractmethod
    def position(self, state: S) -> Position:
        """Where the game stands, for the title, the log and the lists of games."""

    @abstractmethod
    def sheet(self, state: S) -> ScoreSheet:
        """Each player's score as a list of reasons. The engine adds the bonuses."""

    @abstractmethod
    def outcome(self, state: S, totals: Sequence[Fraction]) -> Outcome:
        """The winners of a finished game, given the totals with their bonuses. Only a `present` seat can win."""

    @abstractmethod
    def topics(self, state: S) -> Sequence[Topic]:
        """The rules help, in reading order."""

    def reference(self, state: S) -> Sequence[Topic]:
        """Topics too many to list, such as every card, which only a search shows."""
        return ()

    def teams(self, state: S) -> Sequence[int]:
        """Each seat's team, where there are teams."""
        return ()

    def facts(self, state: S) -> Sequence[Fact]:
        """What the statistics record. Called once the game is over, and for a campaign after every move."""
        return ()

    def tries(self, state: S) -> Sequence[Try]:
        """A campaign's strokes or plays, by hole or chapter."""
        return ()

    def level(self, state: S) -> str:
        """The level of difficulty, where scores compare only within one."""
        return ""

    def knows_totals(self, state: S) -> bool:
        """False for a finished game in which the players did not enter their scores."""
        return True

    def details(self, state: S) -> Mapping[str, Any]:
        """JSON to add to the save's summary, which later games can read without opening the save."""
        return {}

    # A campaign's records

    def records(self, state: S, career: Career) -> Sequence[str]:
        """The player's records, and how this game stands against them, in sentences."""
        return ()

    def records_set(self, before: S, after: S, career: Career) -> Sequence[str]:
        """The records broken between two states, in sentences. Called only when the `facts` have changed."""
        return ()

    def to_share(self, state: S) -> str:
        """The game as a few lines of text for a friend, where the mode has such a form."""
        return ""
