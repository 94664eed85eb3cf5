"""The stories of the expedition's board: what a step teaches of it, and what the table draws."""

from tableside.engine import Sentence, StoryTable
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.components.expedition_board import place_name
from tableside.games.dark_tower.rules import board_editing, expedition
from tableside.games.dark_tower.state import State
from tableside.games.dark_tower.story.phrases import Told, news


def destination(before: State, move: moves.Advance, after: State) -> str:
    """What follows `advances the expedition`."""
    space = after.expedition.mover if after.board and after.board.partial else move.to
    if not space:
        return ""
    is_new = not before.board or space not in before.board.spaces
    return f" to {'the new ' if is_new else ''}{place_name(space)}"


def lost(before: State, after: State) -> Told:
    if after.board and after.board.partial and after.expedition.is_lost and not before.expedition.is_lost:
        yield Sentence(None, "The app cannot tell which space that is, and learns no more until a step names one.")


def _space(before: State, move: moves.DrawSpace, after: State) -> Told:
    shows = expedition.describe(expedition.printed(board_editing.board_to_edit(after).spaces[move.space]))
    is_new = move.space not in board_editing.board_to_edit(before).spaces
    yield Sentence(None, f"{place_name(move.space)} {'is added, with' if is_new else 'now shows'} {shows}.")
    yield from _consequences(before, after)


def _shift(before: State, move: moves.ShiftSpace, after: State) -> Told:
    yield Sentence(None, f"{place_name(move.space)} is drawn in another place.")


def _erase(before: State, move: moves.EraseSpace, after: State) -> Told:
    yield Sentence(None, f"{place_name(move.space)} is taken off the board.")
    yield from _consequences(before, after)


def _link(before: State, move: moves.Link, after: State) -> Told:
    here, there = place_name(move.here), place_name(move.there)
    told = {"two-way": f"A path joins {here} and {there}.", "one-way": f"An arrow leads from {here} to {there}."}
    yield Sentence(None, told.get(move.way, f"No path joins {here} and {there}."))
    yield from _consequences(before, after)


def _mark(before: State, move: moves.MarkBoard, after: State) -> Told:
    then = "steps add to it" if move.status == "partial" else "steps are checked against it"
    yield Sentence(None, f"The board is marked as {move.status}, so {then}.")
    yield from news(after)


def _consequences(before: State, after: State) -> Told:
    if board_editing.board_to_edit(after).partial and not board_editing.board_to_edit(before).partial:
        yield Sentence(None, "The board is partial again.")
    yield from news(after)


STORIES: StoryTable[State] = {
    moves.DrawSpace: _space,
    moves.ShiftSpace: _shift,
    moves.EraseSpace: _erase,
    moves.Link: _link,
    moves.MarkBoard: _mark,
}
