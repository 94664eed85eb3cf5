"""An army card at any size. A click presses `card SEAT ID`, or on a figure `hit SEAT ID FIGURE`."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from tableside.engine import counted
from tableside.games.heroscape.description import phrases
from tableside.games.heroscape.state import Unit
from tableside.games.heroscape.story.phrases import in_points, points
from tableside.ui.kit import lettering
from tableside.ui.kit.boxes import AROUND, EDGES, HEAVY, LIGHT, beside, boxed
from tableside.ui.kit.text import (
    CHOSEN,
    KEY,
    MUTED,
    STRONG,
    Text,
    button,
    fitted,
    flowed,
    joined,
    styled,
    wrapped,
)

ROW, FANNED, WHOLE, LARGE = 1, 2, 3, 5
"""The least heights of a card: one line, under the next card, with all its edges, and with large digits."""

_LIFE, _DESTROYED = "$text-error", f"not bold strike {MUTED}"
SHORT_LEGEND = joined(styled("♥", _LIFE), styled(" life  ", MUTED), styled("●", _LIFE), styled(" figure", MUTED))
LEGEND = joined(SHORT_LEGEND, styled("  · lost", MUTED))

_AROUND_THE_NAME = 8  # the corners, their margins and the key
_DIGITS_WIDTH = 7
_ROW_FIGURES, _FANNED_FIGURES = 8, 10  # the least cells for them
_BESIDE_THE_POINTS = 2  # the margins that a bottom edge needs


class Face(NamedTuple):
    """All that a card shows."""

    seat: int
    unit: Unit
    key: str
    marks: int
    """How often the player has chosen it."""
    marker: int
    """The order marker that is revealed on it, or 0."""
    is_fractional: bool
    is_scored: bool
    is_fighting: bool
    """Whether a card with room for only one shows its attack and defence, and not its points."""
    powers: tuple[tuple[str, str], ...] = ()
    """The name and text of each that the app knows."""


@functools.lru_cache(maxsize=128)
def draw(face: Face, width: int, height: int) -> Sequence[Content]:
    """A fanned card has its bottom edge as one more row, for where it lies last."""
    if height == ROW:
        return [_row(face, width)]
    inside, room = width - AROUND, max(1, height - EDGES)
    first, *others = wrapped(face.unit.card.name, width - _AROUND_THE_NAME)
    rest = _pressing(face, styled(joined(*others, between=" "), _name_style(face)))
    if height == FANNED:
        first = styled(face.unit.card.name)
    worth = _worth(face, inside - (_FANNED_FIGURES if height == FANNED else 0))
    if height == FANNED:
        if face.is_fighting and face.unit.standing and not face.unit.waiting:
            worth = joined(*_numbers(face)[-2:], between="  ")
        rows, worth = [_apart(_figures(face, inside - worth.cell_length - 1), worth, inside)], Content()
    else:
        rows = (_large_body if height >= LARGE else _small_body)(face, rest, inside, room)
    return boxed(rows, width, _label(face, first), worth, HEAVY if face.marks or face.marker else LIGHT, height)


def _row(face: Face, width: int) -> Content:
    unit = face.unit
    amount: Text = points(unit.points(fractional=face.is_fractional)).rjust(3)
    if not unit.placed and not face.is_scored:  # it scores nothing yet, but its cost is what a player chooses by
        amount = styled(in_points(unit.card.points * unit.copies).rjust(len("100 points")), MUTED)
    tail = joined(
        _figures(face, max(_ROW_FIGURES, width - len(unit.card.name) - len(amount) - 4), has_spaces=False), " ", amount
    )
    return _apart(_label(face, unit.card.name), tail, width)


def _small_body(face: Face, name: Content, width: int, room: int) -> list[Content]:
    """`name` is what the top edge had no room for."""
    if name and room > 1:
        return [name, *_small_body(face, Content(), width, room - 1)]
    if name:
        return [_apart(name, _figures(face, max(width // 2, width - name.cell_length - 1)), width)]
    numbers = _numbers(face)
    line = next((rows for rows in (flowed(numbers, width), flowed(numbers[-2:], width)) if not rows[1:]), [])
    if room > 1:
        return [_figures(face, width), *line]
    fight = joined(*numbers[-2:], between="  ")
    figures = _figures(face, width - fight.cell_length - 2 if face.unit.placed and not face.unit.waiting else width)
    return [_apart(figures, fight, width) if figures.cell_length + fight.cell_length + 2 <= width else figures]


def _large_body(face: Face, name: Content, width: int, room: int) -> list[Content]:
    """The life in large digits, and then as many of the card's facts as fit whole."""
    unit, card, numbers = face.unit, face.unit.card, _numbers(face)
    count = sum(unit.lives) if unit.placed else unit.life
    colour = _LIFE if unit.on_the_battlefield else MUTED
    digits = [styled(row, colour) for row in lettering.large(str(count)) or ()]
    left = max(_DIGITS_WIDTH, digits[0].cell_length)
    right = width - left - 2
    figures, caption = _figures(face, right, has_waiting=bool(name)), _pressing(face, styled(_caption(unit), MUTED))
    lines = [*([name] if name else []), *((figures, caption) if unit.placed else (caption, figures))]
    if unit.placed and unit.waiting and not name:
        lines.append(_pressing(face, styled(f"{counted(unit.waiting, 'card')} to come", MUTED)))
    elif not name and not flowed(numbers, right)[1:]:
        lines, numbers = [*lines, *flowed(numbers, right)], []
    elif not name and room == lettering.HEIGHT and not (fight := flowed(numbers[-2:], right))[1:]:
        lines += fight
    if room == lettering.HEIGHT and card.powers and unit.placed and not (name or unit.waiting):
        lines = [figures, *lines[2:]]  # the caption gives way
        lines += _power_names(face, right, room - len(lines))
    rows = beside([[_pressing(face, fitted(row, left, "center")) for row in digits], lines], gap=2)
    if len(rows) + len(every := _in_pairs(numbers, width)) <= room:
        rows += every
    elif len(rows) < room:
        rows += flowed(numbers[-2:], width)[:1]
    rows += (_pressing(face, row) for row in _powers(face, width, room - len(rows)))
    if len(rows) < room and len(kind := phrases.kind(card)) <= width:
        rows.append(_pressing(face, styled(kind, MUTED)))
    return rows


