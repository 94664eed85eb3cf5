"""The realm cards side by side, as large as fits, above the tray."""

from collections.abc import Iterator, Sequence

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
from tableside.ui.kit.boxes import EDGES
from tableside.ui.kit.text import Text

_MOST_SPARE_ROWS = 8
"""Beyond these a card would be mostly empty."""


def rows(
    referee: Referee,
    seat: int,
    selection: Selection | None,
    ghost: Ghost | None,
    hinted: Sequence[Mark],
    hovered: tuple[str, str] | None,
    goal: Text,
    standings: Text,
    drawn: dict[str, tuple[CardDrawing, list[Content]]],
    width: int,
    room: int,
) -> Iterator[Text]:
    """`drawn` keeps each realm's last drawing, so that a card that has not changed is not drawn again."""
    rules, realms, mat = referee.rules, referee.realms, referee.round.mats[seat]
    pointed = (selection.pointed or hovered) if selection and not ghost else None
    after = ghost.after if ghost else selection.after(*pointed) if selection and pointed else None
    tray = Tray(referee, seat, selection.die if selection else None, after, goal, standings)

    in_a_row = max(1, min(len(realms), width // (SMALL.width + EDGES)))
    firsts = range(0, len(realms), in_a_row)
    widths = _shares(width, in_a_row)
    has_large_tray = (
        width >= cards_tray.LARGE_WIDTH and room >= len(firsts) * (MEDIUM.height + 4) + cards_tray.LARGE_HEIGHT
    )
    below = tray.large(_shares(width, 3)) if has_large_tray else tray.small(width)
    height = (room - len(below)) // max(1, len(firsts)) - EDGES
    fitting = (scale for scale in (LARGE, MEDIUM) if scale.width <= widths[-1] - EDGES and scale.height <= height)
    scale = next(fitting, SMALL)
    height = max(scale.height, min(height, scale.height + _MOST_SPARE_ROWS)) + EDGES
    # A notice takes rows from the board. The cards' bottom edge goes first, then the line with the score.
    lacking = height + len(below) - room if len(firsts) == 1 else 0
    below = below[1:] if lacking == 2 else below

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
            rules.realms[realm], pen, stars[realm], stars_after[realm], most, is_used, width, height, lacking < 1
        )
        if realm not in drawn or drawn[realm][0] != drawing:
            drawn[realm] = drawing, drawing.rows()
        return drawn[realm][1]

    for first in firsts:
        yield from across(*map(card, realms[first : first + in_a_row], widths), gap=0)
    yield from below


def _shares(width: int, count: int) -> list[int]:
    """The widest first."""
    return [width // count + (index < width % count) for index in range(count)]
