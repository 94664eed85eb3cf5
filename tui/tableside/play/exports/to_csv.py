"""A row for each player of each game."""

import csv
import io
from collections.abc import Sequence

from tableside.play import statistics
from tableside.storage import records
from tableside.storage.saved_game import SavedGame

_COLUMNS = (
    "id",
    "mode",
    "started",
    "updated",
    "finished",
    "cut_short",
    "origin",
    "seat",
    "player",
    "total",
    "winner",
    "status",
)


def write(games: Sequence[SavedGame]) -> str:
    output = io.StringIO()
    table = csv.writer(output, lineterminator="\n")
    table.writerow(_COLUMNS)
    for game in games:
        times = (records.local_time(time, "%Y-%m-%d %H:%M:%S") for time in (game.started, game.updated))
        ending = flag(game.finished), flag(statistics.is_cut_short(game))
        about = [as_text(game.id), game.mode, *times, *ending, as_text(game.origin)]
        for seat, player in enumerate(game.players, 1):
            result = (
                game.known_total(player),
                flag(player in game.winners),
                "left" if player in game.left else "playing",
            )
            table.writerow([*about, seat, as_text(player), *result])
    return output.getvalue()


def as_text(text: str | None) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    return f"'{text}" if text and text.lstrip().startswith(("=", "+", "-", "@")) else text or ""


def flag(is_true: bool) -> str:
    return "yes" if is_true else "no"
