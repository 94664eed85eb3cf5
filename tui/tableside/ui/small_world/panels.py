"""Drawings for the table: the row, the players and the abilities that matter now."""

from collections.abc import Iterator

from textual.content import Content

from tableside.engine.numbers import show
from tableside.games.small_world import abilities, row
from tableside.games.small_world.ruleset import Tile
from tableside.games.small_world.world import Force, World
from tableside.ui.small_world.map_art import seat_chip, seat_letter
from tableside.ui.text import CHOSEN, KEY, MUTED, STRONG, Text, button, fitted, joined, styled, wrapped

# What an attacker has to reckon with.
_DEFENSIVE = (
    abilities.Catapult, abilities.Diplomacy, abilities.Dragon, abilities.Holes, abilities.Lairs, abilities.Loot,
    abilities.Markers, abilities.NoLosses, abilities.Rebirth, abilities.Toll, abilities.Undying,
)  # fmt: skip


def combination(world: World, force: Force) -> str:
    copied = f" as {world.rules.powers[force.copied].name}" if force.copied else ""
    return f"{world.name(force)} · {world.rules.powers[force.power].name}{copied}"


def the_row(world: World, selected: int | None, width: int) -> Iterator[Text]:
    """A click presses `place N`."""
    if not world.row:
        yield styled("Not dealt yet." if world.has_row else "The row is on the table.", MUTED)
        return
    name_width = min(width - 14, 32)
    yield styled(joined(" " * (2 + name_width), "Pay Get Size"), MUTED)
    for place, offer in enumerate(world.row, 1):
        names = f"{world.rules.races[offer.race].name} · {world.rules.powers[offer.power].name}"
        numbers = (place - 1, offer.coins or "·", row.tokens_for(world, offer))
        line = joined(fitted(names, name_width), *(fitted(str(number), 4, "right") for number in numbers))
        lead = styled("▶" if place == selected else str(place), KEY)
        yield button(joined(lead, " ", styled(line, CHOSEN * (place == selected))), f"place {place}")


def players(world: World, shows_coins: bool, width: int) -> Iterator[Text]:
    """Two rows each if there is a declined race."""
    name_width = min(max(map(len, world.players)), 9 if width < 50 else 16) + 1
    for seat, name in enumerate(world.players):
        active, in_turn = world.active(seat), seat == world.seat
        lead = seat_chip(seat, seat_letter(seat)) if world.on_screen else Content()
        head = joined(
            styled("▶" if in_turn else " ", KEY),
            lead,
            " " * bool(lead),
            fitted(styled(name, STRONG * in_turn), name_width),
        )
        coins = f" {show(world.coins(seat)):>3}" if shows_coins else ""
        races = combination(world, active) if active else styled("picks next", MUTED)
        yield joined(head, fitted(races, width - head.cell_length - len(coins)), styled(coins, STRONG))
        if declined := world.declined(seat):
            names = ", ".join(world.name(force) + " (returning)" * force.is_returning for force in declined)
            yield joined(" " * head.cell_length, fitted(styled(f"declined: {names}", MUTED), width - head.cell_length))


def in_play(world: World, selected: int | None, width: int) -> Iterator[Text]:
    """The selected combination, or else the abilities of the player in turn; then those to beware of."""
    if selected:
        offer = world.row[selected - 1]
        own = [world.rules.races[offer.race], world.rules.powers[offer.power]]
    else:
        own = [tile for force in reversed(world.forces_of(world.seat)) for tile in _working(world, force)]
    for tile in own:
        yield from _explained(tile, "", width)
    if not own:
        yield from wrapped(styled("Select a combination to read what it does.", MUTED), width)
    for force in world.forces:
        for tile in _working(world, force) if force.seat != world.seat else ():
            if any(isinstance(ability, _DEFENSIVE) for ability in tile.abilities):
                yield from _explained(tile, world.players[force.seat][:12], width)


def _working(world: World, force: Force) -> list[Tile]:
    def outlasts_decline(tile: Tile) -> bool:
        return any(a.in_decline or isinstance(a, abilities.Lairs | abilities.Fortresses) for a in tile.abilities)

    return [tile for tile in world.tiles(force) if not force.is_declined or outlasts_decline(tile)]


def _explained(tile: Tile, owner: str, width: int) -> list[Content]:
    title = (
        styled(f"{owner}'s {tile.name}:", "bold $text-warning")
        if owner
        else styled(f"{tile.name}:", "bold $text-primary")
    )
    return wrapped(joined(title, " ", tile.text), width)
