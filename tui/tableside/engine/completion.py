"""What could come next on a line that is being earlier_words."""

import re
from collections.abc import Iterator

from tableside.engine.errors import Refusal
from tableside.engine.game import Game
from tableside.engine.immutable import frozen
from tableside.engine.names import folded
from tableside.engine.notation.kinds import Many, Scope
from tableside.engine.notation.lines import Reading, readings
from tableside.engine.notation.moves import Field, help_for, usage
from tableside.engine.notation.words import quote, scan, split_verb

_WRAPPERS = re.compile(r"\s*(force\s+|amend\s+[0-9]+\s+)*", re.IGNORECASE)


@frozen()
class Completion:
    stem: str
    """The part of the line that stays."""
    words: tuple[str, ...]
    """The words that could replace the rest."""
    hint: str = ""

    @property
    def lines(self) -> list[str]:
        return [self.stem + word for word in self.words]


def complete(line: str, game: Game) -> Completion:
    wrappers = _WRAPPERS.match(line)
    move = line[wrappers.end() if wrappers else 0 :]
    last_word = move.rpartition(" ")[2]
    stem = line[: len(line) - len(last_word)]
    if " " not in move:
        verbs = dict.fromkeys(move_kind.verb for move_kind in game.open_move_kinds)
        return Completion(stem, tuple(verb for verb in verbs if verb.startswith(last_word.lower())))
    verb, earlier_words = split_verb(move[: len(move) - len(last_word)])
    try:
        move_kinds = game.move_kinds(verb)
    except Refusal as refusal:
        return Completion(stem, (), str(refusal))
    scope = game.scope()
    words: list[str] = []
    for reading in readings(move_kinds, scope):
        try:
            words.extend(_next_words(reading, earlier_words, last_word, scope))
        except Refusal:
            continue
    hint = f"{' or '.join(map(usage, move_kinds))}: {help_for(move_kinds[0])}"
    return Completion(stem, tuple(dict.fromkeys(words)), hint)


def _next_words(reading: Reading, earlier_words: str, last_word: str, scope: Scope) -> Iterator[str]:
    waiting = [field for field in reading.fields if not field.is_keyword]
    keywords = {field.key: field for field in reading.fields if field.is_keyword}
    scope.fields = dict(reading.implied)
    given = []
    for word in scan(earlier_words):
        if word.key is not None:
            if keywords.pop(word.key, None) is None:
                return
        elif not waiting:
            return
        elif isinstance(waiting[0].kind, Many):
            given.append(word.text)
        else:
            field = waiting.pop(0)
            scope.fields[field.name] = field.kind.read(word.text, scope)
    key, is_field, value = last_word.partition("=")
    if is_field:
        if key in keywords:
            done, comma, item = value.rpartition(",")
            yield from (f"{key}={done}{comma}{word}" for word in _fitting(keywords[key], item, scope))
        return
    if waiting:
        yield from (word for word in _fitting(waiting[0], last_word, scope) if word not in given)
    if not waiting or not waiting[0].is_required:
        yield from (f"{key}=" for key in keywords if key.startswith(last_word.lower()))


def _fitting(field: Field, last_word: str, scope: Scope) -> list[str]:
    start = folded(last_word.lstrip('"'))
    names = field.kind.suggest(scope)
    return [quote(name.id) for name in names if any(folded(text).startswith(start) for text in name.spellings)]
