"""The moves of both scenarios."""

from dataclasses import KW_ONLY
from typing import Annotated

from tableside.engine import DICE, Amount, AtLeastOne, Count, Many, Move, Named, OneOf, Pair, Rest, Seat, Whole

TEAMS = ("team1", "team2")
NOBODY = NO_POWER = "none"
SIZES = ("small", "medium", "large", "huge")

CardId = Annotated[str, Named("card")]
D20 = Annotated[int, Whole(1, 99)]
D20s = Annotated[tuple[int, ...], Many(Whole(1, 99))]
Dice = Annotated[int, Whole(0, DICE)]
Plus = Annotated[int, Whole(-9999, 9999)]
TeamName = Annotated[str, OneOf(TEAMS)]


class Army(Move):
    """A player's army, as a list such as: Knights x2, Gilbert."""

    verb = "army"
    player: Seat
    list: Annotated[str, Rest()]


class Draft(Move):
    """Draft the armies, one card at a time."""

    verb = "draft"


class Pick(Move):
    """Draft a card."""

    verb = "pick"
    card: Annotated[str, Named("card on offer")]


class Pass(Move):
    """Draft no more; or place nothing this round."""

    verb = "pass"


class Initiative(Move):
    """A d20 for each player in seat order; after a tie, for each tied player."""

    verb, noun = "initiative", "roll"
    rolls: D20s = ()
    _: KW_ONLY
    plus: Annotated[tuple[int, ...], Many(Whole(0, 99))] = ()
    """What a power or a glyph adds to each roll."""


class Order(Initiative):
    """The d20s for who drafts or places first."""

    verb, noun = "order", "roll"


class First(Move):
    """That player won the roll."""

    verb, noun = "first", "roll"
    player: Seat


class Reinforce(Move):
    """Cards enter the start zone, which has that many spaces free."""

    verb, noun = "reinforce", "reinforcements"
    player: Seat
    cards: Annotated[tuple[str, ...], Many(Named("card"))]
    _: KW_ONLY
    free: Count | None = None


class Next(Move):
    """On to the next order marker."""

    verb, noun = "next", "turn"


class Reveal(Move):
    """The card that this turn's order marker is on."""

    verb, noun = "reveal", "order marker"
    card: CardId


class OnCard(Move):
    player: Seat
    card: CardId


class Wound(OnCard):
    """Wounds on one figure. They do not spill over."""

    verb = "wound"
    count: AtLeastOne = 1
    _: KW_ONLY
    figure: AtLeastOne | None = None


class Heal(Wound):
    """Take wounds off one figure."""

    verb, noun = "heal", "healing"


class Lose(OnCard):
    """Figures are destroyed."""

    verb, noun = "lose", "loss"
    count: AtLeastOne = 1


class Revive(Lose):
    """Destroyed figures return, unwounded."""

    verb, noun = "revive", "revival"


class Ice(OnCard):
    """A figure ended its move on thin ice."""

    verb, noun = "ice", "thin ice"
    d20: D20 | None = None
    _: KW_ONLY
    figure: AtLeastOne | None = None
    save: D20 | None = None


class HandOver(OnCard):
    """A card joins another player's army, as by Mind Shackle, and scores for that player."""

    verb, noun = "hand-over", "change of hands"
    to: Seat
    _: KW_ONLY
    figure: AtLeastOne | None = None


class Spirit(OnCard):
    """A destroyed card's spirit goes onto a unique card."""

    verb = "spirit"
    on: Seat
    target: Annotated[str, Named("card for the spirit")]


class ThinIce(Move):
    """A figure of that size ended its move on thin ice."""

    verb, noun = "thin-ice", "thin ice"
    size: Annotated[str, OneOf(SIZES)]
    d20: D20 | None = None


class AttackRoll(Move):
    """That many attack and defence dice are rolled. A target takes the wounds, as the powers read the roll."""

    verb = "attack"
    attack: Annotated[int, Whole(1, DICE)]
    defense: Dice
    skulls: Dice | None = None
    shields: Dice | None = None
    _: KW_ONLY
    by: Seat | None = None
    card: Annotated[str, Named("attacking card")] | None = None
    by_figure: AtLeastOne | None = None
    on: Seat | None = None
    target: Annotated[str, Named("defending card")] | None = None
    figure: AtLeastOne | None = None
    powers: Annotated[tuple[str, ...], Many(Named("power"), distinct=True)] = ()
    plus: Plus = 0
    rolls: Annotated[tuple[tuple[str, int], ...], Many(Pair(Named("power"), Whole(0, DICE), "POWER:N"))] = ()


class PowerRoll(OnCard):
    """The d20 of one of a card's powers."""

    verb, noun = "power", "power roll"
    power: Annotated[str, Named("power with a d20")]
    d20: D20 | None = None
    _: KW_ONLY
    plus: Plus | None = None


class EndRound(Move):
    """Skip what is left of the round."""

    verb, noun = "end-round", "round's end"


class FinalCount(Move):
    """Skip the rounds that are left."""

    verb, noun = "final-count", "skip to the count"


class Score(Move):
    """What a player's surviving cards are worth, as the table added them up."""

    verb, noun = "score", "count"
    player: Seat
    points: Amount


class Survivors(Move):
    """What is left of a player's cards: figures, or life if that scores. A card that is not named is as it stands."""

    verb, noun = "survivors", "count"
    player: Seat
    left: Annotated[tuple[tuple[str, int], ...], Many(Pair(Named("card"), Whole(0, 999_999), "CARD:N"))] = ()


class Bridge(Move):
    """The team that holds the bridge alone."""

    verb, noun = "bridge", "final count"
    team: Annotated[str, OneOf((*TEAMS, NOBODY))]


class Verdict(Move):
    team: TeamName


class Victory(Verdict):
    """That team destroyed the other."""

    verb = "victory"


class Blockade(Verdict):
    """That team fills the other's start zone, and the other has no figure on the battlefield."""

    verb = "blockade"


class Winner(Verdict):
    """That team has more points, as the table counted them."""

    verb, noun = "winner", "win on points"
