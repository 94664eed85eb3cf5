"""A hole's twist in a line, with how each goal stands."""

from tableside.games.rolling_realms.components.twist import KEEP, MOST, Condition
from tableside.games.rolling_realms.mode.minigolf import rule_table
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.rules import twists
from tableside.games.rolling_realms.rules.twists import Check
from tableside.games.rolling_realms.screen.card_signs import TICK
from tableside.ui.kit.text import BAD, GOOD, STRONG, Text, fitted, joined, styled, wrapped


def line(state: State) -> Text:
    """The twist of the hole in play, or else its note."""
    return _line(state, state.played_hole, rule_table.checks(state) if state.referee.round.turn else [])


def of_hole(state: State, hole: int, width: int) -> list[Text]:
    """The twist of a selected hole, in two rows at most."""
    if not (words := _line(state, hole, [])):
        return []
    first, *others = wrapped(words, width)
    return [first, fitted(joined(*others, between=" "), width)] if others else [first]


def is_long(state: State, width: int) -> bool:
    """Whether the line may need a second row at some time in the stroke."""
    words = twists.words(state.rules, state.twist)
    return len(f" Twist: {words} ") + len(" (now 0)") * len(state.twist.goals) > width


def _line(state: State, number: int, checks: list[Check]) -> Text:
    hole = state.rules.hole(number)
    phrases: dict[str, list[Condition]] = {}
    for condition in hole.twist.conditions:
        phrases.setdefault(twists.phrase(state.rules, hole.twist, condition), []).append(condition)
    parts = [
        joined(phrase, _standing([check for check in checks if check.goal in conditions and check.seen is not None]))
        for phrase, conditions in phrases.items()
    ]
    parts += [styled(hole.note)] if hole.note else []
    return joined(styled("Twist: ", STRONG), joined(*parts, between=" · ")) if phrases else hole.note


def _standing(checks: list[Check]) -> Text:
    if not checks:
        return ""
    if not (lacking := sum(check.lacking for check in checks)):
        return styled(f" {TICK}", GOOD)
    kind = checks[0].goal.kind
    if kind == MOST:
        return styled(" (broken)", BAD)
    return styled(f" ({lacking} to go)" if kind == KEEP else f" (now {checks[0].seen})", STRONG)
