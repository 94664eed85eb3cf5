"""How a battle ends, and what the survivors are worth."""

from tableside.engine import Line, Outcome, ScoreSheet, counted, listed, replace, write_decimal
from tableside.games.heroscape.moves import NOBODY, TEAMS, Blockade, Bridge, Verdict, Victory, Winner
from tableside.games.heroscape.state import State, Unit

_RULES = {
    Victory: "The other side is destroyed.",
    Blockade: "The other side is blockaded.",
    Winner: "On points, as the table counted.",
}


def objection(state: State, move: Verdict) -> str | None:
    standing = sum(unit.on_the_battlefield for unit in state.units(1 - TEAMS.index(move.team)))
    if isinstance(move, Blockade) and standing and not state.tracks_part:
        return f"A blockade wins only when the other team has no figure on the battlefield, and it has {standing}."
    return None


def bridge_objection(state: State, move: Bridge) -> str | None:
    if unknown := [state.players[seat] for seat in state.seats if not state.knows_points(seat)]:
        return f"The survivors of {listed(unknown)} are not counted. Give their points, or name the winner."
    if move.team == NOBODY or any(state.added_up.get(seat) for seat in state.members(TEAMS.index(move.team))):
        return None
    if any(unit.on_the_battlefield for unit in state.units(TEAMS.index(move.team))):
        return None
    return "Holding the bridge takes a figure on the battlefield, and that team has none."


def knows_totals(state: State) -> bool:
    """Whether the survivors are known. They are not if the table named its winner without entering a wound."""
    if state.tracks_part:
        return state.knows_points(*state.seats)
    return state.has_casualties or state.verdict is None


def victory_remarks(state: State, move: Victory) -> list[str]:
    waiting = sum(unit.waiting for unit in state.units(1 - TEAMS.index(move.team)))
    cards = counted(waiting, "card")
    return [f"The other team had {cards} waiting. Undo, unless those were destroyed too."] if waiting else []


def apply(state: State, move: Verdict) -> State:
    for seat in state.members(1 - TEAMS.index(move.team)) if isinstance(move, Victory) else ():
        for unit in state.armies[seat]:
            state = state.with_unit(seat, unit.with_life(0))
    return replace(state, phase="over", verdict=move)


def sheet(state: State) -> ScoreSheet:
    return ScoreSheet([lines(state, seat) for seat in state.seats])


def lines(state: State, seat: int) -> list[Line]:
    if seat in state.added_up:
        return [Line("Survivors, as the table added them up", state.added_up[seat])]
    army = state.armies[seat] if state.knows_points(seat) else ()
    return [Line(_reason(state, unit), unit.points(fractional=state.is_fractional)) for unit in army]


def outcome(state: State) -> Outcome:
    totals = [state.team_total(team) for team in (0, 1)]
    score = " to ".join(write_decimal(total, places=2) for total in sorted(totals, reverse=True))
    if len(state.destroyed) == 1:
        team, rule = 1 - state.destroyed[0], _RULES[Victory]
    elif state.verdict:
        team, rule = TEAMS.index(state.verdict.team), _RULES[type(state.verdict)]
    elif gone := [team for team in (0, 1) if state.has_left(team)]:
        team, rule = 1 - gone[0], "The other side has left the table."
    elif not state.knows_points(*state.seats):
        return Outcome((), "No result.", "The survivors were not counted.")
    elif totals[0] == totals[1]:
        return Outcome((), f"A draw, {score}.", "Our ruling: equal points are a draw.")
    else:
        team = totals.index(max(totals))
        rule = f"On points, {score}{', with the bridge' if state.bridge_points(team) else ''}."
    seats = [seat for seat in state.members(team) if seat in state.present]
    if not seats:
        return Outcome((), "Nobody wins.", "Our ruling: a side that has left the table cannot win.")
    return Outcome(
        tuple(seats), f"{listed(state.players[seat] for seat in seats)} win{'s' if len(seats) == 1 else ''}.", rule
    )


def _reason(state: State, unit: Unit) -> str:
    card = unit.card
    if not unit.placed:
        return f"{card.title}, not placed"
    if unit.missed_landing:
        return f"{card.title}, not landed"
    if not unit.standing:
        return f"{card.title}, destroyed"
    if state.is_fractional:
        return f"{card.title}, {sum(unit.lives)} of {len(unit.lives) * card.life} life"
    return f"{card.title}, {unit.standing} of {counted(len(unit.lives), 'figure')}" if unit.lives[1:] else card.title
