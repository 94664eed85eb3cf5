"""The board as the editor draws it."""

import bisect
import itertools

from textual.content import Content

from tableside.games.dark_tower.components.expedition_board import GRID, Cell, ExpeditionBoard
from tableside.games.dark_tower.rules import expedition
from tableside.games.dark_tower.screen.board_art import PITCH, BoardArt, Point, Size
from tableside.ui.kit.text import BAD, CHOSEN, MUTED, button

_CELL_WIDTH, _CELL_GAP = 7, 2
_USUAL_GRID = 12, 8  # it grows as the cursor nears its edge


class GridArt(BoardArt):
    """The board as it is printed, on a grid with a cursor. A click on a free cell presses `cell COLUMN ROW`."""

    _least_gap = _CELL_GAP
    _marked, _unknown = "▶cursor◀", "? random token"

    def __init__(self, board: ExpeditionBoard, cursor: Cell, held: str | None, room: Point, size: Size) -> None:
        self._cursor, self._held = cursor, held
        used = [max(parts) + 2 for parts in zip(*board.cells.values(), cursor, strict=True)]
        fitting = (room[0] + _CELL_GAP) // (_CELL_WIDTH + _CELL_GAP), (room[1] + 1) // PITCH[size]
        self._grid = [min(GRID, max(n, min(sizes))) for n, *sizes in zip(used, fitting, _USUAL_GRID, strict=True)]
        spaces = {cell: space for space, cell in board.cells.items()}
        moves = [*map(expedition.printed, board.spaces.values())]
        super().__init__(board, moves, spaces.get(cursor), room[0], size, is_short=True)
        for cell in (cell for cell in itertools.product(*map(range, self._grid)) if cell not in spaces):
            self._free(cell[0], cell[1])
        self.height = max(self.height, (self._grid[1] - 1) * self._pitch + 2)
        self._legend.append("+ free cell")

    def view(self, height: int) -> list[Content]:
        return self._rows_around(self._middle(self._cursor), height)

    def _cell(self, x: int, y: int, across: range, down: range) -> Content | str:
        """A click near a cell is meant for it."""
        column = max(0, bisect.bisect(self._columns, x + 1, key=lambda own: own.start) - 1)
        drawn = super()._cell(x, y, across, down)
        is_a_button = isinstance(drawn, Content) and len(drawn.spans) > 1
        return drawn if is_a_button else button(drawn, f"cell {column} {y // self._pitch}")

    def _least_widths(self) -> list[int]:
        return [_CELL_WIDTH] * self._grid[0]

    def _style(self, space: str) -> str:
        if space == self._held:
            return "bold reverse"
        return BAD if space in self._board.stranded else super()._style(space)

    def _free(self, column: int, row: int) -> None:
        """A path that runs through the cell stays in view."""
        (x, y), is_cursor = self._middle((column, row)), (column, row) == self._cursor
        path = "".join(self._canvas.get((x + shift, y), Content(" ")).plain for shift in range(-2, 3))
        text = "▶   ◀" if is_cursor else path if path.strip() else "  +  "
        self._write(text, (x - 2, y), CHOSEN if is_cursor else MUTED, f"cell {column} {row}")
