"""The parts that the menus are made of, and the questions about what the table rolled, drew or counted."""

from collections.abc import Callable, Iterable
from functools import partial

from tableside.engine import Item, Menu, NumberQuestion, Reply, ask, by_number
from tableside.games.dice_forge.components.faces import MIRROR, Face
from tableside.games.dice_forge.components.goods import RESOURCES, Goods
from tableside.games.dice_forge.moves import Feats, Fight, KeepTurns, LeaveOut, Roll, Score
from tableside.games.dice_forge.rules import scoring
from tableside.games.dice_forge.rules.rolling import Rolling
from tableside.games.dice_forge.rules.setup import Thinning
from tableside.games.dice_forge.state import State

NONE = 0
"""The number of doing without, and of ending a list."""


def face_items(
    state: State, faces: Iterable[Face], then: Callable[[Face], Reply], label: Callable[[Face], str] | None = None
) -> list[Item]:
    """A face that the ruleset lacks, which only a correction can bring, is numbered after the others."""
    listed = list(dict.fromkeys(faces))
    numbers = {face: number for number, face in enumerate(dict.fromkeys([*state.rules.known_faces, *listed]), 1)}
    return [Item(numbers[face], label(face) if label else face.in_prose, partial(then, face)) for face in listed]


def feat_number(state: State, key: str) -> int:
    return list(dict.fromkeys([*state.feats, *state.rules.feats])).index(key) + 1


def rolled(state: State, task: Rolling, chosen: tuple[Face, ...] = ()) -> Reply:
    if len(chosen) == len(task.dice):
        return Roll(chosen)
    question, items = next_die(state, task, chosen)
    return ask(question, by_number(items))


def next_die(state: State, task: Rolling, chosen: tuple[Face, ...] = ()) -> tuple[str, list[Item]]:
    die = task.dice[len(chosen)]
    question = f"What does {state.players[task.seat]}'s die {die + 1} show?"
    faces: Iterable[Face] = state.heroes[task.seat].dice[die].faces
    if not state.on_screen:
        faces = (face for face in state.rules.known_faces if face != MIRROR)
        question += " For a mirror, choose the face that it copies."
    return question, face_items(state, faces, lambda face: rolled(state, task, (*chosen, face)))


def left_out(state: State, chosen: tuple[Face, ...] = ()) -> Reply:
    slots = [faces for faces, count in Thinning.pools(state) for _ in range(count)]
    if len(chosen) == len(slots):
        return LeaveOut(chosen)
    pool = slots[len(chosen)]
    taken = [face for face, own in zip(chosen, slots, strict=False) if own is pool]
    left = (face for face in pool if taken.count(face) < pool.count(face))
    items = face_items(state, left, lambda face: left_out(state, (*chosen, face)))
    return ask(f"Which face leaves ({len(chosen) + 1} of {len(slots)})?", by_number(items))


def alternatives(state: State, chosen: tuple[str, ...] = ()) -> Reply:
    """`chosen` has a card for each stack so far that has an alternative."""
    rules = state.rules
    stacks = list(dict.fromkeys(feat.replaces or "" for feat in rules.alternatives.values()))
    if len(chosen) == len(stacks):
        return Feats(tuple(key for key in chosen if key in rules.alternatives))
    standard = stacks[len(chosen)]
    keys = [standard, *(key for key, feat in rules.alternatives.items() if feat.replaces == standard)]
    items = [
        Item(number, rules.feats[key].name, partial(alternatives, state, (*chosen, key)))
        for number, key in enumerate(keys, 1)
    ]
    feat = rules.feats[standard]
    return Menu(f"Which card costs {feat.cost.in_prose} on island {feat.island}?", items)


def reserve(state: State, seat: int, counts: tuple[int, ...] = ()) -> Reply:
    if len(counts) == len(RESOURCES):
        return Fight(seat if state.tracks_part else None, **Goods(*counts)._asdict())
    question = f"How much {RESOURCES[len(counts)]} is in {state.players[seat]}'s reserve, before the roll?"
    return NumberQuestion(question, lambda count: reserve(state, seat, (*counts, count)), usual=0)


def turn(state: State, seat: int) -> Reply:
    return NumberQuestion("In which round?", lambda number: KeepTurns(seat, round=number), state.rounds, lowest=1)


def score(state: State, seat: int) -> Reply:
    name = state.players[seat]

    def cards(glory: int) -> Menu:
        as_sum = NumberQuestion(
            f"How much glory is on {name}'s cards?",
            lambda total: Score(seat, glory=glory, cards=(str(total),) if total else ()),
        )
        items = [
            Item(1, "Give their glory as one sum", lambda: as_sum),
            Item(2, "Name each card", partial(_next_card, state, Score(seat, glory=glory))),
        ]
        return Menu(f"And {name}'s cards?", items)

    return NumberQuestion(f"How much glory is in {name}'s reserve?", cards)


def _next_card(state: State, so_far: Score) -> Reply:
    items = [Item(NONE, "That is all", so_far)]
    for key in state.possible_feats:
        feat, more = state.rules.feats[key], Score(so_far.player, glory=so_far.glory, cards=(*so_far.cards, key))
        if not scoring.objection(state, more):
            items.append(
                Item(feat_number(state, key), f"{feat.name}, {feat.glory} glory", partial(_next_card, state, more))
            )
    return ask(f"The cards so far have {scoring.on_cards(state, so_far.cards)} glory. Which is next?", by_number(items))
