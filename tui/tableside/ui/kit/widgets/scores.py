"""A score sheet drawn three ways: as a grid, itemised, and as a chart."""

from collections.abc import Iterator
from fractions import Fraction

from textual.content import Content

from tableside.engine.game import Game
from tableside.engine.numbers import show
from tableside.ui.kit import lettering
from tableside.ui.kit.text import CHOSEN, GOOD, MUTED, STRONG, button, fitted, joined, styled, widest, wrapped

_FILLS = (("█", "$text-primary"), ("▒", "$text-accent"), ("▓", "$text-secondary"), ("░", "$text-success"))
_ROOM_FOR_A_NAME = 10
_THICKEST_BAR = 9  # rows
_OTHER = "Other"
_WIDE = 60  # cells; a narrower grid needs its room for the periods


def order(game: Game) -> list[int]:
    """The seats as they sit, and by rank once the game is over."""
    return game.ranking if game.finished else list(range(len(game.players)))


def grid(game: Game, width: int, cursor: tuple[int, int] | None = None) -> Iterator[Content]:
    """Players by periods. A click on a score presses `score SEAT PERIOD`."""
    sheet, outcome = game.sheet, game.outcome
    cells = [[sheet.subtotal(seat, period) for period in sheet.periods] for seat in range(len(game.players))]
    others = [sheet.subtotal(seat, "") for seat in range(len(game.players))]
    # Starting coins and bonuses belong to no period, and without them a row would not add up.
    other_width = 1 + widest([_OTHER, *map(show, filter(None, others))]) if any(others) and width >= _WIDE else 0
    width -= other_width
    numbers = (show(cell) for row in (*cells, sheet.totals) for cell in row if cell is not None)
    column = 1 + max(3 if len(sheet.periods) > 4 else 4, widest([*numbers, *map(_short, sheet.periods)]))
    room = max(1, (width - min(widest(game.players) + 1, _ROOM_FOR_A_NAME)) // column - 1)
    latest = (
        cursor[1] if cursor else max((i for row in cells for i, cell in enumerate(row) if cell is not None), default=0)
    )
    shown = range(len(sheet.periods))[max(0, latest + 1 - room) :][:room]
    names = [f"{name} (left)" if seat in game.setup.absent else name for seat, name in enumerate(game.players)]
    name_width = min(widest(names) + 3, width - column * (len(shown) + 1))
    # An arrow says that more periods lie that way.
    earlier, later = "‹" if shown and shown[0] else "", "›" if shown and shown[-1] + 1 < len(sheet.periods) else ""
    heads = [fitted(_short(sheet.periods[index]), column, "right") for index in shown]
    sums = fitted(_OTHER, other_width, "right"), fitted("Sum", column, "right")
    yield styled(joined(fitted(earlier, name_width, "right"), *heads, later, joined(*sums)[len(later) :]), MUTED)
    for seat in order(game):
        name, has_won = names[seat], outcome is not None and seat in outcome.winners
        style = GOOD if has_won else MUTED if seat in game.setup.absent else ""
        row = [fitted(styled(f"★{name}" if has_won else name, style), name_width)]
        for index in shown:
            cell = cells[seat][index]
            score = fitted("·" if cell is None else show(cell), column - 1, "right")
            row += [
                Content(" "),
                button(styled(score, CHOSEN if cursor == (seat, index) else ""), f"score {seat} {index}"),
            ]
        other = fitted(show(others[seat]) if others[seat] else "·", other_width, "right")
        yield joined(*row, other, fitted(styled(show(sheet.totals[seat]), STRONG), column, "right"))


def itemised(game: Game, seat: int, width: int) -> Iterator[Content]:
    lines = game.sheet.lines[seat]
    for index, line in enumerate(lines):
        period = line.period if index == 0 or lines[index - 1].period != line.period else ""
        heading = fitted(styled(period, MUTED), widest(game.sheet.periods) + 1)
        amount = f" {show(line.amount)}"
        room = width - heading.cell_length - len(amount)
        first, *rest = wrapped(line.reason, room)
        yield joined(heading, fitted(first, room), amount)
        yield from (joined(" " * heading.cell_length, row) for row in rest)
    total = show(game.sheet.totals[seat])
    yield styled(joined(fitted("Total", width - len(total)), total), STRONG)


def chart(game: Game, width: int, height: int) -> Iterator[Content]:
    """A bar for each player, with its own fill for each period."""
    sheet = game.sheet
    thickness = max(1, min(_THICKEST_BAR, (height - 1) // len(game.players) - 1))
    numbers = [_centred(show(total), thickness) for total in sheet.totals]
    name_width, number_width = min(widest(game.players), 10) + 1, max(map(widest, numbers)) + 1
    room, longest = max(1, width - name_width - number_width), max([*sheet.totals, Fraction(1)])
    fills = [_FILLS[index % len(_FILLS)] for index in range(len(sheet.periods))]
    legend = [
        joined(styled(fill * 2, style), f" {_short(period)}")
        for period, (fill, style) in zip(sheet.periods, fills, strict=True)
    ]
    if len(legend) > len(_FILLS):
        first, last = _short(sheet.periods[0]), _short(sheet.periods[-1])
        legend = [joined(*(styled(fill * 2, style) for fill, style in _FILLS), f" {first} to {last}, in turn")]
    yield styled(joined(" " * name_width, joined(*legend, between="  ")), MUTED)
    for seat in order(game):
        if height > 2 * len(game.players):
            yield Content()
        # What belongs to no period, such as a bonus, comes first.
        so_far, end = sheet.subtotal(seat, "") or Fraction(), round(sheet.totals[seat] * room / longest)
        bar = styled("·" * min(end, round(so_far * room / longest)), MUTED)
        for period, (fill, style) in zip(sheet.periods, fills, strict=True):
            so_far += sheet.subtotal(seat, period) or 0
            bar += styled(fill * (min(end, round(so_far * room / longest)) - bar.cell_length), style)
        for row, number in enumerate(numbers[seat]):
            name = game.players[seat] if row == thickness // 2 else ""
            yield joined(fitted(name, name_width - 1), " ", bar, " ", number)


def _centred(number: str, height: int) -> list[str]:
    """In large digits where they fit."""
    rows = (lettering.large(number) if height >= lettering.HEIGHT else None) or (number,)
    above = (height - len(rows) + 1) // 2
    return [*[""] * above, *rows, *[""] * (height - above - len(rows))]


def _short(period: str) -> str:
    """`Round 1` as `R1`."""
    return period[0] + period.rpartition(" ")[2] if " " in period else period
