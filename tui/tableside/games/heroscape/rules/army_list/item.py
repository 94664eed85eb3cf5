"""One item of an army list, such as `225 10th Regiment x3`: which card it names, and how many."""

import difflib
import functools
import re
from collections.abc import Iterator, Sequence

from tableside.engine import (
    PART_OF_A_WORD,
    Ambiguous,
    Malformed,
    Name,
    Refusal,
    Unknown,
    best_fits,
    folded,
    frozen,
    listed,
    quoted,
    replace,
    some_of,
    words_of,
)
from tableside.games.heroscape.ruleset import Rules

CHEAPEST_COST = 10
"""A smaller number is more likely a count that lacks its x."""

_LONGEST_ITEM = 200
_CANDIDATES_SHOWN = 8
_TYPO_LIKENESS = 0.8
_ADVICE_LIKENESS = 0.6

_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_BRACKETED_COST = re.compile(r"\s*([0-9]{1,6})(?:\s*[/,+=-]\s*[0-9]+)*\s*(?:points|pts)?\.?\s*", re.I)
_COUNT_ALONE = re.compile(r"\s*(?:[x*]\s*[0-9]+|[0-9]+\s*x)\s*", re.I)
_COSTS = (
    re.compile(r"(?P<number>[0-9]{1,6})(?:\s*(?:points|pts))?[\s:–—-]+(?P<name>.+)", re.I),
    re.compile(r"(?P<name>.+?)(?:\s|\s*[:=]\s*|\s[–—-]\s*)(?P<number>[0-9]{1,6})(?:\s*(?:points|pts))?", re.I),
)
_COUNTS = (
    re.compile(r"(?P<name>.+?)\s*[x*]\s*(?P<number>[0-9]{1,6})", re.I),
    re.compile(r"(?P<number>[0-9]{1,6})\s*[x*]\s*(?P<name>.+)", re.I),
    re.compile(r"x\s*(?P<number>[0-9]{1,6})\s+(?P<name>.+)", re.I),
    re.compile(r"(?P<name>.+?)\s+(?P<number>[0-9]{1,6})\s*x", re.I),
)


@frozen()
class Item:
    card: str
    count: int
    remarks: Sequence[str] = ()
    is_misspelt: bool = False


@frozen()
class _Reading:
    name: str
    count: int | None = None
    cost: int | None = None
    version: str = ""
    has_shed_a_cost: bool = False


def read_item(rules: Rules, text: str) -> Item:
    if len(text) > _LONGEST_ITEM:
        raise Malformed(f"{quoted(text)} is too long for a card.")
    # What a save holds needs no search.
    if (saved := re.fullmatch(r"(\S+)(?: x([0-9]{1,6}))?", text)) and saved[1] in rules.cards:
        return Item(saved[1], int(saved[2] or 1))
    readings = _readings(rules, text)
    (strictness, names), reading = min(((_fits(rules, one), one) for one in readings), key=lambda fit: fit[0][0])
    _refuse_other_sets(rules, text, readings, strictness)
    if is_misspelt := not names:
        reading, names = _by_typo(rules, text, readings)
    if len({rules.cards[name.id].name for name in names}) > 1:
        raise Ambiguous(f"{quoted(text)} could be {some_of(names, _CANDIDATES_SHOWN)}.")
    name = next((name for name in names if _costs_that(rules, reading, name)), names[0])
    count = 1 if reading.count is None else reading.count
    return Item(name.id, count, list(_remarks(rules, text, reading, name, has_versions=len(names) > 1)), is_misspelt)


def continues(rules: Rules, before: str, after: str) -> bool:
    """Whether a comma stands within one item: before its version or its count, or in its name."""
    if folded(after) in rules.versions:
        return True
    if _COUNT_ALONE.fullmatch(after):
        return not any(folded(after) in words_of(card.name) for card in rules.cards.values())  # X17 is a name
    with_comma = [rules.card_name(key) for key, card in rules.cards.items() if "," in card.name]
    try:
        readings = _readings(rules, f"{before}, {after}"[:_LONGEST_ITEM]) if with_comma else []
    except Refusal:
        return False
    return any(best_fits(reading.name, with_comma)[1] for reading in readings if "," in reading.name)


def _refuse_other_sets(rules: Rules, text: str, readings: Sequence[_Reading], strictness: int) -> None:
    """A card that is switched off must not be taken for a look-alike that fits the text less strictly."""
    for reading in readings:
        cards = [card for card in rules.switched_off if not reading.version or reading.version == folded(card.version)]
        fit, names = best_fits(reading.name, [card.name for card in cards])
        if names and fit < strictness and not reading.name.isdigit() and (fit < PART_OF_A_WORD or len(names) == 1):
            name, ruleset = names[0], next(card.ruleset for card in cards if card.name is names[0])
            raise Unknown(f"{quoted(text)}: {name} is in the ruleset {ruleset}, which is not switched on.")


