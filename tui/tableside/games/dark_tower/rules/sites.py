"""Using the site tokens. Our ruling: the three spaces at a site's corner are the ones adjacent to it."""

from collections.abc import Sequence

from tableside.engine import Move, Rule, RuleTable, Unknown, always, counted, listed, replace, with_item
from tableside.games.dark_tower.components.stock import Stock
from tableside.games.dark_tower.moves import Altar, Invoke, Menhir, Statue, Workshop
from tableside.games.dark_tower.rules import actions, holdings
from tableside.games.dark_tower.ruleset import SiteToken
from tableside.games.dark_tower.state import Site, State

STATUE_USES = tuple(map(Statue, "234"))

_MOVES: dict[str, tuple[type[Move], ...]] = {
    "altar": (Altar, Invoke),
    "menhir": (Menhir,),
    "workshop": (Workshop,),
    "statue": (Statue,),
}


def move_kinds(state: State) -> tuple[type[Move], ...]:
    """The site moves that are open. While the spoils are split, a reward may still remove a skull."""
    moves = _MOVES[state.site_token.kind] if state.sites and state.site_token else ()
    if state.tracks_part:  # the other sites hold nothing to count
        return tuple(move for move in moves if move in (Altar, Invoke))
    return tuple(move for move in moves if state.phase == "turn" or move is Altar)


def statue_price(move: Statue) -> Stock:
    return Stock(spirit=int(move.level) if move.level.isdigit() else 0)


def place(state: State, site: Site) -> str:
    return listed(state.rules.spaces[space].name for space in site.corner) or "place not noted"


def with_skulls(state: State, number: int, count: int) -> State:
    return replace(state, sites=with_item(state.sites, number - 1, state.sites[number - 1]._replace(skulls=count)))


def _token(state: State) -> SiteToken:
    assert state.site_token
    return state.site_token


def _numbered(state: State, number: int) -> Site:
    if number > len(state.sites):
        raise Unknown(f"There is no site {number}; the board has {len(state.sites)}.")
    return state.sites[number - 1]


def _too_far(state: State, sites: Sequence[Site], at: str | None) -> str | None:
    """Whether a site is out of reach. A place that was not noted counts as in reach."""
    if at is None or any(at in site.corner or not site.corner for site in sites):
        return None
    return f"{state.rules.spaces[at].name} is not one of the three spaces at the {_token(state).name}."


def _just_removed(state: State, site: Site) -> list[str]:
    kingdoms = {state.rules.spaces[space].kingdom for space in site.corner}
    return [kingdom for kingdom in state.turn.removed if kingdom in kingdoms or not kingdoms]


def _altar(state: State, move: Altar) -> State:
    site, removed = _numbered(state, move.site), list(state.turn.removed)
    for kingdom in _just_removed(state, site)[: move.count]:
        removed.remove(kingdom)
    if state.on_screen:
        state = state.with_skulls(supply=max(0, state.skulls.supply - move.count))
    return with_skulls(state.with_turn(removed=tuple(removed)), move.site, site.skulls + move.count)


def _altar_objection(state: State, move: Altar) -> str | None:
    site, token = _numbered(state, move.site), _token(state)
    if site.skulls + move.count > token.holds:
        return f"A {token.name} holds {counted(token.holds, 'skull')}, and this one has {site.skulls}."
    if state.on_screen and move.count > (removed := len(_just_removed(state, site))):
        return f"It takes only skulls removed from its own kingdom's buildings: {removed} this turn."
    return None


def _invoke(state: State, move: Invoke) -> State:
    there = _numbered(state, move.site).skulls
    if state.on_screen:
        state = state.with_skulls(supply=state.skulls.supply + min(there, move.count))
    state = state.with_news(f"+{move.count} Wild for this heroic action.")
    return with_skulls(state, move.site, max(0, there - move.count))


def _invoke_objection(state: State, move: Invoke) -> str | None:
    site = _numbered(state, move.site)
    if taken := state.turn.heroic_action:
        return f"An altar's skulls help a heroic action, and this turn's {taken} is over. Use them before you enter it."
    return f"It has {counted(site.skulls, 'skull')}." if move.count > site.skulls else _too_far(state, [site], move.at)


def _menhir(state: State, move: Menhir) -> State:
    return holdings.paying(state.with_turn(has_every_terrain=True), state.seat, _token(state).price.stock)


def _menhir_objection(state: State, move: Menhir) -> str | None:
    return _too_far(state, state.sites, move.at) or holdings.price_objection(
        state, state.seat, _token(state).price.stock
    )


def _workshop(state: State, move: Workshop) -> State:
    state = state.with_turn(reinforces=state.turn.reinforces + 1)
    return holdings.gain(state, state.seat, state.rules.buildings[move.building].free.stock, move)


def _workshop_objection(state: State, move: Workshop) -> str | None:
    no_gain = holdings.gain_objection(state, state.seat, state.rules.buildings[move.building].free.stock, move)
    return _too_far(state, state.sites, move.at) or actions.reinforce_spent(state) or no_gain


def _statue(state: State, move: Statue) -> State:
    state = holdings.paying(state, state.seat, statue_price(move))
    return state.with_news("Take the foe off the board, and remove it in the game's app too.")


def _statue_objection(state: State, move: Statue) -> str | None:
    if not move.level.isdigit():
        return f"A {_token(state).name} cannot remove the adversary."
    if state.turn.is_under_way:
        return f"A {_token(state).name} is used at the start of the turn."
    return _too_far(state, state.sites, move.at) or holdings.price_objection(state, state.seat, statue_price(move))


RULES: RuleTable[State] = {
    Altar: Rule(_altar, _altar_objection, lambda state: map(Altar, range(1, len(state.sites) + 1))),
    Invoke: Rule(_invoke, _invoke_objection, lambda state: map(Invoke, range(1, len(state.sites) + 1))),
    Menhir: Rule(_menhir, _menhir_objection, always(Menhir())),
    Workshop: Rule(_workshop, _workshop_objection, lambda state: map(Workshop, state.rules.buildings)),
    Statue: Rule(_statue, _statue_objection, always(*STATUE_USES)),
}
