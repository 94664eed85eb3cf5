"""A guess at the rest of this turn and at each player's next, as the numbers that the evaluation weighs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tableside.games.small_world.computer import traits
from tableside.games.small_world.computer.sketch import Army, Raid, Sketch
from tableside.games.small_world.moves import CATAPULT, DRAGON, POT, SORCERY
from tableside.games.small_world.rules import row
from tableside.games.small_world.state import RaceInPlay, State

_NEWCOMER = 10  # tokens of a race that has yet to be picked
_TOKENS_SAVED = {DRAGON: 3, SORCERY: 2, CATAPULT: 1}
"""By what works once a turn. Each name is both the ability's kind and the way of attack."""
_SHELTER = {
    False: ("active regions inland", "active defences", "active regions at the front"),
    True: ("declined regions inland", "declined defences", "declined regions at the front"),
}
_FEW_TOKENS = 4
_WORTH_GOING_ON = 5  # coins more than a decline would score


@dataclass
class Outlook:
    """What one player can expect from the rest of the game."""

    coins: float
    """With what the turn in progress will still pay."""
    turns_left: int
    is_next: bool = False
    measures: dict[str, float] = field(default_factory=dict)
    abilities: tuple[str, ...] = ()
    fresh_abilities: tuple[str, ...] = ()
    """Those of an active race that has the tokens to use them."""
    conquests: float = 0
    """How many more the turn in progress will bring."""
    threats: dict[int, Army] = field(default_factory=dict)
    """The regions that will be lost before the next turn, and to whom."""


def outlooks(state: State) -> dict[int, Outlook]:
    """For each seat that takes turns."""
    seat, count = state.seat, len(state.players)
    is_fresh = has_whole_turn(state)
    order = sorted(state.present, key=lambda other: (other - seat - (not is_fresh)) % count)
    found = {
        other: Outlook(float(state.coins(other)), state.rounds - state.round + (other > seat - is_fresh))
        for other in order
    }
    if state.is_over:
        return {other: Outlook(outlook.coins, 0) for other, outlook in found.items()}
    sketch = Sketch(state)
    for army in sketch.armies.values():
        if army.force and army.force.retreating:
            sketch.spread(army)
    if state.turn.phase == "playing" and not is_fresh and seat in found:
        _finish_turn(sketch, found[seat])
    holders = dict(sketch.holders)
    for other in order:
        if found[other].turns_left > 0:
            found[other].is_next = other == order[0]
            _next_turn(sketch, other, found[other], holders)
    return found


def first_losses(state: State, force: RaceInPlay, garrisons: Mapping[int, int]) -> list[int]:
    """The race's regions that rivals would take, in order, if its tokens stood like this."""
    sketch, lost = Sketch(state), list[int]()
    sketch.garrisons.update(garrisons)
    for seat in (seat for seat in state.present if seat != force.seat):
        active = state.active(seat)
        army = sketch.armies[active.race] if active else _newcomer(state, seat)
        lost += [region for region in _raid(sketch, army, is_later=True).taken if region in garrisons]
    return lost


def has_whole_turn(state: State) -> bool:
    """Whether the player in turn has not begun, so that they might still pick or decline."""
    turn, conquests = state.turn, state.turn.conquests
    if turn.phase != "playing" or turn.has_new_race:
        return False
    if not conquests or state.attacker.is_declined:
        return True
    return not (conquests.has_begun or conquests.abandoned or conquests.spent or state.attacker.copied)


def _finish_turn(sketch: Sketch, outlook: Outlook) -> None:
    state = sketch.state
    for army in sketch.armies.values():
        if army.seat == state.seat and army.force:
            is_first_turn = army.force.turns == 0
            raid = None if army.is_declined else _raid(sketch, army)
            outlook.coins += sketch.income(army, raid, is_first_turn=is_first_turn)
            outlook.conquests += len(raid.taken) + raid.chance if raid else 0


