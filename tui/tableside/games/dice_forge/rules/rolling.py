"""Rolling dice, and what then becomes of the faces."""

from collections.abc import Sequence
from dataclasses import field
from typing import Any

from tableside.engine import Chance, FrozenMap, Malformed, counted, frozen, listed, replace
from tableside.games.dice_forge.components.faces import BLANK, MIRROR, Face, in_words
from tableside.games.dice_forge.components.goods import Goods, Resource
from tableside.games.dice_forge.moves import ChooseDie, Copy, Pass, Roll, Use
from tableside.games.dice_forge.rules import gaining, roll_readings
from tableside.games.dice_forge.rules.gaining import Gaining
from tableside.games.dice_forge.rules.sanctuary import Voyage
from tableside.games.dice_forge.ruleset import Plain
from tableside.games.dice_forge.state import State, Task

BOTH = (0, 1)


@frozen()
class WithFaces(Task[Any]):
    """A task that waits for a roll to fill in its faces."""

    faces: tuple[Face, ...] = field(default=(), kw_only=True)

    @property
    def lapses(self) -> bool:
        return not self.faces


@frozen()
class Rolling(Task[Roll]):
    """The roll goes to the first task of the same seat that still lacks its faces."""

    moves = (Roll,)
    always_asks = True

    purpose: str
    dice: tuple[int, ...] = BOTH
    is_applied: bool = True

    @property
    def lapses(self) -> bool:
        return True

    def text(self, state: State) -> str:
        names = listed(state.players[task.seat] for task in self.together(state))
        which = "" if self.dice == BOTH else f" die {self.dice[0] + 1}"
        return f"Roll{which} {self.purpose}: {names}"

    def choices(self, state: State) -> Sequence[Roll]:
        return [Roll(tuple(state.heroes[self.seat].dice[die].faces[0] for die in self.dice))]

    def chance(self, state: State) -> Chance | None:
        if not state.on_screen:
            return None
        dice = [state.heroes[self.seat].dice[die].faces for die in self.dice]
        return Chance(Roll.verb, dice, lambda *faces: Roll(faces), has_more=len(self.together(state)) > 1)

    def usual(self, state: State) -> Sequence[Roll]:
        return []

    def spell_out(self, state: State, move: Roll) -> Roll:
        """Two faces may be named in either order."""
        swapped = Roll(move.faces[::-1])
        only_fits_swapped = self._stranger(state, move) and not self._stranger(state, swapped)
        return swapped if state.on_screen and only_fits_swapped else move

    def objection(self, state: State, move: Roll) -> str | None:
        if len(move.faces) != len(self.dice):
            raise Malformed(f"Give {counted(len(self.dice), 'face')}.")
        if not state.on_screen:
            return "At the table, enter a mirror as the face that it copies." if MIRROR in move.faces else None
        return self._stranger(state, move)

    def resolve(self, state: State, move: Roll) -> State:
        dice = list(state.heroes[self.seat].dice)
        for die, face in zip(self.dice, move.faces, strict=True):
            dice[die] = dice[die].rolled(face)
        agenda = list(state.agenda)
        for index, task in enumerate(agenda if self.is_applied else ()):
            if isinstance(task, WithFaces) and task.seat == self.seat and not task.faces:
                agenda[index] = replace(task, faces=move.faces)
                break
        return replace(state.with_hero(self.seat, dice=tuple(dice)), agenda=tuple(agenda))

    def _stranger(self, state: State, move: Roll) -> str | None:
        for die, face in zip(self.dice, move.faces, strict=False):
            if face not in (faces := state.heroes[self.seat].dice[die].faces):
                owner = state.players[self.seat]
                return f"{face.in_words} is not on {owner}'s die {die + 1}, which has {in_words(dict.fromkeys(faces))}."
        return None

    @staticmethod
    def together(state: State) -> list["Rolling"]:
        """The rolls that are made at one time, since mirrors look at all of them."""
        rolls = []
        for task in state.agenda:
            if not isinstance(task, Rolling):
                break
            rolls.append(task)
        return rolls


