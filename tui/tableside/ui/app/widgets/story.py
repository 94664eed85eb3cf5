"""The story as rows."""

import functools
import itertools
from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from tableside.engine.description import Sentence
from tableside.engine.history import story
from tableside.engine.history.entry import Entry
from tableside.ui.kit.names import cut_to
from tableside.ui.kit.text import MUTED, STRONG, fitted, joined, styled, wrapped

NOTHING_PLAYED = "Nothing has been played yet."

_LONGEST_NAME = 20  # a longer one would leave no room for what was done
_ENTRIES_KEPT = 64  # more than a screen shows


class News(NamedTuple):
    """What the latest key did."""

    sentences: Sequence[Sentence]
    entries: int
    """How many of the last entries they tell. An undo or a correction makes none."""


def paragraph(sentences: Sequence[Sentence], players: Sequence[str]) -> Content:
    told = (
        text if seat is None else joined(styled(cut_to(players[seat], _LONGEST_NAME), STRONG), " ", text)
        for seat, text in sentences
    )
    return joined(*told, between=" ")


@functools.lru_cache(maxsize=_ENTRIES_KEPT)
def entry_rows(entry: Entry, width: int, style: str = "") -> list[Content]:
    return _hanging(styled(paragraph(story.of_entry(entry), entry.game.players), style), width)


def heading(entry: Entry, width: int) -> list[Content]:
    """The period's name above its first entry, and nothing above the others."""
    earlier, period = entry.previous, entry.before.position.period
    is_first = not (earlier and earlier.number) or earlier.before.position.period != period
    return [fitted(styled(period, "bold $text-primary"), width)] if is_first else []


def in_rows(text: Content, width: int, height: int, more: Content) -> list[Content]:
    """At most `height` rows, which end in `more` if the text does not fit."""
    rows = wrapped(text, width)
    if len(rows) <= height:
        return rows
    *kept, last = rows[:height]
    return [*kept, joined(wrapped(last, width - more.cell_length - 2)[0], "… ", more)]


def with_the_computers_moves(head: Entry, news: News, width: int, height: int) -> News:
    """Put as many of the computer's moves before the news as fit, since its last one often only ends the turn."""
    for entry in itertools.islice(head.backwards(), news.entries, None) if news.entries and head.is_computers else ():
        longer = News([*story.of_entry(entry), *news.sentences], news.entries + 1)
        if not entry.is_computers or len(wrapped(paragraph(longer.sentences, head.game.players), width)) > height:
            break
        news = longer
    return news


def recent(head: Entry, news: News, width: int, height: int) -> list[Content]:
    """The latest entries that fit, under their periods. All but the news is dimmed."""
    rows = _hanging(paragraph(news.sentences, head.game.players), width) if news.sentences and not news.entries else []
    for age, entry in enumerate(head.backwards()):
        if not entry.number or len(rows) >= height:
            break
        own = [*heading(entry, width), *entry_rows(entry, width, "" if age < news.entries else MUTED)]
        rows[:0] = own[len(rows) - height :] if rows else own
    return rows[:height] or [styled(NOTHING_PLAYED, MUTED)]


def _hanging(text: Content, width: int) -> list[Content]:
    """Wrapped, with each row but the first indented."""
    first, *rest = wrapped(text, width - 1)
    return [first, *(joined(" ", row) for row in rest)]
