"""An attack's odds in words, for the screen, `--plain` and the command line."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tableside.engine import counted, listed, percent, write_decimal
from tableside.games.heroscape.rules import counted_powers, odds
from tableside.games.heroscape.rules.attack_dice import Result, RollDue
from tableside.games.heroscape.rules.duels import Condition, Duel
from tableside.games.heroscape.rules.next_attack import AttackCount
from tableside.games.heroscape.ruleset import Rules

HEIGHTS = {"": "neither", "attacker": "attacker", "defender": "defender"}
COUNTED, NOT_COUNTED, IF_TICKED, IDLE = "Counted", "Not counted", "Only if you say so", "No effect here"
ASSUMED = "Assumed"


def of_dice(attack: int, defense: int, wounds: Sequence[Fraction], more: str = "") -> str:
    hits, mean = percent(odds.at_least(wounds, 1)), write_decimal(odds.mean(wounds), places=2)
    return f"{counted(attack, 'die', 'dice')} against {defense}: wounds {hits}{more}; {mean} wounds on average"


def chances(duel: Duel) -> str:
    if duel.obstacle:
        return duel.obstacle
    found, attack_dice = duel.odds, duel.attack_dice
    text = of_dice(attack_dice.attack, attack_dice.defense, found.wounds, f", destroys {percent(found.destroys)}")
    return " ".join([f"{text}.", *consequences(duel)])


def consequences(duel: Duel) -> Iterator[str]:
    if duel.attack_dice.doing("kill-or-die"):
        yield f"Unless its target dies, the attacker is destroyed: {percent(duel.odds.attacker_destroyed)}."
    elif duel.odds.struck_back:
        back, fatal = percent(duel.odds.struck_back), percent(duel.odds.attacker_destroyed)
        yield f"The attacker is struck back {back}, and destroyed {fatal}."
    if duel.repeated:
        yield f"With all {duel.repeated} attacks of a turn, it destroys {percent(duel.destroys_in_a_turn)}."


def way(duel: Duel) -> str:
    if not (duel.way.special and duel.special):
        return "Normal attack"
    name = duel.rules.powers[duel.way.special].name.removesuffix(" Special Attack")
    return f"{name}, {counted(duel.way.dice, 'die', 'dice')}" if duel.special.dice[1:] else name


def which_attack(count: AttackCount) -> str:
    """The one that comes next."""
    number = f"Attack {count.made + 1} of"
    if count.is_complete:
        return f"{number} {count.due}: it needs a power"
    return f"{number} {counted(count.figures, 'figure') if count.due == count.figures else count.due}"


def all_made(count: AttackCount) -> str:
    if count.made > count.due:
        return f"That was attack {count.made} of {count.due}, which needs a power."
    made = f"All {count.due} attacks are" if count.due > 1 else "Its one attack is"
    return f"{made} made. Only a power adds more."


def distance(is_far: bool) -> str:
    return "at range" if is_far else "adjacent"


def powers(duel: Duel) -> Iterator[tuple[str, str]]:
    """Every power of the two cards under a heading, and the auras that matter."""
    groups = zip((COUNTED, NOT_COUNTED, IF_TICKED, IDLE), counted_powers.of(duel), strict=True)
    yield from ((heading, f"{listed(names)}.") for heading, names in groups if names)
    yield from ((ASSUMED, text) for text in counted_powers.assumptions(duel))


def answer(duel: Duel, condition: Condition) -> str:
    given = duel.answer(condition)
    return str(given) if condition.most > 1 else "yes" if given else "no"


def result(rolled: Result) -> str:
    dealt = (rolled.wounds, "target"), (rolled.struck_back, "attacker")
    return listed(f"{counted(n, 'wound')} on the {whom}" for n, whom in dealt if n) or "no wound on the target"


def further_roll(rules: Rules, due: RollDue) -> str:
    power = rules.powers[due.power]
    if not due.dice:
        return f"The d{rules.play.initiative_die} for {power.name}"
    signs = "Shields" if power.reading and power.reading.does == "reroll" else "Skulls"
    return f"{signs} on the {counted(due.dice, 'die', 'dice')} for {power.name}"
