"""Matching what a player types to the names in reach."""

import difflib
import functools
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from tableside.engine.errors import Ambiguous, Unknown
from tableside.engine.immutable import frozen
from tableside.engine.prose import quoted, some_of

PART_OF_A_WORD = 4
"""The number of the loosest test in `best_fits`."""

_MOST_LISTED = 12
# The vowel signs and tones of the scripts of South and Southeast Asia, and the voicing marks of kana, are no accents.
_SPELLING_MARK = re.compile("[\u0900-\u1aaf\u1b00-\u1cff\u3099\u309a\ua800-\uabff]")


@frozen()
class Name:
    """Something that can be named. A save holds its `id`."""

    id: str
    label: str = ""
    aliases: tuple[str, ...] = ()
    is_in_reach: bool = True
    """One that is not can be named, to be objected to or forced, but it never makes another ambiguous."""

    def __str__(self) -> str:
        return self.label or self.id

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.id, str(self), *self.aliases)

    @functools.cached_property
    def folded_spellings(self) -> tuple[str, ...]:
        return tuple(map(folded, self.spellings))

    @functools.cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for spelling in self.spellings for word in words_of(spelling))


@functools.lru_cache(maxsize=8192)
def words_of(text: str) -> tuple[str, ...]:
    """The words of `text` without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return tuple("".join(map(_in_a_word, letters)).split())


def _in_a_word(letter: str) -> str:
    """Keep a letter, drop an accent or an apostrophe, and turn a separator into a space."""
    if unicodedata.category(letter).startswith("M"):
        return letter if _SPELLING_MARK.match(letter) else ""
    if letter in "'\u2019":
        return ""
    return letter if letter.isalnum() else " "


@functools.lru_cache(maxsize=8192)
def folded(text: str) -> str:
    """`text` in the form that all its spellings share. A name that is all punctuation is kept as it is."""
    return "".join(words_of(text)) or text


def match(text: str, names: Sequence[Name], noun: str) -> Name:
    """The one name that `text` means."""
    _, found = best_fits(text, names)
    found = [name for name in found if name.is_in_reach] or found
    if len(found) > 1:
        raise Ambiguous(f"{quoted(text)} could be {some_of(found, _MOST_LISTED)}.")
    if not found:
        raise Unknown(f"There is no {noun} {quoted(text)}. {advice(text, names)}".strip())
    return found[0]


def best_fits(text: str, names: Sequence[Name]) -> tuple[int, list[Name]]:
    """The names that pass the strictest test that any name passes, and that test's number. 0 is the strictest."""
    wanted = folded(text)
    tests: tuple[Callable[[Name], bool], ...] = (
        lambda name: text == name.id,
        lambda name: text == name.label,
        lambda name: wanted in name.folded_spellings,
        lambda name: wanted in name.words,
        lambda name: bool(wanted) and any(wanted in spelling for spelling in name.folded_spellings),
    )
    for number, test in enumerate(tests):
        if found := [name for name in names if test(name)]:
            return number, found
    return len(tests), []


def suggestion(text: str, names: Iterable[Name | str]) -> str:
    """A sentence with the nearest name, if any is near."""
    known = (name if isinstance(name, Name) else Name(name) for name in names)
    by_spelling = {folded(word): name for name in known for word in (*str(name).split(), *name.spellings)}
    close = difflib.get_close_matches(folded(text), by_spelling, n=1, cutoff=0.65)
    return f"Did you mean {by_spelling[close[0]]}?" if close else ""


def advice(text: str, names: Iterable[Name | str]) -> str:
    """A sentence that suggests the nearest name, or lists them where they are few."""
    known = [name if isinstance(name, Name) else Name(name) for name in names]
    return suggestion(text, known) or (
        f"Choose {some_of(known, _MOST_LISTED)}." if 0 < len(known) <= _MOST_LISTED else ""
    )
