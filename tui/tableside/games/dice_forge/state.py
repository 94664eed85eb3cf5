"""The state of a game, and the agenda of what is still to be settled in it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import field
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from tableside.engine import BaseState, Chance, FrozenMap, Move, ValueName, frozen, replace, with_item
from tableside.games.dice_forge.components.faces import Die, Face, mirrored
from tableside.games.dice_forge.components.goods import RESOURCES, Goods
from tableside.games.dice_forge.moves import Score
from tableside.games.dice_forge.ruleset import Room, Rules

M = TypeVar("M", bound=Move)
E = TypeVar("E")

ROUND, TURN, TOWER, FEATS = map(ValueName, ("round", "turn", "tower", "feats"))
TURNS = ROUND, TURN


def reserve_names(seat: int) -> list[ValueName]:
    return [ValueName(resource, seat) for resource in RESOURCES]


@frozen()
class Hero:
    reserve: Goods
    dice: tuple[Die, ...]
    cards: tuple[tuple[str, int], ...] = ()
    """Each feat, with the round in which it was performed."""
    spent: tuple[str, ...] = ()
    hammer: int = 0
    """The gold on all of the hero's Hammers together."""
    pawn: int | None = None
    forged: int = 0
    glory: FrozenMap[tuple[int, str], int] = field(default_factory=FrozenMap)
    """Where the reserve's glory came from, by round and reason."""
    wins: int = 0
    """Against the tower."""
    score: Score | None = None

    @property
    def feats(self) -> list[str]:
        return [feat for feat, _ in self.cards]


@frozen()
class Turn:
    actions: int = 0
    """How many have been begun."""
    has_extra: bool = False
    used: tuple[str, ...] = ()
    offering: tuple[Face, ...] = ()
    """The faces bought in the offering that is still open."""
    unlocked: int | None = None
    """The island on which the tower was just beaten, where a feat is part of the same action."""


@frozen()
class State(BaseState[Rules]):
    heroes: tuple[Hero, ...]
    feats: tuple[str, ...]
    sanctuary: tuple[tuple[int, Face], ...]
    """Each face on offer, with its price."""
    tower: int | None
    phase: Literal["setup", "play", "scoring", "over"] = "setup"
    round: int = 1
    seat: int = 0
    turn: Turn = Turn()
    agenda: "tuple[Task[Any], ...]" = ()
    boars: FrozenMap[str, int] = field(default_factory=FrozenMap)
    """The owner of each colour's card."""
    taken: frozenset[Face] = frozenset()
    """The faces that feats have handed out."""
    news: tuple[str, ...] = ()
    """What the last move brought about."""
    is_stopped: bool = False
    unknown: frozenset[ValueName] = frozenset()
    """With `track=part`, the values that the table has not given. Their fields must not be shown."""

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def keeps_turns(self) -> bool:
        return TURN not in self.unknown

    @property
    def known_tower(self) -> int | None:
        return None if TOWER in self.unknown else self.tower

    @property
    def possible_feats(self) -> tuple[str, ...]:
        return tuple(self.rules.feats) if FEATS in self.unknown else self.feats

    @property
    def in_turn(self) -> int | None:
        """Nobody, outside the turns and in what remains of the turn of a player who has left."""
        return self.seat if self.phase == "play" and self.keeps_turns and self.seat not in self.setup.absent else None

    @property
    def rounds(self) -> int:
        return self.rules.play.rounds[len(self.players)]

    @property
    def hero(self) -> Hero:
        return self.heroes[self.seat]

    @property
    def task(self) -> "Task[Any] | None":
        return self.agenda[0] if self.agenda else None

    @property
    def deciding(self) -> int:
        """The seat that the game waits for."""
        return self.agenda[0].seat if self.agenda else self.seat

    def around_from(self, seat: int) -> list[int]:
        return [(seat + step) % len(self.players) for step in range(len(self.players))]

    def on_island(self, island: int) -> list[str]:
        return [feat for feat in self.possible_feats if self.rules.feats[feat].island == island]

    def left(self, feat: str) -> int:
        """How many cards that stack has. At the table, it always counts as full."""
        return len(self.players) - sum(hero.feats.count(feat) for hero in self.heroes)

    def effects(self, seat: int, kind: type[E]) -> list[E]:
        feats = self.rules.feats
        return [effect for feat, _ in self.heroes[seat].cards if type(effect := feats[feat].effect) is kind]

    def holds(self, seat: int) -> Goods:
        holds = self.rules.play.holds
        for chest in self.effects(seat, Room):
            holds = holds.plus(chest.holds)
        return holds

    def fitting(self, seat: int, goods: Goods) -> Goods:
        """As much of `goods` as the reserve has room for. Glory always fits."""
        room = self.holds(seat).minus(self.heroes[seat].reserve)
        return Goods(min(goods.gold, room.gold), min(goods.sun, room.sun), min(goods.moon, room.moon), goods.glory)

    @property
    def showing(self) -> list[list[Face]]:
        return [[die.showing for die in hero.dice] for hero in self.heroes]

    def in_mirror(self, seat: int) -> list[Face]:
        return mirrored(self.showing, seat) if self.on_screen else []

    def with_hero(self, seat: int, **changes: Any) -> Self:
        return replace(self, heroes=with_item(self.heroes, seat, replace(self.heroes[seat], **changes)))

    def with_turn(self, **changes: Any) -> Self:
        return replace(self, turn=replace(self.turn, **changes))

    def with_reserve(self, seat: int, reserve: Goods, reason: str) -> Self:
        hero, key = self.heroes[seat], (self.round, reason)
        change = reserve.glory - hero.reserve.glory
        glory = hero.glory.setting(key, hero.glory.get(key, 0) + change) if change else hero.glory
        return self.with_hero(seat, reserve=reserve, glory=glory)

    def gaining(self, seat: int, goods: Goods, reason: str) -> Self:
        return self.with_reserve(seat, self.heroes[seat].reserve.plus(self.fitting(seat, goods)), reason)

    def paying(self, seat: int, goods: Goods, reason: str) -> Self:
        return self.with_reserve(seat, self.heroes[seat].reserve.minus(goods), reason)

    def first(self, *tasks: "Task[Any]") -> Self:
        """The state with `tasks` ahead of everything else on the agenda."""
        if absent := self.setup.absent:
            tasks = tuple(task for task in tasks if not (task.seat in absent and task.lapses))
        return replace(self, agenda=(*tasks, *self.agenda))

    def knowing(self, *names: ValueName) -> Self:
        return replace(self, unknown=self.unknown.difference(names)) if self.unknown else self

    def with_news(self, news: str) -> Self:
        return replace(self, news=(*self.news, news))


