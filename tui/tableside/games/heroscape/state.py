"""The state of a battle."""

import math
from collections.abc import Mapping
from dataclasses import field
from fractions import Fraction
from typing import Literal, Self, TypeAlias

from tableside.engine import BaseState, FrozenMap, frozen, replace, with_item
from tableside.games.heroscape.moves import NOBODY, TEAMS, Verdict
from tableside.games.heroscape.ruleset import Card, Rules, Scenario

Phase: TypeAlias = Literal[
    "armies", "draft-roll", "draft", "placing-roll", "placing", "initiative", "turns", "tally", "on-request", "over"
]
"""A table that is followed only when it asks stays `on-request` until the end."""

Held: TypeAlias = tuple[int, str]
"""A seat, and a card in its army."""

BEFORE_THE_BATTLE = ("armies", "draft-roll", "draft")
ROLLS = ("draft-roll", "placing-roll", "initiative")
IN_A_ROUND = ("placing-roll", "placing", "initiative", "turns")
IN_BATTLE = (*IN_A_ROUND, "tally", "on-request")


@frozen()
class Unit:
    id: str
    card: Card
    copies: int
    placed: int
    """How many copies have entered the battlefield."""
    lives: tuple[int, ...]
    """The life of each figure that has entered."""
    spirits: frozenset[Held] = frozenset()
    """The destroyed cards whose figures stand on this one."""
    spent: FrozenMap[str, tuple[int, int]] = field(default_factory=FrozenMap)
    """The powers that are used up, each with the `State.turn` of its first use."""
    missed_landing: int = 0
    """The round of its latest failed roll to land, as for The Drop, or 0. Until it lands it scores nothing."""

    @classmethod
    def of(cls, card_id: str, card: Card, copies: int, *, waits: bool) -> Self:
        return cls(card_id, card, copies, 0, ()).entering(0 if waits else copies)

    @property
    def waiting(self) -> int:
        return self.copies - self.placed

    @property
    def on_the_battlefield(self) -> int:
        """Those standing, unless they have yet to land."""
        return 0 if self.missed_landing else self.standing

    @property
    def standing(self) -> int:
        return sum(life > 0 for life in self.lives)

    @property
    def life(self) -> int:
        """The life of all its figures, those that wait included."""
        return sum(self.lives) + self.waiting * self.card.figures * self.card.life

    @property
    def cost(self) -> int:
        return self.card.points * self.copies

    def entering(self, copies: int) -> Self:
        copies = min(copies, self.waiting)
        return replace(
            self, placed=self.placed + copies, lives=(*self.lives, *[self.card.life] * (copies * self.card.figures))
        )

    def points(self, *, fractional: bool) -> Fraction:
        card = self.card
        if self.missed_landing:
            return Fraction()
        if fractional:
            return Fraction(card.points * sum(self.lives), card.figures * card.life)
        return Fraction(card.points * math.ceil(self.standing / card.figures))

    def usual_figure(self, *, to_heal: bool = False) -> int:
        """The number, from 1, of the first figure that stands, or of the first that stands wounded."""
        most = self.card.life - 1 if to_heal else self.card.life
        return next((number for number, life in enumerate(self.lives, 1) if 0 < life <= most), 1)

    def changed(self, figure: int, by: int) -> Self:
        lives = (
            max(0, min(self.card.life, life + by)) if n == figure else life for n, life in enumerate(self.lives, 1)
        )
        return replace(self, lives=tuple(lives))

    def losing(self, count: int) -> Self:
        """The unit with figures destroyed, the most wounded first."""
        standing = sorted((life, index) for index, life in enumerate(self.lives) if life)
        lost = {index for _, index in standing[:count]}
        return replace(self, lives=tuple(0 if index in lost else life for index, life in enumerate(self.lives)))

    def reviving(self, count: int) -> Self:
        back = [index for index, life in enumerate(self.lives) if not life][:count]
        return replace(
            self, lives=tuple(self.card.life if index in back else life for index, life in enumerate(self.lives))
        )

    def with_life(self, life: int) -> Self:
        """The unit with that much life, in whole figures first. Waiting copies enter if they must have been lost."""
        full = self.card.figures * self.card.life
        unit = self.entering(max(0, self.waiting - life // full))
        left = life - unit.waiting * full
        lives = (max(0, min(self.card.life, left - index * self.card.life)) for index in range(len(unit.lives)))
        return replace(unit, lives=tuple(lives), missed_landing=0)


@frozen()
class State(BaseState[Rules]):
    scenario_id: str
    armies: tuple[tuple[Unit, ...], ...]
    phase: Phase = "armies"
    round: int = 1
    has_begun: bool = False
    """Until then an army can still be replaced."""
    tied: tuple[int, ...] = ()
    """The seats that roll again."""
    leader: int = 0
    """Who won the latest roll."""
    initiative_winner: int | None = None
    step: int = 0
    """How many picks, placings or turns have passed since the roll."""
    passed: frozenset[int] = frozenset()
    was_drafted: bool = False
    filled_spaces: tuple[int, int] = (0, 0)
    """The start spaces that each team has filled this round."""
    revealed: str | None = None
    has_casualties: bool = False
    """Whether the table has entered a wound or a survivor. Thin ice does not count: the app rolls it for any table."""
    bridge: str = NOBODY
    verdict: Verdict | None = None
    is_stopped: bool = False
    counted_seats: frozenset[int] = frozenset()
    """On request: the seats whose survivors were given card by card."""
    added_up: FrozenMap[int, Fraction] = field(default_factory=FrozenMap)
    """On request: the points that the table gave in place of a seat's survivors."""
    armies_brought: tuple[tuple[Unit, ...], ...] = ()
    """Once a card has changed hands: the armies as they were built."""
    card_order: tuple[Held, ...] = ()
    """Once a card has changed hands: the order in which each card keeps its key and its number."""

    @property
    def scenario(self) -> Scenario:
        return self.rules.scenarios[self.scenario_id]

    # Teams

    def team(self, seat: int) -> int:
        return int(seat >= len(self.scenario.budgets[len(self.players)][0]))

    def members(self, team: int) -> list[int]:
        return [seat for seat in self.seats if self.team(seat) == team]

    def budget(self, seat: int) -> int:
        first, second = self.scenario.budgets[len(self.players)]
        return (*first, *second)[seat]

    def units(self, team: int) -> list[Unit]:
        return [unit for seat in self.members(team) for unit in self.armies[seat]]

    @property
    def destroyed(self) -> list[int]:
        """The teams with no figure left. Reinforcements that wait keep one alive, as do cards that we may not know."""
        if self.phase in BEFORE_THE_BATTLE or self.tracks_part or (self.is_stopped and not all(self.as_built)):
            return []
        fielded = sorted({self.team(seat) for seat in self.seats if self.as_built[seat]})
        return [team for team in fielded if not any(unit.life for unit in self.units(team))]

    @property
    def is_over(self) -> bool:
        return self.phase == "over" or bool(self.destroyed)

    def has_left(self, team: int) -> bool:
        return self.setup.absent.issuperset(self.members(team))

    # Armies

    @property
    def as_built(self) -> tuple[tuple[Unit, ...], ...]:
        return self.armies_brought or self.armies

    @property
    def without_an_army(self) -> list[int]:
        """The seats at the table that have no army."""
        return [seat for seat in self.present if not self.as_built[seat]]

    def cards(self, seat: int) -> dict[str, int]:
        return {unit.id: unit.copies for unit in self.armies[seat]}

    def unit(self, seat: int, card: str) -> Unit:
        return next(unit for unit in self.armies[seat] if unit.id == card)

    @property
    def held(self) -> list[Held]:
        """Every army's cards, in seat order. One that has changed hands keeps its place."""
        every = [(seat, unit.id) for seat in self.seats for unit in self.armies[seat]]
        return (
            [held for held in dict.fromkeys([*self.card_order, *every]) if held in every]
            if self.armies_brought
            else every
        )

    def built(self, seat: int) -> int:
        return sum(unit.cost for unit in self.as_built[seat])

    def cost(self, seat: int) -> int:
        """The cost of the cards that the player holds now."""
        return sum(unit.cost for unit in self.armies[seat])

    def waiting(self, seat: int) -> int:
        return sum(unit.waiting for unit in self.armies[seat])

    @property
    def is_fractional(self) -> bool:
        return self.setup.options["scoring"] == "fractional"

    def knows_points(self, *seats: int) -> bool:
        """A table that tells only part may have left out any wound, so its points are known only once counted."""
        return not self.tracks_part or all(seat in self.counted_seats or seat in self.added_up for seat in seats)

    def surviving(self, seat: int) -> Fraction:
        if self.tracks_part and seat not in self.counted_seats:
            return self.added_up.get(seat, Fraction()) + self.bonus(seat)
        return sum((unit.points(fractional=self.is_fractional) for unit in self.armies[seat]), self.bonus(seat))

    def bridge_points(self, team: int) -> int:
        return self.scenario.bridge_points if self.bridge == TEAMS[team] else 0

    def team_total(self, team: int) -> Fraction:
        return sum(map(self.surviving, self.members(team)), Fraction(self.bridge_points(team)))

    def with_army(self, seat: int, cards: Mapping[str, int]) -> "State":
        waits = self.scenario.reinforcements is not None and not self.tracks_part
        army = tuple(Unit.of(card, self.rules.cards[card], copies, waits=waits) for card, copies in cards.items())
        armies_brought = with_item(self.armies_brought, seat, army) if self.armies_brought else ()
        return replace(self, armies=with_item(self.armies, seat, army), armies_brought=armies_brought)

    def with_unit(self, seat: int, unit: Unit) -> "State":
        army = tuple(unit if other.id == unit.id else other for other in self.armies[seat])
        return replace(self, armies=with_item(self.armies, seat, army))

    # Whose turn

    @property
    def seat(self) -> int:
        """The seat in turn. Play goes left from the winner of the roll, and a draft goes there and back."""
        count, place = len(self.players), self.step
        if self.phase == "draft" and count == 2:
            place -= place >= 2  # A, B B, then in turn
        elif self.phase == "draft" and (place // count) % 2:
            place = count - 1 - place % count
        return (self.leader + place) % count

    @property
    def in_turn(self) -> int | None:
        """None while everyone acts at once."""
        return self.seat if self.phase in ("draft", "placing", "turns") and not self.destroyed else None

    @property
    def order_of_play(self) -> list[int]:
        return [(self.leader + step) % len(self.players) for step in self.seats]

    @property
    def turn(self) -> tuple[int, int]:
        """What tells this turn from every other."""
        return self.round, self.step

    @property
    def marker(self) -> int:
        return self.step // len(self.players) + 1

    @property
    def rollers(self) -> tuple[int, ...]:
        return self.tied or tuple(self.present)

    def room(self, team: int) -> int:
        """The start spaces that are free, unless a player says otherwise."""
        rule = self.scenario.reinforcements
        return max(0, rule.spaces - self.filled_spaces[team]) if rule else 0

    @property
    def free_spaces(self) -> int:
        """The free start spaces of the player who is placing."""
        return self.room(self.team(self.seat))
