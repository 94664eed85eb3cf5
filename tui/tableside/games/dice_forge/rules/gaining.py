"""Gaining resources: the choice between them, and the Hammer's claim on gold."""

from collections.abc import Iterable, Sequence

from tableside.engine import Ambiguous, frozen, listed
from tableside.games.dice_forge.components.faces import in_words
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.moves import Hammer, Take
from tableside.games.dice_forge.ruleset import Track
from tableside.games.dice_forge.state import State, Task

BLESSINGS = "blessings"
"""The reason for a gain that no card brought about."""


def meant(typed: Goods, ways: Sequence[Goods]) -> Goods:
    """The option that a player means. They may name only the part that tells it from the others."""
    containing = [way for way in ways if way.covers(typed)]
    if typed in ways or not containing:
        return typed
    if len(containing) > 1:
        raise Ambiguous(f"{typed} could be part of {listed(containing, 'or')}.")
    return containing[0]


def hammer_marks(state: State, seat: int) -> dict[int, int]:
    """The glory at each amount of gold, along all of the hero's Hammers."""
    marks: dict[int, int] = {}
    for track in state.effects(seat, Track):
        start = max(marks, default=0)
        marks |= {start + gold: glory for gold, glory in sorted(track.marks.items())}
    return marks


def hammer_room(state: State, seat: int) -> int:
    return max(0, max(hammer_marks(state, seat), default=0) - state.heroes[seat].hammer)


def next_hammer_mark(state: State, seat: int) -> tuple[int, int] | None:
    """The gold at which a Hammer next pays, and the glory that it pays there."""
    return min(
        (mark for mark in hammer_marks(state, seat).items() if mark[0] > state.heroes[seat].hammer), default=None
    )


def outcomes(state: State, reserves: Iterable[Goods], options: Sequence[Goods]) -> set[Goods]:
    """What the player in turn could make of any of `reserves` by gaining one of `options`."""
    supposed = (state.with_hero(state.seat, reserve=reserve) for reserve in reserves)
    return {case.hero.reserve.plus(case.fitting(case.seat, option)) for case in supposed for option in options}


def for_boars(state: State, colours: Iterable[str]) -> list["Gaining"]:
    options = state.rules.special.boar_owner.options
    return [Gaining(state.boars[colour], options, "boar") for colour in colours if colour in state.boars]


@frozen()
class Gaining(Task[Take]):
    moves = (Take,)

    options: tuple[Goods, ...]
    reason: str

    def text(self, state: State) -> str:
        return f"{state.players[self.seat]} chooses what to gain ({self.reason})"

    def choices(self, state: State) -> Sequence[Take]:
        """Options that a full reserve makes alike are one choice."""
        if len(self.options) == 1:
            return [Take(self.options[0])]
        by_result: dict[Goods, Goods] = {}
        for option in self.options:
            to_hammer = Goods(gold=min(option.gold, hammer_room(state, self.seat)))
            by_result.setdefault(state.fitting(self.seat, option.minus(to_hammer)).plus(to_hammer), option)
        return [Take(by_result[result]) for result in sorted(by_result, key=lambda result: -result.worth)]

    def spell_out(self, state: State, move: Take) -> Take:
        return Take(meant(move.goods, self.options))

    def objection(self, state: State, move: Take) -> str | None:
        return None if move.goods in self.options else f"The choice is {in_words(self.options, 'or')}."

    def resolve(self, state: State, move: Take) -> State:
        if move.goods.gold and hammer_room(state, self.seat):
            rest = state.gaining(self.seat, move.goods._replace(gold=0), self.reason)
            return rest.first(Hammering(self.seat, move.goods.gold))
        return state.gaining(self.seat, move.goods, self.reason)


@frozen()
class Hammering(Task[Hammer]):
    moves = (Hammer,)

    gold: int

    def text(self, state: State) -> str:
        return f"How much of {state.players[self.seat]}'s {self.gold} gold goes on the Hammer"

    def choices(self, state: State) -> Sequence[Hammer]:
        return [Hammer(gold) for gold in range(min(self.gold, hammer_room(state, self.seat)), -1, -1)]

    def objection(self, state: State, move: Hammer) -> str | None:
        return f"Only the {self.gold} gold just gained can go on the Hammer." if move.gold > self.gold else None

    def resolve(self, state: State, move: Hammer) -> State:
        start, placed = state.heroes[self.seat].hammer, min(move.gold, hammer_room(state, self.seat))
        glory = sum(glory for gold, glory in hammer_marks(state, self.seat).items() if start < gold <= start + placed)
        state = state.with_hero(self.seat, hammer=start + placed)
        if glory:
            state = state.with_news(f"{state.players[self.seat]}'s Hammer pays {glory} glory.")
        return state.gaining(self.seat, Goods(gold=max(0, self.gold - placed), glory=glory), "Hammer")
