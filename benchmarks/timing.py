"""What the measures share."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.terminal import Terminal

REPEATS = 21


class Row(NamedTuple):
    measure: str
    ours: float
    yardstick: float
    bar: float | None
    unit: str = "ms"


def bare_app(folder: Path) -> Terminal:
    return Terminal([str(Path(__file__).with_name("bare_app.py")), str(folder / "counted")], folder, b"Ready")


def our_app(home: Path, *arguments: str) -> Terminal:
    return Terminal(["-m", "tableside", *arguments], home, b"More" if arguments else b"Quit")


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def in_turn(measures: Sequence[Callable[[], float]], repeats: int = REPEATS) -> list[float]:
    """Each one's median. They take turns, so that a busy moment hits all alike, and the first round only warms up."""
    rounds = [[measure() for measure in measures] for _ in range(repeats + 1)]
    return [*map(median, zip(*rounds[1:], strict=True))]
