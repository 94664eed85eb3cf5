"""The compact drawings of the row, the players and the abilities that matter now."""

from collections.abc import Iterable, Iterator

from textual.content import Content

from tableside.games.small_world.description import abilities, places
from tableside.games.small_world.moves import Score
from tableside.games.small_world.rules import prompts, row
from tableside.games.small_world.ruleset import Tile
from tableside.games.small_world.screen import holders
from tableside.games.small_world.state import State
from tableside.games.small_world.story import phrases
from tableside.ui.kit.boxes import AROUND, EDGES, beside, boxed
from tableside.ui.kit.text import CHOSEN, KEY, MUTED, STRONG, Text, button, fitted, joined, styled, widest, wrapped

WIDE_ROW, NARROW_ROW = 47, 37
"""With edges. The narrow one leaves out what only a pick needs."""

THE_REST = "? has the rest"

_OWN, _THREAT = "bold $text-primary", "bold $text-warning"


def row_and_abilities(state: State, selected: int | None, height: int, width: int) -> list[Content]:
    """One drawing, so that the row can narrow after a pick without the screen being laid out again."""
    row_width = 0 if not state.has_row else NARROW_ROW if state.active(state.seat) else WIDE_ROW
    explained = [*in_play(state, selected, height - EDGES, width - row_width - AROUND)]
    offers = [*the_row(state, selected, row_width - AROUND)] if row_width else []
    height = max(height, len(offers) + EDGES, 1 + EDGES)
    more = styled(THE_REST, MUTED) if len(explained) > height - EDGES else ""
    right = boxed(explained[: height - EDGES], width - row_width, "Abilities", more, height=height)
    return beside([boxed(offers, row_width, "Row", height=height), right], gap=0) if offers else right


def the_row(state: State, selected: int | None, width: int) -> Iterator[Text]:
    """A click presses `place N`."""
    if not state.row:
        yield styled("Not dealt yet.", MUTED)
        return
    is_wide = width > NARROW_ROW
    yield styled(fitted("Pay Get Tokens" if is_wide else "Coins on it", width, "right"), MUTED)
    for place, offer in enumerate(state.row, 1):
        coins = f"{offer.coins or '·':>3}"
        numbers = f"{place - 1:>3} {coins} {row.tokens_for(state, offer):>6}" if is_wide else coins
        line = joined(fitted(phrases.combination(state, offer), width - 2 - len(numbers)), numbers)
        lead = styled("▶", KEY) if place == selected else place_number(state, place)
        yield button(joined(lead, " ", styled(line, CHOSEN if place == selected else "")), f"place {place}")


def place_number(state: State, place: int) -> Content:
    """It looks like a key only while it is one: when a score is due, a digit starts the score."""
    return styled(str(place), MUTED if Score in prompts.move_kinds(state) else KEY)


def players(state: State, shows_coins: bool, width: int) -> Iterator[Text]:
    actives = [phrases.combination(state, force) if (force := state.active(seat)) else "" for seat in state.seats]
    declined = [in_decline(state, seat) for seat in state.seats]
    purses = [phrases.purse(state, seat) if shows_coins or seat in state.untold_coins else "" for seat in state.seats]
    race_width, coins_width = widest([*actives, "no active race"]) + 2, max(10, widest(purses)) if any(purses) else 0
    spare = width - race_width - coins_width - widest(declined) - 6
    tags = [holders.tag(state, seat, max(8, min(spare, 24))) for seat in state.seats]
    for seat in state.seats:
        in_turn, lacking = seat == state.seat and state.knows_turn, phrases.without_a_race(state, seat)
        head = joined(
            styled("▶" if in_turn else " ", KEY),
            holders.chip(seat, f" {fitted(tags[seat], widest(tags)).plain} "),
            " ",
            fitted(styled(actives[seat], STRONG) if actives[seat] else styled(lacking, MUTED), race_width),
            styled(declined[seat], MUTED),
        )
        yield joined(fitted(head, width - coins_width), fitted(styled(purses[seat], STRONG), coins_width, "right"))


def in_decline(state: State, seat: int) -> str:
    names = [state.name(force) + (" (returning)" if force.is_returning else "") for force in state.declined(seat)]
    return f"declined: {', '.join(names)}" if names else ""


def in_play(state: State, selected: int | None, height: int, width: int) -> Iterator[Text]:
    """What matters now, and the costs if there is room."""
    rows = [*_what_matters(state, selected, height, width)]
    if (state.active(state.seat) or state.tracks_part) and not selected:
        crib: list[Text] = [
            *([""] if rows else []),
            *wrapped(styled(f"{abilities.cost_rule(state)} {abilities.die_odds(state)}", MUTED), width),
        ]
        rows += crib if len(rows) + len(crib) <= height else []
    yield from rows or wrapped(styled("Races and powers are explained here as they come into play.", MUTED), width)


def _what_matters(state: State, selected: int | None, height: int, width: int) -> Iterator[Text]:
    """The selected combination, or else the abilities of the player in turn; then those to beware of."""
    if selected:
        yield from explaining(places.tiles_at(state, selected), width)
        return
    if state.row and not state.active(state.seat) and state.turn.phase == "playing":
        whole_row = list(_the_row_explained(state, width))
        hint = wrapped(styled("Press a number in the row to read that combination.", MUTED), width)
        yield from whole_row if len(whole_row) <= height else hint
    yield from explaining(abilities.of_a_player(state, state.seat), width)
    for threat in threats(state):
        yield from wrapped(threat, width)


def threats(state: State) -> Iterator[Content]:
    for force, tile in abilities.threats(state):
        yield joined(styled(f"{holders.name(state, force.seat)}'s {tile.name}:", _THREAT), " ", tile.text)


def explained(tile: Tile) -> Content:
    return joined(styled(f"{tile.name}:", _OWN), " ", tile.text)


def explaining(tiles: Iterable[Tile], width: int) -> list[Content]:
    return [line for tile in tiles for line in wrapped(explained(tile), width)]


def _the_row_explained(state: State, width: int) -> Iterator[Text]:
    for place in range(1, len(state.row) + 1):
        for index, line in enumerate(explaining(places.tiles_at(state, place), width - 2)):
            yield button(joined(styled(" " if index else str(place), KEY), " ", line), f"place {place}")
