"""The state of a game of Small World."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, TypeAlias, TypeVar

from tableside.engine import BaseState, FrozenMap, Line, frozen, replace, with_item
from tableside.games.small_world.components.abilities import Ability, Pots, Tunnels
from tableside.games.small_world.components.counts import Counts
from tableside.games.small_world.moves import CATAPULT, DRAGON, HERO, HOLE, LAVA, Gamble
from tableside.games.small_world.ruleset import Map, Rules, Tile

A = TypeVar("A", bound=Ability)

IMMUNITIES = (HOLE, HERO, DRAGON, CATAPULT, LAVA)

Phase: TypeAlias = Literal["playing", "declined", "stout", "retreats"]


@frozen()
class Combination:
    race: str
    power: str
    coins: int = 0
    gathered: int = 0


@frozen()
class RaceInPlay:
    """A race with its power, its owner and its tokens. Variables call it a `force`, since `race` is its id."""

    race: str
    power: str
    """Empty if the app was not told."""
    seat: int
    came_with: int
    is_declined: bool = False
    is_returning: bool = False
    """Soul-Touch brings it back on its owner's next turn."""
    copied: str | None = None
    turns: int = 0
    pots: int = 0
    """Those on the board."""
    hand: int = 0
    aside: int = 0
    """Tokens that sit out until its next turn."""
    retreating: int = 0
    retreating_camps: int = 0
    conquests: int = 0
    winters: int = 0
    """Those received so far."""
    peace_with: int | None = None
    is_taken_up: bool = False
    """It was in play before the app was told of it, so its first tokens and its age are unknown."""


@frozen()
class Site:
    """What is in a region."""

    race: str | None = None
    tokens: int = 0
    has_tribe: bool = False
    markers: tuple[str, ...] = ()
    loot: str | None = None

    @property
    def immunity(self) -> str | None:
        return next((marker for marker in self.markers if marker in IMMUNITIES), None)

    def without(self, *markers: str) -> "Site":
        return replace(self, markers=tuple(marker for marker in self.markers if marker not in markers))

    def with_marker(self, marker: str) -> "Site":
        return replace(self, markers=(*self.markers, marker))


@frozen()
class Conquests:
    """One race's conquests in one turn."""

    race: str
    before: FrozenMap[int, int]
    """Its tokens in each region before they were readied."""
    abandoned: frozenset[int] = frozenset()
    has_begun: bool = False
    is_over: bool = False
    nonempty: int = 0
    attacked: frozenset[int] = frozenset()
    """The seats whose active race it has attacked."""
    converted: frozenset[int] = frozenset()
    repelled: frozenset[int] = frozenset()
    """The regions where it met a Skag Attack."""
    spent: frozenset[str] = frozenset()
    """What it has used of the things that work once a turn."""
    gamble: Gamble | None = None
    roll: int | None = None


@frozen()
class Turn:
    seat: int = 0
    phase: Phase = "playing"
    has_new_race: bool = False
    conquests: Conquests | None = None
    counts: Counts = field(default_factory=Counts)
    """What has been paid for during the turn, on screen."""
    rebirths: tuple[str, ...] = ()
    """The races that are owed a roll for a lost token."""
    removed: tuple[str, ...] = ()
    """The races that have left the map."""


