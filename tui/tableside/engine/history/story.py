"""Entries and changes, told in sentences. A mode is given views and no face-down draw, so none tells a secret."""

import itertools
import re
from collections.abc import Iterator, Sequence

from tableside.engine.description import Sentence
from tableside.engine.game import Game
from tableside.engine.history.changes import Change
from tableside.engine.history.entry import Entry, Played
from tableside.engine.immutable import replace
from tableside.engine.notation.common_moves import OFF, Bonus, Computer, Define, Fix, Join, Leave, Note, Rename, Stop
from tableside.engine.notation.kinds import Many, Secret, ValueName
from tableside.engine.notation.moves import Move
from tableside.engine.numbers import Value, show
from tableside.engine.prose import counted, listed
from tableside.engine.rulesets import definitions
from tableside.engine.sheet import highest

_PERIODS_TOLD = 3
_PERIODS = ("round", "hole", "chapter", "month")  # fixing one of these values starts it afresh


def of_entry(entry: Entry) -> list[Sentence]:
    told = [sentence for played in entry.played for sentence in of_played(entry, played)]
    return told + _ending(entry) if told else []


def of_played(entry: Entry, played: Played) -> list[Sentence]:
    """The sentences of one of the entry's moves."""
    index = next(index for index, own in enumerate(entry.played) if own is played)
    after = entry.played[index + 1].before if entry.played[index + 1 :] else entry.game
    sentences = list(_of_move(played.before, played.move, after))
    if played.overruled:
        flagged = Sentence(None, f"Today's rules would object: {played.overruled}")
        sentences.append(flagged if played.is_flagged else _by_the_table(after, f"overrules this: {played.overruled}"))
    return sentences


def of_change(change: Change, before: Entry, after: Entry, taken_back: Change | None = None) -> list[Sentence]:
    """`taken_back` is what an undo or a redo was about."""
    if change.type == "entry":
        return of_entry(after)
    if change.type == "amend":
        corrected = after.chain()[change.entry or 0]
        lead = Sentence(None, f"Corrected: {text(corrected)}")
        return [lead, *_score_changes(before.game, after.game)]
    lead_word = "Undone" if change.type == "undo" else "Redone"
    if taken_back and taken_back.type == "amend":
        return [Sentence(None, f"{lead_word}: the correction."), *_score_changes(before.game, after.game)]
    return [Sentence(None, f"{lead_word}: {text(before if change.type == 'undo' else after)}")]


def by_period(last: Entry) -> Iterator[tuple[str, Iterator[Entry]]]:
    """The entries up to `last`, under the period that each was played in."""
    return itertools.groupby(last.chain()[1:], lambda entry: entry.before.position.period)


def worded(entry: Entry) -> list[str]:
    return [sentence.worded(entry.game.players) for sentence in of_entry(entry)]


def text(entry: Entry) -> str:
    return " ".join(worded(entry))


def label(entry: Entry) -> str:
    """A few words for the entry, such as `Ann's conquest`."""
    played = entry.own_moves[0]
    seat, noun = of_played(entry, played)[0].seat, played.move.noun or played.move.verb
    is_one_players = seat is not None and entry.game.players[1:]
    is_repeated = sum(own.move.verb == played.move.verb for own in entry.played) > 1
    return f"{entry.game.state.short_name(seat)}'s {noun}" if is_one_players and not is_repeated else f"the {noun}"


def _of_move(before: Game, move: Move, after: Game) -> Iterator[Sentence]:
    match move:
        case Note():
            yield Sentence(None, f"Note: {move.text}")
        case Bonus():
            what = "gets a bonus" if move.amount >= 0 else "takes a penalty"
            yield Sentence(
                move.player, f"{what} of {show(abs(move.amount))}{f': {move.reason}' if move.reason else ''}."
            )
        case Rename():
            yield Sentence(None, f"{before.players[move.player]} is now called {move.name}.")
        case Define():
            yield _by_the_table(after, f"describes {_defined_name(move, after)}, which is kept for later games.")
        case Fix():
            yield from _of_fix(before, move, after)
        case Leave():
            yield Sentence(move.player, "leaves the table.")
            yield from before.mode.seat_story(before.view(), move.player, after.view())
        case Join():
            seat = after.seat_of(move.name) or 0
            yield Sentence(seat, "comes back." if seat in before.state.seats else "joins the game.")
            yield from before.mode.seat_story(before.view(), seat, after.view())
        case Computer():
            how = (
                "takes the seat back from the computer"
                if move.level == OFF
                else f"is played by the {move.level} computer"
            )
            yield Sentence(move.player, f"{how}.")
        case Stop():
            yield _by_the_table(after, "stops the game here.")
        case _:
            yield from before.mode.story(before.view(), without_secrets(move), after.view())


