"""The banner action, the Ascetic's virtues and the Tinkerer's upgrades."""

from collections.abc import Iterator

from tableside.engine import NAME_CHARACTERS, FrozenMap, Malformed, Rule, RuleTable, always, counted, replace
from tableside.games.dark_tower.moves import Battle, Lock, NameVirtues, Quest, TakeBanner, Upgrade
from tableside.games.dark_tower.rules import geography, holdings, skulls
from tableside.games.dark_tower.state import Gear, State

_DETAILS = {"plain": (), "ship": ("to",), "terrain": ("terrain",), "skull": ("on", "at")}

# The banner


def banner_range(state: State, seat: int) -> int:
    printed = state.card(seat).banner.range
    return state.virtue_count(seat) if printed == "virtues" else printed


def ship_destinations(state: State) -> list[str]:
    """Where the Brinewraith can sail. From a place that was not noted, that is anywhere."""
    if not state.ship:
        return sorted(state.rules.spaces)
    reach = banner_range(state, state.seat)
    return sorted(space for space, away in geography.distances(state.rules, state.ship).items() if away <= reach)


def _banner(state: State, move: TakeBanner) -> State:
    banner = state.card(state.seat).banner
    state = holdings.gain(state.with_turn(has_bannered=True, terrain=move.terrain), state.seat, banner.gain.stock, move)
    if banner.kind == "ship":
        return replace(state, ship=move.to)
    return skulls.removing(state, move.on, 1) if move.on else state


def _banner_objection(state: State, move: TakeBanner) -> str | None:
    banner, reach = state.card(state.seat).banner, banner_range(state, state.seat)
    for detail in ("to", "terrain", "on", "at"):
        if getattr(move, detail) and detail not in _DETAILS[banner.kind]:
            raise Malformed(f"This banner takes no {detail}=. {banner.text}")
    no_gain = holdings.gain_objection(state, state.seat, banner.gain.stock, move)
    if state.turn.has_bannered:
        return "The banner action is taken once a turn."
    if state.turn.is_under_way:
        return "The banner action comes first in a turn, or not at all."
    start, end = (state.ship, move.to) if banner.kind == "ship" else (move.at, move.on)
    if start and end and (away := geography.distances(state.rules, start).get(end, 99)) > reach:
        spaces = state.rules.spaces
        return f"{spaces[end].name} is {away} spaces from {spaces[start].name}, and the banner reaches {reach}."
    return no_gain or (skulls.removal_objection(state, move.on, 1) if move.on else None)


# Virtues


def alternates(state: State, seat: int) -> list[str]:
    if state.tracks_part:
        return []
    return [key for key, virtue in state.card(seat).virtues.items() if virtue.alternate]


def _name_virtues(state: State, move: NameVirtues) -> State:
    return state.with_hero(move.player, names=FrozenMap(zip(alternates(state, move.player), move.names, strict=False)))


def _naming_objection(state: State, move: NameVirtues) -> None:
    if len(move.names) > (slots := len(alternates(state, move.player))):
        raise Malformed(f"{state.card(move.player).name} has {counted(slots, 'alternate virtue')}.")
    if any(len(name) > NAME_CHARACTERS for name in move.names):
        raise Malformed(f"A name has {NAME_CHARACTERS} characters at most.")


def _lock(state: State, move: Lock) -> State:
    state = state.with_news(
        f"{state.virtue_name(state.seat, move.virtue)} gives +{state.virtue_count(state.seat)} Wild, and locks."
    )
    return state.with_hero(state.seat, virtues=tuple(key for key in state.hero.virtues if key != move.virtue))


def _lock_objection(state: State, move: Lock) -> str | None:
    name = state.virtue_name(state.seat, move.virtue)
    if move.virtue not in state.hero.virtues:
        return f"{name} is locked already."
    return None if state.card(state.seat).virtues[move.virtue].relocks else f"{name} is not used by locking it."


# Upgrades


def upgrade_tokens(state: State) -> int:
    return sum(virtue.upgrades for seat in state.seats for virtue in state.virtues(seat))


def upgrades_left(state: State) -> int:
    """How many upgrade tokens are free. A token comes back when its gear goes, whoever holds it."""
    return max(0, upgrade_tokens(state) - sum(gear.is_upgraded for hero in state.heroes for gear in hero.gear))


