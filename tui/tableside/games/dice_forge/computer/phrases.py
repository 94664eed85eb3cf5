"""The words of the computer's reasons."""

from collections import Counter
from collections.abc import Sequence

from tableside.engine import Move, counted, listed
from tableside.games.dice_forge.components.faces import in_prose, in_words
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.computer.features import Standing
from tableside.games.dice_forge.computer.result import Result
from tableside.games.dice_forge.moves import (
    Borrow,
    Buy,
    ChooseDie,
    Copy,
    End,
    Extra,
    Fight,
    ForgeFace,
    Give,
    Hammer,
    MoveTower,
    Pay,
    Perform,
    Placing,
    Take,
    Use,
)
from tableside.games.dice_forge.rules import actions
from tableside.games.dice_forge.ruleset import Blessings, Feat, Forge, Gain, Ousting, Plain, Room, Track
from tableside.games.dice_forge.state import State


def more(goods: Goods) -> str:
    return listed(f"{count} more {resource}" for resource, count in goods.items())


def winning(prize: int, chance: float, lower: float) -> str:
    if chance == 1:
        return f"is sure to win the tower's {prize} glory"
    return f"wins the tower's {prize} glory {chance:.0%} of the time" + (f" instead of {lower:.0%}" if lower else "")


def without_a_rival(state: State, moves: Sequence[Move]) -> str:
    first = moves[0]
    if isinstance(first, Use) and actions.is_free(state, first.feat):
        return "costs nothing, and must come before the action"
    if isinstance(first, End) and not actions.has_something_left(state):
        return "is all that is left, since nothing more can be paid for"
    return "is the only play that gains anything"


def still_open(state: State, move: Move) -> str:
    if isinstance(move, Perform):
        return f"can still pay for the {state.rules.feats[move.feat].short} this turn"
    if isinstance(move, Buy):
        return f"can still buy the {move.face.in_prose} face this turn"
    return "can still fight the tower this turn"


def of_card(feat: Feat, standing: Standing) -> str:
    """What a card that was just taken goes on to do. Empty for one that only brings resources at once."""
    each_turn = f"in each of the {standing.turns} turns left" if standing.turns != 1 else "in the last turn"
    match feat.effect:
        case Gain(gives=gives, price=price) if feat.when == "reinforcement" and any(price):
            return f"can turn {price.in_prose} into {gives.in_prose} {each_turn}"
        case Gain(gives=gives) if feat.when == "reinforcement":
            return f"gains {gives.in_prose} {each_turn}"
        case Gain(gives=gives) if feat.when == "once":
            return f"has {gives.in_prose} at hand for when it is needed"
        case Blessings() if feat.when == "reinforcement":
            return f"rolls once more {each_turn}"
        case Track(marks=marks):
            return f"can hammer {max(marks)} gold into {sum(marks.values())} glory"
        case Room(holds=holds):
            return f"has room for {more(holds)}"
        case Ousting(gives=gives):
            return f"gains {gives.in_prose} from every ousting"
        case Forge(faces=faces):
            face = in_words(faces, "or") if len(faces) == 1 else faces[0].kind
            return f"has the {face} face for the {counted(standing.blessings, 'blessing')} left"
        case Plain(kind="boar"):
            return "gains whenever the boar is rolled"
        case Plain(kind="repeat"):
            return "can take one good roll twice"
    return ""


def rival(best: Result, other: Result) -> str:
    """The other plan, by all that it has and the best has not, so that every difference is one of the named plays."""
    state = best.start
    own, missing = _only_in(other.moves, best.moves), _only_in(best.moves, other.moves)
    pays = other.surcharge.minus(best.surcharge)
    extra = f" (with {pays.in_prose} for the extra action)" if any(pays) else ""
    if not own:
        if isinstance(other.moves[0], End):
            return "ending the turn"
        return f"not {_all_of(state, missing, 'or')}{extra}" if missing else _other_order(other, extra)
    faces, chosen = ([move.face for move in plan.moves if isinstance(move, Buy)] for plan in (other, best))
    if set(faces) == set(chosen) and all(isinstance(move, Buy) for move in own):
        return listed(_forging(move) for move in own if isinstance(move, Buy)) + extra
    # A face that both buy is no difference, wherever it is forged.
    own = [move for move in own if not isinstance(move, Buy) or move.face not in chosen]
    if not own:
        return f"not buying {in_prose([face for face in chosen if face not in faces])}{extra}"
    if len(_only_in(best.moves, ())) == len(missing):  # the two share nothing
        return f"{_all_of(state, own)}{extra}"
    return f"{_all_of(state, own)} {'instead' if missing else 'as well'}{extra}"


def _only_in(moves: Sequence[Move], others: Sequence[Move]) -> list[Move]:
    only = (Counter(moves) - Counter(others)).elements()
    return [move for move in only if not isinstance(move, End | Extra)]


def _other_order(other: Result, extra: str) -> str:
    return f"the same moves{extra}" if extra else f"{doing(other.start, other.moves[0])} first"


def _all_of(state: State, moves: Sequence[Move], word: str = "and") -> str:
    """The faces are told together, and so are the cards, without the die that one is used on."""
    if any(isinstance(move, Perform) for move in moves):
        moves = [move for move in moves if not isinstance(move, ChooseDie | ForgeFace | Give)]
    faces = [move.face for move in moves if isinstance(move, Buy)]
    cards = [_card(state, move.feat) for move in moves if isinstance(move, Perform)]

    def told(move: Move) -> str:
        if isinstance(move, Buy):
            return f"buying {in_prose(faces)} as {'faces' if faces[1:] else 'a face'}"
        return f"taking {listed(cards, word)}" if isinstance(move, Perform) else doing(state, move)

    return listed(dict.fromkeys(map(told, moves)), word)


def _card(state: State, key: str) -> str:
    return f"the {'last ' * (state.left(key) == 1)}{state.rules.feats[key].short}"


def _forging(move: Placing) -> str:
    return f"forging {move.face.in_prose} on die {move.die}" + (f" over {move.over.in_prose}" if move.over else "")


def doing(state: State, move: Move) -> str:
    match move:
        case Buy(face):
            return f"buying {face.in_prose} as a face"
        case Perform(feat):
            return f"taking {_card(state, feat)}"
        case Use(feat):
            return f"using the {state.rules.feats[feat].short}"
        case ForgeFace():
            return _forging(move)
        case Take(goods):
            return f"taking {goods.in_prose}"
        case Pay(goods):
            return f"paying {goods.in_prose}"
        case Hammer(gold):
            return f"putting {gold} gold on the Hammer" if gold else "keeping the gold off the Hammer"
        case Copy(face):
            return f"copying {face.in_prose}"
        case ChooseDie(die):
            return f"rolling die {die}"
        case Borrow(first, second):
            return f"borrowing {in_prose([first, second])}"
        case Give(player):
            return f"giving the boar to {state.players[player]}"
        case MoveTower(island):
            return f"moving the tower to island {island}"
        case Fight():
            return "fighting the tower"
    return "passing"
