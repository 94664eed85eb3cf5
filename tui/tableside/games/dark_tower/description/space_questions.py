"""Asking for a space of the expedition's board, and the board editor as questions."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tableside.games.dark_tower import moves
from tableside.games.dark_tower.components import board_edits
from tableside.games.dark_tower.components.expedition_board import ExpeditionBoard, place_name
from tableside.games.dark_tower.components.stock import Stock
from tableside.games.dark_tower.description import picking, sights
from tableside.games.dark_tower.description.questions import Answer, FormQuestion, Next, Which
from tableside.games.dark_tower.rules import board_editing, expedition
from tableside.games.dark_tower.state import State

_KEYS = "adevxyz,./;'[]\\"  # those that a step on a partial board leaves free, beside the digits
_MORE = 999  # beyond any space's number

KINDS = {
    "path": ("p", "Path token"),
    "minor": ("m", "Minor"),
    "major": ("j", "Major"),
    "site": ("t", "Site"),
    "empty": ("n", "Nothing"),
    "skull": ("k", "Printed skull"),
}
"""What a space can show without an amount, each with its key and label in the editor."""


def keys(board: ExpeditionBoard, spaces: Sequence[str]) -> dict[str, str]:
    """A digit is only ever the space of that number. The other keys come round again, so two spaces may want one."""
    numbers, found = sights.space_numbers(board), dict[str, str]()
    for space in spaces:
        number = numbers[space]
        own = "h" if space == board.start else str(number) if number < 10 else _KEYS[(number - 10) % len(_KEYS)]
        found[space] = next((key for key in own + _KEYS[::-1] if key not in found.values()), "")
    return found


def which(
    state: State,
    board: ExpeditionBoard,
    question: str,
    spaces: Sequence[str],
    then: Callable[[str], Next],
    title: str = "",
) -> Which:
    """A partial board's spaces come in pages, since a step leaves them few keys."""
    numbers, size = sights.space_numbers(board), len(_KEYS) if board.partial else len(spaces)
    own_keys = keys(board, spaces[:size]) if board.partial else {board.start: "h"}
    answers = [
        Answer(_in_short(state, board, key), partial(then, key), own_keys.get(key, ""), numbers[key], space=key)
        for key in spaces[:size]
    ]
    if rest := spaces[size:]:
        answers.append(Answer("More", partial(which, state, board, question, rest, then, title), "+", _MORE))
    return Which(question, answers, title=title, about="board", picks_a_space=True)


def _in_short(state: State, board: ExpeditionBoard, space: str) -> str:
    if not space.isdecimal():
        return place_name(space)
    if space in state.expedition.emptied:
        return f"{place_name(space)}: {board.spaces[space].kind}, taken"
    move = expedition.entering(state, board, space)
    return f"{place_name(space)}: {move.stock if any(move.stock) else move.shows or 'token'}"


# The editor


def editing(state: State) -> Iterator[Answer]:
    if board_editing.can_edit(state):
        label = "Edit the board" if state.board else "Draw the board"
        yield Answer(label, lambda: FormQuestion("board", partial(_edit, state)), "e", 15)


def _edit(state: State) -> Next:
    board = board_editing.board_to_edit(state)
    others = [space for space in board.spaces if space != board.start]

    def asking(question: str, spaces: Sequence[str], then: Callable[[str], Next]) -> Callable[[], Next]:
        return partial(which, state, board, question, spaces, then)

    def joining(here: str) -> Next:
        rest = [space for space in board.spaces if space != here]
        return asking("To which space?", rest, partial(_way, here))()

    answers = [Answer("Add a space", partial(_showing, board_edits.next_space(board)))]
    if others:
        answers += [
            Answer("Change what a space shows", asking("Which space?", others, _showing)),
            Answer("Add, change or remove a path", asking("From which space?", [*board.spaces], joining)),
            Answer("Erase a space", asking("Which space?", others, moves.EraseSpace)),
        ]
    status = "finished" if board.partial else "partial"
    answers.append(Answer(f"Mark the board as {status}", moves.MarkBoard(status), number=5))
    flaws = f" As it is, {' and '.join(board.flaws)}." if others and board.flaws else ""
    return Which(f"Which change to the board?{flaws}", answers)


def _showing(space: str) -> Next:
    def amount(question: str, kind: str) -> Callable[[], Next]:
        def drawn(resource: str, count: int) -> Next:
            return moves.DrawSpace(space, kind, **Stock.of(resource, count)._asdict())

        return partial(picking.amount, question, drawn)

    answers = [Answer(label, moves.DrawSpace(space, kind)) for kind, (_, label) in KINDS.items()]
    answers.append(Answer("Printed cost", amount("What does it cost?", "path")))
    answers.append(Answer("Other reward", amount("What does it give?", "reward")))
    return Which(f"What does {place_name(space)} show?", answers)


def _way(here: str, there: str) -> Next:
    labels = {"two-way": "A path both ways", "one-way": f"An arrow to {place_name(there)}", "none": "Nothing"}
    return picking.choose_one("What joins them?", labels, partial(moves.Link, here, there))
