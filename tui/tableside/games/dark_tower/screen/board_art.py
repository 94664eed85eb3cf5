"""An expedition board. Costs are in square brackets and rewards in round ones, as on the printed boards."""

import functools
import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from rich.cells import cell_len
from textual.content import Content, Span

from tableside.games.dark_tower.components.expedition_board import REWARDS, Cell, ExpeditionBoard
from tableside.games.dark_tower.components.stock import RESOURCES
from tableside.games.dark_tower.description.route_phrases import short_name
from tableside.games.dark_tower.moves import Advance
from tableside.games.dark_tower.rules import expedition
from tableside.games.dark_tower.state import State
from tableside.ui.kit.boxes import window
from tableside.ui.kit.names import cut_to
from tableside.ui.kit.text import CHOSEN, GOOD, KEY, MUTED, STRONG, button, flowed, joined, styled

_WORDS = {
    "start": " Home ",
    "empty": " ○ ",
    "skull": "[skull]",
    "minor": "(minor)",
    "major": "(major)",
    "site": "(site)",
}
_TAKEN = "(✓)"
_ARROWS = {(1, 0): "→", (-1, 0): "←", (0, 1): "↓", (0, -1): "↑", (1, 1): "↘", (-1, 1): "↙", (1, -1): "↗", (-1, -1): "↖"}
_FALLING, _RISING, _CROSSING = "╲╱╳"  # noqa: RUF001
_WIDEST_GAP, _LONGEST_NAME = 5, 12

PITCH = {"bare": 2, "named": 3, "boxed": 4}

Link = tuple[str, str]
Point = tuple[int, int]
Size = Literal["bare", "named", "boxed"]


def largest(
    state: State, board: ExpeditionBoard, width: int, height: int, sizes: Sequence[Size], route: tuple[str, ...] = ()
) -> "BoardArt":
    """The first of `sizes` that fits, or else the last. The legend's last row needs no room."""
    moves = tuple(expedition.entering(state, board, space) for space in board.spaces)
    mover = expedition.mover(state, board)
    for size in sizes:
        for is_short in (False, True):
            art = _art(board, moves, mover, width, size, is_short, route)
            if art.width <= width and art.height + len(art.below(width, art.height)) - 1 <= height:
                return art
            if art.width <= width:
                break
    return art


@functools.lru_cache(maxsize=16)
def _art(
    board: ExpeditionBoard,
    moves: tuple[Advance, ...],
    mover: str | None,
    width: int,
    size: Size,
    is_short: bool,
    route: tuple[str, ...],
) -> "BoardArt":
    return BoardArt(board, moves, mover, width, size, is_short=is_short, route=route)


def _undrawable(board: ExpeditionBoard) -> list[Link]:
    """The paths that no straight line could show without touching another space or another long path."""
    taken, found = {*board.cells.values()}, []
    for link in (*board.links, *board.one_way):
        (column, row), (to_column, to_row) = ends = [board.cells[space] for space in link]
        passed = {*_between(*ends)}
        if passed and (passed & taken or (column != to_column and row != to_row)):
            found.append(link)
        else:
            taken |= passed
    return found


