"""The rows under the map: who is who, the tokens left, the symbols, and the selected region or the redeployment."""

import functools
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from textual.content import Content

from tableside.engine import show
from tableside.games.small_world.description import places
from tableside.games.small_world.moves import Conquer, End
from tableside.games.small_world.rules import prompts
from tableside.games.small_world.rules.arrangement import Arrangement
from tableside.games.small_world.rules.reach import reach_in
from tableside.games.small_world.rules.topics import MAP_LOOT, MAP_MARKERS, MAP_MARKS, MAP_TRIBE
from tableside.games.small_world.screen import holders
from tableside.games.small_world.state import RaceInPlay, State
from tableside.games.small_world.story import phrases
from tableside.ui.kit.names import cut_to
from tableside.ui.kit.text import GOOD, MUTED, STRONG, Text, flowed, joined, styled

# The cells allowed for a player's name and for their race, from the most generous down.
_NAME_AND_RACE = ((16, 60), (10, 60), (16, 12), (8, 12), (5, 12), (5, 9), (3, 9), (3, 7), (3, 5), (3, 3))
_IN_FULL, _PAIR, _SHORT_RACE = 60, 30, 5
COINS = "¢"


class Hand(NamedTuple):
    force: RaceInPlay
    tokens: int
    words: str


class _Player(NamedTuple):
    tag: str
    race: str
    races: str
    coins: str
    has_left: bool
    pair: str
    """Race and power, for the player in turn."""


def hand(state: State, arrangement: Arrangement | None) -> Hand | None:
    """The tokens that are still to go on the map."""
    if arrangement:
        return Hand(arrangement.closing.force, arrangement.unplaced, "to place")
    return Hand(state.attacker, state.attacker.hand, "in hand") if state.turn.conquests else None


def counter(left: Hand) -> Content:
    return holders.chip(left.force.seat, f" {left.tokens} {left.words} ")


def who_is_who(state: State, shows_coins: bool, height: int, width: int) -> list[Content]:
    def facts(seat: int) -> _Player:
        active = state.active(seat)
        declined = [f"{holders.DECLINED}{state.name(force)}" for force in state.declined(seat)]
        races = " ".join([phrases.combination(state, active), *declined] if active else declined)
        coins = f"{show(state.coins(seat))}{' coins' if height > 1 else COINS}" if shows_coins else ""
        race = state.name(active) if active else ""
        pair = phrases.combination(state, active) if active and seat == state.seat else ""
        return _Player(holders.tag(state, seat, 16), race, races, coins, seat in state.setup.absent, pair)

    return _as_fully_as_fits(tuple(map(facts, state.seats)), height, width)


@functools.lru_cache(maxsize=8)
def _as_fully_as_fits(players: tuple[_Player, ...], height: int, width: int) -> list[Content]:
    def entry(seat: int, name_cells: int, race_cells: int) -> Content:
        player = players[seat]
        mark = holders.LEFT if player.has_left else ""
        race = player.races if race_cells == _IN_FULL else player.race
        if player.pair and _SHORT_RACE < race_cells < _IN_FULL:
            race, race_cells = player.pair, _PAIR
        parts: tuple[Text, ...] = (
            holders.chip(seat, cut_to(player.tag.removesuffix(mark), name_cells + 2) + mark),
            cut_to(race, race_cells),
            styled(player.coins, GOOD),
        )
        return joined(*filter(None, parts), between=" ")

    for cells in _NAME_AND_RACE:
        rows = flowed((entry(seat, *cells) for seat in range(len(players))), width)
        if len(rows) <= height:
            break
    return rows[:height]


def printed_symbols(state: State) -> dict[str, str]:
    names = {terrain.symbol: "water" if terrain.water else terrain.name for terrain in state.rules.terrains.values()}
    return names | {symbol: mark for mark, symbol in MAP_MARKS.items()} | {MAP_TRIBE: "Tribe"}


def piece_symbols(state: State, shows_coins: bool) -> dict[str, str]:
    """The symbols of the pieces that are on the map, the least obvious first."""
    sites = state.sites.values()
    names = {MAP_MARKERS[marker]: marker.capitalize() for site in sites for marker in site.markers}
    names |= {MAP_LOOT: "Loot"} if any(site.loot is not None for site in sites) else {}
    names |= {holders.DECLINED: "declined"} if any(force.is_declined for force in state.forces) else {}
    return names | ({COINS: "coins"} if shows_coins else {})


def legend(names: Mapping[str, str], between: str = " ") -> list[Content]:
    return _legend(tuple(names.items()), between)


@functools.lru_cache(maxsize=8)
def _legend(names: tuple[tuple[str, str], ...], between: str) -> list[Content]:
    return [joined(styled(symbol, STRONG), between, styled(name, MUTED)) for symbol, name in names]


def region(state: State, number: int, width: int = 999) -> Content:
    """What the region holds, and its borders where they fit."""
    borders = styled(f" · borders {' '.join(map(str, state.map.regions[number].borders))}", MUTED)
    contents = joined(styled(f"Region {number}: ", STRONG), places.contents(state, number))
    return joined(contents, borders) if contents.cell_length + borders.cell_length <= width else contents


def price(state: State, number: int) -> Text:
    """The arithmetic of an attack on the region, or nothing where none is in question."""
    if Conquer not in prompts.move_kinds(state) or number in (reach := reach_in(state)).held:
        return ""
    return styled(places.price(reach, number), GOOD if number in reach.targets else "$text-warning")


def placements(arrangement: Arrangement) -> Iterator[Content]:
    """Where the markers would go."""
    for marker, allowance in arrangement.closing.allowances.items():
        regions, name = sorted(arrangement.regions_with(marker)), f"{MAP_MARKERS[marker]} {marker.capitalize()}: "
        left = allowance.count - len(regions)
        yield joined(styled(name, STRONG), " ".join(map(str, regions)) or "none", f" ({left} left)" if left else "")


def income(arrangement: Arrangement) -> Text:
    if not isinstance(arrangement.move, End) or arrangement.closing.force.is_declined:
        return ""
    reasons = f": {phrases.itemised(arrangement.income)}" if arrangement.income else ""
    loot = " and face-down Loot" if arrangement.takes_hidden_loot else ""
    return joined(styled(f"Income {phrases.coins(arrangement.income)}{loot}", GOOD), styled(reasons, MUTED))
