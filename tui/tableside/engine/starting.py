"""From what the players chose to a game at its start."""

from collections.abc import Mapping, Sequence

from tableside.engine.errors import Malformed, Refusal, SetupError
from tableside.engine.game import Game
from tableside.engine.listing import Listing
from tableside.engine.notation.common_moves import LEVELS, Computer
from tableside.engine.notation.kinds import OneOf, Player
from tableside.engine.prose import counted
from tableside.engine.rulesets.ruleset import Ruleset
from tableside.engine.setup import Setup, settle_options


def start(listing: Listing, players: Sequence[str], options: Mapping[str, object], rules: Ruleset) -> Game:
    """The game at its start, with the setup exactly as given, as a save records it."""
    fewest, most = listing.players
    if not fewest <= len(players) <= most:
        allowed = counted(most, "player") if fewest == most else f"{fewest} to {most} players"
        raise SetupError(f"{listing.name} is for {allowed}, not {len(players)}.")
    mode = listing.load()
    settled = settle_options(mode.options(rules), options)
    return Game.start(mode, Setup(tuple(name.strip() for name in players), settled, rules))


def start_again(listing: Listing, players: Sequence[str], options: Mapping[str, object], rules: Ruleset) -> Game:
    """Start a rematch. Its rules have been played before, so they are not checked for flaws."""
    game = start(listing, players, options, rules)
    return Game.start(game.mode, game.mode.prepared(game.setup))


def start_new(listing: Listing, players: Sequence[str], options: Mapping[str, object], rules: Ruleset) -> Game:
    """Start a game, and refuse rules that could not be played to the end. `start` accepts those, for old saves."""
    game = start_again(listing, players, options, rules)
    if flaw := game.mode.flaw(game.state):
        raise SetupError(f"{flaw}. Change that in the house rule, or in what you have entered.")
    return game


def with_computers(game: Game, levels: Mapping[str, object] | Sequence[tuple[str, object]]) -> Game:
    """The game at its start, with these players' seats given to the computer."""
    given: dict[int, str] = {}
    try:
        for player, level in levels.items() if isinstance(levels, Mapping) else levels:
            scope = game.scope()
            move = Computer(Player().read(str(player), scope), OneOf(LEVELS).read(str(level), scope))
            if move.player not in given:
                game, given[move.player] = game.apply(move), move.level
            elif (first := given[move.player]) != move.level:
                raise Malformed(f"{game.players[move.player]} is given two levels, {first} and {move.level}.")
    except Refusal as refusal:
        raise SetupError(f"computer: {refusal}") from None
    return game


def unnamed_players(listing: Listing) -> list[str]:
    fewest, most = listing.players
    return ["Player"] if most == 1 else [f"Player {seat + 1}" for seat in range(max(fewest, 2))]
