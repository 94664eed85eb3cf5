"""Tokens leaving a region."""

from tableside.engine import counted, replace
from tableside.games.small_world.components.abilities import Loot, Rebirth
from tableside.games.small_world.components.counts import Counts
from tableside.games.small_world.moves import ENCAMPMENT, FACE_DOWN, LAVA, POT, SKAG_ATTACK, WINTER
from tableside.games.small_world.rules import income
from tableside.games.small_world.state import RaceInPlay, Site, State

_OUTLAST_THEIR_HOLDER = (WINTER, POT, LAVA)


def vacated(state: State, region: int) -> State:
    site = state.sites[region]
    kept = tuple(marker for marker in site.markers if marker in _OUTLAST_THEIR_HOLDER)
    return state.with_sites({region: Site(markers=kept, loot=site.loot)})


def driven_out(state: State, region: int, losses: int) -> State:
    """Remove the defenders. The survivors retreat when the turn ends."""
    holder, site = state.holder(region), state.sites[region]
    state = vacated(state, region)
    if holder is None:
        return state
    camps = holder.retreating_camps + site.markers.count(ENCAMPMENT)
    state = state.with_force(holder.race, retreating=holder.retreating + site.tokens - losses, retreating_camps=camps)
    return owing_rebirths(state, holder, losses)


def owing_rebirths(state: State, force: RaceInPlay, losses: int) -> State:
    """Pygmies are owed a roll for each token that they lose."""
    if not state.ability(force, Rebirth):
        return state
    return state.with_turn(rebirths=(*state.turn.rebirths, *[force.race] * losses))


def settling(state: State, counts: Counts) -> State:
    return income.takings(state, counts).with_turn(counts=state.turn.counts + counts)


def coins_on_loot(loot: str | None) -> int:
    return 0 if loot in (None, SKAG_ATTACK, FACE_DOWN) else int(loot or 0)


def collecting_pots(state: State, force: RaceInPlay) -> State:
    if not force.pots:
        return state
    state = state.paying(force.seat, force.pots, f"{counted(force.pots, 'Pot')} of Gold")
    return state.without_markers(state.sites, POT).with_force(force.race, pots=0)


def collecting_loot(state: State, force: RaceInPlay) -> State:
    held = state.held(force.race) if state.ability(force, Loot) else []
    state = settling(state, Counts(loot=sum(coins_on_loot(state.sites[region].loot) for region in held)))
    return state.with_sites({region: replace(state.sites[region], loot=None) for region in held})
