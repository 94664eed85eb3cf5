"""Where play goes on when a save is damaged or cannot be written to."""

import contextlib
import uuid
from pathlib import Path

from tableside.engine.errors import FileError
from tableside.storage import copies, files, library, records
from tableside.storage.reader import Save
from tableside.storage.records import Record


def find(save: Save) -> Path | None:
    """The save's existing continuation, if any, so that opening the save again does not make a second one."""
    beside = []
    with contextlib.suppress(FileError):
        names = (name for name in files.names_in(save.path.parent) if name.startswith(beside_it(save).stem))
        beside = [library.describe(save.path.with_name(name)) for name in names]
    own = save.header["id"]
    found = (game for game in (*beside, *library.games()) if game.replaces and own in (game.replaces, game.first_id))
    fitting = (
        game
        for game in found
        if not game.problem and copies.holds(game, save.lines) and not game.path.samefile(save.path)
    )
    latest = max(fitting, key=lambda game: game.updated or "", default=None)
    return latest.path if latest else None


def beside_it(save: Save) -> Path:
    return save.path.with_stem(f"{save.path.stem}-continued")


def header(save: Save) -> Record:
    cut = {"cut_before": copies.digest(save.damage.text)} if save.damage else {}
    own = save.header["id"]
    first = save.header.get("first") or save.header.get("replaces") or own
    return {
        **save.header,
        "id": str(uuid.uuid4()),
        "parent": own,
        "replaces": own,
        "first": first,
        "seed": records.seed(save.header),
        **cut,
    }


def content(own_header: Record, save: Save) -> bytes:
    return b"".join([records.encode(own_header), *save.lines[1:]])
