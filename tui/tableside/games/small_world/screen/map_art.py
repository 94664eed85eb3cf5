"""The map, drawn to any size. An active race fills its regions and a declined one dots them, so no colour is needed."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from textual.content import Content

from tableside.games.small_world.screen import holders, map_labels
from tableside.games.small_world.screen.map_geometry import Run, geometry
from tableside.games.small_world.screen.map_labels import Holder, Label, Price
from tableside.games.small_world.state import State
from tableside.ui.kit import colours
from tableside.ui.kit.colours import Colour
from tableside.ui.kit.seats import INK
from tableside.ui.kit.text import button, joined, styled

# By the colours in our ruleset. A house rule's own are left to the terminal.
_TERRAIN_COLOURS = {
    colour.full: colour
    for colour in (
        Colour("#7a6420", "#875f00", colours.BROWN),
        Colour("#1d4f2a", "#005f00", colours.GREEN),
        Colour("#4c7430", "#5f8700", colours.GREY),
        Colour("#5c3f33", "#5f0000", colours.RED),
        Colour("#5a5e68", "#626262", colours.DARK_GREY),
        Colour("#1b3f6b", "#00005f", colours.BLUE),
        Colour("#23587f", "#005f87", colours.CYAN),
    )
}
_PALE, _SELECTED = "#f4f1e8", "#b0408f"
_LIGHT_GROUNDS = (colours.GREY, colours.CYAN, colours.GREEN)
_LARGE = 100, 22


class Fill(NamedTuple):
    ground: str
    writing: str
    pattern: str = " "


def draw(state: State, prices: Mapping[int, Price], selected: int | None, height: int, width: int) -> Iterator[Content]:
    """A click presses `region N`."""
    rows, labels, fills = _laid_out(state, prices, selected, height, width)
    for y, runs in enumerate(rows):
        yield _row(runs, tuple(labels.get(y, ())), tuple([fills[run.region] for run in runs]))


def signs_drawn(state: State, prices: Mapping[int, Price], selected: int | None, height: int, width: int) -> set[str]:
    """The signs of the prices that have no room for words."""
    _, labels, _ = _laid_out(state, prices, selected, height, width)
    written = {word.text for row in labels.values() for label in row for word in label.words}
    return {price.sign for price in prices.values() if str(price) in written}


def _laid_out(
    state: State, prices: Mapping[int, Price], selected: int | None, height: int, width: int
) -> tuple[Sequence[tuple[Run, ...]], dict[int, list[Label]], dict[int, Fill]]:
    """The rows, the labels by row, and each region's fill."""
    cells, regions, terrains = state.map.cells, state.map.regions, state.rules.terrains
    is_large = width >= _LARGE[0] and height >= _LARGE[1]
    rows, boxes = geometry(cells, max(width, 2 * len(cells[0])), max(height, len(cells)), is_large)
    letters = holders.letters(state.players)
    by_race = {
        force.race: Holder(
            force.seat, letters[force.seat], state.players[force.seat], state.name(force), force.is_declined
        )
        for force in state.forces
    }
    grounds = {key: _ground(terrain.colour) for key, terrain in terrains.items()}
    held = {race: _held(holder) for race, holder in by_race.items()}
    labels: dict[int, list[Label]] = {}
    fills = {}
    for region, box in boxes.items():
        facts, site, is_selected = regions[region], state.sites[region], region == selected
        terrain, race = terrains[facts.terrain], site.race or ""
        # A region to abandon keeps its holder's colour, so that it does not look like one to take.
        is_lit = is_selected or (region in prices and prices[region].sign in (map_labels.HINTED, map_labels.JOINED))
        fills[region] = _ground(_SELECTED) if is_lit else held.get(race) or grounds[facts.terrain]
        heading = map_labels.Heading(region, terrain.symbol, terrain.name, facts.marks, is_selected)
        for label in map_labels.labels(heading, site, by_race.get(race), prices.get(region), box, is_large):
            labels.setdefault(label.top, []).append(label)
    return rows, labels, fills


def _ground(colour: str) -> Fill:
    shown = _TERRAIN_COLOURS[colour].shown if colour in _TERRAIN_COLOURS else colour
    return Fill(f"{INK} on {shown}", f"{INK if shown in _LIGHT_GROUNDS else _PALE} on {shown}")


def _held(holder: Holder) -> Fill:
    style = holders.style(holder.seat, holder.is_declined)
    if not holder.is_declined:
        return Fill(style, style)
    faded = holders.faded(holder.seat)
    return Fill(style if faded == INK else f"#000000 on {faded}", style, holders.DECLINED)


@functools.lru_cache(maxsize=64)
def _row(runs: tuple[Run, ...], labels: tuple[Label, ...], fills: tuple[Fill, ...]) -> Content:
    """One row of the map. It is cached, since a move changes few rows."""
    drawn = []
    for run, fill in zip(runs, fills, strict=True):
        label = next((label for label in labels if 0 <= label.left - run.left < len(run.edges)), None)
        drawn.append(_run(run, label, fill))
    return joined(*drawn)


@functools.lru_cache(maxsize=384)
def _run(run: Run, label: Label | None, fill: Fill) -> Content:
    edges = run.edges.replace(" ", fill.pattern)
    if not label:
        return button(styled(edges, fill.ground), f"region {run.region}")
    start = label.left - run.left
    written = joined(*(styled(word.text, word.style or f"{word.weight} {fill.writing}") for word in label.words))
    before, after = edges[:start], edges[start + written.cell_length :]
    return button(joined(styled(before, fill.ground), written, styled(after, fill.ground)), f"region {run.region}")
