"""The layout of an army list: what stands between and around its cards."""

import re
import unicodedata
from collections.abc import Container
from typing import NamedTuple

from tableside.engine import Malformed

_MOST_ITEMS = 200
_LONGEST_LINE = 4000

_UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00\u00ad\u200b-\u200f\ufeff]")
_DECORATION = re.compile(r"^(?:[-=_]{3,}$|[-*•–]\s|[0-9]{1,2}[.)]\s)")
_PIECE = re.compile(r"(?:[(\[][^()\[\]]*[)\]]|[^,/;+|])+")

# What army builders and tournament sheets add. None of it says which cards are in the army.
_SETTING = r"(?:classic|vc|marvel|renegade|contemporary|(?:standard|delta)(?: points| pricing)?)\b"
_SIZE = r"(?:figures?|figs|hex(?:es)?|spaces?)\b"
_OUT_OF = r"[0-9]{1,3}(?: ?/ ?[0-9]{1,3})?"
_ABOUT_THE_ARMY = re.compile(
    rf"\bsettings: ?{_SETTING}(?:, ?{_SETTING})*"
    r"|\b(?:player|tournament|event|map|format):[^,/;+|]*"
    r"|^army ?[0-9]?:"
    rf"|(?:[,/;|] ?)?(?:\b{_SIZE}: ?{_OUT_OF}|\b[0-9]{{1,3}}(?:/[0-9]{{1,2}})? ?{_SIZE}(?!:))",
    re.IGNORECASE,
)
_EMPTY_BRACKETS = re.compile(r"\( ?\)|\[ ?\]")
_TOTAL = re.compile(
    r"(?:^|[,/;])\s?(?P<bracket>\()?(?P<label>(?:total|(?:total )?points):?\s?|=\s?)?(?P<points>[0-9]{1,6})"
    r"(?:(?:\s?/\s?[0-9]{1,3}){2}|\s?/\s?[0-9]{3,6})?(?P<unit>\s?(?:points|pts))?(?(bracket)\))\.?$",
    re.IGNORECASE,
)


class Layout(NamedTuple):
    pieces: dict[int, list[str]]
    """The text between the separators, by line number."""
    total: int | None
    """The points that the list says it has."""


def read_layout(text: str, ids: Container[str]) -> Layout:
    lines, total = _lines(text, ids), None
    last = max(lines, default=0)
    for number, line in lines.items():
        found = _TOTAL.search(line)
        is_a_line_of_its_own = found and not found.start() and (found["label"] or found["unit"])
        if found and (number == last or is_a_line_of_its_own):
            lines[number], total = line[: found.start()], int(found["points"])
    return Layout({number: _pieces(line) for number, line in lines.items()}, total)


def _lines(text: str, ids: Container[str]) -> dict[int, str]:
    """The numbered lines, without what forums, terminals, word processors and army builders add."""
    plain = unicodedata.normalize("NFKC", _UNSEEN.sub("", text)).replace("×", "x")
    lines, items = {}, 0
    for number, line in enumerate(plain.splitlines(), 1):
        line = _DECORATION.sub("", " ".join(line.split()))
        if len(line) > _LONGEST_LINE:
            raise Malformed(f"Line {number} is longer than {_LONGEST_LINE} characters.")
        if "_" in line:
            line = re.sub(r"[\w-]+", lambda word: word[0] if word[0] in ids else word[0].replace("_", " "), line)
        if line := " ".join(_EMPTY_BRACKETS.sub("", _ABOUT_THE_ARMY.sub("", line)).split()).strip(" ,;|"):
            lines[number] = line
            items += len(_pieces(line))
        if items > _MOST_ITEMS:
            raise Malformed(f"An army list has {_MOST_ITEMS} items at most.")
    return lines


def _pieces(line: str) -> list[str]:
    return [piece.strip() for piece in _PIECE.findall(line) if piece.strip(" .")]
