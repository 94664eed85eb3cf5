"""A game with its history: playing lines, undo, redo and amendments."""

import itertools
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass

from tableside.engine import limits
from tableside.engine.description import Sentence
from tableside.engine.errors import Malformed, Refusal, Unknown, WrongStep
from tableside.engine.game import Game
from tableside.engine.history import new_entries, story
from tableside.engine.history.changes import Change, ChangeType, check_number, in_effect
from tableside.engine.history.entry import Entry, Written
from tableside.engine.immutable import frozen
from tableside.engine.notation.common_moves import Amend, Define, Fix, Force, Go, Redo, Undo
from tableside.engine.notation.moves import Realigning
from tableside.engine.notation.words import split_verb
from tableside.engine.prose import is_printable


@frozen()
class Transition:
    """A change with the history that it leads to."""

    change: Change
    head: Entry


@dataclass
class _Undoable:
    """A new entry or an amendment, which can be undone."""

    change: Change
    head: Entry | None = None
    """None until it is needed, for one that was read from a save."""


class Session:
    def __init__(self, game: Game, seed: str = "") -> None:
        self._seed = seed
        self.start = self.head = Entry(game)
        self._done: list[_Undoable] = []
        self._undone: list[_Undoable] = []
        self.changes: list[Change] = []
        """Everything that has happened, in order, undone or not."""
        self._verbs_played: Counter[str] = Counter()
        self._latest: tuple[Change, Entry, Change | None] | None = None
        """The change that was played last, the head before it, and what it undid or redid."""

    @property
    def game(self) -> Game:
        return self.head.game

    @property
    def to_undo(self) -> Change | None:
        return self._done[-1].change if self._done else None

    @property
    def to_redo(self) -> Change | None:
        return self._undone[-1].change if self._undone else None

    def entry(self, number: int) -> Entry:
        check_number(number, self.head.number)
        return next(entry for entry in self.head.backwards() if entry.number == number)

    def play(self, *lines: str) -> Change:
        """Play typed lines as one entry, or raise a `Refusal` and change nothing."""
        transition = self._plan(lines, self._seed)
        self._latest = transition.change, self.head, self.to_undo if transition.change.type == "undo" else self.to_redo
        return self._commit(transition)

    def plan(self, *lines: str) -> Transition:
        """What `play` would do, without doing it. A new entry gets other draws, so that a preview reveals none."""
        return self._plan(lines, "preview")

    @property
    def story(self) -> list[Sentence]:
        """What the latest change did, or in a game that has just been opened its last entry."""
        if self._latest is None:
            return story.of_entry(self.head)
        change, before, taken_back = self._latest
        return story.of_change(change, before, self.head, taken_back)

    def _plan(self, lines: Sequence[str], seed: str) -> Transition:
        if len(self.changes) >= limits.SAVE_MOVES:
            raise WrongStep(f"This game has reached the limit of {limits.SAVE_MOVES:,} moves.")
        typed = [_cleaned(line) for line in lines]
        unforced = [new_entries.unforced(line) for line in typed]
        verbs = {split_verb(line)[0] for line, _ in unforced}
        if verbs == {Amend.verb}:  # several lines replace one entry together
            amendments = [move for line, _ in unforced for move in self.game.read(line) if isinstance(move, Amend)]
            old, forced = self.entry(amendments[0].entry), unforced[0][1]
            return self._amend(old, [amendment.move for amendment in amendments], forced=forced)
        if len(typed) == 1 and verbs <= {Undo.verb, Redo.verb}:
            return self._undo_or_redo("undo" if isinstance(self.game.read(unforced[0][0])[-1], Undo) else "redo")
        entry = new_entries.typed(self.head, typed, seed, self.game.players)
        self._check_limits(entry)
        return Transition(Change("entry", entry.written), entry)

    def restore(self, change: Change) -> None:
        """Repeat a saved change."""
        if change.type in ("undo", "redo"):
            self._commit(self._undo_or_redo(change.type))
        elif change.type == "entry":
            self._commit(Transition(change, new_entries.saved(self.head, change.written)))
        else:
            entries = in_effect([*(step.change for step in self._done), change])
            self._commit(Transition(change, self._play_saved(entries)))

    def restore_all(self, changes: Sequence[Change]) -> None:
        """As `restore` for each, but an entry is played once and not again for every amendment before it."""
        first_amended = min((change.entry or 0 for change in changes if change.type == "amend"), default=None)
        waiting = iter(changes)
        # No amendment affects the entries before the first amended one, so play those one by one, even if undone.
        while first_amended is None or self.head.number < first_amended:
            if (change := next(waiting, None)) is None:
                return
            self.restore(change)
        for change in waiting:
            self._check_possible(change.type)
            self._record(change, None)
        self.head = self._head_after(len(self._done))

    def last_persons_step(self, unasked: Container[Entry] = ()) -> tuple[int, Change, Entry] | None:
        """How many undos take back what a person did last, and that change with the head that it led to."""
        for count, step in enumerate(reversed(self._done), 1):
            head = self._head_after(len(self._done) - count + 1)
            if step.change.type == "amend" or not (head.is_computers or head in unasked):
                return count, step.change, head
        return None

    def undos_to(self, head: Entry) -> int | None:
        """How many undos lead back to `head`. None if an amendment has changed an entry before it."""
        return next((count for count, each in enumerate(self._heads_by_undo(), 1) if each is head), None)

    def undos_to_turn_start(self) -> int:
        """How many undos reach the start of this turn, or of the last one when this one has just begun."""
        turns = (head.game.position.moment for head in self._heads_by_undo())
        return next((len(list(same)) for _, same in itertools.groupby(turns)), 0)

    def _heads_by_undo(self) -> Iterator[Entry]:
        return map(self._head_after, reversed(range(len(self._done))))

    def _commit(self, transition: Transition) -> Change:
        self._record(transition.change, transition.head)
        self.head = transition.head
        return transition.change

    def _record(self, change: Change, head: Entry | None) -> None:
        if change.type == "undo":
            self._undone.append(self._done.pop())
        elif change.type == "redo":
            self._done.append(self._undone.pop())
        else:
            self._done.append(_Undoable(change, head))
            self._undone.clear()
            self._verbs_played.update(line.partition(" ")[0] for line in change.written.moves)
        self.changes.append(change)

    def _check_limits(self, entry: Entry) -> None:
        """Refuse a new move beyond the limit for its kind. A save that has more still opens."""
        for verb in (line.partition(" ")[0] for line in entry.lines):
            is_limited = verb in (Define.verb, Force.verb, *self.game.mode.limited_verbs)
            if is_limited and self._verbs_played[verb] >= limits.MOVES_OF_A_KIND:
                raise WrongStep(f"This game has reached the limit of {limits.MOVES_OF_A_KIND:,} uses of {verb}.")

    def _check_possible(self, change_type: ChangeType) -> None:
        if (change_type == "undo" and not self._done) or (change_type == "redo" and not self._undone):
            raise WrongStep(f"There is nothing to {change_type}.")

    def _undo_or_redo(self, change_type: ChangeType) -> Transition:
        self._check_possible(change_type)
        if change_type == "undo":
            return Transition(Change(change_type), self._head_after(len(self._done) - 1))
        step = self._undone[-1]
        return Transition(Change(change_type), step.head or self._work_out([*self._done, step]))

    def _head_after(self, steps: int) -> Entry:
        return (self._done[steps - 1].head or self._work_out(self._done[:steps])) if steps else self.start

    def _work_out(self, steps: Sequence[_Undoable]) -> Entry:
        head = self._play_saved(in_effect(step.change for step in steps))
        for step, entry in zip(reversed(steps), head.backwards(), strict=False):
            step.head = entry
            if step.change.type == "amend":
                break
        return head

    def _play_saved(self, entries: Iterable[Written]) -> Entry:
        """Play the entries from the start, reusing those at the beginning that are in effect already."""
        head, known = self.start, self.head.chain()[1:]
        for index, written in enumerate(entries):
            is_known = index < len(known) and known[index].previous is head and known[index].written == written
            head = known[index] if is_known else new_entries.saved(head, written)
        return head

    def _amend(self, old: Entry, lines: Sequence[str], *, forced: bool) -> Transition:
        amended = head = self._replacement(old, [f"force {line}" if forced else line for line in lines])
        self._check_limits(amended)
        corrected = [move.name for move in (old.played[-1].move, amended.played[-1].move) if isinstance(move, Fix)]
        changed = {}
        for later in self.head.chain()[old.number + 1 :]:
            try:
                head = new_entries.again(head, later, corrected, lenient=forced)
            except Refusal as refusal:
                raise type(refusal)(_why_it_no_longer_fits(later, head.game, refusal)) from None
            if head.written != later.written:
                changed[later.number] = head.written
        return Transition(Change("amend", amended.written, old.number, changed), head)

    def _replacement(self, old: Entry, lines: Sequence[str]) -> Entry:
        """The amended entry. It keeps the fixes before the old move, and its definitions if the new move needs them."""

        def keeping(*kept: type) -> Entry:
            before = [played.line for played in old.played[:-1] if isinstance(played.move, kept)]
            return new_entries.typed(
                old.previous or old, [*before, *lines], self._seed, self.game.players, old.played[-1].move
            )

        try:
            return keeping(Fix, Realigning)
        except Unknown:
            return keeping(Fix, Realigning, Define)


def _why_it_no_longer_fits(later: Entry, game: Game, refusal: Refusal) -> str:
    instead = f"By then it would be: {prompt.text}." if (prompt := game.prompt) else "By then the game would be over."
    why = instead if isinstance(refusal, WrongStep) else refusal
    return f"Entry {later.number} ({story.label(later)}) would no longer fit. {why}"


def _cleaned(line: str) -> str:
    if len(line) > limits.LINE_CHARACTERS:
        raise Malformed(f"A line may have {limits.LINE_CHARACTERS:,} characters at most.")
    line = line.replace("\t", " ").strip()
    if not is_printable(line):
        raise Malformed("The line holds a control character, or bytes that are not UTF-8.")
    return line or Go.verb
