"""Finding the answers that lead through a menu to a move, so that a correction can start from them."""

import itertools
import re
from collections import deque
from collections.abc import Iterator, Sequence

from tableside.engine.description import Menu, NumberQuestion, Question, Reply, moves_of
from tableside.engine.errors import Refusal
from tableside.engine.history.entry import Played

_MOST_TRIED = 3_000  # a redeployment's questions can be answered in millions of ways


def leading_to(played: Played, menu: Menu) -> Sequence[int]:
    """The answers that lead to the move, or else to the closest move with no other words. Empty if there are none."""
    wanted = played.before.write(played.move).split()
    best: tuple[int, Sequence[int]] = 0, ()
    numbers = sorted({0, *map(int, re.findall(r"\b[0-9]{1,4}\b", " ".join(wanted)))})
    for path, reply in itertools.islice(_replies(menu, numbers), _MOST_TRIED):
        if isinstance(reply, Question) or not (moves := moves_of(reply)):
            continue
        words = played.before.write(moves[-1]).split()
        if words == wanted:
            return path
        remaining = iter(wanted)
        if words[0] == wanted[0] and all(word in remaining for word in words):
            best = max(best, (len(words), path), key=lambda found: found[0])
    return best[1]


def _replies(menu: Menu, numbers: Sequence[int]) -> Iterator[tuple[tuple[int, ...], Reply]]:
    """Every run of answers with what it leads to, the shortest first."""
    waiting: deque[tuple[tuple[int, ...], Reply]] = deque([((), menu)])
    while waiting:
        path, question = waiting.popleft()
        for answer, reply in _answered(question, numbers):
            yield (*path, answer), reply
            waiting.append(((*path, answer), reply))


def _answered(question: Reply, numbers: Sequence[int]) -> Iterator[tuple[int, Reply]]:
    try:
        if isinstance(question, Menu):
            yield from ((item.number, item.reply()) for item in question.items)
        elif isinstance(question, NumberQuestion):
            fitting = (number for number in numbers if question.lowest <= number <= question.highest)
            yield from ((number, question.then(number)) for number in fitting)
    except Refusal:
        return
