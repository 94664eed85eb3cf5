"""`tableside --plain` alone: choosing a game to continue or to start."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from tableside import registry
from tableside.cli import dialogue
from tableside.cli.output import say
from tableside.engine import starting
from tableside.engine.errors import SetupError
from tableside.engine.listing import Listing
from tableside.engine.prose import listed
from tableside.engine.setup import Option
from tableside.play import resuming
from tableside.play.open_game import OpenGame
from tableside.storage import library, rulesets, settings
from tableside.storage.saved_game import SavedGame

T = TypeVar("T")

_MOST_CONTINUED = 3


def choose() -> tuple[OpenGame, bool]:
    """The game, and whether it is new. Raises `EOFError` if the player leaves."""
    lines = dialogue.typed_lines()
    games: list[tuple[str, Listing | SavedGame]] = [(listing.name, listing) for listing in registry.LISTINGS]
    games += [(_to_continue(game), game) for game in library.unfinished()[:_MOST_CONTINUED]]
    chosen = _pick("Which game? Type its number, or quit.", games, lines)
    return (resuming.resume(chosen.path), False) if isinstance(chosen, SavedGame) else (_set_up(chosen, lines), True)


def _to_continue(game: SavedGame) -> str:
    return f"Continue {registry.MODES[game.mode or ''].name} with {listed(game.players)}, at {game.position}"


def _set_up(listing: Listing, lines: Iterator[str]) -> OpenGame:
    options = [
        option
        for option in rulesets.options_offered(listing, rulesets.resolve(listing).rules)
        if len(option.choices) > 1
    ]
    last = settings.last_options(listing.id)
    usual = last or {option.key: option.suggested for option in options}
    chosen = {
        option.key: own if (own := usual.get(option.key, "")) in option.choices else option.default
        for option in options
    }
    while True:
        players = _players(listing, lines)
        while option := _option_to_change(options, chosen, lines):
            values = [(label, value) for value, label in option.choices.items()]
            values += [(option.other_label, "")] if option.other_label else []
            chosen[option.key] = _pick(f"{option.label}. {option.about}", values, lines) or _typed(lines)
        try:
            open_game = OpenGame.new(listing.id, players, chosen)
        except SetupError as error:
            say(str(error))
            continue
        open_game.save_in_library()
        settings.remember_setup(listing.id, players, last | chosen)
        return open_game


def _players(listing: Listing, lines: Iterator[str]) -> list[str]:
    fewest, most = listing.players
    usual = settings.last_players(listing.id)[:most]
    usual = usual if len(usual) >= fewest else starting.unnamed_players(listing)
    how = "Type your name." if most == 1 else f"Type {fewest} to {most} names in seat order, with commas between them."
    while True:
        say(f"{how} An empty line is {listed(usual)}.")
        names = [name.strip() for name in _next(lines).split(",") if name.strip()] or usual
        if fewest <= len(names) <= most:
            return names


def _option_to_change(options: Sequence[Option], chosen: dict[str, str], lines: Iterator[str]) -> Option | None:
    labels = {option.key: option.choices.get(chosen[option.key], chosen[option.key]) for option in options}
    changes = [(f"{option.label}: {labels[option.key]}", option) for option in options]
    items: list[tuple[str, Option | None]] = [("Start", None), *changes]
    return _pick("Start, or pick an option to change it.", items, lines) if options else None


def _pick(question: str, items: Sequence[tuple[str, T]], lines: Iterator[str]) -> T:
    numbered = {str(number): item for number, item in enumerate(items, 1)}
    say("\n".join([question, *(f"  {number}: {label}" for number, (label, _) in numbered.items())]))
    while (typed := _next(lines).rstrip(".")) not in numbered:
        say(f"Type a number from 1 to {len(items)}, or quit.")
    return numbered[typed][1]


def _typed(lines: Iterator[str]) -> str:
    say("Type it, as one word.")
    return _next(lines)


def _next(lines: Iterator[str]) -> str:
    line = next(lines, "quit").strip()
    if line.lower() in ("quit", "exit"):
        raise EOFError
    return line
