"""The rule of each move."""

from tableside.engine import Move, Rule, RuleTable, replace
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.rules import (
    actions,
    advancing,
    board_editing,
    heroes,
    holdings,
    reward_cards,
    seats,
    setup,
    sites,
    skulls,
    spoils,
    torments,
    trading,
    turns,
)
from tableside.games.dark_tower.state import State


def _for_those_present(rule: Rule[State]) -> Rule[State]:
    return replace(
        rule, objection=lambda state, move: rule.objection(state, move) or seats.absence_objection(state, move)
    )


_TOPICS = (
    setup, torments, turns, heroes, actions, advancing, reward_cards, spoils, sites, holdings, trading, skulls,
    board_editing,
)  # fmt: skip

RULES: RuleTable[State] = {kind: _for_those_present(rule) for module in _TOPICS for kind, rule in module.RULES.items()}


def usual(state: State) -> Move:
    """The move that `go` plays after setup."""
    due = spoils.due(state) if state.phase == "spoils" else ()
    return next((move for move in due if is_allowed(state, move)), moves.End())


def is_allowed(state: State, move: Move) -> bool:
    return RULES[type(move)].allows(state, move)
