"""What makes a Minigolf hole differ from a plain round: a list of short conditions, such as `turns 7`."""

import functools
import itertools
from collections.abc import Iterator, Sequence

from tableside.engine import counted, frozen, quoted
from tableside.games.rolling_realms.components.dice import FACES, Rolled
from tableside.games.rolling_realms.components.resources import RESOURCES, Purse

EACH, LEAST, MOST, WITHIN, KEEP, LEFTOVER = GOALS = "each", "least", "most", "within", "keep", "leftover"
"""These are judged when a stroke ends. The other kinds change how it is played."""
NO, START, TURNS, DICE, SALE = "no", "start", "turns", "dice", "sale"

ROLLS: dict[str, tuple[Rolled, ...]] = {
    "low": tuple(itertools.product(FACES[:4], FACES[:4])),
    "high": tuple(itertools.product(FACES[2:], FACES[2:])),
    "pairs": tuple((face, face) for face in FACES),
    "sevens": tuple((face, 7 - face) for face in FACES),
}

_EXAMPLES = (
    "each 3", "least 5 wingspan", "most 1 wingspan", "within 1", "keep 3 coins", "leftover 1",
    "no pumpkins", "start 2 hearts", "turns 7", "dice low", "sale hearts",
)  # fmt: skip
EXAMPLES = {example.split()[0]: example for example in _EXAMPLES}
"""One of each kind."""
_SUBJECTS: dict[str, Sequence[str]] = {
    **dict.fromkeys((KEEP, NO, START), RESOURCES),
    DICE: tuple(ROLLS),
    SALE: ("pumpkins", "hearts"),
}
_WITHOUT_A_COUNT = (NO, DICE, SALE)
_FROM_ZERO = (MOST, WITHIN, LEFTOVER)
_HIGHEST_COUNT = 30


@frozen()
class Condition:
    kind: str
    count: int | None = None
    subject: str = ""
    """A realm, a resource or a kind of dice."""

    def __str__(self) -> str:
        return " ".join(str(part) for part in (self.kind, self.count, self.subject) if part not in (None, ""))

    @property
    def names_a_realm(self) -> bool:
        return self.kind in (LEAST, MOST)


def read(text: str) -> Condition:
    """Raises a `ValueError` that shows how to write it."""
    kind, *rest = text.lower().split() or [""]
    if kind not in EXAMPLES:
        raise ValueError(f"{quoted(text)} is no condition. One begins with {', '.join(EXAMPLES)}")
    count = int(rest.pop(0)) if rest and rest[0].isascii() and rest[0].isdigit() and len(rest[0]) < 9 else None
    subject = " ".join(rest)
    condition = Condition(kind, count, f"{subject}s" if f"{subject}s" in _SUBJECTS.get(kind, ()) else subject)
    has_subject = kind in _SUBJECTS or condition.names_a_realm
    if (count is None) != (kind in _WITHOUT_A_COUNT) or bool(subject) != has_subject:
        raise ValueError(f"{quoted(text)} should be written like {quoted(EXAMPLES[kind])}")
    if kind in _SUBJECTS and condition.subject not in _SUBJECTS[kind]:
        raise ValueError(f"{quoted(text)} should end in one of {', '.join(_SUBJECTS[kind])}")
    lowest = 0 if kind in _FROM_ZERO else 1
    if count is not None and not lowest <= count <= _HIGHEST_COUNT:
        raise ValueError(f"{quoted(text)} needs a number from {lowest} to {_HIGHEST_COUNT}")
    return condition


@frozen()
class Twist:
    conditions: tuple[Condition, ...] = ()

    @staticmethod
    @functools.lru_cache(maxsize=128)
    def of(texts: tuple[str, ...]) -> "Twist":
        return Twist(tuple(map(read, texts)))

    @property
    def goals(self) -> list[Condition]:
        return [condition for condition in self.conditions if condition.kind in GOALS]

    def count(self, kind: str, subject: str = "") -> int | None:
        return next((each.count for each in self.conditions if (each.kind, each.subject) == (kind, subject)), None)

    def subjects(self, kind: str) -> tuple[str, ...]:
        return tuple(condition.subject for condition in self.conditions if condition.kind == kind)

    def purse(self, kind: str) -> Purse:
        return Purse(*(self.count(kind, resource) or 0 for resource in RESOURCES))

    @property
    def rolls(self) -> tuple[Rolled, ...] | None:
        """None for ordinary dice."""
        return next((ROLLS[dice] for dice in self.subjects(DICE)), None)

    def stars_allowed(self, realm: str, most_stars: int) -> tuple[int, int]:
        """The fewest and the most."""
        most = self.count(MOST, realm)
        fewest = max(self.count(EACH) or 0, self.count(LEAST, realm) or 0)
        return fewest, most_stars if most is None else min(most, most_stars)

    def contradictions(self, realms: Sequence[str], most_stars: int) -> Iterator[str]:
        """Why no stroke could meet all the conditions."""
        for first, second in itertools.combinations(self.conditions, 2):
            if first.kind == second.kind and (first.subject == second.subject or first.kind == DICE):
                yield f"{_both(first, second)} set the same thing"
            elif _exclude(first, second) or _exclude(second, first):
                yield f"{_both(first, second)} contradict each other"
        for condition in self.conditions:
            if condition.names_a_realm and condition.subject not in realms:
                yield f"{quoted(str(condition))} names a realm that is not one of the hole's"
            if condition.kind in (EACH, LEAST) and (condition.count or 0) > most_stars:
                yield f"{quoted(str(condition))} cannot be met, since a realm gives {most_stars} stars at most"
        allowed = [self.stars_allowed(realm, most_stars) for realm in realms]
        gap = max((fewest for fewest, _ in allowed), default=0) - min((most for _, most in allowed), default=0)
        if (within := self.count(WITHIN)) is not None and gap > within:
            yield f"'{WITHIN} {within}' cannot be met, since the other conditions put two realms {gap} stars apart"
        kept, start = self.purse(KEEP), self.purse(START)
        left = sum(max(kept[kind], start[kind] if kind in self.subjects(NO) else 0) for kind in RESOURCES)
        if (leftover := self.count(LEFTOVER)) is not None and left > leftover:
            yield f"'{LEFTOVER} {leftover}' cannot be met, since the other conditions leave {counted(left, 'resource')}"


def _both(first: Condition, second: Condition) -> str:
    return f"{quoted(str(first))} and {quoted(str(second))}"


def _exclude(first: Condition, second: Condition) -> bool:
    if second.kind == MOST and (first.kind == EACH or (first.kind, first.subject) == (LEAST, second.subject)):
        return (first.count or 0) > (second.count or 0)
    return (first.kind, second.kind) == (NO, SALE) and first.subject == second.subject


NO_TWIST = Twist()
