"""The chance to make a hole from the end of a turn: a logistic curve for each goal, times one for the target."""

import functools
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

WEIGHTS_FILE = Path(__file__).with_name("chances.json")
SCORE = "score"

Weights: TypeAlias = Mapping[str, Sequence[float]]


class Risk(NamedTuple):
    """One thing that could still go wrong. Its curve holds where all the risks before it go right.

    benchmarks/golf_targets.py fits each `curve` to its `inputs`.
    """

    curve: str
    inputs: tuple[float, ...]
    goal: str = ""
    """The condition that is missed if it does go wrong."""


def of_the_score(margin: float, expected: float, turns_left: int) -> Risk:
    """`margin` is by how much the `expected` score beats the target."""
    root = math.sqrt(turns_left)
    return Risk(SCORE, (1, 1 / turns_left, margin / root, margin / turns_left, margin / root * (expected / 18) ** 4))


def of_a_goal(curve: str, goal: str, turns_left: int, *needs: float) -> Risk:
    return Risk(curve, (1, 1 / turns_left, *(need / turns_left for need in needs)), goal)


def chance(risks: Iterable[Risk], weights: Weights) -> float:
    product = 1.0
    for curve, inputs, _ in risks:
        log_odds = sum(weight * value for weight, value in zip(weights[curve], inputs, strict=True))
        product *= (1 + math.tanh(log_odds / 2)) / 2
    return product


@functools.cache
def fitted() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return weights
