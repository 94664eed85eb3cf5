"""python -m benchmarks [MEASURE]...

Prints a Markdown table, and fails if a bar is missed.
"""

import compileall
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import tableside
from benchmarks import measures, thinking

MEASURES = {
    measure.__name__: measure
    for measure in (
        measures.launching,
        measures.keys,
        measures.odds,
        measures.forms,
        thinking.computer,
        thinking.caddie,
        measures.opening,
        measures.amendments,
        measures.rules,
        measures.armies,
        measures.listing,
    )
}
_FORMATS: dict[str, Callable[[float], str]] = {
    "ms": lambda seconds: f"{seconds * 1e3:.1f} ms",
    "µs": lambda seconds: f"{seconds * 1e6:.0f} µs",
    "MB": lambda megabytes: f"{megabytes:.0f} MB",
}


def main(names: list[str]) -> int:
    if unknown := set(names) - set(MEASURES):
        sys.exit(f"There is no measure {unknown.pop()}. There are {', '.join(MEASURES)}.")
    compileall.compile_dir(Path(tableside.__file__).parent, quiet=1)  # as an installation is, and Textual
    print("| Measure | tableside | Yardstick | Ratio | Bar |\n|---|---:|---:|---:|---:|")
    missed = 0
    for name in names or MEASURES:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["TABLESIDE_HOME"] = folder
            for row in MEASURES[name](Path(folder)):
                ratio = row.ours / row.yardstick
                figures = (_FORMATS[row.unit](x) for x in (row.ours, row.yardstick))
                is_missed = row.bar is not None and ratio > row.bar
                bar = "none" if row.bar is None else f"{row.bar:g}{' missed' if is_missed else ''}"
                print(f"| {row.measure} | {' | '.join(figures)} | {ratio:.2f} | {bar} |", flush=True)
                missed += is_missed
    return int(missed > 0)


sys.exit(main(sys.argv[1:]))
