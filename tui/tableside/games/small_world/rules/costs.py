"""What a conquest costs, and the die's odds: for the map and for the table's calculator."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from functools import cached_property

from tableside.engine import counted, frozen
from tableside.games.small_world.components.abilities import Catapult, Discount, Ground, Mercenaries
from tableside.games.small_world.moves import ENCAMPMENT, FORTRESS, LAIR, WINTER
from tableside.games.small_world.state import RaceInPlay, Site, State

DEFENCES = (ENCAMPMENT, FORTRESS, LAIR, WINTER)


@frozen()
class Cost:
    terms: Sequence[tuple[int, str]]

    @cached_property
    def tokens(self) -> int:
        return max(1, sum(amount for amount, _ in self.terms))

    def less(self, tokens: int, reason: str) -> "Cost":
        return Cost([*self.terms, (-tokens, reason)]) if tokens else self

    def __str__(self) -> str:
        (base, why), *others = self.terms
        parts = [
            f"{base} {why}".strip(),
            *(f"{'+' if amount > 0 else '−'} {abs(amount)} {why}" for amount, why in others),
        ]
        total = sum(amount for amount, _ in self.terms)
        floor = ", but at least 1" if total < 1 else ""
        return f"{' '.join(parts)} = {total}{floor}".replace("= -", "= −") if others else f"{parts[0]}{floor}"


def cost(state: State, attacker: RaceInPlay | None, ground: Ground, site: Site) -> Cost:
    terrain = state.rules.terrains[ground.terrain]
    defenders = state.rules.races[site.race].name if site.race else counted(site.tokens, "token").partition(" ")[2]
    discounts = state.abilities(attacker, Discount) if attacker else ()
    terms: Iterable[tuple[int, str]] = (
        (site.tokens, defenders),
        (int(site.has_tribe), "Lost Tribe"),
        (terrain.defence, terrain.name),
        *((site.markers.count(marker), marker.capitalize()) for marker in DEFENCES if marker in site.markers),
        *((-d.tokens, tile.name) for tile, d in discounts if d.applies_to(ground)),
    )
    return Cost([(state.rules.play.base_cost, ""), *(term for term in terms if term[0])])


def helpers(state: State, attacker: RaceInPlay | None) -> dict[str, int]:
    """The tokens that the Catapult or Mercenaries would save, by the name of the power."""
    found = (*state.abilities(attacker, Catapult), *state.abilities(attacker, Mercenaries)) if attacker else ()
    return {tile.name: ability.tokens for tile, ability in found if isinstance(ability, Catapult | Mercenaries)}


def at_the_table(
    state: State, attacker: RaceInPlay | None, ground: Ground, tokens: int, markers: int, used: Collection[str]
) -> Cost:
    """The cost of a region that the table describes. `used` are among the attacker's `helpers`."""
    total = cost(state, attacker, ground, Site(tokens=tokens)).less(-markers, "markers")
    for name, saved in helpers(state, attacker).items():
        total = total.less(saved if name in used else 0, name)
    return total


def chance(state: State, short: int) -> Fraction:
    """The chance that the die shows at least `short`."""
    die = state.rules.play.die
    return Fraction(sum(pips >= short for pips in die), len(die))


def odds(state: State, short: int) -> str:
    die = state.rules.play.die
    return f"{sum(pips >= short for pips in die)} in {len(die)}"


def odds_by_shortfall(state: State) -> str:
    return "; ".join(f"{short} short, {odds(state, short)}" for short in range(1, max(1, *state.rules.play.die) + 1))
