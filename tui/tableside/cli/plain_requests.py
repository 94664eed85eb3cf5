"""What `--plain` says when it is asked: the table, the scores, the log and the rules."""

from collections.abc import Iterator, Sequence

from tableside.cli.output import say, warn
from tableside.engine.errors import Refusal
from tableside.engine.game import Game
from tableside.engine.history import story
from tableside.engine.history.differences import total_changes
from tableside.engine.history.entry import Entry
from tableside.engine.names import Name, match
from tableside.engine.notation.kinds import Player
from tableside.engine.notation.moves import help_for, usage
from tableside.engine.numbers import show
from tableside.engine.prose import listed
from tableside.engine.reference import nearest, search
from tableside.engine.words import Sight
from tableside.play.open_game import OpenGame

_COMMANDS = (
    "A number picks from the last list. list repeats it, and back goes one question back.",
    "status: how the game stands. look: what there is to look at. look THING: that one in full.",
    "peek PLAYER: what only that player may know. hint: the best play, where the app holds the whole game.",
    "records: your best in Minigolf or the Realmiverse. share: a Minigolf card as a few lines to copy.",
    "scores, log, rules, rules WORDS, undo, redo, save-as FILE, quit.",
    "For scripts: moves lists the legal moves, and values every value. These moves can be typed now:",
)


def answer(open_game: OpenGame, line: str) -> Sequence[str]:
    """Nothing if the line is no such request."""
    game = open_game.game
    match line.lower().split(maxsplit=1):
        case ["help" | "?"]:
            move_kinds = game.open_move_kinds
            return [*_COMMANDS, *(f"{usage(move_kind)}: {help_for(move_kind)}" for move_kind in move_kinds)]
        case ["status"]:
            return list(_status(game))
        case ["look"]:
            in_view = (sight.text for sight in game.mode.sights(game.view()) if sight.is_in_status)
            return [*in_view, f"Type look and one of these: {_things(game)}."]
        case ["look", thing]:
            return [_look(game, thing.removeprefix("at "))]
        case ["peek", player]:
            return _peek(game, player)
        case ["moves"]:
            return [game.write(move) for move in game.legal] or [_no_moves(game)]
        case ["scores"]:
            return [standing(game, is_asked_for=True)]
        case ["values"]:
            return [f"{name}: {show(value)}" for name, value in game.values.items()]
        case ["log"]:
            return list(_log(open_game.session.head)) or ["Nothing has been played."]
        case ["rules"]:
            return [f"{topic.title}: {topic.text}" for topic in game.mode.topics(game.view())]
        case ["rules", words]:
            topics = [*game.mode.topics(game.view()), *game.mode.reference(game.view())]
            found = search(topics, words) or nearest(topics, words)
            return [f"{topic.title}: {topic.text}" for topic in found] or ["Nothing in the rules matches."]
    return ()


def print_game(last: Entry, notices: Sequence[str]) -> None:
    """Print a game up to an entry, round by round, and how it then stood."""
    for notice in notices:
        warn(notice)
    game = last.game
    text = [f"{game.setup.rules.name}: {', '.join(game.players)}", f"Options: {_options(game)}"]
    text += _log(last, with_totals=not game.hides_totals)
    end = f"{game.position}. The totals are hidden until the end." if game.hides_totals else standing(game)
    say("\n".join([*text, "", end]))


def totals(game: Game) -> str:
    """Empty while nobody has scored. Where the app follows only a part, a player without a score has an unknown one."""
    known = [seat for seat, lines in enumerate(game.sheet.lines) if lines or not game.state.tracks_part]
    each = ", ".join(f"{game.players[seat]} {show(game.scores[seat])}" for seat in known)
    return f"Totals: {each}." if any(game.sheet.lines) else ""


def standing(game: Game, *, is_asked_for: bool = False) -> str:
    outcome = game.outcome
    headline = f"{outcome.headline} {outcome.rule}".strip() if outcome else f"{game.position}."
    return "\n".join([headline, *sheets(game, is_asked_for=is_asked_for)])


def sheets(game: Game, *, is_asked_for: bool = False) -> Iterator[str]:
    if game.finished and not (any(game.sheet.lines) and (game.knows_totals or is_asked_for)):  # a game without points
        return
    for (player, total), lines in zip(game.totals.items(), game.sheet.lines, strict=True):
        yield f"{player}: {show(total)}"
        yield from (f"  {line.label}: {show(line.amount)}" for line in lines)


def _no_moves(game: Game) -> str:
    return "The game is over." if game.finished else "No move is open."


def _options(game: Game) -> str:
    chosen = (
        (option, game.setup.options.get(option.key, option.default)) for option in game.mode.options(game.setup.rules)
    )
    return "; ".join(f"{option.label}: {option.choices.get(value, value)}" for option, value in chosen)


def _log(last: Entry, *, with_totals: bool = False) -> Iterator[str]:
    for period, entries in story.by_period(last):
        yield from ("", period)
        for entry in entries:
            changes = total_changes(entry) if with_totals else []
            scored = ", ".join(f"{change.player} {show(change.before)} to {show(change.after)}" for change in changes)
            yield f"{entry.number}. {story.text(entry)}{f'  ({scored})' if scored else ''}"


def _status(game: Game) -> Iterator[str]:
    prompt = game.prompt
    yield f"{game.position}. {prompt.text}." if prompt else standing(game)
    yield from (f"{game.players[seat]} has left." for seat in sorted(game.setup.absent))
    yield from (sight.text for sight in game.mode.sights(game.view()) if sight.is_in_status)
    if prompt and any(game.scores) and not game.hides_totals:
        yield totals(game)
    yield from prompt.reminders if prompt else ()


def _things(game: Game) -> str:
    """Numbered things of one kind, such as regions, are named once."""
    kinds: dict[str, list[str]] = {}
    for sight in game.mode.sights(game.view()):
        kind, _, number = sight.name.rpartition(" ")
        kinds.setdefault(kind if kind and number.isdigit() else sight.name, []).append(sight.name)
    names = (f"{own[0]} to {own[-1]}" if own[2:] else ", ".join(own) for own in kinds.values())
    return listed(names, "or")


def _look(game: Game, thing: str) -> str:
    sights: dict[str, Sight] = {sight.name: sight for sight in game.mode.sights(game.view())}
    names = [Name(sight.name, aliases=sight.aliases) for sight in sights.values()]
    try:
        return sights[match(thing, names, "thing called").id].text
    except Refusal as refusal:
        return f"{refusal} look alone lists what there is."


def _peek(game: Game, player: str) -> Sequence[str]:
    try:
        seat = Player().read(player, game.scope())
    except Refusal as refusal:
        return [str(refusal)]
    public, known = (
        [line for sight in game.mode.sights(view) for line in sight.text.splitlines()]
        for view in (game.view(), game.view(seat))
    )
    secret = [line for line in dict.fromkeys(known) if line not in public]
    own = [line for line in secret if not any(line != other and line.startswith(other) for other in secret)]
    return own or [f"{game.players[seat]} knows nothing that the others do not."]
