"""Phrases and numbers that the descriptions, the menus and the screen share."""

from collections import Counter
from collections.abc import Sequence

from tableside.engine import capitalised, listed, percent
from tableside.games.dice_forge.components.faces import Die, Face
from tableside.games.dice_forge.components.goods import RESOURCES, Goods
from tableside.games.dice_forge.rules import odds
from tableside.games.dice_forge.rules.rolling import Repeating
from tableside.games.dice_forge.rules.sanctuary import Voyage
from tableside.games.dice_forge.rules.tower import Toll
from tableside.games.dice_forge.state import State

_PASSES: dict[type, str] = {Toll: "Give up the fight", Voyage: "Buy nothing", Repeating: "Keep the card"}


def passing(state: State) -> str:
    if isinstance(state.task, Voyage) and state.task.before:
        return "Take the other die first"
    return _PASSES.get(type(state.task), "Pass")


def keeping_turns(state: State) -> str:
    return "Say whose turn it is" if state.keeps_turns else "Keep turns"


def tower_place(state: State) -> str:
    island = state.rules.island_name(state.tower or 0)
    return f"The tower is on {island}" if state.known_tower else f"The tower starts a game on {island}"


def fight_odds(state: State) -> str:
    chances = odds.of_a_fight(state)
    helped = f" ({percent(chances.with_help)} with a card)" if chances.with_help > chances.pay else ""
    return f"{percent(chances.pay)} to pay what you roll{helped}, {percent(chances.feat)} to afford a feat too."


def cards_held(state: State, seat: int) -> list[str]:
    hero, held = state.heroes[seat], []
    for key, count in Counter(hero.feats).items():
        spent = hero.spent.count(key)
        note = " (spent)" if spent >= count else f" ({spent} spent)" if spent else ""
        held.append(f"{state.rules.feats[key].short}{f' ×{count}' if count > 1 else ''}{note}")
    return held


def feat_in_full(state: State, key: str) -> str:
    feat = state.rules.feats[key]
    left = f", {max(0, state.left(key))} left" if state.on_screen else ""
    return f"{feat.name} costs {feat.cost.in_prose}, is worth {feat.glory} glory{left}. {feat.text}".strip()


def island_heading(state: State, island: int) -> str:
    pawns = (f"{name}'s pawn" for name, hero in zip(state.players, state.heroes, strict=True) if hero.pawn == island)
    there = listed([*(["the tower"] if island == state.known_tower else []), *pawns])
    name = state.rules.island_name(island)
    return f"{capitalised(name)}{f', with {there}' if there else ''}"


def island_in_brief(state: State, island: int) -> str:
    cards = (state.rules.feats[key] for key in state.on_island(island) if state.left(key) > 0)
    prices = "; ".join(f"{card.short} for {card.cost.in_prose}" for card in cards)
    return f"{island_heading(state, island)}: {prices or 'no card is left'}."


def die_faces(die: Die) -> str:
    counts = Counter(die.faces).items()
    return "; ".join(f"{face.in_prose}{f', on {count} faces' if count > 1 else ''}" for face, count in counts)


def average_yield(state: State, die: Die) -> str:
    yields = zip(RESOURCES, odds.average(state.rules.special, die), strict=True)
    return ", ".join(f"{float(mean):.1f} {resource}" for resource, mean in yields if mean) or "nothing"


def sold_faces(state: State) -> list[Face]:
    """Every face of the sanctuary, also those that are sold out, so that each keeps its place."""
    return list(dict.fromkeys(face for pool in state.rules.pools.values() for face in pool.faces))


def faces_left(state: State, face: Face) -> int:
    return sum(other == face for _, other in state.sanctuary)


def resource_number(goods: Goods, among: Sequence[Goods]) -> int | None:
    """Gold is 1, sun 2, moon 3 and glory 4, where a resource tells one answer from the others."""
    for number, resource in enumerate(RESOURCES, 1):
        if getattr(goods, resource) and not any(getattr(other, resource) for other in among if other != goods):
            return number
    return None
