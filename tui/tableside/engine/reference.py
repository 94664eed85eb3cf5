"""Searching the rules."""

from collections.abc import Iterable

from tableside.engine.mode import Topic
from tableside.engine.names import words_of


def search(topics: Iterable[Topic], text: str) -> list[Topic]:
    """The topics in which every word of `text` begins a word. Those that it names come first."""
    wanted = [word.removesuffix("s") if len(word) > 3 else word for word in words_of(text)]  # a plural finds the one

    def found_in(prose: str) -> int:
        words = words_of(prose)
        return sum(any(word.startswith(start) for word in words) for start in wanted)

    hits = (topic for topic in topics if wanted and found_in(f"{topic.title} {topic.text}") == len(wanted))
    return sorted(hits, key=lambda topic: (-found_in(topic.title), not topic.applies_now))
