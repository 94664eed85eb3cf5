"""Rules help, and how to lay out the table."""

from collections.abc import Iterator

from tableside.engine import Topic
from tableside.games.small_world.moves import Pick
from tableside.games.small_world.rules import base_game, prompts, rulings
from tableside.games.small_world.state import State

MAP_MARKS = {"magic": "*", "mine": "◆", "cavern": "Ω"}
MAP_MARKERS = {
    "encampment": "n", "fortress": "f", "lair": "l", "winter": "w", "pot": "$",
    "hole": "O", "hero": "H", "dragon": "D", "catapult": "C", "lava": "!",
}  # fmt: skip
MAP_TRIBE, MAP_LOOT = "¤", "?"


def checklist(state: State) -> list[str]:
    rounds, coins = state.rounds, state.rules.play.starting_coins
    if state.on_screen:
        return [f"Nothing to lay out: the app holds the map, the tokens and the coins for {rounds} rounds."]
    if state.tracks_part:
        return ["Leave the game as it stands. Tell the app the round, the races and the coins, or only some of them."]
    pack = (
        ["Shuffle Power Pack 1's banners and badges in with the others."]
        if state.setup.options["power-pack"] == "yes"
        else []
    )
    dealing = (
        "Let the app deal the row, or tell it what you dealt." if state.has_row else "Deal the row of combinations."
    )
    return [
        f"Lay out the map for {len(state.players)} players, with its Lost Tribes and mountains: {rounds} rounds.",
        *pack,
        dealing,
        f"Everyone starts with {coins} coins. The app keeps the purse, so the real coins can stay in the box.",
    ]


def topics(state: State) -> Iterator[Topic]:
    rules = state.rules
    yield from base_game.topics(state)
    in_play = [tile for force in state.forces if not force.is_declined for tile in state.tiles(force)]
    in_play += [
        tile for force in state.forces for tile in state.tiles(force) if any(a.in_decline for a in tile.abilities)
    ]
    if Pick in prompts.move_kinds(state):
        in_play = [tile for offer in state.row for tile in (rules.races[offer.race], rules.powers[offer.power])]
    if state.on_screen:
        yield Topic("Reading the map", _legend(state))
    for tile in (*state.in_the_box(rules.races).values(), *state.in_the_box(rules.powers).values()):
        also = f" ({', '.join(tile.aliases)})" if tile.aliases else ""
        text = " ".join([tile.text, *rulings.of(tile)]).strip()
        yield Topic(f"{tile.name}{also}, {tile.tokens} tokens", text, tile in in_play)


def _legend(state: State) -> str:
    terrains = {terrain.symbol: "water" if terrain.water else terrain.name for terrain in state.rules.terrains.values()}
    symbols = {**terrains, **{symbol: mark for mark, symbol in MAP_MARKS.items()}, MAP_TRIBE: "Lost Tribe"}
    symbols |= {symbol: marker.capitalize() for marker, symbol in MAP_MARKERS.items()} | {MAP_LOOT: "Loot"}
    return (
        f"On the map: {', '.join(f'{symbol} {name}' for symbol, name in symbols.items())}. A player's colour fills "
        "the regions of their active race, and dots those in decline. A3 is 3 tokens of the player with the letter A. "
        "=3 is what a region costs now; ~4 needs the die, and ·7 is beyond it."
    )
