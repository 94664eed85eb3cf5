"""The vocabulary of the cards' powers. A key that does not apply is None, which keeps it out of every save."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from tableside.engine import Flag, Id, Model, Natural, Positive, Prose

Moment: TypeAlias = Literal[
    "setup", "first-round", "round", "initiative", "turn", "move", "before-attack", "attack", "defence", "combat",
    "kill", "after-turn", "enemy-move", "destroyed", "always",
]  # fmt: skip

InAttack: TypeAlias = Literal[
    "attack", "foe-defence", "foe-defence-limit", "range", "attacks", "skulls", "double-skulls", "all-skulls-pierce",
    "all-skulls-destroy", "countered", "poison", "venom", "crush", "wound-dice", "kill-or-die",
]  # fmt: skip
InDefence: TypeAlias = Literal[
    "defence", "no-defence", "untargetable", "evade", "reroll", "shields", "double-shields", "dodge", "cap", "counter",
    "save", "d20",
]  # fmt: skip

Traits = tuple[Annotated[str, Field(pattern=r"^(not )?[\w-]+( or [\w-]+)*$", max_length=200)], ...]
"""Each must hold of a card: `huge`, `small or medium` or `not soulborg or undead`, which is neither."""
Results = Annotated[dict[Annotated[int, Field(ge=1, le=99)], Prose], Field(min_length=1)]
"""What a d20 gives, under the least roll that gives it."""

UNLISTED = "unlisted"
"""The trait of a card whose species and class the ruleset does not know."""

_NEED_A_D20 = ("poison", "venom", "crush")
_READINGS = frozenset({
    "skulls", "double-skulls", "all-skulls-pierce", "all-skulls-destroy", "countered", *_NEED_A_D20, "wound-dice",
    "evade", "reroll", "shields", "double-shields", "dodge", "cap", "counter", "save", "kill-or-die",
})  # fmt: skip


def fits(traits: Collection[str], wanted: Iterable[str] | None) -> bool:
    return all(
        any(trait in traits for trait in one.removeprefix("not ").split(" or ")) != one.startswith("not ")
        for one in wanted or ()
    )


class Effect(Model):
    """One change to an attack, and when it holds."""

    does: Literal[InAttack, InDefence, "by-hand"]
    by: Annotated[int, Field(strict=True, ge=-99, le=99)] = 1
    only: tuple[Literal["adjacent", "far", "normal", "special", "higher"], ...] | None = None
    own: Traits | None = None
    foe: Traits | None = None
    wounded: Positive | None = None
    """The least wounds on its own figure."""
    ask: Prose | None = None
    """What the table must say is so. Here and in `unless` and `count`, `{card}` is the card that has the power."""
    ticked_if_own: Traits | None = None
    ticked_if_army: Traits | None = None
    """In a game, `ask` starts ticked where these hold of the figure's card, or of every card of its player."""
    unless: Prose | None = None
    count: Prose | None = None
    """What the table counts. `by` is multiplied by that, or by `per`, within `least` and `most`."""
    one_target: Flag | None = None
    """The attacker's answer is about one target, so it is not kept for an attack on another."""
    per: Literal["own-wounds", "foe-wounds"] | None = None
    least: Natural | None = None
    most: Natural | None = None
    aura: Literal["yours", "friendly", "spirit"] | None = None
    """It serves other figures: its player's, its team's, or anyone's once its card is destroyed."""
    power: Id | None = None
    """For `d20`: the only power whose roll it adds to."""

    @property
    def reads_the_roll(self) -> bool:
        """Whether it acts once the dice are rolled, and not on their number."""
        return self.does in _READINGS


class Special(Model):
    range: Positive
    dice: tuple[Positive, ...] = Field(min_length=1, max_length=4)
    """Several, where the attacker chooses."""
    attacks: Positive | None = None
    """How often one figure can be attacked in a turn."""
    pool: Positive | None = None
    """The dice of a turn, which its attacks share."""
    repeats: Flag | None = None
    """Further attacks may follow, which the odds leave out."""
    spreads: Flag | None = None
    """Other figures may have to defend against the same skulls."""
    far_only: Flag | None = None
    foe: Traits | None = None


class Power(Model):
    """One without `effects` or `special` is a reminder, which the table applies."""

    name: Prose
    aliases: tuple[Prose, ...] | None = None
    when: Moment = "always"
    text: Prose = ""
    effects: tuple[Effect, ...] | None = None
    special: Special | None = None
    d20: Results | None = None
    """A roll must reach the number."""
    d20_table: Results | None = None
    """Each result holds up to the next number."""
    mourns: Id | None = None
    """With `when = "destroyed"`: the card whose loss sets it off, if not its own."""
    until: Literal["used", "success", "landed"] | None = None
    """It is over after one try, after its d20 succeeds, or also once its card is seen on the battlefield."""
    leads_to: Literal["revive", "revive-other", "take", "possess", "defect", "spirit"] | None = None
    """What the table is asked to enter after its d20, or after its card is destroyed."""
    any_wound: Flag | None = None
    """Its d20 also saves from wounds that no attack deals."""

    @property
    def reading(self) -> Effect | None:
        return next((effect for effect in self.effects or () if effect.reads_the_roll), None)

    @property
    def results(self) -> dict[int, str]:
        return dict(sorted((self.d20 or self.d20_table or {}).items()))

    def result(self, roll: int) -> str | None:
        return next((text for least, text in reversed(self.results.items()) if roll >= least), None)

    def succeeds(self, roll: int) -> bool:
        """In a `d20_table`, only the first result is a success."""
        reached = sum(roll >= least for least in self.results)
        return reached == 1 if self.d20_table else reached > 0

    @model_validator(mode="after")
    def _check_effects(self) -> Self:
        # A move names a power and not its effects, so that must say how the roll is read.
        readings = [effect for effect in self.effects or () if effect.reads_the_roll]
        if len({(effect.does, effect.by) for effect in readings}) > 1:
            raise ValueError("should have only one effect on how the roll is read")
        if any(effect.count or effect.per for effect in readings):
            raise ValueError("an effect on how the roll is read cannot have count or per")
        if self.d20 and self.d20_table:
            raise ValueError("should have d20 or d20_table, not both")
        for effect in self.effects or ():
            if effect.does in _NEED_A_D20 and not self.results:
                raise ValueError(f"{effect.does} needs a d20")
        return self
