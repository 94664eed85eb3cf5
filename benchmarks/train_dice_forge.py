"""python -m benchmarks.train_dice_forge [--batches N] [--games N] [--seed N] [--resume]

Learns Dice Forge's weights.json by self-play. Each batch of games is played quickly with the weights so far, and the
glory that each hero went on to gain is then fitted by least squares, apart for each number of turns left.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import mul
from pathlib import Path
from random import Random
from typing import NamedTuple

from tableside.engine import Chance, replace
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.computer import evaluation, features, plays
from tableside.games.dice_forge.computer.all_prospects import AllProspects
from tableside.games.dice_forge.computer.features import MOST_TURNS, NAMES, WITH_TOWER, WITHOUT_TOWER, Row, Weights
from tableside.games.dice_forge.mode import DiceForge
from tableside.games.dice_forge.moves import Buy
from tableside.games.dice_forge.rules import sanctuary
from tableside.games.dice_forge.ruleset import ISLANDS, Forge, Plain
from tableside.games.dice_forge.state import State
from tableside.play.open_game import OpenGame

FILE = Path(features.__file__).with_name("weights.json")
MODE = DiceForge()

_TRACE = 0.65  # how much of the later turns' surprise is laid to a position
_KEPT = 0.85  # how much the earlier batches still count
_WARMING = 8  # the batches over which both come to those values, since the first weights know nothing
_SMOOTHING = 150.0  # the pull towards the weights for one turn more and one less, in positions
_SWEEPS = 6
_SCALES = {"base": 1e-4, "hammer glory": 20, "hammer gold": 20}
"""For measures that are far from 1 in size, and for the one that must stay free."""
_DOUBTED = [name for name in NAMES if name.startswith(("ample", "more")) or name.endswith((" 2", " 4", " 6", " 8"))]
_SHRINKING = 10.0  # the pull of these bends towards 0
_NUDGES = 0.35  # the share of turns before which a hero is changed at random

Key = tuple[str, int]
Tables = dict[str, list[list[float]]]


class Sample(NamedTuple):
    key: Key
    measures: list[float]
    target: float


class Sums:
    """The normal equations of one row of weights."""

    def __init__(self) -> None:
        self._rows = [[0.0] * (len(NAMES) + 1) for _ in NAMES]

    def add(self, samples: Sequence[Sample], kept: float) -> None:
        columns = [*zip(*(sample.measures for sample in samples), strict=True), [each.target for each in samples]]
        for i, row in enumerate(self._rows):
            for j in range(i, len(columns)):
                row[j] = kept * row[j] + sum(map(mul, columns[i], columns[j]))
                if j < len(NAMES):
                    self._rows[j][i] = row[j]

    def solved(self, near: Sequence[float], pull: float) -> list[float]:
        """The weights that fit best, each drawn towards `near` as if by so many positions."""
        rows = [row[:] for row in self._rows]
        for i, (name, row) in enumerate(zip(NAMES, rows, strict=True)):
            own = pull * _SCALES.get(name, 1)
            row[i], row[-1] = row[i] + own + _SHRINKING * (name in _DOUBTED), row[-1] + own * near[i]
        for i in range(len(rows)):
            pivot = rows[i] = [value / rows[i][i] for value in rows[i]]
            rows = [row if row is pivot else [a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        return [row[-1] for row in rows]


def measures(table: AllProspects, seat: int) -> list[float]:
    standing, reserve = table.prospects(seat).standing, table.state.heroes[seat].reserve
    held = [
        amount * (standing.turns > 0)
        for n in range(3)
        for amount in features.held(n, reserve[n], features.income_before(standing, n), standing.cards.holds[n])
    ]
    return [float(each) for each in (*features.lasting(standing), *held, *table.placed(seat, reserve))]


def nudged(state: State, rng: Random) -> State:
    """With a change that nobody chose, so that the weights learn what a thing causes and not what it goes with."""
    seat, kind = rng.choice(state.seats), rng.random()
    hero, places = state.heroes[seat], sanctuary.places(state, seat)
    if kind < 0.3:
        gold, sun, moon, _ = state.holds(seat)
        reserve = Goods(rng.randint(0, gold), rng.randint(0, sun), rng.randint(0, moon), hero.reserve.glory)
        return state.with_hero(seat, reserve=reserve)
    if kind < 0.55 and state.sanctuary:
        return sanctuary.forge(state, seat, Buy(rng.choice(state.sanctuary)[1], *rng.choice(places[:2])))
    if kind < 0.7:
        stocked = [island for island in ISLANDS if any(state.left(key) > 0 for key in state.on_island(island))]
        return replace(state, tower=rng.choice(stocked)) if state.tower and stocked else state
    key = rng.choice(state.feats)
    effect = state.rules.feats[key].effect
    if isinstance(effect, Forge):
        return sanctuary.forge(state, seat, Buy(rng.choice(effect.faces), *rng.choice(places[:2])))
    if state.left(key) <= 0 or (isinstance(effect, Plain) and effect.kind == "boar") or not effect:
        return state
    return state.with_hero(seat, cards=(*hero.cards, (key, state.round)))


def turn_played(state: State, weights: Weights, rng: Random) -> State:
    moment = state.phase, state.round, state.seat
    while (state.phase, state.round, state.seat) == moment:
        due = MODE.due(state)
        state = MODE.apply(
            state, due.draw(lambda kind: rng) if isinstance(due, Chance) else plays.quick(state, weights)
        )
    return state


def samples(state: State, weights: Weights, trace: float, rng: Random) -> Iterator[Sample]:
    """Of one game: each hero at the start of each turn."""
    state, turns = turn_played(state, weights, rng) if state.phase == "setup" else state, []
    while state.phase == "play":
        table = AllProspects(nudged(state, rng) if rng.random() < _NUDGES else state, weights)
        state = turn_played(table.state, weights, rng)
        turns.append((table, AllProspects(state, weights)))
    for seat in state.seats:
        surprise = 0.0
        for before, after in reversed(turns):
            is_over = after.state.phase != "play"
            final = evaluation.glory(after.state, seat) if is_over else evaluation.expected(after, seat)
            target = final + trace ** (2 / len(state.seats)) * surprise
            surprise = target - evaluation.expected(before, seat)
            standing = before.prospects(seat).standing
            known = evaluation.glory(before.state, seat) + standing.blessings * standing.dice.mean[3]
            yield Sample((before.kind, min(standing.turns, MOST_TURNS)), measures(before, seat), target - known)


def starts() -> list[State]:
    """Mostly games for two, with the tower and without, and with the standard feats and drawn ones."""
    return [
        OpenGame.new(
            "dice-forge", list("ABCD"[:count]), {"pieces": "screen", "tower": tower, "feats": feats}
        ).game.state
        for count in (2, 2, 2, 2, 3, 4)
        for tower in ("yes", "yes", "no")
        for feats in ("standard", "random")
    ]


def smooth(rows: list[list[float]], turns: int) -> tuple[list[float], float]:
    """What the neighbouring rows suggest, and how much that counts. The last turn is unlike the others."""
    if turns == 0:
        return [0.0] * len(NAMES), _SMOOTHING / 20
    if turns == MOST_TURNS:
        return rows[turns - 1], _SMOOTHING
    between = [(less + more) / 2 for less, more in zip(rows[turns - 1], rows[turns + 1], strict=True)]
    return between, _SMOOTHING / 10 if turns == 1 else _SMOOTHING


def save(tables: Tables) -> None:
    def of_kind(rows: list[list[float]]) -> str:
        columns = zip(NAMES, zip(*rows, strict=True), strict=True)
        return ",\n".join(f'    "{name}": {json.dumps([round(w, 3) + 0 for w in column])}' for name, column in columns)

    kinds = ",\n".join(f'  "{kind}": {{\n{of_kind(rows)}\n  }}' for kind, rows in tables.items())
    FILE.write_text(f"{{\n{kinds}\n}}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=12)
    parser.add_argument("--games", type=int, default=180, help="in each batch")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--resume", action="store_true", help="begin with the saved weights, and not with zeros")
    asked = parser.parse_args()
    tables = {kind: [[0.0] * len(NAMES)] * (MOST_TURNS + 1) for kind in (WITH_TOWER, WITHOUT_TOWER)}
    for kind, table in json.loads(FILE.read_text(encoding="utf-8")).items() if asked.resume else ():
        tables[kind] = [list(row) for row in zip(*(table[name] for name in NAMES), strict=True)]
    rng, states, sums = Random(asked.seed), starts(), defaultdict[Key, Sums](Sums)
    for batch in range(asked.batches):
        weights = {kind: [Row.of(row) for row in rows] for kind, rows in tables.items()}
        warmth = 1 if asked.resume else min(1, batch / _WARMING)
        found = defaultdict[Key, list[Sample]](list)
        for game in range(asked.games):
            for sample in samples(states[game % len(states)], weights, 1 - warmth * (1 - _TRACE), rng):
                found[sample.key].append(sample)
        for (kind, turns), own in found.items():
            sums[kind, turns].add(own, warmth * _KEPT)
        for kind, rows in tables.items():
            for turns in [*range(MOST_TURNS + 1)] * _SWEEPS:
                rows[turns] = sums[kind, turns].solved(*smooth(rows, turns))
        save(tables)
        means = (f"{kind} {sum(each.target for each in found[kind, 9]) / len(found[kind, 9]):.1f}" for kind in tables)
        print(f"Batch {batch + 1}, glory to come in 9 turns: {', '.join(means)}", flush=True)


if __name__ == "__main__":
    main()
