"""The heroes, what applies now, and the expedition."""

from collections.abc import Iterable, Iterator

from textual.content import Content

from tableside.engine.prose import counted
from tableside.games.dark_tower import geography, reminders, turns
from tableside.games.dark_tower.reminders import Reminder
from tableside.games.dark_tower.saga import Saga
from tableside.games.dark_tower.stock import RESOURCES
from tableside.ui.dark_tower import board_art
from tableside.ui.text import BAD, GOOD, KEY, MUTED, STRONG, Text, button, fitted, joined, styled, widest, wrapped

_COLUMNS = ("warr.", "spirit", "pot.", "gear", "treas.", "corr.")


def heroes(saga: Saga, width: int) -> Iterator[Content]:
    """A click on a hero presses their number."""
    heads = ("move", "virt.", *(_COLUMNS if saga.on_screen else ()))
    numbers = sum(len(head) + 1 for head in heads)
    name_width = min(widest(saga.players), 10 if saga.on_screen and width < 100 else 24) + 1
    about = max(0, min(34, width - numbers - name_width - 3))
    yield styled(joined(" " * (3 + name_width + about), *(f" {head}" for head in heads)), MUTED)
    for seat, hero in enumerate(saga.heroes):
        in_turn = seat == saga.seat and saga.phase in ("turn", "spoils")
        card = saga.card(seat).name if hero.card else ""
        home = saga.rules.kingdoms[hero.home].name if hero.home else ""
        title = f"{card if len(card) + 7 < about else card.rpartition(' ')[2]}{', ' * bool(home)}{home}"
        cells: list[Text] = [str(saga.limit(seat, "move")), str(saga.virtue_count(seat))]
        if saga.on_screen:
            bears = saga.limit(seat, "corruptions")
            cells += [*map(str, hero.holdings[:-1]), f"{hero.stock.treasures}/{saga.limit(seat, 'treasures')}"]
            cells.append(styled(f"{hero.corruptions}/{bears}", BAD if hero.corruptions >= bears else ""))
        row = joined(
            styled(f"{seat + 1} ", KEY),
            styled(joined("▶" if in_turn else " ", fitted(saga.players[seat], name_width - 1), " "), STRONG * in_turn),
            fitted(styled(title, MUTED), about),
            *(
                fitted(cell if hero.card else "", len(head) + 1, "right")
                for head, cell in zip(heads, cells, strict=True)
            ),
        )
        yield button(row, str(seat + 1))


def skull_count(saga: Saga) -> str:
    return f"Skulls: {saga.skulls.supply} in the supply, {saga.skulls.in_tower} in the tower" if saga.on_screen else ""


def now(saga: Saga, width: int) -> Iterator[Text]:
    if saga.phase == "over":
        for line in turns.summary(saga):
            yield from wrapped(line, width)
    elif saga.phase == "setup":
        yield from _notes([*reminders.to_lay_out(saga), *_buildings(saga)] if saga.market else (), width)
    else:
        yield from wrapped(_steps(saga), width)
        yield from _notes([*reminders.of_the_turn(saga), *reminders.of_the_hero(saga, saga.seat)], width)


def world(saga: Saga, width: int) -> Iterator[Text]:
    expedition = saga.expedition
    if saga.has_expedition and expedition.status != "split":
        held = (f"{count} {resource}" for resource, count in zip(RESOURCES, expedition.supply, strict=True) if count)
        notes = [
            ("Supply", f"{', '.join(held) or 'empty'}."),
            ("Spoils", f"{turns.spoils_in_words(expedition.spoils)}."),
        ]
        yield from _notes(notes, width)
        yield from board_art.draw(saga, saga.board, width) if saga.board else ()
    yield from _notes(
        [*reminders.of_the_route(saga), *reminders.of_the_sites(saga), *reminders.torments(saga), *_buildings(saga)],
        width,
    )


def world_title(saga: Saga) -> tuple[str, str]:
    if not saga.has_expedition:
        return "The kingdoms", ""
    progress = counted(saga.expedition.steps, "step") if saga.expedition.status == "out" else "home"
    return saga.rules.expeditions[saga.destination or ""].name, saga.board.name if saga.board else progress


def _steps(saga: Saga) -> Content:
    turn = saga.turn
    steps = {
        "Banner": turn.has_bannered,
        f"Move\u00a0{turn.steps}/{saga.allowance}": turn.steps > 0 and not saga.moves_left,
        (turn.heroic_action or "Heroic\u00a0action").capitalize(): bool(turn.heroic_action),
        "Reinforce": turn.reinforces > 0,
        "Skull": False,
    }
    shown = (styled(f"✓{step}", GOOD) if is_done else styled(step, STRONG) for step, is_done in steps.items())
    return joined(*shown, between=styled(" › ", MUTED))


def _buildings(saga: Saga) -> Iterator[Reminder]:
    skulled = [f"{geography.building_name(saga.rules, key)} {count}" for key, count in saga.skulls.on.items()]
    skulled += [f"{geography.building_name(saga.rules, key)} destroyed" for key in saga.skulls.destroyed]
    if skulled:
        yield "On buildings", ", ".join(sorted(skulled)) + "."


def _notes(notes: Iterable[Reminder], width: int) -> Iterator[Content]:
    for heading, text in notes:
        yield from wrapped(joined(styled(f"{heading}: ", "$text-primary"), text), width)
