"""Face-down Loot is the one secret. Coins are kept out of sight, but every payment is made in the open."""

from tableside.engine import replace
from tableside.games.small_world.moves import FACE_DOWN
from tableside.games.small_world.state import State


def view(state: State, seat: int | None) -> State:
    if state.loot_owner in (None, seat) or state.is_over:
        return state
    hidden = {region: replace(site, loot=FACE_DOWN) for region, site in state.sites.items() if site.loot}
    seen = list(state.loot_drawn)
    for token in (state.sites[region].loot for region in hidden):
        if token in seen:
            seen.remove(token)
    state = replace(state.with_sites(hidden), loot_drawn=(*sorted(seen), *[FACE_DOWN] * len(hidden)))
    gamble = state.turn.conquests.gamble if state.turn.conquests else None
    return state.with_conquests(gamble=replace(gamble, loot=FACE_DOWN)) if gamble and gamble.loot else state


def loot_seen_by(state: State, seat: int) -> dict[int, str]:
    """The Loot on the map that this player may look at, by region."""
    return {region: site.loot for region, site in state.sites.items() if site.loot and state.loot_owner == seat}
