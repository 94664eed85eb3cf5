"""Which step a battle is at, and what it asks."""

from collections.abc import Iterator, Sequence

from tableside.engine.mode import Legal, Prompt
from tableside.engine.moves import Move
from tableside.engine.prose import counted, listed
from tableside.games.heroscape import army_list, casualties, ending, mustering, rounds
from tableside.games.heroscape.battle import IN_A_ROUND, ROLLS, Battle
from tableside.games.heroscape.casualties import CASUALTIES
from tableside.games.heroscape.moves import (
    NOBODY,
    TEAMS,
    Army,
    Blockade,
    Bridge,
    Draft,
    EndRound,
    First,
    Initiative,
    Next,
    Order,
    Pass,
    Pick,
    Reinforce,
    Reveal,
    Victory,
    Winner,
)

_OF_THE_PHASE: dict[str, tuple[type[Move], ...]] = {
    "armies": (Army, Draft),
    "draft-roll": (Order, First),
    "draft": (Pick, Pass),
    "placing-roll": (Order, First),
    "placing": (Reinforce, Pass),
    "initiative": (Initiative, First),
    "turns": (Next, Reveal),
    "tally": (Bridge, Winner, Victory, *CASUALTIES),
}
_PICKS_LISTED = 5


def step(battle: Battle) -> Sequence[type[Move]]:
    if battle.phase == "over" or battle.destroyed:
        return ()
    if battle.phase not in IN_A_ROUND:
        return _OF_THE_PHASE[battle.phase]
    sometimes: list[type[Move]] = [Blockade] * (battle.scenario.reinforcements is not None)
    return (*_OF_THE_PHASE[battle.phase], *CASUALTIES, EndRound, Victory, *sometimes, *[Army] * (not battle.has_begun))


def prompt(battle: Battle) -> Prompt:
    text, seats, legal, reminders = _asked(battle)
    return Prompt(text, tuple(seats), Legal(lambda: [*legal, *_at_any_time(battle)]), legal[0].verb, reminders)


def _asked(battle: Battle) -> tuple[str, Sequence[int], list[Move], list[str]]:
    """The text, who decides, the moves with the default's verb first, and the reminders."""
    seat, name = battle.seat, battle.players[battle.seat]
    if battle.phase == "armies":
        lacking = [seat for seat in battle.seats if not battle.armies[seat]]
        armies = [Army(seat, card) for seat in lacking for card in mustering.affordable(battle, seat, {})[:1]]
        return (
            f"Bring an army for {listed(battle.players[s] for s in lacking)}, or draft",
            lacking,
            [*armies, Draft()],
            [],
        )
    if battle.phase in ROLLS:
        return _roll_asked(battle)
    if battle.phase == "draft":
        picks = [*map(Pick, mustering.affordable(battle, seat, battle.cards(seat))[:_PICKS_LISTED])]
        left = battle.budget(seat) - battle.built(seat)
        return (
            f"{name} drafts a card, with {left} points left",
            [seat],
            [*picks, *[Pass()] * bool(battle.armies[seat] or not picks)],
            [],
        )
    if battle.phase == "placing":
        usual, rule = rounds.usual_reinforcements(battle), battle.scenario.reinforcements
        singles = [
            (unit.id,) for unit in battle.armies[seat] if unit.waiting and unit.card.spaces <= battle.free_spaces
        ]
        entering = [Reinforce(seat, cards) for cards in dict.fromkeys([usual, *singles]) if cards]
        return f"{name} places up to {counted(rule.cards if rule else 0, 'card')}", [seat], [*entering, Pass()], []
    if battle.phase == "turns":
        lost = battle.revealed and not battle.unit(seat, battle.revealed).standing
        reveals = [Reveal(unit.id) for unit in battle.armies[seat] if unit.placed]
        return (
            f"{name} takes turn {battle.marker}",
            [seat],
            [Next(), *reveals],
            ["That card is destroyed, so the turn is lost."] * bool(lost),
        )
    if not battle.scenario.bridge_points:
        return "Score the survivors as they stand", battle.seats, [Bridge(NOBODY), *map(Winner, TEAMS)], []
    endings: list[Move] = [*map(Bridge, (NOBODY, *TEAMS)), *map(Winner, TEAMS)]
    return "Who holds the bridge alone", battle.seats, endings, []


def _roll_asked(battle: Battle) -> tuple[str, Sequence[int], list[Move], list[str]]:
    rollers = battle.rollers
    purpose = {"draft-roll": "who drafts first", "placing-roll": "who places first"}.get(battle.phase, "initiative")
    shape, sides = Initiative if battle.phase == "initiative" else Order, battle.rules.play.initiative_die
    legal: list[Move] = [shape(tuple(max(1, sides - 3 * index) for index in range(len(rollers)))), *map(First, rollers)]
    if battle.tied:
        return f"{listed(battle.players[seat] for seat in rollers)} tied, and roll again", rollers, legal, []
    markers = listed([*range(1, battle.rules.play.order_markers + 1), "X"])
    reminders = [f"First, everyone places order markers {markers}."] * (battle.phase == "initiative")
    if not battle.has_begun and battle.phase == "initiative":
        order = f"from {battle.players[battle.leader]}" if battle.was_drafted else "from the high d20"
        reminders = [f"First place the armies, {order} to the left; then order markers {markers}."]
    return f"Roll for {purpose}", rollers, legal, reminders


def _at_any_time(battle: Battle) -> Iterator[Move]:
    shapes = step(battle)
    for shape in (shape for shape in CASUALTIES if shape in shapes):
        moves = (shape(seat, unit.id) for seat in battle.seats for unit in battle.armies[seat])
        yield from (move for move in moves if not casualties.objection(battle, move))
    yield from [EndRound()] * (EndRound in shapes)
    verdicts = (shape(team) for shape in (Victory, Blockade) if shape in shapes for team in TEAMS)
    yield from (move for move in verdicts if not ending.objection(battle, move))
    if Army in shapes and battle.phase != "armies":
        seats = (seat for seat in battle.seats if not mustering.objection(battle, seat, battle.cards(seat)))
        yield from (Army(seat, army_list.written(battle.cards(seat))) for seat in seats)
