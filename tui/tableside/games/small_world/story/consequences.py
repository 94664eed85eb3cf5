"""What a move brings about without anyone's choice."""

from collections.abc import Iterable, Iterator

from tableside.engine import Sentence, counted
from tableside.games.small_world.components.abilities import Undying
from tableside.games.small_world.moves import ENCAMPMENT
from tableside.games.small_world.rules import deployment
from tableside.games.small_world.state import RaceInPlay, State
from tableside.games.small_world.story import phrases


def payments(before: State, after: State, seats: Iterable[int]) -> Iterator[Sentence]:
    for seat in seats:
        for line in phrases.earned(before, after, seat):
            verb = "gets" if line.amount > 0 else "pays"
            yield Sentence(seat, f"{verb} {counted(abs(int(line.amount)), 'coin')} ({phrases.source(line)}).")


def departures(before: State, after: State) -> Iterator[Sentence]:
    for force in before.forces:
        if later(after, force) is None:
            yield Sentence(None, f"{phrases.whose(before, force)} leave the map.")


def lapsed_copies(before: State, after: State) -> Iterator[Sentence]:
    for force in before.forces:
        if force.copied and (now := later(after, force)) and not now.copied and not now.is_declined:
            yield Sentence(force.seat, f"no longer copies {before.rules.powers[force.copied].name}.")


def of_a_turns_end(before: State, after: State) -> Iterator[Sentence]:
    """The retreats that left no choice, and what the next turn's start did."""
    if after.seat != before.seat or after.round != before.round or after.turn.phase == "retreats":
        yield from _retreats(before, after)
    yield from departures(before, after)
    yield from payments(before, after, (seat for seat in before.seats if seat != before.seat))
    if cooled := before.lava.keys() - after.lava.keys():
        yield Sentence(None, f"The Lava clears from {phrases.regions(before, cooled)}.")
    yield from lapsed_copies(before, after)
    for force in before.forces:
        if force.is_declined and (now := later(after, force)) and not now.is_declined:
            yield Sentence(None, f"{phrases.whose(after, now)} come back from decline.")


def later(after: State, force: RaceInPlay) -> RaceInPlay | None:
    """The same race after the move, unless it has left the map."""
    return next((own for own in after.forces_of(force.seat) if own.race == force.race), None)


def _retreats(before: State, after: State) -> Iterator[Sentence]:
    for force in before.forces:
        now, held = later(after, force), before.held(force.race)
        if not force.retreating or (now and now.retreating):
            continue
        tokens = f"{counted(force.retreating, 'token')} of the {phrases.race(before, force)}"
        if held[1:] and force.seat in after.setup.absent and not after.is_over:
            yield Sentence(force.seat, f"is away, so the app retreats {tokens}.")
        elif held:
            camps = deployment.homeless_encampments(before, force)
            along = f", with {phrases.markers(ENCAMPMENT, camps)}" if camps else ""
            yield Sentence(force.seat, f"retreats {tokens} to {phrases.region(before, held[0])}{along}.")
        elif not force.is_declined or before.ability(force, Undying):
            yield Sentence(force.seat, f"has no region to retreat to, and takes {tokens} in hand.")
