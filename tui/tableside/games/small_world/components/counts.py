"""What a turn's income depends on. At the table the player counts it; on screen the map does."""

from dataclasses import fields
from typing import Literal, Self, TypeAlias

from tableside.engine import Count, frozen, replace

Countable: TypeAlias = Literal[
    "regions", "farmland", "forest", "hill", "swamp", "mountain", "mines", "magic", "caverns", "nonempty", "fortresses"
]

TERRAIN_COUNTS = ("farmland", "forest", "hill", "swamp", "mountain")
MARK_COUNTS = {"mines": "mine", "magic": "magic", "caverns": "cavern"}
HOLDINGS = ("regions", "declined", *TERRAIN_COUNTS, *MARK_COUNTS, "fortresses", "winter")
"""The counts that tend to carry over from one turn to the next."""

NOUNS = {
    "regions": "region",
    "declined": "declined region",
    "mines": "mine",
    "magic": "magic source",
    "caverns": "cavern",
    "nonempty": "non-empty conquest",
    "fortresses": "Fortress",
    "slings": "sling conquest",
    "hired": "Mercenary conquest",
}


@frozen(kw_only=True)
class Counts:
    regions: Count = 0
    declined: Count = 0
    farmland: Count = 0
    forest: Count = 0
    hill: Count = 0
    swamp: Count = 0
    mountain: Count = 0
    mines: Count = 0
    magic: Count = 0
    caverns: Count = 0
    nonempty: Count = 0
    fortresses: Count = 0
    slings: Count = 0
    hired: Count = 0
    corrupt: Count = 0
    pots: Count = 0
    pots_taken: Count = 0
    loot: Count = 0
    winter: Count = 0

    def __getitem__(self, name: str) -> int:
        count: int = getattr(self, name)
        return count

    def __add__(self, other: "Counts") -> "Counts":
        added = {name: self[name] + count for name, count in vars(other).items() if count and name in COUNT_NAMES}
        return replace(self, **added) if added else self

    @classmethod
    def copied_from(cls, other: "Counts") -> Self:
        return cls(**{name: other[name] for name in COUNT_NAMES})


COUNT_NAMES = tuple(field.name for field in fields(Counts))


def in_words(count: int, name: str) -> str:
    noun = NOUNS.get(name, name)
    return f"{count} {noun}{'' if count == 1 else 'es' if noun.endswith('s') else 's'}"
