"""What `modes`, `history` and `rules` print."""

import operator
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from tableside import registry
from tableside.engine.listing import Listing
from tableside.engine.names import suggestion
from tableside.engine.prose import listed, quoted
from tableside.storage import copies, folders, library, records, summaries
from tableside.storage.saved_game import SavedGame

if TYPE_CHECKING:
    from tableside.engine.setup import Option

_HISTORY_KEYS = (
    "id",
    "file",
    "mode",
    "players",
    "started",
    "updated",
    "position",
    "finished",
    "totals",
    "winners",
    "problem",
    "copy",
)


def modes() -> list[dict[str, Any]]:
    return [
        {
            "id": listing.id,
            "name": listing.name,
            "game": listing.title.id,
            "players": list(listing.players),
            "options": {
                option.key: {"label": option.label, "default": option.default, "choices": list(option.choices)}
                for option in _options(listing)
            },
        }
        for listing in registry.LISTINGS
    ]


def modes_text() -> str:
    text = []
    for listing in registry.LISTINGS:
        fewest, most = listing.players
        text.append(f"{listing.id}: {listing.name}, {'solo' if most == 1 else f'{fewest} to {most} players'}")
        for option in _options(listing):
            values = "|".join([*option.choices, *(["WORD"] if option.other_label else [])])
            other = f". Any other word is a {option.other_label}" if option.other_label else ""
            text.append(f"  --set {option.key}={values} (default {option.default}): {option.label}{other}")
    return "\n".join(text)


def _options(listing: Listing) -> Sequence["Option"]:
    from tableside.storage import rulesets  # `history` does without pydantic

    return listing.load().options(rulesets.resolve(listing).rules)


def history() -> list[dict[str, Any]]:
    fields = operator.attrgetter(*("recorded_position" if key == "position" else key for key in _HISTORY_KEYS))
    return [dict(zip(_HISTORY_KEYS, fields(game), strict=True)) for game in library.games(keeps_summaries=False)]


def history_text() -> str:
    text = []
    for game, depth in library.in_families(library.games()):
        indent = "  " * min(depth, 4)
        text += [game.problem] if game.problem else [indent + _history_line(game), f"{indent}  {game.file}"]
    return "\n".join(text) or f"There are no games in {folders.saves()} yet."


def rules_text(words: str) -> str:
    from tableside.engine.reference import nearest, search
    from tableside.play import reference

    with_game = {topic: replace(topic, title=f"{topic.title} ({game})") for game, topic in reference.of_every_game()}
    # A game's name narrows a search, but `tower` must not find all of one game.
    found = [with_game[topic] for topic in search(with_game, words)] or search(with_game.values(), words)
    if not found:
        titles = (topic.title.partition(",")[0] for topic in with_game)
        near = [with_game[topic].title for topic in nearest(with_game, words)]
        advice = f"The nearest: {'; '.join(near)}." if near else suggestion(words, titles)
        return f"Nothing in the rules matches {quoted(words)}. {advice}".strip()
    indented = textwrap.TextWrapper(78, initial_indent="  ", subsequent_indent="  ")
    return "\n\n".join(f"{topic.title}\n{indented.fill(topic.text)}" for topic in found)


def _history_line(game: SavedGame) -> str:
    has_totals = summaries.has_totals(game)
    parts = [
        records.local_time(game.updated, "%Y-%m-%d"),
        f"{game.mode} ({game.origin})" if game.origin else game.mode,
        ", ".join(player + game.after_name(player, with_total=has_totals) for player in game.players),
        f"Won by {listed(game.winners)}" if game.winners else game.position,
        f"({copies.IN_WORDS[game.copy]})" if game.copy else "",
    ]
    return "  ".join(filter(None, parts))
