"""Army lists as players type them. Nothing in one is dropped or guessed without saying so."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from tableside.engine.errors import Ambiguous, Malformed, Refusal, Unknown
from tableside.engine.names import Name, best_fits, folded
from tableside.engine.prose import listed, quoted
from tableside.games.heroscape.ruleset import Rules

MOST_COPIES = 99

_MOST_ITEMS = 200
_LONGEST_ITEM = 200
_CHEAPEST_COST = 10
_CANDIDATES_SHOWN = 8
_TYPO_LIKENESS = 0.8

_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_SEPARATOR = re.compile(r"[,/](?![^()\[\]]*[)\]])")
_NUMBERS = re.compile(r"[0-9\s/,+=-]*(?:points|pts)?\.?", re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:^|[,/])\s*(?:total:?\s*)?([0-9]{1,6})(?:\s*(?:points|pts))?(?:\s*[,/]?\s*\(?[0-9]{1,3}\s*(?:spaces|hexes)\)?)?\.?\s*$",
    re.IGNORECASE,
)
_COST = re.compile(r"([0-9]{1,5})\s+(.+)")
_COUNTS = (
    re.compile(r"(?P<name>.+?)\s*[x×]\s*(?P<count>[0-9]{1,6})", re.I),
    re.compile(r"(?P<count>[0-9]{1,6})\s*[x×]\s*(?P<name>.+)", re.I),
    re.compile(r"[x×]\s*(?P<count>[0-9]{1,6})\s+(?P<name>.+)", re.I),
    re.compile(r"(?P<name>.+?)\s+(?P<count>[0-9]{1,6})\s*[x×]", re.I),
)


@dataclass
class ArmyList:
    cards: Counter[str] = field(default_factory=Counter)
    remarks: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Reading:
    name: str
    count: int = 1
    cost: int | None = None
    version: str = ""


def written(cards: Mapping[str, int]) -> str:
    """As it is saved."""
    return ", ".join(card if count == 1 else f"{card} x{count}" for card, count in cards.items())


def points(rules: Rules, cards: Mapping[str, int]) -> int:
    return sum(rules.cards[card].points * count for card, count in cards.items())


def spaces(rules: Rules, cards: Mapping[str, int]) -> int:
    return sum(rules.cards[card].spaces * count for card, count in cards.items())


def repeated_unique(rules: Rules, cards: Mapping[str, int]) -> str | None:
    """Two versions of one hero count as the same card."""
    uniques = Counter(
        rules.cards[card].name for card in Counter(cards).elements() if rules.cards[card].rarity == "unique"
    )
    repeated = [name for name, count in uniques.items() if count > 1]
    return f"{repeated[0]} is unique, so an army has it once, in one version." if repeated else None


def read(rules: Rules, text: str) -> ArmyList:
    army, reader = ArmyList(), _Reader(rules)
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if sum(line.count(",") + line.count("/") + 1 for _, line in lines) > 3 * _MOST_ITEMS or len(lines) > _MOST_ITEMS:
        raise Malformed(f"An army list has {_MOST_ITEMS} items at most.")
    stated = _TOTAL.search(lines[-1][1][-_LONGEST_ITEM:]) if lines else None
    if stated:
        lines[-1] = lines[-1][0], lines[-1][1].removesuffix(stated[0])
    for number, line in lines:
        try:
            for item in reader.items(line):
                card, count, remarks = reader.card(item)
                army.cards[card] += count
                army.remarks += remarks
                if not count or army.cards[card] > MOST_COPIES:
                    raise Malformed(f"{quoted(item)}: a count is from 1 to {MOST_COPIES}.")
        except Refusal as refusal:
            raise type(refusal)(f"Line {number}: {refusal}" if len(lines) > 1 else str(refusal)) from None
    if not army.cards:
        raise Malformed("The list names no card.")
    if stated and int(stated[1]) != points(rules, army.cards):
        army.remarks.append(f"The list says {stated[1]} points, but its cards come to {points(rules, army.cards)}.")
    return army


class _Reader:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def items(self, line: str) -> Iterator[str]:
        if len(line) > _MOST_ITEMS * _LONGEST_ITEM // 10:
            raise Malformed("The line is too long.")
        pieces = [piece.strip() for piece in _SEPARATOR.split(line) if piece.strip()]
        while pieces:
            joins = len(pieces) > 1 and self._is_one_name(f"{pieces[0]}, {pieces[1]}")
            yield f"{pieces.pop(0)}, {pieces.pop(0)}" if joins else pieces.pop(0)

    def card(self, item: str) -> tuple[str, int, list[str]]:
        if len(item) > _LONGEST_ITEM:
            raise Malformed(f"{quoted(item)} is too long for a card.")
        # What a save holds needs no search.
        card, _, count = item.partition(" x")
        if card in self._rules.cards and re.fullmatch(r"[0-9]{0,6}", count):
            return card, int(count or 1), []
        readings = list(self._readings(item))
        fits = [(best_fits(reading.name, self._names(reading)), reading) for reading in readings]
        (_, names), reading = min(fits, key=lambda fit: fit[0][0])
        remarks = []
        if not names:
            reading, names = self._by_typo(item, readings)
            remarks.append(f"{quoted(reading.name)} was read as {names[0]}.")
        if len({self._rules.cards[name.id].name for name in names}) > 1:
            raise Ambiguous(f"{quoted(item)} could be {_some(names)}.")
        if len(names) > 1:
            remarks.append(f"{quoted(reading.name)} has several versions; {names[0]} was taken.")
        return names[0].id, reading.count, [*remarks, *self._cost_remarks(item, reading, names[0])]

    def _is_one_name(self, item: str) -> bool:
        """Whether the comma in `item` is part of a card's name."""
        with_comma = [self._rules.card_name(key) for key, card in self._rules.cards.items() if "," in card.name]
        try:
            return bool(with_comma) and any(
                best_fits(r.name, with_comma)[1] for r in self._readings(item) if "," in r.name
            )
        except Refusal:
            return False

    def _readings(self, item: str) -> Iterator[_Reading]:
        """Names may start with a digit or hold an x, so the item is tried whole before anything is taken off it."""
        versions = {folded(card.version) for card in self._rules.cards.values() if card.version}
        text, version = _BRACKETS.sub(" ", item).strip(), ""
        for inside in _BRACKETS.findall(item):
            if folded(inside) in versions:
                version = folded(inside)
            elif re.fullmatch(r"\s*[x×]\s*[0-9]+\s*", inside, re.IGNORECASE):
                text += f" {inside.strip()}"
            elif not _NUMBERS.fullmatch(inside):
                raise Unknown(f"{quoted(item)}: {quoted(inside)} is neither a cost nor a version that we have.")
        costed = _COST.fullmatch(text)
        for cost, rest in [(None, text), *([(int(costed[1]), costed[2])] if costed else [])]:
            counted = [
                (found["name"], int(found["count"])) for pattern in _COUNTS if (found := pattern.fullmatch(rest))
            ]
            for name, count in [(rest, 1), *counted]:
                yield _Reading(name, count, cost, version)
                stem, _, last = name.rpartition(" ")
                if stem and folded(last) in versions:
                    yield _Reading(stem, count, cost, folded(last))

    def _names(self, reading: _Reading) -> list[Name]:
        cards = self._rules.cards
        return [self._rules.card_name(key) for key in cards if reading.version in ("", folded(cards[key].version))]

    def _by_typo(self, item: str, readings: list[_Reading]) -> tuple[_Reading, list[Name]]:
        reading = min(readings, key=lambda reading: len(reading.name))
        likeness = {name: _likeness(reading.name, name) for name in self._names(reading)}
        close = [name for name, value in likeness.items() if value >= _TYPO_LIKENESS]
        if close:
            return reading, close
        nearest = [name for name in sorted(likeness, key=lambda name: -likeness[name])[:3] if likeness[name] >= 0.6]
        raise Unknown(f"There is no card {quoted(item)}." + (f" The nearest: {_some(nearest)}." if nearest else ""))

    def _cost_remarks(self, item: str, reading: _Reading, name: Name) -> list[str]:
        each = self._rules.cards[name.id].points
        if reading.cost in (None, each, each * reading.count):
            return []
        if (reading.cost or 0) < _CHEAPEST_COST:
            raise Malformed(f"{quoted(item)} starts with what would be a cost. For a count, write {reading.cost}x.")
        return [f"{quoted(item)} says {reading.cost} points, but here it costs {each * reading.count}."]


def _likeness(typed: str, name: Name) -> float:
    """To any spelling, or any run of as many of its words as were typed."""
    length, matcher, best = len(typed.split()), difflib.SequenceMatcher(b=folded(typed)), 0.0
    for words in (spelling.split() for spelling in name.spellings[1:]):
        for run in (words, *(words[start : start + length] for start in range(len(words)))):
            matcher.set_seq1(folded("".join(run)))
            best = max(best, matcher.ratio()) if matcher.quick_ratio() > best else best
    return best


def _some(names: list[Name]) -> str:
    more = [f"{len(names) - _CANDIDATES_SHOWN} more"] * (len(names) > _CANDIDATES_SHOWN)
    return listed([*names[:_CANDIDATES_SHOWN], *more], "or")
