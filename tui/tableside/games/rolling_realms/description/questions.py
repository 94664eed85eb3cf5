"""Questions that several menus need, and the numbers that their items keep all game."""

from collections.abc import Callable, Collection, Iterable, Sequence
from fractions import Fraction
from functools import partial
from typing import TypeVar

from tableside.engine import (
    NAME_CHARACTERS,
    Item,
    Menu,
    Move,
    NumberQuestion,
    Reply,
    TextQuestion,
    define,
    folded,
    printable,
    words_of,
)
from tableside.games.rolling_realms.ruleset import Rules

T = TypeVar("T")

# A die has its value for a number, so within a round the other items start at 7.
BY_THE_APP, BY_THE_TABLE, PUT_AWAY = 1, 2, 3
SPEND, USE_A_REWARD, END_THE_TURN, SCORE, TAKE_A_MARK_BACK, GIVE_UP, HOLES = range(7, 14)
NAME_REALMS, NAME_REWARDS, PRACTISE, CADDIE = range(14, 18)


def grouped(things: Iterable[T], key: Callable[[T], int]) -> list[tuple[int, list[T]]]:
    groups: dict[int, list[T]] = {}
    for thing in things:
        groups.setdefault(key(thing), []).append(thing)
    return sorted(groups.items())


def yes_or_no(question: str, then: Callable[[bool], Reply]) -> Menu:
    return Menu(question, [Item(1, "Yes", partial(then, True)), Item(2, "No", partial(then, False))])


def decimal(what: str, then: Callable[[Fraction], Reply], highest: int, lowest: int = 0) -> NumberQuestion:
    def tenths(whole: int) -> Reply:
        question = f"And the tenths: {whole} point what?"
        return NumberQuestion(question, lambda tenths: then(whole + Fraction(tenths, 10)), 9, usual=0)

    return NumberQuestion(f"{what}, before the decimal point?", tenths, highest, lowest)


def reward_number(rules: Rules, reward: str) -> int:
    return list(rules.rewards.cards).index(reward) + 1


def realm_number(rules: Rules, realm: str) -> int:
    return list(rules.realms).index(realm) + 1


def rewards(
    rules: Rules,
    deck: Sequence[str],
    count: int,
    then: Callable[[tuple[str, ...]], Reply],
    picked: tuple[str, ...] = (),
) -> Reply:
    left = [reward for reward in deck if reward not in picked]
    if len(picked) + len(left) <= count or len(picked) == count:
        return then((*picked, *left)[:count])
    items = [
        Item(
            reward_number(rules, one),
            rules.reward_name(one),
            partial(rewards, rules, deck, count, then, (*picked, one)),
        )
        for one in left
    ]
    return Menu(f"Which is Reward {len(picked) + 1} of {count}?", items)


def realms(rules: Rules, deck: Collection[str], then: Callable[[tuple[str, ...]], Move]) -> Reply:
    """A promo realm is defined in the same entry."""

    def next_realm(picked: tuple[str, ...], added: tuple[Move, ...], lead: str = "") -> Reply:
        if len(picked) == rules.play.realms:
            return [*added, then(picked)]

        def add(typed: str) -> Reply:
            name, taken = (
                printable(typed.strip()),
                {folded(own) for realm in known for own in (realm.name, *realm.aliases)},
            )
            key = "-".join(words_of(name))
            if not key or len(name) > NAME_CHARACTERS or key in (*rules.realms, *picked) or folded(name) in taken:
                return next_realm(
                    picked, added, f"A new realm needs a name of its own, in {NAME_CHARACTERS} characters. "
                )
            return next_realm((*picked, key), (*added, define(f"realms.{key}", name=name)))

        items = [
            Item(
                realm_number(rules, realm),
                card.name if rules.is_owned(realm) else f"{card.name}, not in your collection",
                partial(next_realm, (*picked, realm), added),
            )
            for realm, card in rules.realms_owned_first.items()
            if realm in deck and realm not in picked
        ]
        promo = Item(0, "One that is not listed", partial(TextQuestion, "What is its name?", add))
        return Menu(f"{lead}Which is realm {len(picked) + 1} of {rules.play.realms}?", [*items, promo])

    known = rules.realms.values()
    return next_realm((), ())
