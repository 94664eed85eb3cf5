"""The chances of a fight, found by going through the rolls."""

import itertools
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from tableside.games.dice_forge import actions, ousting, resolver, tower
from tableside.games.dice_forge.contest import Contest
from tableside.games.dice_forge.faces import MIRROR, Die, Face
from tableside.games.dice_forge.goods import Goods
from tableside.games.dice_forge.moves import Fight
from tableside.games.dice_forge.ruleset import Special


class Odds(NamedTuple):
    pay: Fraction
    feat: Fraction
    """Of paying, and still affording a card on that island."""
    with_help: Fraction
    """Of paying, when cards such as Triton are used after the roll."""


def of_a_fight(contest: Contest) -> Odds:
    """For the player in turn, from the moment of the roll: after the extra action's price and any Bear."""
    island = contest.tower or 0
    ousted = ousting.occupants(contest, island)
    at_the_roll = ousting.arrive(actions.begun(contest, Fight()), island)
    reserve, helped, cards = at_the_roll.hero.reserve, set(tower.with_help(at_the_roll)), tower.prices(contest)
    prize = Goods(glory=tower.prize(contest))
    pay = feat = with_help = Fraction()
    for rolled, chance in _rolls(contest.hero.dice).items():
        for in_view, share in _views(contest, ousted, rolled).items():
            ways = [reading.goods for reading in resolver.readings(contest.rules.special, rolled, list(in_view))]
            after = [reserve.minus(way).plus(prize) for way in ways if reserve.covers(way)]
            pay += chance * share * bool(after)
            feat += chance * share * any(left.covers(card) for left in after for card in cards)
            with_help += chance * share * any(more.covers(way) for more in helped for way in ways)
    return Odds(pay, feat, with_help)


def average(special: Special, die: Die) -> tuple[Fraction, ...]:
    """What one roll of the die alone yields of each resource. A choice counts in equal parts."""
    sums = [Fraction()] * len(Goods())
    for face in die.faces:
        ways = [reading.goods for reading in resolver.readings(special, [face])]
        share = Fraction(1, len(ways) * len(die.faces))
        sums = [so_far + share * sum(counts) for so_far, counts in zip(sums, zip(*ways, strict=True), strict=True)]
    return tuple(sums)


def _rolls(dice: Sequence[Die]) -> dict[tuple[Face, ...], Fraction]:
    counts = Counter(itertools.product(*(die.faces for die in dice)))
    return {rolled: Fraction(count, counts.total()) for rolled, count in counts.items()}


def _views(contest: Contest, ousted: Sequence[int], rolled: Sequence[Face]) -> dict[frozenset[Face], Fraction]:
    """What a mirror could copy, with its chance: an ousted player rolls first."""
    if MIRROR not in rolled:
        return {frozenset(): Fraction(1)}
    showing: list[Sequence[Face]] = [*contest.showing]
    showing[contest.seat] = rolled
    if not ousted:
        return {frozenset(resolver.mirrored(showing, contest.seat)): Fraction(1)}
    views: dict[frozenset[Face], Fraction] = {}
    for theirs, chance in _rolls(contest.heroes[ousted[0]].dice).items():
        showing[ousted[0]] = theirs
        view = frozenset(resolver.mirrored(showing, contest.seat))
        views[view] = views.get(view, Fraction()) + chance
    return views
