"""Buying faces and forging them."""

from collections.abc import Sequence
from typing import Any, TypeVar

from tableside.engine import Unknown, frozen, listed, replace
from tableside.games.dice_forge.components.faces import Die, Face, in_words
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.moves import Buy, ForgeFace, Pass, Placing
from tableside.games.dice_forge.state import State, Task

P = TypeVar("P", bound=Placing)


def on_offer(state: State) -> dict[Face, int]:
    """Each face that is left, at its lowest price."""
    prices: dict[Face, int] = {}
    for gold, face in state.sanctuary:
        prices.setdefault(face, gold)
    return prices


def price(state: State, face: Face, discount: int = 0) -> int:
    printed = [pool.gold for pool in state.rules.pools.values() if face in pool.faces]
    if not printed:
        raise Unknown(f"The sanctuary does not sell {face}.")
    return max(0, on_offer(state).get(face, min(printed)) - discount)


def affordable(state: State, seat: int, discount: int = 0) -> list[Face]:
    """The faces that the player can pay for, the dearest first."""
    gold = state.heroes[seat].reserve.gold + discount
    return [face for face, cost in reversed(on_offer(state).items()) if cost <= gold]


def places(state: State, seat: int) -> list[tuple[int, Face]]:
    """Each die's number with each different face that can be replaced on it, the weakest first."""
    dice = state.heroes[seat].dice
    found = {(number, face): None for number, die in enumerate(dice, 1) for face in die.faces if face.kind != "boar"}
    return sorted(found, key=lambda place: (place[1].worth, -dice[place[0] - 1].faces.count(place[1])))


def placed(state: State, seat: int, move: P) -> P:
    """`move` with the weakest face written in, where the player named none."""
    if move.over:
        return move
    only_boars = (move.die or 1, _die(state, seat, move).showing)
    die, over = next((place for place in places(state, seat) if move.die in (None, place[0])), only_boars)
    return replace(move, die=die, over=over)


def purchases(state: State, seat: int, discount: int = 0) -> list[Buy]:
    """Each affordable face over each face that it could replace."""
    faces = affordable(state, seat, discount)
    free = places(state, seat) if faces else []
    return [Buy(face, die, over) for face in faces for die, over in free]


def _die(state: State, seat: int, move: Placing) -> Die:
    return state.heroes[seat].dice[(move.die or 1) - 1]


def forge_objection(state: State, seat: int, move: Placing) -> str | None:
    faces = _die(state, seat, move).faces
    if move.over not in faces:
        raise Unknown(f"Die {move.die} has no {move.over}. It has {listed(dict.fromkeys(faces))}.")
    return "A boar can never be replaced." if move.over.kind == "boar" else None


def buy_objection(state: State, seat: int, move: Buy, discount: int = 0) -> str | None:
    cost, gold = price(state, move.face, discount), state.heroes[seat].reserve.gold
    irreplaceable = forge_objection(state, seat, move)
    if move.face not in on_offer(state):
        return f"No {move.face} is left in the sanctuary."
    if cost > gold:
        return f"The {move.face.in_words} face costs {cost} gold, and {state.players[seat]} has {gold}."
    return irreplaceable


def forge(state: State, seat: int, move: Placing) -> State:
    assert move.over
    hero = state.heroes[seat]
    dice = tuple(die.forged(move.face, move.over) if n == move.die else die for n, die in enumerate(hero.dice, 1))
    return state.with_hero(seat, dice=dice, forged=hero.forged + 1)


def buy(state: State, seat: int, move: Buy, discount: int = 0) -> State:
    state = state.paying(seat, Goods(gold=price(state, move.face, discount)), "offerings")
    return forge(without(state, [move.face]), seat, move)


def without(state: State, faces: Sequence[Face]) -> State:
    left = list(state.sanctuary)
    for face in faces:
        if bought := next((item for item in left if item[1] == face), None):
            left.remove(bought)
    return replace(state, sanctuary=tuple(left))


@frozen()
class Forging(Task[ForgeFace]):
    """Forging the face that a feat gives."""

    moves = (ForgeFace,)
    always_asks = True

    faces: tuple[Face, ...]

    def text(self, state: State) -> str:
        return f"{state.players[self.seat]} forges {in_words(self.faces, 'or')}"

    def choices(self, state: State) -> Sequence[ForgeFace]:
        return [ForgeFace(face, *place) for face in self.faces for place in places(state, self.seat)] or [
            placed(state, self.seat, ForgeFace(self.faces[0]))
        ]

    def spell_out(self, state: State, move: ForgeFace) -> ForgeFace:
        return placed(state, self.seat, move)

    def objection(self, state: State, move: ForgeFace) -> str | None:
        irreplaceable = forge_objection(state, self.seat, move)
        return irreplaceable if move.face in self.faces else f"This feat gives {in_words(self.faces, 'or')}."

    def resolve(self, state: State, move: ForgeFace) -> State:
        return forge(replace(state, taken=state.taken | {move.face}), self.seat, move)


@frozen()
class Voyage(Task[Buy | Pass]):
    """The ship's one purchase."""

    moves = (Buy, Pass)

    discount: int
    before: tuple[Task[Any], ...] = ()
    """The other die's gain, when buying first could make room for its gold."""

    def text(self, state: State) -> str:
        return f"{state.players[self.seat]}'s ship may buy one face for {self.discount} gold less"

    def reminders(self, state: State) -> Sequence[str]:
        return ["The other die's gold does not all fit. Buy now, or pass and buy after it."] if self.before else []

    def choices(self, state: State) -> Sequence[Buy | Pass]:
        faces = affordable(state, self.seat, self.discount)
        return [Pass(), *(placed(state, self.seat, Buy(face)) for face in faces)]

    def plays(self, state: State) -> Sequence[Buy | Pass]:
        return [Pass(), *purchases(state, self.seat, self.discount)]

    def spell_out(self, state: State, move: Buy | Pass) -> Buy | Pass:
        return placed(state, self.seat, move) if isinstance(move, Buy) else move

    def objection(self, state: State, move: Buy | Pass) -> str | None:
        return buy_objection(state, self.seat, move, self.discount) if isinstance(move, Buy) else None

    def resolve(self, state: State, move: Buy | Pass) -> State:
        if isinstance(move, Buy):
            return buy(state, self.seat, move, self.discount).first(*self.before)
        return state.first(*self.before, replace(self, before=())) if self.before else state