def _by_the_table(game: Game, text: str) -> Sentence:
    """A solo player is the whole table."""
    return Sentence(None, f"{'The table' if game.players[1:] else game.players[0]} {text}")


def without_secrets(move: Move) -> Move:
    secrets = {field.name: None for field in move.fields() if isinstance(field.kind, Secret)}
    return replace(move, **secrets) if secrets else move


def _of_fix(before: Game, move: Fix, after: Game) -> Iterator[Sentence]:
    setter = before.setters[move.name]
    is_for_later = " from " in setter.label  # as in `Level from now on`, where nothing was wrong
    what = f"{'changes' if is_for_later else 'corrects'} {_named(before, move.name)}"
    if setter.is_secret and after.hides_totals:
        yield _by_the_table(after, f"{what}.")
        return
    old, new = (value_in_words(game, move.name, game.own_values.get(move.name)) for game in (before, after))
    if move.name.key in _PERIODS:
        yield _by_the_table(after, f"goes to the start of {move.name.key} {new}.")
    else:
        yield _by_the_table(after, f"{what} from {old} to {new}." if old != new else f"{what}, which stays {new}.")
    if not before.finished:  # otherwise the scores that it takes away were only those of the ending
        yield from _score_changes(before, after, known=f"from {old} to {new}")


def _named(game: Game, name: ValueName) -> str:
    """A value within a sentence, such as `Ann's coins`, `the turns rolled` or `region 3's tokens`."""
    label = re.split(", | from ", game.setters[name].label)[0].removeprefix("The ")
    if name.seat is not None and game.players[1:]:
        return f"{game.players[name.seat]}'s {label}"
    label = label if name.seat is not None else label[:1].lower() + label[1:]
    return label.replace(": ", "'s ") if ": " in label else f"the {label}"


def value_in_words(game: Game, name: ValueName, value: Value) -> str:
    """A value with printed names in place of ids."""
    if not isinstance(value, str):
        return show(value) or "none"
    setter = game.setters.get(name)
    names = {choice.id: str(choice) for choice in setter.kind.suggest(game.scope())} if setter else {}
    items = value.split(",") if setter and isinstance(setter.kind, Many) else [value]
    return listed(names.get(item, item.replace("-", " ")) for item in items if item) or "none"


def _defined_name(move: Define, after: Game) -> str:
    table, _, component = move.key.partition(".")
    found = getattr(after.setup.rules, table, {}).get(component)
    given = definitions.as_overlay(move)[table][component].get("name")
    name = getattr(found, "name", None) or given
    return f'"{name}"' if name else f"{table.removesuffix('s')} {component.replace('-', ' ')}"


def _ending(entry: Entry) -> list[Sentence]:
    outcome = None if entry.before.finished else entry.game.outcome
    return [Sentence(None, str(outcome))] if outcome else []


def _score_changes(before: Game, after: Game, known: str = "") -> list[Sentence]:
    """What a correction did to each period's score and to the lead. A change that is `known` is not repeated."""
    found = []
    for seat, player in enumerate(after.players[: len(before.players)]):
        periods = [
            (period.lower(), before.sheet.subtotal(seat, period) or 0, after.sheet.subtotal(seat, period) or 0)
            for period in after.sheet.periods
        ]
        changed = [(period, old, new) for period, old, new in periods if old != new]
        if len(changed) > _PERIODS_TOLD and after.hides_totals:
            found.append(f"{player}'s score changes in {counted(len(changed), 'round')}")
            continue
        if not after.hides_totals and (not changed or len(changed) > _PERIODS_TOLD):
            changed = [("total", before.scores[seat], after.scores[seat])]
        spans = ((what, f"from {show(old)} to {show(new)}") for what, old, new in changed if old != new)
        found += [f"{player}'s {what} goes {span}" for what, span in spans if span != known]
    found += _new_leaders(before, after)
    return [Sentence(None, f"{'; '.join(found)}.")] if found else []


def _new_leaders(before: Game, after: Game) -> list[str]:
    if after.hides_totals or not after.players[1:] or not (leaders := _leaders(after)) or leaders == _leaders(before):
        return []
    verb = "win" if after.finished else "lead"
    return [f"{listed(after.players[seat] for seat in leaders)} now {verb if leaders[1:] else verb + 's'}"]


def _leaders(game: Game) -> Sequence[int]:
    if game.outcome:
        return list(game.outcome.winners)
    return list(highest({seat: game.scores[seat] for seat in game.state.present})) if any(game.scores) else []
