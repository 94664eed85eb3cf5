"""Drawing and correcting the expedition's board."""

import re
from collections.abc import Iterator

from tableside.engine import NAME_CHARACTERS, Malformed, Rule, RuleTable, listed, quoted
from tableside.games.dark_tower.components import board_edits
from tableside.games.dark_tower.components.expedition_board import MOST_SPACES, Cell, ExpeditionBoard, place_name
from tableside.games.dark_tower.moves import DrawSpace, Edit, EraseSpace, Link, MarkBoard, ShiftSpace
from tableside.games.dark_tower.rules import expedition, learning
from tableside.games.dark_tower.state import State

KINDS = (DrawSpace, ShiftSpace, EraseSpace, Link, MarkBoard)


def can_edit(state: State) -> bool:
    """A board of no expedition, such as the practice board, would be remembered for none."""
    return bool(board.expedition if (board := state.board) else state.land)


def board_to_edit(state: State) -> ExpeditionBoard:
    board = expedition.board_or_blank(state)
    assert board
    return board


def edited(board: ExpeditionBoard, edit: Edit) -> ExpeditionBoard:
    """Raises `Malformed` for an edit that makes no sense. One that leaves the board impossible makes it partial."""
    board = board_edits.pinned(board)
    match edit:
        case DrawSpace():
            return _with_space(board, edit)
        case ShiftSpace():
            return _with_cell(board, edit.space, (edit.column, edit.row))
        case EraseSpace():
            _check_is_not_the_start(board, edit.space)
            return board_edits.without_space(board, edit.space)
        case Link():
            if edit.here == edit.there:
                raise Malformed("A path joins two different spaces.")
            return board_edits.with_way(board, edit.here, edit.there, edit.way)
    if edit.status == "finished" and board.flaws:
        raise Malformed(f"The board cannot be finished yet: {listed(board.flaws)}.")
    return board.with_changes(partial=edit.status == "partial")


def _with_space(board: ExpeditionBoard, edit: DrawSpace) -> ExpeditionBoard:
    space = edit.space
    _check_is_not_the_start(board, space)
    if space not in board.spaces:
        if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", space) or len(space) > NAME_CHARACTERS:
            raise Malformed(f"{quoted(space)} cannot name a space. Use a number, or a short word in small letters.")
        if len(board.spaces) >= MOST_SPACES:
            raise Malformed(f"A board has {MOST_SPACES} spaces at most.")
    if edit.shows == "reward" and not any(edit.stock):
        raise Malformed("Say what the reward gives, such as warriors=6.")
    if any(edit.stock) and edit.shows not in ("path", "reward"):
        raise Malformed("Only a printed cost or a reward of resources has an amount.")
    if max(edit.stock) > board_edits.LARGEST_AMOUNT:
        raise Malformed(f"A space shows {board_edits.LARGEST_AMOUNT} of a resource at most.")
    if (edit.column is None) != (edit.row is None):
        raise Malformed("Give both column= and row=, or neither.")
    board = board_edits.with_space(board, space, edit.shows, edit.stock)
    return board if edit.column is None or edit.row is None else _with_cell(board, space, (edit.column, edit.row))


def _with_cell(board: ExpeditionBoard, space: str, cell: Cell) -> ExpeditionBoard:
    for other, place in board.spaces.items():
        if place.at == cell and other != space:
            raise Malformed(f"{place_name(other)} is drawn there already.")
    return board_edits.with_cell(board, space, cell)


def _check_is_not_the_start(board: ExpeditionBoard, space: str) -> None:
    if space == board.start:
        raise Malformed("A board needs its start. It can be moved, but not changed or erased.")


def _edit(state: State, edit: Edit) -> State:
    before = board_to_edit(state)
    board, journey = edited(before, edit), state.expedition
    for space, place in before.spaces.items():
        if space not in board.spaces or expedition.printed(board.spaces[space]) != expedition.printed(place):
            state = learning.forgetting(state, space)
    if journey.mover and journey.mover not in board.spaces:
        state = state.with_expedition(mover=None, is_lost=True).with_news(
            "The mover stood there, so correct its space."
        )
    elif journey.is_lost and journey.steps and before.partial and not board.partial:
        state = state.with_news("The mover is drawn on the start. Correct its space if it is elsewhere.")
    return state.with_expedition(board=board, is_drawn=True)


def _check(state: State, edit: Edit) -> None:
    edited(board_to_edit(state), edit)


def _examples(state: State) -> Iterator[DrawSpace]:
    if len((board := board_to_edit(state)).spaces) < MOST_SPACES:
        yield DrawSpace(board_edits.next_space(board), "path")


RULES: RuleTable[State] = {
    **dict.fromkeys(KINDS, Rule(_edit, _check)),
    DrawSpace: Rule(_edit, candidates=_examples, objection=_check, lists_only_legal=True),
}
