"""Why one plan is better than another, from what each of them leads to."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from tableside.engine import Move, Plan, counted, listed
from tableside.games.dice_forge.components.goods import RESOURCES, Goods
from tableside.games.dice_forge.computer import evaluation, phrases
from tableside.games.dice_forge.computer.features import Weights
from tableside.games.dice_forge.computer.result import Result
from tableside.games.dice_forge.computer.yields import added, priced
from tableside.games.dice_forge.moves import Buy, End, Fight, Hammer, Pay, Perform, Take
from tableside.games.dice_forge.rules import actions, gaining, sanctuary, tower
from tableside.games.dice_forge.state import State

_CLOSE = 0.1  # glory; plans that differ by less are called equal
_NEAR = 1  # glory; a runner-up within this teaches less than a card that was passed over
_WORTH_A_MENTION = 0.3  # the share of the largest difference that the second must reach
_RICH = 8  # glory on a card that a player would miss
_TIME_TO_FORGE = 8  # blessings left


class _Difference(NamedTuple):
    """One difference, with about the glory that it is worth."""

    worth: float
    text: str


def reason(start: State, seat: int, best: Plan[State], other: Plan[State] | None, weights: Weights) -> str:
    if not other:
        return phrases.without_a_rival(start, best.moves)
    one, two = (Result(start, seat, plan.moves, weights) for plan in (best, other))
    lead, tempting = best.value - other.value, _passed_over(one, weights)
    if tempting and (next(filter(_is_action, tempting.moves)) in other.moves or best.value - tempting.lead < _CLOSE):
        tempting = None
    # Two plans that are all but the same would say nothing of why either is good.
    if tempting and lead < _NEAR:
        return _compared(one, tempting, best.value - tempting.lead)
    if lead < _CLOSE and not start.task and best.moves != (End(),):
        passing = Result(start, seat, (End(),), weights)
        if best.value - passing.lead >= _CLOSE:
            return _compared(one, passing, best.value - passing.lead)
    if tempting:
        why, card = _compared(one, two, lead), phrases.doing(start, next(filter(_is_action, tempting.moves)))
        point = next((point.text for point in _points(one, tempting)[:1] if point.text not in why), "")
        return f"{why}. It also beats {card}{f', since it {point}' if point else ''}"
    return _compared(one, two, lead)


def _is_action(move: Move) -> bool:
    return isinstance(move, Buy | Perform | Fight | End)


def _passed_over(one: Result, weights: Weights) -> Result | None:
    """The turn with the richest card in place of the plan's first action, if the plan takes nothing as rich."""
    start, feats, opening = one.start, one.start.rules.feats, list(takewhile(lambda m: not _is_action(m), one.moves))
    if start.task or len(opening) == len(one.moves):
        return None
    state = Result(start, one.seat, opening, weights).state
    taken = max((feats[key].glory for key in one.new_cards), default=0)
    richer = (key for key in start.feats if feats[key].glory >= max(_RICH, taken + 1))
    if not (within_reach := [key for key in richer if not actions.objection(state, Perform(key))]):
        return None
    richest = max(within_reach, key=lambda key: feats[key].glory)
    return Result.beginning_with(start, [*opening, Perform(richest)], weights)


def _points(one: Result, two: Result) -> list[_Difference]:
    """The weightiest first."""
    kinds = _now, _cards, _dice, _reserve, _hammer, _tower, _others
    found = (point for kind in kinds for point in kind(one, two) if point.worth > 0)
    return sorted(found, key=lambda point: -round(point.worth, 6))


def _compared(one: Result, two: Result, lead: float) -> str:
    rival, points = phrases.rival(one, two), _points(one, two)
    if not points:
        if lead < _CLOSE:
            return f"is as good as {rival}"
        return f"should end about {lead:.1f} glory ahead of {rival}, by what later rolls can then pay for"
    told = [point.text for point in points[:2] if point.worth >= _WORTH_A_MENTION * points[0].worth]
    gains = (", and " if " and " in told[0] or "," in told[0] else " and ").join(told)
    if (lost := two.glory - one.glory) > 0 and not isinstance(two.moves[0], Take | Pay):
        return f"{gains}. That should beat {rival}, which is {lost:g} glory ahead for now"
    return f"{gains}, compared with {rival}"