class BoardArt:
    """A click on a space presses `space ID`. `moves` lead onto each of the spaces, and say what it shows."""

    _least_gap = 1
    _marked, _unknown = "▶mover◀", "? not entered"

    def __init__(
        self,
        board: ExpeditionBoard,
        moves: Sequence[Advance],
        mover: str | None,
        width: int,
        size: Size,
        *,
        is_short: bool,
        route: Sequence[str] = (),
    ) -> None:
        self._board, self._mover, self._room, self._route = board, mover, width, route
        self._places = board.cells
        self._pitch, self._is_boxed = PITCH[size], size == "boxed"
        self._tokens = {
            space: _TAKEN if place.kind in REWARDS and move.shows == "empty" else _token(move, is_short)
            for (space, place), move in zip(board.spaces.items(), moves, strict=True)
        }
        self._far = _undrawable(board)
        """They are listed below the drawing, and their ends have a star."""
        marks = {
            key: ("*" if any(key in link for link in self._far) else "") + ("•" if key in route else "")
            for key in board.spaces
        }
        self._names = {
            key: "" if size == "bare" else cut_to(short_name(key), _LONGEST_NAME) + marks[key] for key in marks
        }
        self._numbers = {
            key: (short_name(key) if key.isdecimal() or "*" in marks[key] else "") + marks[key]
            if size == "bare"
            else ""
            for key in marks
        }
        """Beside the spaces, where there is no row for names."""
        self._drawn = [link for link in (*board.links, *board.one_way) if link not in self._far]
        self._columns = self._spread(width)
        self._canvas: dict[Point, Content] = {}
        self._rows: dict[tuple[range, range], list[Content]] = {}
        lines = {link: self._line(*link) for link in self._drawn}
        for link in (link for link in board.one_way if link in lines):
            self._arrow(lines[link], self._heading(*link))
        self._legend = self._signs(moves, is_short)
        for space in board.spaces:
            self._space(space)
        self.width = self._columns[-1].stop
        self.height = 1 + max(y for _, y in self._canvas)

    def rows(self, height: int, around: str = "", keys: Mapping[str, str] | None = None) -> list[Content]:
        """The drawing, with those keys before their spaces. One too large is cut to the part around a space."""
        return self._rows_around(self._centre(around or self._mover or self._board.start), height, keys)

    def _rows_around(self, middle: Point, height: int, keys: Mapping[str, str] | None = None) -> list[Content]:
        x, y = middle
        across, down = window(self.width, x, self._room), window(self.height, y, height)
        if (across, down) not in self._rows:
            self._rows[across, down] = [joined(*self._runs(y, across, down)) for y in down]
        rows = [*self._rows[across, down]]
        keyed = ((space, key) for space, key in (keys or {}).items() if key != self._numbers[space].rstrip("*"))
        marks = {self._before(space): styled(key, KEY) for space, key in keyed}
        for y in {y for _, y in marks if y in down and not self._is_cut(y, down, self.height)}:
            rows[y - down.start] = joined(*(marks.get((x, y)) or self._cell(x, y, across, down) for x in across))
        return rows

    def _runs(self, y: int, across: range, down: range) -> Iterator[Content | str]:
        """Cells of one style are joined, since a row costs by its spans."""
        cells = (styled(self._cell(x, y, across, down)) for x in across)
        for styles, run in itertools.groupby(cells, lambda cell: [span.style for span in cell.spans]):
            text = "".join(cell.plain for cell in run)
            yield Content(text, [Span(0, len(text), style) for style in styles])

    def below(self, width: int, height: int) -> list[Content]:
        """The paths that are not drawn, and last the legend, for a drawing that has `height` rows."""
        paths = [
            f"{short_name(here)} {'→' if (here, there) in self._board.one_way else '↔'} {short_name(there)}"
            for here, there in self._far
        ]
        far = flowed(map(styled, ["* also joined:", *paths] if paths else []), width)
        signs = [styled(sign, MUTED) for sign in self._legend]
        legend = flowed(signs, width)
        if self.width > self._room or self.height + len(far) + len(legend) - 1 > height:
            legend = flowed([*signs, styled("░ goes on", MUTED)], width)
        return [*far, *legend]

    def _signs(self, moves: Sequence[Advance], is_short: bool) -> list[str]:
        used = [name for name in RESOURCES if is_short and any(getattr(move, name) for move in moves)]
        tokens, strokes = self._tokens.values(), {cell.plain for cell in self._canvas.values()}
        is_shown = {
            self._unknown: "[?]" in tokens,
            "○ nothing": _WORDS["empty"] in tokens,
            "✓ taken": _TAKEN in tokens,
            "arrow: one way": bool(self._board.one_way),
            f"{_CROSSING} no junction": _CROSSING in strokes,
            "• on the way": bool(self._route),
        }
        return [
            "│cost│" if self._is_boxed else "[cost]",
            "(reward)",
            self._marked,
            *(f"{name[0].upper()} {name}" for name in used),
            *(sign for sign, holds in is_shown.items() if holds),
        ]

    def _before(self, space: str) -> Point:
        x, y = self._centre(space)
        start = x - (cell_len(self._tokens[space] + self._numbers[space]) - 1) // 2
        return (self._columns[self._places[space][0]].start + 1, y - 1) if self._is_boxed else (max(0, start - 1), y)

    def _cell(self, x: int, y: int, across: range, down: range) -> Content | str:
        is_cut = self._is_cut(x, across, self.width) or self._is_cut(y, down, self.height)
        return styled("░", MUTED) if is_cut else self._canvas.get((x, y), " ")

    @staticmethod
    def _is_cut(at: int, shown: range, size: int) -> bool:
        return 0 < at == shown[0] or shown[-1] == at < size - 1

    def _spread(self, width: int) -> list[range]:
        """Each column is as wide as its words, and what is left over goes between them."""
        widths = self._least_widths()
        for space, (column, _) in self._places.items():
            at_first = _WORDS.get(self._board.spaces[space].kind, "")  # so that nothing shifts as rewards are taken
            name = f"  {self._names[space]}" if self._is_boxed else self._names[space]
            token = f"  {self._tokens[space]}" if self._is_boxed and space == self._board.start else self._tokens[space]
            number = self._numbers[space]
            widths[column] = max(widths[column], *map(cell_len, (at_first + number, token + number, name)))
        least = [self._least_gap] * len(widths)
        for link in self._drawn:  # room for a whole diagonal, and for an arrow beside a key
            (column, row), (to_column, to_row) = sorted(self._places[space] for space in link)
            needed = self._pitch - 1 if row != to_row else 2 if link in self._board.one_way else 1
            least[column] = max(least[column], needed if column != to_column else 1)
        gap, spare = divmod(width - sum(widths) - sum(least[:-1]), max(1, len(widths) - 1))
        columns, left = [], 0
        for index, size in enumerate(widths):
            columns.append(range(left, left + size))
            left += size + min(_WIDEST_GAP, least[index] + max(0, gap + (index < spare)))
        return columns

    def _least_widths(self) -> list[int]:
        return [1] * (1 + max(column for column, _ in self._places.values()))

    def _centre(self, space: str) -> Point:
        return self._middle(self._places[space])

    def _middle(self, cell: Cell) -> Point:
        column, row = cell
        return self._columns[column][(len(self._columns[column]) - 1) // 2], row * self._pitch + self._is_boxed

    def _space(self, space: str) -> None:
        token, (x, y) = self._tokens[space], self._centre(space)
        style, number = self._style(space), self._numbers[space]
        is_mover = space == self._mover
        rows = [(f"▶{token[1:-1]}◀", CHOSEN) if is_mover else (token, style), (self._names[space], MUTED)]
        if self._is_boxed:
            rows, y = self._box(space, CHOSEN if is_mover else style), y - 1
        for row, (text, look) in enumerate(rows, y):
            at = x - (cell_len(text + number) - 1) // 2
            self._write(text, (at, row), look, f"space {space}")
            self._write(number if text else "", (at + cell_len(text), row), MUTED, f"space {space}")

    def _style(self, space: str) -> str:
        if self._tokens[space] == _TAKEN or (self._route and space not in self._route):
            return MUTED
        return GOOD if self._tokens[space].startswith("(") else STRONG

    def _write(self, text: str, start: Point, style: str, token: str) -> None:
        x, y = start
        for letter in text:
            self._canvas[x, y] = button(styled(letter, style), token)
            if cell_len(letter) > 1:
                self._canvas[x + 1, y] = Content()
            x += cell_len(letter)

    def _box(self, space: str, style: str) -> list[tuple[str, str]]:
        token, width = self._tokens[space], len(self._columns[self._places[space][0]]) - 2
        corners = "┌┐└┘" if token.startswith("[") else "╭╮╰╯"
        sides = "▶◀" if space == self._mover else "()" if token.startswith("(") else "││"
        edge = GOOD if self._style(space) == GOOD else MUTED
        name = self._names[space]
        return [
            (corners[0] + "─" * width + corners[1], edge),
            (sides[0] + token[1:-1].center(width) + sides[1], style),
            (corners[2] + name.center(width - cell_len(name) + len(name), "─") + corners[3], edge),
        ]

    def _heading(self, start: str, end: str) -> Point:
        (column, row), (to_column, to_row) = self._places[start], self._places[end]
        return (to_column > column) - (to_column < column), (to_row > row) - (to_row < row)

    def _line(self, start: str, end: str) -> list[Point]:
        (column, row), (to_column, to_row) = self._places[start], self._places[end]
        across, down, heading = to_column - column, to_row - row, self._heading(start, end)
        if abs(across) == abs(down) == 1:
            stroke, points = (
                _FALLING if across == down else _RISING,
                self._diagonal(min(column, to_column), row, heading),
            )
        else:
            stroke, points = "│" if down else "─", _between(*map(self._centre, (start, end)))
        is_on_the_way = not {(start, end), (end, start)}.isdisjoint(itertools.pairwise((self._mover, *self._route)))
        for point in points:
            there = self._canvas.get(point, Content()).plain
            if not there or {there, stroke} == {_FALLING, _RISING}:
                self._canvas[point] = styled(_CROSSING if there else stroke, KEY if is_on_the_way else MUTED)
        return points

    def _diagonal(self, left_column: int, row: int, heading: Point) -> list[Point]:
        """Draw a path through the gap between two columns."""
        gap = range(self._columns[left_column].stop, self._columns[left_column + 1].start)
        ys = [row * self._pitch + self._is_boxed + step * heading[1] for step in range(1, self._pitch)]
        first = (len(gap) - len(ys)) // 2
        return list(zip(gap[first : first + len(ys)][:: heading[0]], ys, strict=True))

    def _arrow(self, points: list[Point], heading: Point) -> None:
        """Draw an arrow near the path's middle, clear of words, crossings and other arrows."""
        clear = sorted(
            (x, y)
            for x, y in points
            if y % self._pitch == self._pitch - 1 or all(x not in column for column in self._columns)
        )
        (x, y), taken = clear[(len(clear) - 1) // 2], (_CROSSING, *_ARROWS.values())
        places = [(x, y), *clear, *((x + shift * (heading[0] or 1), y) for shift in (1, -1))]
        at = next((at for at in places if self._canvas.get(at, Content()).plain not in taken), (x, y))
        self._canvas[at] = styled(_ARROWS[heading], KEY)


def _between(start: Point, end: Point) -> list[Point]:
    across, down = end[0] - start[0], end[1] - start[1]
    length = max(abs(across), abs(down))
    return [(start[0] + round(across * n / length), start[1] + round(down * n / length)) for n in range(1, length)]


def _token(move: Advance, is_short: bool) -> str:
    """A space's label. The mover replaces its first and last letter."""
    short = "".join(f"{count}{resource[0].upper()}" for resource, count in move.stock.items())
    amounts = short if is_short or not short else str(move.stock)
    return _WORDS.get(move.shows or "", f"({amounts})" if move.shows else f"[{amounts or '?'}]")
