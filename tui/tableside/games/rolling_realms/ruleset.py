"""The shape of a Rolling Realms ruleset."""

import contextlib
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import ClassVar, Self

from pydantic import Field, field_validator, model_validator

from tableside.engine import (
    Component,
    Data,
    Flag,
    Id,
    Label,
    Migration,
    Model,
    Natural,
    Number,
    Positive,
    Prose,
    Ruleset,
    RulesetError,
    check_names_differ,
    check_reference,
    counted,
    overlay,
    show,
)
from tableside.games.rolling_realms.components.layouts import AnyLayout
from tableside.games.rolling_realms.components.resources import Resource
from tableside.games.rolling_realms.components.twist import KEEP, LEFTOVER, START, TURNS, Twist
from tableside.games.rolling_realms.components.twist_range import HoleRealm, StarRange

# The Rewards whose effect the app knows. Any other card can be drawn and marked, and pays its `price` and `gain`.
SAME, PAIR, DIFFERENCE, WILD, DISCOUNT, LOAN = KNOWN_REWARDS = "same", "pair", "difference", "wild", "discount", "loan"


class Play(Model):
    rounds: Positive = Field(description="Rounds in a game")
    turns: Positive = Field(description="Turns in a round")
    realms: Positive = Field(description="Realms in a round")
    most_stars: Positive = Field(description="Most stars from one realm")
    resource_stars: Number = Field(description="Stars for an unspent resource")
    later_rounds_break_ties: Flag = Field(description="The better last round breaks a tie")
    stranded_die_pays: Flag = Field(True, description="A die that fits nowhere earns a resource")
    may_score_below_zero: Flag = Field(True, description="A round may score below 0")
    most_resources: Natural | None = None
    """More than this, left unspent, is taken for a typing slip."""
    unspendable: tuple[Resource, ...] | None = None
    """The resources that may not be spent, as on some Minigolf holes."""

    @property
    def most_resources_or_plenty(self) -> int:
        return 999 if self.most_resources is None else self.most_resources


class Prices(Model):
    adjust: Natural = Field(description="Pumpkins to change a die by 1")
    reuse: Natural = Field(description="Pumpkins to reuse a realm")
    copy_pair: Positive = Field(description="Hearts to copy a die of a pair")
    copy_any: Positive = Field(description="Hearts to copy any rolled die")
    copy_sum: Positive = Field(description="Coins to copy a die on a sum of 7")
    sum: Positive
    create: Positive = Field(description="Coins for each pip of an extra die")
    reuse_may_keep_value: Flag = True


class Realm(Component):
    text: Prose = ""
    hint: Prose = ""
    """The rule in a few words, for a small card."""
    layout: AnyLayout | None = None


class Reward(Component):
    text: Prose = ""
    price: Natural = Field(0, description="Price in resources")
    """Resources of one kind, the player's choice."""
    gain: tuple[Resource, ...] = Field((), max_length=99)
    gain_is_earned: Flag = True
    saves: Natural = 0
    from_price: Natural = 0
    repay: Natural = 0
    penalty: Number = Fraction()


class Loan(Reward):
    """It describes the fields that mean nothing on another card, so the house-rule form offers them only here."""

    repay: Natural = Field(0, description="Resources to repay")
    penalty: Number = Field(Fraction(), description="Stars lost if not repaid")


class PerPlay(Model):
    normal: Natural = Field(description="Realmiverse: Rewards a play on normal")
    hard: Natural = Field(description="Realmiverse: Rewards a play on hard")


class Rewards(Model):
    per_round: Natural
    unused_stars: Number = Field(description="Stars for an unused Reward")
    target_raise: Number = Field(description="Minigolf: a Reward raises the target by")
    per_play: PerPlay
    cards: dict[Id, Reward] = Field(description="Reward")

    @field_validator("cards")
    @classmethod
    def _with_the_loan(cls, cards: dict[str, Reward]) -> dict[str, Reward]:
        return {key: Loan.model_construct(**dict(card)) if key == LOAN else card for key, card in cards.items()}


class Course(Model):
    holes: Positive = Field(description="Minigolf: holes on the course")
    par: Positive = Field(description="Minigolf: par for a hole")


