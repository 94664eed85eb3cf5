"""The moves of Return to Dark Tower."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from tableside.engine.kinds import Count, Many, Named, OneOf, Player, Rest, Seat, Text, Whole
from tableside.engine.moves import Move
from tableside.games.dark_tower.stock import RESOURCES, Stock

InTurn = Annotated[int, Player(in_turn=True)]
Resource = Annotated[str, OneOf(RESOURCES)]
Some = Annotated[int, Whole(1, 999)]
SpaceId = Annotated[str, Named("space")]
BuildingId = Annotated[str, Named("building")]
BuildingKind = Annotated[str, Named("kind of building")]
GearId = Annotated[str, Named("gear")]
VirtueId = Annotated[str, Named("virtue")]
TormentId = Annotated[str, Named("torment")]
PlaceId = Annotated[str, Named("expedition space")]
SiteNumber = Annotated[int, Whole(1, 99)]


@dataclass(frozen=True, kw_only=True)
class WithAmounts(Move):
    warriors: Count = 0
    spirit: Count = 0
    potions: Count = 0
    gear: Count = 0
    treasures: Count = 0

    @property
    def stock(self) -> Stock:
        return Stock(self.warriors, self.spirit, self.potions, self.gear, self.treasures)


@dataclass(frozen=True, kw_only=True)
class Gaining(Move):
    """A move that brings one kind of resource. `commit` of it go to the expedition; `type` names a gear."""

    commit: Count = 0
    type: GearId | None = None


# Setup


@dataclass(frozen=True)
class ChooseExpedition(Move):
    """The expedition of this game, or none."""

    verb = "expedition"
    expedition: Annotated[str, Named("expedition")]


@dataclass(frozen=True)
class ChooseHero(Move):
    """A player's hero."""

    verb = "hero"
    player: InTurn
    hero: Annotated[str, Named("hero")]


@dataclass(frozen=True)
class Home(Move):
    """A hero's home kingdom."""

    verb = "home"
    player: InTurn
    kingdom: Annotated[str, Named("kingdom")]


@dataclass(frozen=True)
class Foes(Move):
    """The foes and the adversary, as far as you care to name them."""

    verb = "foes"
    foes: Annotated[tuple[str, ...], Many(Named("foe"), distinct=True)] = ()


@dataclass(frozen=True)
class Market(Move):
    """The types of gear in this game."""

    verb = "market"
    types: Annotated[tuple[str, ...], Many(Named("gear"), distinct=True)]


@dataclass(frozen=True)
class NoteTorment(Move):
    """What a torment does, to be reminded of it."""

    verb = "torment"
    torment: TormentId
    text: Annotated[str, Rest()]


@dataclass(frozen=True)
class NameVirtues(Move):
    """The alternate virtues that the Ascetic chose."""

    verb = "alternates"
    player: Seat
    names: Annotated[tuple[str, ...], Many(Text(), distinct=True)]


@dataclass(frozen=True)
class PathToken(WithAmounts):
    """The token on a path space of a described board. With no cost, the space has none."""

    verb = "token"
    space: PlaceId
    skull: Annotated[str, OneOf(("skull",))] | None = None


@dataclass(frozen=True)
class Ready(Move):
    """The table is laid out."""

    verb = "ready"


# A turn


@dataclass(frozen=True)
class TakeBanner(Gaining):
    """The banner action: to= for the Brinewraith, terrain= for the Druid, on= for a skull and at= for where you are."""

    verb = "banner"
    _: KW_ONLY
    to: SpaceId | None = None
    terrain: Annotated[str, Named("terrain")] | None = None
    on: BuildingId | None = None
    at: SpaceId | None = None


@dataclass(frozen=True)
class Double(Move):
    """Pay to double the move, before the first step."""

    verb = "double"


@dataclass(frozen=True)
class Step(Move):
    """Spend moves on the main board."""

    verb = "step"
    count: Some = 1


@dataclass(frozen=True)
class Battle(Gaining):
    """The heroic action is a battle."""

    verb = "battle"


@dataclass(frozen=True)
class Quest(Gaining):
    """The heroic action is a quest."""

    verb = "quest"


@dataclass(frozen=True)
class Cleanse(Gaining):
    """The heroic action returns a building's skulls to the supply."""

    verb = "cleanse"
    building: BuildingId | None = None


@dataclass(frozen=True)
class Reinforce(Gaining):
    """Take a building's free effect, or its paid one. price= is for a discount."""

    verb = "reinforce"
    building: BuildingKind
    effect: Annotated[str, OneOf(("free", "paid"))] | None = None
    _: KW_ONLY
    virtue: VirtueId | None = None
    price: Count | None = None


@dataclass(frozen=True)
class Lock(Move):
    """Lock a virtue again, to use it."""

    verb = "lock"
    virtue: VirtueId


@dataclass(frozen=True)
class Upgrade(Move):
    """The Tinkerer upgrades a gear by spending another."""

    verb = "upgrade"
    gear: GearId
    _: KW_ONLY
    spending: GearId | None = None


