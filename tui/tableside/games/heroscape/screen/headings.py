"""What stands above an army: its player, whose marker is up, and its points."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from tableside.engine import Game
from tableside.games.heroscape.screen import dice
from tableside.games.heroscape.state import BEFORE_THE_BATTLE, State
from tableside.games.heroscape.story.phrases import points
from tableside.ui.kit import lettering, seats
from tableside.ui.kit.boxes import beside
from tableside.ui.kit.names import name_of
from tableside.ui.kit.text import CHOSEN, KEY, MUTED, STRONG, Text, button, fitted, joined, styled, widest, wrapped

_LEAST_BADGE = 16


class Heading(NamedTuple):
    seat: int
    sign: str
    """What stands before the name of the player in turn, and of a winner."""
    name: str
    doing: str
    """Empty unless the player is in turn or has won."""
    amount: str
    """Empty if the table kept no score."""
    out_of: int
    """0 if it is not known."""
    unit: str
    markers: int
    played: int
    """How many of the order markers are done with."""
    is_up: bool
    roll: int
    sides: int


def short_team_name(state: State, team: int) -> str:
    """A team's name in the room that a key or a chart has."""
    members = state.members(team)
    return " & ".join(name_of(state.players, seat, 20 // len(members)) for seat in members)


def of_a_player(game: Game, seat: int, roll: int) -> Heading:
    state: State = game.view()
    sign, name, doing = "", state.players[seat], ""
    if game.outcome and seat in game.outcome.winners:
        sign, doing = "★ ", "wins"
    elif seat in state.setup.absent:
        name = f"(left) {name}"
    elif seat == state.in_turn:
        sign = "▶"
        doing = {"draft": "drafts", "placing": "places cards"}.get(state.phase, f"marker {state.marker} is up")
    if state.phase in BEFORE_THE_BATTLE:
        score = str(state.built(seat)), state.budget(seat), "spent"
    else:
        is_known = state.knows_points(seat) if state.tracks_part else game.knows_totals
        bridge = 0 if state.players[2:] else state.bridge_points(seat)  # with teams, it is in the team's line
        out_of = 0 if seat in state.added_up or bridge else state.cost(seat)
        score = points(state.surviving(seat) + bridge) if is_known else "", out_of, "points"
    markers = (
        state.rules.play.order_markers if state.phase == "turns" and not game.finished and seat in state.present else 0
    )
    order = state.order_of_play
    played = state.marker - (order.index(seat) >= order.index(state.seat))
    is_up = seat == state.in_turn
    return Heading(seat, sign, name, doing, *score, markers, played, is_up, roll, state.rules.play.initiative_die)


@functools.lru_cache(maxsize=64)
def small(heading: Heading, width: int) -> Content:
    """All of it has the seat's colour while the player is in turn."""
    badge = seats.badge(heading.seat)
    out_of = f" of {heading.out_of}" if heading.out_of else ""
    score = f" {heading.amount}{out_of} {heading.unit} " if heading.amount else " no score "
    room = width - len(score)
    name = styled(f" {heading.sign}{heading.name} ", badge)
    if heading.is_up and name.cell_length + len(heading.doing) + 2 <= room:
        name = joined(name, f" {heading.doing}")
    row = joined(fitted(name, room), styled(score, STRONG))
    return button(styled(row, badge) if heading.doing else row, f"army {heading.seat}")


@functools.lru_cache(maxsize=64)
def large(heading: Heading, width: int) -> Sequence[Content]:
    """Three rows. The d20 and then the markers give way to a long number."""
    digits: Sequence[Text] = [styled(row, STRONG) for row in lettering.large(heading.amount) or ()]
    caption = (
        ["", heading.unit, f"of {heading.out_of}" if heading.out_of else ""] if heading.amount else ["", "no score"]
    )
    blocks: list[Sequence[Text]] = [digits, [styled(row, MUTED) for row in caption]]
    for extra in (_markers(heading), dice.large_d20(heading.roll, heading.sides) if heading.roll else []):
        if extra and beside([extra, *blocks])[0].cell_length + _LEAST_BADGE < width:
            blocks.insert(0, extra)
    right = beside(blocks)
    room = width - right[0].cell_length - 1
    badge = _badge(heading, room)
    return [joined(button(left, f"army {heading.seat}"), " ", row) for left, row in zip(badge, right, strict=True)]


def _badge(heading: Heading, width: int) -> list[Content]:
    """Only the player in turn has all of it in the seat's colour, and so is the brightest."""
    colour, room = seats.badge(heading.seat), width - 3
    name = heading.sign + heading.name
    first = wrapped(name, room)[0].plain
    rest = name[len(first) :].strip() if name.startswith(first) else ""
    rows: Sequence[Text] = [first, rest, heading.doing] if rest else ["", first, heading.doing]
    letters = lettering.large(heading.name)
    if heading.doing:
        if letters:
            signed: list[Sequence[Text]] = [["", heading.sign.strip()], letters]
            forms = beside([*signed, ["", heading.doing]]), beside(signed)
            rows = next((form for form in forms if max(row.cell_length for row in form) < width), rows)
        return [styled(fitted(joined(" ", row), width), colour) for row in rows]
    if letters and widest(letters) <= room:
        rows = letters
    return [joined(styled("  ", colour), " ", fitted(styled(row, STRONG), room)) for row in rows]


def _markers(heading: Heading) -> list[Content]:
    def marker(number: int) -> list[Content]:
        if heading.is_up and number == heading.played + 1:
            middle = joined(styled("┃", KEY), styled(f" {number} ", CHOSEN), styled("┃", KEY))
            return [styled("┏━━━┓", KEY), middle, styled("┗━━━┛", KEY)]
        is_played = number <= heading.played
        rows = "╭─╮", f"│{'✓' if is_played else number}│", "╰─╯"
        return [styled(row, MUTED if is_played else "") for row in rows]

    return beside([marker(number) for number in range(1, heading.markers + 1)], gap=0)
