"""The round and whose turn it is, in large letters."""

from textual.content import Content

from tableside.ui.kit import lettering, seats
from tableside.ui.kit.names import cut_to
from tableside.ui.kit.text import STRONG, fitted, joined, styled, widest

_GAP = 4


def draw(period: str, turn: str, player: tuple[int, str] | None, width: int) -> list[Content]:
    """The turn goes first if room is short, and then all but the start of a long name."""
    name = (
        _name(*player, width - widest(lettering.large_or_plain(period)) - _GAP)
        if player
        else [Content()] * lettering.HEIGHT
    )
    room = width - name[0].cell_length
    both = lettering.large_or_plain(f"{period} · {turn}") if turn else ()
    when = both if both and widest(both) + _GAP <= room else lettering.large_or_plain(period)
    return [joined(fitted(styled(row, STRONG), room), own) for row, own in zip(when, name, strict=True)]


def _name(seat: int, name: str, room: int) -> list[Content]:
    first = name.split()[0]
    shorter = (name, first, *(f"{first[:end]}." for end in range(len(first) - 1, 0, -1)))
    fitting = (rows for rows in map(lettering.large, shorter) if rows and widest(rows) + _GAP <= room)
    rows = next(fitting, ()) if lettering.large(first) else ()
    rows = rows or ("", cut_to(name, max(1, room - _GAP)), "")
    return [styled(fitted(row, widest(rows) + _GAP, "center"), seats.badge(seat)) for row in rows]
