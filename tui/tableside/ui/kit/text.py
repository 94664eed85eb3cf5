"""Building styled text. Nothing here reads markup, so a player's text stays text."""

import functools
import re
from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from rich.cells import cell_len
from textual.content import Content, Span
from textual.style import Style

from tableside.engine.prose import printable

Text: TypeAlias = Content | str

KEY = "bold $text-accent"
MUTED = "$text-muted"
STRONG = "bold"
GOOD = "bold $text-success"
BAD = "bold $text-error"
CHOSEN = "bold reverse $text-accent"

PRESS = "press"

# Latin letters, punctuation, arrows and boxes. Rich would keep the last 4,096 rows that it has measured.
_ONE_CELL_EACH = re.compile("[ -~\u00ae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc★☆✓✗♥]*")
_span = functools.partial(tuple.__new__, Span)  # a third of the time of Span(...)


def styled(text: Text, style: str = "") -> Content:
    if isinstance(text, str):
        return _styled(text, style)
    return _content(text.plain, [Span(0, len(text), style), *text.spans]) if style and text else text


def joined(*parts: Text, between: Text = "") -> Content:
    """Screens are made of thousands of these, so no `Content` is made for a part that is plain."""
    texts: list[str] = []
    spans: list[Span] = []
    offset = 0
    for part in [piece for own in parts for piece in (between, own)][1:] if between else parts:
        if isinstance(part, str):
            text = part if part.isprintable() else printable(part)
        else:
            text = part.plain
            for start, end, style in part.spans:
                spans.append(_span((start + offset, end + offset, style)))
        texts.append(text)
        offset += len(text)
    return _content("".join(texts), spans)


def stacked(rows: Iterable[Text]) -> Content:
    return joined(*rows, between="\n")


def button(text: Text, token: str) -> Content:
    """Text on which a click presses `token`: a key, or any word that the screen knows."""
    content = styled(text)
    return _content(content.plain, [*content.spans, Span(0, len(content), _pressing(token))]) if content else content


def fitted(text: Text, width: int, align: Literal["left", "right", "center"] = "left") -> Content:
    """Exactly `width` cells wide, shortened if need be."""
    content = styled(text)
    if content.cell_length > width:
        content = content.truncate(max(width, 0), ellipsis=width > 3)
    if (gap := width - content.cell_length) <= 0:
        return content
    if align == "left":
        return _content(content.plain + " " * gap, list(content.spans), width)
    left = gap if align == "right" else gap // 2
    return joined(" " * left, content, " " * (gap - left))


def flowed(items: Iterable[Content], width: int, gap: int = 2) -> list[Content]:
    """As many items on each row as fit, none of them split."""
    rows: list[list[Content]] = []
    used = 0
    for item in items:
        used += gap + item.cell_length
        if not rows or used > width:
            rows.append([])
            used = item.cell_length
        rows[-1].append(item)
    return [joined(*row, between=" " * gap) for row in rows]


def wrapped(text: Text, width: int) -> list[Content]:
    content = styled(text)
    return [content] if content.cell_length <= width else list(_wrapped(content.plain, tuple(content.spans), width))


@functools.lru_cache(maxsize=128)
def _wrapped(text: str, spans: tuple[Span, ...], width: int) -> list[Content]:
    return [fitted(row, width) if row.cell_length > width else row for row in _rows(_content(text, list(spans)), width)]


def _rows(content: Content, width: int) -> Iterator[Content]:
    start = end = used = 0
    for word in content.plain.split(" "):
        if end > start and used + cell_len(word) > width:
            yield content[start : end - 1]
            start, used = end, 0
        end, used = end + len(word) + 1, used + cell_len(word) + 1
    yield content[start:]


def widest(texts: Iterable[str]) -> int:
    return max(map(cell_len, texts), default=0)


@functools.lru_cache(maxsize=512)
def _styled(text: str, style: str) -> Content:
    text = printable(text)
    return _content(text, [Span(0, len(text), style)] if style and text else [])


def _content(text: str, spans: list[Span], cell_length: int | None = None) -> Content:
    return Content(text, spans, len(text) if _ONE_CELL_EACH.fullmatch(text) else cell_length, False)


@functools.lru_cache(maxsize=4096)
def _pressing(token: str) -> Style:
    return Style.from_meta({PRESS: token})
