"""Reading a whole army list. Nothing in one is dropped or guessed without saying so."""

import re
from collections import Counter
from dataclasses import dataclass, field

from tableside.engine import Malformed, Refusal, quoted
from tableside.games.heroscape.rules.army_list.contents import MOST_COPIES, points, repeated_unique
from tableside.games.heroscape.rules.army_list.item import CHEAPEST_COST, Item, continues, read_item
from tableside.games.heroscape.rules.army_list.layout import read_layout
from tableside.games.heroscape.ruleset import Rules

_MOST_MISSPELT = 25  # each takes a search of every card
_LEADING_AND = re.compile(r"^(?:and|&) ", re.IGNORECASE)


@dataclass
class ArmyList:
    cards: Counter[str] = field(default_factory=Counter)
    remarks: list[str] = field(default_factory=list)
    repeats_at: int | None = None
    """The first line that repeats a unique card."""


def read(rules: Rules, text: str) -> ArmyList:
    army, (lines, total) = ArmyList(), read_layout(text, rules.cards)
    last, known = max(lines, default=0), dict[str, Item]()
    for number, pieces in lines.items():
        try:
            for item in _items(rules, pieces):
                if item not in known:
                    known[item] = read_item(rules, item)
                if sum(each.is_misspelt for each in known.values()) > _MOST_MISSPELT:
                    raise Malformed(f"More than {_MOST_MISSPELT} names are misspelt. Is this an army list?")
                _add(army, known[item], item)
        except Refusal as refusal:
            raise type(refusal)(f"Line {number}: {refusal}" if last > 1 else str(refusal)) from None
        if not army.repeats_at and repeated_unique(rules, army.cards):
            army.repeats_at = number
    if not army.cards:
        raise Malformed("The list names no card.")
    if total is not None and total != points(rules, army.cards):
        if total < CHEAPEST_COST:
            raise Malformed(f"The list ends in {total}, which would be its total. For a count, write x{total}.")
        army.remarks.append(f"The list says {total} points, but its cards come to {points(rules, army.cards)}.")
    return army


def _items(rules: Rules, pieces: list[str]) -> list[str]:
    items: list[str] = []
    for piece in pieces:
        if items and piece not in rules.cards and continues(rules, items[-1], piece):
            items[-1] += f", {piece}"
        else:
            items.append(piece)
    return [_LEADING_AND.sub("", item.strip('"').removesuffix(".")) or item for item in items]


def _add(army: ArmyList, item: Item, text: str) -> None:
    army.cards[item.card] += item.count
    army.remarks += item.remarks
    if not item.count or army.cards[item.card] > MOST_COPIES:
        raise Malformed(f"{quoted(text)}: a count is from 1 to {MOST_COPIES}.")
