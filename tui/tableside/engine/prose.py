"""Small helpers for sentences."""

import unicodedata
from collections.abc import Iterable, Sequence

# Controls, lone surrogates and line separators break a terminal or a save; these controls reorder what follows them.
_UNSAFE_CATEGORIES = frozenset({"Cc", "Cs", "Zl", "Zp"})
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)


def some_of(choices: Sequence[object], most: int, conjunction: str = "or") -> str:
    """`a, b or 3 more`."""
    rest = [f"{len(choices) - most} more"] if len(choices) > most else []
    return listed([*choices[:most], *rest], conjunction)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def is_printable(text: str) -> bool:
    return text.isprintable() or not any(map(_is_unsafe, text))


def printable(text: str) -> str:
    """`text` with anything that a terminal would obey replaced, line breaks aside."""
    if text.isprintable() or text.replace("\n", "").isprintable():
        return text
    return "".join("\ufffd" if letter != "\n" and _is_unsafe(letter) else letter for letter in text)


def quoted(text: str, longest: int = 60) -> str:
    """A player's own words, fit for a message."""
    shown = text if len(text) <= longest else text[:longest] + "…"
    return '"' + printable(shown).replace("\n", "\ufffd") + '"'


def _is_unsafe(letter: str) -> bool:
    return letter in _REORDERING or unicodedata.category(letter) in _UNSAFE_CATEGORIES
