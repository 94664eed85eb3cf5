"""The skulls on every building: a column for each kingdom, and a row for each kind of building."""

from textual.content import Content

from tableside.games.dark_tower.description import sights
from tableside.games.dark_tower.rules import geography
from tableside.games.dark_tower.screen import reminder_boxes
from tableside.games.dark_tower.screen.room import Room
from tableside.games.dark_tower.state import State
from tableside.ui.kit.boxes import AROUND, EDGES, boxed
from tableside.ui.kit.text import BAD, MUTED, STRONG, Text, fitted, joined, styled, widest


def box(state: State, room: Room, least: int) -> list[Content]:
    rules, skulls = state.rules, state.skulls
    if room.height < EDGES + 1 + len(rules.buildings):
        return reminder_boxes.box("Skulls", [*sights.skulls(state)], room, least)
    lead = widest(building.name for building in rules.buildings.values()) + 1
    column = min(10, (room.width - AROUND - lead) // len(rules.kingdoms))
    cells: dict[tuple[str, str | None], list[Content]] = {}
    for key in geography.buildings(rules):
        cells.setdefault((rules.spaces[key].kingdom, rules.spaces[key].building), []).append(_cell(state, key))
    rows: list[Text] = [joined(" " * lead, *(fitted(own.name, column, "center") for own in rules.kingdoms.values()))]
    for kind, building in rules.buildings.items():
        across = (joined(*cells.get((kingdom, kind), ()), between=" ") for kingdom in rules.kingdoms)
        name = fitted(styled(building.name, "$text-primary"), lead)
        rows.append(joined(name, *(fitted(cell, column, "center") for cell in across)))
    legend = styled(f"● skull, · room; {skulls.in_tower} in the tower", MUTED)
    return boxed(rows, room.width, "Skulls on buildings", legend, height=least)


def _cell(state: State, building: str) -> Content:
    count, holds = state.skulls.on.get(building, 0), state.rules.play.building_holds
    if building in state.skulls.destroyed:
        return styled("ruin", BAD)
    return joined(styled("●" * count, BAD if count >= holds else STRONG), styled("·" * (holds - count), MUTED))