def _now(one: Result, two: Result) -> Iterator[_Difference]:
    prize = tower.prize(one.state)
    if (more := one.glory - two.glory) > 0:
        text = f"gains {more:g} more glory {'without a fight' if two.chance and not one.chance else 'now'}"
        unspent = [name for name, _ in two.hero.reserve.minus(one.hero.reserve)._replace(glory=0).items()]
        is_useless = unspent and not two.can_spend and not two.own.standing.marks
        yield _Difference(more, f"{text}, when leftover {listed(unspent)} is worth nothing" if is_useless else text)
    if one.chance > two.chance:
        yield _Difference((one.chance - two.chance) * prize, phrases.winning(prize, one.chance, two.chance))
    elif two.chance and not one.chance and two.chance < 1:
        yield _Difference((1 - two.chance) * prize, f"avoids a fight that fails {1 - two.chance:.0%} of the time")
    cards, others = _behind_the_tower(one), _behind_the_tower(two)
    if cards and max(cards, key=cards.__getitem__) not in others:
        worth = one.chance * min(max(cards.values()), prize - 1)
        yield _Difference(worth, f"opens the way to the {listed(cards, 'or')}")
    (worth, move), (lesser, rival) = one.next_play(), two.next_play()
    if isinstance(move, Perform | Fight | Buy) and move != rival and move not in two.moves and not two.state.task:
        yield _Difference(worth - lesser, phrases.still_open(one.state, move))
    rolled = added(one.owed, two.owed, -1)
    if any(amounts := Goods(*(max(0, round(amount)) for amount in rolled))):
        worth = priced([max(0, amount) for amount in rolled], one.own.prices)
        yield _Difference(worth, f"should get about {phrases.more(amounts)} from the dice at once")


def _behind_the_tower(end: Result) -> dict[str, float]:
    cards = end.table.cards[end.state.tower] if end.chance and end.state.tower else []
    return {feat.short: end.own.of_card(feat) / 2 for _, feat in cards if end.hero.reserve.covers(feat.cost)}


def _cards(one: Result, two: Result) -> Iterator[_Difference]:
    for key in dict.fromkeys(one.new_cards):
        feat = one.state.rules.feats[key]
        if one.new_cards.count(key) > two.new_cards.count(key) and (text := phrases.of_card(feat, one.own.standing)):
            yield _Difference(max(0.1, two.own.of_card(feat) - feat.glory), text)
    if len(one.hero.spent) < len(two.hero.spent):
        card = one.state.rules.feats[two.hero.spent[-1]].short
        yield _Difference(max(0.1, one.own.base - two.own.base), f"saves the {card} for a better moment")


def _dice(one: Result, two: Result) -> Iterator[_Difference]:
    mine, theirs = one.own.standing.dice, two.own.standing.dice
    blessings, more = one.own.standing.blessings, added(mine.mean, theirs.mean, -1)
    gains = [max(0, amount) for amount in more]
    amounts = Goods(*(round(amount * blessings) for amount in gains))
    if any(amounts):
        worth = priced(gains, one.own.face_prices) * len(one.own.dice[0])
        yield _Difference(worth, f"brings about {phrases.more(amounts)} in the {counted(blessings, 'blessing')} left")
    elif mine.mean == theirs.mean and mine.singles != theirs.singles and one.own.base > two.own.base:
        yield _Difference(one.own.base - two.own.base, "makes one die stronger for minor blessings")
    if (mine.mirrors, mine.ships) > (theirs.mirrors, theirs.ships):
        yield _Difference(
            one.own.base - two.own.base, f"adds a {'mirror' if mine.mirrors > theirs.mirrors else 'ship'} face"
        )


def _reserve(one: Result, two: Result) -> Iterator[_Difference]:
    reserve, less = one.hero.reserve, two.hero.reserve
    if one.chance and not two.chance:  # the fight has yet to be paid for
        return
    for resource, _ in reserve.minus(less)._replace(glory=0).items() if one.can_spend else ():
        place = RESOURCES.index(resource)
        without = reserve._replace(**{resource: less[place]})
        worth = one.own.of_reserve(*reserve[:3]) - one.own.of_reserve(*without[:3])
        use = _use_of_gold(one, two) if resource == "gold" else _use_of_shards(one, two, without)
        yield _Difference(max(0.01, worth), f"leaves {reserve[place]} {resource} instead of {less[place]}, {use}")
    for resource, lost, fewer, price in zip(RESOURCES, _spilled(two), _spilled(one), one.own.prices, strict=False):
        if lost - fewer >= 1:
            yield _Difference((lost - fewer) * price, f"makes room for {resource} that a full reserve would waste")


