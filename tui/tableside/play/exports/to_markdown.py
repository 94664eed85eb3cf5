"""A section for each game. A few games come with their sheets and stories, for which their saves are opened."""

import re
from collections.abc import Iterator, Sequence

from tableside import registry
from tableside.engine.errors import FileError
from tableside.engine.numbers import for_json, show
from tableside.storage import records
from tableside.storage.saved_game import SavedGame

_MOST_ITEMISED = 20
_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&!$]")


def write(games: Sequence[SavedGame]) -> str:
    sections = ("\n".join(_section(game, itemised=len(games) <= _MOST_ITEMISED)) for game in games)
    return "\n".join(sections)


def _section(game: SavedGame, *, itemised: bool) -> Iterator[str]:
    listing = registry.MODES[game.mode or ""]
    yield f"## {listing.name}, {records.local_time(game.started, '%Y-%m-%d')}\n"
    yield _as_text(f"{game.position or 'Not begun'}{f' ({game.origin})' if game.origin else ''}.") + "\n"
    yield "| Player | Total | Result |\n|---|---:|---|"
    for player in game.players:
        total = game.known_total(player) if listing.best else None
        result = "won" if player in game.winners else "left" if player in game.left else ""
        yield f"| {_as_text(player)} | {'' if total is None else total} | {result} |"
    yield ""
    if itemised:
        yield from _in_detail(game)


def _in_detail(listed: SavedGame) -> Iterator[str]:
    from tableside.engine.history import story
    from tableside.storage import reader  # a long list does without pydantic

    try:
        head = reader.read(listed.path).session.head
    except FileError:
        return
    game = head.game
    if {player: for_json(total) for player, total in game.totals.items()} != listed.totals:
        yield "The save no longer adds up to these totals. `tableside check` says why.\n"
        return
    if outcome := game.outcome:  # a bridge or a tie-break does not show in the totals
        yield f"Result: {_as_text(str(outcome))}\n"
    if any(game.sheet.lines) and game.knows_totals:
        yield "| Player | For | Score |\n|---|---|---:|"
        for player, lines in zip(game.players, game.sheet.lines, strict=True):
            yield from (f"| {_as_text(player)} | {_as_text(line.label)} | {show(line.amount)} |" for line in lines)
        yield ""
    for period, entries in story.by_period(head):
        yield f"### {_as_text(period)}\n"
        yield from (f"{entry.number}. {_as_text(story.text(entry))}" for entry in entries)
        yield ""


def _as_text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("\n", " ")
