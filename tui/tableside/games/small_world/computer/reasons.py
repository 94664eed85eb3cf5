"""Why one plan is better than another, in the players' words."""

from collections.abc import Iterator
from typing import NamedTuple

from tableside.engine import Move, Plan, capitalised, counted, listed
from tableside.games.small_world.components.abilities import Undying
from tableside.games.small_world.computer import evaluation, traits
from tableside.games.small_world.computer.result import Result
from tableside.games.small_world.moves import (
    DRAGON,
    Attack,
    Conquer,
    Copy,
    Decline,
    End,
    Gamble,
    Pick,
    PlaceCatapult,
    Retreat,
)
from tableside.games.small_world.rules import attacks, costs, row
from tableside.games.small_world.rules.closing import Closing
from tableside.games.small_world.ruleset import Tile
from tableside.games.small_world.state import State
from tableside.games.small_world.story import phrases

_CLOSE = 1  # coin
_FEW_TOKENS = 4
_WORTH_A_MENTION = 0.3  # the share of the largest difference that the second must reach


class _Difference(NamedTuple):
    """One difference, with about the coins that it is worth."""

    worth: float
    text: str


def reason(start: State, seat: int, best: Plan[State], other: Plan[State] | None) -> str:
    ours, theirs = Result(start, seat, best), Result(start, seat, other) if other else None
    if ours.has(Pick):
        return _for_a_pick(ours, theirs) if theirs else "is the only combination that can be paid for"
    if ours.has(Decline) and (not theirs or not theirs.has(Decline)):
        return _for_a_decline(ours, theirs)
    first = [*_giving_up(ours), *_going_on(ours)]
    most = 1 if first else 2  # a longer text would crowd out the map
    if theirs and theirs.has(Decline) and not ours.has(Decline):
        why = f"{', and '.join(_against_a_decline(ours, theirs)[:most])}, compared with declining now"
    elif best.draw and not isinstance(best.moves[-1], Attack | End):
        why = "can only make the next conquest cheaper than it is without the die"
    else:
        why = _for_conquests(ours, theirs, most)
    return ". It ".join([*first, why])


def before_a_draw(state: State, move: Move) -> str:
    name = state.players[state.seat]
    if isinstance(move, End):
        return f"{name} redeploys, and pours Lava on face-down Loot."
    if isinstance(move, Attack):
        holder, verb = state.holder(move.region), "makes a last attempt on" if isinstance(move, Gamble) else "attacks"
        held = f", held by {phrases.whose(state, holder)}" if holder else ""
        return f"{name} {verb} {phrases.region(state, move.region)}{held}."
    return f"{name} rolls the die before choosing a region."


def _more(count: int, noun: str) -> str:
    return f"{abs(count)} {'more' if count > 0 else 'fewer'} {noun}{'' if abs(count) == 1 else 's'}"


def _earns(*results: Result) -> str:
    return "earns" if all(result.is_exact for result in results) else "should earn about"


def _weightiest(points: list[_Difference], most: int = 2) -> str:
    ranked = sorted((point for point in points if point.worth > 0), key=lambda point: -round(point.worth, 6))
    return ", and ".join(point.text for point in ranked[:most] if point.worth >= _WORTH_A_MENTION * ranked[0].worth)


# Picking and declining


def _for_a_pick(ours: Result, theirs: Result) -> str:
    start, turns = ours.start, ours.outlook.turns_left
    place, other_place = (move.place for move in (ours.moves[0], theirs.moves[0]) if isinstance(move, Pick))
    own, other = start.row[place - 1], start.row[other_place - 1]
    tokens = row.tokens_for(start, own) - row.tokens_for(start, other)
    cheaper = own.coins - place - (other.coins - other_place)
    income = ours.coins - theirs.coins - cheaper
    bonus = round(ours.measure("bonus income") - theirs.measure("bonus income"))
    tiles, rivals = ([start.rules.races[each.race], start.rules.powers[each.power]] for each in (own, other))
    promise = sum(map(_promise, tiles)) - sum(map(_promise, rivals)) if turns else 0
    best_tile = max(tiles, key=_promise)
    points = [
        _Difference(tokens, f"brings {_more(tokens, 'token')}"),
        _Difference(
            cheaper, f"comes {counted(cheaper, 'coin')} cheaper{', with the coins on it' if own.coins else ''}"
        ),
        _Difference(income, f"should earn about {_more(income, 'coin')} this turn"),
        _Difference(bonus, f"should earn about {_more(bonus, 'bonus coin')} next turn"),
        _Difference(promise if _promise(best_tile) > 0 else 0, f"has stronger abilities, above all {best_tile.name}"),
        *(_rivals_losses(ours, theirs) if start.on_screen else ()),
    ]
    name = phrases.combination(start, other)
    if gains := _weightiest(points):
        return f"{gains}, compared with {name}"
    return f"is only just ahead of {name}" if _is_close(ours, theirs) else f"should beat {name} in the long run"


