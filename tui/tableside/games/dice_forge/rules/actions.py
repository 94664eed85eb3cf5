"""What the player in turn may do once the blessings are settled."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from tableside.engine import Malformed, Move
from tableside.games.dice_forge.components.goods import NOTHING, Goods
from tableside.games.dice_forge.moves import Buy, End, Extra, Fight, Perform, Use
from tableside.games.dice_forge.rules import feats, sanctuary, tower
from tableside.games.dice_forge.state import State

Action: TypeAlias = Buy | Perform | Fight | Extra

_ALIKE = "One offering buys no two faces alike. The extra action can be a second offering."


def move_kinds(state: State) -> Sequence[type[Move]]:
    fights: tuple[type[Move], ...] = (Fight,) if state.tower else ()
    return (End, Use, Buy, Perform, *fights, Extra) if state.on_screen else (End, *fights)


def main_plays(state: State) -> Iterator[Move]:
    """The legal moves, with each face forged only over the weakest. The usual move comes first."""
    candidates: list[Action] = [Fight()] if state.tower else []
    uses = feats.usable(state) if state.on_screen else []
    free = [key for key in uses if is_free(state, key)]
    yield from map(Use, free)
    yield End()
    yield from (Use(key) for key in uses if key not in free)
    if state.on_screen:
        faces = sanctuary.affordable(state, state.seat)
        candidates += [*(sanctuary.placed(state, state.seat, Buy(face)) for face in faces)]
        candidates += [*affordable_feats(state), Extra()]
    yield from (move for move in candidates if not objection(state, move))


def has_something_left(state: State) -> bool:
    """Whether ending the turn would pass up something affordable. A one-use card can wait, and does not count."""
    return any(
        isinstance(move, Buy | Perform | Fight)
        or (isinstance(move, Use) and state.rules.feats[move.feat].when == "reinforcement")
        for move in main_plays(state)
    )


def can_afford(state: State, *kinds: type[Move]) -> bool:
    return any(isinstance(move, kinds) for move in main_plays(state))


def can_fight(state: State) -> bool:
    return bool(state.tower) and not state.task and not objection(state, Fight())


def can_take_unlocked_card(state: State) -> bool:
    """Whether the player can afford a card on the island where the tower was just beaten."""
    cards = state.on_island(state.turn.unlocked or 0)
    return any(state.hero.reserve.covers(state.rules.feats[key].cost) and state.left(key) > 0 for key in cards)


def legal_purchases(state: State) -> list[Buy]:
    moves = sanctuary.purchases(state, state.seat)
    first_of_each = {move.face: move for move in reversed(moves)}
    allowed = {face for face, move in first_of_each.items() if not objection(state, move)}
    return [move for move in moves if move.face in allowed]


def affordable_feats(state: State) -> Iterator[Perform]:
    reserve, cards = state.hero.reserve, state.rules.feats
    return (Perform(key) for key in state.feats if reserve.covers(cards[key].cost))


def is_free(state: State, key: str) -> bool:
    feat = state.rules.feats[key]
    return feat.when == "reinforcement" and not any(feats.price_of_use(feat))


def surcharge(state: State, move: Action) -> Goods:
    """The price of the extra action, if `move` would buy it."""
    turn = state.turn
    buys_it = isinstance(move, Extra) or (turn.actions and not turn.has_extra and not _goes_on(state, move))
    return state.rules.play.extra_action if buys_it and state.on_screen else NOTHING


def objection(state: State, move: Action) -> str | None:
    turn, name = state.turn, state.players[state.seat]
    own = _own_objection(state, move)
    if isinstance(move, Extra) and not turn.actions:
        return "The extra action comes after the first."
    if (turn.actions > 1 and not _goes_on(state, move)) or (isinstance(move, Extra) and turn.has_extra):
        return "A turn has one action, and one extra action at most."
    if not state.hero.reserve.covers(price := surcharge(state, move)):
        return f"Another action costs {price.in_words}, and {name} has {_of(state.hero.reserve, price)}."
    return own


def begun(state: State, move: Action) -> State:
    """The state with the action counted, and paid for if it is the extra one."""
    if _goes_on(state, move):
        return state
    turn = state.turn
    paid = state.paying(state.seat, price := surcharge(state, move), "extra action")
    if any(price):
        paid = paid.with_news(f"The extra action cost {price.in_words}.")
    actions = turn.actions if isinstance(move, Extra) else turn.actions + 1
    return paid.with_turn(actions=actions, has_extra=turn.actions > 0, offering=(), unlocked=None)


def buy(state: State, move: Buy) -> State:
    state = begun(state, move)
    return sanctuary.buy(state, state.seat, move).with_turn(offering=(*state.turn.offering, move.face))


def perform(state: State, move: Perform) -> State:
    return feats.perform(begun(state, move).with_turn(unlocked=None), move.feat)


def fight(state: State, move: Fight) -> State:
    return tower.fight(begun(state, move), state.seat, move.reserve)


def _goes_on(state: State, move: Action) -> bool:
    """Whether `move` is part of the action that is under way."""
    if isinstance(move, Perform):
        return state.rules.feats[move.feat].island == state.turn.unlocked
    return isinstance(move, Buy) and bool(state.turn.offering)


def _own_objection(state: State, move: Action) -> str | None:
    match move:
        case Buy(face):
            unpaid = sanctuary.buy_objection(state, state.seat, move)
            return _ALIKE if face in state.turn.offering else unpaid
        case Perform():
            return _feat_objection(state, move)
        case Fight(reserve=given) if state.on_screen:
            if given is not None:
                raise Malformed("On screen the reserve is known, so write just fight.")
            return tower.objection(state, state.seat, state.hero.reserve.minus(surcharge(state, move)))
        case Fight(reserve=given):
            return tower.objection(state, state.seat, given)
    return None


def _feat_objection(state: State, move: Perform) -> str | None:
    feat, reserve, extra = state.rules.feats[move.feat], state.hero.reserve, surcharge(state, move)
    if move.feat not in state.feats:
        return f"{feat.name} is not in this game."
    if state.left(move.feat) <= 0:
        return f"No {feat.name} is left."
    if feat.island == state.tower:
        return f"The tower stands on island {feat.island}. Beat it first."
    if not reserve.covers(price := feat.cost.plus(extra)):
        cost = f"{feat.cost.in_words}, after {extra.in_words} for the extra action" if any(extra) else price.in_words
        return f"{feat.name} costs {cost}, and {state.players[state.seat]} has {_of(reserve, price)}."
    return None


def _of(reserve: Goods, price: Goods) -> str:
    return " + ".join(f"{getattr(reserve, resource)} {resource}" for resource, _ in price.items())
