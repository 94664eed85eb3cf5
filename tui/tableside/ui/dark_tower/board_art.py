"""A described expedition board. Costs are in square brackets and rewards in round ones, as on the printed boards."""

from collections.abc import Iterator

from textual.content import Content

from tableside.games.dark_tower import expedition
from tableside.games.dark_tower.described import Described
from tableside.games.dark_tower.saga import Saga
from tableside.games.dark_tower.stock import Stock
from tableside.ui.text import CHOSEN, GOOD, MUTED, button, fitted, joined, styled

_NARROWEST, _WIDEST, _ROWS = 7, 12, 3
_ARROWS = {(1, 0): "→", (-1, 0): "←", (0, 1): "↓", (0, -1): "↑", (1, 1): "↘", (-1, 1): "↙", (1, -1): "↗", (-1, -1): "↖"}

Point = tuple[int, int]


def draw(saga: Saga, board: Described, width: int) -> Iterator[Content]:
    """A click on a space presses `space ID`. A board that is too wide shows the part around the mover."""
    places, mover = _places(board), expedition.mover(saga, board)
    columns = 1 + max(column for column, _ in places.values())
    pitch = min(_WIDEST, max(_NARROWEST, (width + 2) // columns))
    label = pitch - 2
    centres = {space: (column * pitch + label // 2, row * _ROWS) for space, (column, row) in places.items()}
    canvas: dict[Point, Content] = {}
    for start, end in (*board.links, *board.one_way):
        _line(canvas, centres[start], centres[end], is_one_way=(start, end) in board.one_way)
    for space, (x, y) in centres.items():
        for row, text in enumerate(_space(saga, board, space, label), y):
            for offset in range(text.cell_length):
                canvas[x - text.cell_length // 2 + offset, row] = button(text[offset], f"space {space}")
    right = 1 + max(x for x, _ in canvas)
    left = max(0, min(centres[mover][0] - width // 2, right - width))
    for y in range(1 + max(y for _, y in canvas)):
        yield joined(*(canvas.get((x, y), " ") for x in range(left, min(right, left + width))))


def _space(saga: Saga, board: Described, space: str, width: int) -> list[Content]:
    move, mover = expedition.entering(saga, board, space), expedition.mover(saga, board)
    words = {"start": "Start", "empty": "·", "skull": "[sk]", "minor": "(min)", "major": "(MAJ)", "site": "(sit)"}
    text = words.get(move.shows or "") or (
        f"({_short(move.stock)})" if move.shows else f"[{_short(move.stock) or '?'}]"
    )
    style = GOOD if text.startswith("(") else "bold" if space in board.exits[mover] else ""
    name = f"▶{space}" if space == mover else space
    plain = "".join(letter if letter.isascii() or letter == "▶" else "?" for letter in name)  # one cell each
    return [
        styled(text[:width], CHOSEN if space == mover else style),
        styled(fitted(plain, width).plain.rstrip(), "bold" if space == mover else MUTED),
    ]


def _short(stock: Stock) -> str:
    return "".join(f"{count}{resource[0].upper()}" for resource, count in stock.items())


def _line(canvas: dict[Point, Content], start: Point, end: Point, *, is_one_way: bool) -> None:
    across, down = end[0] - start[0], end[1] - start[1]
    heading = (across > 0) - (across < 0), (down > 0) - (down < 0)
    stroke = "─" if not down else "│" if not across else "·"
    length = max(abs(across), abs(down))
    for step in range(1, length):
        point = start[0] + round(across * step / length), start[1] + round(down * step / length)
        canvas.setdefault(point, styled(stroke, MUTED))
    if is_one_way:
        # Between two rows, the only free line is the one above the lower space.
        y = max(start[1], end[1]) - 1 if down else start[1]
        share = (y - start[1]) / down if down else 0.5
        canvas[start[0] + round(across * share), y] = styled(_ARROWS[heading], "bold $text-accent")


def _places(board: Described) -> dict[str, Point]:
    """A space without a place of its own goes in the column of its distance from the start."""
    places = {space: place.at for space, place in board.spaces.items() if place.at}
    away, queue = {board.start: 0}, [board.start]
    for space in queue:
        onward = [other for other in board.exits[space] if other not in away]
        away |= dict.fromkeys(onward, away[space] + 1)
        queue += onward
        if space not in places:
            places[space] = next(
                at for row in range(len(board.spaces)) if (at := (away[space], row)) not in places.values()
            )
    return places
