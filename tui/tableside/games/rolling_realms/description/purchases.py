"""What the player in turn can buy with resources, and do with Rewards, as questions."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tableside.engine import Item, Menu, Reply, by_number, listed, submenu
from tableside.games.rolling_realms.components.resources import RESOURCES
from tableside.games.rolling_realms.description import sights
from tableside.games.rolling_realms.description.questions import grouped, reward_number
from tableside.games.rolling_realms.moves import Activate, Adjust, Reuse
from tableside.games.rolling_realms.rules import abilities, offers, rewards
from tableside.games.rolling_realms.rules.turn import Turn


def for_resources(turn: Turn) -> list[Item]:
    prices = turn.prices

    def changes(moves: Iterable[Adjust | Reuse]) -> list[Item]:
        """The changes, grouped by die and then by its new value."""
        found: list[Item] = []
        by_die = grouped(dict.fromkeys(moves), lambda move: turn.die(move.value, move.die).number)
        values_differ = len({own[0].value for _, own in by_die}) == len(by_die)
        for number, own in by_die:
            die = turn.die(own[0].value, number)
            becomes = [
                Item(move.to or move.value, f"into a {move.to}" if move.to else "as it is", move) for move in own
            ]
            found += submenu(
                die.value if values_differ else number, sights.held(die), "With which value?", by_number(becomes)
            )
        return by_number(found)

    copies = [Item(move.value, f"an extra {move.value}", move) for move in dict.fromkeys(abilities.legal_copies(turn))]
    creations = [
        Item(move.value, f"an extra {move.value}, for {prices.create(move.value)}", move)
        for move in abilities.legal_creations(turn)
    ]
    return [
        *submenu(
            1, f"Change a die by 1, for {prices.adjust}", "Which die?", changes(abilities.legal_adjustments(turn))
        ),
        *submenu(
            2, f"Let a die reuse a realm, for {prices.reuse}", "Which die?", changes(abilities.legal_reuses(turn))
        ),
        *submenu(3, f"Copy a rolled die, for {prices.copy}", "Which die?", by_number(copies)),
        *submenu(4, "Buy a die with coins", "Which value?", creations),
    ]


def for_rewards(turn: Turn) -> list[Item]:
    moves = [move for move in dict.fromkeys(rewards.candidates(turn)) if not rewards.objection(turn, move)]
    return [
        Item(
            number,
            f"{turn.rules.reward_name(own[0].reward)}. {offers.reward(turn.rules, own[0].reward, turn.hand.rolled)}",
            partial(_details, turn, own),
        )
        for number, own in grouped(moves, lambda move: reward_number(turn.rules, move.reward))
    ]


def _details(turn: Turn, moves: Sequence[Activate]) -> Reply:
    """Ask about the first thing in which these uses of one Reward differ."""
    questions: list[tuple[str, Callable[[Activate], int], Callable[[Activate], str]]] = [
        ("Which die?", lambda move: sum(move.values[:1]), lambda move: f"the {listed(move.values[:1])}"),
        ("Which one?", lambda move: move.die or 0, lambda move: sights.held(turn.die(move.values[0], move.die))),
        ("What does it become?", lambda move: sum(move.values[1:]), lambda move: f"a {listed(move.values[1:])}"),
        ("Pay with what?", lambda move: (None, *RESOURCES).index(move.pay), lambda move: str(move.pay)),
    ]
    for question, number_of, label_of in questions:
        if (groups := grouped(moves, number_of))[1:]:
            return Menu(
                question, [Item(number, label_of(own[0]), partial(_details, turn, own)) for number, own in groups]
            )
    return moves[0]
