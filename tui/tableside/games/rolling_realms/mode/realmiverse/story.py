"""The Realmiverse's moves as sentences."""

from collections.abc import Iterator

from tableside.engine import Sentence, StoryTable, counted, show
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.mode.realmiverse.state import State
from tableside.games.rolling_realms.moves import WON, DrawRewards, Finish, FinishScored, LeaveOpen, PutAway, Roll, Use
from tableside.games.rolling_realms.ruleset import LOAN


def _rewards(before: State, move: DrawRewards, after: State) -> Iterator[Sentence]:
    yield Sentence(
        0, f"draws {story.reward_names(after.rules, move.rewards) or 'no Reward'} for chapter {after.chapter}."
    )


def _put_away(before: State, move: PutAway, after: State) -> Iterator[Sentence]:
    freed = story.reward_names(after.rules, [reward for reward in before.aside if reward not in after.aside])
    yield Sentence(None, f"The game was put away{f', so {freed} can be drawn again' if freed else ''}.")


def _finish(before: State, move: Finish | FinishScored, after: State) -> Iterator[Sentence]:
    play, loan = after.plays[-1], before.rules.rewards.cards.get(LOAN)
    text = f"{'wins' if play.is_won else 'loses'} chapter {play.chapter}"
    if isinstance(move, FinishScored):
        parts = f"{story.stars(move.stars)}, {counted(move.resources, 'resource')}"
        less = f", less {show(loan.penalty)} for the Loan" if loan and LOAN in play.used else ""
        text += f" with {show(play.score)} against a target of {show(move.target)}: {parts}{less}"
    elif loan and LOAN in play.used and move.result == WON:
        lacking = f": the Loan takes {counted(loan.repay, 'resource')}, with only {move.resources} left"
        text += ", and repays the Loan" if play.is_won else lacking
    yield Sentence(0, f"{text}.")
    if not play.is_won and after.last_rewards:
        yield Sentence(None, f"The next play is without {story.reward_names(after.rules, after.last_rewards)}.")
    elif play.is_won and not after.is_over:
        yield Sentence(None, f"Chapter {after.chapter} is next.")


def _leave_open(before: State, move: LeaveOpen, after: State) -> Iterator[Sentence]:
    yield Sentence(None, f"Chapter {move.number} is open again, and play returns to it after the last one.")


STORIES: StoryTable[State] = {
    DrawRewards: _rewards,
    PutAway: _put_away,
    Roll: lambda before, move, after: [story.rolled(after.round.turn, move)],
    Use: lambda before, move, after: [story.used(before.rules, move)],
    FinishScored: _finish,
    Finish: _finish,
    LeaveOpen: _leave_open,
}
