"""Large letters, three rows high, to be read from across the table."""

import functools
import unicodedata

# Each letter's five lines of dots, from the top.
_DOTS = {
    "A": ".#. #.# ### #.# #.#", "B": "##. #.# ##. #.# ##.", "C": ".## #.. #.. #.. .##", "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###", "F": "### #.. ##. #.. #..", "G": ".### #... #.## #..# .##.", "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###", "J": "..# ..# ..# #.# .#.", "K": "#..# #.#. ##.. #.#. #..#", "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#", "N": "#..# ##.# #.## #..# #..#", "O": ".##. #..# #..# #..# .##.",
    "P": "##. #.# ##. #.. #..", "Q": ".##. #..# #..# #.#. .#.#", "R": "##. #.# ##. #.# #.#", "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.", "U": "#..# #..# #..# #..# .##.", "V": "#.# #.# #.# #.# .#.",
    "W": "#...# #...# #.#.# ##.## #...#", "X": "#.# #.# .#. #.# #.#", "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###",
    "0": "### #.# #.# #.# ###", "1": ".#. ##. .#. .#. ###", "2": "### ..# ### #.. ###", "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###", "6": "### #.. ### #.# ###", "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###", "9": "### #.# ### ..# ###",
    " ": ".. .. .. .. ..", ".": ". . . . #", ",": ". . . # #", "'": "# # . . .", "-": ".. .. ## .. ..",
    "+": "... .#. ### .#. ...", "/": "..# ..# .#. #.. #..", "?": "##. ..# .#. ... .#.", ":": ". # . # .",
    "·": ". . # . .", "!": "# # # . #",
}  # fmt: skip
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
HEIGHT = 3


@functools.lru_cache(maxsize=128)
def large(text: str) -> tuple[str, ...] | None:
    """The rows of `text` in capitals without accents. None if it has a sign that there is no large one for."""
    letters = [letter for letter in unicodedata.normalize("NFKD", text.upper()) if not unicodedata.combining(letter)]
    if any(letter not in _DOTS for letter in letters):
        return None
    lines = [".".join(_DOTS[letter].split()[line] for letter in letters) for line in range(5)]
    lines.insert(0, "." * len(lines[0]))
    pairs = zip(lines[::2], lines[1::2], strict=True)
    return tuple("".join(_HALVES[upper + lower] for upper, lower in zip(*pair, strict=True)) for pair in pairs)


def large_or_plain(text: str) -> tuple[str, ...]:
    """As many rows either way."""
    return large(text) or ("", text, "")
