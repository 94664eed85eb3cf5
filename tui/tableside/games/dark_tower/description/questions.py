"""The questions that lead to a move. The screen lays them out with keys, and `menus` reads them out with numbers."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from tableside.engine import Fix, Move, Refusal, TextQuestion, frozen
from tableside.games.dark_tower.rules import rule_table
from tableside.games.dark_tower.rules.reminders import Reminder
from tableside.games.dark_tower.state import State

ANY_NUMBER = 999

Subject: TypeAlias = Literal["board", "torments", "sites", "skulls"]


@frozen()
class Answer:
    label: str
    then: "Move | str | Callable[[], Next]"
    key: str = ""
    """Without one, it has the key of its number."""
    number: int = 0
    """Without one, it has that of its place among the answers."""
    detail: str = ""
    is_barred: bool = False
    """Whether it is out of the question, whatever the rules would say of the move that it leads to."""
    only_shows: bool = False
    """Whether it shows something on the screen, and is worth choosing without a move."""
    is_listed: bool = True
    space: str = ""
    """Of the expedition's board, to be marked with this answer's key."""

    def reply(self) -> "Next":
        return self.then if isinstance(self.then, Move | str) else self.then()


@frozen()
class Which:
    question: str
    answers: Sequence[Answer]
    usual: Answer | None = None
    """What Enter chooses."""
    title: str = ""
    notes: Sequence[Reminder] = ()
    about: Subject | None = None
    """What the screen should show with it."""
    space: str = ""
    """Of the expedition's board, to be kept in view."""
    picks_a_space: bool = False
    """Whether a click on a space answers it, where a click would otherwise be a step."""
    on_a_digit: "HowMany | None" = None
    """What a number typed in place of an answer goes to."""

    def numbered(self) -> Iterator[tuple[int, Answer]]:
        return ((answer.number or place, answer) for place, answer in enumerate(self.answers, 1))


@frozen()
class HowMany:
    question: str
    resource: str
    then: "Callable[[int], Next]"
    most: int | None = None
    usual: tuple[int, str] | None = None
    """What Enter answers, with its label. Only this number may be 0."""


class FormQuestion(NamedTuple):
    """A move that the screen takes in one form."""

    form: Literal["loss", "foes", "market", "notes", "torment", "card", "board"]
    one_by_one: "Callable[[], Next]"
    seat: int = 0
    subject: str = ""
    """A torment's slot, or a card's deck."""
    correcting: str | None = None
    """The entered tile that the form starts from."""


Next: TypeAlias = Move | str | Which | HowMany | FormQuestion | TextQuestion


def how_many(question: str, resource: str, then: Callable[[int], Next], most: int, usual: tuple[int, str]) -> Next:
    """Where only 1 is possible, nothing is asked."""
    return then(1) if most == 1 else HowMany(question, resource, then, most, usual)


def is_open(state: State, answer: Answer) -> bool:
    """Whether the answer can lead to a move that the rules allow."""
    return not answer.is_barred and leads_to_a_move(state, answer.reply())


def leads_to_a_move(state: State, step: Next) -> bool:
    match step:
        case Fix():
            return True
        case Move():
            try:
                return rule_table.is_allowed(state, step)
            except Refusal:
                return False
        case Which():
            return any(is_open(state, answer) for answer in (step.usual, *step.answers) if answer)
        case HowMany():
            counts = {step.usual[0] if step.usual else 1, 1, step.most or 1}
            return any(leads_to_a_move(state, step.then(count)) for count in counts)
        case FormQuestion():
            return leads_to_a_move(state, step.one_by_one())
    return True
