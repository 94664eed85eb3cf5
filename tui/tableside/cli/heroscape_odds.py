"""`odds`: a Heroscape attack outside a game, from dice counts or between two cards."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction

from tableside.cli.output import say, warn
from tableside.engine.errors import Malformed, Unknown
from tableside.engine.immutable import replace
from tableside.engine.names import Name, match
from tableside.engine.numbers import percent, show
from tableside.games.heroscape.description import attack_phrases
from tableside.games.heroscape.rules import army_list, counted_powers, odds
from tableside.games.heroscape.rules.duels import Ally, Condition, Duel, Fighter, Side
from tableside.games.heroscape.ruleset import Rules

_BAR_WIDTH = 40
_EVERY_AURA = ("yours", "friendly", "spirit")


def print_dice(rules: Rules, attack: int, defense: int, as_json: bool) -> None:
    chances = odds.wounds(rules.play, attack, defense)
    if as_json:
        say(json.dumps(_of_wounds(chances)))
        return
    hits = percent(odds.at_least(chances, 1))
    say(f"{attack} attack dice against {defense}: wounds {hits}, {show(odds.mean(chances))} on average")
    _print_bars(chances)


def read_duel(
    rules: Rules,
    cards: Sequence[str],
    *,
    is_far: bool,
    higher: Side | None,
    special: str | None,
    has: Mapping[Side, Sequence[str]],
) -> Duel:
    """Raises a `Refusal` for a name that fits nothing."""
    attacker, defender = (_fighter(rules, text) for text in cards)
    duel = Duel(rules, attacker, defender, is_far=is_far, higher=higher)
    if special is not None:
        names = {way.special: Name(way.special, rules.powers[way.special].name) for way in duel.ways if way.special}
        if not names:
            raise Unknown(f"{attacker.card.title} has no special attack that the app knows.")
        chosen = match(special, list(names.values()), "special attack").id
        duel = replace(duel, way=next(way for way in duel.ways if way.special == chosen))
    for side, texts in has.items():
        for text in texts:
            duel = _having(duel, side, text)
    return duel


def _fighter(rules: Rules, text: str) -> Fighter:
    item = army_list.read_item(rules, text)
    for remark in item.remarks:
        warn(remark)
    return Fighter(item.card, rules.cards[item.card], rules.cards[item.card].life)


def _having(duel: Duel, side: Side, text: str) -> Duel:
    """With a condition met, or counted as in `Shield Wall=2`. It is named by its power, or by its own words."""
    rules, fighter = duel.rules, getattr(duel, side)
    typed, _, number = text.partition("=")
    asked = next(
        (own for own in duel.conditions if (own.side, own.text.lower()) == (side, typed.strip().lower())), None
    )
    if asked is None:
        key = match(typed.strip(), [Name(key, power.name) for key, power in rules.powers.items()], "power").id
        typed = rules.powers[key].name
        if not _conditions(duel, side, key):
            duel = replace(duel, **{side: fighter._replace(allies=(*fighter.allies, _giver(rules, fighter, key)))})
        asked = next(iter(_conditions(duel, side, key)), None)
    if asked is None:
        raise Malformed(f"{typed} has no condition that matters to the {side} in this attack.")
    answers = {str(count): count for count in range(asked.least, asked.most + 1)}
    if (answer := answers.get(number.strip() or str(max(1, asked.least)))) is None:
        raise Malformed(f"{typed} takes a number from {asked.least} to {asked.most}.")
    return duel.answering(asked, answer)


def _conditions(duel: Duel, side: Side, key: str) -> list[Condition]:
    sources = (source for source in duel.sources if (source.side, source.power) == (side, key))
    return list(dict.fromkeys(condition for source in sources for condition in source.conditions))


def _giver(rules: Rules, fighter: Fighter, key: str) -> Ally:
    """The card whose aura it is. That can be the figure's own only if an army may have two figures of it."""
    own, power = fighter.card, rules.powers[key]
    has_company = own.figures > 1 or own.rarity != "unique"
    givers = (card for card in rules.cards.values() if key in rules.powers_of(card) and (card != own or has_company))
    giver = next(givers, None)
    if giver is None and any(effect.aura for effect in power.effects or ()):
        raise Malformed(f"{power.name} serves other figures, and not {own.title} itself.")
    return Ally(giver or own, _EVERY_AURA, only=key)


def print_duel(duel: Duel, as_json: bool) -> None:
    if as_json:
        say(json.dumps(_of_a_duel(duel)))
        return
    titles = f"{duel.attacker.card.title} on {duel.defender.card.title}"
    say(f"{titles}, {attack_phrases.distance(duel.is_far)}: {attack_phrases.way(duel)}")
    say(attack_phrases.chances(duel))
    if not duel.obstacle:
        _print_bars(duel.odds.wounds)
    for heading, names in attack_phrases.powers(duel):
        say(f"{heading}: {names}")
    for side, key in dict.fromkeys((source.side, source.power) for source in duel.sources):
        for index, asked in enumerate(_conditions(duel, side, key)):
            name = asked.text if index else duel.rules.powers[key].name
            say(f"{asked.text}: {attack_phrases.answer(duel, asked)} (--{asked.side}-has {json.dumps(name)})")
    for other in duel.each_way:
        if other is not duel:
            say(f"{attack_phrases.way(other)} instead: {attack_phrases.chances(other)}")


def _of_a_duel(duel: Duel) -> dict[str, object]:
    found, account = duel.odds, counted_powers.of(duel)
    figures = _of_wounds(found.wounds) | {
        "destroys": float(found.destroys),
        "struck_back": float(found.struck_back),
        "attacker_destroyed": float(found.attacker_destroyed),
        "dice": [duel.attack_dice.attack, duel.attack_dice.defense],
    }
    return (dict.fromkeys(figures) if duel.obstacle else figures) | {
        "powers": account.counted,
        "not_counted": account.not_counted,
        "if_ticked": account.if_ticked,
        "no_effect": account.idle,
        "assumed": list(counted_powers.assumptions(duel)),
        "forbidden": duel.obstacle,
    }


def _of_wounds(chances: Sequence[Fraction]) -> dict[str, object]:
    return {"wounds": list(map(float, chances)), "exact": list(map(str, chances)), "mean": float(odds.mean(chances))}


def _print_bars(chances: Sequence[Fraction]) -> None:
    for count, chance in enumerate(chances):
        say(f"{count:>3} {percent(chance):>6} {'█' * round(chance * _BAR_WIDTH)}".rstrip())
