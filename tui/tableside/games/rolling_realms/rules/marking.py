"""Using a die in a realm, or giving up one that fits nowhere."""

import itertools
from collections.abc import Iterator
from functools import cached_property

from tableside.engine import Malformed, Refusal, frozen, listed, replace
from tableside.games.rolling_realms.components.layouts.base import Layout, Placing, Written
from tableside.games.rolling_realms.components.resources import RESOURCES, Purse
from tableside.games.rolling_realms.moves import Mark, Spare
from tableside.games.rolling_realms.rules.turn import Turn
from tableside.games.rolling_realms.ruleset import SAME
from tableside.games.rolling_realms.state import Die, Mat


@frozen()
class Marking:
    """One die in one realm."""

    turn: Turn
    realm: str
    die: Die

    @classmethod
    def of(cls, turn: Turn, move: Mark) -> "Marking":
        """The marking that a move means. Of two dice with one value, it takes one that may go there."""
        wants_rolled = not any(die.is_rolled for _, die in turn.hand.placed)

        def suitability(die: Die) -> int:
            marking, is_next = cls(turn, move.realm, die), not die.may_reuse and die.is_rolled == wants_rolled
            return (4 if marking.allows(move) else 0) + (2 if marking.may_enter else 0) + is_next

        return cls(turn, move.realm, turn.die(move.value, move.die, suitability))

    @property
    def name(self) -> str:
        return self.turn.rules.realms[self.realm].name

    @property
    def layout(self) -> Layout | None:
        return self.turn.rules.realms[self.realm].layout

    @cached_property
    def placing(self) -> Placing:
        rolled = self.turn.hand.rolled
        partners = (rolled[2 - self.die.number],) if self.die.is_rolled else tuple(sorted(set(rolled)))
        return Placing(self.turn.mat.cards.get(self.realm, ()), self.die.value, rolled, partners)

    @property
    def may_enter(self) -> bool:
        there = [die for realm, die in self.turn.hand.placed if realm == self.realm]
        both_rolled = self.die.is_rolled and any(die.is_rolled for die in there)
        return not there or self.die.may_reuse or (both_rolled and SAME in self.turn.hand.rewards)

    def allows(self, move: Mark) -> bool:
        try:
            return not self.objection(move)
        except Refusal:
            return False

    def options(self, *, even_wasteful: bool = False) -> Iterator[Mark]:
        """The legal marks."""
        layout, placing = self.layout, self.placing
        if not self.may_enter or self.turn.missing(self.die):
            return
        number = self.turn.number_if_needed(self.die)
        for where in layout.open_spots(placing, even_wasteful=even_wasteful) if layout else [""]:
            move = Mark(self.realm, self.die.value, where, die=number)
            if not (layout and layout.cost(placing, where).total and self.objection(move)):
                yield move

    def move(self, where: str) -> Mark:
        return Mark(self.realm, self.die.value, where, die=self.turn.number_if_needed(self.die))

    def spelled_out(self, move: Mark) -> Mark:
        where = self.layout.spell_out(self.placing, self._where(move)) if self.layout else self._where(move)
        return replace(move, where=where, die=self.turn.number_if_needed(self.die))

    def objection(self, move: Mark) -> str | None:
        where, most = self._where(move), self.turn.rules.play.most_stars
        if missing := self.turn.missing(self.die):
            return missing
        if not self.may_enter:
            return f"A realm takes one die a turn, and {self.name} has had one."
        if self.layout:
            if not self.die.value and not self.layout.takes_zero:
                return f"{self.name} has no place for a 0."
            if objection := self.layout.objection(self.placing, where):
                return objection
        if (move.stars or 0) > most:
            return f"A realm gives {most} stars at most."
        cost = self.cost(move)
        return self.turn.unaffordable("That", cost, self.gain(move)) if cost.total else None

    def gain(self, move: Mark) -> Purse:
        if not self.layout:
            return Purse.of(move.gain)
        card = self.placing.card
        return self.layout.paid((*card, Written(self.die.value, self._where(move)))) - self.layout.paid(card)

    def cost(self, move: Mark) -> Purse:
        if not self.layout:
            return Purse.of(move.spend)
        return self.turn.prices.discounted(self.layout.cost(self.placing, self._where(move)))

    def apply(self, move: Mark) -> Mat:
        mat, hand = self.turn.mat, self.turn.hand
        gain = self.gain(move)
        return replace(
            mat,
            purse=mat.purse + gain - self.cost(move),
            earned=mat.earned + gain,
            cards=mat.cards.setting(self.realm, (*self.placing.card, Written(self.die.value, self._where(move)))),
            paper_stars=mat.paper_stars if move.stars is None else mat.paper_stars.setting(self.realm, move.stars),
            hand=replace(hand.without(self.die), placed=(*hand.placed, (self.realm, self.die))),
        )

    def _where(self, move: Mark) -> str:
        if not self.layout:
            if move.where:
                raise Malformed(f"{self.name} is on paper. Say what it paid with gain=, spend= and stars=.")
            return ""
        if move.gain or move.spend or move.stars is not None:
            raise Malformed(f"{self.name} is on screen, where it pays and scores by itself.")
        if not move.where:
            places = list(self.layout.spots(self.placing))[:6]
            raise Malformed(f"Say where in {self.name}{', such as ' if places else ''}{listed(places, 'or')}.")
        if move.where not in self._wheres_read:
            self._wheres_read[move.where] = self.layout.read(self.placing, move.where.lower())
        return self._wheres_read[move.where]

    @cached_property
    def _wheres_read(self) -> dict[str, str]:
        return {}


