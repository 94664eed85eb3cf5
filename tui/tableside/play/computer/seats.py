"""Playing a line where the computer has seats: the answer comes when a person is next."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from tableside.engine.description import Sentence
from tableside.engine.errors import WrongStep
from tableside.engine.history.changes import Change
from tableside.engine.history.entry import Entry
from tableside.engine.notation.common_moves import Redo, Undo
from tableside.engine.notation.words import split_verb
from tableside.play.open_game import OpenGame


class Answer(NamedTuple):
    change: Change
    story: Sequence[Sentence]


def play(open_game: OpenGame, *lines: str, unasked: Container[Entry] = ()) -> Answer:
    """Play a person's lines. An undo or a redo takes along the computer's and the `unasked` entries after theirs."""
    session, verb = open_game.session, split_verb(lines[0].strip())[0]
    if verb == Undo.verb and (session.game.computers or session.head in unasked):
        session.plan(*lines)  # refuses a line that is no plain undo
        if not (last := session.last_persons_step(unasked)):
            raise WrongStep("There is nothing of yours to undo.")
        for _ in range(last[0] - 1):
            open_game.play(Undo.verb)
    change, told = open_game.play(*lines), session.story
    while verb == Redo.verb and session.to_redo and session.to_redo.type == "entry":
        following = session.plan(Redo.verb).head
        if not (following.is_computers or following in unasked):
            break
        open_game.play(Redo.verb)
    return Answer(change, told)


def play_through(open_game: OpenGame, *lines: str) -> Answer:
    """As `play`, and then the computer's turns."""
    change, told = play(open_game, *lines)
    return Answer(change, [*told, *computers_turns(open_game)])


def computers_turns(open_game: OpenGame) -> Iterator[Sentence]:
    """Play until a person is next, and tell it."""
    while open_game.game.computer_to_act is not None:
        from tableside.play.computer import thinking  # most games have no computer seat

        for move in thinking.next_moves(open_game.session.head):
            if open_game.game.computer_to_act is None:  # something hidden has cut the plan short
                break
            open_game.play(open_game.game.write(move))
            yield from open_game.session.story
