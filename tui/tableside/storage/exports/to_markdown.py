"""A section for each game. A few games come with their itemised sheets, for which their saves are opened."""

import re
from collections.abc import Iterator, Sequence

from tableside.engine.errors import FileError
from tableside.engine.numbers import show
from tableside.games import catalog
from tableside.storage import records
from tableside.storage.library import Listed

_MOST_ITEMISED = 20
_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&!$]")


def write(games: Sequence[Listed]) -> str:
    sections = ("\n".join(_section(game, itemised=len(games) <= _MOST_ITEMISED)) for game in games)
    return "\n".join(sections)


def _section(game: Listed, *, itemised: bool) -> Iterator[str]:
    listing = catalog.MODES[game.mode or ""]
    yield f"## {listing.name}, {records.local_time(game.started, '%Y-%m-%d')}\n"
    yield _as_text(f"{game.position or 'Not begun'}{f' ({game.origin})' if game.origin else ''}.") + "\n"
    yield "| Player | Total | Result |\n|---|---:|---|"
    for player in game.players:
        total = game.totals.get(player, "") if listing.best else ""
        yield f"| {_as_text(player)} | {total} | {'won' if player in game.winners else ''} |"
    yield ""
    if itemised and (rows := list(_sheet(game))):
        yield "\n".join(["| Player | For | Score |\n|---|---|---:|", *rows, ""])


def _sheet(listed: Listed) -> Iterator[str]:
    from tableside.storage import reader  # a long list does without pydantic

    try:
        game = reader.read(listed.path).session.game
    except FileError:
        return
    for player, lines in zip(game.players, game.sheet.lines, strict=True):
        yield from (f"| {_as_text(player)} | {_as_text(line.label)} | {show(line.amount)} |" for line in lines)


def _as_text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("\n", " ")
