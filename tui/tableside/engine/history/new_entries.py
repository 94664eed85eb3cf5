"""How an entry comes about: typed now, read from a save, or played again after an amendment."""

from collections.abc import Collection, Iterable, Sequence

from tableside.engine import chance
from tableside.engine.errors import Refusal
from tableside.engine.game import Game
from tableside.engine.history.entry import Entry, Played, Written
from tableside.engine.immutable import replace
from tableside.engine.notation.common_moves import Bonus, Computer, Define, Fix, Force, Go, Note, Rename
from tableside.engine.notation.kinds import Secret, ValueName
from tableside.engine.notation.moves import Field, Move, Realigning
from tableside.engine.notation.words import split_verb


def unforced(line: str) -> tuple[str, bool]:
    """`line` without `force`, and whether it had it."""
    forced = False
    while (parts := split_verb(line))[0] == Force.verb and parts[1]:
        line, forced = parts[1], True
    return line, forced


def typed(
    previous: Entry, lines: Iterable[str], seed: str, names_today: Sequence[str], replaced: Move | None = None
) -> Entry:
    """Play typed lines as a new entry. `replaced` is the move that they amend, if any."""
    game, played = previous.game, []
    for line, forced in map(unforced, lines):
        moves: Sequence[Move] = game.read(line, game.scope(also_called=names_today))
        if isinstance(moves[-1], Go):
            moves = [] if game.finished else game.mode.default(game.state, chance.dealer(seed, game.draws))
            if not moves:
                raise game.not_now("There is nothing to roll or deal, and no usual choice.")
        for move in moves:
            spelled = _with_secrets_of(replaced, move, game.spell_out(move, chance.dealer(seed, game.draws)))
            implied = tuple(field.name for field in move.fields() if _was_implied(move, spelled, field))
            game, record = _play(game, spelled, implied, forced=forced)
            played.append(replace(record, remarks=game.mode.remarks(record.before.state, move, spelled)))
    return previous.then(game, tuple(played))


def saved(previous: Entry, written: Written) -> Entry:
    """Play a saved entry. A move that today's rules object to is played all the same, and flagged."""
    game, played = previous.game, []
    for line, was_forced in map(unforced, written.moves):
        move = game.read(line, game.scope(is_saved=True))[-1]
        implied = tuple(field.name for field in move.fields() if field.name in written.implied)
        game, record = _play(game, move, implied, forced=True)
        played.append(replace(record, is_flagged=True) if record.overruled and not was_forced else record)
    return previous.then(game, tuple(played))


def again(previous: Entry, entry: Entry, corrected: Collection[ValueName], *, lenient: bool) -> Entry:
    """Play `entry` again after an earlier one was amended. The `corrected` values are not put back."""
    game, played = previous.game, []
    own_fixes = {old.move.name for old in entry.played if isinstance(old.move, Fix)}
    depends_on_position = not all(
        isinstance(old.move, Note | Rename | Bonus | Define | Computer) for old in entry.played
    )
    for move in game.mode.realign(game.state, entry.before.state) if depends_on_position else ():
        if not (isinstance(move, Fix) and move.name in {*corrected, *own_fixes}):
            game, record = _play(game, move, (), forced=True)
            played.append(record)
    for old in entry.played:
        if isinstance(old.move, Realigning) and game.finished:
            continue
        # Reading it back checks that its step has come and that its names are still in reach.
        move = _reconsidered(game, game.read(game.write(old.move), game.scope(is_saved=True))[-1], old.implied)
        game, record = _play(game, move, old.implied, forced=lenient or bool(old.overruled))
        played.append(replace(record, is_flagged=old.is_flagged and bool(record.overruled)))
    return previous.then(game, tuple(played))


def _with_secrets_of(replaced: Move | None, move: Move, spelled: Move) -> Move:
    """An amended move keeps its face-down draw, since a new one could be what a later entry drew."""
    drawn = (field.name for field in move.fields() if isinstance(field.kind, Secret) and not getattr(move, field.name))
    kept = {name: old for name in drawn if getattr(spelled, name) and (old := getattr(replaced, name, None))}
    return replace(spelled, **kept) if kept else spelled


def _was_implied(move: Move, spelled: Move, field: Field) -> bool:
    """Recorded draws are not implied, so that they are kept when an earlier entry is amended."""
    is_a_choice = field.is_keyword and not isinstance(field.kind, Secret)
    return is_a_choice and getattr(move, field.name) is None and getattr(spelled, field.name, None) is not None


def _reconsidered(game: Game, move: Move, implied: Sequence[str]) -> Move:
    """Work out again the fields that the player left to the app, where that is still possible."""
    if not implied:
        return move
    try:
        fresh = game.spell_out(replace(move, **dict.fromkeys(implied)), chance.dealer("", {}))
        fresh = replace(move, **{name: getattr(fresh, name) for name in implied})
        game.objection(fresh)
    except Refusal:
        return move
    return fresh


def _play(game: Game, move: Move, implied: tuple[str, ...], *, forced: bool) -> tuple[Game, Played]:
    objection = game.objection(move)
    if objection and not forced:
        raise objection
    line = f"{Force.verb} {game.write(move)}" if objection else game.write(move)
    return game.apply(move), Played(move, line, game, implied, str(objection) if objection else None)
