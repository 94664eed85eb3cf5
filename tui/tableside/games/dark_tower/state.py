"""The state of a game."""

from dataclasses import field
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from tableside.engine import BaseState, FrozenMap, frozen, replace, with_item
from tableside.games.dark_tower.components.expedition_board import ExpeditionBoard
from tableside.games.dark_tower.components.stock import NOTHING, Stock
from tableside.games.dark_tower.ruleset import MAPS_ONLY_ON_SCREEN, Destination, HeroCard, Rules, SiteToken, Virtue

NONE = "none"

Phase: TypeAlias = Literal["setup", "turn", "spoils", "over"]


class Gear(NamedTuple):
    type: str
    is_upgraded: bool = False


@frozen()
class Hero:
    card: str | None = None
    home: str | None = None
    stock: Stock = NOTHING
    """Of the gear, only what has no type named."""
    gear: tuple[Gear, ...] = ()
    """At the table, only what is upgraded or adds to the move."""
    virtues: tuple[str, ...] = ()
    """Those unlocked, without the champion virtue."""
    names: FrozenMap[str, str] = field(default_factory=FrozenMap)
    """What the player calls the alternate virtues."""
    corruptions: int = 0
    corrections: FrozenMap[str, int] = field(default_factory=FrozenMap)
    """What cards that we do not know add to the move and the limits."""

    @property
    def holdings(self) -> Stock:
        return self.stock.plus(Stock(gear=len(self.gear)))


@frozen()
class Turn:
    has_bannered: bool = False
    is_doubled: bool = False
    allowance: int | None = None
    """The moves of this turn, settled by the first step."""
    steps: int = 0
    heroic_action: str | None = None
    reinforces: int = 0
    upgrades: int = 0
    terrain: str | None = None
    has_every_terrain: bool = False
    removed: tuple[str, ...] = ()
    """The kingdom of each skull that has left a building and could go on an altar."""

    @property
    def is_under_way(self) -> bool:
        return bool(self.steps or self.heroic_action or self.reinforces)

    @property
    def has_begun(self) -> bool:
        return self.has_bannered or self.is_doubled or self.is_under_way


@frozen()
class Spoils:
    tokens: FrozenMap[str, int] = field(default_factory=FrozenMap)
    stock: Stock = NOTHING

    def count(self, token: str) -> int:
        return self.tokens.get(token, 0)

    def with_tokens(self, token: str, count: int) -> Self:
        return replace(self, tokens=self.tokens.setting(token, max(0, count)))


class Toll(NamedTuple):
    """What a path token asks."""

    stock: Stock = NOTHING
    skulls: int = 0


FREE = Toll()


@frozen()
class Expedition:
    supply: Stock = NOTHING
    """With `track=part`, the least that it holds."""
    counted: FrozenMap[str, bool] = field(default_factory=FrozenMap)
    """With `track=part`, each resource that was entered, and whether its count can still be trusted."""
    spoils: Spoils = Spoils()
    status: Literal["out", "home", "split"] = "out"
    """`split` is back on the start with its spoils shared out, from where it may set out again."""
    steps: int = 0
    returns: int = 0
    mover: str | None = None
    """Once it has left the start."""
    is_lost: bool = False
    """Whether the steps so far fail to say where the mover is. Nothing is learned until they do."""
    board: ExpeditionBoard | None = None
    """Once this game has added to it or changed it."""
    is_drawn: bool = False
    """Whether the table has edited that board."""
    tolls: FrozenMap[str, Toll] = field(default_factory=FrozenMap)
    emptied: frozenset[str] = frozenset()
    paid: Toll = FREE
    brought: Spoils = Spoils()
    lifted: int = 0


class Site(NamedTuple):
    corner: tuple[str, ...] = ()
    skulls: int = 0


class Torment(NamedTuple):
    grade: str
    text: str = ""
    moment: str = "any"
    tile: str | None = None


class KeptCard(NamedTuple):
    card: str
    seat: int | None
    """None where the app keeps no heroes."""


@frozen()
class Skulls:
    supply: int
    in_tower: int = 0
    on: FrozenMap[str, int] = field(default_factory=FrozenMap)
    destroyed: frozenset[str] = frozenset()


class Ending(NamedTuple):
    result: Literal["won", "lost", "stopped"]
    reason: str = ""


