"""A round: the placing roll and reinforcements, initiative, then the order markers."""

from collections import Counter
from collections.abc import Sequence

from tableside.engine import Chance, Malformed, counted, listed, replace
from tableside.games.heroscape.moves import NOBODY, Initiative, Order, Reinforce
from tableside.games.heroscape.rules import spent_powers
from tableside.games.heroscape.state import State

_PICKS_AHEAD = 4


def begin(state: State, number: int) -> State:
    state = replace(state, round=number, step=0, tied=(), initiative_winner=None, revealed=None, filled_spaces=(0, 0))
    waiting = [seat for seat in state.present if state.waiting(seat)]
    if len(waiting) > 1:
        return replace(state, phase="placing-roll")
    return replace(state, phase="placing", leader=waiting[0]) if waiting else replace(state, phase="initiative")


def restart_round(state: State, number: int) -> State:
    state = replace(state, round=number, bridge=NOBODY, verdict=None, is_stopped=False)
    return replace(state, phase="armies") if state.without_an_army and not state.has_begun else begin(state, number)


def end(state: State) -> State:
    if state.round < state.scenario.rounds:
        return begin(state, state.round + 1)
    return replace(state, phase="tally", revealed=None)


def end_all(state: State) -> State:
    return end(replace(state, round=state.scenario.rounds, tied=(), initiative_winner=None))


def kind_of_roll(state: State) -> type[Initiative]:
    return Initiative if state.phase == "initiative" else Order


def roll(state: State, plus: tuple[int, ...] = ()) -> Chance:
    kind = kind_of_roll(state)
    dice = [range(1, state.rules.play.initiative_die + 1)] * len(state.rollers)
    return Chance(kind.verb, dice, lambda *rolls: kind(rolls, plus=plus))


def by_seat(state: State, rolls: Sequence[int]) -> dict[int, int]:
    """What each seat rolled. Those with nothing to place or to move may be left out of a first roll."""
    sides = state.rules.play.initiative_die
    if max(rolls, default=0) > sides:
        raise Malformed(f"The die shows 1 to {sides}, not {max(rolls)}.")
    concerned = tuple(seat for seat in state.rollers if _takes_part(state, seat))
    rollers = next((seats for seats in (state.rollers, concerned) if len(seats) == len(rolls)), None)
    if not rollers:
        raise Malformed(f"Give one roll each for {listed(state.players[seat] for seat in state.rollers)}.")
    return dict(zip(rollers, rolls, strict=True))


def totals(state: State, move: Initiative) -> dict[int, int]:
    """Each seat's roll with what is added to it."""
    rolls = by_seat(state, move.rolls)
    if move.plus and len(move.plus) != len(rolls):
        raise Malformed(f"Give plus one number each for {listed(state.players[seat] for seat in rolls)}, even if 0.")
    added = dict(zip(rolls, move.plus, strict=False))
    return {seat: roll + added.get(seat, 0) for seat, roll in rolls.items()}


def highest(state: State, move: Initiative) -> tuple[int, ...]:
    """The seats with the highest total."""
    rolled = totals(state, move)
    return tuple(seat for seat, total in rolled.items() if total == max(rolled.values()))


def won_by(state: State, seat: int) -> State:
    state = replace(state, leader=seat, tied=(), step=0)
    if state.phase == "draft-roll":
        return replace(state, phase="draft")
    if state.phase == "placing-roll":
        return onward(replace(state, phase="placing"), by=0)
    return onward(replace(state, phase="turns", initiative_winner=seat), by=0)


def onward(state: State, by: int = 1) -> State:
    """Pass to the next player who has something to place or to move."""
    steps = len(state.players) * (1 if state.phase == "placing" else state.rules.play.order_markers)
    state = replace(state, step=state.step + by, revealed=None)
    while state.step < steps and not _takes_part(state, state.seat):
        state = replace(state, step=state.step + 1)
    if state.step < steps:
        return state
    return replace(state, phase="initiative", step=0) if state.phase == "placing" else end(state)


def next_picks(state: State) -> list[int]:
    """Who drafts now and next, unless one of them passes or runs out of points."""
    later = (replace(state, step=state.step + ahead).seat for ahead in range(_PICKS_AHEAD * len(state.players)))
    picks = [seat for seat in later if seat not in state.passed | state.setup.absent]
    return picks[: _PICKS_AHEAD if len(set(picks)) > 1 else 1]


def usual_reinforcements(state: State) -> tuple[str, ...]:
    """The first waiting cards that fit."""
    rule, cards, free = state.scenario.reinforcements, list[str](), state.free_spaces
    for unit in state.armies[state.seat]:
        for _ in range(unit.waiting):
            if rule and len(cards) < rule.cards and unit.card.spaces <= free:
                cards.append(unit.id)
                free -= unit.card.spaces
    return tuple(cards)


def reinforce_objection(state: State, move: Reinforce) -> str | None:
    rule, name = state.scenario.reinforcements, state.players[move.player]
    if not move.cards:
        raise Malformed("Name a card to place, or pass.")
    if move.player != state.seat:
        return f"It is {state.players[state.seat]}'s turn to place."
    if rule and len(move.cards) > rule.cards:
        return f"A player places {counted(rule.cards, 'card')} a round at most, and each copy is one."
    for card, count in Counter(move.cards).items():
        if count > (unit := state.unit(move.player, card)).waiting:
            return f"{name} has {counted(unit.waiting, 'copy', 'copies')} of {unit.card.title} waiting."
    if rule and (move.free or 0) > rule.spaces:
        return f"A start zone has {counted(rule.spaces, 'space')}, so {move.free} cannot be free."
    needed, free = _spaces(state, move), state.free_spaces if move.free is None else move.free
    return f"A card enters whole: that needs {needed} start spaces, and {free} are free." if needed > free else None


def reinforce(state: State, move: Reinforce) -> State:
    rule, team, filled = state.scenario.reinforcements, state.team(move.player), list(state.filled_spaces)
    # What a player says is free also tells us about their teammate's room.
    filled[team] = _spaces(state, move) + (filled[team] if move.free is None or not rule else rule.spaces - move.free)
    for card in move.cards:
        state = state.with_unit(move.player, state.unit(move.player, card).entering(1))
        state = spent_powers.seen(state, (move.player, card))
    return onward(replace(state, filled_spaces=(filled[0], filled[1])), by=int(move.player == state.seat))


def _spaces(state: State, move: Reinforce) -> int:
    return sum(state.unit(move.player, card).card.spaces for card in move.cards)


def _takes_part(state: State, seat: int) -> bool:
    if seat in state.setup.absent:
        return False
    if state.phase in ("placing-roll", "placing"):
        return state.waiting(seat) > 0
    return state.phase == "draft-roll" or any(unit.standing for unit in state.armies[seat])
