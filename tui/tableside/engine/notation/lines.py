"""Reading a line as a move, and writing a move as a line."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from tableside.engine.errors import Malformed, Refusal
from tableside.engine.immutable import frozen
from tableside.engine.names import advice
from tableside.engine.notation.kinds import Many, Player, Rest, Scope, Text
from tableside.engine.notation.moves import Field, Move, usage
from tableside.engine.notation.words import Word, scan
from tableside.engine.prose import listed, quoted

_Progress: TypeAlias = tuple[bool, int]
"""How far a reading got: whether every word found a field, then how many fields were known or read."""


@frozen()
class Reading:
    """One way to read a line: a kind of move, with its player named or left out."""

    move_kind: type[Move]
    fields: tuple[Field, ...]
    implied: dict[str, int]


def readings(move_kinds: Sequence[type[Move]], scope: Scope) -> Iterator[Reading]:
    for move_kind in move_kinds:
        fields = move_kind.fields()
        if fields and isinstance(first := fields[0].kind, Player) and (seat := first.implied(scope)) is not None:
            yield Reading(move_kind, fields[1:], {fields[0].name: seat})
        yield Reading(move_kind, fields, {})


def read(arguments: str, move_kinds: Sequence[type[Move]], scope: Scope) -> Move:
    """The move that the words after a verb stand for. `move_kinds` are the moves that share the verb."""
    failures: list[tuple[_Progress, Refusal]] = []
    for reading in readings(move_kinds, scope):
        if _takes_the_name_for_text(reading, arguments, scope):
            continue
        scope.fields, scope.added = dict(reading.implied), {}
        try:
            texts = _assign(arguments, reading.fields)
        except Malformed as error:
            advised = Malformed(f"{error} Write {listed(map(usage, move_kinds), 'or')}.")
            failures.append(((False, _keys_known(arguments, reading)), advised))
            continue
        try:
            for field, items in texts.items():
                scope.fields[field.name] = _read_field(field, items, scope)
        except Refusal as refusal:
            failures.append(((True, len(scope.fields) - len(reading.implied)), refusal))
            continue
        return reading.move_kind(**scope.fields)
    # The reading that got furthest is the one that the player meant.
    raise max(failures, key=lambda failure: failure[0])[1]


def _takes_the_name_for_text(reading: Reading, arguments: str, scope: Scope) -> bool:
    """Whether this reading would mistake a player's name for the first word of free text."""
    kind = reading.fields[0].kind if reading.fields else None
    if not (reading.implied and isinstance(kind, Many) and isinstance(kind.item, Text)):
        return False
    words = [word.items for word in scan(arguments)]
    return bool(words[1:]) and [*words[0]] == [scope.players[seat].id for seat in reading.implied.values()]


def write(move: Move, scope: Scope) -> str:
    words = [move.verb]
    for field in move.fields():
        value = getattr(move, field.name)
        if value is None or (value in ((), "", field.default) and not field.is_required):
            continue
        if field.is_keyword:
            words.append(f"{field.key}={field.kind.write(value, scope)}")
        elif isinstance(field.kind, Many):
            words.append(field.kind.write(value, scope, separator=" "))
        else:
            words.append(field.kind.write(value, scope))
    return " ".join(words)


def _assign(arguments: str, fields: Sequence[Field]) -> dict[Field, Sequence[str]]:
    """Give each word to its field, without yet reading any."""
    waiting = [field for field in fields if not field.is_keyword]
    keywords = {field.key: field for field in fields if field.is_keyword}
    texts: dict[Field, list[str]] = {}
    words, position = scan(arguments), 0
    while arguments[position:].strip():
        if waiting and isinstance(waiting[0].kind, Rest):
            texts[waiting[0]] = [arguments[position:].strip()]
            break
        word = next(words)
        position = word.end
        if word.key is not None:
            texts[_keyword(word, keywords, texts)] = list(word.items)
        elif not waiting:
            raise Malformed(f"{quoted(word.text)} is one word too many.")
        elif isinstance(waiting[0].kind, Many):
            texts.setdefault(waiting[0], []).extend(filter(None, word.items))
        else:
            texts[waiting.pop(0)] = list(word.items)
    for field in fields:
        is_empty_list = isinstance(field.kind, Many) and not any(texts.get(field, ()))
        if field.is_required and (field not in texts or is_empty_list):
            raise Malformed(f"{field.usage} is missing.")
    return {field: texts[field] for field in fields if field in texts}


def _keyword(word: Word, keywords: dict[str, Field], given: dict[Field, list[str]]) -> Field:
    key = word.key or ""
    if key not in keywords:
        raise Malformed(f"There is no field {quoted(key)} here. {advice(key, keywords)}".strip())
    if keywords[key] in given:
        raise Malformed(f"{key} is given twice.")
    return keywords[key]


def _read_field(field: Field, items: Sequence[str], scope: Scope) -> object:
    try:
        if isinstance(field.kind, Many):
            return field.kind.read_all(items, scope)
        return field.kind.read(",".join(items), scope)
    except Refusal as refusal:
        if field.is_keyword:
            raise type(refusal)(f"{field.key}: {refusal}") from None
        raise


def _keys_known(arguments: str, reading: Reading) -> int:
    return sum(f"{field.key}=" in arguments for field in reading.fields if field.is_keyword)
