"""What happens when a region is taken."""

from tableside.engine import replace
from tableside.games.small_world.components.abilities import Holes, Lairs, Loot, NoLosses, Undying
from tableside.games.small_world.components.counts import Counts
from tableside.games.small_world.moves import DRAGON, HOLE, LAIR, POT, SKAG_ATTACK, SORCERY, Attack
from tableside.games.small_world.rules import clearing, declining, income
from tableside.games.small_world.rules.reach import reach_in
from tableside.games.small_world.ruleset import OWN_LOOT_PAYS
from tableside.games.small_world.state import State


def all_loot(state: State) -> list[str]:
    """Every Loot token of the conquering race."""
    loot = state.ability(state.attacker, Loot)
    return [*map(str, loot.coins), *[SKAG_ATTACK] * loot.attacks] if loot else []


def loot_pile(state: State) -> list[str]:
    """The Loot tokens that are left to draw."""
    pile = all_loot(state)
    for token in state.loot_drawn:
        if token in pile:
            pile.remove(token)
    return pile


def leaves_loot_lying(state: State, region: int) -> bool:
    """Whether the Loot stays in the region. It goes only to an opponent of the player who placed it."""
    is_own = state.sites[region].loot is not None and state.loot_owner == state.seat
    return is_own and OWN_LOOT_PAYS not in state.rules.old_rules


def conquered(state: State, move: Attack, tokens: int, *, hires: bool = False) -> State:
    region, site, defender = move.region, state.sites[move.region], state.holder(move.region)
    is_slung = move.by in (None, DRAGON) and region in reach_in(state).by_sling
    state = _noted(state, move)
    loot = None if leaves_loot_lying(state, region) else site.loot
    if loot == SKAG_ATTACK and state.ability(defender, Loot):
        return _repelled(state, region)
    counts = Counts(
        slings=int(is_slung), hired=int(hires), pots_taken=site.markers.count(POT), loot=clearing.coins_on_loot(loot)
    )
    state = clearing.settling(state, counts)
    if defender:
        before = state.coins(state.seat)
        state = income.paying_toll(state, defender, 1)
        state = state.with_turn(counts=state.turn.counts + Counts(corrupt=int(state.coins(state.seat) < before)))
    state = clearing.driven_out(state, region, _losses(state, move))
    state = state.with_conquests(nonempty=state.conquests.nonempty + bool(site.tokens or site.has_tribe))
    return declining.without_the_wiped_out(_moved_in(state, move, tokens))


def _noted(state: State, move: Attack) -> State:
    """Record the attempt. Won or lost, it uses up what works once a turn, and rules out peace."""
    conquests, defender = state.conquests, state.holder(move.region)
    victim = {defender.seat} if defender and not defender.is_declined else set()
    return state.with_conquests(
        has_begun=True,
        roll=None,
        attacked=conquests.attacked | victim,
        converted=conquests.converted | (victim if move.by == SORCERY else set()),
        spent=conquests.spent | ({move.by} if move.by else set()),
    )


def _repelled(state: State, region: int) -> State:
    attacker = state.attacker
    losses = min(1, attacker.hand)
    state = state.with_sites({region: replace(state.sites[region], loot=None)})
    state = state.with_conquests(repelled=state.conquests.repelled | {region})
    return clearing.owing_rebirths(state.with_force(attacker.race, hand=attacker.hand - losses), attacker, losses)


def _losses(state: State, move: Attack) -> int:
    defender, tokens = state.holder(move.region), state.sites[move.region].tokens
    if defender is None or (state.ability(defender, NoLosses) and move.by != SORCERY):
        return 0
    return tokens if defender.is_declined and not state.ability(defender, Undying) else 1


def _moved_in(state: State, move: Attack, tokens: int) -> State:
    attacker, holes = state.attacker, state.ability(state.attacker, Holes)
    lying = state.sites[move.region].loot if leaves_loot_lying(state, move.region) else None
    site = replace(state.sites[move.region].without(POT), race=attacker.race, tokens=max(1, tokens), loot=lying)
    if holes and attacker.conquests < holes.count:
        site = site.with_marker(HOLE)
    if state.ability(attacker, Lairs):
        site = site.with_marker(LAIR)
    if move.by == DRAGON:
        state, site = state.without_markers(state.held(attacker.race), DRAGON), site.with_marker(DRAGON)
    if move.loot is not None and lying is None and state.ability(attacker, Loot):
        state, site = replace(state, loot_drawn=(*state.loot_drawn, move.loot)), replace(site, loot=move.loot)
    hand = attacker.hand - (tokens if move.by != SORCERY else 0)
    return state.with_sites({move.region: site}).with_force(attacker.race, hand=hand, conquests=attacker.conquests + 1)