class Targeted(Model):
    target: Number | None = None
    hard_target: Number | None = None

    @field_validator("target", "hard_target")
    @classmethod
    def _above_zero(cls, target: Fraction | None) -> Fraction | None:
        if target is not None and target <= 0:
            raise ValueError("should be above 0")
        return target

    def target_at(self, level: str) -> Fraction | None:
        return self.hard_target if level == "hard" else self.target


class Hole(Targeted):
    has_target: Flag = True
    """False where the hole is known to have none."""
    realms: tuple[Id, ...] = ()
    reward: Prose = ""
    note: Prose = ""
    """A special rule that the app cannot check."""
    conditions: tuple[Prose, ...] | None = Field(None, max_length=20)
    """Those that it can. None where we have not been told whether the hole has any."""

    @field_validator("conditions")
    @classmethod
    def _readable(cls, conditions: tuple[str, ...] | None) -> tuple[str, ...] | None:
        return conditions and tuple(map(str, Twist.of(conditions).conditions))

    @property
    def twist(self) -> Twist:
        return Twist.of(self.conditions or ())


_NOT_ENTERED = Hole.model_construct()  # validating it would slow the launch


class OurHole(Hole):
    id: Id
    name: Label
    lean: Number = Fraction()
    """By how many stars a stroke here usually beats the caddie's first estimate."""


class Chapter(Targeted):
    is_scored: Flag = False
    resource_stars: Number | None = None
    """None for what a resource is worth in a round."""
    without: tuple[Id, ...] = ()
    """The Rewards that are always put aside."""
    notes: dict[Id, Prose] = Field(default_factory=dict)
    """Each is shown while its Reward is in play."""


MIGRATIONS = {
    2: Migration(
        corrected={
            "realms.viticulture.layout.takes_zero": False,
            "realms.viticulture.text": "Pick the die's grape for its resource; or fill an order exactly with the die "
            "and one or more picked grapes, which are used up.",
            "realms.euphoria.text": "Mark the number in one area, or in both after a rolled pair. The sum of each area "
            "just marked decides what it gives.",
        }
    )
}


