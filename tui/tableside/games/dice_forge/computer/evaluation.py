"""A position's worth: each hero's glory, what the agenda still owes them, and the glory to come."""

from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.computer import yields
from tableside.games.dice_forge.computer.all_prospects import AllProspects
from tableside.games.dice_forge.computer.features import Weights
from tableside.games.dice_forge.computer.prospects import is_unrolled_blessing
from tableside.games.dice_forge.computer.turn_estimate import TurnEstimate
from tableside.games.dice_forge.computer.yields import NONE, Amounts, added, priced
from tableside.games.dice_forge.rules import actions, feats, scoring
from tableside.games.dice_forge.rules.feats import ApplyingFeat, Borrowing
from tableside.games.dice_forge.rules.gaining import Gaining, Hammering
from tableside.games.dice_forge.rules.losing import Losing
from tableside.games.dice_forge.rules.rolling import BOTH, ChoosingDie, Receiving, Rolling
from tableside.games.dice_forge.rules.sanctuary import Forging
from tableside.games.dice_forge.rules.tower import Moving, Toll
from tableside.games.dice_forge.ruleset import Gain
from tableside.games.dice_forge.state import State


def lead(state: State, seat: int, weights: Weights, has_begun: bool | None = None) -> float:
    """The seat's expected glory, less most of the mean of the others'."""
    table = AllProspects(state, weights, has_begun)
    if state.phase != "play":
        return sum(table.share(seat, other) * glory(state, other) for other in table.present)
    return sum(table.share(seat, other) * expected(table, other) for other in table.present)


def glory(state: State, seat: int) -> float:
    return state.heroes[seat].reserve.glory + scoring.on_cards(state, state.heroes[seat].feats)


def expected(table: AllProspects, seat: int) -> float:
    """The hero's glory at the end of the game."""
    state, reserve = table.state, table.state.heroes[seat].reserve
    worth = glory(state, seat) - reserve.glory
    is_acting = table.has_begun and seat == state.seat
    if state.agenda or is_acting:
        amounts, more = owed(table, seat)
        reserve, odd = _with(table, seat, added(amounts, _reinforcements(table)) if is_acting else amounts)
        worth += more + odd
    if is_acting:
        worth += _rest_of_the_turn(table, reserve)
    return worth + reserve.glory + table.to_come(seat, reserve)


def _with(table: AllProspects, seat: int, amounts: Amounts) -> tuple[Goods, float]:
    """The reserve with `amounts` in whole numbers, and the worth of what that leaves over."""
    own, reserve = table.prospects(seat), table.state.heroes[seat].reserve
    if not any(amounts):
        return reserve, 0
    wanted = [max(0, amount) for amount in added(reserve, amounts)]
    fitting = [*map(min, wanted[:3], own.standing.cards.holds), wanted[3]]
    whole = Goods(*map(int, fitting))
    odd = fitting[3] - whole.glory + (wanted[0] - fitting[0]) * own.hammer_rate
    for curve, amount, count in zip(own.curves, fitting, whole, strict=False):
        odd += (amount - count) * (curve[min(count + 1, len(curve) - 1)] - curve[count])
    return whole, odd


def owed(table: AllProspects, seat: int) -> tuple[Amounts, float]:
    """The resources that the agenda will bring on average, and the worth of the rest of it."""
    state, own = table.state, table.prospects(seat)
    amounts, more, roll = NONE, 0.0, own.standing.dice.mean
    for task in state.agenda:
        match task if task.seat == seat else None:
            case Rolling(dice=dice):
                roll = own.standing.dice.mean if dice == BOTH else own.standing.dice.singles[dice[0]]
            case Receiving(faces=faces, converts=converts) if table.has_begun or not is_unrolled_blessing(task):
                gained = yields.of_roll(own.special, *faces) if faces else roll
                rates = [converts.get(name, 0) for name in ("gold", "sun", "moon")]
                amounts = added(amounts, own.converted(gained, rates) if converts else gained)
            case Losing(faces=faces):
                amounts = added(amounts, yields.of_roll(own.special, *faces) if faces else roll, -1)
            case Gaining(options=options):
                amounts = added(amounts, max(options, key=lambda option: priced(option, own.prices)))
            case Hammering(gold=gold):
                amounts = added(amounts, Goods(gold=gold))
            case ChoosingDie(count=count):
                amounts = added(amounts, own.standing.dice.best_single, count)
            case Borrowing():
                others = [table.prospects(other).standing.dice.mean for other in table.present if other != seat]
                amounts = added(amounts, max(others, key=yields.usual_worth, default=NONE))
            case Forging(faces=faces):
                more += own.of_forging(faces)
            case ApplyingFeat(feat=key):
                feat = state.rules.feats[key]
                given = own.given_by(feat)
                amounts, more = added(amounts, given), more + (0 if any(given) else own.of_taking(feat))
    return amounts, more


def _reinforcements(table: AllProspects) -> Amounts:
    """What the free ones that are still unused will bring."""
    state, amounts = table.state, NONE
    for key in () if state.turn.actions else feats.usable(state):
        if actions.is_free(state, key):
            given = table.prospects(state.seat).given_by(state.rules.feats[key])
            amounts = added(amounts, given, feats.uses_left(state, key))
    return amounts


def _rest_of_the_turn(table: AllProspects, reserve: Goods) -> float:
    state, estimate = table.state, TurnEstimate(table)
    if state.tower and any(isinstance(task, Toll) for task in state.agenda):
        return estimate.fight(reserve, state.tower, state.turn.actions > 1) - estimate.rest(reserve)
    if state.tower and any(isinstance(task, Moving) for task in state.agenda):
        island = estimate.islands(reserve)[0][1]
        moved = table.of_tower_at(island) + table.of_ousting(island) - table.of_tower_at(state.tower)
        return estimate.best(reserve, island) + moved - estimate.rest(reserve)
    reserves = [reserve]
    for key in () if state.turn.actions else feats.usable(state):
        effect = state.rules.feats[key].effect
        if isinstance(effect, Gain) and any(effect.price):
            for _ in range(feats.uses_left(state, key)):
                if reserves[-1].covers(effect.price):
                    reserves.append(reserves[-1].minus(effect.price).plus(effect.gives.options[0]))
    return max(estimate.best(each, state.tower) for each in reserves) - estimate.rest(reserve)
