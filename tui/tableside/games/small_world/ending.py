"""Who has won."""

from collections.abc import Sequence
from fractions import Fraction

from tableside.engine.numbers import show
from tableside.engine.prose import listed
from tableside.engine.sheet import Outcome, highest
from tableside.games.small_world.world import World


def leaders(world: World) -> tuple[int, ...]:
    return highest({seat: world.coins(seat) for seat in world.seats})


def uncounted(world: World) -> list[int]:
    """The tied players whose tokens only the table can count."""
    if world.on_screen or world.is_shared or not world.forces:
        return []
    tied = leaders(world)
    return [seat for seat in tied if seat not in world.tie_tokens] if len(tied) > 1 else []


def outcome(world: World, totals: Sequence[Fraction]) -> Outcome:
    winners, rule = leaders(world), "The most coins win."
    if len(winners) > 1:
        tokens = {seat: 0 if world.is_shared else _tokens(world, seat) for seat in winners}
        winners = highest(tokens)
        rule = f"The tie goes to the most race tokens on the board, {max(tokens.values())}."
    names, coins = listed(world.players[seat] for seat in winners), show(max(totals))
    if len(winners) > 1:
        return Outcome(winners, f"{names} share the win with {coins} coins.")
    return Outcome(winners, f"{names} wins with {coins} coins.", rule)


def _tokens(world: World, seat: int) -> int:
    if not world.on_screen:
        return world.tie_tokens.get(seat, 0)
    return sum(world.on_board(force.race) for force in world.forces_of(seat))
