"""A card's numbers and powers, as the army builder shows them."""

from collections.abc import Iterator

from textual.content import Content

from tableside.engine import listed
from tableside.games.heroscape.description import phrases
from tableside.games.heroscape.rules import collection, power_texts
from tableside.games.heroscape.ruleset import Card, Rules
from tableside.ui.kit.text import MUTED, STRONG, fitted, joined, styled, wrapped

COLUMNS = " Figures Life Move Range Attack Defence"


def in_columns(card: Card) -> str:
    """Its numbers, to stand under `COLUMNS`."""
    numbers = card.figures, card.life, card.move or "", card.range or "", card.attack, card.defense
    return "".join(f"{number:>{len(word) + 1}}" for number, word in zip(numbers, COLUMNS.split(), strict=True))


def whole(rules: Rules, key: str, width: int) -> list[Content]:
    return [row for part in _parts(rules, key) for row in wrapped(part, width)]


def within(rules: Rules, key: str, width: int, height: int) -> list[Content]:
    """As much as fits. The longest powers are cut first, so that each is at least named."""
    parts = list(_parts(rules, key))
    blocks = [wrapped(part, width) for part in parts]
    heights = [len(block) for block in blocks]
    while sum(heights) > height and max(heights) > 1:
        heights[heights.index(max(heights))] -= 1
    rows: list[Content] = []
    for block, kept in zip(blocks, heights, strict=True):
        rows += [*block[: kept - 1], fitted(joined(*block[kept - 1 :], between=" "), width)]
    return rows[:height]


def _parts(rules: Rules, key: str) -> Iterator[Content]:
    card = rules.cards[key]
    found_in = listed(collection.holding(rules, key), "or")
    facts = f"{phrases.kind(card)}.", f"From {found_in}." if found_in else ""
    yield styled(" ".join(facts).strip(), MUTED)
    numbers = [("life", card.life), *phrases.numbers(card)]
    yield joined(*(joined(f"{word.capitalize()} ", styled(str(n), STRONG)) for word, n in numbers), between="  ")
    for name, text in power_texts.of_a_card(rules, card):
        yield joined(styled(f"{name}. ", "bold $text-primary"), text)
