"""Pawns arriving on islands, and those that they send home."""

from tableside.games.dice_forge.components.goods import Goods, total
from tableside.games.dice_forge.rules import rolling
from tableside.games.dice_forge.rules.gaining import BLESSINGS
from tableside.games.dice_forge.ruleset import Ousting
from tableside.games.dice_forge.state import State


def occupants(state: State, island: int) -> list[int]:
    """The opponents of the player in turn who stand there."""
    return [seat for seat in state.around_from(state.seat)[1:] if state.heroes[seat].pawn == island]


def arrive(state: State, island: int) -> State:
    for _ in occupants(state, island):
        state = _bears(state, state.seat)
    return clear(state, island).with_hero(state.seat, pawn=island)


def clear(state: State, island: int) -> State:
    """Whoever stands there goes home and takes a blessing, before anything else on the agenda."""
    for seat in occupants(state, island):
        state = _bears(state, seat).with_hero(seat, pawn=None).with_news(f"{state.players[seat]} is ousted.")
        state = state.first(*rolling.blessings([seat], "for being ousted", BLESSINGS))
    return state


def from_bears(state: State, seat: int) -> Goods:
    return total(bear.gives for bear in state.effects(seat, Ousting))


def _bears(state: State, seat: int) -> State:
    return state.gaining(seat, from_bears(state, seat), "ousting")
