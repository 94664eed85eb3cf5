"""The d20s and the combat dice."""

from typing import NamedTuple

from textual.content import Content

from tableside.engine import Entry, counted
from tableside.games.heroscape.moves import AttackRoll, First, Initiative
from tableside.games.heroscape.rules import rounds
from tableside.games.heroscape.state import State
from tableside.ui.kit.boxes import beside
from tableside.ui.kit.text import MUTED, STRONG, fitted, joined, styled
from tableside.ui.kit.widgets.dice import FACE

_ROLL_BEFORE = {"draft": "draft-roll", "placing": "placing-roll", "turns": "initiative"}


def deciding_rolls(head: Entry) -> dict[int, int]:
    """The totals that gave the present order of play, or a tie. Empty where the table only named the winner."""
    state: State = head.game.view()
    phase = state.phase if state.tied else _ROLL_BEFORE.get(state.phase)
    for entry in head.backwards() if phase else ():
        for played in reversed(entry.played):
            if isinstance(move := played.move, Initiative | First):
                before: State = played.before.view()
                is_this_roll = (before.round, before.phase) == (state.round, phase)
                return rounds.totals(before, move) if is_this_roll and isinstance(move, Initiative) else {}
    return {}


def small_d20(roll: int) -> Content:
    return styled(f"({roll})", f"bold {FACE}")


def large_d20(roll: int, sides: int) -> list[Content]:
    """Seven cells by three."""
    return [
        styled(" ▄███▄ ", "$die"),
        styled(fitted(str(roll), 7, "center"), f"bold {FACE}"),
        joined(styled(" ▀", "$die"), styled(f"d{sides}".ljust(3), FACE), styled("▀ ", "$die")),
    ]


def combat(rolled: AttackRoll, width: int, *, is_large: bool) -> list[Content]:
    """Three rows if they are large and fit, and else two."""
    sides = (
        _Side("Attack", "☠", "skull", "bold reverse $text-error", rolled.skulls or 0, rolled.attack),
        _Side("Defence", "◆", "shield", "bold reverse $text-primary", rolled.shields or 0, rolled.defense),
    )
    if is_large and (rows := beside([side.large() for side in sides], gap=4))[0].cell_length <= width:
        return rows
    return [side.small() for side in sides]


class _Side(NamedTuple):
    label: str
    sign: str
    word: str
    style: str
    hits: int
    dice: int

    def large(self) -> list[Content]:
        faces = (("", self.sign, self.word) if die < self.hits else ("", "", "") for die in range(self.dice))
        dice = ([styled(fitted(row, 7, "center"), self.style) for row in face] for face in faces)
        return beside([[styled(self.label, MUTED), styled(counted(self.hits, self.word), STRONG), ""], *dice])

    def small(self) -> Content:
        dice = (styled(f"[{self.sign if die < self.hits else ' '}]", self.style) for die in range(self.dice))
        label, result = (
            styled(self.label.ljust(7), MUTED),
            styled(counted(self.hits, self.word).ljust(len("2 shields")), STRONG),
        )
        return joined(label, result, joined(*dice), between=" ")