def _powers(face: Face, width: int, room: int) -> list[Content]:
    """With the texts of as many as fit whole, and the names of the rest."""
    names, style = face.unit.card.powers, "" if face.unit.life else MUTED
    for count in range(len(face.powers), -1, -1):
        told = dict(face.powers[:count])
        texts = [joined(styled(f"{name}: ", style), styled(text, MUTED)) for name, text in told.items()]
        rest = ", ".join(names[count:] if len(face.powers) == len(names) else [n for n in names if n not in told])
        rows = [row for text in (*texts, styled(rest, style)) if text for row in wrapped(text, width)]
        if len(rows) <= room:
            return rows
    return []


def _power_names(face: Face, width: int, room: int) -> list[Content]:
    names = ", ".join(power.removesuffix(" Special Attack") for power in face.unit.card.powers)
    rows = wrapped(styled(names, "" if face.unit.life else MUTED), width)
    last = fitted(joined(*rows[room - 1 :], between=" "), width)
    return [_pressing(face, row) for row in (*rows[: room - 1], last)]


def _caption(unit: Unit) -> str:
    """What the large number counts."""
    most = (unit.placed or unit.copies) * unit.card.figures * unit.card.life
    is_a_squad = unit.card.life == 1 and most > 1
    if not unit.placed:
        return "figures" if is_a_squad else "life"
    return f"of {most} {'figures' if is_a_squad else 'life'}" if unit.life else ""