@frozen()
class Task(ABC, Generic[M]):
    """Something for one player to settle. With a single choice it settles itself, unless it `always_asks`."""

    moves: ClassVar[tuple[type[Move], ...]]
    always_asks: ClassVar[bool] = False

    seat: int

    @property
    def lapses(self) -> bool:
        """Whether it is dropped for a player who has left. Any other task takes its first choice."""
        return False

    @abstractmethod
    def text(self, state: State) -> str: ...

    @abstractmethod
    def choices(self, state: State) -> Sequence[M]:
        """The answers to offer. Never empty, and the usual one is first."""

    @abstractmethod
    def resolve(self, state: State, move: M) -> State:
        """Apply the answer. `state` no longer has this task on its agenda."""

    def spell_out(self, state: State, move: M) -> M:
        return move

    def objection(self, state: State, move: M) -> str | None:
        return None

    def chance(self, state: State) -> Chance | None:
        """The draw that settles it, where the app makes one."""
        return None

    def plays(self, state: State) -> Sequence[M]:
        """Every legal answer, where `choices` leaves out those that differ only in a detail."""
        return self.choices(state)

    def usual(self, state: State) -> Sequence[Move]:
        return self.choices(state)[:1]

    def reminders(self, state: State) -> Sequence[str]:
        return ()


def only_answer(state: State) -> Move | None:
    """The answer with which the first task settles itself, if it does."""
    task = state.task
    if task and task.seat in state.setup.absent:
        first: Move = task.choices(state)[0]
        return first
    return choices[0] if task and not task.always_asks and len(choices := task.choices(state)) == 1 else None


def answered(state: State, move: Move) -> State:
    return state.agenda[0].resolve(replace(state, agenda=state.agenda[1:]), move)


def settled(state: State) -> State:
    """Resolve the tasks that have one answer, up to the first real choice."""
    while move := only_answer(state):
        state = answered(state, move)
    return state