def _raid(sketch: Sketch, army: Army, *, is_later: bool = False) -> Raid:
    """The race's conquests, or the rest of those that it is making."""
    state, kinds = sketch.state, army.traits.kinds
    conquests = None if is_later else state.turn.conquests
    if conquests and army.force and conquests.race == army.force.race:
        hand: float = 0 if conquests.is_over else army.force.hand
        used = conquests.spent
    else:
        conquests, hand, used = None, army.tokens - len(army.held), frozenset()
    if hand >= 1:
        hand += sum([saved for kind, saved in _TOKENS_SAVED.items() if kind in kinds and kind not in used])
    raid = sketch.raid(army, hand, conquests.abandoned if conquests else (), may_gamble="berserk" not in kinds)
    raid.nonempty += conquests.nonempty if conquests else 0
    army.tokens += raid.nonempty // 2 if "recruits" in kinds else 0
    sketch.spread(army)
    return raid


def _next_turn(sketch: Sketch, seat: int, outlook: Outlook, holders: dict[int, Army]) -> None:
    state, conquests = sketch.state, sketch.state.turn.conquests
    own = [army for army in sketch.armies.values() if army.seat == seat]
    active = next((army for army in own if not army.is_declined), None)
    is_now = outlook.is_next and seat == state.seat and has_whole_turn(state)
    lost = {r: army for r, army in holders.items() if army.seat == seat and sketch.holders[r] is not army}
    outlook.threats = {region: sketch.holders[region] for region in lost}
    declined = lasting = 0.0
    for army in (army for army in own if army.is_declined):
        has_had_its_turn = is_now and not (conquests and state.attacker is army.force)
        raids = "undying" in army.traits.kinds and not has_had_its_turn
        coins = sketch.income(army, _raid(sketch, army, is_later=not is_now) if raids else None)
        declined += coins
        lasting += coins if "spirit" in army.traits.kinds else 0
        outlook.abilities += tuple(f"declined {kind}" for kind in army.traits.kinds)
    lost_active = sum([army is active for army in lost.values()])
    measures = outlook.measures = {
        "turns": outlook.turns_left,
        "lasting income": lasting,
        "active regions threatened": lost_active,
        "declined regions threatened": len(lost) - lost_active,
        "undying tokens": sum([army.tokens for army in own if army.is_declined and "undying" in army.traits.kinds]),
    }
    for army in own:
        for name, count in zip(_SHELTER[army.is_declined], sketch.shelter(army), strict=True):
            measures[name] = measures.get(name, 0) + count
    if not active:
        measures |= {"declined income before a pick": declined, "best offer": _best_offer(state)}
        _raid(sketch, _newcomer(state, seat))
        return
    held, spare = len(active.held), active.tokens - len(active.held)
    measures["pots"] = sketch.count(active, POT)
    measures["loot"] = held if "loot" in active.traits.kinds else 0
    raid = _raid(sketch, active, is_later=not is_now)
    gained = len(raid.taken) + raid.chance
    bonus = sketch.income(active, raid) - held - gained
    measures |= {
        "is active": 1,
        "regions": held,
        "conquests": gained,
        "spare tokens": spare,
        "spare tokens beyond a few": max(0, spare - _FEW_TOKENS),
        "tokens that will be undying": active.tokens if "undying" in active.traits.kinds else 0,
        "bonus income": bonus,
        "declined income": declined,
        "lead of going on": max(0, gained + bonus + declined - lasting - _WORTH_GOING_ON),
    }
    outlook.abilities += active.traits.kinds
    outlook.fresh_abilities = active.traits.kinds if spare > _FEW_TOKENS else ()


def _newcomer(state: State, seat: int) -> Army:
    return Army(None, seat, traits.of(state, None), _NEWCOMER)


def _best_offer(state: State) -> float:
    """Roughly, how far the best of the row is above a usual race."""
    offers = (row.tokens_for(state, each) + each.coins - price for price, each in enumerate(state.row))
    return max(offers, default=_NEWCOMER) - _NEWCOMER
