"""A die with its six faces, the one that shows, and its average yield."""

import functools
from collections.abc import Iterator

from textual.content import Content

from tableside.games.dice_forge.components.faces import Die, Face
from tableside.games.dice_forge.components.goods import RESOURCES
from tableside.games.dice_forge.rules import odds
from tableside.games.dice_forge.ruleset import Special
from tableside.games.dice_forge.screen import hint_marks, symbols, tiles
from tableside.ui.kit.boxes import LIGHT
from tableside.ui.kit.text import MUTED, fitted, joined, styled

AVERAGE = "avg"

_AVERAGE_WIDTH = 4
_WIDEST_TILE = 11


def tiles_width(die: Die, width: int) -> int:
    return min(_WIDEST_TILE, (width - _AVERAGE_WIDTH) // len(die.faces)) * len(die.faces)


@functools.lru_cache(maxsize=32)
def as_tiles(special: Special, die: Die, lit: tuple[int, ...], width: int, is_large: bool) -> list[Content]:
    """Six tiles, with the average in a column after them."""
    each = tiles_width(die, width) // len(die.faces)
    faces = [tiles.tile(face, each, is_up=place == die.up, is_large=is_large) for place, face in enumerate(die.faces)]
    for place in lit:
        faces[place] = [tiles.framed([], each, LIGHT, hint_marks.lit(""))[0], *faces[place][1:]]
    height, room = len(faces[0]), width - each * len(faces)
    parts = [part if room > _AVERAGE_WIDTH else part.removeprefix("0") for part in _average(special, die)]
    column = [*parts, *[""] * height]
    return [joined(*row, fitted(styled(text, MUTED), room)) for *row, text in zip(*faces, column, strict=False)]


@functools.lru_cache(maxsize=32)
def in_a_row(special: Special, die: Die, lit: tuple[int, ...], width: int, has_colour: bool) -> Content:
    """The faces and then the average, in words as far as they fit."""
    edges = ("▐", "▌") if has_colour else (" ", " ")
    for texts, average in _ever_shorter(special, die):
        row = _small_tiles(die, texts, lit, edges)
        if (gap := width - row.cell_length - len(average)) > 0:
            return joined(row, " " * gap, styled(average, MUTED))
    return fitted(row, width)


def _ever_shorter(special: Special, die: Die) -> Iterator[tuple[list[Content], str]]:
    yields = zip(RESOURCES, odds.average(special, die), strict=True)
    in_words = " ".join(f"{float(mean):.1f} {resource}".removeprefix("0") for resource, mean in yields if mean)
    in_letters = " ".join(part.removeprefix("0") for part in _average(special, die))
    long, short = (f"{AVERAGE} {mean or 0}" for mean in (in_words, in_letters))
    words = [_in_few_words(face) for face in die.faces]
    letters = [symbols.face(face) for face in die.faces]
    yield words, long
    yield words, short
    for place in sorted(range(len(words)), key=lambda place: -words[place].cell_length):
        words = [*words[:place], letters[place], *words[place + 1 :]]
        yield words, short


def _in_few_words(face: Face) -> Content:
    text = symbols.face_in_few_words(face) if face.kind == "goods" else face.in_prose
    return styled(text, symbols.colour_of(face))


def _small_tiles(die: Die, texts: list[Content], lit: tuple[int, ...], edges: tuple[str, str]) -> Content:
    """The face that shows is between brackets."""
    left, right = edges
    faces = (
        joined(hint_marks.lit(text), " ")
        if place in lit
        else styled(f"[{text.plain}]", f"bold reverse {symbols.colour_of(die.showing)}")
        if place == die.up
        else joined(styled(left, "$panel"), styled(text, "on $panel"), styled(right, "$panel"))
        for place, text in enumerate(texts)
    )
    return joined(*faces)


def _average(special: Special, die: Die) -> list[str]:
    yields = zip(RESOURCES, odds.average(special, die), strict=True)
    return [f"{float(mean):.1f}{symbols.LETTERS[resource]}" for resource, mean in yields if mean]
