"""The questions that take up a game in progress."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from tableside.engine import Item, Menu, NumberQuestion, Reply, replace
from tableside.games.small_world.components.abilities import Pots
from tableside.games.small_world.moves import Share, TellCoins, TellRaces, TellTurn
from tableside.games.small_world.rules import on_request
from tableside.games.small_world.ruleset import Tile
from tableside.games.small_world.state import State

_TURN, _RACES, _COINS = 91, 92, 93  # after every race's own number


def items(state: State) -> Iterator[Item]:
    if state.is_over:
        return
    yield Item(_TURN, "Tell the round and whose turn it is", partial(_who, state, "Whose turn is it?", _round))
    yield Item(_RACES, "Tell a player's races", partial(_who, state, "Whose races?", races))
    yield Item(_COINS, "Tell a player's coins", partial(_who, state, "Whose coins?", _coins))


def final_count(state: State, seats: Sequence[int]) -> Iterator[Item]:
    yield from (Item(seat + 1, f"Count {state.players[seat]}'s coins", partial(_coins, state, seat)) for seat in seats)
    yield Item(0, "End without a count", Share())


def races(state: State, seat: int) -> Reply:
    banners, badges = state.in_the_box(state.rules.races), state.in_the_box(state.rules.powers)

    def power(race: str | None) -> Reply:
        if race is None:
            return declined(TellRaces(seat))
        return _tile("Its power?", badges, "Do not say", lambda key: pots(TellRaces(seat, active=race, power=key)))

    def pots(move: TellRaces) -> Reply:
        tiles = [banners[move.active or ""], *([badges[move.power]] if move.power else [])]
        stocks = [ability.count for tile in tiles for ability in tile.abilities if isinstance(ability, Pots)]
        if not stocks:
            return declined(move)
        question = "Pots of Gold on the map?"
        return NumberQuestion(question, lambda count: declined(replace(move, pots=count)), stocks[0], usual=0)

    def declined(move: TellRaces) -> Reply:
        return _tile("Race in decline?", banners, "No race", lambda key: spirit(replace(move, declined=key)))

    def spirit(move: TellRaces) -> Reply:
        if not on_request.spirit_power(state):
            return move
        return _tile("Spirit race in decline?", banners, "No race", lambda key: replace(move, spirit=key))

    return _tile(f"Active race of {state.players[seat]}?", banners, "No race", power)


def _tile(question: str, tiles: Mapping[str, Tile], neither: str, then: Callable[[str | None], Reply]) -> Menu:
    numbered = enumerate(sorted(tiles, key=lambda key: tiles[key].name), 1)
    named = (Item(number, tiles[key].name, partial(then, key)) for number, key in numbered)
    return Menu(question, [Item(0, neither, partial(then, None)), *named])


def _who(state: State, question: str, then: Callable[[State, int], Reply]) -> Menu:
    return Menu(question, [Item(seat + 1, state.players[seat], partial(then, state, seat)) for seat in state.present])


def _round(state: State, seat: int) -> Reply:
    usual = state.round if state.knows_round else 0
    question = "Which round, or 0 not to say?"
    return NumberQuestion(question, lambda number: TellTurn(seat, round=number or None), state.rounds, usual=usual)


def _coins(state: State, seat: int) -> Reply:
    return NumberQuestion(f"How many coins has {state.players[seat]}?", partial(TellCoins, seat))
