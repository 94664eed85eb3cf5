"""The computer's advice as rows."""

from collections.abc import Iterator

from textual.content import Content

from tableside.play.computer.advice import Advice
from tableside.ui.app.widgets.story import in_rows
from tableside.ui.kit.actions import keyed
from tableside.ui.kit.text import KEY, STRONG, Text, joined, styled, wrapped

READ_IT_ALL = "Read it all"


def in_brief(lead: str, advice: Advice, key: str, width: int, height: int) -> list[Content]:
    """Its moves and what they cost, and then as much of the reason as fits. `key` opens the rest."""
    more = keyed(key, READ_IT_ALL)
    for most in range(len(advice.in_words), 0, -1):
        moves = joined(styled(lead, KEY), " ", styled(f"{advice.player} {advice.what(most)}", STRONG))
        if len(wrapped(joined(moves, " ", advice.stakes, " … ", more), width)) <= height:
            break
    return in_rows(joined(moves, " ", f"{advice.stakes} {advice.why}".lstrip()), width, height, more)


def in_full(lead: str, advice: Advice, width: int) -> Iterator[Text]:
    yield from wrapped(styled(f"{lead} {advice.player}", STRONG), width)
    for number, words in enumerate(advice.in_words, 1):
        yield from labelled(styled(f"{number:>2} ", KEY), words.whole, width)
    yield ""
    yield from wrapped(advice.grounds, width)


def labelled(label: Content, text: str, width: int) -> list[Content]:
    """Wrapped beside its label."""
    first, *rest = wrapped(text, width - label.cell_length)
    return [joined(label, first), *(joined(" " * label.cell_length, row) for row in rest)]
