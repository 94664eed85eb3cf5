"""`track=part`: a fight, the tower, a turn or a score, each at any moment. Each drops a step that was left open."""

from collections.abc import Iterator, Sequence

from tableside.engine import Malformed, Move, Rule, RuleTable, WrongStep, always, counted, quote, replace
from tableside.games.dice_forge.moves import End, Fight, KeepTurns, MoveTower, Score
from tableside.games.dice_forge.rules import scoring, tower, turns
from tableside.games.dice_forge.ruleset import ISLANDS
from tableside.games.dice_forge.state import TOWER, TURNS, State, reserve_names


def move_kinds(state: State) -> Sequence[type[Move]]:
    asked_for = state.task.moves if state.task else ()
    return tuple(dict.fromkeys([*asked_for, *((Fight, MoveTower) if state.tower else ()), Score, KeepTurns, End]))


def answers_the_task(state: State, move: Move) -> bool:
    task = state.task
    if task and isinstance(move, Fight) and (move.player != task.seat or move.reserve is None):
        return False
    return task is not None and type(move) in task.moves


def fighter(state: State) -> int | None:
    """Who fights when nobody is named."""
    if isinstance(state.task, tower.Asking):
        return state.task.seat
    if state.keeps_turns:
        return state.seat
    return None if state.present[1:] else state.present[0]


def islands(state: State) -> list[int]:
    return [island for island in ISLANDS if island != state.known_tower]


def with_fighter(state: State, move: Fight) -> Fight:
    seat = fighter(state) if move.player is None else move.player
    if seat is None:
        raise Malformed(f"Say who fights, as in: fight {quote(state.players[state.present[0]])}.")
    return replace(move, player=seat)


def _check_present(state: State, seat: int) -> None:
    if seat not in state.present:
        raise WrongStep(f"{state.players[seat]} has left the table.")


def _fight_objection(state: State, move: Fight) -> str | None:
    assert move.player is not None
    _check_present(state, move.player)
    if state.heroes[move.player].score:
        return f"{state.players[move.player]}'s glory has been added up. A fight would take that score back."
    return tower.objection(state, move.player, move.reserve)


def _fight(state: State, move: Fight) -> State:
    """The reserve of an earlier fight is out of date by now."""
    assert move.player is not None
    state = replace(state, agenda=(), unknown=state.unknown | set(reserve_names(move.player)))
    return tower.fight(state.with_hero(move.player, score=None), move.player, move.reserve)


def _tower_objection(state: State, move: MoveTower) -> str | None:
    return None if move.island in islands(state) else f"The tower is on island {move.island} already."


def _turn_objection(state: State, move: KeepTurns) -> None:
    _check_present(state, move.player)
    if move.round > state.rounds:
        raise Malformed(f"This game has {counted(state.rounds, 'round')}.")


def _scores(state: State) -> Iterator[Score]:
    return (Score(seat, glory=0) for seat in scoring.unscored(state))


RULES: RuleTable[State] = {
    Fight: Rule(_fight, _fight_objection, lambda state: map(Fight, scoring.unscored(state))),
    MoveTower: Rule(
        lambda state, move: replace(state, agenda=(), tower=move.island).knowing(TOWER),
        _tower_objection,
        lambda state: map(MoveTower, islands(state)),
    ),
    Score: Rule(lambda state, move: scoring.apply(replace(state, agenda=()), move), scoring.objection, _scores),
    KeepTurns: Rule(
        lambda state, move: turns.begin(state.knowing(*TURNS), move.round, move.player),
        _turn_objection,
        lambda state: (KeepTurns(seat, round=state.round) for seat in state.present),
    ),
    End: Rule(lambda state, move: turns.end(state.knowing(*TURNS)), candidates=always(End())),
}
