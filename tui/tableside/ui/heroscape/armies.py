"""Drawings of the round track and the armies."""

import string
from collections.abc import Iterator

from textual.content import Content

from tableside.engine.numbers import write_decimal
from tableside.games.heroscape.battle import IN_A_ROUND, Battle
from tableside.games.heroscape.ruleset import Card
from tableside.games.heroscape.unit import Unit
from tableside.ui.text import CHOSEN, GOOD, KEY, MUTED, STRONG, Text, button, fitted, joined, styled

# Without the keys of the frame and of the board.
_CARD_KEYS = "adghijkmntwxyz" + string.ascii_uppercase.replace("U", "")


def card_keys(battle: Battle) -> dict[tuple[int, str], str]:
    units = [(seat, unit.id) for seat in battle.seats for unit in battle.armies[seat]]
    return dict(zip(units, _CARD_KEYS, strict=False))


def stats(card: Card) -> str:
    figures = f"{card.figures} figures, " * (card.figures > 1)
    numbers = f"life {card.life}, move {card.move}, range {card.range}, attack {card.attack}, defence {card.defense}"
    return f"{card.rarity.capitalize()}, {figures}{card.size} {card.height}; {numbers}. {', '.join(card.powers)}"


def track(battle: Battle, width: int) -> Iterator[Text]:
    """The rounds, then this round's order of play."""
    numbers = range(1, battle.scenario.rounds + 1)
    current = battle.round if battle.phase in IN_A_ROUND else 0
    marks = (
        styled(f"[{n}]", CHOSEN) if n == current else styled(f" {n} ", MUTED * (n < battle.round)) for n in numbers
    )
    yield joined(styled("Round ", MUTED), *marks)
    if battle.phase not in ("turns", "placing"):
        yield ""
        return
    seats = [(battle.leader + step) % len(battle.players) for step in battle.seats]
    names = (fitted(battle.players[seat], 14).rstrip() for seat in seats)
    order = (
        styled(joined("▶", name), CHOSEN) if seat == battle.seat else name
        for seat, name in zip(seats, names, strict=True)
    )
    yield joined(
        styled(f"Turn {battle.marker}  " if battle.phase == "turns" else "Placing ", MUTED),
        joined(*order, between=" › "),
    )


def team(battle: Battle, number: int, width: int) -> Iterator[Text]:
    """A click on a name presses `card SEAT ID`, and on a figure `hit SEAT ID FIGURE`."""
    keys = card_keys(battle)
    for seat in battle.members(number):
        built = f" of {battle.built(seat)}" if battle.armies[seat] else f" of {battle.budget(seat)}"
        points = f" {write_decimal(battle.surviving(seat), places=2)}{built}"
        yield joined(
            fitted(styled(battle.players[seat], "bold $text-primary"), width - len(points)), styled(points, STRONG)
        )
        if not battle.armies[seat]:
            yield styled("  No army yet.", MUTED)
        for unit in battle.armies[seat]:
            life = _figures(unit, seat, width // 2 - 4)
            points = f" {write_decimal(unit.points(fractional=battle.is_fractional), places=2):>3}"
            is_revealed = seat == battle.seat and unit.id == battle.revealed
            name = styled(unit.card.name, CHOSEN if is_revealed else "" if unit.life else f"strike {MUTED}")
            label = joined(styled(keys.get((seat, unit.id), " "), KEY), "▶" if is_revealed else " ", name)
            yield joined(
                button(fitted(label, width - life.cell_length - len(points) - 1), f"card {seat} {unit.id}"),
                " ",
                life,
                points,
            )
    if points_for_bridge := battle.bridge_points(number):
        yield styled(joined(fitted("The bridge", width - 5), fitted(str(points_for_bridge), 5, "right")), GOOD)


def bars(battle: Battle, width: int) -> Iterator[Text]:
    """What each team has left of what it brought."""
    brought = [sum(map(battle.built, battle.members(number))) + battle.bridge_points(number) for number in (0, 1)]
    room, most = width - 16, max(*brought, *(int(battle.team_total(number)) + 1 for number in (0, 1)))
    for number in (0, 1):
        left = max(0, round(battle.team_total(number) * room / most))
        lost = styled("░" * (round(brought[number] * room / most) - left), MUTED)
        yield joined(
            f"Team {number + 1} ",
            styled("█" * left, "$text-primary"),
            lost,
            f" {write_decimal(battle.team_total(number), 2)}",
        )


def _figures(unit: Unit, seat: int, room: int) -> Content:
    """A pip for each life of a hero, or for each figure of a squad; numbers where those do not fit."""

    def hit(text: Text, figure: int) -> Content:
        return button(text, f"hit {seat} {unit.id} {figure}")

    full = unit.card.life
    pips = [
        hit(joined(styled(("♥" if full > 1 else "●") * life, "$text-error"), styled("·" * (full - life), MUTED)), n)
        for n, life in enumerate(unit.lives, 1)
    ]
    drawn = joined(*pips, between=" " * (full > 1))
    if drawn.cell_length > room and full > 1:
        drawn = joined(
            *(hit(styled(f"♥{life}", "$text-error" if life else MUTED), n) for n, life in enumerate(unit.lives, 1))
        )
    if drawn.cell_length > room:
        drawn = hit(styled(f"●{unit.standing}/{len(unit.lives)}", "$text-error"), unit.usual_figure())
    waiting = "waits" if unit.copies == 1 else f"{unit.waiting} wait"
    return joined(drawn, styled(f"{' ' * bool(drawn)}{waiting}", MUTED) if unit.waiting else "")