class Rules(Ruleset):
    definable: ClassVar[Mapping[str, frozenset[str]]] = {
        "realms": frozenset({"name", "aliases", "text"}),
        "holes": frozenset(Hole.model_fields),
        "chapters": frozenset(Targeted.model_fields),
    }

    collectible = "realms"
    migrations = MIGRATIONS

    play: Play
    prices: Prices
    realms: dict[Id, Realm] = Field(description="realm")
    rewards: Rewards
    minigolf: Course
    holes: dict[Id, Hole]
    our_course: tuple[OurHole, ...] | None = Field(None, min_length=1, max_length=99)
    """Written in as a game starts on one of our courses, which then takes the place of `holes`."""
    chapters: dict[Id, Chapter] = Field(min_length=1)

    @classmethod
    def from_data(cls, data: Data) -> Self:
        """A hole that needs a realm that has been taken out is played as one whose realms we lack."""
        with contextlib.suppress(AttributeError, KeyError, TypeError):  # the models name what is wrong with the shape
            out = [key for key, realm in data["realms"].items() if realm.get("enabled") is False]
            lacking = [key for key, hole in data["holes"].items() if any(r in out for r in hole.get("realms", ()))]
            data = overlay(data, {"holes": {key: {"realms": [], "conditions": None} for key in lacking}})
        return super().from_data(data)

    def check_definition(self, table: str, component: str, keys: Collection[str]) -> None:
        if table == "holes":
            hole = self.holes[component]
            if self.our_course:
                raise RulesetError(f"holes.{component}: this is one of our courses, whose holes follow from its code")
            if int(component) > self.minigolf.holes:
                raise RulesetError(f"holes.{component}: the course has {self.minigolf.holes} holes")
            if not hole.has_target and "has_target" not in keys and {*keys} & {*Targeted.model_fields}:
                raise RulesetError(
                    f'holes.{component}: this hole has no target. To give it one, add "has_target": true'
                )
            for target in (hole.target, hole.hard_target):
                if reason := self.why_impossible(hole, target if hole.has_target else None):
                    raise RulesetError(f"holes.{component}: {reason}")

    def why_impossible(self, hole: Hole, target: Fraction | None) -> str | None:
        """Why no stroke could meet the hole's goals and reach `target`, which is without the Reward."""
        if not hole.twist.goals:
            return None
        stars, resources = self.star_range(hole), self.most_resources_on(hole)
        if not (in_all := stars.in_all):
            return next(stars.contradictions())
        if (kept := hole.twist.purse(KEEP).total) > resources:
            return f"the conditions keep {counted(kept, 'resource')}, and the hole gives {resources} at most"
        if (leftover := hole.twist.count(LEFTOVER)) is not None:
            resources = min(resources, leftover)
        best = in_all.most + resources * self.play.resource_stars
        best += max(Fraction(), self.rewards.unused_stars - self.rewards.target_raise)
        if target is not None and target > best:
            limits = f"{counted(in_all.most, 'star')} and {counted(resources, 'resource')}"
            return f"a target of {show(target)} is out of reach, since the conditions allow {limits} at most"
        return None

    def star_range(self, hole: Hole) -> StarRange:
        realms = [HoleRealm(key, self.realms[key].name, self.realms[key].layout) for key in hole.realms]
        return StarRange(hole.twist, realms or [HoleRealm()] * self.play.realms, self.play.most_stars)

    def most_resources_on(self, hole: Hole) -> int:
        """Never too few: all that the cards pay, a head start, the Reward's, and one for each rolled die."""
        layouts = [layout for key in hole.realms if (layout := self.realms[key].layout)]
        if len(layouts) < self.play.realms:
            return self.play.most_resources_or_plenty
        reward, turns = self.rewards.cards.get(hole.reward), hole.twist.count(TURNS) or self.play.turns
        given = hole.twist.purse(START).total + (len(reward.gain) if reward else 0)
        return sum(layout.most_paid for layout in layouts) + given + 2 * turns

    @property
    def owned_realms(self) -> list[str]:
        return [realm for realm in self.realms if self.is_owned(realm)]

    @property
    def realms_owned_first(self) -> dict[str, Realm]:
        return dict(sorted(self.realms.items(), key=lambda entry: not self.is_owned(entry[0])))

    def hole(self, number: int) -> Hole:
        return self.our_course[number - 1] if self.our_course else self.holes.get(str(number)) or _NOT_ENTERED

    def reward_name(self, reward: str) -> str:
        return self.rewards.cards[reward].name

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        check_names_differ("realms", self.realms)
        check_names_differ("rewards.cards", self.rewards.cards)
        if len(self.realms) < self.play.realms:
            raise ValueError(f"realms: a round needs {self.play.realms}, and there are {len(self.realms)}")
        for key, hole in self.holes.items():
            if not (key.isascii() and key.isdigit() and key[0] != "0"):
                raise ValueError(f"holes.{key}: the holes are numbered from 1")
            self._check_hole(f"holes.{key}", hole)
        for hole in self.our_course or ():
            self._check_hole(f"our_course.{hole.id}", hole)
        if set(self.chapters) != {str(number + 1) for number in range(len(self.chapters))}:
            raise ValueError("chapters: should be numbered from 1 without a gap")
        for key, chapter in self.chapters.items():
            for reward in (*chapter.without, *chapter.notes):
                self._check_reward(f"chapters.{key}", reward)
        return self

    def _check_hole(self, place: str, hole: Hole) -> None:
        for realm in hole.realms:
            check_reference(f"{place}.realms", realm, self.realms, "realm")
        if hole.realms and not len(hole.realms) == len(set(hole.realms)) == self.play.realms:
            raise ValueError(f"{place}.realms: should be {self.play.realms} different realms")
        if hole.reward:
            self._check_reward(f"{place}.reward", hole.reward)
        if contradiction := next(hole.twist.contradictions(hole.realms, self.play.most_stars), None):
            raise ValueError(f"{place}.conditions: {contradiction}")

    def _check_reward(self, place: str, reward: str) -> None:
        # One of the printed six may have been taken out; what names it then goes without.
        if reward not in KNOWN_REWARDS:
            check_reference(place, reward, self.rewards.cards, "Reward")
