"""An army's cards with their counts: what they add up to, and how they are written."""

from collections import Counter
from collections.abc import Mapping

from tableside.games.heroscape.ruleset import Rules

MOST_COPIES = 99


def written(cards: Mapping[str, int]) -> str:
    """The list as it is saved. A card named by a number keeps its count, or it would be read as the total."""
    return ", ".join(card if count == 1 and not card.isdigit() else f"{card} x{count}" for card, count in cards.items())


def points(rules: Rules, cards: Mapping[str, int]) -> int:
    return sum(rules.cards[card].points * count for card, count in cards.items())


def spaces(rules: Rules, cards: Mapping[str, int]) -> int:
    return sum(rules.cards[card].spaces * count for card, count in cards.items())


def repeated_unique(rules: Rules, cards: Mapping[str, int]) -> str | None:
    """A unique card that the army has twice. Versions of one name count as the same card."""
    uniques = Counter(
        rules.cards[card].name for card in Counter(cards).elements() if rules.cards[card].rarity == "unique"
    )
    repeated = [name for name, count in uniques.items() if count > 1]
    return f"{repeated[0]} is unique, so an army has it once, in one version." if repeated else None
