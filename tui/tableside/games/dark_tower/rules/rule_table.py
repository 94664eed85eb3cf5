"""The rule of each move, and which moves make sense now."""

from collections.abc import Sequence

from tableside.engine import Move, Rule, RuleTable, replace
from tableside.games.dark_tower import moves as verbs
from tableside.games.dark_tower.rules import (
    actions,
    advancing,
    board_editing,
    heroes,
    holdings,
    preparing,
    reward_cards,
    seats,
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
    preparing, torments, turns, heroes, actions, advancing, reward_cards, spoils, sites, holdings, trading, skulls,
    board_editing,
)  # fmt: skip

RULES: RuleTable[State] = {kind: _for_those_present(rule) for module in _TOPICS for kind, rule in module.RULES.items()}

_OF_A_TURN = (verbs.TakeBanner, verbs.Double, verbs.Step, verbs.Battle, verbs.Quest, verbs.Cleanse, verbs.Reinforce)
_OF_THE_SPOILS = (verbs.Card, verbs.Lift, verbs.PlaceSite, verbs.Share)
_ON_SCREEN = (verbs.Spend, verbs.Lose, verbs.Corrupt, verbs.Fall, verbs.Place, verbs.Remove)


def move_kinds(state: State) -> Sequence[type[Move]]:
    if state.phase == "over":
        return ()
    if state.tracks_part:
        return _of_the_expedition_alone(state)
    if state.phase == "setup" and preparing.due(state) is not verbs.Ready:
        return (preparing.due(state),)
    notes: Sequence[type[Move]] = (verbs.NameVirtues, *_of_the_components(state))
    if state.phase == "setup":
        return (verbs.Ready, *notes, *([verbs.Place] if state.on_screen else []))
    own = (*_OF_A_TURN, verbs.Lock, verbs.Upgrade, verbs.EndMonth) if state.phase == "turn" else _OF_THE_SPOILS
    travelling = (verbs.Advance, verbs.Commit, verbs.Reclaim) if state.has_expedition else ()
    holding = (verbs.Gain, verbs.Drop, verbs.Trade, *(_ON_SCREEN if state.on_screen else ()))
    return (verbs.End, *own, *travelling, *sites.move_kinds(state), *holding, *notes, verbs.Finish)


def _of_the_expedition_alone(state: State) -> Sequence[type[Move]]:
    naming = () if state.land else (verbs.ChooseExpedition,)
    if not state.has_expedition:
        return (*naming, verbs.Finish)
    travelling = (verbs.Advance, verbs.PlayersAdvance, verbs.Commit, verbs.PlayersCommit, verbs.Reclaim)
    closing = (verbs.End,) if state.phase == "spoils" else ()
    notes = _of_the_components(state)
    return (*closing, *travelling, *_OF_THE_SPOILS, *sites.move_kinds(state), *naming, *notes, verbs.Finish)


def _of_the_components(state: State) -> Sequence[type[Move]]:
    return (
        verbs.NoteTorment,
        verbs.PickTorment,
        *([verbs.Discard] if state.cards else []),
        *([verbs.PathToken] if state.board else []),
        *(board_editing.KINDS if board_editing.can_edit(state) else ()),
    )


def usual(state: State) -> Move:
    """The move that `go` plays after setup."""
    due = spoils.due(state) if state.phase == "spoils" else ()
    return next((move for move in due if is_allowed(state, move)), verbs.End())


def is_allowed(state: State, move: Move) -> bool:
    return RULES[type(move)].allows(state, move)
