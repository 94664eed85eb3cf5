"""What a turn's score asks at the table, in the form and in questions alike."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from tableside.engine import Item, Menu, NumberQuestion, Reply, replace
from tableside.games.small_world.components.abilities import Income, Loot, Toll
from tableside.games.small_world.components.counts import HOLDINGS, Counts
from tableside.games.small_world.moves import Score, ScoreCoins
from tableside.games.small_world.rules import income
from tableside.games.small_world.state import RaceInPlay, State


class Asked(NamedTuple):
    label: str
    """It names the race whose regions count, since a player may have two or three."""
    highest: int = 9


COUNTS = {
    "regions": Asked("Regions of the {}", 19),
    "declined": Asked("Regions in decline", 19),
    "farmland": Asked("Farmland of the {}"),
    "forest": Asked("Forests of the {}"),
    "hill": Asked("Hills of the {}"),
    "swamp": Asked("Swamps of the {}"),
    "mountain": Asked("Mountains of the {}"),
    "mines": Asked("Mines of the {}"),
    "magic": Asked("Magic sources of the {}"),
    "caverns": Asked("Caverns of the {}"),
    "nonempty": Asked("Non-empty regions conquered", 19),
    "fortresses": Asked("Fortresses"),
    "slings": Asked("Conquests by sling"),
    "hired": Asked("Times Mercenaries were hired"),
    "pots": Asked("Pots of Gold placed", 19),
    "corrupt": Asked("Regions taken from {}"),
    "pots_taken": Asked("Pots of Gold taken", 19),
    "loot": Asked("Coins on Loot taken"),
    "winter": Asked("Your regions under Winter"),
}
BESIDE_A_TOTAL = ("pots", "corrupt", "pots_taken")
_EVENTS = ("slings", "hired", "pots", "loot")


def asked(state: State) -> list[str]:
    """Only what can pay, with the player's own counts first."""
    own, caused = income.relevant(state)
    return [*(name for name in COUNTS if name in own), *caused]


def not_carried_over(state: State) -> list[str]:
    """The counts that the player's own abilities call for, and that no earlier turn can suggest."""
    active, last = state.active(state.seat), carried_over(state)
    paid: list[str] = [pay.per for _, pay in state.abilities(active, Income)] if active else []
    paid += [name for name in income.relevant(state)[0] if name in _EVENTS]
    is_fresh = active is not None and (state.turn.has_new_race or active.copied or state.seat not in state.last_counts)
    return [name for name in paid if not last[name] and (is_fresh or name not in HOLDINGS)]


def label(state: State, count: str) -> str:
    if count == "corrupt":
        tolls = (tile.name for force in income.toll_takers(state) for tile, _ in state.abilities(force, Toll))
        return COUNTS[count].label.format(next(tolls, ""))
    if count == "loot" and income.is_loot_due(state):
        return "Coins on your own Loot"
    if count == "loot" and not any(state.ability(force, Loot) for force in state.forces):
        return "Coins on abandoned Loot taken"
    newest_first = state.forces_of(state.seat)[::-1]
    paid = (f for f in newest_first if any(pay.per == count for _, pay in state.abilities(f, Income)))
    force = next(paid, state.active(state.seat))
    return COUNTS[count].label.format(state.name(force) if force else "")


def carried_over(state: State) -> Counts:
    """Holdings start as they were last turn, and one-off counts at 0."""
    last = state.last_counts.get(state.seat, Counts())
    # A Stout race declines after its scoring, so its regions were last counted as active.
    if state.turn.phase == "declined" or (state.turn.has_new_race and last.regions):
        kept = last.declined if len(state.declined(state.seat)) > 1 else 0
        return Counts(declined=last.regions + kept, mines=last.mines, winter=last.winter)
    if state.turn.has_new_race:
        return Counts(declined=last.declined, mines=last.mines, winter=last.winter)
    return Counts(**{name: last[name] for name in HOLDINGS})


def by_counts(state: State) -> Reply:
    usual = carried_over(state)

    def ask(move: Score, names: list[str]) -> Reply:
        if not names:
            return _wiped_out(state, move, state.declined(state.seat))
        return _count(state, names[0], usual[names[0]], lambda given: ask(replace(move, **given), names[1:]))

    return ask(Score(), asked(state))


def by_total(state: State) -> Reply:
    beside = [name for name in asked(state) if name in BESIDE_A_TOTAL]

    def ask(move: ScoreCoins, names: list[str]) -> Reply:
        return _count(state, names[0], 0, lambda given: ask(replace(move, **given), names[1:])) if names else move

    question = f"Income{', without Corrupt and Pots of Gold' if beside else ', added up'}?"
    return NumberQuestion(question, lambda coins: ask(ScoreCoins(coins=coins), beside), lowest=-99)


def _count(state: State, name: str, usual: int, then: Callable[[dict[str, Any]], Reply]) -> NumberQuestion:
    highest = max(COUNTS[name].highest, usual)
    return NumberQuestion(f"{label(state, name)}?", lambda count: then({name: count}), highest, usual=usual)


def _wiped_out(state: State, move: Score, standing: list[RaceInPlay]) -> Reply:
    """The count of declined regions tells which races are gone, unless there are several."""
    if not move.declined:
        return replace(move, gone=tuple(force.race for force in standing))
    if len(standing) < 2:
        return move

    def without(force: RaceInPlay) -> Reply:
        others = [other for other in standing if other != force]
        return _wiped_out(state, replace(move, gone=(*move.gone, force.race)), others)

    declined = state.declined(state.seat)
    items = (
        Item(declined.index(force) + 1, f"The {state.name(force)} hold no region", partial(without, force))
        for force in standing
    )
    return Menu("Has a declined race been wiped out?", [Item(0, "No, each still holds a region", move), *items])