@frozen()
class Receiving(WithFaces):
    """Gaining a roll. Its own choices are those of its mirrors."""

    moves = (Copy,)

    reason: str
    converts: FrozenMap[Resource, int] = field(default_factory=FrozenMap)
    is_blessing: bool = True
    rolled: tuple[Face, ...] = ()
    """The faces as they were before any mirror was resolved."""

    def text(self, state: State) -> str:
        return f"{state.players[self.seat]} rolled {in_words(self.faces)}, and chooses what the mirror copies"

    def choices(self, state: State) -> Sequence[Copy]:
        in_view = state.in_mirror(self.seat) if MIRROR in self.faces else []
        return [Copy(face) for face in sorted(in_view, key=lambda face: -face.worth) or [BLANK]]

    def objection(self, state: State, move: Copy) -> str | None:
        in_view = state.in_mirror(self.seat)
        return None if move.face in in_view else f"A mirror copies what an opponent shows: {in_words(in_view, 'or')}."

    def resolve(self, state: State, move: Copy) -> State:
        rolled = self.rolled or self.faces
        if MIRROR in self.faces:
            faces = list(self.faces)
            faces[faces.index(MIRROR)] = BLANK if move.face == MIRROR else move.face
            return state.first(replace(self, faces=tuple(faces), rolled=rolled))
        readings = roll_readings.readings(state.rules.special, self.faces, converts=self.converts)
        options = tuple(dict.fromkeys(reading.goods for reading in readings))
        tasks: list[Task[Any]] = [Gaining(self.seat, options, self.reason)]
        for discount in readings[0].ships:
            gold = Goods(gold=max(option.gold for option in options))
            if state.fitting(self.seat, gold) == gold:
                tasks.append(Voyage(self.seat, discount))
            else:
                tasks = [Voyage(self.seat, discount, before=tuple(tasks))]
        tasks += gaining.for_boars(state, readings[0].boars)
        if self.is_blessing and Repeating.card(state, self.seat):
            tasks.append(Repeating(self.seat, replace(self, faces=rolled, is_blessing=False)))
        return state.first(*tasks)


@frozen()
class Repeating(Task[Use | Pass]):
    """Cerberus's choice to take a roll again."""

    moves = (Use, Pass)

    again: Receiving

    @staticmethod
    def card(state: State, seat: int) -> str | None:
        hero, feats = state.heroes[seat], state.rules.feats
        unspent = (feat for feat in hero.feats if hero.feats.count(feat) > hero.spent.count(feat))
        return next(
            (feat for feat in unspent if isinstance(effect := feats[feat].effect, Plain) and effect.kind == "repeat"),
            None,
        )

    def text(self, state: State) -> str:
        return f"{state.players[self.seat]} may gain {in_words(self.again.faces)} a second time"

    def choices(self, state: State) -> Sequence[Use | Pass]:
        card = self.card(state, self.seat)
        return [Pass(), Use(card)] if card else [Pass()]

    def objection(self, state: State, move: Use | Pass) -> str | None:
        return None if move in self.choices(state) else "That card does not repeat a blessing."

    def resolve(self, state: State, move: Use | Pass) -> State:
        if isinstance(move, Pass):
            return state
        return state.with_hero(self.seat, spent=(*state.heroes[self.seat].spent, move.feat)).first(self.again)


@frozen()
class ChoosingDie(Task[ChooseDie]):
    """One die for one or more minor blessings."""

    moves = (ChooseDie,)

    count: int
    receiving: Receiving

    @property
    def lapses(self) -> bool:
        return True

    def text(self, state: State) -> str:
        return f"{state.players[self.seat]} chooses the die for {counted(self.count, 'minor blessing')}"

    def choices(self, state: State) -> Sequence[ChooseDie]:
        worth = [sum(face.worth for face in die.faces) for die in state.heroes[self.seat].dice]
        return [ChooseDie(die + 1) for die in sorted(BOTH, key=lambda die: -worth[die])]

    def resolve(self, state: State, move: ChooseDie) -> State:
        roll = Rolling(self.seat, f"for the {self.receiving.reason}", (move.die - 1,))
        return state.first(*[roll, self.receiving] * self.count)


def blessings(seats: Sequence[int], purpose: str, reason: str) -> list[Task[Any]]:
    return [*(Rolling(seat, purpose) for seat in seats), *(Receiving(seat, reason) for seat in seats)]
