"""Asking for one thing of a kind. All of the kind are listed, so that each keeps its key and its number."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import TypeVar

from tableside.engine import counted, listed
from tableside.games.dark_tower.components.stock import RESOURCES
from tableside.games.dark_tower.description.questions import Answer, HowMany, Next, Which
from tableside.games.dark_tower.rules import geography
from tableside.games.dark_tower.state import State

T = TypeVar("T")

RESOURCE_KEYS = dict(zip(RESOURCES, "wipgt", strict=True))  # s shows the scores in every game


def choose_one(
    question: str,
    labels: Mapping[T, str],
    then: Callable[[T], Next],
    usual: Answer | None = None,
    among: Collection[T] | None = None,
) -> Next:
    possible = list(labels if among is None else among)
    if len(possible) == 1 and not usual:
        return then(possible[0])
    answers = [Answer(label, partial(then, value), is_barred=value not in possible) for value, label in labels.items()]
    return Which(question, answers, usual)


def resources(then: Callable[[str], Next]) -> list[Answer]:
    return [Answer(resource, partial(then, resource), key) for resource, key in RESOURCE_KEYS.items()]


def count(resource: str, then: Callable[[int], Next]) -> HowMany:
    return HowMany(f"How {'many' if resource.endswith('s') else 'much'} {resource}?", resource, then)


def amount(question: str, then: Callable[[str, int], Next], gear: Callable[[], Next] | None = None) -> Which:
    """A resource and its count. `gear` asks in place of a count of gear."""

    def how_much(resource: str) -> Next:
        return gear() if gear and resource == "gear" else count(resource, partial(then, resource))

    # Warriors come in the largest numbers, so they may go unnamed.
    return Which(question, resources(how_much), on_a_digit=count("warriors", partial(then, "warriors")))


def player(state: State, question: str, then: Callable[[int], Next], but: int | None = None) -> Next:
    return choose_one(
        question, dict(enumerate(state.players)), then, among=[seat for seat in state.present if seat != but]
    )


def gear(
    state: State, question: str, then: Callable[[str], Next], among: Iterable[str] = (), usual: Answer | None = None
) -> Next:
    names = {key: state.rules.gear[key].name for key in (*state.market, *state.rules.gear)}
    return choose_one(question, names, then, usual, {*among} or None)


def building(
    state: State,
    question: str,
    then: Callable[[str], Next],
    among: Collection[str] | None = None,
    usual: Answer | None = None,
) -> Next:
    def label(key: str) -> str:
        name, held = geography.building_name(state.rules, key), state.skulls.on.get(key, 0)
        if key in state.skulls.destroyed:
            return f"{name}, ruin"
        return f"{name}, {counted(held, 'skull')}" if held else name

    keys = sorted(geography.buildings(state.rules), key=partial(geography.building_name, state.rules))
    return choose_one(question, {key: label(key) for key in keys}, then, usual, among)


def space(state: State, question: str, then: Callable[[str], Next], among: Collection[str], usual: Answer) -> Next:
    """Ask for a space, and first for its kingdom if there is a choice."""
    spaces = state.rules.spaces

    def within(kingdom: str) -> Next:
        names = {key: space.name for key, space in spaces.items() if space.kingdom == kingdom}
        return choose_one(question, names, then, usual, [key for key in among if key in names])

    kingdoms = {spaces[key].kingdom for key in among}
    if len(kingdoms) == 1:
        return within(*kingdoms)
    names = {key: kingdom.name for key, kingdom in state.rules.kingdoms.items()}
    return choose_one(f"{question} First its kingdom.", names, within, usual, kingdoms)


def corner(state: State, then: Callable[[tuple[str, ...]], Next]) -> Next:
    rules, taken = state.rules, [set(site.corner) for site in state.sites]
    corners = geography.corners(rules)
    free = [corner for corner in corners if set(corner) not in taken]

    def beside(first: str) -> Next:
        others = {c: listed(rules.spaces[key].name for key in c if key != first) for c in corners if first in c}
        question = f"Which two meet {rules.spaces[first].name} at that corner?"
        return choose_one(question, others, then, among=[corner for corner in others if corner in free])

    unnoted = Answer("Do not note its place", partial(then, ()))
    return space(state, "Name one space at the site's corner.", beside, {key for c in free for key in c}, unnoted)
