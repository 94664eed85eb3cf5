"""All that applies, for a page that scrolls."""

from collections.abc import Iterator

from tableside.games.dark_tower.description import sights
from tableside.games.dark_tower.rules import reminders
from tableside.games.dark_tower.rules.reminders import Reminder
from tableside.games.dark_tower.screen import expedition_boxes, reminder_boxes
from tableside.games.dark_tower.screen.room import Room
from tableside.games.dark_tower.state import State
from tableside.ui.kit.text import BAD, STRONG, Text, styled, wrapped


def draw(state: State, width: int) -> Iterator[Text]:
    if state.phase == "setup":
        yield from reminder_boxes.rows([*sights.to_lay_out(state), *sights.market(state)], width)
        return
    yield from (row for danger in reminders.dangers(state) for row in wrapped(styled(danger, BAD), width))
    seats = [] if state.tracks_part else sorted(state.seats, key=lambda seat: seat != state.seat)
    heroes = [_of_a_hero(state, seat) for seat in seats]
    journey = [*sights.cargo(state), sights.progress(state), *sights.route(state)] if state.has_expedition else []
    expedition = (sights.expedition_name(state) or "Expedition", journey)
    shared = {
        "Torments": [*sights.each_torment(state)],
        "Reward cards": [*reminders.kept_cards(state, None)],
        "Sites": [*reminders.of_the_sites(state)],
        "Skulls": [*sights.skulls(state)],
    }
    market = ("Gear in the market", [*sights.market(state)])
    for title, told in (*heroes[:1], *shared.items(), expedition, *heroes[1:], market):
        if told:
            yield from (*wrapped(styled(title, STRONG), width), *reminder_boxes.rows(told, width))
            if told is journey and state.board:
                yield from expedition_boxes.board_box(state, state.board, Room(width, 999))
            yield ""


def _of_a_hero(state: State, seat: int) -> tuple[str, list[Reminder]]:
    told = [*sights.holdings(state, seat), *reminders.of_the_hero(state, seat), *sights.locked(state, seat)]
    turn = [*reminders.of_the_turn(state)] if seat == state.seat else []
    return f"{state.players[seat]}, the {sights.hero_title(state, seat)}{sights.absence(state, seat)}", [*turn, *told]
