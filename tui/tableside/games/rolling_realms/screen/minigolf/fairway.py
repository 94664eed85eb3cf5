"""Each stroke at a hole, as a ball on its way to the flag."""

from collections.abc import Iterator
from fractions import Fraction

from textual.content import Content

from tableside.engine import show
from tableside.games.rolling_realms.mode.minigolf.phrases import result
from tableside.games.rolling_realms.mode.minigolf.state import Attempt, State
from tableside.ui.kit.text import BAD, GOOD, MUTED, STRONG, Text, button, fitted, joined, styled, widest

FLAG = styled("⚑", BAD)
_LABEL_WIDTH, _WORDS_WIDTH = 9, 16


def lanes(state: State, hole: int, width: int) -> Iterator[Content]:
    """A click on a stroke presses `attempt HOLE INDEX`. The hole in play ends with the ball on its tee."""
    line = state.line(hole)
    words_width = max(_WORDS_WIDTH, widest(map(result, line.attempts)) + line.is_helped)
    length = max(3, width - _LABEL_WIDTH - words_width - 2)

    def row(stroke: int, lane: Content, words: Text) -> Content:
        return joined(fitted(styled(f"Stroke {stroke}", MUTED), _LABEL_WIDTH), " ", lane, " ", words)

    for index, attempt in enumerate(line.attempts):
        lane = _lane(_share(attempt), length, is_holed=attempt.is_made)
        words = styled(
            result(attempt) + ("*" if attempt.is_helped else ""),
            GOOD if attempt.is_made else "" if attempt.score else MUTED,
        )
        yield button(row(attempt.stroke, lane, words), f"attempt {hole} {index}")
    if state.is_in_play(hole) and not state.practice:
        yield row(line.strokes + 1, _lane(Fraction(), length), _to_do(state))


def _lane(share: Fraction, length: int, *, is_holed: bool = False) -> Content:
    if is_holed:
        return joined(styled("━" * (length - 2), GOOD), styled("◉", STRONG), FLAG)
    rolled = round(share * (length - 3))
    rest = "┄" * (length - 3 - rolled)
    return joined(styled("━" * rolled, "$text-accent"), styled("●", STRONG), styled(f"{rest}○", "$text-success"), FLAG)


def _share(attempt: Attempt) -> Fraction:
    if attempt.score is None:
        return Fraction()
    if attempt.target is None or attempt.target <= 0:
        return Fraction(1)
    return min(Fraction(1), max(Fraction(), attempt.score.total / attempt.target))


def _to_do(state: State) -> Text:
    target = state.target(state.hole)
    return styled("see your booklet" if target is None else f"needs {show(target)}", STRONG)
