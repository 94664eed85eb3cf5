"""Drawing or correcting an expedition board, with arrows or the mouse. Each change is kept at once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Protocol

from textual.widget import Widget

from tableside.engine import Malformed, TablesideError, counted, listed
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.components import board_edits
from tableside.games.dark_tower.components.expedition_board import GRID, Cell, ExpeditionBoard, place_name
from tableside.games.dark_tower.components.stock import NOTHING, RESOURCES, Stock
from tableside.games.dark_tower.description.space_questions import KINDS
from tableside.games.dark_tower.rules import board_editing, expedition
from tableside.games.dark_tower.ruleset import Rules
from tableside.games.dark_tower.screen.board_art import Size
from tableside.games.dark_tower.screen.editor_grid import GridArt
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.base import Dialog
from tableside.ui.kit.dialogs.fields import NumberField
from tableside.ui.kit.dialogs.form import Answers, Form
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import BAD, GOOD, STRONG, Text, joined, styled, wrapped
from tableside.ui.kit.widgets.drawing import Drawing

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ADVICE = 2  # rows, at the least
_BELOW = 2  # rows that the paths in words and a long legend may take
_ROOM_FOR_BOXES = 34  # rows


class BoardStore(Protocol):
    """Where the board is kept. Each method raises a `TablesideError` if it changes nothing."""

    @property
    def board(self) -> ExpeditionBoard: ...

    @property
    def can_undo(self) -> bool: ...

    def change(self, edits: Sequence[moves.Edit]) -> None: ...

    def undo(self) -> None: ...


class GameStore:
    """Each change is an entry of the game, which remembers its board."""

    def __init__(self, screen: GameScreen) -> None:
        self._screen = screen

    @property
    def board(self) -> ExpeditionBoard:
        return board_editing.board_to_edit(self._screen.game.view())

    @property
    def can_undo(self) -> bool:
        """Only a change of the board is undone here."""
        return any(isinstance(played.move, board_editing.KINDS) for played in self._screen.head.played)

    def change(self, edits: Sequence[moves.Edit]) -> None:
        self._screen.plan(*map(self._screen.game.write, edits))
        self._screen.play(*edits)

    def undo(self) -> None:
        self._screen.play("undo")


class FileStore:
    def __init__(self, board: ExpeditionBoard, write: Callable[[dict[str, Any]], None]) -> None:
        self._boards, self._write = [board], write

    @property
    def board(self) -> ExpeditionBoard:
        return self._boards[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._boards) > 1

    def change(self, edits: Sequence[moves.Edit]) -> None:
        board = self.board
        for edit in edits:
            board = board_editing.edited(board, edit)
        self._write(board.data)
        self._boards.append(board)

    def undo(self) -> None:
        self._write(self._boards[-2].data)
        self._boards.pop()


def of_an_entered_board(rules: Rules, key: str, write: Callable[[dict[str, Any]], None]) -> "BoardEditor":
    return BoardEditor(FileStore(rules.boards[key], write))


class BoardEditor(Dialog):
    def __init__(self, keeper: BoardStore) -> None:
        super().__init__(f"Board editor · {keeper.board.name}")
        self.add_class("-whole-screen")
        self._keeper = keeper
        self._cursor = keeper.board.cells[keeper.board.start]
        self._last: str | None = keeper.board.start
        """The space that the cursor was on last. A new space beside it is joined to it."""
        self._held: str | None = None
        """The space that was picked, to be joined to another or moved."""
        self._grid = Drawing(self._draw)

    def body(self) -> Iterable[Widget]:
        yield self._grid

    def on_resize(self) -> None:
        self._grid.redraw()

    @property
    def _board(self) -> ExpeditionBoard:
        return self._keeper.board

    @property
    def _space(self) -> str | None:
        return next((space for space, cell in self._board.cells.items() if cell == self._cursor), None)

    @property
    def _neighbour(self) -> str | None:
        cell = self._board.cells.get(self._last or "")
        return self._last if cell and all(abs(a - b) <= 1 for a, b in zip(cell, self._cursor, strict=True)) else None

    # What is shown

    def _draw(self, width: int) -> Iterator[Text]:
        advice: list[Text] = [*wrapped(self._what_to_do(), width)]
        told = [*advice, *[""] * (_ADVICE - len(advice)), *wrapped(self._verdict(), width)]
        height = max(1, self._grid.outer_size.height - len(told) - 1)
        size: Size = "boxed" if self._grid.outer_size.height >= _ROOM_FOR_BOXES else "named"
        art = GridArt(self._board, self._cursor, self._held, (width, height - _BELOW), size)
        below = art.below(width, height)
        height = max(1, height + 1 - len(below))
        rows = art.view(height)
        yield from (*rows, *[""] * (height - len(rows)), *below, *told)

    def _what_to_do(self) -> Text:
        space, held = self._space, self._held
        if held:
            lead = styled(f"{place_name(held)} is picked. ", STRONG)
            if space == held:
                return joined(lead, "Go to another space to join them, or to a free cell to move it there.")
            return joined(lead, f"What joins it to {place_name(space)}?" if space else "Enter moves it to this cell.")
        if not space:
            joining = f", joined to {place_name(self._neighbour)}" if self._neighbour else ""
            return joined(styled("A free cell. ", STRONG), f"Press the key of what it shows, to add a space{joining}.")
        shows = expedition.describe(expedition.printed(self._board.spaces[space]))
        what = "The start" if space == self._board.start else f"{place_name(space)}: {shows}"
        exits = listed(map(place_name, self._board.exits[space]))
        lead = styled(f"{what}{f', leading to {exits}' if exits else ''}. ", STRONG)
        return joined(lead, "To add a space, go to a free cell. To join or move this one, pick it.")

    def _verdict(self) -> Text:
        board, count = self._board, counted(len(self._board.spaces), "space")
        if not board.partial:
            return styled(f"Finished and kept: {count}. Steps are checked against it.", GOOD)
        if board.stranded:
            return styled(f"Kept, but {listed(board.flaws)}.", BAD)
        return f"Kept as partial: {count}. Press f once all of the board is drawn."

    # Keys and clicks

    def actions(self) -> Sequence[Action]:
        going = [Action(key, "", partial(self._step, by)) for key, by in _ARROWS.items()]
        arrows = Action("←↑↓→", "Cursor", lambda: None)
        return [arrows, *going, *(self._with_one_picked(self._held) if self._held else self._usual())]

    def _usual(self) -> Iterator[Action]:
        space, status = self._space, "finished" if self._board.partial else "partial"
        yield from (Action(key, label, partial(self._show, kind)) for kind, (key, label) in KINDS.items())
        yield Action("c", "Printed cost", partial(self._ask_amounts, "path", "Printed cost"))
        yield Action("o", "Other reward", partial(self._ask_amounts, "reward", "Reward"))
        if space:
            yield Action("enter", "Pick", partial(self._pick, space))
            erase = partial(self._change, moves.EraseSpace(space))
            yield from (Action(key, "Erase", erase, key == "x") for key in ("x", "delete", "backspace"))
        yield Action("f", status.capitalize(), partial(self._change, moves.MarkBoard(status)))
        if self._keeper.can_undo:
            yield Action("u", "Undo", self._undo)
        yield Action("escape", "Done", self.close)

    def _with_one_picked(self, held: str) -> Iterator[Action]:
        space = self._space
        if not space:
            yield Action("enter", "Move it here", partial(self._change, moves.ShiftSpace(held, *self._cursor)))
        elif space == held:
            yield Action("enter", "", partial(self._pick, None))
        else:
            ways = {
                "enter": ("A path both ways", moves.Link(held, space)),
                ">": (f"An arrow to {place_name(space)}", moves.Link(held, space, "one-way")),
                "<": (f"An arrow to {place_name(held)}", moves.Link(space, held, "one-way")),
                "x": ("No path", moves.Link(held, space, "none")),
            }
            yield from (Action(key, label, partial(self._change, link)) for key, (label, link) in ways.items())
        yield Action("escape", "Put it down", partial(self._pick, None))

    def click(self, token: str) -> None:
        """A first click brings the cursor, and a second does what Enter would."""
        self.say("")
        match token.split():
            case ["space", space] if space in self._board.cells:
                self._point_at(self._board.cells[space])
            case ["cell", column, row]:
                self._point_at((int(column), int(row)))
            case _:
                super().click(token)

    def _point_at(self, cell: Cell) -> None:
        if cell == self._cursor:
            self.press("enter")
        else:
            self._go_to(cell)

    def _step(self, by: Cell) -> None:
        column, row = (max(0, min(GRID - 1, at + step)) for at, step in zip(self._cursor, by, strict=True))
        self._go_to((column, row))

    def _go_to(self, cell: Cell) -> None:
        self._cursor = cell
        self._refresh()

    def _pick(self, space: str | None) -> None:
        self._held = space
        self._refresh()

    # Changes

    def _show(self, kind: str, stock: Stock = NOTHING) -> None:
        if space := self._space:
            return self._change(moves.DrawSpace(space, kind, **stock._asdict()))
        space, (column, row) = board_edits.next_space(self._board), self._cursor
        links = [moves.Link(self._neighbour, space)] if self._neighbour else []
        return self._change(moves.DrawSpace(space, kind, column=column, row=row, **stock._asdict()), *links)

    def _ask_amounts(self, kind: str, heading: str) -> None:
        def accept(given: Answers) -> None:
            stock = Stock(*(int(given[resource] or 0) for resource in RESOURCES))
            if not any(stock) or max(stock) > board_edits.LARGEST_AMOUNT:
                raise Malformed(f"Type what the space shows, from 1 to {board_edits.LARGEST_AMOUNT}.")
            form.close(partial(self._show, kind, stock))

        place = self._board.spaces.get(self._space or "")
        now = expedition.printed(place).stock if place and place.kind == kind else NOTHING
        fields = [NumberField(key, key.capitalize(), count or "", highest=99) for key, count in now._asdict().items()]
        form = Form(
            heading, fields, accept, intro="What is printed on the board itself, and so the same in every game."
        )
        self.app.push_screen(form)

    def _change(self, *edits: moves.Edit) -> None:
        self._keep(partial(self._keeper.change, edits))

    def _undo(self) -> None:
        self._keep(self._keeper.undo)

    def _keep(self, change: Callable[[], None]) -> None:
        try:
            change()
        except TablesideError as error:
            self.say(str(error))
        else:
            self._pick(None)

    def _refresh(self) -> None:
        self._last = self._space or self._last
        self._grid.redraw()
        self.keys.redraw()
