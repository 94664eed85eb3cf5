"""The places on the board where a hint's moves would be played."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from textual.content import Content

from tableside.engine import Move
from tableside.games.dice_forge.components.faces import Face
from tableside.games.dice_forge.moves import Buy, Fight, MoveTower, Perform, Placing
from tableside.games.dice_forge.state import State
from tableside.ui.kit.offers import Offers
from tableside.ui.kit.text import Text, joined, styled

MARK, STYLE = "◆", "bold reverse $text-success"


class HintMarks(NamedTuple):
    feats: tuple[str, ...] = ()
    islands: tuple[int | None, ...] = ()
    """Where the tower is fought, or is moved to."""
    faces: tuple[Face, ...] = ()
    """In the sanctuary."""
    places: tuple[tuple[int, int], ...] = ()
    """The die and the place on it, both from 0, of each face that the deciding player gives up."""


NONE = HintMarks()


def of(state: State, moves: Sequence[Move]) -> HintMarks:
    dice, places = list(state.heroes[state.deciding].dice), []
    for move in moves:
        if isinstance(move, Placing) and move.die and move.over in dice[move.die - 1].faces:
            dice[move.die - 1] = dice[move.die - 1].forged(move.face, move.over)
            places.append((move.die - 1, dice[move.die - 1].up))
    moved = tuple(move.island for move in moves if isinstance(move, MoveTower))
    return HintMarks(
        tuple(move.feat for move in moves if isinstance(move, Perform)),
        moved or tuple(state.tower for move in moves if isinstance(move, Fight)),
        tuple(move.face for move in moves if isinstance(move, Buy)),
        tuple(places),
    )


def lit(text: Text) -> Content:
    return styled(MARK + styled(text).plain, STYLE)


def among(offers: Offers, key: str) -> Offers:
    """With the answer that has that key marked."""
    marked = [
        replace(offer, label=joined(offer.label, " ", lit(""))) if offer.key == key and offer.label else offer
        for offer in offers.offers
    ]
    return replace(offers, offers=marked)
