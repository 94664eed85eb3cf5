"""A row for each player's round, and for each stroke or play of a campaign. Every save is opened."""

import csv
import io
from collections.abc import Callable, Sequence

from tableside.engine.errors import FileError
from tableside.engine.history.entry import Entry
from tableside.engine.numbers import for_json
from tableside.play.exports import rounds
from tableside.play.exports.to_csv import as_text, flag
from tableside.storage import reader, records
from tableside.storage.saved_game import SavedGame

_OF_THE_ROUND = ("id", "mode", "started", "origin", "seat", "player", "round", "score", "total", "details")
_OF_THE_TRY = ("attempt", "result", "target", "level", "rewards", "course", "helped")


def write(games: Sequence[SavedGame], leave_out: Callable[[FileError], object]) -> str:
    output = io.StringIO()
    table = csv.writer(output, lineterminator="\n")
    table.writerow([*_OF_THE_ROUND, *_OF_THE_TRY])
    for game in games:
        try:
            head = _whole(game)
        except FileError as error:
            leave_out(error)
            continue
        about = [as_text(game.id), game.mode, records.local_time(game.started, "%Y-%m-%d %H:%M:%S")]
        about.append(as_text(game.origin))
        table.writerows([*about, *_cells(row, head.game.players)] for row in rounds.rows(head))
    return output.getvalue()


def _whole(game: SavedGame) -> Entry:
    save = reader.read(game.path)
    if save.damage and not save.damage.is_torn:
        raise FileError(f"{game.file}, line {save.damage.line} is damaged, so its later rounds cannot be read.")
    return save.session.head


def _cells(row: rounds.Row, players: Sequence[str]) -> list[object]:
    numbers = row.round, for_json(row.score), for_json(row.total)
    cells: list[object] = [row.seat + 1, as_text(players[row.seat]), *numbers, as_text(row.details)]
    if not (own := row.attempt):
        return [*cells, *[""] * len(_OF_THE_TRY)]
    played_with = own.level, as_text(", ".join(own.rewards)), as_text(own.course), flag(own.is_helped)
    return [*cells, own.number, own.result, for_json(own.target), *played_with]
