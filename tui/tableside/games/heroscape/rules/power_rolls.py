"""A power's own d20. The app says what it gives, and the table enters any wounds."""

from collections.abc import Iterator

from tableside.engine import Chance, Malformed, Rule, replace
from tableside.games.heroscape.components.powers import Effect, Power
from tableside.games.heroscape.moves import PowerRoll
from tableside.games.heroscape.rules import spent_powers
from tableside.games.heroscape.state import Held, State


def rollable(state: State, held: Held) -> dict[str, Power]:
    return {key: power for key, power in state.rules.powers_of(state.unit(*held).card).items() if power.results}


def unspent(state: State, held: Held) -> dict[str, Power]:
    return {key: power for key, power in rollable(state, held).items() if key not in state.unit(*held).spent}


def succeeds(state: State, move: PowerRoll) -> bool:
    return state.rules.powers[move.power].succeeds((move.d20 or 0) + (move.plus or 0))


def _boosts(state: State, seat: int) -> Iterator[tuple[Power, Effect]]:
    for unit in state.armies[seat]:
        for power in state.rules.powers_of(unit.card).values() if unit.standing else ():
            yield from ((power, effect) for effect in power.effects or () if effect.does == "d20" and effect.aura)


def usual_plus(state: State, seat: int, key: str) -> int:
    """What the army's other powers are sure to add."""
    return sum(effect.by for _, effect in _boosts(state, seat) if effect.power == key)


def boosting(state: State, seat: int, key: str) -> list[Power]:
    """The army's powers that add to the roll, or that may."""
    return [power for power, effect in _boosts(state, seat) if effect.power in (key, None)]


def _spelled_out(state: State, move: PowerRoll) -> PowerRoll:
    if move.plus is not None:
        return move
    return replace(move, plus=usual_plus(state, move.player, move.power) or None)


def _roll(state: State, move: PowerRoll) -> Chance | None:
    if move.d20 is not None:
        return None
    return Chance(move.verb, [range(1, state.rules.play.initiative_die + 1)], lambda d20: replace(move, d20=d20))


def _objection(state: State, move: PowerRoll) -> str | None:
    if (move.d20 or 0) > (sides := state.rules.play.initiative_die):
        raise Malformed(f"The die shows 1 to {sides}, not {move.d20}.")
    unit = state.unit(move.player, move.card)
    if move.power in unit.spent:
        return f"{unit.card.title} is done with {state.rules.powers[move.power].name} in this game."
    return None if unit.life else f"{unit.card.title} is destroyed."


def _candidates(state: State) -> Iterator[PowerRoll]:
    return (PowerRoll(*held, key) for held in state.held for key in unspent(state, held))


def _apply(state: State, move: PowerRoll) -> State:
    held, until = (move.player, move.card), state.rules.powers[move.power].until
    if until == "landed":
        return spent_powers.seen(state, held) if succeeds(state, move) else spent_powers.miss_landing(state, held)
    is_over = until == "used" or (until and succeeds(state, move))
    return spent_powers.spend(state, held, move.power) if is_over else state


RULE: Rule[State] = Rule(_apply, _objection, _candidates, _spelled_out, _roll)
