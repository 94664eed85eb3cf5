"""Entering a torment tile or a reward card, to be kept for later games."""

import itertools
from collections.abc import Callable, Mapping
from functools import partial

from tableside.engine import (
    NAME_CHARACTERS,
    Component,
    Item,
    Malformed,
    Menu,
    Move,
    Reply,
    TextQuestion,
    define,
    folded,
    words_of,
)
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.components.moments import MOMENTS
from tableside.games.dark_tower.rules import reward_cards, torments
from tableside.games.dark_tower.ruleset import FOE_SLOTS
from tableside.games.dark_tower.state import State

CARD_MOMENTS = {"drawn": "at once, as an event", **{key: f"kept: {words}" for key, words in MOMENTS.items()}}


def torment_moments(slot: str) -> dict[str, str]:
    """The likeliest comes first."""
    if slot in FOE_SLOTS:
        return {"battle": "in a battle with that foe"} | {
            key: words for key, words in MOMENTS.items() if key not in ("battle", "any")
        }
    return {"any": MOMENTS["any"], **MOMENTS}


def torment(state: State, slot: str, name: str, text: str, moment: str, correcting: str | None = None) -> list[Move]:
    tiles, name = state.rules.torments, _checked_name(name, text)
    key = correcting or _id(name, text, tiles, torments.tiles_for(state, slot))
    tile = define(f"torments.{key}", name=name, grade=state.torments[slot].grade, text=text, moment=moment)
    return [tile, moves.PickTorment(slot, key)]


def card(state: State, deck: str, name: str, text: str, moment: str, holder: int | None = None) -> list[Move]:
    name = _checked_name(name, text)
    key = _id(name, text, state.rules.rewards, reward_cards.in_the_deck(state, deck))
    is_ours = state.land and key not in state.rules.rewards
    where = {"expedition": state.destination} if is_ours else {}
    described = define(f"rewards.{key}", name=name, deck=deck, **where, text=text, moment=moment)
    return [described, moves.Card(deck, name=key, holder=None if moment == "drawn" else holder)]


def _checked_name(name: str, text: str) -> str:
    """One that has no name is called by its first words."""
    if not (name or text):
        raise Malformed("Type what it does, or at least its name.")
    if len(name) > NAME_CHARACTERS:
        raise Malformed(f"A name has {NAME_CHARACTERS} characters at most.")
    if len(text) > torments.LONGEST_TEXT:
        raise Malformed(f"Keep what it does to {torments.LONGEST_TEXT} characters.")
    return name or (text if len(text) <= NAME_CHARACTERS else f"{text[: NAME_CHARACTERS - 1].rstrip()}…")


def _id(name: str, text: str, table: Mapping[str, Component], alike: list[str]) -> str:
    """What is typed again under its name corrects what was entered. A name that was cut short may be another's too."""
    for key in alike:
        known = table[key]
        if folded(known.name) == folded(name) and (not name.endswith("…") or getattr(known, "text", "") == text):
            return key
    stem = "-".join(filter(str.isalnum, words_of(name)))[:NAME_CHARACTERS].strip("-") or "entered"
    numbered = (f"{stem}-{number}" for number in itertools.count(2))
    return next(key for key in itertools.chain([stem], numbered) if key not in table)


def one_by_one(moments: Mapping[str, str], then: Callable[[str, str, str], Reply]) -> TextQuestion:
    """The name, the effect and the moment, where there is no form."""

    def when(name: str, text: str) -> Reply:
        items = (Item(n, words, partial(then, name, text, key)) for n, (key, words) in enumerate(moments.items(), 1))
        return Menu("When does it apply?", [*items])

    return TextQuestion("What is it called?", lambda name: TextQuestion("What does it do?", partial(when, name)))
