"""What the dice of one attack come to, once they are counted out. Odds and rolls are both read by `result`."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeAlias

from tableside.engine import frozen
from tableside.games.heroscape.components.powers import Effect
from tableside.games.heroscape.rules import odds
from tableside.games.heroscape.ruleset import Rules

Rolls: TypeAlias = tuple[tuple[str, int], ...]
"""What powers rolled besides the attack and defence dice: each power's id, with its d20 or the hits on its dice."""


class Result(NamedTuple):
    wounds: int
    struck_back: int = 0
    """The wounds on the attacker."""
    saved_by: str | None = None
    """The power that undid the wounds."""


@dataclass(eq=False)
class RollDue(Exception):
    """The result waits for a power's roll: a d20, or `dice` that hit on `faces` of their faces."""

    power: str
    dice: int = 0
    faces: int = 0


@frozen()
class AttackDice:
    rules: Rules
    attack: int
    defense: int
    powers: Sequence[str] = ()
    """Those that are in play. What they do to the number of dice is already in it."""
    life: int = 0
    """What the target has left, or 0 if there is none."""
    plus: int = 0
    """Added to the defender's d20."""
    attacker_life: int = 1
    skulls: int | None = None
    """If they are rolled already."""

    @cached_property
    def readings(self) -> dict[str, Effect]:
        """The powers that change how the roll is read."""
        return {key: effect for key in self.powers if (effect := self.rules.powers[key].reading)}

    @property
    def rolling(self) -> list[str]:
        """The powers that may ask for a roll of their own."""
        with_a_d20 = self.doing("evade", "save", "poison", "venom", "crush")
        return [*(key for key in with_a_d20 if self.rules.powers[key].results), *self.doing("reroll", "wound-dice")]

    def doing(self, *kinds: str) -> list[str]:
        return [key for key, effect in self.readings.items() if effect.does in kinds]

    def result(self, skulls: int, shields: int, rolls: Rolls = ()) -> Result:
        """Raises `RollDue` if `rolls` lack one. The order of the powers is our reading of the cards."""
        if not self.readings:  # as in most attacks
            return Result(max(0, skulls - shields))
        result = self._on_the_target(skulls, shields, _Rolled(rolls))
        if result.wounds < self.life and self.doing("kill-or-die"):
            return result._replace(struck_back=self.attacker_life)
        return result

    def _on_the_target(self, skulls: int, shields: int, rolled: "_Rolled") -> Result:
        if skulls and self._escapes("evade", rolled):
            return Result(0)
        is_perfect = 0 < skulls == self.attack
        if is_perfect and self.doing("all-skulls-destroy"):
            return Result(max(self.life, 1))
        is_pierced = is_perfect and self.doing("all-skulls-pierce")
        if shields < self.defense and not is_pierced:
            for key in self.doing("reroll")[:1]:
                shields += rolled.take(key, self.defense - shields, self.rules.play.shields)
        skulls, shields = self._total(skulls, "skulls"), 0 if is_pierced else self._total(shields, "shields")
        wounds = max(0, skulls - shields)
        if shields and self.doing("dodge", "cap"):
            wounds = 0 if self.doing("dodge") else min(wounds, 1)
        if not wounds:
            return Result(0, max(0, shields - skulls) if self.doing("counter", "countered") else 0)
        saved_by = self._escapes("save", rolled)
        return Result(0 if saved_by else self._worsened(wounds, rolled), saved_by=saved_by)

    @cached_property
    def chances(self) -> dict[Result, Fraction]:
        play, found = self.rules.play, defaultdict[Result, Fraction](Fraction)
        defences = odds.hits(self.defense, Fraction(play.shields, play.die_faces))
        attacks = enumerate(odds.hits(self.attack, Fraction(play.skulls, play.die_faces)))
        for skulls, chance in attacks if self.skulls is None else [(self.skulls, Fraction(1))]:
            for shields, other in enumerate(defences):
                for result, share in self._branches(skulls, shields, (), chance * other):
                    found[result] += share
        return dict(found)

    def _branches(self, skulls: int, shields: int, rolls: Rolls, chance: Fraction) -> Iterator[tuple[Result, Fraction]]:
        try:
            yield self.result(skulls, shields, rolls), chance
        except RollDue as due:
            for roll, share in self._outcomes(due):
                yield from self._branches(skulls, shields, (*rolls, (due.power, roll)), chance * share)

    def _outcomes(self, due: RollDue) -> list[tuple[int, Fraction]]:
        """Of the d20s that give the same, one stands for all."""
        play = self.rules.play
        if due.dice:
            return list(enumerate(odds.hits(due.dice, Fraction(due.faces, play.die_faces))))
        alike = Counter(self._reached(due.power, roll) for roll in range(1, play.initiative_die + 1))
        least = (1, *(number - self.added_to(due.power) for number in self.rules.powers[due.power].results))
        return [(max(1, least[reached]), Fraction(count, play.initiative_die)) for reached, count in alike.items()]

    def added_to(self, key: str) -> int:
        return self.plus if self.readings[key].does in ("evade", "save") else 0

    def _reached(self, key: str, roll: int) -> int:
        """How many of the power's numbers the roll reaches."""
        return sum(roll + self.added_to(key) >= least for least in self.rules.powers[key].results)

    def _escapes(self, kind: str, rolled: "_Rolled") -> str | None:
        """The first power of that kind that works."""
        powers = self.rules.powers
        working = (key for key in self.doing(kind) if not powers[key].results or self._reached(key, rolled.take(key)))
        return next(working, None)

    def _total(self, shown: int, sign: str) -> int:
        free = sum(self.readings[key].by for key in self.doing(sign))
        return max(0, shown * (2 if self.doing(f"double-{sign}") else 1) + free)

    def _worsened(self, wounds: int, rolled: "_Rolled") -> int:
        """Nothing is rolled for a figure that is already destroyed."""
        for key in self.doing("poison", "venom", "crush", "wound-dice"):
            effect = self.readings[key]
            if wounds >= self.life:
                break
            if effect.does == "wound-dice":
                wounds += rolled.take(key, wounds, self.rules.play.skulls)
            elif effect.does == "poison":
                wounds += effect.by if self._reached(key, rolled.take(key)) else 0
            elif effect.does == "crush":
                wounds = self.life if wounds >= effect.by and self._reached(key, rolled.take(key)) else wounds
            else:
                while wounds < self.life and (reached := self._reached(key, rolled.take(key))):
                    wounds = self.life if reached > 1 else wounds + 1
        return wounds


class _Rolled:
    def __init__(self, rolls: Rolls) -> None:
        self._left = list(rolls)

    def take(self, power: str, dice: int = 0, faces: int = 0) -> int:
        for index, (key, roll) in enumerate(self._left):
            if key == power:
                del self._left[index]
                return min(roll, dice) if dice else roll
        raise RollDue(power, dice, faces)
