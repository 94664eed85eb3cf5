"""One figure attacking another: which powers hold, what the table must say, and the dice and odds that follow."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias, get_args

from tableside.engine import DICE, frozen, listed, replace
from tableside.games.heroscape.components.powers import Effect, InAttack, InDefence, Special, fits
from tableside.games.heroscape.rules import odds
from tableside.games.heroscape.rules.attack_dice import AttackDice
from tableside.games.heroscape.ruleset import Card, Rules

Side: TypeAlias = Literal["attacker", "defender"]

SIDES: tuple[Side, Side] = ("attacker", "defender")
_KINDS = {"attacker": get_args(InAttack), "defender": get_args(InDefence)}
MOMENTS = {"attacker": ("before-attack", "attack", "combat", "kill"), "defender": ("defence", "combat", "destroyed")}
"""When a reminder of that side could change how the attack ends."""
_MOST_COUNTED = 9


class Ally(NamedTuple):
    card: Card
    auras: tuple[str, ...]
    """The kinds of its auras that could reach the figure."""
    only: str | None = None
    """The one power that it lends, if not all."""
    is_certain: bool = False
    """Whether its aura is known to reach the figure, so that the table is not asked."""


class Fighter(NamedTuple):
    id: str
    card: Card
    life: int
    allies: tuple[Ally, ...] = ()
    spent: frozenset[str] = frozenset()
    """The powers that it has used up."""

    @property
    def wounds(self) -> int:
        return self.card.life - self.life


class Way(NamedTuple):
    """The normal attack, or a special one with its dice."""

    special: str | None = None
    dice: int = 0


class Thrown(NamedTuple):
    """An attack roll that further figures defend against."""

    dice: int
    skulls: int


class Condition(NamedTuple):
    """What only the table can see. It is a tick, or a number up to `most`."""

    side: Side
    text: str
    least: int = 0
    most: int = 1


class Source(NamedTuple):
    """An effect that could serve one side."""

    side: Side
    giver: Card
    power: str
    effect: Effect

    def condition(self, text: str | None) -> Condition | None:
        if text is None:
            return None
        asked = Condition(self.side, text.replace("{card}", self.giver.name))
        if text != self.effect.count:
            return asked
        least = self.effect.least or 0
        return asked._replace(least=least, most=max(least, self.effect.most or _MOST_COUNTED))

    @property
    def conditions(self) -> list[Condition]:
        return list(filter(None, map(self.condition, (self.effect.ask, self.effect.unless, self.effect.count))))


class Odds(NamedTuple):
    wounds: list[Fraction]
    """The chance of each number, from 0."""
    destroys: Fraction
    struck_back: Fraction
    attacker_destroyed: Fraction


@frozen()
class Duel:
    rules: Rules
    attacker: Fighter
    defender: Fighter
    way: Way = field(default_factory=Way)
    is_far: bool = False
    higher: Side | None = None
    answers: Mapping[Condition, int] = field(default_factory=dict)
    more_attack: int = 0
    more_defense: int = 0
    """Dice that the table adds, as for a glyph."""
    thrown: Thrown | None = None

    # What can be chosen

    @cached_property
    def ways(self) -> list[Way]:
        if self.thrown:
            return [self.way]
        specials = ((key, power.special) for key, power in self.rules.powers_of(self.attacker.card).items())
        return [Way(), *(Way(key, dice) for key, special in specials if special for dice in special.dice)]

    @cached_property
    def each_way(self) -> list["Duel"]:
        return [self if way == self.way else replace(self, way=way) for way in self.ways]

    @property
    def can_be_far(self) -> bool:
        return bool(self.thrown) or any(duel._has_range() for duel in self.each_way)

    @property
    def every_condition(self) -> list[Condition]:
        """Those that matter for these two in some way of attacking, at some distance."""
        distances = (False, True) if self.can_be_far else (False,)
        duels = (replace(self, is_far=far, higher=higher) for far in distances for higher in SIDES)
        found = dict.fromkeys(condition for duel in duels for condition in duel.conditions)
        return sorted(found, key=lambda condition: condition.side)

    @property
    def conditions(self) -> list[Condition]:
        """Those that matter at this distance."""
        return list(dict.fromkeys(one for duel in self.each_way for own in duel.sources for one in own.conditions))

    def answer(self, condition: Condition) -> int:
        return self.answers.get(condition, condition.least)

    def answering(self, condition: Condition, answer: int) -> "Duel":
        return replace(self, answers={**self.answers, condition: answer})

    # The powers

    @property
    def special(self) -> Special | None:
        return self.rules.powers[self.way.special].special if self.way.special else None

    @cached_property
    def sources(self) -> list[Source]:
        """The effects that hold if the table says that their conditions do."""
        found = [source for source in self.offered if self._suits(source.side, source.effect)]
        rolled = {own.power for own in found if own.effect.does in ("evade", "save") and self._has_a_d20(own)}
        return [
            source
            for source in found
            if source.effect.does != "d20" or (source.effect.power in rolled if source.effect.power else rolled)
        ]

    @cached_property
    def offered(self) -> list[Source]:
        offered = []
        for side, fighter in zip(SIDES, (self.attacker, self.defender), strict=True):
            for card, auras, only, is_certain in ((fighter.card, (None,), None, False), *fighter.allies):
                for key, power in self.rules.powers_of(card).items():
                    # No other power changes a special attack, and a special attack's own effects are its alone.
                    fits_the_way = (key if power.special else None) == (
                        self.way.special if side == "attacker" else None
                    )
                    if fits_the_way and only in (None, key):
                        effects = (effect for effect in power.effects or () if effect.aura in auras)
                        if is_certain:
                            effects = (effect.model_copy(update={"ask": None}) for effect in effects)
                        offered += [Source(side, card, key, effect) for effect in effects]
        return list(dict.fromkeys(filter(self._serves, offered)))

    def _serves(self, source: Source) -> bool:
        if source.effect.does == "by-hand":
            return self.rules.powers[source.power].when in MOMENTS[source.side]
        return source.effect.does in _KINDS[source.side] and not (self.thrown and source.effect.does == "attack")

    def _has_a_d20(self, source: Source) -> bool:
        return bool(self.rules.powers[source.power].results)

    def fighters(self, side: Side) -> tuple[Fighter, Fighter]:
        return (self.attacker, self.defender) if side == "attacker" else (self.defender, self.attacker)

    def _is(self, fighter: Fighter, wanted: tuple[str, ...] | None) -> bool:
        return not wanted or fits(self.rules.traits_of(fighter.id, fighter.card), wanted)

    def _suits(self, side: Side, effect: Effect) -> bool:
        own, foe = self.fighters(side)
        now = {"far" if self.is_far else "adjacent", "special" if self.special else "normal"}
        return (
            (now | {"higher"} if self.higher == side else now).issuperset(effect.only or ())
            and (effect.does != "range" or self.is_far)
            and own.wounds >= (effect.wounded or 0)
            and self._is(own, effect.own)
            and self._is(foe, effect.foe)
        )

    def _times(self, source: Source) -> int:
        """How often the effect counts, which is 0 where it does not hold."""
        effect, (own, foe) = source.effect, self.fighters(source.side)
        ask, unless, count = map(source.condition, (effect.ask, effect.unless, effect.count))
        if (ask and not self.answer(ask)) or (unless and self.answer(unless)):
            return 0
        if effect.per:
            wounds = (own if effect.per == "own-wounds" else foe).wounds
            return min(wounds, effect.most or wounds)
        return self.answer(count) if count else 1

    @cached_property
    def _holding(self) -> list[tuple[Source, int]]:
        """Our ruling: a figure that may not roll its defence has no roll to add a free shield to."""
        held = [(source, times * source.effect.by) for source in self.sources if (times := self._times(source))]
        kinds = [(source.effect.does, amount) for source, amount in held]
        is_helpless = ("foe-defence-limit", 0) in kinds or "no-defence" in dict(kinds)
        return [(source, amount) for source, amount in held if not (is_helpless and source.effect.does == "shields")]

    @property
    def holding(self) -> list[Source]:
        return [source for source, _ in self._holding]

    @property
    def unticked(self) -> list[Source]:
        """The effects that wait for the table to say that they hold."""
        asked = ((own, map(own.condition, (own.effect.ask, own.effect.count))) for own in self.sources)
        return [own for own, conditions in asked if any(one and not self.answer(one) for one in conditions)]

    def _amounts(self, *kinds: str) -> list[int]:
        return [amount for source, amount in self._holding if source.effect.does in kinds]

    def powers_doing(self, *kinds: str) -> list[str]:
        return list(dict.fromkeys(source.power for source, _ in self._holding if source.effect.does in kinds))

    # The dice

    def _has_range(self) -> bool:
        """A player's own card may lack a range, and then any distance is taken."""
        if self.special:
            return self.special.range > 1
        return self.attacker.card.range != 1 or any(source.effect.does == "range" for source in self.offered)

    @cached_property
    def obstacle(self) -> str | None:
        """Why this attack has no odds."""
        return next(self._obstacles(), None)

    def _obstacles(self) -> Iterator[str]:
        special, powers = self.special, self.rules.powers
        reach = special.range if special else self.attacker.card.range + sum(self._amounts("range"))
        if self.way.special in self.attacker.spent:
            yield "It is made once a game, and has been."
        if self.is_far and reach == 1 and not self.thrown:
            yield "With range 1 it reaches only an adjacent figure."
        for key in () if self.thrown else self.powers_doing("untargetable"):
            yield f"{powers[key].name} forbids this attack."
        if special and special.far_only and not self.is_far:
            yield "It cannot be made on an adjacent figure."
        if special and not self._is(self.defender, special.foe):
            yield f"Its target must be {listed(special.foe or ())}."
        if self.way.special in self.powers_doing("by-hand"):
            yield "The app does not know the dice that it rolls."
        if max(self.attack_dice.attack, self.attack_dice.defense) > DICE:
            yield f"A side rolls {DICE} dice at most."

    @cached_property
    def attack_dice(self) -> AttackDice:
        attack = self.way.dice if self.special else self.attacker.card.attack + (self.higher == "attacker")
        attack += sum(self._amounts("attack")) + self.more_attack
        defense = self.defender.card.defense + (self.higher == "defender") + self.more_defense
        defense += sum(self._amounts("defence", "foe-defence"))
        defense = 0 if self.powers_doing("no-defence") else min([defense, *self._amounts("foe-defence-limit")])
        readers = dict.fromkeys(source.power for source, _ in self._holding if source.effect.reads_the_roll)
        plus = sum(self._amounts("d20"))
        attack, skulls = self.thrown or (max(0, attack), None)
        life, own_life = self.defender.life, self.attacker.life
        return AttackDice(self.rules, attack, max(0, defense), tuple(readers), life, plus, own_life, skulls)

    # The odds

    @cached_property
    def odds(self) -> Odds:
        chances = self.attack_dice.chances
        wounds = [Fraction()] * (max(self.attack_dice.attack, *(result.wounds for result in chances)) + 1)
        struck_back = attacker_destroyed = Fraction()
        for result, chance in chances.items():
            wounds[result.wounds] += chance
            struck_back += chance if result.struck_back else 0
            attacker_destroyed += chance if result.struck_back >= self.attacker.life else 0
        return Odds(wounds, odds.at_least(wounds, self.defender.life), struck_back, attacker_destroyed)

    @property
    def normal_attacks(self) -> int:
        """How many the figure has in a turn."""
        return 1 + sum(self._amounts("attacks"))

    @property
    def repeated(self) -> int:
        """How many such attacks a turn has for this target, if more than one, and if no attack changes the next."""
        special, count = self.special, self.normal_attacks
        if special:
            count = special.pool // self.way.dice if special.pool else special.attacks or 1
        changes = self.powers_doing("evade", "counter", "countered", "poison", "venom", "crush", "wound-dice")
        is_spent = any(own.effect.does == "save" and not self._has_a_d20(own) for own, _ in self._holding)
        grows = any(
            own.effect.per == "foe-wounds" or (own.side == "defender" and own.effect.per) for own in self.sources
        ) or any(own.side == "defender" and own.effect.wounded for own in self.offered)
        return count if count > 1 and not (changes or is_spent or grows or self.obstacle) else 0

    @property
    def destroys_in_a_turn(self) -> Fraction:
        return odds.at_least_in_all(self.odds.wounds, self.repeated or 1, self.defender.life)
