"""What `--plain` says when it is asked: the table, the scores, the log and the rules."""

from collections.abc import Iterator, Sequence

from tableside.cli import game_text
from tableside.engine.description import Sight
from tableside.engine.errors import Refusal
from tableside.engine.game import Game
from tableside.engine.names import Name, match
from tableside.engine.notation.kinds import Player
from tableside.engine.notation.moves import help_for, usage
from tableside.engine.numbers import show
from tableside.engine.prose import listed
from tableside.engine.reference import nearest, search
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
    """The lines that answer a request. Empty if `line` is not a request."""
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
            return [game_text.standing(game, is_asked_for=True)]
        case ["values"]:
            return [f"{name}: {show(value)}" for name, value in game.values.items()]
        case ["log"]:
            return list(game_text.log(open_game.session.head)) or ["Nothing has been played."]
        case ["rules"]:
            return [f"{topic.title}: {topic.text}" for topic in game.mode.topics(game.view())]
        case ["rules", words]:
            topics = [*game.mode.topics(game.view()), *game.mode.reference(game.view())]
            found = search(topics, words) or nearest(topics, words)
            return [f"{topic.title}: {topic.text}" for topic in found] or ["Nothing in the rules matches."]
    return ()


def _no_moves(game: Game) -> str:
    return "The game is over." if game.finished else "No move is open."


def _status(game: Game) -> Iterator[str]:
    prompt = game.prompt
    yield f"{game.position}. {prompt.text}." if prompt else game_text.standing(game)
    yield from (f"{game.players[seat]} has left." for seat in sorted(game.setup.absent))
    yield from (sight.text for sight in game.mode.sights(game.view()) if sight.is_in_status)
    if prompt and any(game.scores) and not game.hides_totals:
        yield game_text.totals(game)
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
