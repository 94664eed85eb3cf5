"""The realms, the dice in hand and the resources, with `pieces=screen`."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual.content import Content

from tableside.games.rolling_realms.components.layouts.base import Written
from tableside.games.rolling_realms.moves import Mark
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.rules.scoring import realm_stars
from tableside.games.rolling_realms.screen import cards_tray
from tableside.games.rolling_realms.screen.card_frame import CardDrawing
from tableside.games.rolling_realms.screen.card_pen import LARGE, MEDIUM, SMALL, Pen, across
from tableside.games.rolling_realms.screen.cards_tray import Tray
from tableside.games.rolling_realms.screen.selection import Ghost, Selection
from tableside.ui.kit.text import Text
from tableside.ui.kit.widgets.drawing import Hovered, Panel

_EDGES = 2
_MOST_SPARE_ROWS = 8
"""Beyond these a card would be mostly empty."""


class CardsView(Panel):
    """One drawing without a frame, which scrolls only for the cards of a house rule."""

    def __init__(self) -> None:
        super().__init__()
        # Inline, because the app's rule for every Panel outranks a default style.
        self.styles.border = ("none", "transparent")
        self.styles.padding = 0
        self._hovered: tuple[str, str] | None = None
        self._selection: Selection | None = None
        self._cards: dict[str, tuple[CardDrawing, list[Content]]] = {}
        self.hinted: Sequence[Mark] = ()

    def show(  # type: ignore[override]
        self,
        referee: Referee,
        seat: int,
        selection: Selection | None,
        ghost: Ghost | None,
        goal: Text = "",
        standings: Text = "",
    ) -> None:
        if selection is not self._selection:
            self._selection, self._hovered = selection, None
        super().show(partial(self._draw, referee, seat, selection, ghost, self.hinted, goal, standings))

    def on_hovered(self, message: Hovered) -> None:
        hovered = None
        match message.token.split():
            case ["place", realm, place] if self._selection and self._selection.ways(realm, place):
                hovered = realm, place
        if hovered != self._hovered:
            self._hovered = hovered
            self.drawing.redraw()

    def _draw(
        self,
        referee: Referee,
        seat: int,
        selection: Selection | None,
        ghost: Ghost | None,
        hinted: Sequence[Mark],
        goal: Text,
        standings: Text,
        width: int,
    ) -> Iterator[Text]:
        rules, realms, mat = referee.rules, referee.realms, referee.round.mats[seat]
        pointed = (selection.pointed or self._hovered) if selection and not ghost else None
        after = ghost.after if ghost else selection.after(*pointed) if selection and pointed else None
        tray = Tray(referee, seat, selection.die if selection else None, after, goal, standings)

        in_a_row = max(1, min(len(realms), width // (SMALL.width + _EDGES)))
        firsts = range(0, len(realms), in_a_row)
        widths, room = _shares(width, in_a_row), self.size.height
        has_large_tray = (
            width >= cards_tray.LARGE_WIDTH and room >= len(firsts) * (MEDIUM.height + 4) + cards_tray.LARGE_HEIGHT
        )
        below = tray.large(_shares(width, 3)) if has_large_tray else tray.small(width)
        height = (room - len(below)) // max(1, len(firsts)) - _EDGES
        fitting = (scale for scale in (LARGE, MEDIUM) if scale.width <= widths[-1] - _EDGES and scale.height <= height)
        scale = next(fitting, SMALL)
        height = max(scale.height, min(height, scale.height + _MOST_SPARE_ROWS)) + _EDGES

        stars, stars_after = realm_stars(rules, realms, mat), realm_stars(rules, realms, after or mat)

        def card(realm: str, width: int) -> list[Content]:
            pen = Pen(
                realm,
                mat.cards.get(realm, ()),
                mat.earned,
                scale,
                selection.die.value if selection else None,
                selection.places[realm] if selection and not ghost else {},
                pointed[1] if pointed and pointed[0] == realm else None,
                ghost.cells if ghost and ghost.marking.realm == realm else frozenset(),
                tuple(die.value for die in mat.hand.dice) if mat.hand else (),
                tuple(Written(mark.value, mark.where) for mark in hinted if mark.realm == realm),
            )
            is_used = mat.hand is not None and realm in dict(mat.hand.placed)
            most = rules.play.most_stars
            drawing = CardDrawing(
                rules.realms[realm], pen, stars[realm], stars_after[realm], most, is_used, width, height
            )
            if realm not in self._cards or self._cards[realm][0] != drawing:
                self._cards[realm] = drawing, drawing.rows()
            return self._cards[realm][1]

        for first in firsts:
            yield from across(*map(card, realms[first : first + in_a_row], widths), gap=0)
        yield from below


def _shares(width: int, count: int) -> list[int]:
    """The widest first."""
    return [width // count + (index < width % count) for index in range(count)]
