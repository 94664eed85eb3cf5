"""A game with its history: playing lines, undo, redo and amendments."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, TypeAlias

from tableside.engine import limits
from tableside.engine.common import COMMON_MOVES, Amend, Fix, Force, Go, Redo, Undo
from tableside.engine.entry import Entry, Played
from tableside.engine.errors import Malformed, Refusal, Unknown, WrongStep
from tableside.engine.game import Game
from tableside.engine.moves import Move
from tableside.engine.prose import counted, is_printable
from tableside.engine.words import split_verb

ChangeType: TypeAlias = Literal["entry", "amend", "undo", "redo"]


@dataclass(frozen=True)
class Change:
    """What one input did: a record of the save."""

    type: ChangeType
    moves: tuple[str, ...] = ()
    entry: int | None = None
    """The number of the entry that an amendment replaces."""

    @property
    def lines(self) -> list[str]:
        if self.type == "amend":
            return [f"amend {self.entry} {move}" for move in self.moves]
        return list(self.moves) or [self.type]


@dataclass(frozen=True)
class Step:
    """A change with the history that it leads to."""

    change: Change
    head: Entry


class Session:
    def __init__(self, game: Game, rng: Random | None = None) -> None:
        self.rng = rng or Random()
        self.start = Entry(game)
        self._done: list[Step] = []
        self._undone: list[Step] = []
        self._changes = 0

    @property
    def head(self) -> Entry:
        return self._done[-1].head if self._done else self.start

    @property
    def game(self) -> Game:
        return self.head.game

    @property
    def to_undo(self) -> Change | None:
        return self._done[-1].change if self._done else None

    @property
    def to_redo(self) -> Change | None:
        return self._undone[-1].change if self._undone else None

    def play(self, *lines: str) -> Change:
        """Play typed lines as one entry, or raise a `Refusal` and change nothing."""
        return self._take(self.plan(*lines, rng=self.rng))

    def plan(self, *lines: str, rng: Random | None = None) -> Step:
        """What `play` would do. Without `rng`, it leaves the game's own dice untouched."""
        if self._changes >= limits.SAVE_MOVES:
            raise WrongStep(f"This game has reached the limit of {limits.SAVE_MOVES:,} moves.")
        rng = rng or Random(0)
        typed = [_checked(line) for line in lines]
        line, forced = _unforced(typed[0])
        if len(typed) == 1 and split_verb(line)[0] in (Undo.verb, Redo.verb, Amend.verb):
            match self.game.read(line)[-1]:
                case Amend(number, replacement):
                    old = self._entry(number)
                    new = [*_realignment(old), f"force {replacement}" if forced else replacement]
                    return self._amend(self._typed(old.previous or old, new, rng), lenient=forced)
                case move:
                    return self._travel("undo" if isinstance(move, Undo) else "redo")
        entry = self._typed(self.head, typed, rng)
        return Step(Change("entry", entry.lines), entry)

    def restore(self, change: Change) -> None:
        """Repeat a saved change. A move that today's rules object to is played all the same, and flagged."""
        if change.type == "entry":
            self._take(Step(change, _saved(self.head, change.moves)))
        elif change.type == "amend":
            old = self._entry(change.entry or 0)
            self._take(self._amend(_saved(old.previous or old, change.moves), lenient=True))
        else:
            self._take(self._travel(change.type))

    def undos_to_turn_start(self) -> int:
        """How many undos reach the start of this turn, or of the last one when this one has just begun."""
        heads = [self.start, *(step.head for step in self._done)][-2::-1]
        turn = self.game.mode.turn
        count = 0
        while count < len(heads) and turn(heads[count].game.state) == turn(heads[0].game.state):
            count += 1
        return count

    def _take(self, step: Step) -> Change:
        if step.change.type == "undo":
            self._undone.append(self._done.pop())
        elif step.change.type == "redo":
            self._done.append(self._undone.pop())
        else:
            self._done.append(step)
            self._undone.clear()
        self._changes += 1
        return step.change

    def _travel(self, way: ChangeType) -> Step:
        if not (self._done if way == "undo" else self._undone):
            raise WrongStep(f"There is nothing to {way}.")
        if way == "redo":
            return Step(Change(way), self._undone[-1].head)
        return Step(Change(way), self._done[-2].head if len(self._done) > 1 else self.start)

    def _typed(self, previous: Entry, lines: Iterable[str], rng: Random) -> Entry:
        game, played = previous.game, []
        for typed in lines:
            line, forced = _unforced(typed)
            moves: Sequence[Move] = game.read(line, game.scope(also_called=self.game.players))
            if isinstance(moves[-1], Go):
                moves = [] if game.finished else game.mode.default(game.state, rng)
                if not moves:
                    raise game.not_now("There is nothing to roll or deal, and no usual choice.")
            for move in moves:
                game, record = _play(game, game.spell_out(move, rng), forced=forced)
                played.append(record)
        return previous.then(game, tuple(played))

    def _entry(self, number: int) -> Entry:
        if not 1 <= number <= self.head.number:
            raise Unknown(f"There is no entry {number}; the game has {counted(self.head.number, 'entry', 'entries')}.")
        return next(entry for entry in self.head.backwards() if entry.number == number)

    def _amend(self, amended: Entry, *, lenient: bool) -> Step:
        head = amended
        for later in self.head.chain()[amended.number + 1 :]:
            try:
                head = _again(head, later, lenient=lenient)
            except Refusal as refusal:
                raise type(refusal)(f"Entry {later.number} ({later.text}) would no longer fit. {refusal}") from None
        return Step(Change("amend", amended.lines, amended.number), head)


