"""The numbers on screen, and how each is corrected."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from tableside.engine import (
    Kind,
    Malformed,
    Many,
    Named,
    Setter,
    ShownValue,
    Value,
    ValueName,
    Whole,
    replace,
    with_item,
)
from tableside.games.dice_forge.components.faces import Face
from tableside.games.dice_forge.components.goods import RESOURCES, Resource
from tableside.games.dice_forge.moves import FaceKind, IslandKind
from tableside.games.dice_forge.rules import turns
from tableside.games.dice_forge.ruleset import ISLANDS
from tableside.games.dice_forge.state import FEATS, ROUND, TOWER, TURN, State, settled


def values(state: State) -> Iterator[ShownValue[State]]:
    return (shown._replace(value=None) if shown.name in state.unknown else shown for shown in _as_held(state))


def _as_held(state: State) -> Iterator[ShownValue[State]]:
    restart = Setter("Go to the start of round", Whole(1, state.rounds), partial(turns.restart_round, state))
    islands = IslandKind(ISLANDS[0], ISLANDS[-1])
    tower = Setter("The tower's island", islands, lambda island: replace(state.knowing(TOWER), tower=island))
    yield ShownValue(ROUND, state.round, restart)
    yield ShownValue(TURN, state.players[state.seat])
    yield ShownValue(TOWER, state.tower, tower if state.tower else None)
    yield ShownValue(FEATS, ",".join(state.feats))
    for seat in state.seats:
        yield from _of_a_hero(state, seat)


def _of_a_hero(state: State, seat: int) -> Iterator[ShownValue[State]]:
    hero = state.heroes[seat]

    def own(key: str, value: Value, label: str, kind: Kind[Any], change: Callable[[Any], State]) -> ShownValue[State]:
        return ShownValue(ValueName(key, seat), value, Setter(label, kind, change))

    def with_count(resource: Resource, count: int) -> State:
        told = state.knowing(ValueName(resource, seat))
        return settled(told.with_reserve(seat, hero.reserve._replace(**{resource: count}), "corrected"))

    def with_die(index: int, faces: tuple[Face, ...]) -> State:
        if len(faces) != len(hero.dice[index].faces):
            raise Malformed(f"Give all {len(hero.dice[index].faces)} faces, with commas between them.")
        return changed("dice", with_item(hero.dice, index, replace(hero.dice[index], faces=faces)))

    def with_cards(feats: Sequence[str]) -> State:
        rounds = {feat: [number for card, number in hero.cards if card == feat] for feat in feats}
        return changed("cards", tuple((feat, rounds[feat].pop(0) if rounds[feat] else state.round) for feat in feats))

    def changed(key: str, value: object) -> State:
        return settled(state.with_hero(seat, **{key: value}))

    for resource, count in zip(RESOURCES, hero.reserve, strict=True):
        yield own(
            resource, count, resource, Whole(0, 999 if resource == "glory" else 99), partial(with_count, resource)
        )
    if not state.on_screen:
        return
    for index, die in enumerate(hero.dice):
        faces = ",".join(map(str, die.faces))
        yield own(f"die{index + 1}", faces, f"die {index + 1}", Many(FaceKind()), partial(with_die, index))
    yield ShownValue(ValueName("showing", seat), ",".join(str(die.showing) for die in hero.dice))
    islands = IslandKind(0, ISLANDS[-1])
    yield own("island", hero.pawn or 0, "pawn's island, 0 at home", islands, lambda at: changed("pawn", at or None))
    yield own("cards", ",".join(hero.feats), "cards", Many(Named("feat")), with_cards)
    yield own("spent", ",".join(hero.spent), "one-use cards spent", Many(Named("feat")), partial(changed, "spent"))
    yield own("hammer", hero.hammer, "gold on Hammers", Whole(), partial(changed, "hammer"))
    yield own("forged", hero.forged, "faces forged", Whole(0, 99), partial(changed, "forged"))
