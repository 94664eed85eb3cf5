"""`check`: validating rulesets and saves."""

from pathlib import Path

from tableside.cli.output import say, warn
from tableside.engine.errors import FileError
from tableside.engine.limits import SAVE_BYTES
from tableside.engine.prose import counted
from tableside.storage import files, reader, rulesets


def check(path: Path) -> bool:
    """Report on one file. True if it is sound."""
    try:
        if not _is_save(path):
            say(f"{path}: a valid ruleset for {rulesets.check(path)}.")
            return True
        save = reader.read(path)
    except FileError as error:
        warn(str(error))
        return False
    for notice in save.notices:
        warn(notice)
    if not save.damage:
        say(f"{path}: a valid save of {save.listing.id}, {counted(save.session.head.number, 'entry', 'entries')}.")
    return not save.damage


def _is_save(path: Path) -> bool:
    if path.suffix in (".toml", ".jsonl"):
        return path.suffix == ".jsonl"
    return b"{" in files.read_bytes(path, SAVE_BYTES)[:8]  # no TOML file starts with a brace
