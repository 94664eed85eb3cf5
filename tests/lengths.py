"""How often a test repeats its check. LONG_TESTS=1 takes the long figure."""

import os


def length(usual, long):
    return long if os.environ.get("LONG_TESTS") else usual