def legal_marks(turn: Turn) -> Iterator[Mark]:
    for die, realm in itertools.product(turn.hand.dice, turn.realms):
        yield from Marking(turn, realm, die).options(even_wasteful=True)


def has_a_place(turn: Turn, die: Die) -> bool:
    return any(any(Marking(turn, realm, die).options()) for realm in turn.realms)


def extra_die_fits(turn: Turn, after: Mat) -> bool:
    """Whether the die that a purchase adds has a place as it is, once it is paid for. True if it adds none."""
    assert after.hand
    later = replace(turn, mat=after, hand=after.hand)
    return all(has_a_place(later, die) for die in after.hand.dice if die.number > turn.hand.dealt)


def legal_spares(turn: Turn) -> Iterator[Spare]:
    for die in stranded(turn):
        yield from (Spare(die.value, resource, die=turn.number_if_needed(die)) for resource in RESOURCES)


def spare_objection(turn: Turn, die: Die) -> str | None:
    """A realm on paper does not count against the die: only the player can see whether it fits there."""
    if missing := turn.missing(die):
        return missing
    if not turn.rules.play.stranded_die_pays:
        return "In this game a die that fits nowhere earns nothing."
    if not die.is_rolled or die.is_changed:
        return "Only a die as it was rolled earns a resource for fitting nowhere."
    for marking in (Marking(turn, realm, die) for realm in turn.realms):
        if marking.layout and any(marking.options()):
            return f"Only a die that fits nowhere earns a resource, and the {die.value} fits in {marking.name}."
    return None


def spare_die(turn: Turn, move: Spare) -> Die:
    return turn.die(move.value, move.die, lambda die: die.is_rolled and not die.is_changed)


def spare(turn: Turn, move: Spare) -> Mat:
    return replace(turn.mat.gaining(Purse.of([move.resource])), hand=turn.hand.without(spare_die(turn, move)))


def stranded(turn: Turn) -> list[Die]:
    """The dice that could be given up for a resource."""
    return [die for die in turn.hand.dice if not spare_objection(turn, die)]


def surely_stranded(turn: Turn) -> list[Die]:
    """The stranded dice that no realm on paper could take either."""
    on_paper = [realm for realm in turn.realms if not turn.rules.realms[realm].layout]
    return [die for die in stranded(turn) if not any(Marking(turn, realm, die).may_enter for realm in on_paper)]
