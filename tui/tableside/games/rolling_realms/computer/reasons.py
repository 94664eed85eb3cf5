"""Why one end of a turn is better than another, in the players' words."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tableside.engine import counted, listed, show
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.components.dice import FACES
from tableside.games.rolling_realms.components.layouts.rings import Rings
from tableside.games.rolling_realms.components.layouts.tapestry import Tapestry
from tableside.games.rolling_realms.components.resources import RESOURCES, Purse
from tableside.games.rolling_realms.computer import counts
from tableside.games.rolling_realms.computer.evaluation import OWED
from tableside.games.rolling_realms.computer.planner import Planner
from tableside.games.rolling_realms.computer.result import Result
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.ruleset import LOAN

_CLEAR_LEAD = 0.1  # stars
_WORTH_A_MENTION = 0.4  # the share of the largest difference that the second must reach
_USES = {"pumpkins": "changing dice", "hearts": "copying dice", "coins": "buying dice"}


class _Difference(NamedTuple):
    """One difference, with the stars that the evaluation would lose without it."""

    worth: float
    text: str
    realm: int | None = None


def reason(planner: Planner, start: Referee, best: Referee, other: Referee | None, lead: float) -> str:
    """What follows `It`. `best` and `other` are two ends of the turn, and `lead` is the search's gap between them."""
    ours = Result(planner, best)
    if other is None:  # the search drops repeated and poor plays, so there may well be others
        return ". It ".join([*_won(Result(planner, start), ours), "is the best play that the app found"])
    theirs = Result(planner, other)
    if start.is_last_turn:
        return _at_the_end(ours, theirs)
    found = sorted(
        (point for point in _differences(ours, theirs) if point.text), key=lambda point: -round(point.worth, 6)
    )
    # The search looks a turn further than the weighing does, so it may have seen more in a card.
    points = [point for point in found if point.worth > 0] or [point for point in found if point.realm is not None][:1]
    if not points:
        verdict = "should end the round higher" if lead >= _CLEAR_LEAD else "is only a little better"
        compared = f"{verdict} than the alternative, which {_rival(ours, theirs)}"
        return ". It ".join([*_won(Result(planner, start), ours), compared])
    first, *others = points
    second = [point.text for point in others[:1] if point.worth >= _WORTH_A_MENTION * first.worth]
    text = f"{'. It also '.join([first.text, *second])}. The alternative {_rival(ours, theirs, first.realm)}"
    if (sooner := _stars_ahead(theirs, ours)) > 0:
        return f"{text}. That wins {_more(sooner, 'star')} now, but should fall behind"
    return text


def _at_the_end(ours: Result, theirs: Result) -> str:
    assert ours.mat.score
    assert theirs.mat.score
    total, other = ours.mat.score.total, theirs.mat.score.total
    if total <= other:
        return f"ends the round on {show(total)}. The app found no play that scores more"
    return f"ends the round on {show(total)}{_last_gain(ours, theirs)}. The alternative scores {show(other)}"


def _last_gain(ours: Result, theirs: Result) -> str:
    tallies = [ending.referee.tally(ours.planner.seat) for ending in (ours, theirs)]
    if (more := _stars_ahead(ours, theirs)) > 0:
        return f", with {_more(more, 'star')} in {_where_ahead(ours, theirs)}"
    if LOAN in ours.mat.used & theirs.mat.used and tallies[0].can_repay and not tallies[1].can_repay:
        return ", with the Loan repaid"
    if kept := _reward_names(theirs, ours):
        return f", with {kept} unused"
    left = ours.mat.purse.total - theirs.mat.purse.total
    return f", with {_more(left, 'resource')} left" if left > 0 else ""


def _differences(ours: Result, theirs: Result) -> Iterator[_Difference]:
    """Each is weighed by swapping that one part of the mat for the other play's."""
    own, other = ours.holding, theirs.holding
    for realm, (node, rival) in enumerate(zip(own.nodes, other.nodes, strict=True)):
        if node is not rival:
            nodes = (*own.nodes[:realm], rival, *own.nodes[realm + 1 :])
            standing = own.standing + (rival.stars - node.stars) * counts.one(counts.AFTER_RESOURCES + realm)
            yield _Difference(
                ours.loss(own._replace(nodes=nodes, standing=standing)), _of_a_card(ours, theirs, realm), realm
            )
    # The resources lie below `OWED` in both of the packed counts.
    resources, earned = other.stock % OWED - own.stock % OWED, other.standing % OWED - own.standing % OWED
    yield _Difference(ours.loss(own._replace(stock=own.stock + resources)), _resources(ours, theirs))
    yield _Difference(ours.loss(own._replace(standing=own.standing + earned)), _earnings(ours, theirs))
    if kept := _reward_names(theirs, ours):
        yield _Difference(
            ours.loss(own._replace(stock=other.stock - resources)), f"saves {kept} for a turn that needs it more"
        )


def _stars_ahead(ours: Result, theirs: Result) -> int:
    return sum(ours.stars.values()) - sum(theirs.stars.values())


def _won(before: Result, ours: Result) -> list[str]:
    won = _stars_ahead(ours, before)
    return [f"wins {counted(won, 'star')} in {_where_ahead(ours, before)}"] if won > 0 else []


