"""The players on screen, each as a mat with dice of tiles, or where room is short as a strip of three rows."""

import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual.content import Content

from tableside.engine import show
from tableside.games.dice_forge.components.faces import Die
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.description import phrases
from tableside.games.dice_forge.rules import gaining, scoring
from tableside.games.dice_forge.ruleset import Special
from tableside.games.dice_forge.screen import dice, symbols, tiles, tracks
from tableside.games.dice_forge.screen.hint_marks import HintMarks
from tableside.games.dice_forge.screen.names import player_name
from tableside.games.dice_forge.state import State
from tableside.games.dice_forge.story.sentences import hammer_progress
from tableside.ui.kit import lettering, seats
from tableside.ui.kit.names import cut_to, name_of
from tableside.ui.kit.text import MUTED, Text, button, fitted, joined, styled, wrapped

DETAILS_KEY = "i"
STRIP_HEIGHT = 3
MAT_HEIGHT, LARGE_MAT_HEIGHT = (1 + lettering.HEIGHT + 2 * tile for tile in (tiles.HEIGHT, tiles.LARGE_HEIGHT))
"""Without the row for the cards."""
MAT_WIDTH, LARGE_MAT_WIDTH = 40, 52

_NAME_WIDTH = 12
_DIGITS_WIDTH, _HEADLINE_WIDTH = 11, 17
_GLORY = f"bold {symbols.COLOURS['glory']}"


class HeroView(NamedTuple):
    """All that is drawn of a player, so that one whom a move did not touch is not drawn again."""

    name: str
    short_name: str
    badge: str
    is_in_turn: bool
    reserve: Goods
    before: Goods
    limits: Goods
    glory: str
    glory_gained: int
    on_cards: int
    cards: tuple[str, ...]
    hammer: str
    pawn: str
    has_left: bool
    dice: tuple[Die, ...]
    lit: tuple[tuple[int, ...], ...]
    """The places on each die that a hint would forge."""
    special: Special
    has_colour: bool


def hero_view(state: State, before: State, seat: int, lit: HintMarks, has_colour: bool) -> HeroView:
    hero, glory, mark = state.heroes[seat], scoring.glory(state, seat), gaining.next_hammer_mark(state, seat)
    places = lit.places if seat == state.deciding else ()
    return HeroView(
        state.players[seat],
        player_name(state, seat, _NAME_WIDTH - 1),
        seats.badge(seat) if seat in state.present else MUTED,
        seat == state.in_turn,
        hero.reserve,
        before.heroes[seat].reserve,
        state.holds(seat),
        show(glory),
        int(glory - scoring.glory(before, seat)),
        scoring.on_cards(state, hero.feats),
        tuple(phrases.cards_held(state, seat)),
        f"Hammer {hero.hammer}/{mark[0]}" if mark else "",
        f"island {hero.pawn}" if hero.pawn else "",
        seat not in state.present,
        hero.dice,
        tuple(tuple(place for die, place in places if die == number) for number in range(len(hero.dice))),
        state.rules.special,
        has_colour,
    )


@functools.lru_cache(maxsize=16)
def strip(hero: HeroView, width: int, has_row_for_cards: bool) -> list[Content]:
    """The dice have the whole width, so that their faces can be in words."""
    heading = joined(
        styled(fitted(_marked(hero, hero.short_name), _NAME_WIDTH), hero.badge),
        styled(f"{hero.glory:>3}★ glory", _GLORY),
        joined(" ", tracks.in_a_row(hero.reserve, hero.limits)),
        between=" ",
    )
    room = width - heading.cell_length
    notes = filter(None, ["has left" if hero.has_left else "", hero.hammer, *(() if has_row_for_cards else hero.cards)])
    rows = [
        joined(heading, fitted(styled(_as_many_as_fit("", [*notes], room - 2), MUTED), room, "right")),
        *(
            joined(" ", dice.in_a_row(hero.special, die, lit, width - 1, hero.has_colour))
            for die, lit in zip(hero.dice, hero.lit, strict=True)
        ),
    ]
    if has_row_for_cards:
        rows.append(joined("  ", _cards(hero, width - 2) if hero.cards else ""))
    return [button(row, DETAILS_KEY) for row in rows]


