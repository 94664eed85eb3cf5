"""The moves of a round, in sentences. Each mode adds what a finished round means for it."""

from collections.abc import Iterator

from tableside.engine import Sentence, StoryTable, listed
from tableside.games.rolling_realms.components.resources import Purse
from tableside.games.rolling_realms.moves import (
    Activate,
    Adjust,
    Copy,
    Create,
    End,
    Mark,
    Reuse,
    Roll,
    Score,
    ScoreTotal,
    Spare,
    Use,
)
from tableside.games.rolling_realms.rules.marking import Marking
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.rules.turn import Turn
from tableside.games.rolling_realms.ruleset import DIFFERENCE, DISCOUNT, PAIR, SAME, WILD, Rules
from tableside.games.rolling_realms.story.phrases import dice, exchange, itemised, place_in_brief, stars


def rolled(turn: int, move: Roll, *, is_last: bool = False) -> Sentence:
    return Sentence(
        None, f"Turn {turn}{', the last' if is_last else ''}: the dice show {dice((move.first, move.second))}."
    )


def used(rules: Rules, move: Use) -> Sentence:
    gain = Purse.of(rules.rewards.cards[move.reward].gain)
    return Sentence(move.player, f"uses {rules.reward_name(move.reward)}{f', gaining {gain}' if gain.total else ''}.")


def _roll(before: Referee, move: Roll, after: Referee) -> Iterator[Sentence]:
    yield rolled(after.round.turn, move, is_last=after.round.turn == after.rules.play.turns)


def _use(before: Referee, move: Use, after: Referee) -> Iterator[Sentence]:
    yield used(before.rules, move)


def _score(before: Referee, move: Score | ScoreTotal, after: Referee) -> Iterator[Sentence]:
    score = after.round.mats[move.player].score
    assert score
    yield Sentence(move.player, f"scores {itemised(score)}.")


def _turn(referee: Referee) -> Turn:
    assert referee.turn
    return referee.turn


def _did(before: Referee, after: Referee, deed: str, gain: Purse | None = None, realm: str | None = None) -> Sentence:
    """A deed of the player in turn, with what it cost and brought."""
    turn = _turn(before)
    outcome = exchange(turn, after.round.mats[turn.seat], gain or Purse(), realm)
    return Sentence(turn.seat, f"{deed}, {outcome}." if outcome else f"{deed}.")


def _mark(before: Referee, move: Mark, after: Referee) -> Iterator[Sentence]:
    turn = _turn(before)
    marking, written = Marking.of(turn, move), after.round.mats[turn.seat].cards[move.realm][-1]
    where = f": {place_in_brief(marking.layout, written.die, written.where)}" if marking.layout else ""
    yield _did(before, after, f"uses the {move.value} in {marking.name}{where}", marking.gain(move), move.realm)


def _spare(before: Referee, move: Spare, after: Referee) -> Iterator[Sentence]:
    yield _did(before, after, f"gives up the {move.value}, which fits nowhere", Purse.of([move.resource]))


def _adjust(before: Referee, move: Adjust, after: Referee) -> Iterator[Sentence]:
    yield _did(before, after, f"turns the {move.value} into a {move.to}")


def _reuse(before: Referee, move: Reuse, after: Referee) -> Iterator[Sentence]:
    changed = "" if move.to in (None, move.value) else f", turned into a {move.to},"
    yield _did(before, after, f"frees the {move.value}{changed} for a realm already used")


def _copy(before: Referee, move: Copy, after: Referee) -> Iterator[Sentence]:
    yield _did(before, after, f"copies the {move.value} as an extra die")


def _create(before: Referee, move: Create, after: Referee) -> Iterator[Sentence]:
    yield _did(before, after, f"buys an extra {move.value}")


def _activate(before: Referee, move: Activate, after: Referee) -> Iterator[Sentence]:
    card, hand, values = before.rules.rewards.cards[move.reward], _turn(after).hand, move.values
    purposes = {
        SAME: ": both rolled dice may go to one realm",
        PAIR: f" to hold {dice(hand.rolled)}",
        DIFFERENCE: f" for an extra {hand.dice[-1].value}" if hand.dice else "",
        WILD: f" to turn the {values[0]} into a {values[1]}" if values[1:] else "",
        DISCOUNT: f": this turn, prices of {card.from_price} or more are {card.saves} less",
    }
    yield _did(before, after, f"uses {card.name}{purposes.get(move.reward, '')}", Purse.of(card.gain))


def _end(before: Referee, move: End, after: Referee) -> Iterator[Sentence]:
    turn = _turn(before)
    left = f", leaving the {listed(die.value for die in turn.hand.dice)} unused" if turn.hand.dice else ""
    if score := after.round.mats[turn.seat].score:
        yield Sentence(turn.seat, f"ends the last turn{left}{',' if left else ''} and scores {itemised(score)}.")
    else:
        so_far = stars(after.tally(turn.seat).stars)
        yield Sentence(turn.seat, f"ends turn {before.round.turn} with {so_far}{left}.")


STORIES: StoryTable[Referee] = {
    Mark: _mark,
    Spare: _spare,
    Adjust: _adjust,
    Reuse: _reuse,
    Copy: _copy,
    Create: _create,
    Activate: _activate,
    End: _end,
    Roll: _roll,
    Use: _use,
    Score: _score,
    ScoreTotal: _score,
}
