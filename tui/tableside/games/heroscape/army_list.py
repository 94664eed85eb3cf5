"""Army lists as players type them. Nothing in one is dropped or guessed without saying so."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from tableside.engine.errors import Malformed, Refusal
from tableside.engine.prose import quoted
from tableside.games.heroscape import list_item
from tableside.games.heroscape.ruleset import Rules

MOST_COPIES = 99

_MOST_ITEMS = 200
_LONGEST_LINE = 4000

_UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00\u00ad\u200b-\u200f\ufeff]")
_DECORATION = re.compile(r"^(?:[-=_]{3,}$|[-*•–]\s|[0-9]{1,2}[.)]\s)")
_SEPARATOR = re.compile(r"[,/;+](?![^()\[\]]*[)\]])")
_TOTAL = re.compile(
    r"(?:^|[,/;])\s?(?:total:?\s?|=\s?)?([0-9]{1,6})(?:\s?/\s?[0-9]{3,6})?(?:\s?(?:points|pts))?"
    r"(?:(?:\s?[,/;]\s?|\s)\(?[0-9]{1,3}\s?(?:spaces|hexes)\)?)?\.?$",
    re.IGNORECASE,
)


@dataclass
class ArmyList:
    cards: Counter[str] = field(default_factory=Counter)
    remarks: list[str] = field(default_factory=list)
    repeats_at: int | None = None
    """The first line that repeats a unique card."""


def written(cards: Mapping[str, int]) -> str:
    """As it is saved. A card called by a number keeps its count, or it would be read as the total."""
    return ", ".join(card if count == 1 and not card.isdigit() else f"{card} x{count}" for card, count in cards.items())


def points(rules: Rules, cards: Mapping[str, int]) -> int:
    return sum(rules.cards[card].points * count for card, count in cards.items())


def spaces(rules: Rules, cards: Mapping[str, int]) -> int:
    return sum(rules.cards[card].spaces * count for card, count in cards.items())


def repeated_unique(rules: Rules, cards: Mapping[str, int]) -> str | None:
    """By name, whatever the version."""
    uniques = Counter(
        rules.cards[card].name for card in Counter(cards).elements() if rules.cards[card].rarity == "unique"
    )
    repeated = [name for name, count in uniques.items() if count > 1]
    return f"{repeated[0]} is unique, so an army has it once, in one version." if repeated else None


def read(rules: Rules, text: str) -> ArmyList:
    army, lines = ArmyList(), _lines(text)
    last = max(lines, default=0)
    if stated := _TOTAL.search(lines.get(last, "")):
        lines[last] = lines[last].removesuffix(stated[0])
    for number, line in lines.items():
        try:
            for item in _items(rules, line):
                _add(rules, army, item)
        except Refusal as refusal:
            raise type(refusal)(f"Line {number}: {refusal}" if last > 1 else str(refusal)) from None
        if not army.repeats_at and repeated_unique(rules, army.cards):
            army.repeats_at = number
    if not army.cards:
        raise Malformed("The list names no card.")
    if stated and (total := int(stated[1])) != points(rules, army.cards):
        if total < list_item.CHEAPEST_COST:
            raise Malformed(f"The list ends in {total}, which would be its total. For a count, write x{total}.")
        army.remarks.append(f"The list says {total} points, but its cards come to {points(rules, army.cards)}.")
    return army


def _lines(text: str) -> dict[int, str]:
    """By number, without what forums, terminals and word processors add."""
    plain = unicodedata.normalize("NFKC", _UNSEEN.sub("", text)).replace("×", "x")
    lines = {
        number: bare
        for number, line in enumerate(plain.splitlines(), 1)
        if (bare := _DECORATION.sub("", " ".join(line.split())))
    }
    for number, line in lines.items():
        if len(line) > _LONGEST_LINE:
            raise Malformed(f"Line {number} is longer than {_LONGEST_LINE} characters.")
    if sum(len(_pieces(line)) for line in lines.values()) > _MOST_ITEMS:
        raise Malformed(f"An army list has {_MOST_ITEMS} items at most.")
    return lines


def _pieces(line: str) -> list[str]:
    return [piece.strip() for piece in _SEPARATOR.split(line) if piece.strip()]


def _items(rules: Rules, line: str) -> list[str]:
    items: list[str] = []
    for piece in _pieces(line):
        if items and piece not in rules.cards and list_item.continues(rules, items[-1], piece):
            items[-1] += f", {piece}"
        else:
            items.append(piece)
    return [item.strip('"').removesuffix(".") or item for item in items]


def _add(rules: Rules, army: ArmyList, text: str) -> None:
    item = list_item.read(rules, text)
    army.cards[item.card] += item.count
    army.remarks += item.remarks
    if not item.count or army.cards[item.card] > MOST_COPIES:
        raise Malformed(f"{quoted(text)}: a count is from 1 to {MOST_COPIES}.")
