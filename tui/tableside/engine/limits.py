"""The sizes beyond which input is refused."""

RULESET_BYTES = 2 * 1024 * 1024
ARMY_LIST_BYTES = 64 * 1024
SAVE_BYTES = 50 * 1024 * 1024
SAVE_MOVES = 100_000
MOVES_OF_A_KIND = 2_000
"""For moves that make every later state larger. A game's memory grows with the square of their number."""
LINE_CHARACTERS = 2_000
NAME_CHARACTERS = 40
NESTING = 32
DICE = 100
