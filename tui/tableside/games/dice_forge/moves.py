"""The moves of Dice Forge."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import Annotated

from tableside.engine import (
    AtLeastOne,
    Count,
    Kind,
    Malformed,
    Many,
    Move,
    Name,
    Named,
    OneOf,
    Scope,
    Seat,
    Unknown,
    Whole,
    advice,
    frozen,
    quoted,
)
from tableside.games.dice_forge.components import faces
from tableside.games.dice_forge.components.faces import Face
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.ruleset import ISLANDS


@frozen()
class FaceKind(Kind[Face]):
    def read(self, text: str, scope: Scope) -> Face:
        try:
            face = faces.parse(text.lower().replace("×", "x"))
        except ValueError as error:
            raise Malformed(f"The face {quoted(text)} {error}.") from None
        known = [name.id for name in self.suggest(scope)]
        if face.text in known:
            return face
        if face.colour:
            raise Unknown(f"There is no face {quoted(text)}. {advice(text, known)}".strip())
        # Dice and saves spell a face one way, however it was typed.
        return next((same for same in map(faces.parse, known) if same == face), face)

    def suggest(self, scope: Scope) -> Sequence[Name]:
        return scope.names("face", scope.fields)

    def placeholder(self, key: str) -> str:
        return "FACE"


@frozen()
class GoodsKind(Kind[Goods]):
    def read(self, text: str, scope: Scope) -> Goods:
        try:
            return Goods.parse(text.lower())
        except ValueError as error:
            raise Malformed(f"{quoted(text)} {error}.") from None

    def suggest(self, scope: Scope) -> Sequence[Name]:
        return scope.names("goods", scope.fields)


@frozen()
class CardOrGlory(Named):
    """A feat by its name, or the glory that it shows."""

    noun: str = "feat"

    def read(self, text: str, scope: Scope) -> str:
        return str(Whole().read(text, scope)) if text.isascii() and text.isdigit() else super().read(text, scope)


@frozen()
class IslandKind(Whole):
    """An island by its number, or by its name where it has one."""

    def read(self, text: str, scope: Scope) -> int:
        is_a_name = text[:1].isalpha() and (names := scope.names("island", scope.fields))
        return super().read(scope.pick(text, names, "island").id if is_a_name else text, scope)


OneFace = Annotated[Face, FaceKind()]
DieNumber = Annotated[int, Whole(1, 2)]
FeatId = Annotated[str, Named("feat")]


class Feats(Move):
    """The alternative feats that are in play."""

    verb, noun = "feats", "choice of feats"
    alternatives: Annotated[tuple[str, ...], Many(Named("alternative"), distinct=True)] = ()


class LeaveOut(Move):
    """The faces that leave the mixed pools before a game for two."""

    verb, noun = "leave-out", "sanctuary's setup"
    faces: Annotated[tuple[Face, ...], Many(FaceKind())]


class Roll(Move):
    """What the dice show, or the one die of a minor blessing."""

    verb = "roll"
    faces: Annotated[tuple[Face, ...], Many(FaceKind())]


class ChooseDie(Move):
    """The die for a minor blessing."""

    verb, noun = "die", "choice of die"
    die: DieNumber


class Copy(Move):
    """The face that a mirror becomes."""

    verb, noun = "copy", "mirror"
    face: OneFace


class Take(Move):
    """What to gain, where there is a choice."""

    verb, noun = "take", "choice"
    goods: Annotated[Goods, GoodsKind()]


class Pay(Move):
    """What to pay or lose, where there is a choice."""

    verb, noun = "pay", "payment"
    goods: Annotated[Goods, GoodsKind()]


class Hammer(Move):
    """How much of the gold goes on the Hammer."""

    verb, noun = "hammer", "Hammer gold"
    gold: Count


class Placing(Move):
    face: OneFace
    die: DieNumber | None = None
    over: OneFace | None = None


class Buy(Placing):
    """Buy a face, and forge it on that die over that face. Without them it replaces the weakest."""

    verb, noun = "buy", "offering"


class ForgeFace(Placing):
    """Forge the face that a feat gives, on that die over that face."""

    verb, noun = "forge", "forging"


class Perform(Move):
    """Perform a heroic feat."""

    verb = "feat"
    feat: FeatId


class Use(Move):
    """Use a reinforcement, or a card that has one use."""

    verb, noun = "use", "use of a card"
    feat: FeatId


class Extra(Move):
    """Buy the extra action. A second feat or fight buys it by itself."""

    verb, noun = "extra", "extra action"


class Borrow(Move):
    """The two opponents' dice that the Satyrs give."""

    verb, noun = "borrow", "choice of dice"
    first: OneFace
    second: OneFace


class Give(Move):
    """The opponent who forges the boar."""

    verb, noun = "give", "boar"
    player: Seat


class Pass(Move):
    """Do without it."""

    verb = "pass"


class Fight(Move):
    """Attack the tower. At the table, give the reserve to have the roll refereed."""

    verb = "fight"
    player: Seat | None = None
    _: KW_ONLY
    gold: Count | None = None
    sun: Count | None = None
    moon: Count | None = None
    glory: Count | None = None

    @property
    def reserve(self) -> Goods | None:
        given = (self.gold, self.sun, self.moon, self.glory)
        return None if set(given) == {None} else Goods(*(count or 0 for count in given))


class Paid(Move):
    """Whether the whole roll was paid."""

    verb, noun = "paid", "fight result"
    answer: Annotated[str, OneOf(("yes", "no"))]


class MoveTower(Move):
    """The island that the beaten tower moves to."""

    verb, noun = "tower", "tower move"
    island: Annotated[int, IslandKind(ISLANDS[0], ISLANDS[-1])]


class End(Move):
    """End the turn."""

    verb, noun = "end", "end of turn"


class KeepTurns(Move):
    """Whose turn it is, and in which round. The app keeps turns from there."""

    verb, noun = "turn", "start of turn"
    player: Seat
    _: KW_ONLY
    round: AtLeastOne


class Score(Move):
    """The glory in a player's reserve, and their cards by name or by glory."""

    verb = "score"
    player: Seat
    _: KW_ONLY
    glory: Count
    cards: Annotated[tuple[str, ...], Many(CardOrGlory())] = ()