def can_upgrade(state: State) -> bool:
    return any(virtue.upgrades for virtue in state.virtues(state.seat))


def upgrades_freely(state: State) -> bool:
    """Whether a battle or a quest brings the hero in turn an upgrade."""
    return any(virtue.upgrades_freely for virtue in state.possible_virtues(state.seat))


def is_time_to_upgrade(state: State) -> bool:
    """Whether an action allows an upgrade now. At the table, that action need not have been entered."""
    return not state.on_screen or not _free_upgrade_objection(state) or state.turn.upgrades < state.turn.reinforces


def gear_for_upgrades(state: State) -> list[str]:
    """The types that the hero in turn can upgrade or spend. Empty where any type could be among their gear."""
    return [] if state.hero.stock.gear or not state.on_screen else [gear.type for gear in state.hero.gear]


def relocking(state: State) -> list[str]:
    """The virtues of the hero in turn that are used by locking them again."""
    return [key for key in state.hero.virtues if state.card(state.seat).virtues[key].relocks]


def _example_upgrades(state: State) -> Iterator[Upgrade]:
    types = dict.fromkeys([*(gear.type for gear in state.hero.gear), *state.market[:2]] if can_upgrade(state) else [])
    return (Upgrade(gear, spending=other) for gear in types for other in (None, *types))


def _upgrade(state: State, move: Upgrade) -> State:
    seat = state.seat
    if move.spending:
        state = holdings.without_gear(state, seat, move.spending).with_turn(upgrades=state.turn.upgrades + 1)
    if not (state.on_screen or holdings.held_gear(state, seat, move.gear)):
        state = _without_the_correction(state, state.gear_move(move.gear))
    if not _is_only_upgraded(state, move.gear):
        state = holdings.without_gear(state, seat, move.gear)
    return state.with_hero(seat, gear=(*state.hero.gear, Gear(move.gear, is_upgraded=True)))


def _without_the_correction(state: State, move: int) -> State:
    """A table that corrected the move for a gear that it never entered must not get that move twice."""
    corrections = state.hero.corrections
    if not 0 < move <= corrections.get("move", 0):
        return state
    return state.with_hero(state.seat, corrections=corrections.setting("move", corrections["move"] - move))


def _is_only_upgraded(state: State, kind: str) -> bool:
    return holdings.held_gear(state, state.seat, kind) == Gear(kind, is_upgraded=True)


def _payment_objection(state: State, spending: str) -> str | None:
    # At the table the Reinforce itself need not be entered.
    reinforces = state.turn.reinforces if state.on_screen else max(1, state.turn.reinforces)
    if state.turn.upgrades >= reinforces:
        return "One gear is upgraded after each Reinforce."
    return holdings.lacks_gear(state, state.seat, spending)


def _free_upgrade_objection(state: State) -> str | None:
    if not upgrades_freely(state):
        return "An upgrade is paid for with another gear. Name it with spending=."
    if state.on_screen and state.turn.heroic_action not in (Battle.verb, Quest.verb):
        return "An upgrade is free only after a battle or a quest."
    return None


def _upgrade_objection(state: State, move: Upgrade) -> str | None:
    seat = state.seat
    if not can_upgrade(state):
        return f"{state.card(seat).name} cannot upgrade gear."
    if reason := _payment_objection(state, move.spending) if move.spending else _free_upgrade_objection(state):
        return reason
    if move.spending:
        state = holdings.without_gear(state, seat, move.spending)
    # At the table a second, plain gear of that type is out of our sight, so only a second upgrade is ruled out.
    upgraded = state.hero.gear.count(Gear(move.gear, is_upgraded=True))
    if _is_only_upgraded(state, move.gear) and (state.on_screen or upgraded > 1):
        return "A gear takes one upgrade."
    return holdings.lacks_gear(state, seat, move.gear) or (
        None if upgrades_left(state) else "No upgrade token is left."
    )


RULES: RuleTable[State] = {
    TakeBanner: Rule(_banner, _banner_objection, always(TakeBanner())),
    NameVirtues: Rule(
        _name_virtues,
        _naming_objection,
        lambda state: (NameVirtues(seat, ("Name",)) for seat in state.seats if alternates(state, seat)),
    ),
    Lock: Rule(_lock, _lock_objection, lambda state: map(Lock, relocking(state))),
    Upgrade: Rule(_upgrade, _upgrade_objection, _example_upgrades),
}
