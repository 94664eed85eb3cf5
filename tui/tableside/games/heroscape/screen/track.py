"""The rows above the armies: the round track, and who is next."""

import functools
from collections.abc import Mapping, Sequence

from textual.content import Content

from tableside.games.heroscape.rules import rounds
from tableside.games.heroscape.screen import cards, dice
from tableside.games.heroscape.state import IN_A_ROUND, State
from tableside.ui.kit.boxes import beside
from tableside.ui.kit.names import sharing
from tableside.ui.kit.text import CHOSEN, KEY, MUTED, Text, fitted, joined, styled

_LABEL = 6  # cells
MORE = styled("PgDn for more", "$text-warning")
_BETWEEN_TURNS = {
    "armies": "Everyone brings an army, or all draft",
    "draft-roll": "The roll for the first pick",
    "placing-roll": "The roll for placing reinforcements",
    "initiative": "Order markers, then initiative",
    "tally": "The final count",
}


def small(
    state: State, rolls: Mapping[int, int], width: int, *, overflows: bool, has_legend: bool = True
) -> list[Text]:
    """Two rows."""
    legend = cards.LEGEND if has_legend and any(state.armies) else Content()
    note = joined(cards.SHORT_LEGEND, "  ", MORE) if overflows else legend
    room = width - note.cell_length - 1
    track = joined(_label("Round"), _marks(_rounds(state, room - _LABEL, 0), _current(state)))
    return [joined(fitted(track, room), fitted(note, width - room, "right")), _now(state, rolls, width)]


def large(state: State, width: int, *, overflows: bool) -> list[Content]:
    """Three rows. The d20s are beside their players."""
    track = _boxes(_rounds(state, width // 2 - _LABEL, 2), _current(state))
    room = width - track[0].cell_length - 2
    legend = joined(cards.LEGEND, styled("  ✓ order marker played", MUTED) if state.phase == "turns" else "")
    notes = MORE if overflows else "", _now(state, {}, room), legend if any(state.armies) else ""
    return [joined(row, "  ", fitted(note, room, "right")) for row, note in zip(track, notes, strict=True)]


def _current(state: State) -> int:
    return state.round if state.phase in IN_A_ROUND else state.scenario.rounds + 1 if state.phase == "tally" else 0


def _rounds(state: State, room: int, least_digits: int) -> range:
    """All of them, or as many around the present one as fit."""
    numbers = range(1, state.scenario.rounds + 1)
    widths = [max(least_digits, len(str(number))) + len("[]") for number in numbers]
    most = len(numbers) if sum(widths) <= room else max(1, room // widths[-1])
    return numbers[max(0, state.round - most) :][:most]


@functools.lru_cache(maxsize=4)
def _boxes(numbers: range, current: int) -> Sequence[Content]:
    def box(number: int) -> list[Content]:
        text = f"{number:>2}"
        top, bottom = "─" * len(text), "━" * len(text)
        if number == current:
            middle = joined(styled("┃", KEY), styled(text, CHOSEN), styled("┃", KEY))
            return [styled(f"┏{bottom}┓", KEY), middle, styled(f"┗{bottom}┛", KEY)]
        middle = joined(styled("│", "$frame"), styled(text, MUTED if number < current else ""), styled("│", "$frame"))
        return [styled(f"╭{top}╮", "$frame"), middle, styled(f"╰{top}╯", "$frame")]

    return beside([["", _label("Round")], *map(box, numbers)], gap=0)


def _now(state: State, rolls: Mapping[int, int], width: int) -> Content:
    if state.phase == "turns":
        lead = joined(_label("Turn"), _marks(range(1, state.rules.play.order_markers + 1), state.marker), "  ")
    elif state.in_turn is not None:
        lead = joined(_label("Pick" if state.phase == "draft" else "Place"), " ")
    elif rolls:
        return joined(_label("Tie"), _order(state, list(rolls), rolls, width - _LABEL, ", "))
    else:
        return joined(_label("Now"), " ", _BETWEEN_TURNS.get(state.phase, ""))
    if state.phase == "draft":
        return joined(lead, _order(state, rounds.next_picks(state), {}, width - lead.cell_length))
    playing = [seat for seat in state.order_of_play if seat in state.present]
    return joined(lead, _order(state, playing, rolls, width - lead.cell_length))


def _order(state: State, seats: Sequence[int], rolls: Mapping[int, int], width: int, between: str = " › ") -> Content:
    """Each name with its d20, if there was one."""
    tails = [joined(" ", dice.small_d20(rolls[seat])) if seat in rolls else Content() for seat in seats]
    legend = styled(f"  (d{state.rules.play.initiative_die}s)" if rolls else "", MUTED)
    room = width - legend.cell_length - sum(tail.cell_length + 1 for tail in tails)
    names: list[Text] = [*sharing([state.players[seat] for seat in seats], room)]
    if state.in_turn in seats:
        now = seats.index(state.seat)
        names[now] = styled(joined("▶", names[now]), CHOSEN)
    row = joined(*map(joined, names, tails), between=between)
    return joined(row, legend) if row.cell_length + legend.cell_length <= width else fitted(row, width)


def _label(word: str) -> Content:
    return styled(word.ljust(_LABEL), MUTED)


def _marks(numbers: Sequence[int], current: int) -> Content:
    return joined(
        *(styled(f"[{n}]", CHOSEN) if n == current else styled(f" {n} ", MUTED if n < current else "") for n in numbers)
    )
