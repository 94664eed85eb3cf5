"""Finding the answers that lead through a menu to a move, so that a correction can start from them."""

import heapq
import itertools
import re
from collections.abc import Callable, Iterator, Sequence

from tableside.engine.description import Menu, NumberQuestion, Question, Reply, moves_of
from tableside.engine.errors import Refusal
from tableside.engine.history.entry import Played

_MOST_TRIED = 3_000  # a redeployment's questions can be answered in millions of ways
_MOST_UNLIKE = 4  # words


def leading_to(played: Played, menu: Menu) -> Sequence[int]:
    """The answers that lead to the move, or else to the closest move with no other words. Empty if there are none."""
    wanted = played.before.write(played.move).split()
    best: tuple[int, Sequence[int]] = 0, ()
    numbers = sorted({0, *map(int, re.findall(r"\b[0-9]{1,4}\b", " ".join(wanted)))})

    def words_of(reply: Reply) -> list[str]:
        """Those of its move, if that is of the wanted kind."""
        moves = () if isinstance(reply, Question) else moves_of(reply)
        words = played.before.write(moves[-1]).split() if moves else []
        return words if words[:1] == wanted[:1] else []

    for path, words in itertools.islice(_replies(menu, numbers, words_of, set(wanted)), _MOST_TRIED):
        if words == wanted:
            return path
        remaining = iter(wanted)
        if words and all(word in remaining for word in words):
            best = max(best, (len(words), path), key=lambda found: found[0])
    return best[1]


def _replies(
    menu: Menu, numbers: Sequence[int], words_of: Callable[[Reply], list[str]], wanted: set[str]
) -> Iterator[tuple[tuple[int, ...], list[str]]]:
    """Every run of answers with the words that it leads to.

    The shortest come first, but a run counts as longer where the moves offered beside it are unlike the wanted one.
    """

    def unlikeness(words: list[str]) -> int:
        return min(_MOST_UNLIKE, len(set(words) - wanted)) if words else _MOST_UNLIKE

    waiting: list[tuple[int, int, tuple[int, ...], Reply]] = [(0, 0, (), menu)]
    order = itertools.count(1)
    while waiting:
        length, _, path, question = heapq.heappop(waiting)
        replies = [((*path, answer), reply, words_of(reply)) for answer, reply in _answered(question, numbers)]
        offered = (words for _, reply, words in replies if not isinstance(reply, Question))
        length += 1 + min(map(unlikeness, offered), default=0)
        for longer, reply, words in replies:
            yield longer, words
            heapq.heappush(waiting, (length, next(order), longer, reply))


def _answered(question: Reply, numbers: Sequence[int]) -> Iterator[tuple[int, Reply]]:
    try:
        if isinstance(question, Menu):
            yield from ((item.number, item.reply()) for item in question.items)
        elif isinstance(question, NumberQuestion):
            fitting = (number for number in numbers if question.lowest <= number <= question.highest)
            yield from ((number, question.then(number)) for number in fitting)
    except Refusal:
        return
