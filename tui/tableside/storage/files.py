"""Reading and replacing small files, with errors that a player can act on."""

import codecs
import os
import stat
from pathlib import Path

from tableside.engine.errors import FileError


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise FileError(f"{path}: this is not a file.")
        if status.st_size > limit:
            size = f"{limit // 1024**2} MB" if limit >= 1024**2 else f"{limit // 1024} KB"
            raise FileError(f"{path}: it is larger than the limit of {size}.")
        return path.read_bytes()
    except OSError as error:
        raise FileError(f"{path}: {cause(error)}.") from None


def encoding_of(start: bytes) -> str:
    """The encoding that a file's first bytes show: editors on Windows add a mark or choose UTF-16."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in start[:2] and start[:2].strip(b"\0"):
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8-sig"


def as_utf8(content: bytes) -> bytes:
    encoding = encoding_of(content)
    return content if encoding == "utf-8-sig" else content.decode(encoding, errors="replace").encode()


def read_text(path: Path, limit: int) -> str:
    content = read_bytes(path, limit)
    try:
        text = content.decode(encoding_of(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise FileError(f"{path}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def replace_text(path: Path, text: str) -> None:
    """Write the whole file or leave the old one."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"{path}: {cause(error)}.") from None


def unused(path: Path) -> Path:
    """`path`, or the first numbered name beside it that is free."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
