"""Splitting a line into words. Only double quotes group them."""

import re
from collections.abc import Iterator

from tableside.engine.errors import Malformed
from tableside.engine.immutable import frozen

_WORD = re.compile(r'(?:"(?:\\.|[^"\\])*"|[^\s"])+')
_KEY = re.compile(r'([^\s"=]+)=')
_PART = re.compile(r'"((?:\\.|[^"\\])*)"|(,)|([^",]+)')
_ESCAPE = re.compile(r'\\(["\\])')
_NEEDS_QUOTES = re.compile(r'[\s"=,]|^$')


@frozen()
class Word:
    key: str | None
    """The part before `=`, for a field."""
    items: tuple[str, ...]
    """The rest without its quotes, split at the commas outside them."""
    end: int
    """Where the word ends in its line."""

    @property
    def text(self) -> str:
        return ",".join(self.items)


def scan(line: str) -> Iterator[Word]:
    """The words of `line`, one at a time, so that free text after them is never read as words."""
    position = 0
    while (position := len(line) - len(line[position:].lstrip())) < len(line):
        found = _WORD.match(line, position)
        if not found or line.startswith('"', found.end()):
            raise Malformed("A double quote is opened and never closed.")
        position = found.end()
        field = _KEY.match(found[0])
        yield Word(field[1].lower() if field else None, _items(found[0][field.end() if field else 0 :]), position)


def quote(text: str) -> str:
    """`text` as one word."""
    if not _NEEDS_QUOTES.search(text):
        return text
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def split_verb(line: str) -> tuple[str, str]:
    """A line's first word in lower case, and the rest."""
    verb, rest, *_ = [*line.split(None, 1), "", ""]
    return verb.lower(), rest.strip()


def _items(raw: str) -> tuple[str, ...]:
    items = [""]
    for inside_quotes, comma, bare in _PART.findall(raw):
        if comma:
            items.append("")
        else:
            items[-1] += bare or _ESCAPE.sub(r"\1", inside_quotes)
    return tuple(items)
