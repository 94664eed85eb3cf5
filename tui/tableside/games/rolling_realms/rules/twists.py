"""A Minigolf hole's twist: the rules that a stroke is played by, and the goals that it is judged by."""

from collections.abc import Sequence
from typing import NamedTuple

from tableside.engine import Chance, capitalised, counted, listed
from tableside.games.rolling_realms.components import twist as kinds  # a `case` needs dotted names
from tableside.games.rolling_realms.components.dice import FACES
from tableside.games.rolling_realms.components.resources import Purse
from tableside.games.rolling_realms.components.twist import Condition, Twist
from tableside.games.rolling_realms.moves import Roll
from tableside.games.rolling_realms.rules import draws
from tableside.games.rolling_realms.ruleset import Rules

_DICE = {
    "low": "the dice show only 1 to 4",
    "high": "the dice show only 3 to 6",
    "pairs": "every roll is a pair",
    "sevens": "every roll adds up to 7",
}
_ON_SALE = {"pumpkins": ("adjust", "reuse"), "hearts": ("copy_pair", "copy_any")}


class KnownScore(NamedTuple):
    """What the app knows of a stroke's cards. At the table that is only what the score says."""

    realms: Sequence[str]
    stars: Sequence[int] = ()
    resources: int | None = None
    purse: Purse | None = None


class Check(NamedTuple):
    goal: Condition
    seen: int | None
    """What the cards show of what the goal counts. None if the app cannot see it."""
    is_bound: bool = False
    """Whether `seen` is only the nearest that the cards can be to the goal."""

    @property
    def lacking(self) -> int:
        """By how much the goal is missed, as far as the app can see."""
        if self.seen is None:
            return 0
        over = self.seen - (self.goal.count or 0)
        return max(0, over if self.goal.kind in (kinds.MOST, kinds.WITHIN, kinds.LEFTOVER) else -over)


def rules_with(rules: Rules, twist: Twist) -> Rules:
    if len(twist.goals) == len(twist.conditions):
        return rules
    play = {"turns": twist.count(kinds.TURNS) or rules.play.turns, "unspendable": twist.subjects(kinds.NO) or None}
    on_sale = (ability for resource in twist.subjects(kinds.SALE) for ability in _ON_SALE[resource])
    prices = {ability: price - 1 for ability in on_sale if (price := getattr(rules.prices, ability)) > 1}
    return rules.model_copy(
        update={"play": rules.play.model_copy(update=play), "prices": rules.prices.model_copy(update=prices)}
    )


def roll(twist: Twist) -> Chance:
    return Chance(Roll.verb, (twist.rolls,), lambda rolled: Roll(*rolled)) if twist.rolls else draws.ROLL


def about_the_dice(twist: Twist) -> str:
    """Empty for ordinary dice."""
    return f"On this hole {_DICE[twist.subjects(kinds.DICE)[0]]}." if twist.rolls else ""


def second_dice(twist: Twist, first: int) -> list[int]:
    """What the other die may show."""
    return [second for second in FACES if not twist.rolls or (first, second) in twist.rolls]


def roll_objection(twist: Twist, move: Roll) -> str | None:
    if twist.rolls and (move.first, move.second) not in twist.rolls:
        return f"{about_the_dice(twist)} Roll again."
    return None


def checks(twist: Twist, known: KnownScore) -> list[Check]:
    return [Check(goal, _count(goal, known)) for goal in twist.goals]


def _count(goal: Condition, known: KnownScore) -> int | None:
    stars = known.stars
    match goal.kind:
        case kinds.KEEP:
            return known.purse[goal.subject] if known.purse else None
        case kinds.LEFTOVER:
            return known.resources
        case kinds.EACH:
            return min(stars, default=None)
        case kinds.WITHIN:
            return max(stars) - min(stars) if stars else None
    return dict(zip(known.realms, stars, strict=False)).get(goal.subject)


def words(rules: Rules, twist: Twist) -> str:
    """As a sentence, or nothing where there are no conditions."""
    phrases = dict.fromkeys(phrase(rules, twist, condition) for condition in twist.conditions)
    text = "; ".join(phrases)
    return f"{capitalised(text)}." if text else ""


def phrase(rules: Rules, twist: Twist, condition: Condition) -> str:
    """Conditions of one kind that differ only in their resource share a phrase."""
    count, subjects = condition.count or 0, twist.subjects(condition.kind)
    realm = rules.realms[condition.subject].name if condition.names_a_realm else ""
    match condition.kind:
        case kinds.EACH:
            return f"win at least {counted(count, 'star')} in every realm"
        case kinds.LEAST:
            return f"win {'all' if count == rules.play.most_stars else 'at least'} {counted(count, 'star')} in {realm}"
        case kinds.MOST:
            return f"win at most {counted(count, 'star')} in {realm}" if count else f"win no stars in {realm}"
        case kinds.WITHIN:
            return f"end with the realms at most {counted(count, 'star')} apart" if count else "tie all the realms"
        case kinds.KEEP:
            return f"end with at least {twist.purse(kinds.KEEP)}"
        case kinds.LEFTOVER:
            return f"end with at most {counted(count, 'resource')}" if count else "end with no resources"
        case kinds.NO:
            return f"spend no {listed(subjects, 'or')}"
        case kinds.START:
            return f"start with {twist.purse(kinds.START)}"
        case kinds.TURNS:
            return f"{'only ' if count < rules.play.turns else 'you have '}{counted(count, 'turn')}"
        case kinds.SALE:
            return f"abilities cost {listed((f'1 {subject[:-1]}' for subject in subjects), 'or')} less"
    return _DICE[condition.subject]


def counted_so_far(rules: Rules, check: Check) -> str:
    """What the cards show, such as `4 stars in Wingspan`."""
    goal, count = check.goal, check.seen or 0
    bound = "" if not check.is_bound else "at least " if count > (goal.count or 0) else "at most "
    match goal.kind:
        case kinds.KEEP:
            return f"{counted(count, goal.subject[:-1] or 'resource')} left"
        case kinds.LEFTOVER:
            return f"{counted(count, 'resource')} left"
        case kinds.EACH:
            return f"{counted(count, 'star')} in the weakest realm"
        case kinds.WITHIN:
            return f"the realms {bound}{counted(count, 'star')} apart"
    return f"{bound}{counted(count, 'star')} in {rules.realms[goal.subject].name if goal.subject else 'all'}"


def failure(rules: Rules, check: Check) -> str:
    """Such as `4 stars in Wingspan, where it takes 5`."""
    limit = "it allows" if (check.seen or 0) > (check.goal.count or 0) else "it takes"
    return f"{counted_so_far(rules, check)}, where {limit} {check.goal.count}"
