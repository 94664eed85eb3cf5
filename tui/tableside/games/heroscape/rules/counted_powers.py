"""Which powers an attack's odds include, and which they do not."""

from collections.abc import Iterator
from typing import NamedTuple

from tableside.engine import listed
from tableside.games.heroscape.components.powers import UNLISTED
from tableside.games.heroscape.rules.duels import MOMENTS, SIDES, Duel


class CountedPowers(NamedTuple):
    """Every power of the two cards by name, but for the special attacks that were not chosen."""

    counted: list[str]
    not_counted: list[str]
    """They could matter, and the table must apply them."""
    if_ticked: list[str]
    idle: list[str]


def of(duel: Duel) -> CountedPowers:
    powers = duel.rules.powers
    own = {**duel.rules.powers_of(duel.attacker.card), **duel.rules.powers_of(duel.defender.card)}
    left_out = duel.powers_doing("by-hand", *(() if duel.repeated else ("attacks",)))
    held = dict.fromkeys(filter(None, (duel.way.special, *(source.power for source in duel.holding))))
    counted = [key for key in held if key not in left_out]
    unticked = dict.fromkeys(source.power for source in duel.unticked if source.power not in held)
    # The chance of a d20 that is rolled before the attack is not in the odds.
    unrolled = [key for key in unticked if powers[key].results and not powers[key].reading]
    not_counted = list(dict.fromkeys([*(powers[key].name for key in (*left_out, *unrolled)), *_by_hand(duel)]))
    if_ticked = [key for key in unticked if key in own and key not in unrolled]
    specials = (key for key, power in duel.rules.powers_of(duel.attacker.card).items() if power.special)
    told = {*counted, *if_ticked, *specials}
    return CountedPowers(
        [powers[key].name for key in counted],
        not_counted,
        [powers[key].name for key in if_ticked],
        [power.name for key, power in own.items() if key not in told and power.name not in not_counted],
    )


def _by_hand(duel: Duel) -> Iterator[str]:
    rules, special = duel.rules, duel.special
    if duel.way.special and special and (special.repeats or ((special.attacks or special.pool) and not duel.repeated)):
        yield f"the further attacks of {rules.powers[duel.way.special].name}"
    for side in SIDES:
        for name in duel.fighters(side)[0].card.powers:
            power = rules.powers.get(rules.power_id(name) or "")
            if not power or (not (power.effects or power.special) and power.when in MOMENTS[side]):
                yield power.name if power else name
    if duel.attack_dice.doing("poison", "venom", "crush"):  # only the defender's d20 is ever added to
        boosts = (own for ally in duel.attacker.allies for own in rules.powers_of(ally.card).values())
        yield from (own.name for own in boosts if any(one.does == "d20" and one.aura for one in own.effects or ()))


def assumptions(duel: Duel) -> Iterator[str]:
    """What the odds take for granted about a card that is not a classic one."""
    rules, used = duel.rules, {duel.way.special, *(source.power for source in duel.holding)}
    for side in SIDES:
        card = duel.fighters(side)[0].card
        if not rules.is_of_another_set(card):
            continue
        if names := [power.name for key, power in rules.powers_of(card).items() if key in used]:
            yield f"For {card.name} we use the classic {listed(names)}. Check its card."
        wanted = [(own.effect.own if own.side == side else own.effect.foe) or () for own in duel.offered]
        wanted += [duel.special.foe or ()] if duel.special and side == "defender" else []
        asked = {word for traits in wanted for one in traits if UNLISTED not in one for word in one.split()}
        if kinds := [trait.capitalize() for trait in rules.traits if trait in asked]:
            yield f"We take it that {card.name} is not {listed(kinds, 'or')}. Check its card."
