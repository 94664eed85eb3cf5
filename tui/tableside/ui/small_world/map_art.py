"""The map, drawn to any size. Borders are lines and terrains have symbols, so it reads without colour."""

import functools
import itertools
import string
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from textual.content import Content, Span

from tableside.games.small_world.topics import MAP_LOOT, MAP_MARKERS, MAP_MARKS, MAP_TRIBE
from tableside.games.small_world.world import IMMUNITIES, Site, World
from tableside.ui.text import button, joined, styled

SEAT_COLOURS = ("#ff8a80", "#82c8ff", "#ffe066", "#e0a3ff", "#8ff0c0", "#ffb870")

_INK, _LINE, _COST, _SELECTED = "#f4f1e8", "#14171c", "bold #14171c on #ffffff", "#b0408f"

Cells = tuple[tuple[int, ...], ...]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Label(NamedTuple):
    """One row of what is written in a region."""

    left: int
    text: str
    spans: tuple[Span, ...]


def seat_letter(seat: int) -> str:
    return string.ascii_uppercase[seat]


def seat_chip(seat: int, text: str) -> Content:
    """Reversed, so that it stands out without colour too."""
    return Content.styled(text, f"bold reverse {SEAT_COLOURS[seat]} on {_LINE}")


def draw(world: World, prices: Mapping[int, str], selected: int | None, height: int, width: int) -> Iterator[Content]:
    """`prices` are shown beside the regions' tokens. A click presses `region N`."""
    cells = world.map.cells
    grid, edges, boxes = _geometry(cells, max(width, 2 * len(cells[0])), max(height, len(cells)))
    terrains = world.rules.terrains
    labels: dict[int, list[Label]] = {}
    for region, box in boxes.items():
        facts, holder = world.map.regions[region], world.holder(region)
        symbols = terrains[facts.terrain].symbol + "".join(MAP_MARKS.get(mark, "") for mark in facts.marks)
        owner = (holder.seat, holder.is_declined) if holder else None
        rows = _labels(region, symbols, world.sites[region], owner, box, prices.get(region, ""), region == selected)
        for y, label in enumerate(rows, box.top):
            labels.setdefault(y, []).append(label)
    colours = {number: terrains[region.terrain].colour for number, region in world.map.regions.items()}
    shades = tuple((colours | {selected: _SELECTED} if selected else colours).items())
    for y, regions in enumerate(grid):
        yield _row(regions, edges[y], tuple(labels.get(y, ())), shades)


@functools.lru_cache(maxsize=48)
def _row(
    regions: tuple[int, ...], edges: str, labels: tuple[Label, ...], shades: tuple[tuple[int, str], ...]
) -> Content:
    """A move changes few rows, so the others are kept."""
    runs, x, colours = [], 0, dict(shades)
    for region, run in itertools.groupby(regions):
        end = x + len(list(run))
        label = next((label._replace(left=label.left - x) for label in labels if x <= label.left < end), None)
        runs.append(_run(region, edges[x:end], label, colours[region]))
        x = end
    return joined(*runs)


@functools.lru_cache(maxsize=128)
def _run(region: int, edges: str, label: Label | None, colour: str) -> Content:
    """One region's stretch of a row."""
    text = styled(edges, _LINE)
    if label:
        before, after = edges[: label.left], edges[label.left + len(label.text) :]
        written = Content(label.text, list(label.spans))
        text = joined(styled(before, _LINE), styled(written, _INK), styled(after, _LINE))
    return button(styled(text, f"on {colour}"), f"region {region}")


@functools.lru_cache(maxsize=128)
def _labels(
    region: int, symbols: str, site: Site, owner: tuple[int, bool] | None, box: Box, price: str, is_selected: bool
) -> list[Label]:
    """`owner` is a seat, and whether its race there is in decline."""
    name = joined("▶" * is_selected, styled(str(region), "bold reverse" if is_selected else "bold"), symbols)
    occupant = Content(MAP_TRIBE * site.has_tribe)
    if owner:
        seat, is_declined = owner
        tokens = f"{seat_letter(seat)}{site.tokens}"
        occupant = (
            styled(tokens.lower(), f"{SEAT_COLOURS[seat]} on {_LINE}") if is_declined else seat_chip(seat, tokens)
        )
    kinds = sorted(dict.fromkeys(site.markers), key=lambda kind: kind not in IMMUNITIES)
    markers = "".join(
        f"{MAP_MARKERS[kind]}{count if (count := site.markers.count(kind)) > 1 else ''}" for kind in kinds
    )
    markers += MAP_LOOT * (site.loot is not None)
    cost = Content.styled(price, _COST if price.startswith("=") else "bold")
    held = joined(occupant, markers)
    if len(held) + len(cost) < box.width:
        rows = [name, joined(*filter(None, (held, cost)), between=" ")]
    elif box.height > 2:
        rows = [name, held, cost]
    else:  # the markers that do not fit beside the tokens go up beside the name
        room = max(0, box.width - len(occupant) - len(cost))
        rows = [joined(name, markers[room:]), joined(occupant, markers[:room], cost)]
    cut = (row[: box.width] if len(row) > box.width else row for row in rows[: box.height])
    return [Label(box.left, row.plain, tuple(row.spans)) for row in cut]


@functools.lru_cache(maxsize=4)
def _geometry(cells: Cells, width: int, height: int) -> tuple[Cells, list[str], dict[int, Box]]:
    """Each character's region, the border lines, and where each label goes."""
    grid = tuple(
        tuple(cells[y * len(cells) // height][x * len(cells[0]) // width] for x in range(width)) for y in range(height)
    )

    def edge(x: int, y: int) -> str:
        if x + 1 < width and grid[y][x + 1] != grid[y][x]:
            return "▕"
        return "▁" if y + 1 < height and grid[y + 1][x] != grid[y][x] else " "

    places: dict[int, list[tuple[int, int]]] = {}
    for y, x in itertools.product(range(height), range(width)):
        places.setdefault(grid[y][x], []).append((x, y))
    edges = ["".join(edge(x, y) for x in range(width)) for y in range(height)]
    return grid, edges, {region: _label_box(own) for region, own in places.items()}


def _label_box(places: list[tuple[int, int]]) -> Box:
    """The roomiest box that the region holds, as near its middle as can be."""
    inside = set(places)
    middle_x, middle_y = (sum(axis) / len(places) for axis in zip(*places, strict=True))
    for width, height in ((7, 3), (6, 3), (8, 2), (6, 2), (4, 2), (2, 1)):
        fits = [(x, y) for x, y in places if all((x + i, y + j) in inside for i in range(width) for j in range(height))]
        if fits:
            x, y = min(fits, key=lambda at: abs(at[0] + 2 - middle_x) / 2 + abs(at[1] + height / 2 - 0.5 - middle_y))
            return Box(x, y, width, height)
    return Box(*places[0], 1, 1)
