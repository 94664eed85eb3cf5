"""Taking up a game in progress, with `track=part`: the table tells what it likes, in any order."""

from collections.abc import Iterator
from fractions import Fraction

from tableside.engine import Line, Malformed, Move, Rule, RuleTable, Unknown, WrongStep, replace, with_item
from tableside.games.small_world.components.abilities import Loot, Pots, Spirit
from tableside.games.small_world.moves import Decline, PickByName, Score, ScoreCoins, TellCoins, TellRaces, TellTurn
from tableside.games.small_world.rules import clearing, declining, prompts, row, turns
from tableside.games.small_world.state import Combination, RaceInPlay, State

TELLING = (TellTurn, TellRaces, TellCoins)
OF_ANY_PLAYER = (PickByName, Score, ScoreCoins, Decline)


def start(state: State) -> State:
    ledger = ((Line("earlier coins, not told", Fraction()),),) * len(state.players)
    seats = frozenset(state.seats)
    return replace(state, ledger=ledger, knows_round=False, knows_turn=False, untold_races=seats, untold_coins=seats)


def with_coins(state: State, seat: int, coins: int) -> State:
    """The first line of the ledger stands for all that the app has not followed."""
    first, *later = state.ledger[seat]
    lines = (Line("earlier coins", first.amount + coins - state.coins(seat)), *later)
    return replace(state, ledger=with_item(state.ledger, seat, lines), untold_coins=state.untold_coins - {seat})


def spirit_power(state: State) -> str | None:
    powers = state.in_the_box(state.rules.powers)
    return next((key for key, tile in powers.items() if any(isinstance(a, Spirit) for a in tile.abilities)), None)


def as_told(state: State, seat: int) -> TellRaces:
    """The player's races, as the move that would tell them."""
    active, declined = state.active(seat), state.declined(seat)
    spirit = next((force.race for force in declined if state.ability(force, Spirit)), None)
    return TellRaces(
        seat,
        active=active.race if active else None,
        power=active.power or None if active else None,
        declined=next((force.race for force in reversed(declined) if force.race != spirit), None),
        spirit=spirit,
        pots=active.pots if active else 0,
    )


def turn_for(state: State, move: PickByName | Score | ScoreCoins | Decline) -> State:
    """The state in which it is the turn for this move, whatever was not reported before it."""
    if not state.tracks_part:
        if move.player is not None:
            raise Malformed("player= is for a game that the app follows only when asked (track=part).")
        return state
    if move.player is None and not state.knows_turn:
        raise WrongStep("The app was not told whose turn it is. Add player=NAME.")
    seat = state.seat if move.player is None else move.player
    is_over = state.turn.phase != "playing" if isinstance(move, PickByName) else state.turn.phase == "stout"
    if seat != state.seat or not state.knows_turn or (is_over and not isinstance(move, Decline)):
        state = _in_turn(state, seat)
    active = state.active(seat)
    if isinstance(move, Decline) and not active and seat not in state.untold_races:
        raise WrongStep(f"{state.players[seat]} has no active race to put in decline.")
    # Only a player with no active race picks, so a decline went unreported.
    state = declining.decline(state, active) if isinstance(move, PickByName) and active else state
    for race in move.gone if isinstance(move, Score) else ():
        if race not in (force.race for force in state.declined(seat)):
            raise Unknown(f"{state.players[seat]} has no declined {state.rules.races[race].name}.")
    return state


def for_any_player(kind: type[Move], rule: Rule[State]) -> Rule[State]:
    return Rule(
        lambda state, move: rule.apply(turn_for(state, move), move),
        lambda state, move: rule.objection(turn_for(state, move), move),
        lambda state: () if state.tracks_part and kind not in prompts.move_kinds(state) else rule.candidates(state),
    )


def _in_turn(state: State, seat: int) -> State:
    if seat in state.setup.absent:
        raise WrongStep(f"{state.players[seat]} has left, and takes no turn.")
    return turns.begin(replace(state, knows_turn=True), seat)


