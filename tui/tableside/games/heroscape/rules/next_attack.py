"""A card that attacks again in the same turn: which attack that is, and what still holds."""

from collections.abc import Sequence
from typing import NamedTuple

from tableside.engine import replace
from tableside.games.heroscape.moves import AttackRoll
from tableside.games.heroscape.rules import attacks
from tableside.games.heroscape.rules.attacks import Figure
from tableside.games.heroscape.rules.duels import Duel
from tableside.games.heroscape.state import State


class AttackCount(NamedTuple):
    made: int
    figures: int
    due: int
    """More than `figures` with a power such as Double Attack."""

    @property
    def is_complete(self) -> bool:
        return self.made >= self.due


def attack_count(before: State, attacker: Figure, made: Sequence[AttackRoll]) -> AttackCount | None:
    """`before` is the state before the first of them. An order marker activates one card's worth of figures.

    Special attacks have no count, since one may take several figures, or be entered once for each target.
    """
    if before.tracks_part or any(attacks.way_of(before, move).special for move in made):
        return None
    unit, each = before.unit(*attacker.held), attacks.duel(before, attacker, attacker).normal_attacks
    figures = min(unit.card.figures, unit.standing)
    return AttackCount(len(made), figures, figures * each) if figures and unit.card.figures * each > 1 else None


def same_target(state: State, last: AttackRoll) -> Figure | None:
    """The target of that attack, or another figure of its squad, if one still stands."""
    target = attacks.defender_of(last)
    if not target or target.held not in state.held:
        return None
    unit = state.unit(*target.held)
    return target if any(unit.lives[target.number - 1 : target.number] if target.number else unit.lives) else None


def carried_over(duel: Duel, last: Duel, at_this_target: Duel | None) -> Duel:
    """The attacker's side is as in its last attack, and the target's as in the last attack on that card."""
    of_the_attacker = {
        condition
        for source in last.offered
        if source.side == "attacker" and not source.effect.one_target
        for condition in source.conditions
    }
    answers = dict(duel.answers)
    answers |= {asked: answer for asked, answer in last.answers.items() if asked in of_the_attacker}
    duel = replace(duel, more_attack=last.more_attack)
    if not at_this_target:
        return replace(
            duel, answers=answers, is_far=last.is_far, higher="attacker" if last.higher == "attacker" else None
        )
    answers |= {asked: answer for asked, answer in at_this_target.answers.items() if asked not in of_the_attacker}
    return replace(
        duel,
        answers=answers,
        is_far=at_this_target.is_far,
        higher=at_this_target.higher,
        more_defense=at_this_target.more_defense,
    )
