"""The story of what the table tells about a game in progress."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from tableside.engine import Sentence, counted, listed
from tableside.games.small_world.moves import POT, PickByName, TellCoins, TellRaces, TellTurn
from tableside.games.small_world.rules import on_request
from tableside.games.small_world.state import State
from tableside.games.small_world.story import consequences, phrases

Story = Callable[[State, Any, State], Iterable[Sentence]]


def turn(before: State, move: TellTurn, after: State) -> Iterator[Sentence]:
    yield Sentence(move.player, f"is in turn{f', in round {move.round}' if move.round else ''}.")
    yield from consequences.payments(before, after, before.seats)


def races(before: State, move: TellRaces, after: State) -> Iterator[Sentence]:
    active = after.active(move.player)
    declined = listed(after.name(force) for force in after.declined(move.player))
    playing = f"plays {phrases.combination(after, active)}" if active else "has no active race"
    yield Sentence(move.player, f"{playing}{f', with the {declined} in decline' if declined else ''}.")
    if active and active.pots:
        yield Sentence(move.player, f"has {phrases.markers(POT, active.pots)} on the map.")
    yield from consequences.payments(before, after, before.seats)


def coins(before: State, move: TellCoins, after: State) -> Iterator[Sentence]:
    told = f"has {counted(move.coins, 'coin')}." if after.shows_coins else "tells the app their coins."
    yield Sentence(move.player, told)


def of_any_player(story: Story) -> Story:
    """Tell a move from the start of the turn that it names."""

    def told(before: State, move: Any, after: State) -> Iterator[Sentence]:
        begun = on_request.turn_for(before, move)
        if begun is not before:
            yield from consequences.payments(before, begun, before.seats)
            if isinstance(move, PickByName) and (force := before.active(begun.seat)):
                yield Sentence(begun.seat, f"has put the {before.name(force)} in decline.")
        yield from story(begun, move, after)

    return told
