"""What a player is told when tableside itself is at fault."""

import traceback

from tableside.engine.errors import FileError
from tableside.storage import files, folders

STATUS = 70  # EX_SOFTWARE


def report(error: BaseException) -> str:
    """The traceback goes to a file. Only if that fails is it part of the message."""
    details, path = "".join(traceback.format_exception(error)), folders.crash_report()
    try:
        files.replace_text(path, details)
        where = f"The details, for a bug report, are in {path}."
    except FileError:
        where = details
    return f"tableside has met an error of its own ({type(error).__name__}). {where}"
