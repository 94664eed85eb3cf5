"""Minigolf's moves as sentences."""

from collections.abc import Iterator

from tableside.engine import Move, Sentence, StoryTable, counted, show
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.mode.minigolf.phrases import par_words
from tableside.games.rolling_realms.mode.minigolf.rule_table import JUDGED
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.moves import Caddie, End, LeaveOpen, Miss, Practise
from tableside.games.rolling_realms.rules import rule_table, twists


def _within_an_attempt(before: State, move: Move, after: State) -> Iterator[Sentence]:
    played = rule_table.after(before.referee, move)
    score, attempt = played.round.mats[0].score, after.last
    if score is None or attempt is None:
        yield from story.STORIES[End if isinstance(move, End) else type(move)](before.referee, move, played)
        return
    hole, strokes = f"hole {attempt.hole} with {show(score.total)}", after.line(attempt.hole).strokes
    hole = f"{hole} in practice" if attempt.is_practice else hole
    failures = "; ".join(twists.failure(before.rules, check) for check in attempt.failed)
    if attempt.is_made and attempt.is_practice:
        yield Sentence(0, f"makes {hole}, which does not count.")
    elif attempt.is_made:
        to_par = par_words(strokes - after.rules.minigolf.par)
        yield Sentence(0, f"makes {hole}, in {counted(strokes, 'stroke')}: {to_par}.")
    elif attempt.target is not None and score.total < attempt.target:
        also = f", and has {failures}" if failures else ""
        yield Sentence(0, f"misses {hole}, which is {show(attempt.target - score.total)} short{also}.")
    else:
        yield Sentence(0, f"misses {hole}: {failures or 'its requirements were not met'}.")
    if score.lines[1:]:
        yield Sentence(None, f"That is {story.reasons(score)}.")


def _miss(before: State, move: Miss, after: State) -> Iterator[Sentence]:
    if before.practice:
        yield Sentence(0, f"stops practising hole {before.played_hole}.")
    else:
        yield Sentence(0, f"gives up stroke {before.stroke} at hole {before.hole}.")


def _practise(before: State, move: Practise, after: State) -> Iterator[Sentence]:
    dice = f" with the dice of stroke {move.stroke}" if move.stroke else ""
    yield Sentence(0, f"practises hole {move.hole}{dice}. It does not count.")


def _caddie(before: State, move: Caddie, after: State) -> Iterator[Sentence]:
    yield Sentence(0, "asks the caddie." if before.practice else "asks the caddie, so this stroke sets no record.")


def _leave_open(before: State, move: LeaveOpen, after: State) -> Iterator[Sentence]:
    yield Sentence(None, f"Hole {move.number} is open again, and play returns to it after the last hole.")


STORIES: StoryTable[State] = {
    **{JUDGED.get(kind, kind): _within_an_attempt for kind in story.STORIES},
    Miss: _miss,
    LeaveOpen: _leave_open,
    Practise: _practise,
    Caddie: _caddie,
}
