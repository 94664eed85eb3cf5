"""The five steps of a turn, from left to right. A click on one presses its key."""

import functools
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from tableside.engine import counted
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.description import turn_steps
from tableside.games.dark_tower.description.turn_steps import TurnStep
from tableside.games.dark_tower.rules import heroes, reminders, rule_table
from tableside.games.dark_tower.screen import counters
from tableside.games.dark_tower.screen.room import Room
from tableside.games.dark_tower.state import State
from tableside.ui.kit.actions import keyed
from tableside.ui.kit.boxes import AROUND, EDGES, beside, boxed
from tableside.ui.kit.text import GOOD, MUTED, STRONG, Text, button, fitted, styled, wrapped

_KEYS = ("b", "w", "h", "i", "enter")
_SHARES, _LARGE_SHARES = (14, 16, 17, 17, 16), (29, 20, 22, 26, 21)
_ROWS, _LARGE_ROWS = 2, 5


class _Inside(NamedTuple):
    lines: tuple[str, ...] = ()
    """Below the step's own words."""
    counter: tuple[str, int] | None = None
    """In their place."""
    extra: tuple[str, str] | None = None
    """The key and label of a move that goes with the step."""
    warning: tuple[str, ...] = ()
    """The names of the torments and cards that apply."""


def draw(state: State, room: Room) -> list[Content]:
    shares = _LARGE_SHARES if room.is_large else _SHARES
    widths = [room.width * share // sum(shares) for share in shares]
    widths[0] += room.width - sum(widths)
    warned = zip(_insides(state, room), turn_steps.warnings(state), strict=True)
    insides = [inside._replace(warning=warning) for inside, warning in warned]
    parts = zip(turn_steps.steps(state), _KEYS, insides, widths, strict=True)
    return beside([_box(step, key, inside, room._replace(width=w, height=0)) for step, key, inside, w in parts], gap=0)


def _insides(state: State, room: Room) -> list[_Inside]:
    may_upgrade = heroes.can_upgrade(state) and heroes.is_time_to_upgrade(state)
    double = ("d", "Double") if rule_table.is_allowed(state, moves.Double()) else None
    lock = ("c", "Lock") if heroes.relocking(state) else None
    upgrade = ("o", "Upgrade") if may_upgrade else None
    if not room.is_large:
        left = (f"{state.skulls.supply} in supply",) if state.on_screen else ()
        return [_Inside(), _Inside(extra=double), _Inside(extra=lock), _Inside(extra=upgrade), _Inside(left)]
    _, banner = next(reminders.of_the_hero(state, state.seat))
    free = tuple(f"{building.name}: {building.free.stock}" for building in state.rules.buildings.values())
    return [
        _Inside((banner,)),
        _Inside(
            ("walk or advance" if state.has_expedition else "",),
            ("move left" if state.moves_left == 1 else "moves left", state.moves_left),
            extra=double,
        ),
        _Inside(("One battle, cleanse or quest, before or after moving.",), extra=lock),
        _Inside(free, extra=upgrade),
        _Inside((turn_steps.steps(state)[-1].words,), ("skulls in supply", state.skulls.supply))
        if state.on_screen
        else _Inside(("The turn ends as a skull goes into the tower.",)),
    ]


def _warning(names: tuple[str, ...], width: int) -> str:
    """As many names as fit."""
    wordings = (", ".join(names), f"{names[0]} +{len(names) - 1}", counted(len(names), "effect"))
    return "! " + next((words for words in wordings if cell_len(words) + 2 <= width), wordings[-1])


@functools.lru_cache(maxsize=64)
def _box(step: TurnStep, key: str, inside: _Inside, room: Room) -> list[Content]:
    width, height, is_open = room.width - AROUND, _LARGE_ROWS if room.is_large else _ROWS, step.stage == "open"
    mark, style = {"open": ("", STRONG), "done": ("✓ ", GOOD), "missed": ("", MUTED)}[step.stage]
    rows: list[Text] = [*wrapped(styled(mark + step.words, style), width)]
    if inside.counter:
        rows = [*counters.draw((inside.counter,), width)]
    if inside.warning and is_open:
        rows = [*rows[: height - 1], styled(_warning(inside.warning, width), "$text-warning")]
    for line in inside.lines:
        more = wrapped(styled(line, "" if is_open and room.is_large else MUTED), width)
        more = [fitted(row, width, "center") for row in more] if inside.counter else more
        rows += more if len(rows) + len(more) <= height else []
    name = styled(step.name, "" if is_open else MUTED)
    extra = keyed(*inside.extra) if inside.extra and room.has_keys else ""
    rows = [button(fitted(row, width), key) if room.has_keys else row for row in rows[:height]]
    return boxed(rows, room.width, room.keyed(key, name), extra, height=height + EDGES)
