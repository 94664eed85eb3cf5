"""Plausible play: resources go to the expedition, it heads home in mid-game, and the months pass."""

from collections.abc import Callable, Sequence
from random import Random

from tableside.engine import Move, replace
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.rules import expedition, geography, prompts, routes, rule_table, setup, skulls, spoils
from tableside.games.dark_tower.state import State

_TURNS_A_MONTH = 7
_STEPS_OUT = 9
_CHANCE_OF_AN_END = 0.2
_APPEAL: dict[type[Move], float] = {
    moves.End: 3, moves.TakeBanner: 30, moves.Step: 3, moves.Double: 0.5, moves.Battle: 2, moves.Quest: 1,
    moves.Cleanse: 8, moves.Reinforce: 1, moves.Advance: 2, moves.Upgrade: 1, moves.Lock: 0.3, moves.Card: 9,
    moves.Lift: 9, moves.Share: 9, moves.Altar: 1, moves.Invoke: 0.3, moves.Menhir: 0.3, moves.Workshop: 0.3,
    moves.Statue: 0.3, moves.Lose: 0.3,
}  # fmt: skip


def sample(state: State, list_legal: Callable[[], Sequence[Move]], rng: Random) -> Move:
    if state.tracks_part:
        return _of_the_expedition_alone(state, _unlearned(state, list_legal()), rng)
    if state.phase == "setup":
        return setup.usual(state, lambda kind: rng)[0]
    for move in _pressing(state, rng):
        if type(move) in prompts.move_kinds(state) and rule_table.is_allowed(state, move):
            return move
    legal = [
        move
        for move in _unlearned(state, list_legal())
        if not (isinstance(move, moves.Advance) and move.shows == "start")
    ]
    move = rng.choices(legal, [_APPEAL.get(type(move), 0) for move in legal])[0]
    generous = replace(move, commit=rng.choice((1, 1, 3, 4))) if isinstance(move, moves.Gaining) else move
    return generous if rule_table.is_allowed(state, generous) else move


def _unlearned(state: State, legal: Sequence[Move]) -> Sequence[Move]:
    """Without the steps to a partial board's spaces, so that a seed's game does not change as the board is learned."""
    if state.board and not state.board.partial:
        return legal
    return [move for move in legal if not (isinstance(move, moves.Advance) and move.to)]


def _of_the_expedition_alone(state: State, legal: Sequence[Move], rng: Random) -> Move:
    """No month is counted, so the game ends some time after the expedition's return."""
    if state.phase == "spoils":
        return next(spoils.due(state), moves.End())
    is_late = state.expedition.returns or state.expedition.steps > 3 * _STEPS_OUT or not state.rules.expeditions
    if is_late and rng.random() < _CHANCE_OF_AN_END:
        return moves.Finish(rng.choice(("won", "lost")))
    for move in _homeward(state):
        if rule_table.is_allowed(state, move):
            return move
    usual = [move for move in legal if isinstance(move, moves.Advance | moves.Commit | moves.ChooseExpedition)]
    return rng.choice([move for move in usual if move != moves.Advance("start")] or legal)


def _pressing(state: State, rng: Random) -> list[Move]:
    if state.phase == "spoils":
        return [moves.PlaceSite(rng.choice(geography.corners(state.rules) or [()]))]
    if state.month > 1 and state.turns >= len(state.players) + _TURNS_A_MONTH * (state.month - 1):
        is_won = state.month >= state.rules.play.months - 1 and rng.random() < 0.6
        return [moves.Finish("won") if is_won else moves.EndMonth()]
    if state.skulls.in_tower > 2:
        return [moves.Fall(skulls.safest(state, rng.choice(list(state.rules.kingdoms))))]
    return _homeward(state)


def _homeward(state: State) -> list[Move]:
    if state.expedition.steps < _STEPS_OUT:
        return []
    if not state.board or state.board.partial:
        return [moves.Advance("start")]
    route = routes.way_home(state, state.board)
    return [moves.Advance(to=route.spaces[0])] if route and _is_known(state, route.spaces[0]) else []


def _is_known(state: State, space: str) -> bool:
    return space not in expedition.unknown_tokens(state)
