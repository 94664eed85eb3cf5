"""Before the first turn: which feats are in play, and which faces."""

import itertools
from collections import Counter
from collections.abc import Sequence
from typing import Any

from tableside.engine import (
    Chance,
    Malformed,
    Refusal,
    Setup,
    SetupError,
    cards_at,
    counted,
    frozen,
    match,
    names_of,
    replace,
)
from tableside.games.dice_forge.components.faces import Die, Face
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.moves import Feats, LeaveOut
from tableside.games.dice_forge.rules import sanctuary, turns
from tableside.games.dice_forge.ruleset import Pool, Rules
from tableside.games.dice_forge.state import FEATS, TOWER, TURNS, Hero, State, Task, reserve_names

STANDARD, RANDOM = "standard", "random"


def read_alternatives(rules: Rules, text: str) -> str:
    """The option `feats`, given as names between commas."""
    try:
        names = names_of(rules.alternatives)
        chosen = list(dict.fromkeys(match(part.strip(), names, "alternative feat").id for part in text.split(",")))
        in_play(rules, chosen)
    except Refusal as refusal:
        raise SetupError(f"feats is {STANDARD}, {RANDOM}, or alternatives between commas. {refusal}") from None
    return ",".join(chosen)


def in_play(rules: Rules, alternatives: Sequence[str]) -> tuple[str, ...]:
    swaps = {rules.feats[key].replaces: key for key in alternatives}
    if len(swaps) < len(alternatives):
        raise Malformed("Two of those are alternatives to the same feat.")
    return tuple(swaps.get(key, key) for key, feat in rules.feats.items() if not feat.replaces)


def start(setup: Setup[Rules]) -> State:
    rules, feats = setup.rules, setup.options["feats"]
    dice, left_out = tuple(map(Die, rules.play.dice)), rules.play.left_out[len(setup.players)]
    pools = sorted(rules.pools.values(), key=lambda pool: pool.gold)
    state = State(
        setup,
        tuple(Hero(Goods(gold=rules.play.starting_gold[seat]), dice) for seat in range(len(setup.players))),
        in_play(rules, () if feats in (STANDARD, RANDOM) else feats.split(",")),
        tuple((pool.gold, face) for pool in pools for face in pool.faces[0 if _is_mixed(pool) else left_out :]),
        rules.tower.island if rules.tower and setup.options["tower"] == "yes" else None,
    )
    tasks: list[Task[Any]] = [DrawingFeats(0)] if feats == RANDOM else []
    if state.on_screen and left_out and any(map(_is_mixed, pools)):
        tasks.append(Thinning(0))
    if state.tracks_part:
        reserves = (name for seat in state.seats for name in reserve_names(seat))
        unknown = frozenset([*TURNS, TOWER, *reserves, *([FEATS] if feats == RANDOM else [])])
        state = replace(state, phase="play", unknown=unknown)
    return _onward(state.first(*tasks))


def _is_mixed(pool: Pool) -> bool:
    return len(set(pool.faces)) > 1


def _onward(state: State) -> State:
    return state if state.agenda else turns.begin(state, state.round, state.present[0])


@frozen()
class DrawingFeats(Task[Feats]):
    moves = (Feats,)
    always_asks = True

    def text(self, state: State) -> str:
        return "Draw which alternative feats are in play"

    def choices(self, state: State) -> Sequence[Feats]:
        return [Feats(), *(Feats((key,)) for key in state.rules.alternatives)]

    def chance(self, state: State) -> Chance:
        alternatives = state.rules.alternatives
        stacks = (
            [key, *(other for other, feat in alternatives.items() if feat.replaces == key)] for key in state.feats
        )
        return Chance(Feats.verb, list(stacks), lambda *keys: Feats(tuple(key for key in keys if key in alternatives)))

    def objection(self, state: State, move: Feats) -> None:
        in_play(state.rules, move.alternatives)

    def resolve(self, state: State, move: Feats) -> State:
        return _onward(replace(state.knowing(FEATS), feats=in_play(state.rules, move.alternatives)))


@frozen()
class Thinning(Task[LeaveOut]):
    """Taking faces out before a game for two. Only the mixed pools need a draw."""

    moves = (LeaveOut,)
    always_asks = True

    @staticmethod
    def pools(state: State) -> list[tuple[tuple[Face, ...], int]]:
        """Each mixed pool's faces, with how many of them leave."""
        count = state.rules.play.left_out[len(state.players)]
        return [(pool.faces, min(count, len(pool.faces))) for pool in state.rules.pools.values() if _is_mixed(pool)]

    def text(self, state: State) -> str:
        return "Draw the faces that leave the mixed pools"

    def choices(self, state: State) -> Sequence[LeaveOut]:
        return [LeaveOut(tuple(face for faces, count in self.pools(state) for face in faces[:count]))]

    def chance(self, state: State) -> Chance:
        pools = self.pools(state)

        def leaving(*picked: int) -> LeaveOut:
            places = iter(picked)
            drawn = (cards_at(faces, list(itertools.islice(places, count))) for faces, count in pools)
            return LeaveOut(tuple(itertools.chain(*drawn)))

        return Chance(LeaveOut.verb, [range(len(faces) - n) for faces, count in pools for n in range(count)], leaving)

    def objection(self, state: State, move: LeaveOut) -> str | None:
        named, pools = Counter(move.faces), self.pools(state)
        each_fits = all((named & Counter(faces)).total() >= count for faces, count in pools)
        if each_fits and len(move.faces) == sum(count for _, count in pools):
            return None
        return f"Name {counted(pools[0][1], 'face')} from each mixed pool."

    def resolve(self, state: State, move: LeaveOut) -> State:
        return _onward(sanctuary.without(state, move.faces))
