"""A whole card: its name, its boxes, its rule and its stars."""

from collections.abc import Sequence

from textual.content import Content

from tableside.engine import counted, frozen
from tableside.games.rolling_realms.ruleset import Realm
from tableside.games.rolling_realms.screen import card_art, card_signs
from tableside.games.rolling_realms.screen.card_pen import SMALL, Block, Pen, across, centred, level_with
from tableside.games.rolling_realms.screen.card_signs import coloured
from tableside.ui.kit.boxes import EDGES, LIGHT, boxed
from tableside.ui.kit.text import CHOSEN, GOOD, KEY, MUTED, STRONG, Text, joined, styled, wrapped

_NARROWEST_MARGIN = 10
_LARGE_STAR = ("  ▄█▄  ", "▀█████▀", " █▀ ▀█ ")
_RULE_ROWS = 3


@frozen()
class CardDrawing:
    """All that a card's rows depend on."""

    realm: Realm
    pen: Pen
    stars: int
    stars_after: int
    """With the mark that is being previewed."""
    most_stars: int
    is_used: bool
    width: int
    height: int
    has_bottom: bool = True
    """Without its bottom edge, a card is a row lower and has its stars beside its name."""

    def rows(self) -> list[Content]:
        width, side = self.width - 2, styled(LIGHT.down, LIGHT.style)
        title = self.realm.name if self.has_bottom else f"{self.stars_after}★ {self.realm.name}"
        top, bottom = boxed([], self.width, title, self._stars())
        inside = (joined(side, row, side) for row in centred(self._inside(width, self.height - EDGES), width))
        return [top, *inside, *([bottom] if self.has_bottom else ())]

    def _inside(self, width: int, height: int) -> Sequence[Text]:
        """The boxes, and as much of the rule as fits below them or beside them."""
        art = [styled(row) for row in card_art.draw(self.realm.layout, self.pen)]
        spare = height - self.pen.scale.height
        stars = self._large_stars(width) if self.pen.is_large and spare >= len(_LARGE_STAR) + _RULE_ROWS - 1 else []
        room, margin = height - len(art) - len(stars), width - max(row.cell_length for row in art) - 1
        texts = [styled(text, MUTED) for text in (self.realm.text, self.realm.hint) if text]
        rule = next((rows for text in texts if len(rows := wrapped(text, width - 2)) <= room), [])
        beside = wrapped(texts[-1], margin) if texts and not rule and margin >= _NARROWEST_MARGIN else []
        if 0 < len(beside) <= len(art):
            art = across(centred(art, width - margin - 1), level_with(art, *beside))
        # The boxes stay where they are when the lines of a die's places come and go below them.
        above = max(0, min(room - len(rule), (spare - len(stars) - _RULE_ROWS + 1) // 2))
        return [*[""] * above, *art, *[""] * (room - len(rule) - above), *rule, *stars]

    def _large_stars(self, width: int) -> list[Content]:
        def star(index: int) -> Block:
            if index >= self.stars_after:
                return centred(["", coloured(card_signs.OPEN), ""], len(_LARGE_STAR[0]))
            return [styled(row, KEY if index < self.stars else GOOD) for row in _LARGE_STAR]

        rows = across(*map(star, range(self.most_stars)))
        return rows if rows and rows[0].cell_length <= width else []

    def _stars(self) -> Content:
        row = card_signs.stars(self.stars_after, self.most_stars)
        used = styled("used " if self.pen.scale == SMALL else "used this turn · ", MUTED) if self.is_used else ""
        if self.stars_after != self.stars:
            count = styled(f"{self.stars}→{counted(self.stars_after, 'star')}", CHOSEN)
        else:
            count = styled(counted(self.stars, "star"), STRONG)
        label = joined(coloured(row), " ", count)
        return joined(used, label) if styled(used).cell_length + label.cell_length <= self.width - 6 else label
