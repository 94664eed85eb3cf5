"""A game on the table: whose turn it is, the round, and the steps of a turn."""

from collections.abc import Iterator

from textual.content import Content

from tableside.engine import counted
from tableside.games.dice_forge.components.goods import RESOURCES
from tableside.games.dice_forge.rules import scoring, topics, tower
from tableside.games.dice_forge.screen import symbols
from tableside.games.dice_forge.screen.names import player_name
from tableside.games.dice_forge.state import State
from tableside.ui.kit import boxes, lettering, seats
from tableside.ui.kit.names import name_forms
from tableside.ui.kit.text import BAD, CHOSEN, GOOD, MUTED, STRONG, Text, fitted, joined, styled, wrapped

_STEPS_WIDTH = 42


def banner(state: State, width: int) -> list[Content]:
    """The player in turn and the round in large letters, for a frame that has no room for its own."""
    is_played = state.phase == "play"
    names = name_forms(state.players, state.seat) if is_played else ["Setup" if state.phase == "setup" else "Scores"]
    period_text = f"Round {state.round}" if is_played else " "
    periods = [lettering.large(period_text) or (), ("", period_text, "")]
    fitting = (
        (rows, period)
        for period in periods
        for rows in map(lettering.large, names)
        if rows and len(rows[0]) + len(period[1]) + 4 <= width
    )
    letters, period = next(fitting, (("", names[0], ""), periods[0]))
    room = width - len(period[1]) - 2
    style = seats.badge(state.seat) if is_played else STRONG
    return [
        joined(styled(fitted(f" {row}", room), style), " ", styled(number, STRONG))
        for row, number in zip(letters, period, strict=True)
    ]


def overview(state: State, width: int) -> list[Content]:
    right = max(_STEPS_WIDTH, width // 2)
    rows, title = list(_round_and_players(state, width - right - boxes.AROUND)), "A turn"
    steps = list(_steps(state, right - boxes.AROUND))
    if state.phase == "scoring":
        title, steps = "The final count", [*wrapped(topics.WINNING, right - boxes.AROUND)]
    height = max(len(rows), len(steps)) + 2
    blocks = (
        boxes.boxed(rows, width - right, "Players", height=height),
        boxes.boxed(steps, right, title, height=height),
    )
    return boxes.beside(blocks, gap=0)


def fighter(state: State) -> list[Content]:
    """The reserve that a refereed roll is paid from."""
    if not tower.is_refereed(state, seat := state.deciding):
        return []
    held = map(symbols.in_words, state.heroes[seat].reserve, RESOURCES)
    return [joined(" ", _badge(state, seat, 20), " has ", joined(*held, between=", "))]


def _round_and_players(state: State, width: int) -> Iterator[Text]:
    rounds = [
        styled(f"[{number}]", CHOSEN) if number == state.round else styled(str(number), MUTED)
        for number in range(1, state.rounds + 1)
    ]
    track = joined("Round", *rounds, between=" ")
    yield track if track.cell_length <= width else f"Round {state.round} of {state.rounds}"
    yield from players(state, width)


def players(state: State, width: int) -> Iterator[Text]:
    for seat, hero in enumerate(state.heroes):
        wins = styled(counted(hero.wins, "tower win") if hero.wins else "", MUTED)
        note = styled(f"{scoring.total(state, hero.score)} glory", GOOD) if hero.score else wins
        if seat not in state.present:
            note = joined(note, styled(", has left" if note else "has left", MUTED))
        room = width - note.cell_length - 1
        yield joined(fitted(_badge(state, seat, room - 2), room), " ", note)


def _steps(state: State, width: int) -> Iterator[Text]:
    for number, step in enumerate(topics.turn_steps(state), 1):
        for row, text in enumerate(wrapped(step, width - 2)):
            yield joined("  " if row else styled(f"{number} ", MUTED), text)
    if state.tower:
        yield styled(f"A feat on island {state.tower} needs a fight", BAD)


def _badge(state: State, seat: int, width: int) -> Content:
    mark = "▶" if seat == state.in_turn else " "
    return styled(f"{mark}{player_name(state, seat, width)} ", seats.badge(seat) if seat in state.present else MUTED)
