"""The phrases that the story, the descriptions and the screen share."""

from collections.abc import Sequence
from fractions import Fraction

from tableside.engine import Move, amount_of, counted, listed, show, signed
from tableside.games.rolling_realms.components.dice import Rolled, is_pair
from tableside.games.rolling_realms.components.layouts import charterstone, euphoria, scythe, viticulture
from tableside.games.rolling_realms.components.layouts.base import Cell, Layout
from tableside.games.rolling_realms.components.layouts.castles import Castles
from tableside.games.rolling_realms.components.layouts.cities import Cities
from tableside.games.rolling_realms.components.layouts.rings import Rings
from tableside.games.rolling_realms.components.layouts.tapestry import Tapestry
from tableside.games.rolling_realms.components.resources import Purse
from tableside.games.rolling_realms.moves import (
    Activate,
    Mark,
    Use,
)
from tableside.games.rolling_realms.rules.marking import Marking
from tableside.games.rolling_realms.rules.scoring import realm_stars
from tableside.games.rolling_realms.rules.turn import Turn
from tableside.games.rolling_realms.ruleset import Rules
from tableside.games.rolling_realms.state import Mat, RoundScore


def stars(count: Fraction | int) -> str:
    return amount_of(count, "star")


def reward_names(rules: Rules, rewards: Sequence[str]) -> str:
    return listed(map(rules.reward_name, rewards))


def rewards_used(rules: Rules, moves: Sequence[Move]) -> list[str]:
    return [rules.reward_name(move.reward) for move in moves if isinstance(move, Use | Activate)]


def realm_names(rules: Rules, realms: Sequence[str]) -> str:
    return listed(rules.realms[realm].name for realm in realms)


def dice(rolled: Rolled) -> str:
    return f"a pair of {rolled[0]}s" if is_pair(rolled) else listed(rolled)


def square(cell: Cell) -> str:
    return f"row {cell.row + 1}, column {cell.column + 1}"


def squares(cells: frozenset[Cell]) -> str:
    """Row by row: `row 1, columns 1 and 2; row 2, column 1`."""
    rows: dict[int, list[int]] = {}
    for cell in sorted(cells):
        rows.setdefault(cell.row + 1, []).append(cell.column + 1)
    return "; ".join(f"row {row}, column{'s' if own[1:] else ''} {listed(own)}" for row, own in rows.items())


def area(cells: frozenset[Cell]) -> str:
    """Where a shape lies, in brief: `row 1, columns 1 to 3`."""

    def span(noun: str, indexes: set[int]) -> str:
        first, last = min(indexes) + 1, max(indexes) + 1
        return f"{noun} {first}" if first == last else f"{noun}s {first} to {last}"

    return f"{span('row', {cell.row for cell in cells})}, {span('column', {cell.column for cell in cells})}"


def place_in_brief(layout: Layout, die: int, where: str) -> str:
    """For the story, which need not name each cell of a shape."""
    return area(layout.cells(where)) if isinstance(layout, Tapestry) else place(layout, die, where)


def place(layout: Layout, die: int, where: str) -> str:
    """A place on a card, as a `mark` has saved it."""
    part, _, details = where.partition(":")
    match layout:
        case Castles():
            return f"column {list(layout.columns).index(where) + 1}"
        case Cities():
            return square(Cell.read(where, len(layout.rows), len(layout.columns)))
        case charterstone.Charterstone() if part == charterstone.CRATES:
            return f"the crates that show {die}"
        case charterstone.Charterstone():
            return f"building {die}, with {details} on its crate"
        case euphoria.Euphoria():
            return "both areas" if part == euphoria.BOTH else f"the {part} area"
        case Rings():
            return f"the {where.removesuffix('s')} ring"
        case scythe.Scythe():
            return "the top row and the number below" if where == scythe.BOTH else f"the {where} row"
        case Tapestry():
            return squares(layout.cells(where))
        case viticulture.Viticulture() if part == viticulture.GRAPE:
            return f"grape {die}"
        case viticulture.Viticulture():
            grapes = details.split("+") if details else []
            return f"order {part}" + (f", with grape{'s' if grapes[1:] else ''} {listed(grapes)}" if grapes else "")
        case _:
            return f"bird {where}"


def effect(turn: Turn, move: Mark) -> str:
    marking = Marking.of(turn, move)
    return exchange(turn, marking.apply(move), marking.gain(move), move.realm)


def itemised(score: RoundScore) -> str:
    """Such as `14.6: 14 stars, 3 resources +0.3, Wild unused +0.3`."""
    return f"{show(score.total)}: {reasons(score)}" if score.lines[1:] else show(score.total)


def reasons(score: RoundScore) -> str:
    return ", ".join(score_parts(score))


def score_parts(score: RoundScore) -> list[str]:
    first, *others = score.lines
    return [stars(first.amount), *(f"{line.reason} {signed(line.amount)}" for line in others)]


def exchange(turn: Turn, after: Mat, gain: Purse, realm: str | None = None) -> str:
    """What a deed costs and brings, such as `paying 1 heart and gaining 1 star`. Empty if nothing."""
    cost, gained = turn.mat.purse + gain - after.purse, gains(turn, after, gain, realm)
    lost = -sum(_stars_won(turn, after).values())
    parts = [f"paying {cost}" if cost.total else "", f"gaining {gained}" if gained else ""]
    return listed(filter(None, [*parts, f"losing {stars(lost)}" if lost > 0 else ""]))


def gains(turn: Turn, after: Mat, gain: Purse, realm: str | None = None) -> str:
    """The resources and stars won. Stars outside `realm` say where they are: `3 stars (2 in My Little Scythe)`."""
    by_realm = _stars_won(turn, after)
    parts, won = [counted(gain[kind], kind[:-1]) for kind in gain.kinds], sum(by_realm.values())
    if won > 0:
        elsewhere = listed(
            f"{'' if count == won else f'{count} '}in {turn.rules.realms[other].name}"
            for other, count in by_realm.items()
            if other != realm and count > 0
        )
        parts.append(f"{stars(won)} ({elsewhere})" if elsewhere else stars(won))
    return listed(parts)


def _stars_won(turn: Turn, after: Mat) -> dict[str, int]:
    old, new = (realm_stars(turn.rules, turn.realms, mat) for mat in (turn.mat, after))
    return {realm: new[realm] - old[realm] for realm in new}
