"""The roll as dice to read from across the table, and the turns so far."""

import functools
import itertools

from textual.content import Content

from tableside.games.rolling_realms.screen import canvas
from tableside.games.rolling_realms.state import Round
from tableside.ui.kit import boxes
from tableside.ui.kit.text import CHOSEN, MUTED, STRONG, fitted, joined, styled
from tableside.ui.kit.widgets import dice

_PIPS = {1: "11", 2: "00 22", 3: "00 11 22", 4: "00 02 20 22", 5: "00 02 11 20 22", 6: "00 02 10 12 20 22"}
"""Each pip's row and column."""
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
_SMALLEST, _GAP = 3, 2
_TURNS_SHOWN = 9
TRACK_HEIGHT = 5


@functools.lru_cache(maxsize=64)
def face(value: int | None, height: int, style: str = dice.FACE) -> list[Content]:
    """About twice as wide as high. The die is the background, and its pips and corners are what is written."""
    if height <= _SMALLEST:
        return dice.solid(value, style)
    side = 2 * height
    if value not in _PIPS:
        rows = canvas.centred(canvas.large("?" if value is None else str(value), side, ""), height)
        return [styled(fitted(row, side), style) for row in [*rows, *[""] * height][:height]]
    pip = 2 * max(1, round(side / 12))
    margin = (side - 3 * pip) // 4 + (side - 3 * pip) % 4 // 2
    starts, end = (margin, (side - pip) // 2, side - margin - pip), pip - 1
    disc = [(y, x) for y, x in itertools.product(range(pip), repeat=2) if pip <= 4 or not {y, x} <= {0, end}]
    dots = {(starts[int(at[0])] + y, starts[int(at[1])] + x) for at in _PIPS[value].split() for y, x in disc}
    if margin > 1:  # or a round corner would touch a pip
        dots |= set(itertools.product((0, side - 1), (0, side - 1)))
    lines = ("".join(_HALVES[(y, x) in dots, (y + 1, x) in dots] for x in range(side)) for y in range(0, side, 2))
    return [styled(line, style) for line in lines]


def size(widest: int, height: int) -> int:
    """The height of the largest dice for a box that is at most so wide and so high."""
    most = min(height - boxes.EDGES, (widest - boxes.AROUND - _GAP) // 4)
    return max(_SMALLEST, most - 1 + most % 2)


def box(current: Round, die_height: int, height: int) -> list[Content]:
    return _box(current.rolls[-1] if current.rolls else None, die_height, height)


@functools.lru_cache(maxsize=64)
def _box(rolled: tuple[int, int] | None, die_height: int, height: int) -> list[Content]:
    style = dice.FACE if rolled else "reverse $frame"
    rows = boxes.beside([face(value, die_height, style) for value in rolled or (None, None)], _GAP)
    facts = f"sum {sum(rolled)}" if rolled else ""
    return boxes.boxed(
        canvas.centred(rows, height - boxes.EDGES), rows[0].cell_length + boxes.AROUND, "Dice", facts, height=height
    )


def _turns(current: Round, last: int | None) -> dict[int, tuple[int, int] | None]:
    """A round's turns, or the latest of a longer one, each with its roll."""
    rolls = dict(enumerate(current.rolls, current.turn - len(current.rolls) + 1))
    end = max(current.turn, min(last or _TURNS_SHOWN, _TURNS_SHOWN))
    return {turn: rolls.get(turn) for turn in range(max(1, end - _TURNS_SHOWN + 1), end + 1)}


def strip(current: Round, last: int | None, width: int) -> Content:
    """Each turn's number and roll, in one row."""
    turns, lead = _turns(current, last), styled(" Turn ", MUTED)
    cells = (
        styled(f" {turn}: {roll[0]}·{roll[1]} ", CHOSEN)
        if roll and turn == current.turn
        else joined(styled(f" {turn}: ", MUTED), f"{roll[0]}·{roll[1]} " if roll else styled("··· ", "$frame"))
        for turn, roll in turns.items()
    )
    row = joined(*cells)
    return joined(lead, row) if lead.cell_length + row.cell_length <= width else row[-width:]


def track(current: Round, last: int | None, width: int) -> list[Content]:
    """A box for each turn, with its roll."""
    turns = _turns(current, last)
    widths = canvas.shares(width, len(turns))
    return boxes.beside(
        [_turn(turn, roll, turn == current.turn, own) for (turn, roll), own in zip(turns.items(), widths, strict=True)],
        gap=0,
    )


@functools.lru_cache(maxsize=64)
def _turn(turn: int, roll: tuple[int, int] | None, is_current: bool, width: int) -> list[Content]:
    rows = canvas.large(f"{roll[0]}·{roll[1]}", width - boxes.AROUND, STRONG if is_current else MUTED) if roll else []
    title = f"Turn {turn}" if is_current else styled(f"Turn {turn}", f"not bold {MUTED}")
    return boxes.boxed(rows, width, title, edge=boxes.HEAVY if is_current else boxes.LIGHT, height=TRACK_HEIGHT)
