"""The realms, the dice in hand and the resources, with `pieces=screen`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from textual.content import Content

from tableside.games.rolling_realms.moves import Mark
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.screen.canvas import Canvas
from tableside.ui.kit.text import Text
from tableside.ui.kit.widgets.drawing import Hovered

if TYPE_CHECKING:
    from tableside.games.rolling_realms.screen.card_frame import CardDrawing
    from tableside.games.rolling_realms.screen.selection import Ghost, Selection


class CardsView(Canvas):
    """One drawing without a frame, which scrolls only for the cards of a house rule."""

    def __init__(self) -> None:
        super().__init__()
        self._hovered: tuple[str, str] | None = None
        self._selection: Selection | None = None
        self._cards: dict[str, tuple[CardDrawing, list[Content]]] = {}
        self.hinted: Sequence[Mark] = ()

    def show(  # type: ignore[override]
        self,
        referee: Referee,
        seat: int,
        selection: "Selection | None",
        ghost: "Ghost | None",
        goal: Text = "",
        standings: Text = "",
    ) -> None:
        from tableside.games.rolling_realms.screen import cards_layout  # a game at the table never needs it

        def draw(width: int) -> Iterator[Text]:
            marks = selection, ghost, hinted, self._hovered
            return cards_layout.rows(referee, seat, *marks, goal, standings, self._cards, width, self.size.height)

        hinted = self.hinted
        if selection is not self._selection:
            self._selection, self._hovered = selection, None
        super().show(draw)

    def on_hovered(self, message: Hovered) -> None:
        hovered = None
        match message.token.split():
            case ["place", realm, place] if self._selection and self._selection.ways(realm, place):
                hovered = realm, place
        if hovered != self._hovered:
            self._hovered = hovered
            self.drawing.redraw()