@functools.lru_cache(maxsize=16)
def mat(hero: HeroView, width: int, height: int) -> list[Content]:
    inside, is_large = width - 1, height >= LARGE_MAT_HEIGHT
    has_row_for_cards = height not in (MAT_HEIGHT, LARGE_MAT_HEIGHT)
    reserve = tracks.draw(hero.reserve, hero.before, hero.limits, inside - _HEADLINE_WIDTH)
    *upper, last = map(joined, (fitted(row, _HEADLINE_WIDTH) for row in _headline(hero)), reserve)
    column = dice.tiles_width(hero.dice[0], width)
    if not last.plain[column:].strip():
        last = joined(fitted(last[:column], column), styled(dice.AVERAGE, MUTED))
    rows = [
        _heading(hero, inside, with_cards=not has_row_for_cards),
        *upper,
        last,
        *(
            row
            for die, lit in zip(hero.dice, hero.lit, strict=True)
            for row in dice.as_tiles(hero.special, die, lit, width, is_large)
        ),
        *([_cards(hero, inside)] if has_row_for_cards else []),
    ]
    return [button(fitted(row, width), DETAILS_KEY) for row in rows]


def in_detail(state: State, width: int) -> Iterator[Text]:
    for seat, hero in enumerate(state.heroes):
        glory = f"{hero.reserve.glory} glory in reserve, {scoring.on_cards(state, hero.feats)} on cards"
        yield joined(styled(f" {name_of(state.players, seat, 24)} ", seats.badge(seat)), " ", glory)
        yield from wrapped(f"Cards: {', '.join(phrases.cards_held(state, seat)) or 'none'}", width)
        if hammer := hammer_progress(state, seat):
            yield f"Hammer: {hammer}"
        for number, die in enumerate(hero.dice, 1):
            yield from wrapped(f"Die {number}: {phrases.die_faces(die)}", width)
            yield from wrapped(styled(f"  An average roll gives {phrases.average_yield(state, die)}.", MUTED), width)


def _marked(hero: HeroView, name: str) -> str:
    return f"{'▶' if hero.is_in_turn else ' '}{name}"


def _heading(hero: HeroView, width: int, with_cards: bool) -> Content:
    """The colour of the player in turn runs the whole width."""
    name = f"{cut_to(_marked(hero, hero.name), width // 2)} {'(left) ' if hero.has_left else ''}"
    notes = list(hero.cards if with_cards and not hero.hammer else filter(None, (hero.hammer, hero.pawn)))
    note = _as_many_as_fit("", notes, width - styled(name).cell_length - 3)
    right = styled(f" {note} " if note else "")
    between = width - styled(name).cell_length - right.cell_length
    if hero.is_in_turn:
        return styled(joined(name, " " * between, right), hero.badge)
    return joined(styled(name, hero.badge), styled("─" * between, "$frame"), styled(right, MUTED))


def _headline(hero: HeroView) -> list[Content]:
    digits: Sequence[str] | None = lettering.large(hero.glory)
    if not digits or len(digits[0]) > _DIGITS_WIDTH:
        digits = "", hero.glory, ""
    beside = tracks.change(hero.glory_gained), styled("★", _GLORY), styled("glory", _GLORY)
    width = max(map(len, digits))
    if width + len(" glory") >= _HEADLINE_WIDTH:  # the word would touch the tracks
        beside = *beside[:2], Content()
    return [joined(styled(row.rjust(width), _GLORY), " ", word) for row, word in zip(digits, beside, strict=True)]


def _cards(hero: HeroView, width: int) -> Content:
    return styled(_as_many_as_fit(f"Cards, worth {hero.on_cards}★: ", hero.cards, width) or "No cards", MUTED)


def _as_many_as_fit(lead: str, names: Sequence[str], width: int) -> str:
    for count in range(len(names), 0, -1):
        text = lead + ", ".join(names[:count]) + (f", {len(names) - count} more" if names[count:] else "")
        if styled(text).cell_length <= width:
            return text
    return cut_to(lead + names[0], width) if names else ""
