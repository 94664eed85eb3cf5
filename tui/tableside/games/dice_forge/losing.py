"""Paying a roll instead of gaining it, as the Minotaur and the tower demand."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableside.games.dice_forge import gaining, resolver
from tableside.games.dice_forge.contest import Contest
from tableside.games.dice_forge.faces import in_words
from tableside.games.dice_forge.goods import Goods
from tableside.games.dice_forge.moves import Pay
from tableside.games.dice_forge.resolver import Reading
from tableside.games.dice_forge.rolling import WithFaces


@dataclass(frozen=True)
class Owing(WithFaces):
    def ways(self, contest: Contest) -> dict[Goods, Reading]:
        """The cheapest first. Of two ways to one price, the one whose boars are kinder to the payer."""

        def burden(reading: Reading) -> tuple[int, int]:
            owners = [contest.boars.get(colour) for colour in reading.boars]
            return reading.goods.worth, len(owners) - 2 * owners.count(self.seat)

        ways: dict[Goods, Reading] = {}
        for reading in sorted(
            resolver.readings(contest.rules.special, self.faces, contest.in_mirror(self.seat)), key=burden
        ):
            ways.setdefault(reading.goods, reading)
        return ways

    def not_a_way(self, contest: Contest, move: Pay) -> str | None:
        ways = self.ways(contest)
        return None if move.goods in ways else f"This roll costs {in_words(ways, 'or')}."

    def pay(self, contest: Contest, goods: Goods, reason: str) -> Contest:
        boars = self.ways(contest).get(goods, Reading(goods)).boars
        if boars and not contest.on_screen:
            options = in_words(contest.rules.special.boar_owner.options, "or")
            contest = contest.telling(
                f"The boar's owner gains {options}{f', {len(boars)} times' if boars[1:] else ''}."
            )
        return contest.paying(self.seat, goods, reason).first(*gaining.for_boars(contest, boars))


@dataclass(frozen=True)
class Losing(Owing):
    """The victim may choose what they lack."""

    moves = (Pay,)

    reason: str

    def text(self, contest: Contest) -> str:
        return f"{contest.players[self.seat]} rolled {in_words(self.faces)}, and chooses what to lose"

    def choices(self, contest: Contest) -> Sequence[Pay]:
        reserve = contest.heroes[self.seat].reserve
        by_result: dict[tuple[Goods, tuple[str, ...]], Goods] = {}
        for goods, reading in self.ways(contest).items():
            by_result.setdefault((reserve.minus(goods), reading.boars), goods)
        return [Pay(by_result[result]) for result in sorted(by_result, key=lambda result: -result[0].worth)]

    def spell_out(self, contest: Contest, move: Pay) -> Pay:
        return Pay(gaining.meant(move.goods, list(self.ways(contest))))

    def objection(self, contest: Contest, move: Pay) -> str | None:
        return self.not_a_way(contest, move)

    def resolve(self, contest: Contest, move: Pay) -> Contest:
        return self.pay(contest, move.goods, self.reason)
