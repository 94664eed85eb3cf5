"""All the booklet's holes in one grid. A cell is saved as the cursor leaves it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from textual.widget import Widget

from tableside.engine import Refusal, show
from tableside.games.rolling_realms.mode.minigolf import booklet
from tableside.games.rolling_realms.mode.minigolf.booklet import COLUMNS
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.rules import twists
from tableside.games.rolling_realms.screen.minigolf.golf_card import BAND
from tableside.ui.kit import boxes
from tableside.ui.kit.actions import Action
from tableside.ui.kit.boxes import window
from tableside.ui.kit.dialogs.base import Dialog
from tableside.ui.kit.dialogs.fields import TextField
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import BAD, CHOSEN, GOOD, MUTED, Text, button, fitted, joined, styled, wrapped
from tableside.ui.kit.widgets.drawing import Drawing

_FIXED_WIDTHS = {"target": 6, "hard_target": 4, "reward": 10}
_SHARES = {"realms": 0.55, "conditions": 0.35, "note": 0.1}
_NUMBER_WIDTH, _HELP_ROWS, _OTHER_ROWS = 2, 4, 10
_OPTIONAL = ("reward", "note")
_WRAPPED = ("realms", "conditions")


class BookletGrid(Dialog):
    def __init__(self, screen: GameScreen, hole: int) -> None:
        super().__init__("The booklet's holes, remembered for later courses")
        self._game_screen, self._cell = screen, (hole, "realms")
        self._cells = [(number, column) for number in self._state.holes for column in COLUMNS]
        self._field = TextField("cell", "", self._saved)
        self._grid, self._help = Drawing(self._draw), Drawing(self._explain)
        self._refusal = ""
        self._warned_of: str | None = None
        """The refused text that the next Esc drops."""

    def body(self) -> Iterable[Widget]:
        yield self._grid

    def foot(self) -> Iterable[Widget]:
        yield self._field
        yield self._help

    def on_mount(self) -> None:
        self.set_focus(self._field)

    def on_input_changed(self) -> None:
        self._grid.redraw()

    def actions(self) -> Sequence[Action]:
        steps = {"tab": 1, "shift+tab": -1, "down": len(COLUMNS), "up": -len(COLUMNS)}
        if self._field.value == self._saved:  # once it is being changed, these move within the text
            steps |= {"right": 1, "left": -1}
        return [
            Action("enter", "Next empty cell", self._to_next_empty),
            Action("tab", "Next cell", partial(self._step, 1)),
            Action("↑↓", "Holes", partial(self._step, len(COLUMNS))),
            Action("f2", "Edit the text", self._field.action_end),
            *(Action(key, "", partial(self._step, step)) for key, step in steps.items() if self._may_step(key)),
            Action("escape", "Done", self._leave),
        ]

    def click(self, token: str) -> None:
        match token.split():
            case ["cell", hole, column]:
                self._go_to((int(hole), column))
            case _:
                super().click(token)

    @property
    def _state(self) -> State:
        state: State = self._game_screen.game.view()
        return state

    @property
    def _saved(self) -> str:
        return booklet.text(self._state.rules, *self._cell)

    def _may_step(self, key: str) -> bool:
        return key not in ("left", "right") or self._field.selected_text == self._field.value

    def _save(self) -> bool:
        """False if what was typed is refused. It then stays, with the reason."""
        screen, self._refusal, self._warned_of = self._game_screen, "", None
        if self._field.value.strip() != self._saved:
            try:
                moves = booklet.entered(self._state.rules, screen.game.scope(), *self._cell, self._field.value)
                screen.plan(*map(screen.game.write, moves))
            except Refusal as refusal:
                self._refusal = str(refusal)
            else:
                screen.play(*moves)
                self._field.value = self._saved
        self._help.redraw()
        return not self._refusal

    def _go_to(self, cell: tuple[int, str]) -> None:
        if self._save():
            self._show(cell)

    def _show(self, cell: tuple[int, str]) -> None:
        self._cell = cell
        self._field.value = self._saved
        self._field.select_all()
        self._grid.redraw()
        self._help.redraw()

    def _step(self, by: int) -> None:
        self._go_to(self._cells[(self._cells.index(self._cell) + by) % len(self._cells)])

    def _to_next_empty(self) -> None:
        if self._save():
            here, rules = self._cells.index(self._cell), self._state.rules
            later = [*self._cells[here + 1 :], *self._cells[:here]]
            empty = (cell for cell in later if cell[1] not in _OPTIONAL and not booklet.text(rules, *cell))
            self._show(next(empty, later[0]))

    def _leave(self) -> None:
        hole, column = self._cell
        if self._field.value == self._warned_of:
            self.close(partial(self._game_screen.tell, f"Hole {hole}, {COLUMNS[column]}: what you typed was dropped."))
        elif self._save():
            self.close()
        else:
            self._warned_of = self._field.value
            self.say("Esc again drops what you typed in this cell.")

    def _draw(self, width: int) -> Iterator[Text]:
        state, room = self._state, width - _NUMBER_WIDTH - sum(_FIXED_WIDTHS.values()) - len(COLUMNS)
        widths = {column: _FIXED_WIDTHS.get(column) or int(room * _SHARES[column]) for column in COLUMNS}
        heads = (fitted(label, widths[column]) for column, label in COLUMNS.items())
        yield styled(fitted(joined(" " * _NUMBER_WIDTH, *heads, between=" "), width), BAND)
        holes = [self._drawn_hole(hole, widths) for hole in state.holes]
        rows, height = [row for own in holes for row in own], max(1, self.app.size.height - _OTHER_ROWS)
        above = sum(map(len, holes[: self._cell[0] - 1]))
        yield from (rows[index] for index in window(len(rows), above, height))

    def _drawn_hole(self, hole: int, widths: Mapping[str, int]) -> list[Text]:
        number = [fitted(styled(str(hole), MUTED), _NUMBER_WIDTH, "right")]
        return [*boxes.beside([number, *(self._drawn_cell(hole, column, widths[column]) for column in COLUMNS)])]

    def _drawn_cell(self, hole: int, column: str, width: int) -> list[Text]:
        rules, is_current = self._state.rules, (hole, column) == self._cell
        text = self._field.value if is_current else booklet.text(rules, hole, column)
        if len(text) > width and column in ("realms", "reward"):
            known = [each.name for each in (rules.realms if column == "realms" else rules.rewards.cards).values()]
            text = ", ".join(_telling_end(name, known) for name in text.split(", "))
        style = CHOSEN if is_current else "" if text else MUTED
        rows = wrapped(text or "·", width) if column in _WRAPPED else [styled(text or "·")]
        return [button(styled(fitted(row, width), style), f"cell {hole} {column}") for row in rows]

    def _explain(self, width: int) -> list[Text]:
        """Always as high, so that the grid does not move."""
        (hole, column), rules = self._cell, self._state.rules
        raised = show(rules.rewards.target_raise)
        about = {
            "realms": "A part of each name will do, as in: wing cast vit. Put + before a new promo realm.",
            "target": f"Without the Reward, which adds {raised}. Type none for a hole that has no target.",
            "hard_target": f"The target on hard, without the Reward, which adds {raised}.",
            "reward": "A part of its name will do.",
            "conditions": f"none, or with commas: {booklet.CONDITIONS}.",
            "note": "A rule that no condition can say. The app then asks whether you met it.",
        }
        label = joined(styled(f"Hole {hole}: ", GOOD), styled(about[column], MUTED))
        rows: list[Text] = [*wrapped(styled(self._refusal, BAD) if self._refusal else label, width)]
        if column != "conditions" and not self._refusal:
            rows += wrapped(twists.words(rules, rules.hole(hole).twist), width)
        return [*rows, *[""] * _HELP_ROWS][: max(_HELP_ROWS, len(rows))]


def _telling_end(name: str, known: Sequence[str]) -> str:
    """The fewest last words that no other name ends in. What is still being typed stays whole."""
    words, others = name.split(), [f" {other}" for other in known if other != name]
    endings = (" ".join(words[first:]) for first in reversed(range(len(words))) if name in known)
    return next((ending for ending in endings if not any(other.endswith(f" {ending}") for other in others)), name)
