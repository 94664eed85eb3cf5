"""The start of a game."""

from fractions import Fraction

from tableside.engine import Line, Setup, SetupError, listed
from tableside.games.small_world.rules import on_request
from tableside.games.small_world.ruleset import Rules
from tableside.games.small_world.state import Site, State

_MOST_ON_OUR_MAPS = 5  # players


def start(setup: Setup[Rules]) -> State:
    rules, count = setup.rules, len(setup.players)
    state = State(setup, ((Line("starting coins", Fraction(rules.play.starting_coins)),),) * count)
    if count not in rules.play.rounds:
        raise SetupError(f"play.rounds: the ruleset gives no number of rounds for {count} players.")
    if len(state.in_the_box(rules.races)) <= 2 * count or len(state.in_the_box(rules.powers)) <= count + 1:
        key = "races" if len(state.in_the_box(rules.races)) <= 2 * count else "powers"
        raise SetupError(f"{key}: {count} players need at least {2 * count + 1} races and {count + 2} powers.")
    if not state.on_screen:
        return on_request.start(state) if state.tracks_part else state
    if rules.map_for(count) is None:
        sizes = listed(sorted({board.players for board in rules.maps.values()}), "or")
        offer = f", only for {sizes}" if sizes else ""
        key = "maps: " if count <= _MOST_ON_OUR_MAPS else ""  # then a house rule has taken the map out
        raise SetupError(f"{key}There is no map on screen for {count} players{offer}. Keep the map on the table.")
    return state.with_sites({number: Site(has_tribe="tribe" in r.marks) for number, r in state.map.regions.items()})
