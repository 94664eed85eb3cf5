"""Each move in sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tableside.engine import Move, Sentence, StoryTable, counted, listed
from tableside.games.heroscape.moves import (
    NOBODY,
    TEAMS,
    Army,
    Blockade,
    Bridge,
    Draft,
    EndRound,
    FinalCount,
    First,
    Initiative,
    Next,
    Order,
    Pass,
    Pick,
    Reinforce,
    Reveal,
    Score,
    Survivors,
    Verdict,
    Victory,
    Winner,
)
from tableside.games.heroscape.rules import collection, rounds
from tableside.games.heroscape.state import BEFORE_THE_BATTLE, IN_A_ROUND, State
from tableside.games.heroscape.story import casualties
from tableside.games.heroscape.story.phrases import copies, in_points, team_name

_ROLLED_FOR = {"draft-roll": "the first pick", "placing-roll": "the roll to place first"}


# Armies


def _army(before: State, move: Army, after: State) -> Iterator[Sentence]:
    seat = move.player
    does = "changes to" if before.armies[seat] else "brings"
    yield Sentence(seat, f"{does} an army of {in_points(after.built(seat))}: {copies(after, after.cards(seat))}.")
    yield from _beyond_the_boxes(after, seat, after.cards(seat))
    yield from _what_follows(before, after)


def _beyond_the_boxes(state: State, seat: int, cards: Iterable[str]) -> Iterator[Sentence]:
    if not state.rules.unowned:
        return
    rules, elsewhere = state.rules, {card for other, card in state.held if other != seat}
    if lacking := [rules.cards[card].title for card in cards if card in rules.unowned_cards]:
        yield Sentence(None, f"Not in your boxes: {listed(lacking)}.")
    if shared := [rules.cards[card].title for card in collection.owned(rules, cards) if card in elsewhere]:
        yield Sentence(None, f"Also in another army: {listed(shared)}.")


def _draft(before: State, move: Draft, after: State) -> Iterator[Sentence]:
    yield Sentence(None, "The table begins a draft.")
    yield from (Sentence(seat, "has an army, and sits it out.") for seat in sorted(after.passed))


def _pick(before: State, move: Pick, after: State) -> Iterator[Sentence]:
    seat, card = before.seat, after.rules.cards[move.card]
    left = after.budget(seat) - after.built(seat)
    rest = f"with {left} left" if left >= 0 else f"and is {-left} over the budget"
    yield Sentence(seat, f"drafts {card.title} for {in_points(card.points)}, {rest}.")
    yield from _beyond_the_boxes(after, seat, [move.card])
    yield from _what_follows(before, after)


def _pass(before: State, move: Pass, after: State) -> Iterator[Sentence]:
    seat = before.seat
    if before.phase == "draft":
        yield Sentence(seat, f"drafts no more, with {before.built(seat)} of {before.budget(seat)} points spent.")
    else:
        yield Sentence(seat, f"places nothing this round, with {counted(before.waiting(seat), 'card')} waiting.")
    yield from _what_follows(before, after)


# Rounds


def _roll(before: State, move: Initiative, after: State) -> Iterator[Sentence]:
    dice, best = rounds.by_seat(before, move.rolls), rounds.highest(before, move)
    totals = rounds.totals(before, move)
    rolls = {seat: f"{die} + {totals[seat] - die}" if totals[seat] > die else str(die) for seat, die in dice.items()}
    beaten = listed(f"{before.players[seat]}'s {roll}" for seat, roll in rolls.items() if seat not in best)
    result = f"with {totals[best[0]] if best[1:] else rolls[best[0]]}{f' against {beaten}' if beaten else ''}"
    if best[1:]:
        yield Sentence(None, f"{listed(before.players[seat] for seat in best)} tie {result}, and roll again.")
    else:
        yield Sentence(best[0], f"wins {_ROLLED_FOR.get(before.phase, 'initiative')} {result}.")
    yield from _what_follows(before, after)


def _first(before: State, move: First, after: State) -> Iterator[Sentence]:
    yield Sentence(move.player, f"wins {_ROLLED_FOR.get(before.phase, 'initiative')}.")
    yield from _what_follows(before, after)


def _reinforce(before: State, move: Reinforce, after: State) -> Iterator[Sentence]:
    waiting = after.waiting(move.player)
    rest = f"{counted(waiting, 'card')} still waiting" if waiting else "no card left waiting"
    placed = Counter(
        {card: after.unit(move.player, card).placed - before.unit(move.player, card).placed for card in move.cards}
    )
    yield Sentence(move.player, f"places {copies(after, +placed) or 'nothing'}, with {rest}.")
    yield from _what_follows(before, after)


def _next(before: State, move: Next, after: State) -> Iterator[Sentence]:
    unit = next((unit for unit in before.armies[before.seat] if unit.id == before.revealed), None)
    yield Sentence(before.seat, f"ends turn {before.marker}{f' with {unit.card.name}' if unit else ''}.")
    yield from _what_follows(before, after)


def _reveal(before: State, move: Reveal, after: State) -> Iterator[Sentence]:
    unit = after.unit(before.seat, move.card)
    yield Sentence(before.seat, f"reveals order marker {before.marker} on {unit.card.name}.")
    if unit.placed and not unit.standing:
        yield Sentence(None, "That card is destroyed, so the turn is lost.")


def _end_round(before: State, move: EndRound, after: State) -> Iterator[Sentence]:
    yield Sentence(None, f"Round {before.round} is over.")
    yield from _final_count(after)


def _to_the_count(before: State, move: FinalCount, after: State) -> Iterator[Sentence]:
    yield Sentence(None, f"The table goes from round {before.round} to the final count.")


def seat_story(before: State, seat: int, after: State) -> Iterator[Sentence]:
    """What came of leaving, or of coming back."""
    name = after.players[seat]
    if seat in after.present:
        if not after.as_built[seat] and after.phase in IN_A_ROUND:
            yield Sentence(seat, "has no army, and may still bring one.")
        return
    if after.armies[seat]:
        yield Sentence(None, f"{name}'s army stays, and takes no turn.")
    if seat in before.tied and not after.tied and after.leader in before.tied:
        yield Sentence(after.leader, "wins the tied roll.")
    if before.phase != "tally":
        yield from _what_follows(before, after)


def _what_follows(before: State, after: State) -> Iterator[Sentence]:
    """What the app went on to by itself."""
    if before.phase in BEFORE_THE_BATTLE and after.phase in IN_A_ROUND:
        done = "The armies are ready" if before.phase == "armies" else "The draft is over"
        yield Sentence(None, f"{done}, and round {after.round} begins.")
    elif after.round != before.round or after.phase == "tally":
        yield Sentence(None, f"Round {before.round} ends.")
        yield from _final_count(after)
    elif after.phase in ("placing", "turns"):
        skipped = range(before.step + 1 if before.phase == after.phase else 0, after.step)
        for seat in dict.fromkeys(after.order_of_play[index % len(after.players)] for index in skipped):
            if seat in after.present:
                doing = "place" if after.phase == "placing" else "move"
                yield Sentence(seat, f"has nothing to {doing}, and is passed over.")


def _final_count(after: State) -> Iterator[Sentence]:
    if after.phase == "tally":
        yield Sentence(None, "It was the last, so the survivors are counted.")


# The end


def _count(before: State, move: Score | Survivors, after: State) -> Iterator[Sentence]:
    seat = move.player
    cards = listed(unit.card.name for unit in after.armies[seat] if unit.standing and seat in after.counted_seats)
    worth = in_points(after.surviving(seat) - after.bonus(seat))
    yield Sentence(seat, f"has survivors worth {worth}{f': {cards}' if cards else ''}.")


def _bridge(before: State, move: Bridge, after: State) -> Iterator[Sentence]:
    if not before.scenario.bridge_points:
        yield Sentence(None, "The survivors are scored as they stand.")
    elif move.team == NOBODY:
        yield Sentence(None, "Nobody holds the bridge alone.")
    else:
        worth = in_points(before.scenario.bridge_points)
        yield _of_a_team(before, TEAMS.index(move.team), "hold", f"the bridge alone, for {worth}.")


def _verdict(before: State, move: Verdict, after: State) -> Iterator[Sentence]:
    team = TEAMS.index(move.team)
    other = team_name(before, 1 - team)
    deeds: dict[type[Move], tuple[str, str]] = {
        Victory: ("destroy", f"the last figure of {other}."),
        Blockade: ("fill", f"the start zone of {other}."),
        Winner: ("count", f"more points than {other}."),
    }
    yield _of_a_team(before, team, *deeds[type(move)])


def _of_a_team(state: State, team: int, verb: str, rest: str) -> Sentence:
    first, *others = state.members(team)
    return Sentence(None, f"{team_name(state, team)} {verb} {rest}") if others else Sentence(first, f"{verb}s {rest}")


STORIES: StoryTable[State] = {
    Army: _army,
    Draft: _draft,
    Pick: _pick,
    Pass: _pass,
    Order: _roll,
    Initiative: _roll,
    First: _first,
    Reinforce: _reinforce,
    Next: _next,
    Reveal: _reveal,
    EndRound: _end_round,
    Bridge: _bridge,
    Victory: _verdict,
    Blockade: _verdict,
    Winner: _verdict,
    FinalCount: _to_the_count,
    Score: _count,
    Survivors: _count,
    **casualties.STORIES,
}
