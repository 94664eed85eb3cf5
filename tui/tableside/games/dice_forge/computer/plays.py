"""The plays that are worth trying, and the one to make without a search."""

from collections.abc import Iterator
from typing import Any

from tableside.engine import Move, replace
from tableside.games.dice_forge.computer import evaluation
from tableside.games.dice_forge.computer.all_prospects import AllProspects
from tableside.games.dice_forge.computer.features import Weights
from tableside.games.dice_forge.computer.prospects import Prospects
from tableside.games.dice_forge.computer.turn_estimate import TurnEstimate
from tableside.games.dice_forge.moves import Buy, End, Extra, Hammer, MoveTower, Pass, Pay, Placing, Take, Use
from tableside.games.dice_forge.rules import actions, feats
from tableside.games.dice_forge.rules.gaining import Gaining, Hammering
from tableside.games.dice_forge.rules.losing import Losing
from tableside.games.dice_forge.rules.sanctuary import Forging, Voyage
from tableside.games.dice_forge.rules.tower import Moving, Toll
from tableside.games.dice_forge.ruleset import Blessings, Gain
from tableside.games.dice_forge.state import State, Task, answered, settled

THOROUGH = 6
"""The breadth from which every face and both dice are tried."""


def worth_trying(state: State, weights: Weights, breadth: int) -> list[Move]:
    if task := state.task:
        return _answers(state, task, weights, breadth)
    if free := _free_use(state):
        return [free]
    table = AllProspects(state, weights)
    estimate = TurnEstimate(table)
    places = table.prospects(state.seat).places if state.hero.reserve.gold else []
    moves = [move for move in _ranked(estimate, state) if not isinstance(move, End)][:breadth]
    if breadth >= THOROUGH and not actions.objection(state, Extra()) and state.turn.offering:
        moves.append(Extra())
    if breadth >= THOROUGH:
        moves += [Buy(face) for face, gold, _ in estimate.faces() if gold <= state.hero.reserve.gold]
    found: list[Move] = [*map(Use, feats.usable(state))]
    for move in dict.fromkeys(moves):
        ways = _placings(move, table, 2 if breadth >= THOROUGH and places else 1)
        found += [way for way in ways if not actions.objection(state, way)]  # type: ignore[arg-type]
    return [*found, End()]


def quick(state: State, weights: Weights) -> Move:
    if task := state.task:
        return _quick_answer(state, task, weights)
    if free := _free_use(state):
        return free
    table = AllProspects(state, weights)
    estimate, reserve = TurnEstimate(table), state.hero.reserve
    for key in feats.usable(state):
        feat = state.rules.feats[key]
        if feat.when == "once":
            if not table.prospects(state.seat).standing.turns:
                return Use(key)
        elif isinstance(effect := feat.effect, Gain):
            traded = reserve.minus(effect.price).plus(effect.gives.options[0])
            if estimate.best(traded, state.tower) > estimate.best(reserve, state.tower):
                return Use(key)
    return _placings(_ranked(estimate, state)[0], table, 1)[0]


def _ranked(estimate: TurnEstimate, state: State) -> list[Move]:
    options = sorted(estimate.options(state.hero.reserve, state.tower), key=lambda option: -round(option[0], 6))
    return [move for _, move in options]


def _placings(move: Move, table: AllProspects, count: int) -> list[Move]:
    if not isinstance(move, Placing):
        return [move]
    places = table.prospects(table.state.deciding).places[:count]
    return [replace(move, die=die, over=over) for die, over in places]


def _free_use(state: State) -> Use | None:
    """A free reinforcement is always used, and one that rolls comes before one that chooses."""
    free = [key for key in feats.usable(state) if actions.is_free(state, key)]
    rolling = [key for key in free if isinstance(state.rules.feats[key].effect, Blessings)]
    return Use((rolling or free)[0]) if free else None


def _answers(state: State, task: Task[Any], weights: Weights, breadth: int) -> list[Move]:
    choices: list[Move] = list(task.choices(state))
    if isinstance(task, Moving):
        islands = TurnEstimate(AllProspects(state, weights)).islands(state.hero.reserve)
        return [MoveTower(island) for _, island in islands[:breadth]]
    if isinstance(task, Hammering) and breadth < THOROUGH:
        return list(dict.fromkeys([_quick_answer(state, task, weights), choices[0], choices[-1]]))
    if isinstance(task, Forging | Voyage):
        table = AllProspects(state, weights)
        count = 2 if isinstance(task, Forging) or breadth >= THOROUGH else 1
        faces = {getattr(move, "face", None): move for move in choices}
        return [way for move in faces.values() for way in _placings(move, table, count)] or choices
    return choices


def _quick_answer(state: State, task: Task[Any], weights: Weights) -> Move:
    has_begun = state.turn.actions > 0
    if isinstance(task, Moving):
        return _answers(state, task, weights, 1)[0]
    if isinstance(task, Gaining | Hammering | Losing | Toll):
        own = AllProspects(state, weights, has_begun).prospects(task.seat)
        return max(_priced_answers(state, task, own), key=lambda each: round(each[0], 6))[1]

    def worth(move: Move) -> float:
        return round(evaluation.lead(settled(answered(state, move)), task.seat, weights, has_begun), 6)

    return max(_answers(state, task, weights, 1), key=worth)


def _priced_answers(state: State, task: Task[Any], own: Prospects) -> Iterator[tuple[float, Move]]:
    reserve = state.heroes[task.seat].reserve
    for move in task.choices(state):
        match move:
            case Hammer(gold) if isinstance(task, Hammering):
                kept = own.of_reserve(reserve.gold + task.gold - gold, reserve.sun, reserve.moon)
                yield own.of_hammering(gold) + kept, move
            case Take(goods):
                kept = own.of_reserve(*reserve.plus(goods)[:3])
                hammered = own.of_reserve(*reserve.plus(goods._replace(gold=0))[:3]) + goods.gold * own.hammer_rate
                yield max(kept, hammered) + goods.glory, move
            case Pay(goods):
                left = reserve.minus(goods)
                yield own.of_reserve(*left[:3]) + left.glory, move
            case _:
                # Against the tower, a card's help is better than giving up, and worse than paying.
                yield -2e6 if isinstance(move, Pass) else -1e6, move
