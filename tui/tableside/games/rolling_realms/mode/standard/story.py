"""The standard game's moves as sentences."""

from collections.abc import Iterator
from fractions import Fraction

from tableside.engine import Move, Sentence, StoryTable, highest, listed, show
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.mode.standard.state import State
from tableside.games.rolling_realms.moves import DrawRealms, DrawRewards
from tableside.games.rolling_realms.rules import rule_table


def _realms(before: State, move: DrawRealms, after: State) -> Iterator[Sentence]:
    yield Sentence(None, f"Round {len(before.rounds)} is played in {story.realm_names(after.rules, move.realms)}.")


def _rewards(before: State, move: DrawRewards, after: State) -> Iterator[Sentence]:
    names = story.reward_names(after.rules, move.rewards) or "no Reward"
    yield Sentence(None, f"Round {len(before.rounds)} offers {names}.")


def _within_a_round(before: State, move: Move, after: State) -> Iterator[Sentence]:
    yield from story.STORIES[type(move)](before.referee, move, rule_table.after(before.referee, move))
    yield from _end_of_round(before, after)


def _end_of_round(before: State, after: State) -> Iterator[Sentence]:
    number = len(before.rounds)
    for seat in sorted(after.setup.absent):
        score = after.rounds[number - 1].mats[seat].score
        if score and after.on_screen and not before.round.mats[seat].score:
            yield Sentence(seat, f"has left, and scores the cards as they stand, {story.itemised(score)}.")
    if len(after.rounds) > number:
        yield Sentence(None, f"Round {number} is over. {_lead(after) if after.knows_totals else ''}".strip())


def seat_story(before: State, seat: int, after: State) -> Iterator[Sentence]:
    number, mat = len(before.rounds), after.round.mats[seat]
    if seat in after.setup.absent:
        if total := _total(before, seat):
            yield Sentence(seat, f"keeps {story.stars(total)}, and cannot win.")
        yield from _end_of_round(before, after)
    elif mat.hand:
        yield Sentence(seat, f"plays round {number} from turn {after.round.turn}, with the dice as they lie.")
    elif not mat.score:
        yield Sentence(seat, f"plays and scores round {number}.")


def _lead(state: State) -> str:
    totals = {seat: _total(state, seat) for seat in state.present}
    leaders = highest(totals)
    verb = "has" if not state.players[1:] else "share the lead with" if leaders[1:] else "leads with"
    return f"{listed(state.players[seat] for seat in leaders)} {verb} {show(totals[leaders[0]])}."


def _total(state: State, seat: int) -> Fraction:
    return sum((score.total for played in state.rounds if (score := played.mats[seat].score)), state.bonus(seat))


STORIES: StoryTable[State] = {
    DrawRealms: _realms,
    DrawRewards: _rewards,
    **dict.fromkeys(story.STORIES, _within_a_round),
}
