"""What the menus share."""

from collections.abc import Callable, Iterable
from functools import partial

from tableside.engine import Item, NumberQuestion, Reply, ask
from tableside.games.heroscape.description import phrases
from tableside.games.heroscape.state import Held, State


def how_many(question: str, most: int, then: Callable[[int], Reply]) -> Reply:
    return NumberQuestion(f"{question} 1 to {most}.", then, most, 1, usual=1) if most > 1 else then(1)


def card_items(state: State, cards: Iterable[Held], then: Callable[[Held], Reply]) -> list[Item]:
    """A card has the same number in every list, and for `look`."""
    every = state.held
    return [
        Item(
            every.index(held) + 1,
            f"{phrases.owned(state, held)}, {phrases.condition(state.unit(*held))}",
            partial(then, held),
        )
        for held in cards
    ]


def player_items(state: State, seats: Iterable[int], then: Callable[[int], Reply]) -> list[Item]:
    return [Item(seat + 1, state.players[seat], partial(then, seat)) for seat in seats]


def which_figure(state: State, held: Held, then: Callable[[int | None, int], Reply], most_life: int = 0) -> Reply:
    """`then` is given the figure, where that matters, and its life."""
    unit = state.unit(*held)
    if unit.card.life == 1 or not unit.lives[1:]:
        return then(None, max(unit.lives))
    items = [
        Item(figure, f"Figure {figure}, {life} of {unit.card.life} life", partial(then, figure, life))
        for figure, life in enumerate(unit.lives, 1)
        if 0 < life <= (most_life or life)
    ]
    return ask("Which figure?", items)
