"""Who has won."""

from collections.abc import Sequence
from fractions import Fraction

from tableside.engine import Outcome, highest, listed, show
from tableside.games.small_world.state import State


def leaders(state: State) -> tuple[int, ...]:
    return highest({seat: state.coins(seat) for seat in state.present})


def purses_to_count(state: State) -> list[int]:
    """The players whose coins the result waits for."""
    return [] if state.is_shared else [seat for seat in state.present if seat in state.untold_coins]


def uncounted(state: State) -> list[int]:
    """The tied players whose tokens only the table can count."""
    if state.on_screen or state.is_shared or not (state.forces or state.tracks_part):
        return []
    tied = leaders(state)
    return [seat for seat in tied if seat not in state.tie_tokens] if len(tied) > 1 else []


def outcome(state: State, totals: Sequence[Fraction]) -> Outcome:
    if untold := [state.players[seat] for seat in state.present if seat in state.untold_coins]:
        return Outcome((), "The table settles who won.", f"The app was not told the coins of {listed(untold)}.")
    among = " among those still playing" if state.setup.absent else ""
    winners, most = leaders(state), f"The most coins{among} win."
    rule = most
    if len(winners) > 1:
        tokens = {seat: 0 if state.is_shared else _tokens(state, seat) for seat in winners}
        winners = highest(tokens)
        rule = f"The tie{among} goes to the most race tokens on the board, {max(tokens.values())}."
    names, coins = listed(state.players[seat] for seat in winners), show(totals[winners[0]])
    if len(winners) > 1:
        return Outcome(winners, f"{names} share the win with {coins} coins.", most if among else "")
    return Outcome(winners, f"{names} wins with {coins} coins.", rule)


def _tokens(state: State, seat: int) -> int:
    if not state.on_screen:
        return state.tie_tokens.get(seat, 0)
    return sum(state.on_board(force.race) for force in state.forces_of(seat))