def _promise(tile: Tile) -> float:
    groups = [evaluation.learned().get(group, {}) for group in ("abilities", "fresh abilities")]
    return sum(group.get(ability.kind, 0) for group in groups for ability in tile.abilities)


def _for_a_decline(ours: Result, theirs: Result | None) -> str:
    start, force = ours.start, ours.start.active(ours.seat)
    assert force
    if start.turn.phase == "stout" or ours.has(End):
        return "scores first and declines as Stout, so a new race comes next turn, where staying would put it off"
    name, held = start.name(force), len(ours.state.held(force.race))
    returning = next((each for each in ours.state.declined(ours.seat) if each.is_returning), None)
    makes_way = f"brings the {start.name(returning)} back" if returning else "makes way for a new race"
    if held and start.ability(force, Undying):
        why = f"{makes_way}, while the {name} go on conquering in decline"
    elif force.hand <= _FEW_TOKENS:
        spare = f"only {counted(force.hand, 'token')}" if force.hand else "no token"
        why = f"{makes_way}, since the {name} have {spare} to conquer with"
    else:
        why = f"{makes_way} while {counted(ours.outlook.turns_left, 'turn is', 'turns are')} left to use it"
    if not theirs:
        return why
    if (more := theirs.coins - ours.coins) <= 0:
        return f"{why}. Going on should earn no more this turn"
    return f"{why}. That should beat going on, which would earn about {_more(more, 'coin')} now"


def _against_a_decline(ours: Result, theirs: Result) -> list[str]:
    start, coins = ours.start, ours.coins - theirs.coins
    clauses = [f"{_earns(ours, theirs)} {_more(coins, 'coin')} this turn"] if coins > 0 else []
    for force in start.declined(ours.seat):
        if ours.state.held(force.race) and not theirs.state.held(force.race):
            clauses.append(f"keeps the declined {start.name(force)} scoring")
    if (active := start.active(ours.seat)) and round(ours.measure("conquests")):
        clauses.append(f"should leave the {start.name(active)} enough tokens to conquer again next turn")
    return clauses or [f"gets one more turn out of this race, with {counted(ours.outlook.turns_left, 'turn')} to come"]


# Conquering


def _giving_up(ours: Result) -> Iterator[str]:
    if not (left := ours.abandoned):
        return
    start, freed = ours.start, sum(ours.start.sites[region].tokens for region in left)
    gives_up = f"gives up {phrases.regions(start, left)}"
    if len(left) == len(start.held(start.attacker.race)):
        yield f"{gives_up} to enter the map elsewhere"
    elif ours.targets and (ours.gamble or ours.unspent < freed):
        yield f"{gives_up} to free {counted(freed, 'token')} for {phrases.region(start, ours.targets[-1])}"
    else:
        yield f"{gives_up} to free {counted(freed, 'token')} for defence"


def _going_on(ours: Result) -> Iterator[str]:
    """The conquests that are counted, but not yet advised, since something is rolled or turned up before them."""
    advised = [move.region for move in ours.plan.moves if isinstance(move, Attack)]
    if ours.plan.sequel and (later := [region for region in ours.targets if region not in advised]):
        yield f"means to go on to {phrases.regions(ours.start, later)}"