@frozen()
class State(BaseState[Rules]):
    heroes: tuple[Hero, ...]
    skulls: Skulls
    torments: FrozenMap[str, Torment]
    """Those in force, by the foe's slot or as `global1` and so on."""
    destination: str | None
    market: tuple[str, ...] = ()
    foes: tuple[str, ...] | None = None
    stage: Phase = "setup"
    month: int = 1
    seat: int = 0
    turns: int = 0
    """How many have ended."""
    turn: Turn = Turn()
    expedition: Expedition = Expedition()
    sites: tuple[Site, ...] = ()
    cards: tuple[KeptCard, ...] = ()
    ship: str | None = None
    ended: Ending | None = None
    news: tuple[str, ...] = ()
    """What the last move brought about."""

    @property
    def ending(self) -> Ending | None:
        for seat, hero in enumerate(self.heroes if self.on_screen and not self.ended else ()):
            if hero.corruptions > self.limit(seat, "corruptions"):
                return Ending("lost", f"{self.players[seat]} took one corruption too many.")
        return self.ended

    @property
    def phase(self) -> Phase:
        return "over" if self.ending else self.stage

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    # Heroes

    @property
    def hero(self) -> Hero:
        return self.heroes[self.seat]

    @property
    def name(self) -> str:
        return self.players[self.seat]

    def card(self, seat: int) -> HeroCard:
        return self.rules.heroes[self.heroes[seat].card or ""]

    def virtues(self, seat: int) -> list[Virtue]:
        return [self.card(seat).virtues[key] for key in self.heroes[seat].virtues]

    def possible_virtues(self, seat: int) -> list[Virtue]:
        """The virtues that may be unlocked. At the table, an unlocking need not have been entered."""
        return self.virtues(seat) if self.on_screen else list(self.card(seat).virtues.values())

    def virtue_name(self, seat: int, virtue: str) -> str:
        return self.heroes[seat].names.get(virtue) or self.card(seat).virtues[virtue].name

    def virtue_count(self, seat: int) -> int:
        """How many virtues the hero has, the champion virtue included."""
        return len(self.heroes[seat].virtues) + 1

    def limit(self, seat: int, what: str) -> int:
        """A hero's `move`, or how many `treasures` or `corruptions` they can have."""
        return max(0, self._printed_limit(seat, what) + self.heroes[seat].corrections.get(what, 0))

    def _printed_limit(self, seat: int, what: str) -> int:
        hero, usual, virtues = self.heroes[seat], self.rules.hero, self.virtues(seat)
        if what == "treasures":
            own = self.card(seat).treasures if hero.card else None
            return usual.treasures if own is None else own
        if what == "corruptions":
            return usual.corruptions + sum(virtue.corruptions for virtue in virtues)
        from_gear = sum(self.gear_move(gear.type) for gear in hero.gear)
        return usual.move + sum(virtue.move for virtue in virtues) + from_gear

    def gear_move(self, kind: str) -> int:
        """What a gear of that type adds to its holder's move."""
        return self.rules.gear[kind].move if self.on_screen or MAPS_ONLY_ON_SCREEN not in self.rules.old_rules else 0

    @property
    def allowance(self) -> int:
        if self.turn.allowance is not None:
            return self.turn.allowance
        return self.limit(self.seat, "move") * (2 if self.turn.is_doubled else 1)

    @property
    def moves_left(self) -> int:
        return max(0, self.allowance - self.turn.steps)

    # The expedition

    @property
    def has_expedition(self) -> bool:
        """A table that wants only the expedition followed need not say which it is."""
        return self.destination != NONE and (self.destination is not None or self.tracks_part)

    @property
    def land(self) -> Destination | None:
        """Where the expedition goes, if that is known."""
        return self.rules.expeditions.get(self.destination or "") if self.has_expedition else None

    @property
    def site_token(self) -> SiteToken | None:
        return land.site if (land := self.land) else None

    @property
    def board(self) -> ExpeditionBoard | None:
        """The expedition's board as far as it is known, if any of it is."""
        return self.expedition.board or self.board_in_the_rules

    @property
    def described_board(self) -> ExpeditionBoard | None:
        """The board, unless all that is known of it is this game's own steps."""
        return self.board if self.expedition.is_drawn or self.board_in_the_rules else None

    @property
    def board_in_the_rules(self) -> ExpeditionBoard | None:
        boards, chosen = self.rules.boards, self.setup.options["board"]
        own = (
            board for board in reversed(boards.values()) if self.destination and board.expedition == self.destination
        )
        return (boards.get(chosen) or next(own, None)) if self.has_expedition else None

    # Changes

    def with_hero(self, seat: int, **changes: Any) -> Self:
        hero = replace(self.heroes[seat], **changes)
        return replace(self, heroes=with_item(self.heroes, seat, hero))

    def with_turn(self, **changes: Any) -> Self:
        return replace(self, turn=replace(self.turn, **changes))

    def with_expedition(self, **changes: Any) -> Self:
        return replace(self, expedition=replace(self.expedition, **changes))

    def with_skulls(self, **changes: Any) -> Self:
        return replace(self, skulls=replace(self.skulls, **changes))

    def with_news(self, news: str) -> Self:
        return replace(self, news=(*self.news, news))
