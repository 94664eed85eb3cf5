"""Which step the game is at, and what it asks."""

from collections.abc import Iterator, Sequence

from tableside.engine import Move, Prompt, counted, listed, replace
from tableside.games.small_world.components import abilities
from tableside.games.small_world.moves import (
    Abandon,
    Conquer,
    Copy,
    Deal,
    Decline,
    Die,
    End,
    Gamble,
    Hire,
    Pick,
    PickByName,
    PlaceCatapult,
    Retreat,
    Score,
    ScoreCoins,
    Share,
    Stay,
    TellCoins,
    TellRaces,
    TellTurn,
    Tokens,
)
from tableside.games.small_world.rules import attacks, deployment, ending, income, row
from tableside.games.small_world.state import State


def move_kinds(state: State) -> Sequence[type[Move]]:
    """Those of the present step."""
    turn, active = state.turn, state.active(state.seat)
    if state.is_over and ending.purses_to_count(state):
        return (TellCoins, Share)
    if state.is_over:
        return (Tokens, Share) if ending.uncounted(state) else ()
    if not state.knows_turn:
        return (TellTurn,)
    if attacks.awaits_die(state):
        return (Die,)
    if turn.phase != "playing":
        return {"declined": (Score, ScoreCoins), "stout": (Decline, Stay), "retreats": (Retreat,)}[turn.phase]
    if not (turn.conquests and turn.conquests.has_begun) and row.needs_dealing(state):
        return (Deal,)
    if not active and state.seat in state.untold_races:
        return (TellRaces,)
    if not active and not turn.conquests:
        return (Pick,) if state.has_row and state.row else (PickByName,)
    return _of_the_conquests(state) if turn.conquests else (Score, ScoreCoins, *_of_the_active_race(state))


def _of_the_active_race(state: State) -> Sequence[type[Move]]:
    return (Decline, Copy) if state.ability(state.active(state.seat), abilities.Copycat) else (Decline,)


def _of_the_conquests(state: State) -> Sequence[type[Move]]:
    kinds: list[type[Move]] = [Conquer, Gamble, Abandon, End]
    if not state.attacker.is_declined:
        kinds += _of_the_active_race(state)
    if attacks.may_roll_berserk(state):
        kinds.append(Die)
    if state.conquests.gamble:
        kinds.append(Hire)
    if state.ability(state.attacker, abilities.Catapult):
        kinds.append(PlaceCatapult)
    return kinds


def takes_loot_as_stout(state: State) -> bool:
    """Whether Stout Skags decline at the table. No score follows, so the decline says what the Loot was worth."""
    has_loot = state.ability(state.active(state.seat), abilities.Loot) is not None
    return has_loot and state.turn.phase == "stout" and not state.on_screen


def decline_objection(state: State) -> str | None:
    turn = state.turn
    if turn.phase == "stout":
        return None
    if turn.has_new_race:
        return "A new race conquers and scores on the turn that it comes; it can decline on a later one."
    has_begun = turn.conquests and (turn.conquests.has_begun or turn.conquests.abandoned)
    return "A decline takes the whole turn, and this one has begun." if has_begun else None


def prompt(state: State) -> Prompt:
    asked = _of_the_step(state)
    return replace(asked, default=None) if state.tracks_part else asked


def _of_the_step(state: State) -> Prompt:
    kinds, seat = move_kinds(state), state.seat
    name = state.players[seat]
    if TellCoins in kinds:
        untold = ending.purses_to_count(state)
        return Prompt(f"Count the coins of {listed(state.players[seat] for seat in untold)}", tuple(untold))
    if TellTurn in kinds:
        return Prompt("Tell the round, the races and the coins", tuple(state.present))
    if TellRaces in kinds:
        return Prompt(f"{name} tells their races, picks, or scores a total", (seat,))
    if Tokens in kinds:
        tied = ending.uncounted(state)
        text = f"A tie: count the race tokens on the board of {listed(state.players[seat] for seat in tied)}"
        return Prompt(text, tuple(tied), Share.verb)
    if Deal in kinds:
        return Prompt(f"Deal place {len(state.row) + 1} of the row", (seat,), Deal.verb)
    if Pick in kinds or PickByName in kinds:
        return Prompt(f"{name} picks a combination", (seat,), Pick.verb if Pick in kinds else None)
    if Stay in kinds:
        loot = ["Declining, take the Loot in your regions and enter its coins."] if takes_loot_as_stout(state) else []
        return Prompt(f"{name} may decline now, being Stout", (seat,), Stay.verb, loot)
    if Retreat in kinds and (force := deployment.next_to_retreat(state)):
        text = f"{state.players[force.seat]} retreats the {state.name(force)}"
        return Prompt(text, (force.seat,), Retreat.verb)
    return _die_prompt(state) if attacks.awaits_die(state) else _turn_prompt(state, kinds)


def _turn_prompt(state: State, kinds: Sequence[type[Move]]) -> Prompt:
    seat, name = state.seat, state.players[state.seat]
    may_copy = Copy in kinds and row.copyable(state)
    reminders = ["Copycat: you may borrow a power from the row first."] if may_copy else []
    if Score in kinds:
        is_active = state.active(seat) is not None
        text = f"{name} conquers and scores" if is_active else f"{name} scores the declined regions"
        reminders += _table_reminders(state)
        return Prompt(text, (seat,), reminders=reminders)
    attacker = state.attacker
    doing = "ends the turn" if state.conquests.is_over else f"conquers with {counted(attacker.hand, 'token')} in hand"
    text = f"{name} {doing} ({state.name(attacker)})"
    return Prompt(text, (seat,), Die.verb if Die in kinds else End.verb, reminders)


def _die_prompt(state: State) -> Prompt:
    if state.turn.rebirths:
        force = state.force(state.turn.rebirths[0])
        seat = next(seat for seat in (force.seat, state.seat, *state.present) if seat in state.present)
        return Prompt(f"{state.players[seat]} rolls for a lost token of the {state.name(force)}", (seat,), Die.verb)
    assert state.conquests.gamble
    text = f"{state.players[state.seat]} rolls for region {state.conquests.gamble.region}"
    return Prompt(text, (state.seat,), Die.verb)


def _table_reminders(state: State) -> list[str]:
    """What the table must do by hand at this very moment."""
    seat, active = state.seat, state.active(state.seat)
    if state.turn.phase == "declined":
        return [" ".join(_decline_reminders(state))]
    undying = [force for force in state.declined(seat) if state.ability(force, abilities.Undying)]
    reminders = [f"The declined {state.name(force)} conquer first." for force in undying]
    if active and active.power and state.turn.has_new_race:
        verb = "are topped up to" if active.turns else "take"
        reminders.append(f"The {state.name(active)} {verb} {counted(active.came_with, 'token')}.")
    if state.ability(active, abilities.Loot) and income.is_loot_due(state):
        reminders.append("After conquering, take the Loot in your regions.")
    return [" ".join(reminders)] if reminders else []


def _decline_reminders(state: State) -> Iterator[str]:
    declined = state.declined(state.seat)
    for race in state.turn.removed:
        yield f"The {state.rules.races[race].name} leave the map."
    for force in declined:
        if force.is_returning:
            yield f"The {state.name(force)} stay, and return next turn."
    keeps_all = declined and state.ability(declined[-1], abilities.Undying)
    yield f"Turn the banner over and keep {'every token' if keeps_all else '1 token in each region'}."
    if income.is_loot_due(state):
        yield "Take the Loot in your regions."