def _readings(rules: Rules, text: str) -> list[_Reading]:
    """The ways to read an item. It is tried whole first, since a name may start with a digit or hold an x."""
    versions = rules.versions
    whole = _Reading(" ".join(_BRACKETS.sub(" ", text).split()))
    for inside in _BRACKETS.findall(text):
        if folded(inside) in versions and not whole.version:
            whole = replace(whole, version=folded(inside))
        elif _COUNT_ALONE.fullmatch(inside) and whole.count is None:
            whole = replace(whole, count=int(_digits(inside)))
        elif cost := _BRACKETED_COST.fullmatch(inside):
            whole = whole if whole.cost else replace(whole, cost=int(cost[1]))  # a second one is the running total
        else:
            raise Unknown(f"{quoted(text)}: {quoted(inside)} is neither its cost nor a version in this game's cards.")
    readings = [whole]
    for reading in readings:
        readings += [shorter for shorter in _shortened(reading, versions) if shorter not in readings]
    return readings


def _shortened(reading: _Reading, versions: set[str]) -> Iterator[_Reading]:
    """The item with a count, a cost or a version taken off its name."""
    for pattern in _COUNTS if reading.count is None else ():
        if found := pattern.fullmatch(reading.name):
            yield replace(reading, name=found["name"], count=int(found["number"]))
    for pattern in () if reading.has_shed_a_cost else _COSTS:
        if found := pattern.fullmatch(reading.name):  # then a number in brackets was the running total
            yield replace(reading, name=found["name"], cost=int(found["number"]), has_shed_a_cost=True)
    stem, _, last = reading.name.rpartition(" ")
    if stem and not reading.version and folded(last) in versions:
        yield replace(reading, name=stem, version=folded(last))


def _names(rules: Rules, reading: _Reading) -> list[Name]:
    return [rules.card_name(key) for key, card in rules.cards.items() if reading.version in ("", folded(card.version))]


def _fits(rules: Rules, reading: _Reading) -> tuple[int, list[Name]]:
    names, wanted = _names(rules, reading), folded(reading.name)
    if wanted.isdigit():  # a stray 90 is not Deathwalker 9000
        names = [name for name in names if wanted in map(folded, name.spellings)]
    return best_fits(reading.name, names)


def _by_typo(rules: Rules, text: str, readings: Sequence[_Reading]) -> tuple[_Reading, list[Name]]:
    for reading in readings:
        names, typed = _names(rules, reading), folded(reading.name)
        close = {run for name in names for run in _runs(name, len(reading.name.split())) if _is_typo(typed, run)}
        meant = {fit for run in close for fit in best_fits(run, names)[1]}
        if meant:
            return reading, [name for name in names if name in meant]
    typed = min((reading.name for reading in readings), key=len)
    likeness = {
        name: max(_likeness(folded(typed), run) for run in _runs(name, len(typed.split())))
        for name in map(rules.card_name, rules.cards)
    }
    ranked = sorted(likeness, key=lambda name: -likeness[name])
    nearest = [name for name in ranked[:3] if likeness[name] >= _ADVICE_LIKENESS]
    raise Unknown(f"There is no card {quoted(text)}." + (f" The nearest: {listed(nearest, 'or')}." if nearest else ""))


@functools.lru_cache(maxsize=4096)
def _runs(name: Name, length: int) -> list[str]:
    """Each spelling, and each run of `length` of its words."""
    runs = []
    for spelling in name.spellings[1:]:
        words = spelling.split()
        runs += [spelling, *(" ".join(words[start : start + length]) for start in range(len(words) - length + 1))]
    return [*dict.fromkeys(map(folded, runs))]


def _is_typo(typed: str, run: str) -> bool:
    """Whether the text is a misspelt name. Other digits or further letters are a count or a second card."""
    if not -2 <= len(typed) - len(run) <= 1 or len({*typed} - {*run}) > len(typed) // 4:
        return False  # far quicker to tell than the likeness
    return _digits(typed) == _digits(run) and _likeness(typed, run) >= _TYPO_LIKENESS


def _likeness(typed: str, run: str) -> float:
    return difflib.SequenceMatcher(a=run, b=typed).ratio()


def _digits(text: str) -> str:
    return re.sub(r"[^0-9]", "", text)


def _costs_that(rules: Rules, reading: _Reading, name: Name) -> bool:
    each = rules.cards[name.id].points
    return reading.cost in (None, each, each * (reading.count or 1))


def _remarks(rules: Rules, text: str, reading: _Reading, name: Name, *, has_versions: bool) -> Iterator[str]:
    tails = ("".join(words[start:]) for words in map(words_of, name.spellings) for start in range(len(words)))
    if not any(tail.startswith(folded(reading.name)) for tail in tails):
        yield f"{quoted(reading.name)} was read as {name}."
    if has_versions:
        yield f"{quoted(reading.name)} has several versions; {name} was taken."
    if not _costs_that(rules, reading, name):
        if (reading.cost or 0) < CHEAPEST_COST:
            raise Malformed(f"{quoted(text)}: {reading.cost} would be a cost. For a count, write x{reading.cost}.")
        cost = rules.cards[name.id].points * (reading.count or 1)
        yield f"{quoted(text)} says {reading.cost} points, but here it costs {cost}."
