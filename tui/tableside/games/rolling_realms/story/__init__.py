"""A round in sentences, and the phrases that the three modes share."""

from tableside.games.rolling_realms.story.phrases import (
    dice,
    effect,
    gains,
    itemised,
    place,
    realm_names,
    reasons,
    reward_names,
    rewards_used,
    score_parts,
    squares,
    stars,
)
from tableside.games.rolling_realms.story.story_table import STORIES, rolled, used

__all__ = [
    "STORIES",
    "dice",
    "effect",
    "gains",
    "itemised",
    "place",
    "realm_names",
    "reasons",
    "reward_names",
    "rewards_used",
    "rolled",
    "score_parts",
    "squares",
    "stars",
    "used",
]