def _use_of_gold(one: Result, two: Result) -> str:
    if one.own.standing.blessings >= _TIME_TO_FORGE:
        prices = [gold for gold in sanctuary.on_offer(one.state).values() if gold <= one.hero.reserve.gold]
        is_enough = prices and max(prices) > two.hero.reserve.gold
        return f"enough for a face that costs {max(prices)}" if is_enough else "towards better faces"
    use = "to pay the tower with" if one.state.tower else "to spend later"
    if two.hero.hammer > one.hero.hammer and (mark := gaining.next_hammer_mark(two.state, two.seat)):
        return f"{use}, while the Hammer would still be {mark[0] - two.hero.hammer} gold from paying"
    return use


def _use_of_shards(one: Result, two: Result, without: Goods) -> str:
    """The richest card that only the larger reserve reaches: at once, or else after average blessings."""
    standing = one.own.standing
    cards = [feat for island in one.table.cards.values() for _, feat in island]
    income = Goods(*(round(amount * standing.before * bool(standing.turns)) for amount in standing.dice.mean))
    for coming, words in ((Goods(), "enough for"), (income, "towards")):
        larger, smaller = (each.plus(coming) for each in (one.hero.reserve, without))
        richest = max((feat for feat in cards if larger.covers(feat.cost)), key=lambda feat: feat.glory, default=None)
        if richest and not smaller.covers(richest.cost):
            can_wait = any(one.state.rules.feats[key] is richest for key in two.new_cards)
            return f"{words} the {richest.short}{' later' * can_wait}"
    return "for later cards"


def _hammer(one: Result, two: Result) -> Iterator[_Difference]:
    if (gold := one.hero.hammer - two.hero.hammer) > 0 and (mark := gaining.next_hammer_mark(one.state, one.seat)):
        text = f"brings the Hammer within {mark[0] - one.hero.hammer} gold of its {mark[1]} glory"
        if isinstance(one.moves[0], Hammer) and two.own.standing.blessings < _TIME_TO_FORGE:
            text += ", when it is too late for new faces to pay"
        yield _Difference(max(0.01, gold * two.own.hammer_rate), text)


def _spilled(end: Result) -> list[float]:
    """What the blessings before the next turn would bring in vain."""
    standing = end.own.standing
    wanted = added(end.hero.reserve, standing.dice.mean, standing.before if standing.turns else 0)
    spilled = [max(0, amount - most) for amount, most in zip(wanted[:3], standing.cards.holds, strict=False)]
    return [0 if standing.marks else spilled[0], *spilled[1:]]


def _tower(one: Result, two: Result) -> Iterator[_Difference]:
    seat = one.seat
    if one.state.tower != two.state.tower and not one.chance:
        mine, rival = (end.table.access(seat, end.state.tower) for end in (one, two))
        if mine - rival > 0.02:
            yield _Difference(
                (mine - rival) * one.table.of_access(seat), "puts the tower where another fight is easier to afford"
            )


def _others(one: Result, two: Result) -> Iterator[_Difference]:
    start, seat = one.start, one.seat
    for other in (other for other in start.present if other != seat):
        name, theirs, share = start.players[other], one.table.prospects(other), -one.table.share(seat, other)
        blessing = share * priced(theirs.standing.dice.mean, theirs.prices)
        if one.state.heroes[other].pawn and not two.state.heroes[other].pawn:
            yield _Difference(blessing, f"does not oust {name}, who would take a blessing")
        if sum(evaluation.owed(one.table, other)[0]) < min(0, sum(evaluation.owed(two.table, other)[0])):
            yield _Difference(blessing, f"makes {name} lose a roll")
        if one.state.tower and not one.chance:
            mine, rival = (end.table.access(other, end.state.tower) for end in (one, two))
            if rival - mine > 0.02:
                worth = share * (rival - mine) * one.table.of_access(other)
                how = "can hardly" if mine < 0.25 else "is less likely to"
                yield _Difference(worth, f"leaves the tower where {name} {how} afford a fight")