@frozen()
class State(BaseState[Rules]):
    ledger: tuple[tuple[Line, ...], ...]
    round: int = 1
    turn: Turn = field(default_factory=Turn)
    row: tuple[Combination, ...] = ()
    forces: tuple[RaceInPlay, ...] = ()
    """Oldest first."""
    picked: tuple[RaceInPlay, ...] = ()
    """Every combination of the game, as it was taken."""
    under_the_stack: tuple[str, ...] = ()
    discarded: frozenset[str] = frozenset()
    sites: FrozenMap[int, Site] = field(default_factory=FrozenMap)
    lava: FrozenMap[int, int] = field(default_factory=FrozenMap)
    """The seat that poured it, for each region under Lava."""
    pots_placed: int = 0
    loot_drawn: tuple[str, ...] = ()
    loot_owner: int | None = None
    """The seat that last took a race with Loot."""
    last_counts: FrozenMap[int, Counts] = field(default_factory=FrozenMap)
    is_over: bool = False
    is_stopped: bool = False
    tie_tokens: FrozenMap[int, int] = field(default_factory=FrozenMap)
    is_shared: bool = False
    knows_round: bool = True
    knows_turn: bool = True
    untold_races: frozenset[int] = frozenset()
    """The seats that may have races which the app was not told of."""
    untold_coins: frozenset[int] = frozenset()

    # The setup

    @property
    def has_row(self) -> bool:
        return self.setup.options["row"] == "yes" and not self.tracks_part

    @property
    def rounds(self) -> int:
        return self.rules.play.rounds[len(self.players)]

    @cached_property
    def map(self) -> Map:
        board = self.rules.map_for(len(self.players))
        assert board
        return board

    def in_the_box(self, tiles: Mapping[str, Tile]) -> dict[str, Tile]:
        with_pack = self.setup.options["power-pack"] == "yes"
        return {key: tile for key, tile in tiles.items() if with_pack or not tile.power_pack}

    @property
    def has_had_loot(self) -> bool:
        return self.loot_owner is not None

    @property
    def has_pots(self) -> bool:
        tiles = (*self.in_the_box(self.rules.races).values(), *self.in_the_box(self.rules.powers).values())
        return any(isinstance(ability, Pots) for tile in tiles for ability in tile.abilities)

    # Coins

    @property
    def shows_coins(self) -> bool:
        return self.setup.options["coins"] == "open" or self.is_over

    @property
    def knows_a_purse(self) -> bool:
        return len(self.untold_coins) < len(self.players)

    def can_pay(self, seat: int, coins: int) -> bool:
        """The table sees to a purse that the app was not told."""
        return seat in self.untold_coins or coins <= self.coins(seat)

    @property
    def period(self) -> str:
        """The round, as the ledger names it."""
        return f"Round {self.round}" if self.knows_round else ""

    def coins(self, seat: int) -> Fraction:
        return sum([line.amount.numerator for line in self.ledger[seat]]) + self.bonus(seat)

    def paying(self, seat: int, coins: int, reason: str) -> "State":
        """`coins` go to the player, or from them if negative."""
        if not coins:
            return self
        lines = (*self.ledger[seat], Line(reason, Fraction(coins), self.period))
        return replace(self, ledger=with_item(self.ledger, seat, lines))

    # Races

    @property
    def seat(self) -> int:
        return self.turn.seat

    def force(self, race: str) -> RaceInPlay:
        for force in self.forces:
            if force.race == race:
                return force
        raise KeyError(race)

    def forces_of(self, seat: int) -> list[RaceInPlay]:
        return [force for force in self.forces if force.seat == seat]

    def active(self, seat: int) -> RaceInPlay | None:
        for force in self.forces:
            if force.seat == seat and not force.is_declined:
                return force
        return None

    def declined(self, seat: int) -> list[RaceInPlay]:
        return [force for force in self.forces_of(seat) if force.is_declined]

    def tiles(self, force: RaceInPlay) -> list[Tile]:
        powers = (self.rules.powers[power] for power in (force.power, force.copied) if power)
        return [self.rules.races[force.race], *powers]

    def abilities(self, force: RaceInPlay, kind: type[A]) -> Sequence[tuple[Tile, A]]:
        """The abilities that work now, each with the banner or badge that gives it."""
        known, key = self.rules.abilities_found, (force.race, force.power, force.copied, force.is_declined, kind)
        if key not in known:
            known[key] = tuple(
                (tile, ability)
                for tile in self.tiles(force)
                for ability in tile.abilities
                if isinstance(ability, kind) and (ability.in_decline or not force.is_declined)
            )
        return known[key]

    def ability(self, force: RaceInPlay | None, kind: type[A]) -> A | None:
        return found[0][1] if force and (found := self.abilities(force, kind)) else None

    def name(self, force: RaceInPlay) -> str:
        return self.rules.races[force.race].name

    def with_force(self, race: str, **changes: Any) -> "State":
        return replace(self, forces=tuple(replace(f, **changes) if f.race == race else f for f in self.forces))

    def with_turn(self, **changes: Any) -> "State":
        return replace(self, turn=replace(self.turn, **changes))

    # The map

    @property
    def conquests(self) -> Conquests:
        assert self.turn.conquests
        return self.turn.conquests

    @cached_property
    def attacker(self) -> RaceInPlay:
        return self.force(self.conquests.race)

    def with_conquests(self, **changes: Any) -> "State":
        return self.with_turn(conquests=replace(self.conquests, **changes))

    def holder(self, region: int) -> RaceInPlay | None:
        race = self.sites[region].race
        return self.force(race) if race else None

    def held(self, race: str) -> list[int]:
        return [region for region, site in self.sites.items() if site.race == race]

    def neighbours(self, force: RaceInPlay, region: int) -> set[int]:
        """The regions that border `region` for this race."""
        regions = self.map.regions
        if not self.abilities(force, Tunnels):
            return set(regions[region].borders)
        marks = {tunnels.mark for _, tunnels in self.abilities(force, Tunnels)} & {*regions[region].marks}
        joined = (other for other in regions if marks & {*regions[other].marks})
        return {*regions[region].borders, *joined} - {region}

    def on_board(self, race: str) -> int:
        return sum(site.tokens for site in self.sites.values() if site.race == race)

    def in_the_tray(self, force: RaceInPlay) -> int:
        in_play = self.on_board(force.race) + force.hand + force.aside + force.retreating
        return max(0, self.rules.races[force.race].supply - in_play)

    def water(self, region: int) -> str | None:
        return self.rules.terrains[self.map.regions[region].terrain].water

    def with_sites(self, sites: Mapping[int, Site]) -> "State":
        return replace(self, sites=self.sites.updated(sites))

    def without_lava(self, seat: int) -> "State":
        own = [region for region, owner in self.lava.items() if owner == seat]
        remaining = FrozenMap({region: owner for region, owner in self.lava.items() if owner != seat})
        return replace(self.without_markers(own, LAVA), lava=remaining)

    def without_markers(self, regions: Iterable[int], *markers: str) -> "State":
        marked = {region: site.without(*markers) for region in regions if (site := self.sites[region]).markers}
        return self.with_sites(marked) if marked else self
