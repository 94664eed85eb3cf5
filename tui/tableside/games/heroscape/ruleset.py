"""The shape of a Heroscape ruleset."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from tableside.engine import (
    Component,
    Flag,
    Id,
    Label,
    Migration,
    Model,
    Name,
    Natural,
    Positive,
    Prose,
    Ruleset,
    check_reference,
    folded,
)
from tableside.games.heroscape.components.pieces import Build
from tableside.games.heroscape.components.powers import UNLISTED, Power

Points = Annotated[int, Field(strict=True, ge=0, le=99_999)]
Team = Annotated[tuple[Points, ...], Field(min_length=1)]
Size = Literal["small", "medium", "large", "huge"]


class Play(Model):
    order_markers: Positive = Field(description="Turns in a round")
    initiative_die: Annotated[int, Field(strict=True, ge=2, le=99)]
    die_faces: Positive
    skulls: Natural = Field(description="Skulls on an attack die")
    shields: Natural = Field(description="Shields on a defence die")

    @model_validator(mode="after")
    def _fit_on_the_die(self) -> Self:
        if max(self.skulls, self.shields) > self.die_faces:
            raise ValueError("a die cannot have more skulls or shields than faces")
        return self


class Card(Component):
    version: Prose = ""
    general: Prose = ""
    rarity: Literal["unique", "uncommon", "common"] = "unique"
    points: Points = Field(description="Points")
    figures: Annotated[int, Field(strict=True, ge=1, le=20)] = 1
    size: Size = "medium"
    height: Natural = 0
    life: Positive = 1
    move: Natural = 0
    range: Natural = 0
    attack: Natural = 0
    defense: Natural = 0
    hexes: Positive = 1
    """Of each figure's base."""
    ice_walker: Flag = False
    """Whether it has Snow and Ice Enhanced Movement."""
    one_source: Flag = False
    powers: tuple[Prose, ...] = ()
    """Their names. One that the ruleset's `powers` lack is only shown."""

    @property
    def title(self) -> str:
        return f"{self.name} ({self.version})" if self.version else self.name

    @property
    def spaces(self) -> int:
        return self.figures * self.hexes


class Reinforcements(Model):
    cards: Positive = Field(description="Cards a round")
    spaces: Positive = Field(description="Start spaces")


class Scenario(Component):
    battlefield: Id
    rounds: Positive = Field(description="Rounds")
    bridge_points: Points = Field(0, description="Bridge points")
    thin_ice: Flag = Field(False, description="Thin ice")
    start: Literal["terrain", "zones"] = "zones"
    start_text: Prose = ""
    budgets: dict[Annotated[int, Field(ge=2, le=4)], tuple[Team, Team]]
    reinforcements: Reinforcements | None = None

    @model_validator(mode="after")
    def _a_budget_each(self) -> Self:
        for players, (first, second) in self.budgets.items():
            if len(first) + len(second) != players:
                raise ValueError(f"budgets.{players} should hold {players} budgets")
        return self


class Battlefield(Component):
    sets: Prose = ""
    caveat: Prose = ""
    rows: tuple[Annotated[str, Field(pattern=r"^( *(\.|[sgkrBiIw#T][0-9]\*?)( |$))* *$", max_length=200)], ...] = Field(
        max_length=60
    )


class Box(Component):
    cards: tuple[Id, ...] = ()


class LastArmy(Model):
    """A remembered army. It is kept as text, since the next game may lack some of its cards."""

    player: Label
    list: Prose


class OtherCard(NamedTuple):
    """A card, or a nickname, in a ruleset that can be switched on."""

    name: Name
    version: str
    ruleset: str


MIGRATIONS = {2: Migration(added=("other_sets", "powers", "traits", "builds", "boxes"))}


class Rules(Ruleset):
    definable: ClassVar[Mapping[str, frozenset[str]]] = {"cards": frozenset(Card.model_fields)}

    collectible = "boxes"
    migrations = MIGRATIONS

    play: Play
    thin_ice: dict[Size, Natural] = Field(description="Thin ice: highest d20 to wound a {key} figure")
    cards: dict[Id, Card] = Field(min_length=1, description="card")
    scenarios: dict[Id, Scenario]
    battlefields: dict[Id, Battlefield]
    builds: dict[Id, Build] = Field(default_factory=dict)
    """The pieces of the battlefield with the same id."""
    boxes: dict[Id, Box] = Field(default_factory=dict, title="box")
    armies: dict[Id, LastArmy] = Field(default_factory=dict)

    powers: dict[Id, Power] = Field(default_factory=dict)
    traits: dict[Id, tuple[Id, ...]] = Field(default_factory=dict)
    """The cards of each kind that a power asks about, such as the Samurai."""

    other_sets: dict[Id, tuple[Prose, ...]] = Field(default_factory=dict)
    """The titles and nicknames of the cards in each ruleset that can be switched on."""

    @cached_property
    def unowned_cards(self) -> frozenset[str]:
        """The cards that come only in boxes that are not in the collection."""
        owned = {card for key, box in self.boxes.items() if self.is_owned(key) for card in box.cards}
        return frozenset(card for box in self.boxes.values() for card in box.cards) - owned

    @cached_property
    def switched_off(self) -> list[OtherCard]:
        in_play = {title for card in self.cards.values() for title in (card.title, *card.aliases)}
        found = []
        for ruleset, titles in self.other_sets.items():
            for title in (title for title in titles if title not in in_play):
                name, _, version = title.removesuffix(")").partition(" (")
                found.append(OtherCard(Name(title, title, (name,)), version, ruleset))
        return found

    @cached_property
    def versions(self) -> set[str]:
        """The folded names of all versions, also those of cards that are switched off."""
        cards: tuple[Card | OtherCard, ...] = (*self.cards.values(), *self.switched_off)
        return {folded(card.version) for card in cards if card.version}

    @cached_property
    def _card_names(self) -> dict[str, Name]:
        return {key: Name(key, card.title, (card.name, *card.aliases)) for key, card in self.cards.items()}

    def card_name(self, card: str) -> Name:
        return self._card_names[card]

    @cached_property
    def _power_ids(self) -> dict[str, str]:
        return {name.casefold(): key for key, one in self.powers.items() for name in (one.name, *(one.aliases or ()))}

    def power_id(self, name: str) -> str | None:
        return self._power_ids.get(name.casefold())

    def powers_of(self, card: Card) -> dict[str, Power]:
        """The card's powers that the ruleset knows, by id."""
        return {key: self.powers[key] for name in card.powers if (key := self.power_id(name))}

    def is_of_another_set(self, card: Card) -> bool:
        """Whether it is a Marvel or current card, whose powers and species were not looked up."""
        return any(card.title in titles for titles in self.other_sets.values())

    @cached_property
    def _classic_cards(self) -> frozenset[str]:
        boxed = {key for box in self.boxes.values() for key in box.cards}
        return frozenset(key for key, card in self.cards.items() if key in boxed and not self.is_of_another_set(card))

    def traits_of(self, card_id: str, card: Card) -> set[str]:
        """All that a power can ask about a card."""
        return {
            card_id,
            card.size,
            card.rarity,
            card.general.lower(),
            "squad" if card.figures > 1 else "hero",
            "melee" if card.range <= 1 else "ranged",
            *self.powers_of(card),
            *(() if card_id in self._classic_cards else (UNLISTED,)),
            *(trait for trait, cards in self.traits.items() if card_id in cards),
        }

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        for key, scenario in self.scenarios.items():
            check_reference(f"scenarios.{key}.battlefield", scenario.battlefield, self.battlefields)
        return self
