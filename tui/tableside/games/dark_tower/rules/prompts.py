"""Which moves the game takes now, and what it asks."""

from collections.abc import Sequence

from tableside.engine import Move, Prompt
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.rules import board_editing, reminders, rule_table, setup, sites
from tableside.games.dark_tower.state import State

_OF_A_TURN = (moves.TakeBanner, moves.Double, moves.Step, moves.Battle, moves.Quest, moves.Cleanse, moves.Reinforce)
_OF_THE_SPOILS = (moves.Card, moves.Lift, moves.PlaceSite, moves.Share)
_ON_SCREEN = (moves.Spend, moves.Lose, moves.Corrupt, moves.Fall, moves.Place, moves.Remove)


def move_kinds(state: State) -> Sequence[type[Move]]:
    if state.is_over:
        return ()
    if state.tracks_part:
        return _of_the_expedition_alone(state)
    if state.phase == "setup" and setup.due(state) is not moves.Ready:
        return (setup.due(state),)
    notes: Sequence[type[Move]] = (moves.NameVirtues, *_of_the_components(state))
    if state.phase == "setup":
        return (moves.Ready, *notes, *([moves.Place] if state.on_screen else []))
    own = (*_OF_A_TURN, moves.Lock, moves.Upgrade, moves.EndMonth) if state.phase == "turn" else _OF_THE_SPOILS
    travelling = (moves.Advance, moves.Commit, moves.Reclaim) if state.has_expedition else ()
    holding = (moves.Gain, moves.Drop, moves.Trade, *(_ON_SCREEN if state.on_screen else ()))
    return (moves.End, *own, *travelling, *sites.move_kinds(state), *holding, *notes, moves.Finish)


def _of_the_expedition_alone(state: State) -> Sequence[type[Move]]:
    naming = () if state.land else (moves.ChooseExpedition,)
    if not state.has_expedition:
        return (*naming, moves.Finish)
    travelling = (moves.Advance, moves.PlayersAdvance, moves.Commit, moves.PlayersCommit, moves.Reclaim)
    closing = (moves.End,) if state.phase == "spoils" else ()
    notes = _of_the_components(state)
    return (*closing, *travelling, *_OF_THE_SPOILS, *sites.move_kinds(state), *naming, *notes, moves.Finish)


def _of_the_components(state: State) -> Sequence[type[Move]]:
    return (
        moves.NoteTorment,
        moves.PickTorment,
        *([moves.Discard] if state.cards else []),
        *([moves.PathToken] if state.board else []),
        *(board_editing.KINDS if board_editing.can_edit(state) else ()),
    )


def prompt(state: State, task: str) -> Prompt:
    is_last_step = state.phase == "setup" and setup.due(state) is moves.Ready
    told = [*state.news, *reminders.for_the_prompt(state, is_last_step)]
    if state.tracks_part:
        return Prompt(task, asked(state), None, told)
    usual = setup.due(state) if state.phase == "setup" else rule_table.usual(state)
    return Prompt(task, asked(state), usual.verb, told)


def asked(state: State) -> tuple[int, ...]:
    if state.tracks_part:
        return tuple(state.present)
    return (setup.chooser(state) if state.stage == "setup" else state.seat,)