def _for_conquests(ours: Result, theirs: Result | None, most: int) -> str:
    if not theirs:
        return _on_its_own(ours)
    points = [
        *_this_turn(ours, theirs),
        *_rivals_losses(ours, theirs),
        *_safety(ours, theirs),
        *_next_turn(ours, theirs),
    ]
    if not (gains := _weightiest(points, most)):
        rival = _rival(ours, theirs)
        verdict = "is nearly as good" if _is_close(ours, theirs) else "should do worse in the long run"
        return f"{_other_garrisons(ours, theirs) or _on_its_own(ours)}. {capitalised(rival)} {verdict}"
    if (lost := theirs.coins - ours.coins) > 0 and ours.is_exact and theirs.is_exact:
        return f"{gains}. That should beat {_rival(ours, theirs)}, which is {counted(lost, 'coin')} ahead for now"
    return f"{gains}, compared with {_rival(ours, theirs)}"


def _other_garrisons(ours: Result, theirs: Result) -> str:
    """Where the same conquests are followed by another redeployment, the hint's moves do not tell the two apart."""
    if not (ours.targets and ours.has(End) and theirs.has(End)) or set(ours.targets) != set(theirs.targets):
        return ""
    fuller = _fuller(ours, theirs)
    return f"then strengthens {phrases.regions(ours.start, fuller)}" if fuller else ""


def _fuller(result: Result, other: Result) -> list[int]:
    return [region for region, tokens in result.garrisons.items() if tokens > other.garrisons.get(region, 0)]


def _is_close(ours: Result, theirs: Result) -> bool:
    return ours.plan.value - theirs.plan.value < _CLOSE


def _this_turn(ours: Result, theirs: Result) -> Iterator[_Difference]:
    regions, coins = len(ours.taken) - len(theirs.taken), round(ours.outlook.coins - theirs.outlook.coins)
    kept, earns = ours.held - theirs.held, f"{_earns(ours, theirs)} {_more(coins, 'coin')}"
    if regions > 0:
        takes = f"{'should take' if ours.plan.sequel else 'takes'} {_more(regions, 'region')}"
        takes += " without the die" if theirs.gamble else " this turn"
        yield _Difference(max(regions, coins), f"{takes} and {earns}" if coins > regions else takes)
    elif coins > 0:
        yield _Difference(coins, f"{earns} this turn")
    elif kept > 0 and theirs.abandoned:
        yield _Difference(kept, f"keeps {_more(kept, 'region')}")
    if (likelier := float(ours.chance - theirs.chance)) > 0 and regions >= 0:
        odds = costs.odds(ours.start, ours.short)
        text = (
            f"has better odds with the die, {odds}" if theirs.gamble else f"has a chance of {odds} at one more region"
        )
        yield _Difference(likelier, text)


def _rivals_losses(ours: Result, theirs: Result) -> Iterator[_Difference]:
    share = 1 / max(1, len(ours.outlooks) - 1)
    for seat in (seat for seat in ours.outlooks if seat != ours.seat and ours.outlooks[seat].turns_left):
        name, worth = ours.start.players[seat], share * (theirs.prospect(seat) - ours.prospect(seat))
        bonus, conquests = (
            round(ours.measure(m, seat) - theirs.measure(m, seat)) for m in ("bonus income", "conquests")
        )
        if (more := ours.taken_from(seat) - theirs.taken_from(seat)) > 0:
            yield _Difference(worth, f"takes {_more(more, 'region')} from {name}")
        elif bonus < 0:
            yield _Difference(worth, f"should leave {name} {_more(bonus, 'bonus coin')} next turn")
        elif conquests < 0:
            yield _Difference(worth, f"should leave {name} {_more(conquests, 'conquest')} next turn")


def _safety(ours: Result, theirs: Result) -> Iterator[_Difference]:
    state, threats, worse = ours.state, ours.outlook.threats, theirs.outlook.threats
    if (fewer := len(worse) - len(threats)) > 0:
        army = next(army for region, army in worse.items() if region not in threats)
        rival = phrases.whose(state, army.force) if army.force else f"{state.players[army.seat]}'s next race"
        yield _Difference(fewer, f"should lose {_more(-fewer, 'region') if threats else 'no region'} to {rival}")
    only = [region for region in ours.taken if region not in theirs.targets]
    if rough := [region for region in only if state.rules.terrains[state.map.regions[region].terrain].defence]:
        yield _Difference(
            _worth(ours, theirs, "active defences"), f"holds {phrases.regions(state, rough)}, which is dearer to attack"
        )
    if inland := [region for region in only if region not in traits.of(state, None).entries]:
        text = f"holds {phrases.regions(state, inland)}, away from the edge where new races come in"
        yield _Difference(_worth(ours, theirs, "active regions inland"), text)
    if (front := ours.front - theirs.front) < 0:
        text = f"has {_more(front, 'region')} next to a rival's active race"
        yield _Difference(_worth(ours, theirs, "active regions at the front"), text)