def _where_ahead(ours: Result, theirs: Result) -> str:
    realms = range(len(ours.stars))
    return listed(ours.name(realm) for realm in realms if ours.stars_in(realm) > theirs.stars_in(realm))


def _reward_names(user: Result, keeper: Result) -> str:
    only = user.mat.used - keeper.mat.used
    return listed(card.name for reward, card in user.planner.rules.rewards.cards.items() if reward in only)


def _resources(ours: Result, theirs: Result) -> str:
    purse, other, prices = ours.mat.purse, theirs.mat.purse, ours.planner.rules.prices
    uses = [
        ("pumpkins", prices.reuse, "enough to use a realm twice"),
        ("hearts", prices.copy_any, "enough to copy a die"),
        ("pumpkins", prices.adjust, "enough to change a die"),
        ("coins", prices.create, "enough to buy a die"),
    ]
    more = purse - other
    for kind, price, use in uses:
        if other[kind] < price <= purse[kind]:
            return f"leaves {counted(purse[kind], kind[:-1])}, {use}"
    if not more.total:
        return ""
    return f"leaves {_more_of(more)} {'to spend' if more.kinds[1:] else f'for {_USES[more.kinds[0]]}'}"


def _earnings(ours: Result, theirs: Result) -> str:
    for realm, sketch in enumerate(ours.planner.sketches):
        if isinstance(rings := sketch.layout, Rings):
            mine, other = ours.mat.earned, theirs.mat.earned
            for kind in (kind for kind in RESOURCES if other[kind] < min(mine[kind], rings.goal)):
                name, noun = ours.name(realm), kind[:-1]
                if mine[kind] >= rings.goal:
                    return f"earns the last {noun} needed for stars in {name}"
                more = _more(mine[kind] - other[kind], noun)
                return f"earns {more} toward stars in {name} ({mine[kind]} of {rings.goal})"
    return ""


def _of_a_card(ours: Result, theirs: Result, realm: int) -> str:
    name, scoring, fitting = ours.name(realm), ours.scoring(realm), ours.fitting(realm)
    is_on_the_card = not isinstance(ours.planner.sketches[realm].layout, Rings)
    if is_on_the_card and (more := ours.stars_in(realm) - theirs.stars_in(realm)) > 0:
        return f"wins {_more(more, 'star')} in {name}"
    if len(scoring) > len(theirs.scoring(realm)):
        return f"lets {_faces(scoring)} win a star in {name} later"
    if (nearer := theirs.dice_needed(realm) - ours.dice_needed(realm)) > 0:
        return f"brings {name} {counted(nearer, 'die', 'dice')} closer to its last star"
    if len(fitting) > len(theirs.fitting(realm)):
        return f"leaves room in {name} for {_faces(fitting - theirs.fitting(realm))}"
    if (pieces := ours.gaps(realm)) < theirs.gaps(realm) and pieces:
        return f"leaves {counted(pieces, 'gap')} to fill in {name} instead of {theirs.gaps(realm)}"
    if len(paying := ours.paying(realm)) > len(theirs.paying(realm)):
        return f"lets {_faces(paying - theirs.paying(realm))} earn resources in {name} later"
    return ""


def _rival(ours: Result, theirs: Result, realm: int | None = None) -> str:
    """Something that only the other play does, in `realm` if possible."""
    realms = sorted(range(len(ours.stars)), key=lambda each: each != realm)
    if mark := next((mark for each in realms for mark in _marks_only_of(theirs, ours, each)), None):
        return f"puts {mark}"
    if mark := next((mark for each in realms for mark in _marks_only_of(ours, theirs, each)), None):
        return f"does not put {mark}"
    if used := _reward_names(theirs, ours):
        return f"makes the same marks, using {used}"
    if (theirs.mat.purse - ours.mat.purse).total:
        return "makes the same marks, but leaves other resources"
    if ours.mat.purse != theirs.mat.purse:
        return "makes the same marks, but leaves fewer resources"
    return "makes the same marks in another way"


def _marks_only_of(one: Result, other: Result, realm: int) -> Iterator[str]:
    layout, name, theirs = one.planner.sketches[realm].layout, one.name(realm), other.card(realm)
    places = {(die, story.place(layout, die, where)) for die, where in theirs}
    for die, where in Counter(one.card(realm)) - Counter(theirs):
        is_new_here = sum(mark.die == die for mark in one.card(realm)) > sum(mark.die == die for mark in theirs)
        if isinstance(layout, Tapestry):
            yield f"a {die} in {name}" if is_new_here else f"the {die} elsewhere in {name}"
        elif is_new_here or (die, story.place(layout, die, where)) not in places:
            yield f"{'a' if is_new_here else 'the'} {die} in {name} ({story.place(layout, die, where)})"


def _more(count: int, noun: str) -> str:
    return f"{count} more {noun}{'' if count == 1 else 's'}"


def _more_of(purse: Purse) -> str:
    return listed(_more(purse[kind], kind[:-1]) for kind in purse.kinds)


def _faces(faces: set[int]) -> str:
    return "any die" if faces == set(FACES) else f"a {listed(sorted(faces), 'or')}"
