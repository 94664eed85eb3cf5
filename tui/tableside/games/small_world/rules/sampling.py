"""Plausible random play."""

from collections.abc import Sequence
from random import Random

from tableside.engine import Move
from tableside.games.small_world.components.counts import Counts
from tableside.games.small_world.moves import Conquer, Decline, Gamble, Score, TellCoins, TellRaces, TellTurn, Tokens
from tableside.games.small_world.rules import attacks, ending, income, miscounts, row
from tableside.games.small_world.rules.reach import reach_in
from tableside.games.small_world.state import State

_WEIGHTS = {"conquer": 40, "gamble": 6, "copy": 20, "catapult": 3, "hire": 5, "abandon": 0.03, "end": 0.2, "share": 0}


def telling(state: State, rng: Random) -> Move | None:
    """The next thing that the app has not been told."""
    if state.is_over:
        return next((TellCoins(seat, rng.randint(50, 90)) for seat in ending.purses_to_count(state)), None)
    if not state.knows_round:
        return TellTurn(rng.choice(state.present), round=rng.randint(1, max(1, state.rounds // 2)))
    if state.seat in state.untold_races and state.turn.phase == "playing" and not state.active(state.seat):
        races = rng.sample(free := row.next_races(state), min(len(free), rng.randint(1, 2)))
        declined = races[1] if races[1:] else None
        return TellRaces(state.seat, active=races[0], power=rng.choice(row.next_powers(state)), declined=declined)
    return (
        TellCoins(state.seat, rng.randint(5, 40)) if state.seat in state.untold_coins and rng.random() < 0.2 else None
    )


def sample(state: State, legal: Sequence[Move], rng: Random) -> Move:
    active = state.active(state.seat)
    if Decline() in legal and active and state.round < state.rounds and rng.random() < 0.35 * (active.turns - 1):
        return Decline()
    options = [move for move in legal if not isinstance(move, Decline)]
    options = [move for move in options if not isinstance(move, Conquer) or attacks.is_plain(reach_in(state), move)]
    if any(isinstance(move, Conquer) for move in options):
        options = [move for move in options if not isinstance(move, Gamble)]
    move = rng.choices(options, [_WEIGHTS.get(move.verb, 1) for move in options])[0]
    if isinstance(move, Tokens):
        return Tokens(move.player, rng.randint(6, 16))
    return _score(state, rng) if move.verb == Score.verb else move


def _score(state: State, rng: Random) -> Score:
    active, last = state.active(state.seat), state.last_counts.get(state.seat, Counts())
    regions = min(active.came_with, rng.randint(3, 4) + 2 * active.turns) if active else 0
    before = last.regions if state.turn.phase == "declined" else last.declined
    supply = sum(state.rules.races[force.race].supply for force in state.declined(state.seat))
    holdings = {"regions": regions, "declined": min(supply, max(1, before - rng.randint(0, 2)))}
    own, caused = income.relevant(state)
    extras = {name: rng.randint(0, 2) for name in own} | {name: int(rng.random() < 0.3) for name in caused}
    score = Score(**(extras | holdings), gone=())
    return Score(**holdings, gone=()) if miscounts.objection(state, score) else score
