"""The keys, colours and texts that the table and the cards share."""

import re
from collections.abc import Iterator

from textual.content import Content

from tableside.games.rolling_realms.ruleset import Rules
from tableside.ui.kit.text import MUTED, joined, styled, wrapped

COLOURS = {"pumpkins": "bold $text-warning", "hearts": "bold $text-error", "coins": "bold $text-primary"}

SEAT_KEYS = "1234567890ab"
RECORDS_KEY = "i"
_TAKEN_KEYS = f"cefghklmnqrstuvxy{RECORDS_KEY}"


def reward_keys(rules: Rules) -> dict[str, str]:
    """A letter of each Reward's name, the same in every round: an initial where one is free."""
    keys: dict[str, str] = {}
    for reward, card in rules.rewards.cards.items():
        name = card.name.lower()
        wishes = [*re.findall(r"\b[a-z]", name), *re.findall("[a-z]", name), *"jz"]
        keys[reward] = next((key for key in wishes if key not in _TAKEN_KEYS and key not in keys.values()), "")
    return keys


def explanation(rules: Rules, reward: str, width: int) -> Iterator[Content]:
    return (joined("  ", row) for row in wrapped(styled(rules.rewards.cards[reward].text, MUTED), width - 2))