@dataclass(frozen=True)
class End(Move):
    """End the turn: split the spoils if they are due, then drop a skull."""

    verb = "end"


@dataclass(frozen=True)
class EndMonth(Move):
    """The game's app has ended the month."""

    verb = "end-month"


@dataclass(frozen=True)
class Finish(Move):
    """The game is won or lost."""

    verb = "finish"
    result: Annotated[str, OneOf(("won", "lost"))]
    reason: Annotated[str, Rest()] = ""


# What heroes hold


@dataclass(frozen=True)
class Gain(Gaining):
    """Gain resources, and commit any of them to the expedition."""

    verb = "gain"
    player: InTurn
    resource: Resource
    count: Some = 1


@dataclass(frozen=True)
class Spend(Move):
    """Pay a price."""

    verb = "spend"
    player: InTurn
    resource: Resource
    count: Some = 1


@dataclass(frozen=True)
class Lose(WithAmounts):
    """A forced loss, as one effect. If it cannot be paid in full, it gives a corruption."""

    verb = "lose"
    player: InTurn


@dataclass(frozen=True)
class Drop(Move):
    """A gear of that type is spent or lost, and its upgrade returns."""

    verb = "drop"
    player: InTurn
    gear: GearId


@dataclass(frozen=True)
class Trade(Move):
    """One hero hands resources to another. Gear keeps its upgrade."""

    verb = "trade"
    player: InTurn
    to: Seat
    resource: Resource
    count: Some = 1
    _: KW_ONLY
    type: GearId | None = None


@dataclass(frozen=True)
class Corrupt(Move):
    """A hero takes a corruption."""

    verb = "corrupt"
    player: InTurn


# Skulls


@dataclass(frozen=True)
class OnBuilding(Move):
    building: BuildingId
    count: Some = 1


@dataclass(frozen=True)
class Fall(OnBuilding):
    """Skulls fall out of the tower, and go on that building."""

    verb = "fall"


@dataclass(frozen=True)
class Place(OnBuilding):
    """Skulls go from the supply to that building."""

    verb = "place"


@dataclass(frozen=True)
class Remove(OnBuilding):
    """Skulls go from that building to the supply."""

    verb = "remove"


# The expedition


@dataclass(frozen=True)
class Commit(Move):
    """Send resources that were just gained to the expedition."""

    verb = "commit"
    resource: Resource
    count: Some = 1


@dataclass(frozen=True)
class Reclaim(Move):
    """Take resources out of the expedition's supply, which the rules forbid."""

    verb = "reclaim"
    resource: Resource
    count: Some = 1


@dataclass(frozen=True)
class Advance(WithAmounts):
    """One space on the expedition board, as what it shows or, on a described board, as to=SPACE."""

    verb = "advance"
    shows: Annotated[str, OneOf(("skull", "minor", "major", "site", "reward", "empty", "start"))] | None = None
    _: KW_ONLY
    to: PlaceId | None = None
    on: BuildingId | None = None


@dataclass(frozen=True)
class Card(Move):
    """Draw and resolve the reward card for one token."""

    verb = "card"
    deck: Annotated[str, OneOf(("minor", "major"))]


@dataclass(frozen=True)
class Lift(Move):
    """A major reward card removes a torment."""

    verb = "lift"
    torment: TormentId


@dataclass(frozen=True)
class PlaceSite(Move):
    """Place a site token, on the corner of those three spaces if you name them."""

    verb = "site"
    spaces: Annotated[tuple[str, ...], Many(Named("space"), distinct=True)] = ()


@dataclass(frozen=True)
class Share(Move):
    """Give a hero resources from the spoils."""

    verb = "share"
    player: Seat
    resource: Resource
    count: Some = 1


# Site tokens


@dataclass(frozen=True)
class Altar(Move):
    """Skulls that were just removed go on that dark altar."""

    verb = "altar"
    site: SiteNumber
    count: Some = 1


@dataclass(frozen=True)
class Invoke(Move):
    """With a heroic action, return skulls from that altar for +1 Wild each."""

    verb = "invoke"
    site: SiteNumber
    count: Some = 1
    _: KW_ONLY
    at: SpaceId | None = None


@dataclass(frozen=True)
class Menhir(Move):
    """Pay at a runic menhir: your space has every terrain this turn."""

    verb = "menhir"
    _: KW_ONLY
    at: SpaceId | None = None


@dataclass(frozen=True)
class Workshop(Gaining):
    """Reinforce at a lotus workshop, with that building's free effect."""

    verb = "workshop"
    building: BuildingKind
    _: KW_ONLY
    at: SpaceId | None = None


@dataclass(frozen=True)
class Statue(Move):
    """Pay a foe's level in spirit to remove it from beside a guardian statue."""

    verb = "statue"
    level: Annotated[str, OneOf(("2", "3", "4", "adversary"))]
    _: KW_ONLY
    at: SpaceId | None = None
