"""Coins: one set of rules for the table and the screen."""

from collections.abc import Mapping

from tableside.engine import counted, replace
from tableside.games.small_world.components.abilities import (
    Income,
    Loot,
    Mercenaries,
    Pots,
    Slings,
    Stipend,
    Toll,
    Winter,
)
from tableside.games.small_world.components.counts import Counts, in_words
from tableside.games.small_world.ruleset import OWN_LOOT_PAYS
from tableside.games.small_world.state import RaceInPlay, State


def takings(state: State, counts: Counts) -> State:
    """What conquests bring and cost. On screen each is settled at once, and at the table with the score."""
    if not (counts.slings or counts.pots_taken or counts.loot or counts.hired):
        return state
    seat, active = state.seat, state.active(state.seat)
    for tile, slings in state.abilities(active, Slings) if active else ():
        state = state.paying(seat, slings.coins * counts.slings, f"{tile.name}, {counted(counts.slings, 'shot')}")
    if counts.pots_taken and (owner := pot_owner(state)):
        state = state.with_force(owner.race, pots=max(0, owner.pots - counts.pots_taken))
        state = state.paying(seat, counts.pots_taken, f"{counted(counts.pots_taken, 'Pot')} of Gold taken")
    state = state.paying(seat, counts.loot if state.has_had_loot else 0, "Loot")
    for tile, mercenaries in state.abilities(active, Mercenaries) if active else ():
        state = state.paying(seat, -mercenaries.coins * counts.hired, f"{tile.name}, hired {counts.hired}×")
    return state


def paying_toll(state: State, defender: RaceInPlay, regions: int) -> State:
    """The attacker pays the toll, or as much of it as they have."""
    for tile, toll in state.abilities(defender, Toll) if defender.seat != state.seat else ():
        due = toll.coins * regions
        coins = due if state.can_pay(state.seat, due) else max(0, int(state.coins(state.seat)))
        state = state.paying(state.seat, -coins, f"{tile.name}, to {state.players[defender.seat]}")
        state = state.paying(defender.seat, coins, f"{tile.name}, from {state.players[state.seat]}")
    return state


def scoring(state: State, counts: Counts, by_race: Mapping[str, Counts] | None = None) -> State:
    """The end of a turn. `by_race` has each race's own counts, where the map knows them."""
    seat = state.seat
    state = state.paying(seat, counts.regions, in_words(counts.regions, "regions"))
    state = state.paying(seat, counts.declined, in_words(counts.declined, "declined"))
    for force in state.forces_of(seat):
        told = replace(counts, regions=counts.declined) if force.is_declined else counts
        own = by_race[force.race] if by_race else told
        for tile, ability in (*state.abilities(force, Income), *state.abilities(force, Stipend)):
            assert isinstance(ability, Income | Stipend)
            coins, why = ability.pay(own, force.turns == 0)
            state = state.paying(seat, coins, f"{tile.name}, {why}" if why else tile.name)
    if winter(state):
        state = state.paying(seat, -counts.winter, f"Winter on {in_words(counts.winter, 'regions')}")
    state = _placing_pots(state, counts.pots)
    return replace(state, last_counts=state.last_counts.setting(seat, Counts.copied_from(counts)))


def at_the_table(state: State, counts: Counts) -> State:
    return scoring(_settling_conquests(state, counts), counts)


def as_counted(state: State, coins: int, counts: Counts) -> State:
    """Score an income that the player added up. `counts` are only those that touch other players or later turns."""
    return _placing_pots(_settling_conquests(state, counts).paying(state.seat, coins, "as counted"), counts.pots)


def _settling_conquests(state: State, counts: Counts) -> State:
    state = takings(state, counts)
    for defender in toll_takers(state)[:1]:
        state = paying_toll(state, defender, counts.corrupt)
    return state


def _placing_pots(state: State, pots: int) -> State:
    if not ((active := state.active(state.seat)) and state.ability(active, Pots)):
        return state
    return replace(state.with_force(active.race, pots=pots), pots_placed=state.pots_placed + pots)


def toll_takers(state: State) -> list[RaceInPlay]:
    return [force for force in state.forces if force.seat != state.seat and state.ability(force, Toll)]


def pots_left(state: State, force: RaceInPlay) -> int:
    pots = state.ability(force, Pots)
    return max(0, pots.count - state.pots_placed) if pots else 0


def is_loot_due(state: State) -> bool:
    """Whether the player in turn takes their own Loot: on declining, or after their last turn."""
    if state.turn.phase == "declined":
        return any(state.ability(replace(force, is_declined=False), Loot) for force in state.declined(state.seat)[-1:])
    return state.round >= state.rounds and state.ability(state.active(state.seat), Loot) is not None


def relevant(state: State) -> tuple[list[str], list[str]]:
    """The counts that can pay this player: through their own races, and through those of their opponents."""
    seat, active, owner = state.seat, state.active(state.seat), pot_owner(state)
    forces, takes_own_loot = state.forces_of(seat), is_loot_due(state)
    own: dict[str, object] = {
        "regions": active,
        "declined": state.declined(seat) or (active and seat in state.untold_races),
    }
    own |= {income.per: True for force in forces for _, income in state.abilities(force, Income)}
    own |= {
        "slings": state.ability(active, Slings),
        "hired": state.ability(active, Mercenaries),
        "pots": active and pots_left(state, active) and state.round < state.rounds,
        "loot": takes_own_loot,
    }
    may_take_loot = state.loot_owner != seat or OWN_LOOT_PAYS in state.rules.old_rules
    caused = {
        "corrupt": toll_takers(state),
        "pots_taken": owner and owner.pots,
        "loot": state.has_had_loot and may_take_loot and not takes_own_loot,
        "winter": winter(state) and any(not state.ability(force, Winter) for force in forces),
    }
    return [name for name, pays in own.items() if pays], [name for name, pays in caused.items() if pays]


def winter(state: State) -> Winter | None:
    """The Winter that can cost the player in turn coins."""
    found = ((force.seat, own) for force in state.forces for _, own in state.abilities(force, Winter))
    return next((own for seat, own in found if seat == state.seat or not own.spares_opponents), None)


def pot_owner(state: State) -> RaceInPlay | None:
    """The opponent whose Pots of Gold are on the map. The player in turn has collected their own."""
    others = (force for force in state.forces if force.seat != state.seat)
    return next((force for force in others if force.pots or state.ability(force, Pots)), None)
