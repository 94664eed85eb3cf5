"""Plausible play: faces early, feats late, and the tower when it is in the way."""

from collections.abc import Callable, Sequence
from random import Random

from tableside.engine import Move
from tableside.games.dice_forge.components.faces import MIRROR
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.moves import Buy, End, Fight, KeepTurns, MoveTower, Perform, Roll, Score, Use
from tableside.games.dice_forge.rules import actions, feats, on_request, scoring, tower
from tableside.games.dice_forge.rules.rolling import Rolling
from tableside.games.dice_forge.state import State


def sample(state: State, default: Callable[[], Sequence[Move]], rng: Random) -> Move:
    if state.phase == "scoring":
        return _score(state, rng)
    if state.tracks_part and (not state.task or rng.random() < 0.1):
        return _on_request(state, rng)
    if not (task := state.task):
        return _on_screen(state, rng) if state.on_screen else _at_the_table(state, rng)
    if isinstance(task, Rolling) and not state.on_screen:
        return Roll(tuple(rng.choices([face for face in state.rules.known_faces if face != MIRROR], k=2)))
    usual = default()
    move: Move = usual[0] if usual and (task.always_asks or rng.random() < 0.7) else rng.choice(task.choices(state))
    return move


def _score(state: State, rng: Random) -> Score:
    cards = (str(state.rules.feats[feat].glory) for feat in rng.choices(state.feats, k=rng.randint(3, 7)))
    return Score(scoring.unscored(state)[0], glory=rng.randint(20, 70), cards=tuple(cards))


def _fight(state: State, seat: int, rng: Random) -> Fight:
    reserve = Goods(rng.randint(0, 12), rng.randint(0, 6), rng.randint(0, 6), rng.randint(0, 30))
    named = seat if state.tracks_part else None
    return Fight(named) if tower.objection(state, seat, reserve) else Fight(named, **reserve._asdict())


def _on_request(state: State, rng: Random) -> Move:
    chance = rng.random()
    if chance < 0.1 or scoring.unscored(state) != state.present:
        return _score(state, rng)
    if chance < 0.2:
        return KeepTurns(rng.choice(state.present), round=rng.randint(1, state.rounds))
    if chance < 0.5 or not state.tower:
        return End()
    return (
        MoveTower(rng.choice(on_request.islands(state)))
        if chance < 0.6
        else _fight(state, rng.choice(state.present), rng)
    )


def _at_the_table(state: State, rng: Random) -> Move:
    if not state.tower or state.turn.actions or rng.random() > 0.2:
        return End()
    return _fight(state, state.seat, rng)


def _on_screen(state: State, rng: Random) -> Move:
    legal = list(actions.main_plays(state))
    is_early = state.round <= state.rounds // 2

    def appeal(move: Move) -> float:
        match move:
            case Use(feat):
                return 99 if not is_early or not any(feats.price_of_use(state.rules.feats[feat])) else 0
            case Buy(face):
                return face.worth * (1.5 if is_early else 0.4)
            case Perform(feat):
                return state.rules.feats[feat].cost.worth
            case Fight():
                return 14
        return 2 if isinstance(move, End) else 0

    return max(legal, key=lambda move: appeal(move) * rng.uniform(0.6, 1.4))
