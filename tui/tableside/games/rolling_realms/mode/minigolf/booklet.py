"""What the booklet says of a hole, as the player types it: one short text for each column."""

import re
from collections.abc import Sequence

from tableside.engine import (
    Define,
    Exact,
    Malformed,
    Name,
    Scope,
    define,
    match,
    names_of,
    replace,
    show,
    write_decimal,
)
from tableside.games.rolling_realms.components import twist
from tableside.games.rolling_realms.moves import REALMS
from tableside.games.rolling_realms.ruleset import Rules

NONE = "none"
COLUMNS = {
    "realms": "Realms",
    "target": "Target",
    "hard_target": "Hard",
    "reward": "Reward",
    "conditions": "Conditions",
    "note": "Note",
}
"""By the key of the hole that each sets."""
CONDITIONS = (
    "each 3 (stars in every realm), least 5 REALM, most 1 REALM, within 1 (star of each other), keep 3 coins, "
    "leftover 1 (at most), no pumpkins (spent), start 2 hearts, turns 7, dice low (1 to 4), "
    "sale hearts (their abilities cost 1 less)"
)


def text(rules: Rules, number: int, column: str) -> str:
    """Empty for what we have not been told."""
    hole = rules.hole(number)
    match column:
        case "realms":
            return ", ".join(rules.realms[realm].name for realm in hole.realms)
        case "reward":
            return rules.reward_name(hole.reward) if hole.reward in rules.rewards.cards else ""
        case "conditions":
            return "" if hole.conditions is None else ", ".join(hole.conditions) or NONE
        case "note":
            return hole.note
    target = getattr(hole, column)
    return NONE if not hole.has_target else "" if target is None else show(target)


def entered(rules: Rules, scope: Scope, number: int, column: str, typed: str) -> list[Define]:
    """The moves that put `typed` in that column. Raises a `Refusal` for what cannot be read."""
    typed, fields = typed.strip(), dict[str, object]()
    is_none = typed.lower() == NONE
    match column:
        case "realms":
            fields[column] = _realms(rules, scope, typed)
        case "reward":
            fields[column] = match(typed, names_of(rules.rewards.cards), "Reward").id if typed and not is_none else ""
        case "conditions":
            fields[column] = conditions(rules, rules.hole(number).realms, typed)
        case "note":
            fields[column] = typed
        case "hard_target" if is_none and (hole := rules.hole(number)).has_target and hole.target is not None:
            raise Malformed("A hole has a target at both levels or neither. Type a number, or none under Target.")
        case _:
            target = write_decimal(Exact().read(typed.replace(",", "."), scope)) if typed and not is_none else None
            fields |= {column: target, "has_target": not is_none}
    return [*(define(key, name=name) for key, name in scope.added.items()), define(f"holes.{number}", **fields)]


def _realms(rules: Rules, scope: Scope, typed: str) -> list[str]:
    realms = REALMS.read_all([name.strip() for name in typed.split("," if "," in typed else None)] or [""], scope)
    if realms and len(realms) != rules.play.realms:
        raise Malformed(f"A hole has {rules.play.realms} realms. Put commas between names of several words.")
    return list(realms)


def conditions(rules: Rules, realms: Sequence[str], typed: str) -> list[str] | None:
    """As a ruleset holds them. A realm may be given by a part of its name."""
    if typed.strip().lower() in ("", NONE):
        return [] if typed.strip() else None
    names, found = [Name(key, rules.realms[key].name) if key in rules.realms else Name(key) for key in realms], []
    for part in filter(None, map(str.strip, re.split("[,;]", typed))):
        try:
            condition = twist.read(part)
        except ValueError as error:
            raise Malformed(f"{error}. Any other rule goes in the note.") from None
        if condition.names_a_realm:
            if not realms:
                raise Malformed("Enter the hole's realms before a condition that names one.")
            condition = replace(condition, subject=match(condition.subject, names, "realm on this hole like").id)
        found.append(condition)
    if contradiction := next(twist.Twist(tuple(found)).contradictions(realms, rules.play.most_stars), None):
        raise Malformed(f"{contradiction}.")
    return list(map(str, found))
