"""The expedition: its supply and spoils in large digits, and its board as far as that is known."""

from collections.abc import Mapping, Sequence

from textual.content import Content

from tableside.games.dark_tower.components.expedition_board import TOKENS, ExpeditionBoard
from tableside.games.dark_tower.description import sights
from tableside.games.dark_tower.rules.reminders import Reminder
from tableside.games.dark_tower.rules.supply import counts
from tableside.games.dark_tower.screen import board_art, counters, reminder_boxes
from tableside.games.dark_tower.screen.board_art import Size
from tableside.games.dark_tower.screen.room import Room
from tableside.games.dark_tower.state import Spoils, State
from tableside.ui.kit.boxes import AROUND, EDGES, beside, boxed
from tableside.ui.kit.text import STRONG, Text, fitted, flowed, joined, styled, wrapped

_BESIDE_THE_BOARD = 47  # cells
_NOTES_IN_VIEW = 4  # of the journey, at the least
_TALLEST_BOARD = 21  # rows, so that a large one leaves some for the heroes


def draw(state: State, room: Room, around: str = "", keys: Mapping[str, str] | None = None) -> list[Content]:
    """`around` is the space to keep in view, and `keys` are those of the spaces on offer in a question about them."""
    if not state.has_expedition or room.height <= EDGES:
        return []
    # A board of this game's own steps tells the table little, so a small screen shows it only on request.
    is_wanted = keys is not None or (state.expedition.status != "home" and (state.described_board or room.is_large))
    if not (state.board and is_wanted):
        return cargo(state, state.expedition.spoils, room)
    is_alone = state.tracks_part  # no hero needs the rows below
    room = room if is_alone else room._replace(height=min(room.height, _TALLEST_BOARD))
    if not room.is_large:
        return board_box(state, state.board, room, around, keys, [*sights.cargo(state), *sights.route(state)])
    side = room._replace(width=_BESIDE_THE_BOARD)
    supply = boxed(_supply(state, side.width - AROUND), side.width, "Supply")
    _, spoils = sights.cargo(state)
    way = [spoils, sights.progress(state), *sights.route(state)]
    least = min(room.height, len(supply) + len(reminder_boxes.box("", way if is_alone else way[:_NOTES_IN_VIEW], side)))
    board = board_box(state, state.board, room._replace(width=room.width - side.width), around, keys, (), least)
    rest = side._replace(height=len(board) - len(supply))
    return beside([board, [*supply, *reminder_boxes.box("The journey", way, rest, rest.height)][: len(board)]], gap=0)


def board_box(
    state: State,
    board: ExpeditionBoard,
    room: Room,
    around: str = "",
    keys: Mapping[str, str] | None = None,
    told: Sequence[Reminder] = (),
    least: int = 0,
) -> list[Content]:
    """The board yields two rows to what is `told` below it, or one if it is pressed."""
    width, height = room.width - AROUND, room.height - EDGES
    cells = [row for note in told for row in reminder_boxes.rows([note], width)]
    lines = flowed(cells, width)
    for_the_art = height - min(len(lines), 2 if height > 6 else 1)
    sizes: Sequence[Size] = ("boxed", "named", "bare") if room.is_large else ("named", "bare")
    art = board_art.largest(state, board, width - EDGES, for_the_art, sizes)
    *below, legend = art.below(width - EDGES, for_the_art)
    margin, for_the_art = " " * max(0, (width - art.width) // 2), for_the_art - len(below)
    rows = [*(joined(margin, row) for row in art.rows(for_the_art, around, keys)), *below] if for_the_art > 2 else []
    while len(rows) + len(lines) > height:
        told = told[:-1]
        lines = flowed([row for note in told for row in reminder_boxes.rows([note], width)], width)
    return boxed([*rows, *lines], room.width, sights.board_title(state, board), legend if rows else "", height=least)


def cargo(state: State, spoils: Spoils, room: Room, spoils_title: str = "Spoils") -> list[Content]:
    name, height = sights.expedition_name(state), room.height - EDGES
    if height < counters.HEIGHT + 1:
        return reminder_boxes.box(name or "Expedition", [*sights.cargo(state), sights.progress(state)], room)
    is_huge = room.is_large and height >= counters.HUGE_HEIGHT + 3
    right_width = 0 if state.tracks_part and not (any(spoils.tokens.values()) or any(spoils.stock)) else room.width // 3
    left_width = room.width - right_width
    supply = _supply(state, left_width - AROUND, is_huge=is_huge)
    way = [*sights.route(state)][:1] if state.expedition.mover and state.expedition.status == "out" else []
    progress = reminder_boxes.rows([sights.progress(state), *way], left_width - AROUND) if not state.is_over else []
    found = wrapped(styled(f"and {spoils.stock}", STRONG), right_width - AROUND) if any(spoils.stock) else []
    lines = min(max(len(progress), len(found)), height - len(supply))
    gap: list[Text] = [""] if lines > 0 and height > len(supply) + lines else []
    top: list[Text] = [""] if is_huge else []
    inside = min(height, len(top) + len(supply) + len(gap) + lines)
    whose = f"{name} expedition" if name else "Expedition"
    title = "Supply, kept for its next trip" if state.expedition.status == "home" else f"{whose}: supply"
    left = boxed([*top, *supply, *gap, *progress][:inside], left_width, title, height=inside + EDGES)
    if not right_width:
        return left
    tokens = counters.draw(
        tuple((token, spoils.count(token)) for token in TOKENS), right_width - AROUND, is_huge=is_huge
    )
    right = [*top, *tokens, *gap, *(fitted(row, right_width - AROUND, "center") for row in found)]
    return beside([left, boxed(right[:inside], right_width, spoils_title, height=inside + EDGES)], gap=0)


def _supply(state: State, width: int, *, is_huge: bool = False) -> list[Content]:
    return counters.draw(tuple(counts(state).items()), width, is_huge=is_huge)
