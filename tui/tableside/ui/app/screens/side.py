"""What a wide terminal shows beside a game in progress: the scores, the story, and the rules that apply now."""

from collections.abc import Iterator

from textual.content import Content

from tableside.engine.game import Game
from tableside.engine.history.entry import Entry
from tableside.ui.app.widgets import story
from tableside.ui.kit.actions import keyed
from tableside.ui.kit.boxes import AROUND, EDGES, boxed
from tableside.ui.kit.text import MUTED, STRONG, styled, wrapped
from tableside.ui.kit.widgets import scores

_LEAST_FOR_RULES = 6


def draw(head: Entry, news: story.News, height: int, width: int, *, with_scores: bool) -> list[Content]:
    """The story grows into the room of the rules."""
    inside = width - AROUND
    rows = boxed(scores.grid(head.game, inside), width, "Scores") if with_scores else []
    room = height - len(rows)
    told = story.recent(head, news, inside, max(1, room - EDGES))
    spare = room - len(told) - 2 * EDGES
    rules = _rules_now(head.game, inside, spare) if spare >= _LEAST_FOR_RULES else []
    rows += boxed(told, width, "Story", keyed("l", "Log"), height=0 if rules else room)
    return rows + (boxed(rules, width, "Rules", keyed("?", "All rules"), height=height - len(rows)) if rules else [])


def _rules_now(game: Game, width: int, height: int) -> list[Content]:
    """Whole topics only, those that apply now first."""
    rows: list[Content] = []
    for topic in _topics(game, width):
        if len(rows) + len(topic) <= height:
            rows += [*topic, Content()]
        elif rows:
            break
    return rows[:-1]


def _topics(game: Game, width: int) -> Iterator[list[Content]]:
    for topic in sorted(game.mode.topics(game.view()), key=lambda topic: not topic.applies_now):
        lines = (row for line in topic.text.splitlines() for row in wrapped(styled(line, MUTED), width))
        yield [*wrapped(styled(topic.title, STRONG), width), *lines]
