"""Games in other programs' formats. A player's text stays text in each."""

import importlib
from collections.abc import Callable, Sequence
from pathlib import Path

from tableside.engine.errors import FileError
from tableside.engine.prose import printable
from tableside.storage import files, summaries
from tableside.storage.saved_game import SavedGame

BY_ROUND = "csv_by_round"
SUFFIXES = {"csv": ".csv", BY_ROUND: "-rounds.csv", "markdown": ".md", "bgsplay": ".bgsplay"}


def refuse(error: FileError) -> None:
    raise error


def export(games: Sequence[SavedGame], to: str, leave_out: Callable[[FileError], object] = refuse) -> str:
    """`leave_out` is told of each save whose rounds are needed and cannot be read."""
    writer = importlib.import_module(f"{__name__}.to_{to}")
    text: str = writer.write(games, leave_out) if to == BY_ROUND else writer.write(summaries.up_to_date(games))
    return printable(text)


def write(games: Sequence[SavedGame], to: str, path: Path, leave_out: Callable[[FileError], object] = refuse) -> None:
    # Without the mark, a spreadsheet guesses the encoding, and spoils accented names.
    files.replace_text(path, ("\ufeff" if to in ("csv", BY_ROUND) else "") + export(games, to, leave_out))