def _checked(line: str) -> str:
    if len(line) > limits.LINE_CHARACTERS:
        raise Malformed(f"A line may have {limits.LINE_CHARACTERS:,} characters at most.")
    line = line.replace("\t", " ").strip()
    if not is_printable(line):
        raise Malformed("The line holds a control character, or bytes that are not UTF-8.")
    return line or Go.verb


def _unforced(line: str) -> tuple[str, bool]:
    """`line` without `force`, and whether it had it."""
    forced = False
    while (parts := split_verb(line))[0] == Force.verb and parts[1]:
        line, forced = parts[1], True
    return line, forced


def _play(game: Game, move: Move, *, forced: bool, is_flagged: bool = False) -> tuple[Game, Played]:
    objection = game.objection(move)
    if objection is None:
        return game.apply(move), Played(move, game.write(move), game)
    if not forced:
        raise objection
    return game.apply(move), Played(move, f"force {game.write(move)}", game, str(objection), is_flagged)


def _saved(previous: Entry, lines: Iterable[str]) -> Entry:
    game, played = previous.game, []
    for saved in lines:
        line, was_forced = _unforced(saved)
        move = game.read(line, game.scope(is_saved=True))[-1]
        game, record = _play(game, move, forced=True, is_flagged=not was_forced)
        played.append(record)
    return previous.then(game, tuple(played))


def _realignment(entry: Entry) -> list[str]:
    """The fixes that keep an entry's move in its place, and so outlive an amendment of that move."""
    *earlier, last = entry.played
    return [] if isinstance(last.move, COMMON_MOVES) else [p.line for p in earlier if isinstance(p.move, Fix)]


def _again(previous: Entry, entry: Entry, *, lenient: bool) -> Entry:
    """`entry` played once more, after an amendment before it."""
    game, played = previous.game, []
    records = list(entry.played)
    if not isinstance(records[-1].move, COMMON_MOVES):
        records[:0] = [Played(move, "", game) for move in game.mode.realign(game.state, entry.before.state)]
    for old in records:
        # Reading it back checks that its step has come and that its names are still in reach.
        move = game.read(game.write(old.move), game.scope(is_saved=True))[-1]
        game, record = _play(game, move, forced=lenient or bool(old.overruled), is_flagged=old.is_flagged)
        played.append(record)
    return previous.then(game, tuple(played))
