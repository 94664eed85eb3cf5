"""Writing games to a file for another program."""

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path

from textual.widget import Widget

from tableside.engine.errors import FileError
from tableside.engine.prose import counted
from tableside.play import exports
from tableside.storage import files, paths
from tableside.storage.saved_game import SavedGame
from tableside.ui.kit.dialogs.fields import ChoiceField, Field, TextField
from tableside.ui.kit.dialogs.form import Answers, Form

_FORMATS = {"csv": "CSV", exports.BY_ROUND: "CSV by round", "markdown": "Markdown", "bgsplay": "BG Stats"}


def export_form(screen: Widget, selected: SavedGame, shown: Sequence[SavedGame], tell: Callable[[str], object]) -> Form:
    def export(given: Answers) -> None:
        newest_first = sorted(shown, key=lambda game: game.updated or "", reverse=True)  # as the command has them
        games = newest_first if given.get("which") == "shown" else [selected]
        name = selected.path.stem if games == [selected] else "tableside-games"
        path = files.unused(paths.typed(given["folder"], "a folder") / f"{name}{exports.SUFFIXES[given['to']]}")
        if given["to"] == exports.BY_ROUND and games[1:]:
            tell(f"Reading {counted(len(games), 'save')}…")
            screen.run_worker(_write_rounds(games, path, tell))
        else:
            exports.write(games, given["to"], path)
            tell(f"Wrote {counted(len(games), 'game')} to {path}")

    fields: list[Field] = [ChoiceField("to", "As", _FORMATS)]
    if shown:
        fields.append(
            ChoiceField("which", "What", {"selected": "this game", "shown": f"all {len(shown):,} finished ones"})
        )
    fields.append(TextField("folder", "Into the folder", str(Path.home())))
    notes = {"to": "CSV by round has a row for each round, stroke or play."}
    return Form("Export", fields, export, verb="Export", notes=notes)


async def _write_rounds(games: Sequence[SavedGame], path: Path, tell: Callable[[str], object]) -> None:
    """Every save is opened, which takes long enough to keep off the thread that reads the keys."""
    left_out: list[FileError] = []
    try:
        await asyncio.to_thread(exports.write, games, exports.BY_ROUND, path, left_out.append)
    except FileError as error:
        tell(f"Nothing was exported: {error}")
        return
    but = f". Left out {counted(len(left_out), 'game')}: {left_out[0]}" if left_out else ""
    tell(f"Wrote {counted(len(games) - len(left_out), 'game')} to {path}{but}")
