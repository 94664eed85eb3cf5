"""Moving across the drawn map by direction."""

from collections.abc import Iterable

from tableside.games.small_world.ruleset import Map

DIRECTIONS = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}
_SIDEWAYS_COST = 2  # a region straight ahead is taken before a nearer one off to the side


def next_region(board: Map, start: int, direction: str, among: Iterable[int]) -> int | None:
    """The nearest of `among` that lies that way."""
    centres, (across, down) = _centres(board), DIRECTIONS[direction]
    distances = {}
    for region in among:
        x, y = (there - here for there, here in zip(centres[region], centres[start], strict=True))
        if (ahead := x * across + y * down) > 0:
            distances[region] = ahead + _SIDEWAYS_COST * abs(x * down + y * across)
    return min(distances, key=distances.__getitem__, default=None)


def _centres(board: Map) -> dict[int, tuple[float, float]]:
    cells: dict[int, list[tuple[int, int]]] = {}
    for y, row in enumerate(board.cells):
        for x, region in enumerate(row):
            cells.setdefault(region, []).append((x, y))
    return {
        region: (sum(x for x, _ in own) / len(own), sum(y for _, y in own) / len(own)) for region, own in cells.items()
    }