def _in_pairs(numbers: Sequence[Content], width: int) -> list[Content]:
    if not (rows := flowed(numbers, width))[1:]:
        return rows
    pairs = numbers[:-2], numbers[-2:]
    return [joined(*(fitted(number, width // 2) for number in pair)) for pair in pairs if pair]


def _numbers(face: Face) -> list[Content]:
    return [
        _pressing(
            face, joined(styled(f"{word.capitalize()} ", MUTED), styled(str(n), STRONG if face.unit.life else MUTED))
        )
        for word, n in phrases.numbers(face.unit.card)
    ]


def _name_style(face: Face) -> str:
    if face.marks:
        return CHOSEN
    return "bold $foreground" if face.unit.standing else "not bold $foreground" if face.unit.life else _DESTROYED


def _label(face: Face, name: Text) -> Content:
    sign = str(face.marks) if face.marks > 1 else "›" if face.marks else "▶" if face.marker else " "
    is_plain = face.key.isalpha() or face.key.isspace()  # a digit or a comma must not be read as part of the name
    lead = joined(styled(face.key, KEY if is_plain else f"{KEY} reverse"), sign) if face.key else ""
    return _pressing(face, joined(lead, styled(name, _name_style(face))))


def _worth(face: Face, width: int) -> Content:
    unit = face.unit
    worth, cost = unit.points(fractional=face.is_fractional), unit.card.points * unit.copies
    if not unit.placed:
        return styled(in_points(0 if face.is_scored else cost), MUTED)
    text = in_points(cost) if worth == cost else f"{points(worth)} of {in_points(cost)}"
    marked = joined(styled(f"marker {face.marker}", CHOSEN), " ", text)
    return marked if face.marker and marked.cell_length <= width - _BESIDE_THE_POINTS else styled(text)


def _figures(face: Face, room: int, *, has_spaces: bool = True, has_waiting: bool = True) -> Content:
    """A pip for each life of a hero, or for each figure of a squad; numbers where those do not fit."""
    unit = face.unit

    def hit(text: Text, figure: int) -> Content:
        return button(text, f"hit {face.seat} {unit.id} {figure}")

    if not unit.placed:
        text = "not placed" if face.is_scored else _waiting(unit, room, has_spaces=has_spaces)
        return _pressing(face, styled(text, MUTED))
    if unit.missed_landing:
        return _pressing(face, styled("not landed", MUTED))
    if not unit.life:
        return _pressing(face, styled("destroyed", MUTED))
    full, figures = unit.card.life, list(enumerate(unit.lives, 1))
    least = len(f"● {unit.standing} of {len(unit.lives)}")
    cards = counted(unit.waiting, "card")
    more = (f" +{cards} waiting", f" +{cards}") if unit.waiting and has_waiting else ()
    waiting = styled(next((text for text in more if least + len(text) <= room), ""), MUTED)
    pip, room = "♥" if full > 1 or unit.copies * unit.card.figures == 1 else "●", room - waiting.cell_length

    def pips(life: int, gap: str) -> Content:
        lost = (gap + "·") * (full - life) if life else gap.join("·" * full)
        return joined(styled(gap.join(pip * life), _LIFE), styled(lost, MUTED))

    apart = " " if full > 1 else ""
    for gap in (" ", ""):
        if (
            drawn := joined(*(hit(pips(life, gap), n) for n, life in figures), between=gap + apart)
        ).cell_length <= room:
            return joined(drawn, waiting)
    drawn = joined(*(hit(styled(f"♥{life}", _LIFE if life else MUTED), n) for n, life in figures), between=" ")
    if full == 1 or drawn.cell_length > room:
        drawn = hit(styled(f"● {unit.standing} of {len(unit.lives)}", _LIFE), unit.usual_figure())
    return joined(drawn, waiting)


def _waiting(unit: Unit, room: int, *, has_spaces: bool) -> str:
    """As much as fits of how many cards wait, and of the start spaces that each needs."""
    spaces, cards = counted(unit.card.spaces, "space"), f"{unit.copies} cards"
    if unit.copies == 1:
        with_spaces, without = [f"waiting, {spaces}", spaces], ["waiting"]
    else:
        with_spaces = [
            f"{cards} waiting, {spaces} each",
            f"waiting, {unit.copies} × {spaces}",
            f"{unit.copies} × {spaces}",
        ]
        without = [f"{cards} wait", cards]
    return next((text for text in [*(with_spaces if has_spaces else ()), *without] if len(text) <= room), without[-1])


def _apart(left: Text, right: Content, width: int) -> Content:
    return joined(fitted(left, width - right.cell_length - 1), " ", right)


def _pressing(face: Face, text: Text) -> Content:
    return button(text, f"card {face.seat} {face.unit.id}")
