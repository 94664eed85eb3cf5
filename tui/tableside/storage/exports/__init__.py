"""Games in other programs' formats. A player's text stays text in each."""

import importlib
from collections.abc import Sequence

from tableside.engine.prose import printable
from tableside.storage.library import Listed

SUFFIXES = {"csv": ".csv", "markdown": ".md", "bgsplay": ".bgsplay"}


def export(games: Sequence[Listed], to: str) -> str:
    text: str = importlib.import_module(f"{__name__}.to_{to}").write(games)
    return printable(text)
