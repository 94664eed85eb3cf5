"""What the app plays when it is left to choose: the usual move, and plausible random play."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random

from tableside.engine import Dealer, Move, one_of
from tableside.games.heroscape.moves import (
    NOBODY,
    SIZES,
    TEAMS,
    Army,
    AttackRoll,
    Bridge,
    Draft,
    Ice,
    Next,
    Pass,
    Pick,
    Score,
    Survivors,
    ThinIce,
    Wound,
)
from tableside.games.heroscape.rules import armies, army_list, ending, prompts, rounds
from tableside.games.heroscape.state import ROLLS, State


def usual(state: State, dealer: Dealer) -> Sequence[Move]:
    if state.tracks_part:
        return ()
    if state.phase == "armies":
        seat = state.without_an_army[0]
        return [Army(seat, army_list.written(armies.usual_army(state, seat, dealer(Army.verb))))]
    if state.phase in ROLLS:
        return [rounds.roll(state).draw(dealer)]
    if state.phase == "draft" and (cards := armies.to_deal(state, state.seat, state.cards(state.seat))):
        return [Pick(one_of(cards, dealer(Pick.verb)))]
    if state.phase == "draft":
        return [Pass()]
    return prompts.answers(state)[:1]


def sample(state: State, list_legal: Callable[[], Sequence[Move]], rng: Random) -> Move:
    if state.tracks_part:
        return _request(state, list_legal, rng)
    if state.phase == "armies":
        seat = state.without_an_army[0]
        is_draft = not any(state.armies) and rng.random() < 0.3
        return Draft() if is_draft else Army(seat, army_list.written(armies.sample_army(state, seat, rng)))
    if state.phase == "tally":
        holder = Bridge(rng.choice((*TEAMS, NOBODY)))
        return Bridge(NOBODY) if ending.bridge_objection(state, holder) else holder
    if state.phase == "turns" and state.round > 1 and rng.random() < 0.3:
        legal = list_legal()
        hits = [m for m in legal if type(m) is Wound and state.team(m.player) != state.team(state.seat)]
        icy = [move for move in legal if isinstance(move, Ice) and move.player == state.seat]
        return rng.choice([*hits * 4, *icy, Next()])
    return usual(state, lambda kind: rng)[0]


def _request(state: State, list_legal: Callable[[], Sequence[Move]], rng: Random) -> Move:
    """Some armies, then odds, ice and wounds for a while, and then the count."""
    if state.counted_seats or state.added_up or (state.has_casualties and rng.random() < 0.04):
        seat = next((seat for seat in state.seats if not state.knows_points(seat)), None)
        if seat is None:
            return rng.choice([move for move in list_legal() if isinstance(move, Bridge)])
        return Survivors(seat) if state.armies[seat] else Score(seat, Fraction(rng.randint(0, state.budget(seat))))
    hits = [move for move in list_legal() if type(move) in (Wound, Ice)]
    if state.without_an_army and (not hits or rng.random() < 0.1):
        seat = state.without_an_army[0]
        return Army(seat, army_list.written(armies.sample_army(state, seat, rng)))
    if not hits:
        return Score(state.present[0], Fraction())
    return rng.choice([rng.choice(hits), AttackRoll(rng.randint(1, 5), rng.randint(0, 5)), ThinIce(rng.choice(SIZES))])
