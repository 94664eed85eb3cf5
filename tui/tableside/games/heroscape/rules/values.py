"""The numbers on screen, and how each is corrected."""

from collections.abc import Iterator
from functools import partial

from tableside.engine import Exact, OneOf, Setter, ShownValue, ValueName, Whole, replace
from tableside.games.heroscape.moves import NOBODY, TEAMS
from tableside.games.heroscape.rules import rounds, survivors
from tableside.games.heroscape.state import State, Unit


def values(state: State) -> Iterator[ShownValue[State]]:
    restart = Setter("Round", Whole(1, state.scenario.rounds), partial(rounds.restart_round, state))
    bridge = Setter("Holder of the bridge", OneOf((*TEAMS, NOBODY)), lambda team: replace(state, bridge=team))
    yield (
        ShownValue(ValueName("round"), None)
        if state.tracks_part
        else ShownValue(ValueName("round"), state.round, restart)
    )
    yield ShownValue(
        ValueName("first"), None if state.initiative_winner is None else state.players[state.initiative_winner]
    )
    yield ShownValue(ValueName("marker"), state.marker if state.phase == "turns" else None)
    yield ShownValue(ValueName("bridge"), state.bridge if _knows_bridge(state) else None, bridge)
    for team, name in enumerate(TEAMS):
        is_known = state.knows_points(*state.members(team))
        yield ShownValue(ValueName(f"{name}.total"), state.team_total(team) if is_known else None)
    for seat in state.seats:
        yield ShownValue(ValueName("budget", seat), state.budget(seat))
        yield ShownValue(
            ValueName("points", seat), None if state.tracks_part and not state.as_built[seat] else state.built(seat)
        )
        yield ShownValue(ValueName("waiting", seat), None if state.tracks_part else state.waiting(seat))
        if state.tracks_part:
            added_up = Setter("surviving points", Exact(), partial(survivors.with_points, state, seat))
            yield ShownValue(ValueName("counted", seat), state.added_up.get(seat), added_up)
        for unit in state.armies[seat]:
            lives = Whole(0, unit.copies * unit.card.figures * unit.card.life)
            life = Setter(f"life of {unit.card.title}", lives, partial(_with_life, state, seat, unit))
            yield ShownValue(ValueName(f"{unit.id}.life", seat), unit.life, life)


def _knows_bridge(state: State) -> bool:
    was_asked = state.phase == "over" and not (state.is_stopped or state.verdict)
    return not state.tracks_part or was_asked or state.bridge != NOBODY


def _with_life(state: State, seat: int, unit: Unit, life: int) -> State:
    return replace(state.with_unit(seat, unit.with_life(life)), has_casualties=True)
