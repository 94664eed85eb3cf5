"""The heroes: the one in turn as a heading, or all of them as cards. A click on a card presses its number."""

import functools
from typing import NamedTuple

from textual.content import Content

from tableside.engine import counted
from tableside.games.dark_tower.components.stock import Stock, in_words
from tableside.games.dark_tower.description import sights
from tableside.games.dark_tower.rules import reminders
from tableside.games.dark_tower.rules.reminders import Reminder
from tableside.games.dark_tower.screen import counters, reminder_boxes
from tableside.games.dark_tower.screen.room import Room
from tableside.games.dark_tower.state import State
from tableside.ui.kit import seats
from tableside.ui.kit.boxes import AROUND, EDGES, HEAVY, LIGHT, beside, boxed
from tableside.ui.kit.names import cut_to, name_of
from tableside.ui.kit.text import BAD, MUTED, STRONG, Text, fitted, flowed, joined, styled, widest

HEIGHT = 9

_ALL_COUNTERS = 44  # cells
_LONGEST_NAME = 20


class _Card(NamedTuple):
    seat: int
    player: str
    badge: str
    title: str
    is_in_turn: bool
    has_left: bool
    rules: tuple[Reminder, ...]
    locked: tuple[Reminder, ...]
    move: int
    holdings: Stock | None
    treasure_slots: int
    corruptions: tuple[int, int]


def heading(state: State, room: Room) -> list[Text]:
    seat = state.seat
    name = styled(f" {name_of(state.players, seat, _LONGEST_NAME)} ", seats.badge(seat))
    lead = joined(name, " ", styled(sights.hero_title(state, seat), STRONG))
    following = [*(other for other in state.present if other > seat), *(o for o in state.present if o < seat)]
    away = [state.short_name(other) for other in sorted(state.setup.absent)]
    gone = [f"{away[0] if len(away) == 1 else f'{len(away)} players'} left"] if away else []
    then = styled(" · ".join([*gone, *(f"then {state.short_name(other)}" for other in following[:1])]), MUTED)
    rows: list[Text] = [joined(fitted(lead, room.width - then.cell_length - 1), then)]
    if state.on_screen:
        held = [_held(resource, count) for resource, count in state.hero.holdings._asdict().items()]
        corruptions = _corruptions(state.hero.corruptions, state.limit(seat, "corruptions"), room.width)
        rows += (joined(" ", row) for row in flowed([*held, corruptions], room.width - 1))
    return rows


def draw(state: State, room: Room, *, grows: bool = False) -> list[Content]:
    """Cards that may grow are as high as the longest needs for all its rules."""
    if room.height < HEIGHT or state.tracks_part or not all(hero.card for hero in state.heroes):
        return []
    width = room.shared(len(state.players))[-1].width - AROUND
    cards = [_card(state, seat, title) for seat, title in zip(state.seats, _titles(state, width), strict=True)]
    needed = EDGES + 1 + max(_rows_needed(card, width) for card in cards) if grows else HEIGHT
    rooms = room._replace(height=max(HEIGHT, min(needed, room.height))).shared(len(cards))
    return beside([_box(card, own) for card, own in zip(cards, rooms, strict=True)], gap=0)


def _rows_needed(card: _Card, width: int) -> int:
    is_wide = width >= _ALL_COUNTERS
    if card.holdings is not None and not is_wide:  # it has no rules
        return 0
    rules = reminder_boxes.rows([*card.rules, *(card.locked if is_wide else ())], width)
    return len(rules) + (0 if card.holdings is None else counters.HEIGHT)


def _titles(state: State, width: int) -> list[str]:
    """All are shortened alike: Grizzled Mariner of the North; then Mariner of the North; then Mariner."""
    whole = [sights.hero_title(state, seat) for seat in state.seats]
    nouns = [state.card(seat).name.rpartition(" ")[2] for seat in state.seats]
    shorter = [title[title.index(noun) :] for title, noun in zip(whole, nouns, strict=True)]
    return next((titles for titles in (whole, shorter) if widest(titles) <= width), nouns)


def _card(state: State, seat: int, title: str) -> _Card:
    hero = state.heroes[seat]
    return _Card(
        seat,
        state.players[seat],
        seats.badge(seat),
        title,
        seat == state.seat and state.phase in ("turn", "spoils"),
        seat in state.setup.absent,
        tuple(reminders.of_the_hero(state, seat))[1:],
        tuple(sights.locked(state, seat)),
        state.limit(seat, "move"),
        hero.holdings if state.on_screen else None,
        state.limit(seat, "treasures"),
        (hero.corruptions, state.limit(seat, "corruptions")),
    )


@functools.lru_cache(maxsize=32)
def _box(card: _Card, room: Room) -> list[Content]:
    width, height = room.width - AROUND, room.height - EDGES - 1
    footer: Text = styled(f"move {card.move}", MUTED)
    rows = _rules(card, width, height)
    if card.holdings is not None:
        rows, footer = _holdings(card, card.holdings, width, height), _corruptions(*card.corruptions, width - EDGES)
    if card.has_left:
        footer = styled("has left", STRONG)
    name = styled(f" {cut_to(card.player, min(_LONGEST_NAME, width - 6))} ", MUTED if card.has_left else card.badge)
    edge = HEAVY if card.is_in_turn else LIGHT
    top = room.keyed(str(card.seat + 1), name)
    return boxed([styled(card.title, STRONG), *rows[:height]], room.width, top, footer, edge, room.height)


def _rules(card: _Card, width: int, height: int) -> list[Content]:
    """As many as fit with their texts, and the rest by name alone. A wide card adds the locked virtues."""
    for count in range(len(card.rules), -1, -1):
        names = flowed((styled(name, "$text-primary") for name, _ in card.rules[count:]), width)
        if len(rows := [*reminder_boxes.rows(card.rules[:count], width), *names]) <= height:
            spare = height - len(rows) if width >= _ALL_COUNTERS else 0
            return [*rows, *reminder_boxes.rows(reminder_boxes.fitting(card.locked, width, spare), width)]
    return [*rows[: height - 1], styled("and more", MUTED)]


def _holdings(card: _Card, holdings: Stock, width: int, height: int) -> list[Content]:
    counts = tuple(holdings._asdict().items())
    if width >= 2 * _ALL_COUNTERS:
        return beside([counters.draw(counts, _ALL_COUNTERS), _rules(card, width - _ALL_COUNTERS - 3, height)], 3)
    if width >= _ALL_COUNTERS:
        return [*counters.draw(counts, width), *_rules(card, width, height - counters.HEIGHT)]
    treasures = styled(f"{holdings.treasures} of {counted(card.treasure_slots, 'treasure')}")
    few = [_held("potions", holdings.potions), _held("gear", holdings.gear)]
    return [*counters.draw(counts[:2], width), joined(*few, between=" " if width < 18 else "  "), treasures]


def _held(resource: str, count: int) -> Content:
    return styled(in_words(resource, count), STRONG if count else MUTED)


def _corruptions(count: int, bears: int, width: int) -> Content:
    text = f"{count} of {counted(bears, 'corruption')}"
    text = text if len(text) <= width else counted(count, "corruption")
    return styled(text, BAD if count >= bears else STRONG if count else MUTED)
