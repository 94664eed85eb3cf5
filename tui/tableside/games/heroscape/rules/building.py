"""Building a battlefield from its pieces, step by step."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import get_args

from tableside.engine import frozen, listed
from tableside.games.heroscape.components.pieces import Build, Cell, Extra, Obstacle, read_cells
from tableside.games.heroscape.rules import battlefield
from tableside.games.heroscape.ruleset import Rules
from tableside.games.heroscape.state import State

_LAID_AS = {"bridge": "road", "thin ice": "ice"}


@frozen()
class Piece:
    kind: str
    level: int
    cells: tuple[Cell, ...]
    heights: tuple[int, ...] = ()
    """Printed on a glacier or a tree. A tile has none."""

    def height_at(self, cell: Cell) -> int:
        return self.heights[self.cells.index(cell) % len(self.heights)]


@frozen()
class Step:
    name: str
    pieces: tuple[Piece, ...]
    extras: tuple[Extra, ...]
    built: Mapping[Cell, Piece]
    """The top piece on each hex, before this step."""

    @property
    def is_scenery(self) -> bool:
        return any(piece.heights for piece in self.pieces)


def build_of(state: State) -> Build | None:
    """None for a battlefield without pieces, or with a map that a house rule has changed under them."""
    build = state.rules.builds.get(state.scenario.battlefield)
    if build is None:
        return None
    stacked = {cell: (piece.kind, piece.level) for cell, piece in _tops(pieces(build)).items()}
    drawn = {(cell.row, cell.column): (_laid_as(cell.terrain), cell.level) for cell in battlefield.hexes(state)}
    return build if stacked == drawn else None


def lacking(rules: Rules, build: Build) -> str:
    """Which of its boxes the collection does not show. Without a collection, nothing."""
    needs = {key: count for key, count in build.needs.items() if key in rules.boxes and rules.unowned}
    unowned = listed(rules.boxes[key].name for key in needs if not rules.is_owned(key))
    several = listed(f"{n} of {rules.boxes[key].name}" for key, n in needs.items() if n > 1 and rules.is_owned(key))
    sentences = unowned and f"Not in your boxes: {unowned}.", several and f"Check that you have {several}."
    return " ".join(filter(None, sentences))


def pieces(build: Build) -> Iterator[Piece]:
    """From the bottom up."""
    for tiles in sorted(build.tiles, key=lambda tiles: max(1, tiles.level)):
        outlines = [*map(read_cells, tiles.at), *((cell,) for cell in read_cells(tiles.singles))]
        yield from (Piece(tiles.terrain, tiles.level, cells) for cells in outlines)
    yield from (Piece(one.kind, one.level, read_cells(one.at), one.heights) for one in build.scenery)


def steps(build: Build) -> list[Step]:
    """Each level, with level 0 as part of the first, and then the glaciers and the trees."""
    every = list(pieces(build))
    found: list[Step] = []

    def add(name: str, own: Iterable[Piece], extras: Iterable[Extra] = ()) -> None:
        found.append(Step(name, tuple(own), tuple(extras), _tops(piece for step in found for piece in step.pieces)))

    top = max([1, *(tiles.level for tiles in build.tiles), *(extra.level for extra in build.extras)])
    for level in range(1, top + 1):
        tiles = (piece for piece in every if not piece.heights and max(1, piece.level) == level)
        add(f"level {level}", tiles, (extra for extra in build.extras if max(1, extra.level) == level))
    for kind in get_args(Obstacle):
        if own := [piece for piece in every if piece.kind == kind]:
            add(f"{kind}s", own)
    return found


def sizes(some: Iterable[Piece]) -> dict[str, dict[int, int]]:
    """For each kind, how many pieces there are of each size, the largest first."""
    counts: dict[str, Counter[int]] = {}
    for piece in some:
        counts.setdefault(piece.kind, Counter())[len(piece.cells)] += 1
    return {kind: dict(sorted(own.items(), reverse=True)) for kind, own in counts.items()}


def overhanging(step: Step) -> list[Cell]:
    """The hexes of this step's tiles that have no tile directly beneath."""
    levels = {cell: piece.level for cell, piece in step.built.items()}
    tiles = (piece for piece in step.pieces if not piece.heights)
    return [cell for tile in tiles for cell in tile.cells if levels.get(cell, 0) < tile.level - 1]


def _tops(some: Iterable[Piece]) -> dict[Cell, Piece]:
    return {cell: piece for piece in some for cell in piece.cells}


def _laid_as(letter: str) -> str:
    terrain = battlefield.TERRAINS[letter]
    return _LAID_AS.get(terrain, terrain)