def _next_turn(ours: Result, theirs: Result) -> Iterator[_Difference]:
    for name, noun, words in (
        ("conquests", "region", "should reach {} next turn"),
        ("bonus income", "bonus coin", "should earn about {} next turn"),
        ("spare tokens", "token", "should have {} to conquer with next turn"),
    ):
        if (more := round(ours.measure(name) - theirs.measure(name))) > 0:
            yield _Difference(_worth(ours, theirs, name), words.format(_more(more, noun)))


def _worth(ours: Result, theirs: Result, measure: str) -> float:
    return (ours.measure(measure) - theirs.measure(measure)) * evaluation.weight(
        ours.outlook, measure, evaluation.learned()
    )


def _on_its_own(ours: Result) -> str:
    if isinstance(first := ours.moves[0], End | Retreat):
        return _about_the_tokens(ours.start, first)
    if ours.gamble and not ours.taken:
        return f"has a chance of {costs.odds(ours.start, ours.short)} at one more region"
    does = [f"takes {counted(len(ours.taken), 'region')}"] if ours.taken else []
    does += [f"{_earns(ours)} {counted(ours.coins, 'coin')}"] if ours.coins > 0 else []
    return " and ".join(does) or "keeps the way open for the rest of the turn"


def _rival(ours: Result, theirs: Result) -> str:
    """The other plan, by all that it does differently."""
    start = ours.start

    def only(regions: list[int], others: list[int]) -> str:
        own = [region for region in regions if region not in others]
        return phrases.regions(start, own) if own else ""

    parts = [f"giving up {left}"] if (left := only(theirs.abandoned, ours.abandoned)) else []
    parts += [f"keeping {kept}"] if (kept := only(ours.abandoned, theirs.abandoned)) else []
    parts += [
        f"borrowing {start.rules.powers[m.power].name}"
        for m in theirs.moves
        if isinstance(m, Copy) and m not in ours.moves
    ]
    parts += [f"taking {taken}"] if (taken := only(theirs.taken, ours.taken)) else []
    if theirs.gamble and (theirs.gamble != ours.gamble or not parts):
        parts.append(f"rolling for {phrases.region(start, theirs.gamble.region)}")
    if missed := only(ours.targets, theirs.targets):
        return listed(parts) or f"stopping without {missed}"
    if theirs.gamble and theirs.gamble == ours.gamble and set(theirs.taken) == set(ours.taken) and len(parts) == 1:
        parts = []
    return listed(parts) or _same_regions(ours, theirs)


def _same_regions(ours: Result, theirs: Result) -> str:
    start = ours.start
    for move in (move for move in theirs.moves if move not in ours.moves):
        if isinstance(move, PlaceCatapult):
            return f"putting the Catapult in {phrases.region(start, move.region)}"
        if isinstance(move, Conquer) and move.by == DRAGON:
            return f"sending the Dragon to {phrases.region(start, move.region)}"
        if isinstance(move, End | Retreat) and ours.has(type(move)):
            if fuller := _fuller(theirs, ours):
                return f"putting more tokens in {phrases.regions(start, fuller)}"
            return "placing the markers elsewhere"
    return "taking the same regions in another way"


def _about_the_tokens(state: State, move: End | Retreat) -> str:
    closing = Closing(state, Closing(state, move).spelled_out())
    least = closing.deployment.least
    if raised := [region for region, tokens in closing.garrisons.items() if tokens > max(1, least[region])]:
        verb = "redeploys" if isinstance(move, End) else "retreats"
        return f"{verb} the spare tokens to {phrases.regions(state, raised)}, where they should hinder rivals most"
    if isinstance(move, End) and attacks.is_spent(state):
        return "ends the turn, with no conquest left to make and no token to spare"
    if isinstance(move, Retreat):
        return "puts the Encampments where the danger is greatest"
    return "ends the conquests, since nothing that is left is worth taking"
