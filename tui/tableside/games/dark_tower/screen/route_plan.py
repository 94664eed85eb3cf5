"""The route plan: a trip for each reward, and the chosen one in full and on the map."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from textual.widget import Widget

from tableside.games.dark_tower.components.expedition_board import ExpeditionBoard
from tableside.games.dark_tower.description import route_phrases, sights
from tableside.games.dark_tower.rules import expedition, routes
from tableside.games.dark_tower.screen import board_art, reminder_boxes
from tableside.games.dark_tower.screen.room import PLAN
from tableside.games.dark_tower.state import State
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.base import Dialog
from tableside.ui.kit.text import KEY, MUTED, Text, button, joined, styled
from tableside.ui.kit.widgets.drawing import Drawing

_FEWEST_TRIPS = 3  # in view


class RoutePlan(Dialog):
    def __init__(
        self, state: State, board: ExpeditionBoard, space: str | None, enter_tokens: Callable[[], object] | None
    ) -> None:
        super().__init__(f"Route plan · {sights.board_title(state, board)}")
        self.add_class("-whole-screen")
        self._state, self._board, self._enter_tokens = state, board, enter_tokens
        is_out = expedition.mover(state, board) != board.start
        self._goals = [*route_phrases.goals(state, board), *([board.start] if is_out else [])]
        self._chosen = space or next(iter(self._goals), board.start)
        self._drawing = Drawing(self._draw)

    def body(self) -> Iterable[Widget]:
        yield self._drawing

    def on_resize(self) -> None:
        self._drawing.redraw()

    def _draw(self, width: int) -> Iterator[Text]:
        state, board, height = self._state, self._board, self._drawing.outer_size.height
        supply, _ = sights.cargo(state)
        told = reminder_boxes.rows([*route_phrases.in_full(state, board, self._chosen), supply], width)
        spaces = [*dict.fromkeys([*self._goals, self._chosen])]
        trip = routes.trip(state, board, self._chosen)
        room = height - len(told) - min(len(spaces), _FEWEST_TRIPS) - 1
        art = board_art.largest(state, board, width, room - 1, ("boxed", "named", "bare"), trip.spaces if trip else ())
        below = art.below(width, room - 1)
        drawn = [*art.rows(max(1, room - len(below)), self._chosen), *below]
        yield from drawn
        yield from self._trips(spaces, width, height - len(drawn) - len(told) - 1)
        yield ""
        yield from told

    def _trips(self, spaces: Sequence[str], width: int, height: int) -> list[Text]:
        """As many as fit, around the chosen one."""
        rows: list[Text] = []
        first = 0
        for space in spaces:
            mark = styled("› " if space == self._chosen else "  ", KEY)
            first = len(rows) if space == self._chosen else first
            for row in reminder_boxes.rows([route_phrases.in_short(self._state, self._board, space)], width - 2):
                rows.append(button(joined(mark, row), f"space {space}"))
                mark = styled("  ")
        if len(rows) <= height:
            return ["", *rows][-height:]
        top = max(0, min(first, len(rows) - height + 1))
        return [*rows[top : top + height - 1], styled(f"  ↑ and ↓ go through all {len(spaces)} trips.", MUTED)]

    def actions(self) -> Sequence[Action]:
        down = Action("down", "Trip (or click any space)", partial(self._step, 1))
        actions = [Action("up", "Trip", partial(self._step, -1), then=down), Action("down", "", down.run)]
        if self._enter_tokens:
            actions.append(Action("t", "Enter the path tokens", partial(self.close, self._enter_tokens)))
        return [*actions, Action(PLAN, "", self.close), Action("escape", "Close", self.close)]

    def click(self, token: str) -> None:
        match token.split():
            case ["space", space]:
                self._choose(space)
            case _:
                super().click(token)

    def _step(self, by: int) -> None:
        if self._goals:
            at = self._goals.index(self._chosen) + by if self._chosen in self._goals else 0
            self._choose(self._goals[at % len(self._goals)])

    def _choose(self, space: str) -> None:
        self._chosen = space
        self._drawing.redraw()
