"""python -m benchmarks.golf_targets [--strokes N] [--seed N] [--write] [--fit] [HOLE ...]

The `normal` computer plays each hole of our Minigolf catalogue. Without a flag this checks, on fresh dice, how often it
makes them and how well the caddie's chances hold. `--write` sets the targets of those holes from the strokes, which
must never be done to a released hole. `--fit` fits the caddie's chances to them, and needs the extra `train`.
"""

import argparse
import json
import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

import tomlkit

from tableside.engine import NORMAL, Chance, replace
from tableside.games.rolling_realms.components.twist import LEAST, read
from tableside.games.rolling_realms.computer.caddie import chances
from tableside.games.rolling_realms.computer.caddie.chances import Risk
from tableside.games.rolling_realms.computer.caddie.strategy import CaddieStrategy
from tableside.games.rolling_realms.mode.minigolf import courses
from tableside.games.rolling_realms.mode.minigolf.courses import CatalogueHole
from tableside.games.rolling_realms.mode.minigolf.state import Attempt, State
from tableside.play.computer.search import Search
from tableside.play.open_game import OpenGame

_AIMS = {"target": {1: 0.68, 2: 0.54, 3: 0.4}, "hard_target": {1: 0.33, 2: 0.26, 3: 0.19}}
"""The share of its strokes that the computer is to make, by the hole's grade."""
_BARS = {"normal": (0.4, 0.6), "hard": (0.2, 0.35)}
_MOST_OF_THOSE_KEPT = 0.8  # of the strokes that meet the goals, so that the target always matters
_RIDGE = 0.3


class Forecast(NamedTuple):
    """Made after a turn."""

    share_left: float
    expected: float
    risks: list[Risk] | None


class Stroke(NamedTuple):
    attempt: Attempt
    forecasts: list[Forecast]

    @property
    def score(self) -> Fraction:
        assert self.attempt.score
        return self.attempt.score.total


def strokes(listed: CatalogueHole, level: str, count: int, seed: int) -> Iterator[Stroke]:
    game = OpenGame.new("minigolf", options={"pieces": "screen", "level": level}).game
    rules = game.setup.rules.model_copy(update={"our_course": (listed.hole,)})
    tee: State = game.mode.start(replace(game.setup, rules=rules))
    strategy, rng = CaddieStrategy(), Random(f"{seed} {listed.id} {level}")
    for _ in range(count):
        state, forecasts, turns = tee, [], tee.referee.rules.play.turns
        while not state.last:
            roll = game.mode.due(state)
            assert isinstance(roll, Chance)
            state = game.mode.apply(state, roll.draw(lambda kind: rng))
            state = Search(game.mode, strategy, 0, strategy.efforts[NORMAL], Random(0)).plans(state)[0].state
            if not state.last:
                share_left = 1 - state.referee.round.turn / turns
                forecasts.append(Forecast(share_left, *strategy.planner(tee).forecast(state.referee)))
        yield Stroke(state.last, forecasts)


def check(holes: Sequence[CatalogueHole], count: int, seed: int) -> bool:
    said: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    is_fair = True
    print("| Level | Strokes | Made | Holes 1-6 | 7-12 | 13-18 | Bar |\n|---|---:|---:|---:|---:|---:|---|")
    for level, (lowest, highest) in _BARS.items():
        made: dict[int, list[bool]] = defaultdict(list)
        for listed in holes:
            for attempt, forecasts in strokes(listed, level, count, seed):
                made[listed.grade].append(attempt.is_made)
                for risks in (forecast.risks for forecast in forecasts):
                    chance = 0 if risks is None else chances.chance(risks, chances.fitted())
                    said[min(4, int(5 * chance))].append((chance, attempt.is_made))
        every = [each for grade in made.values() for each in grade]
        mean, grades = fmean(every), " | ".join(f"{fmean(made[grade]):.0%}" for grade in sorted(made))
        error = 2 * sqrt(mean * (1 - mean) / len(every))
        print(f"| {level} | {len(every)} | {mean:.0%} ± {error:.0%} | {grades} | {lowest:.0%} to {highest:.0%} |")
        is_fair &= lowest <= mean <= highest
    print("\n| Mean chance after a turn | Made | Turns |\n|---:|---:|---:|")
    for _, own in sorted(said.items()):
        print(f"| {fmean(chance for chance, _ in own):.0%} | {fmean(made for _, made in own):.0%} | {len(own)} |")
    return is_fair


