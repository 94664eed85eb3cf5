"""Tests that repeat a check over a game do so less often, unless LONG_TESTS=1 is set."""

import os


def length(usual, long):
    return long if os.environ.get("LONG_TESTS") else usual
