"""How a player and their races are marked, on the map and beside it."""

import functools
import string

from textual.color import Color
from textual.content import Content

from tableside.games.small_world.state import State
from tableside.ui.kit import seats
from tableside.ui.kit.colours import Colour
from tableside.ui.kit.names import name_of
from tableside.ui.kit.text import styled

DECLINED, TOKEN = "░", "●"
LEFT = " (left)"
_FADED = 0.3


@functools.lru_cache(maxsize=4)
def letters(players: tuple[str, ...]) -> str:
    """Each player's initial where these tell them apart, or else A, B, C."""
    initials = "".join(name[0] for name in players).upper()
    are_clear = len(set(initials)) == len(initials) == len(players) and initials.isascii() and initials.isalpha()
    return initials if are_clear else string.ascii_uppercase[: len(players)]


def style(seat: int, is_declined: bool = False) -> str:
    """An active race is reversed, so that it stands out without colour too."""
    colour = seats.colour(seat).shown
    return f"{colour} on {faded(seat)}" if is_declined else f"reverse {colour} on {seats.INK}"


def faded(seat: int) -> str:
    """The ground of a declined race. With fewer colours it would round to grey, so the dots carry the colour."""
    return _faded(seat).shown


@functools.cache
def _faded(seat: int) -> Colour:
    dark = Color.parse(seats.INK).blend(Color.parse(seats.colour(seat).full), _FADED).hex
    return Colour(dark, seats.INK, seats.INK)


def chip(seat: int, text: str) -> Content:
    return styled(text, f"bold {style(seat)}")


def name(state: State, seat: int, width: int = 12) -> str:
    """One that leaves room for the rest of a sentence."""
    return name_of(state.players, seat, width)


def tag(state: State, seat: int, width: int) -> str:
    """The name, after its letter where there is a map, or after its key where that opens a form."""
    lead = f"{letters(state.players)[seat]} " if state.on_screen else f"{seat + 1} " if state.tracks_part else ""
    if seat in state.setup.absent:
        return f"{lead}{name(state, seat, max(3, width - len(LEFT)))}{LEFT}"
    return f"{lead}{name(state, seat, width)}"
