"""Reminders in the room that there is. What is left out is named, and one key reads it all."""

import functools
from collections.abc import Callable, Iterable, Sequence

from textual.content import Content

from tableside.games.dark_tower.rules.reminders import Reminder
from tableside.games.dark_tower.screen.room import READ_ALL, Room
from tableside.ui.kit.actions import keyed
from tableside.ui.kit.boxes import AROUND, EDGES, beside, boxed
from tableside.ui.kit.text import MUTED, joined, styled, wrapped

Box = Callable[[Room, int], list[Content]]
"""The rows of a box, for its room and its least height."""


def rows(notes: Iterable[Reminder], width: int) -> list[Content]:
    return [row for note in notes for row in _rows(note, width)]


@functools.lru_cache(maxsize=256)
def _rows(note: Reminder, width: int) -> list[Content]:
    return wrapped(joined(styled(f"{note[0]}: ", "$text-primary"), note[1]), width)


def fitting(notes: Iterable[Reminder], width: int, height: int) -> list[Reminder]:
    """As many whole notes as fit, in order."""
    kept = []
    for note in notes:
        if (needed := len(_rows(note, width))) <= height:
            kept.append(note)
            height -= needed
    return kept


def more(room: Room, count: int) -> Content:
    """The label for a box's lower edge that says how many reminders are left out."""
    if count and room.is_played:
        return keyed(READ_ALL, styled(f"shows {count} more", MUTED))
    return styled(f"{count} more" if count else "", MUTED)


def box(title: str, notes: Sequence[Reminder], room: Room, least: int = 0) -> list[Content]:
    """As high as its notes, and at least `least`."""
    return _box(title, tuple(notes), room, least)


@functools.lru_cache(maxsize=64)
def _box(title: str, notes: Sequence[Reminder], room: Room, least: int) -> list[Content]:
    kept = fitting(notes, room.width - AROUND, room.height - EDGES)
    return boxed(rows(kept, room.width - AROUND), room.width, title, more(room, len(notes) - len(kept)), height=least)


def topic(title: str, notes: Sequence[Reminder]) -> list[Box]:
    """Its box, unless it has no notes."""
    return [functools.partial(box, title, notes)] if notes else []


def side_by_side(boxes: Sequence[Box], room: Room) -> list[Content]:
    if not boxes or room.height <= EDGES:
        return []
    placed = list(zip(boxes, room.shared(len(boxes)), strict=True))
    drawn = [draw(own, 0) for draw, own in placed]
    height = max(map(len, drawn))
    level = [
        rows if len(rows) == height else draw(own, height) for rows, (draw, own) in zip(drawn, placed, strict=True)
    ]
    return beside(level, gap=0)
