"""The vocabulary that races and powers are written in. Income, Stipend and Discount cover most."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from tableside.engine import Flag, Id, Model, Natural, Positive, frozen
from tableside.games.small_world.components.counts import Countable, Counts, in_words

Mark: TypeAlias = Literal["magic", "mine", "cavern", "tribe", "entry"]


class Ability(Model):
    in_decline: Flag = False


class Income(Ability):
    kind: Literal["income"]
    per: Countable
    coins: Positive = 1
    beyond: Natural = 0

    def pay(self, counts: Counts, is_first_turn: bool) -> tuple[int, str]:
        count = max(0, counts[self.per] - self.beyond)
        return count * self.coins, in_words(count, self.per) + (f" beyond {self.beyond}" if self.beyond else "")


class Stipend(Ability):
    kind: Literal["stipend"]
    coins: Positive
    first_turn: Flag = False
    most_regions: Natural | None = None

    def pay(self, counts: Counts, is_first_turn: bool) -> tuple[int, str]:
        too_many = self.most_regions is not None and counts.regions > self.most_regions
        return 0 if too_many or (self.first_turn and not is_first_turn) else self.coins, ""


@frozen()
class Ground:
    """What a discount can ask about a region."""

    terrain: str
    marks: frozenset[str] = frozenset()
    is_coastal: bool = False
    beside: frozenset[str] = frozenset()
    """The terrains of the attacker's own regions next to it."""


class Discount(Ability):
    """It applies where every condition that is given holds."""

    kind: Literal["discount"]
    tokens: Positive = 1
    terrains: tuple[Id, ...] = ()
    mark: Mark | None = None
    coastal: Flag = False
    beside: Id | None = None

    def applies_to(self, ground: Ground) -> bool:
        return (
            (not self.terrains or ground.terrain in self.terrains)
            and (self.mark is None or self.mark in ground.marks)
            and (not self.coastal or ground.is_coastal)
            and (self.beside is None or self.beside in ground.beside)
        )


# Where a race can go


class EnterAnywhere(Ability):
    kind: Literal["enter-anywhere"]


class Flying(Ability):
    kind: Literal["flying"]


class Seafaring(Ability):
    kind: Literal["seafaring"]


class Tunnels(Ability):
    kind: Literal["tunnels"]
    mark: Mark


class Slings(Ability):
    kind: Literal["slings"]
    coins: Natural


# How it conquers


class Berserk(Ability):
    kind: Literal["berserk"]


class Catapult(Ability):
    kind: Literal["catapult"]
    tokens: Natural


class Dragon(Ability):
    kind: Literal["dragon"]


class Mercenaries(Ability):
    kind: Literal["mercenaries"]
    coins: Positive
    tokens: Positive


class Sorcery(Ability):
    kind: Literal["sorcery"]


# What it leaves where it conquers


class Holes(Ability):
    kind: Literal["holes"]
    count: Positive


class Lairs(Ability):
    kind: Literal["lairs"]


class Loot(Ability):
    kind: Literal["loot"]
    coins: tuple[Natural, ...] = Field(max_length=99)
    attacks: Natural


# What happens when it is conquered


class NoLosses(Ability):
    kind: Literal["no-losses"]


class Rebirth(Ability):
    kind: Literal["rebirth"]


class Toll(Ability):
    kind: Literal["toll"]
    coins: Positive


# How it redeploys


class AttackOnly(Ability):
    kind: Literal["attack-only"]
    tokens: Positive


class NoRedeployment(Ability):
    kind: Literal["no-redeployment"]


class Recruits(Ability):
    kind: Literal["recruits"]
    every: Positive


class ThinGarrisons(Ability):
    kind: Literal["thin-garrisons"]


class Diplomacy(Ability):
    kind: Literal["diplomacy"]


class Markers(Ability):
    """Placed at the end of a turn."""

    count: Positive


class Encampments(Markers):
    kind: Literal["encampments"]


class Fortresses(Markers):
    kind: Literal["fortresses"]


class Heroes(Markers):
    kind: Literal["heroes"]


class Lava(Markers):
    kind: Literal["lava"]
    terrain: Id


class Pots(Markers):
    kind: Literal["pots"]


class Winter(Markers):
    kind: Literal["winter"]
    per: Countable
    spares_opponents: Flag | None = None


# The row, and decline


class Copycat(Ability):
    kind: Literal["copycat"]


class Gathers(Ability):
    kind: Literal["gathers"]


class SoulTouch(Ability):
    kind: Literal["soul-touch"]


class Spirit(Ability):
    kind: Literal["spirit"]
    in_decline: Flag = True


class Stout(Ability):
    kind: Literal["stout"]


class Undying(Ability):
    kind: Literal["undying"]
    in_decline: Flag = True


AnyAbility = Annotated[
    Income | Stipend | Discount
    | EnterAnywhere | Flying | Seafaring | Tunnels | Slings
    | Berserk | Catapult | Dragon | Mercenaries | Sorcery
    | Holes | Lairs | Loot | NoLosses | Rebirth | Toll
    | AttackOnly | NoRedeployment | Recruits | ThinGarrisons | Diplomacy
    | Encampments | Fortresses | Heroes | Lava | Pots | Winter
    | Copycat | Gathers | SoulTouch | Spirit | Stout | Undying,
    Field(discriminator="kind"),
]  # fmt: skip