def _tell_turn(state: State, move: TellTurn) -> State:
    if move.round is not None and move.round > state.rounds:
        raise Malformed(f"This game has {state.rounds} rounds.")
    is_the_same = state.knows_turn and move.player == state.seat
    if move.round is not None:
        is_the_same = is_the_same and not (state.knows_round and move.round != state.round)
        state = replace(state, round=move.round, knows_round=True)
    return state if is_the_same else _in_turn(state, move.player)


def _told_forces(state: State, move: TellRaces) -> Iterator[RaceInPlay]:
    """Oldest first. A race that the app knew already keeps its history."""
    known = {(force.race, force.is_declined): force for force in state.forces_of(move.player)}
    for race, power, is_declined in (
        (move.spirit, spirit_power(state), True),
        (move.declined, None, True),
        (move.active, move.power, False),
    ):
        if race is None:
            continue
        force = known.get((race, is_declined))
        if force and (force.power == power or (power is None and is_declined and not state.ability(force, Spirit))):
            yield force
        else:
            tokens = row.tokens_for(state, Combination(race, power or ""))
            yield RaceInPlay(race, power or "", move.player, tokens, is_declined, turns=1, is_taken_up=True)


def _races_objection(state: State, move: TellRaces) -> str | None:
    races = [race for race in (move.active, move.declined, move.spirit) if race]
    if len(set(races)) < len(races):
        raise Malformed("A race is named twice.")
    if move.power and not move.active:
        raise Malformed("A power goes with the active race, so name that too.")
    if move.spirit and not spirit_power(state):
        raise Malformed("This game has no Spirit, so a player has one declined race.")
    own = [force for force in _told_forces(state, move) if not force.is_declined]
    stock = state.ability(own[0], Pots) if own else None
    if move.pots > (stock.count if stock else 0):
        raise Malformed(f"There are {stock.count} Pots of Gold." if stock else "This race places no Pots of Gold.")
    for other in (force for force in state.forces if force.seat != move.player):
        if other.race in races:
            return f"{state.players[other.seat]} has the {state.name(other)}."
        if other.power == move.power and not other.is_declined:
            return f"{state.players[other.seat]} has {state.rules.powers[other.power].name}."
    return None


def _tell_races(state: State, move: TellRaces) -> State:
    seat, told = move.player, list(_told_forces(state, move))
    races = {force.race for force in told}
    # A race that was told by mistake was never played, so the statistics lose it too.
    untrue = {force.race for force in state.forces_of(seat) if force.is_taken_up and force not in told}
    new = [force for force in told if force not in state.forces]
    picked = (force for force in state.picked if force.seat != seat or force.race not in untrue | {f.race for f in new})
    state = replace(
        state,
        forces=(*(force for force in state.forces if force.seat != seat and force.race not in races), *told),
        picked=(*picked, *new),
        under_the_stack=tuple(race for race in state.under_the_stack if race not in races),
        untold_races=state.untold_races - {seat},
    )
    active, is_in_turn = state.active(seat), state.knows_turn and seat == state.seat
    if active in new and is_in_turn:
        state = state.with_turn(phase="playing", has_new_race=False)
    elif is_in_turn and not active and state.turn.phase == "stout":
        state = state.with_turn(phase="playing")
    if active is None:
        return state
    state = replace(state, loot_owner=seat) if state.ability(active, Loot) else state
    state = state.with_force(active.race, pots=move.pots)
    is_due = is_in_turn and state.turn.phase == "playing"
    return clearing.collecting_pots(state, state.force(active.race)) if is_due else state


RULES: RuleTable[State] = {
    TellTurn: Rule(_tell_turn, candidates=lambda state: [TellTurn(state.seat, round=state.round)]),
    TellRaces: Rule(_tell_races, _races_objection, lambda state: (as_told(state, seat) for seat in state.present)),
    TellCoins: Rule(
        lambda state, move: with_coins(state, move.player, move.coins),
        candidates=lambda state: (TellCoins(seat, 20) for seat in state.present),
    ),
}
