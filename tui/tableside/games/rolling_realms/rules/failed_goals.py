"""What a typed score proves against a twist, although it does not show each goal."""

import math
from collections.abc import Iterator
from fractions import Fraction

from tableside.games.rolling_realms.components.twist import KEEP, LEAST, MOST, WITHIN, Condition
from tableside.games.rolling_realms.moves import Score, ScoreTotal
from tableside.games.rolling_realms.rules.ceilings import ceiling
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.rules.twists import Check
from tableside.games.rolling_realms.ruleset import Hole


def failed(referee: Referee, hole: Hole, move: Score | ScoreTotal) -> list[Check]:
    """A goal without a subject counts the stars of all realms, or resources of all kinds."""
    checks = []
    if isinstance(move, ScoreTotal) or not move.stars[1:]:
        checks += [*_on_the_cards(referee, hole), *_of_all_stars(referee, hole, move)]
    if isinstance(move, Score):
        checks.append(Check(Condition(KEEP, hole.twist.purse(KEEP).total), move.resources))
    return [check for check in checks if check.lacking]


def _on_the_cards(referee: Referee, hole: Hole) -> Iterator[Check]:
    """What is marked on screen stands, however the round was finished."""
    if not referee.round.on_screen:
        return
    rules, cards = referee.rules, referee.round.mats[0].cards
    for key, stars in zip(referee.realms, referee.tally(0).by_realm, strict=True):
        fewest, most = hole.twist.stars_allowed(key, rules.play.most_stars)
        yield Check(Condition(MOST, most, key), stars)
        if (layout := rules.realms[key].layout) and (highest := ceiling(layout, cards.get(key, ()))) is not None:
            yield Check(Condition(LEAST, fewest, key), highest, is_bound=True)


def _of_all_stars(referee: Referee, hole: Hole, move: Score | ScoreTotal) -> Iterator[Check]:
    rules = referee.rules
    if not (needed := rules.star_range(hole).in_all):
        return
    if isinstance(move, Score):
        fewest = most = sum(move.stars)
        if hole.twist.count(WITHIN) == 0 and most % rules.play.realms:
            yield Check(Condition(WITHIN, 0), 1, is_bound=True)
    else:
        extras = rules.most_resources_on(hole) * rules.play.resource_stars
        extras += len(referee.rewards) * rules.rewards.unused_stars
        debt = sum((rules.rewards.cards[reward].penalty for reward in referee.rewards), Fraction())
        fewest = min(math.ceil(move.total - extras), rules.play.most_stars * rules.play.realms)
        most = max(0, math.floor(move.total + debt))
    yield Check(Condition(LEAST, needed.fewest), most, is_bound=fewest != most)
    yield Check(Condition(MOST, needed.most), fewest, is_bound=fewest != most)