def write_targets(played: dict[str, list[Stroke]]) -> None:
    document = tomlkit.parse(courses.CATALOGUE_FILE.read_text(encoding="utf-8"))
    raised = OpenGame.new("minigolf").game.setup.rules.rewards.target_raise
    for listed in (listed for listed in courses.catalogue() if listed.id in played):
        own = played[listed.id]
        kept = [stroke for stroke in own if not stroke.attempt.failed]
        scores, fields, lowest = [stroke.score - raised for stroke in kept], {}, 1
        for key, aims in _AIMS.items():
            shares = {tenths: sum(10 * score >= tenths for score in scores) / len(own) for tenths in range(lowest, 250)}
            aim = min(aims[listed.grade], _MOST_OF_THOSE_KEPT * len(kept) / len(own))
            tenths = min(shares, key=lambda tenths: (abs(shares[tenths] - aim), tenths))
            fields[key], lowest = tenths / 10, tenths + 1
            print(f"{listed.id}: {key} {tenths / 10}, made {shares[tenths]:.0%}; goals met {len(kept) / len(own):.0%}")
        errors = [(each.share_left, stroke.score - each.expected) for stroke in kept for each in stroke.forecasts]
        fields["lean"] = round(sum(x * y for x, y in errors) / (sum(x * x for x, _ in errors) or 1), 1) + 0.0
        document[listed.id].update(fields)
    courses.CATALOGUE_FILE.write_text(tomlkit.dumps(document), encoding="utf-8")


def fit_chances(played: dict[str, list[Stroke]]) -> None:
    """Logistic regression, by Newton's method."""
    import numpy as np

    samples: dict[str, list[tuple[float, ...]]] = defaultdict(list)
    for stroke in (stroke for own in played.values() for stroke in own):
        for forecast in stroke.forecasts:
            for risk in forecast.risks or ():
                samples[risk.curve].append((went_right := _went_right(risk, stroke), *risk.inputs))
                if not went_right:
                    break
    weights = dict(chances.fitted())
    for curve, rows in samples.items():
        labels, inputs = np.array(rows)[:, 0], np.array(rows)[:, 1:]
        own = np.zeros(inputs.shape[1])
        for _ in range(25):
            said = (1 + np.tanh(inputs @ own / 2)) / 2
            curvature = inputs.T @ (inputs * (said * (1 - said))[:, None]) + _RIDGE * np.eye(len(own))
            own += np.linalg.solve(curvature, inputs.T @ (labels - said) - _RIDGE * own)
        weights[curve] = own.round(2).tolist()
    lines = ",\n".join(f'  "{curve}": {json.dumps(own)}' for curve, own in weights.items())
    chances.WEIGHTS_FILE.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


def _went_right(risk: Risk, stroke: Stroke) -> bool:
    attempt = stroke.attempt
    if risk.curve == chances.SCORE:
        return attempt.is_made
    if (goal := read(risk.goal)).kind != LEAST:
        return all(check.goal != goal for check in attempt.failed)
    assert attempt.score
    return attempt.score.by_realm[(attempt.turns[0].realms or ()).index(goal.subject)] >= (goal.count or 0)


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("holes", nargs="*")
    parser.add_argument("--strokes", type=int, default=10, help="on each hole, at each level")
    parser.add_argument("--seed", type=int, default=Random().randrange(10**6))
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--fit", action="store_true")
    given = parser.parse_args()
    holes = [listed for listed in courses.catalogue() if listed.id in given.holes or not given.holes]
    print(f"Seed {given.seed}\n")
    if not (given.write or given.fit):
        return int(not check(holes, given.strokes, given.seed))
    played = {
        listed.id: [stroke for level in _BARS for stroke in strokes(listed, level, given.strokes, given.seed)]
        for listed in holes
    }
    if given.fit:
        fit_chances(played)
    if given.write:
        write_targets(played)
    return 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLESIDE_HOME"] = home
        sys.exit(main())
