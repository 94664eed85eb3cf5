"""Paying a roll instead of gaining it, as the Minotaur and the tower demand."""

from collections.abc import Sequence

from tableside.engine import frozen
from tableside.games.dice_forge.components.faces import in_words
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.moves import Pay
from tableside.games.dice_forge.rules import gaining, roll_readings
from tableside.games.dice_forge.rules.roll_readings import Reading
from tableside.games.dice_forge.rules.rolling import WithFaces
from tableside.games.dice_forge.state import State


@frozen()
class Owing(WithFaces):
    def ways(self, state: State) -> dict[Goods, Reading]:
        """The ways to pay, the cheapest first. Of two at one price, the one whose boars are kinder to the payer."""

        def burden(reading: Reading) -> tuple[int, int]:
            owners = [state.boars.get(colour) for colour in reading.boars]
            return reading.goods.worth, len(owners) - 2 * owners.count(self.seat)

        ways: dict[Goods, Reading] = {}
        for reading in sorted(
            roll_readings.readings(state.rules.special, self.faces, state.in_mirror(self.seat)), key=burden
        ):
            ways.setdefault(reading.goods, reading)
        return ways

    def not_a_way(self, state: State, move: Pay) -> str | None:
        ways = self.ways(state)
        return None if move.goods in ways else f"This roll costs {in_words(ways, 'or')}."

    def pay(self, state: State, goods: Goods, reason: str) -> State:
        boars = self.ways(state).get(goods, Reading(goods)).boars
        if boars and not state.on_screen:
            options = in_words(state.rules.special.boar_owner.options, "or")
            state = state.with_news(f"The boar's owner gains {options}{f', {len(boars)} times' if boars[1:] else ''}.")
        return state.paying(self.seat, goods, reason).first(*gaining.for_boars(state, boars))


@frozen()
class Losing(Owing):
    """Losing a roll to the Minotaur. The victim may choose a resource that they lack."""

    moves = (Pay,)

    reason: str

    def text(self, state: State) -> str:
        return f"{state.players[self.seat]} rolled {in_words(self.faces)}, and chooses what to lose"

    def choices(self, state: State) -> Sequence[Pay]:
        reserve = state.heroes[self.seat].reserve
        by_result: dict[tuple[Goods, tuple[str, ...]], Goods] = {}
        for goods, reading in self.ways(state).items():
            by_result.setdefault((reserve.minus(goods), reading.boars), goods)
        return [Pay(by_result[result]) for result in sorted(by_result, key=lambda result: -result[0].worth)]

    def spell_out(self, state: State, move: Pay) -> Pay:
        return Pay(gaining.meant(move.goods, list(self.ways(state))))

    def objection(self, state: State, move: Pay) -> str | None:
        return self.not_a_way(state, move)

    def resolve(self, state: State, move: Pay) -> State:
        return self.pay(state, move.goods, self.reason)
