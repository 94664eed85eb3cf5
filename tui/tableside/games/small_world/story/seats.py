"""The story of a player's leaving and coming back."""

from collections.abc import Iterator

from tableside.engine import Sentence
from tableside.games.small_world.rules import seats
from tableside.games.small_world.state import State
from tableside.games.small_world.story import consequences, phrases


def seat_story(before: State, seat: int, after: State) -> Iterator[Sentence]:
    if before.is_over:
        return
    if seat in after.present:
        yield Sentence(seat, "plays again when their turn next comes.")
        return
    if seat == before.seat and before.knows_turn and before.turn.phase in ("playing", "declined"):
        if seats.is_scored_on_leaving(before):
            income = phrases.income(phrases.earned(before, after, seat))
            yield Sentence(seat, f"redeploys as the app proposes, and scores {income}.")
        else:
            yield Sentence(None, "Their turn passes without a score.")
    if after.forces_of(seat):
        yield Sentence(None, "Their races stay on the map, and can be conquered.")
    yield from consequences.of_a_turns_end(before, after)
