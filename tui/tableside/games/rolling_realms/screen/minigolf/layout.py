"""The Minigolf screen while no realm is drawn on it: the card between strokes, and the table during one."""

from functools import partial

from textual.content import Content

from tableside.engine import Career
from tableside.games.rolling_realms.mode.minigolf.phrases import standing
from tableside.games.rolling_realms.mode.minigolf.records import Records, records
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.screen import canvas, round_boxes
from tableside.games.rolling_realms.screen.minigolf import golf_card, hole_details, large_card, records_page
from tableside.games.rolling_realms.screen.table_view import Table
from tableside.ui.kit import boxes
from tableside.ui.kit.names import cut_to
from tableside.ui.kit.text import MUTED, Text, joined, styled

_LOWEST_BOX, _HOLE_HEIGHT, _HOLE_HEIGHT_IN_PLAY = 5, 9, 10
_SIDE_WIDTH, _LOWEST_CHART = 44, 4


def attempt(state: State, table: Table, width: int, height: int) -> list[Text]:
    hole = partial(hole_details.box, state, state.played_hole, None)
    if not canvas.is_large(width, height):
        return table.compact(hole, width, height)
    realms = [partial(round_boxes.realm_cards, state.rules, state.referee.realms)] if state.referee.realms else []
    return table.large([lambda width: hole(width, _HOLE_HEIGHT_IN_PLAY - 3 * len(realms)), *realms], width, height)


def is_sheet(state: State, width: int, height: int) -> bool:
    """Whether the holes run across, as on the large card, and not down."""
    return canvas.is_large(width, height) and large_card.fits(state, width - boxes.AROUND)


def card(state: State, table: Table, career: Career, selected: int | None, width: int, height: int) -> list[Text]:
    is_large, best = is_sheet(state, width, height), records(state, career)
    names = [cut_to(name, width // 4) for name in (state.players[0], state.code) if name]
    title = " · ".join([*names, state.level, standing(state)])
    legend = _legend(state, best, records_page.in_brief(state, career), width, is_large=is_large)
    if is_large:
        top = boxes.boxed(large_card.sheet(state, best, selected, width - boxes.AROUND), width, title, legend)
    else:
        top = _without_margins(list(golf_card.card(state, best, selected, width - 2)), width, title, legend)
    room, hole = (
        max(_LOWEST_BOX - 1, height - len(top)),
        partial(hole_details.box, state, selected or state.played_hole, table),
    )
    if state.is_over and not selected:  # the records that it has set may need the chart's rows
        return [*top, *(_chart(state, width, height - len(top)) if height - len(top) >= _LOWEST_CHART else ())]
    if is_large:
        side = partial(_chart, state) if state.strokes else table.prices
        return [*top, *boxes.beside([hole(width - _SIDE_WIDTH, room), side(_SIDE_WIDTH, room)], gap=0)]
    if room >= _HOLE_HEIGHT + _LOWEST_BOX and state.strokes:
        return [*top, *hole(width, _HOLE_HEIGHT), *_chart(state, width, room - _HOLE_HEIGHT)]
    return [*top, *hole(width, min(room, _HOLE_HEIGHT + _LOWEST_BOX))]


def _without_margins(rows: list[Content], width: int, title: Text, subtitle: Text) -> list[Content]:
    """The compact card needs every cell between its edges."""
    top, bottom = boxes.boxed((), width, title, subtitle)
    edge = styled(boxes.LIGHT.down, boxes.LIGHT.style)
    return [top, *(joined(edge, row, " " * (width - 2 - row.cell_length), edge) for row in rows), bottom]


def _chart(state: State, width: int, height: int) -> list[Content]:
    rows = golf_card.chart(state, height - 3, width - boxes.AROUND)
    return boxes.boxed(rows, width, "Strokes by hole", golf_card.tally(state), height=height)


def _legend(state: State, best: Records, record: Text, width: int, *, is_large: bool) -> Text:
    is_unknown = any(state.target(hole) is None and state.rules.hole(hole).has_target for hole in state.holes)
    keys = [
        *(() if is_large else ("(1) under par", "[3] over")),
        *(["* helped"] if any(line.is_helped for line in state.card.values()) else ()),
        *(["Rec: record"] if best.strokes and not is_large else ()),
        *(["? not entered"] if is_unknown else ()),
        *(() if all(state.rules.hole(hole).has_target for hole in state.holes) else ["none: no target"]),
    ]
    while len(" · ".join([*keys, styled(record).plain])) > width - 6 and keys:
        keys.pop()
    return joined(*filter(None, [styled(" · ".join(keys), MUTED), record]), between=" · ")
