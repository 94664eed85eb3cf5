"""The battlefield's hexes."""

from collections import Counter
from collections.abc import Iterable

from tableside.engine import frozen
from tableside.games.heroscape.state import State

TERRAINS = {
    "s": "snow", "g": "grass", "k": "rock", "r": "road", "B": "bridge",
    "i": "ice", "I": "thin ice", "w": "water", "#": "glacier", "T": "tree",
}  # fmt: skip
BRIDGE = "B"
_OBSTACLES = "#T"


@frozen()
class Hex:
    row: int
    column: int
    terrain: str
    level: int
    is_start: bool

    @property
    def laid_at(self) -> int:
        """Level 0 is water and ice, which lie beside the first level."""
        return max(1, self.level)


def heading(state: State) -> str:
    name = state.rules.battlefields[state.scenario.battlefield].name
    return name + (": Glacier Side left, Forest Side right" if state.scenario.battlefield == "bloodred-river" else "")


def hexes(state: State) -> list[Hex]:
    rows = [row.split() for row in state.rules.battlefields[state.scenario.battlefield].rows]
    cells = [(y, x, word) for y, row in enumerate(rows) for x, word in enumerate(row) if word != "."]
    bridge = [x for _, x, word in cells if word[0] == BRIDGE] or [x for _, x, _ in cells]

    def is_start(x: int, word: str) -> bool:
        if state.scenario.start == "zones":
            return word.endswith("*")
        return word[0] == ("s" if x < sum(bridge) / len(bridge) else "g")

    return [Hex(y, x, word[0], int(word[1]), is_start(x, word)) for y, x, word in cells]


def top_level(field: Iterable[Hex]) -> int:
    return max((cell.laid_at for cell in field), default=1)


def tiles(field: Iterable[Hex], level: int) -> Counter[str]:
    """The terrain that is on top at a level."""
    return Counter(cell.terrain for cell in field if cell.laid_at == level and cell.terrain not in _OBSTACLES)
