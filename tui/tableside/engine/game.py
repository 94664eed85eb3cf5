"""A game at one moment: a mode's state, with what the engine adds to it."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, Self

from tableside.engine.append_only import AppendOnly
from tableside.engine.chance import Dealer
from tableside.engine.due import Chance, Choice, Due, Report
from tableside.engine.errors import Malformed, Objection, SetupError, Unknown, WrongStep
from tableside.engine.immutable import FrozenMap, frozen, replace, with_item
from tableside.engine.mode import Mode, Prompt, Setter
from tableside.engine.names import Name, advice, folded
from tableside.engine.notation import lines
from tableside.engine.notation.common_moves import (
    COMMON_MOVES,
    OFF,
    SEAT_MOVES,
    Bonus,
    Computer,
    Define,
    Fix,
    Join,
    Leave,
    Note,
    Rename,
    Stop,
)
from tableside.engine.notation.kinds import Scope, ValueName
from tableside.engine.notation.moves import Move
from tableside.engine.notation.words import split_verb
from tableside.engine.numbers import Value
from tableside.engine.prose import listed, quoted
from tableside.engine.rulesets import definitions
from tableside.engine.setup import Setup, check_players
from tableside.engine.sheet import Line, Outcome, ScoreSheet
from tableside.engine.state import Position

_SHEETS_KEPT = 48  # the log of a replay tells what each of its rows scored

_OVER = "The game is over. Undo or amend to change it."
_STATUS = "status"
_ENGINE_MOVES = (*COMMON_MOVES, *SEAT_MOVES)


@frozen(eq=False)
class Game:
    mode: Mode[Any, Any]
    state: Any
    bonuses: AppendOnly[Bonus] = field(default_factory=AppendOnly)
    definitions: AppendOnly[Define] = field(default_factory=AppendOnly)
    was_stopped: bool = False
    note_count: int = 0
    draws: FrozenMap[str, int] = field(default_factory=FrozenMap)
    """For each verb that chance can make, how many such moves are in effect."""
    part_timers: frozenset[int] = frozenset()
    """The seats that have left or joined, and so have not played the whole game."""
    computers: FrozenMap[int, str] = field(default_factory=FrozenMap)
    """The level of each seat that the computer plays, and `OFF` for one that it has played."""

    @classmethod
    def start(cls, mode: Mode[Any, Any], setup: Setup[Any]) -> Self:
        game = cls(mode, mode.start(setup))
        game._check_players(setup.players)
        return game

    # What is shown

    @property
    def setup(self) -> Setup[Any]:
        setup: Setup[Any] = self.state.setup
        return setup

    @property
    def players(self) -> tuple[str, ...]:
        return self.setup.players

    @cached_property
    def finished(self) -> bool:
        return not self.mode.move_kinds(self.state)

    @property
    def position(self) -> Position:
        return self.mode.position(self.state)

    @property
    def due(self) -> Due | None:
        due = self.mode.due(self.state)
        choice = due.for_computer if isinstance(due, Report) else None
        return choice if choice and self.level_of(choice.seat) else due

    @property
    def legal(self) -> list[Move]:
        return self.mode.legal(self.state)

    def view(self, seat: int | None = None) -> Any:
        """The state as that seat may know it, or with no seat as the whole table may."""
        return self._table_view if seat is None else self.mode.view(self.state, seat)

    @cached_property
    def _table_view(self) -> Any:
        return self.mode.view(self.state)

    @property
    def prompt(self) -> Prompt | None:
        return None if self.finished else self.mode.prompt(self.state)

    @property
    @lru_cache(maxsize=_SHEETS_KEPT)  # noqa: B019 - caching one in every game would take megabytes
    def _sheet_without_bonuses(self) -> ScoreSheet:
        return self.mode.sheet(self.state)

    @property
    def scores(self) -> tuple[Fraction, ...]:
        """Each seat's total."""
        totals = self._sheet_without_bonuses.totals
        return (
            tuple(total + self.state.bonus(seat) for seat, total in enumerate(totals)) if self.state.bonuses else totals
        )

    @property
    def sheet(self) -> ScoreSheet:
        sheet = self._sheet_without_bonuses
        if not self.state.bonuses:
            return sheet
        lines = [list(own) for own in sheet.lines]
        for bonus in self.bonuses:
            lines[bonus.player].append(Line(f"Bonus: {bonus.reason}" if bonus.reason else "Bonus", bonus.amount))
        return replace(sheet, lines=lines)

    @property
    def totals(self) -> dict[str, Fraction]:
        return dict(zip(self.players, self.scores, strict=True))

    @property
    def hides_totals(self) -> bool:
        return self.mode.hides_totals(self.state)

    @property
    def knows_totals(self) -> bool:
        return not self.finished or self.mode.knows_totals(self.state)

    @property
    def ranking(self) -> list[int]:
        """The seats from first to last: the winners, then by total, and last those who have left."""
        winners, totals = self.outcome.winners if self.outcome else (), self.scores
        by_total = sorted(range(len(totals)), key=lambda seat: -totals[seat] if self.knows_totals else 0)
        return sorted(by_total, key=lambda seat: (seat not in winners, seat in self.setup.absent))

    @property
    def outcome(self) -> Outcome | None:
        return self.mode.outcome(self.state, self.scores) if self.finished else None

    @property
    def winners(self) -> list[str]:
        return [self.players[seat] for seat in outcome.winners] if (outcome := self.outcome) else []

    @property
    def values(self) -> dict[str, Value]:
        totals = {ValueName("total", seat): total for seat, total in enumerate(self.scores)}
        seats = () if self.mode.is_campaign else self.state.seats
        status = {ValueName(_STATUS, seat): "left" if seat in self.setup.absent else "playing" for seat in seats}
        return {name.spelled(self.players): value for name, value in (self.own_values | totals | status).items()}

    @property
    def own_values(self) -> dict[ValueName, Value]:
        """The mode's values, without the total and the status that the engine adds for each player."""
        return {shown.name: shown.value for shown in self.mode.values(self.state)}

    @property
    def setters(self) -> dict[ValueName, Setter[Any]]:
        return {shown.name: shown.setter for shown in self.mode.values(self.state) if shown.setter}

    @property
    def entered(self) -> tuple[Define, ...]:
        """The components that the players have defined, and those that the mode has learned from their moves."""
        return (*self.definitions, *self.mode.learned(self.state))

    def level_of(self, seat: int) -> str | None:
        """The level at which the computer plays this seat. None for a person."""
        return None if self.computers.get(seat, OFF) == OFF else self.computers[seat]

    @property
    def computer_to_act(self) -> int | None:
        """The computer seat that is next, if any. It makes the draws of its turn, and all draws if no person plays."""
        if not self.computers:
            return None
        present, due = self.state.present, self.due
        seat = due.seat if isinstance(due, Choice) else self.position.seat if isinstance(due, Chance) else None
        if seat is None and isinstance(due, Chance) and self.has_only_computers:
            seat = present[0]
        return seat if seat is not None and self.level_of(seat) else None

    @property
    def has_only_computers(self) -> bool:
        return all(map(self.level_of, self.state.present))

    @property
    def objection_to_computers(self) -> str | None:
        """Why the computer can take no seat in this game."""
        if self.mode.is_campaign or not self.state.on_screen or not (strategy := self.mode.strategy()):
            return "The computer plays Rolling Realms, Small World and Dice Forge, with the pieces on screen."
        return strategy.objection(self.state)

    # Notation

    def scope(self, *, is_saved: bool = False, also_called: Sequence[str] = ()) -> Scope:
        """The names that a line can use. `also_called` are the players' names after a later `rename`."""
        players = [Name(name, aliases=tuple(also_called[seat : seat + 1])) for seat, name in enumerate(self.players)]
        return Scope(players, self._names, self.mode.in_turn(self.state), is_saved)

    @property
    def open_move_kinds(self) -> Sequence[type[Move]]:
        return (*self.mode.move_kinds(self.state), *(COMMON_MOVES if self.mode.is_campaign else _ENGINE_MOVES))

    def move_kinds(self, verb: str) -> Sequence[type[Move]]:
        """The kinds of move that `verb` can begin now."""
        now = self.open_move_kinds
        if move_kinds := [move_kind for move_kind in now if move_kind.verb == verb]:
            return move_kinds
        if any(move_kind.verb == verb for move_kind in self.mode.rule_table):
            raise self.not_now(f"This is not the moment for {verb}.")
        if any(move_kind.verb == verb for move_kind in SEAT_MOVES):
            raise WrongStep("This is a game for one, so nobody can leave, join or hand over to the computer.")
        verbs = dict.fromkeys(move_kind.verb for move_kind in (*now, *self.mode.rule_table))
        hint = advice(verb, verbs) or f"Try {listed(dict.fromkeys(move_kind.verb for move_kind in now), 'or')}."
        raise Unknown(f"There is no move {quoted(verb)}. {hint}")

    def read(self, line: str, scope: Scope | None = None) -> tuple[Move, ...]:
        """The move on `line`, after a `define` for each component that it brings in."""
        scope = scope or self.scope()
        verb, arguments = split_verb(line)
        move = lines.read(arguments, self.move_kinds(verb), scope)
        return (*(definitions.define(key, name=name) for key, name in scope.added.items()), move)

    def write(self, move: Move | str) -> str:
        """The move as a line of notation. A line is returned unchanged."""
        return move if isinstance(move, str) else lines.write(move, self.scope())

    def not_now(self, what: str) -> WrongStep:
        prompt = self.prompt
        return WrongStep(f"{what} Next: {prompt.text}." if prompt else _OVER)

    # Play

    def spell_out(self, move: Move, dealer: Dealer) -> Move:
        match move:
            case Fix():
                kind, scope = self._setter(move.name).kind, self.scope()
                return replace(move, value=kind.write(kind.read(move.value, scope), scope))
            case Rename():
                return replace(move, name=move.name.strip())
            case Join():
                seat = self.seat_of(move.name)
                return Join(move.name.strip() if seat is None else self.players[seat])
        return move if isinstance(move, _ENGINE_MOVES) else self.mode.spell_out(self.state, move, dealer)

    def objection(self, move: Move) -> Objection | None:
        return None if isinstance(move, _ENGINE_MOVES) else self.mode.objection(self.state, move)

    def apply(self, move: Move) -> Self:
        """The game after `move`, whether or not the rules object to it."""
        match move:
            case Note():
                return replace(self, note_count=self.note_count + 1)
            case Bonus():
                sums = self.state.bonuses.setting(move.player, self.state.bonus(move.player) + move.amount)
                return replace(self, bonuses=self.bonuses.appended(move), state=replace(self.state, bonuses=sums))
            case Rename():
                return self._renamed(move)
            case Define():
                defined = self._with_setup(rules=definitions.extended(self.setup.rules, move))
                return replace(defined, definitions=self.definitions.appended(move))
            case Fix():
                setter = self._setter(move.name)
                fixed = replace(self, state=setter.set(setter.kind.read(move.value, self.scope())))
                return replace(fixed, was_stopped=False) if self.finished and not fixed.finished else fixed
            case Stop() | Leave() | Join() | Computer() if self.finished:
                raise WrongStep(_OVER)
            case Computer():
                return self._handed_over(move.player, move.level)
            case Leave():
                return self._left(move.player)
            case Join():
                return self._joined(move.name)
            case Stop():
                return replace(self, state=self.mode.stop(self.state), was_stopped=True)
        if isinstance(move, COMMON_MOVES):
            raise Malformed(f"{move.verb} cannot be part of another move.")
        draws = self.draws
        if move.verb in self.mode.drawn_verbs:
            draws = draws.setting(move.verb, draws.get(move.verb, 0) + 1)
        return replace(self, state=self.mode.apply(self.state, move), draws=draws)

    def seat_of(self, name: str) -> int | None:
        """Only a whole name matches, since a newcomer's name may be part of another player's."""
        return next((seat for seat, player in enumerate(self.players) if folded(player) == folded(name.strip())), None)

    def _handed_over(self, seat: int, level: str) -> Self:
        if objection := self.objection_to_computers:
            raise WrongStep(objection)
        if level == OFF and not self.level_of(seat):
            raise WrongStep(f"The computer is not playing for {self.players[seat]}.")
        return replace(self, computers=self.computers.setting(seat, level))

    def _left(self, seat: int) -> Self:
        if seat in self.setup.absent:
            raise WrongStep(f"{self.players[seat]} has already left.")
        if self.state.present == [seat]:
            raise WrongStep(f"{self.players[seat]} is the last player, and cannot leave. Stop the game instead.")
        state = self._with_setup(absent=self.setup.absent | {seat}).state
        return replace(self, state=self.mode.leave(state, seat), part_timers=self.part_timers | {seat})

    def _joined(self, name: str) -> Self:
        if (seat := self.seat_of(name)) is None:
            self._check_new_names(players := (*self.players, name))
            state = self.mode.add_seat(self._with_setup(players=players).state)
            return replace(self, state=state, part_timers=self.part_timers | {len(self.players)})
        if seat not in self.setup.absent:
            raise WrongStep(f"{self.players[seat]} is playing already.")
        return replace(self, state=self.mode.come_back(self._with_setup(absent=self.setup.absent - {seat}).state, seat))

    def _names(self, noun: str, fields: Mapping[str, Any]) -> Sequence[Name]:
        if noun == "value":
            settable = (name.spelled(self.players) for name in self.setters)
            return [Name(name) for name in dict.fromkeys((*settable, *self.values))]
        return self.mode.names(self.state, noun, fields)

    def _setter(self, name: ValueName) -> Setter[Any]:
        if setter := self.setters.get(name):
            return setter
        if name.key == _STATUS and name.seat is not None:
            raise Unknown(f"{name.spelled(self.players)} changes with leave and join.")
        instead = "Amend the entry that it comes from" + (", or add a bonus." if name.seat is not None else ".")
        raise Unknown(
            f"{name.spelled(self.players)} is worked out. {self.mode.instead_of_fixing(self.state, name) or instead}"
        )

    def _renamed(self, move: Rename) -> Self:
        self._check_new_names(players := with_item(self.players, move.player, move.name))
        return self._with_setup(players=players)

    def _check_new_names(self, players: Sequence[str]) -> None:
        try:
            self._check_players(players)
        except SetupError as error:
            raise Malformed(str(error)) from None

    def _check_players(self, players: Sequence[str]) -> None:
        dotted = (name.key for name in self.own_values if name.seat is None and "." in name.key)
        check_players(players, {*(key.partition(".")[0] for key in dotted), *self.mode.later_value_groups})

    def _with_setup(self, **changes: Any) -> Self:
        return replace(self, state=replace(self.state, setup=replace(self.setup, **changes)))
