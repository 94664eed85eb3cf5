"""A game as plain text: its log, its totals and its score sheets."""

from collections.abc import Iterator, Sequence

from tableside.cli.output import say, warn
from tableside.engine.game import Game
from tableside.engine.history import story
from tableside.engine.history.differences import total_changes
from tableside.engine.history.entry import Entry
from tableside.engine.numbers import show


def print_game(last: Entry, notices: Sequence[str]) -> None:
    """Print a game up to an entry, round by round, and how it then stood."""
    for notice in notices:
        warn(notice)
    game = last.game
    text = [f"{game.setup.rules.name}: {', '.join(game.players)}", f"Options: {_options(game)}"]
    text += log(last, with_totals=not game.hides_totals)
    end = f"{game.position}. The totals are hidden until the end." if game.hides_totals else standing(game)
    say("\n".join([*text, "", end]))


def totals(game: Game) -> str:
    """The totals in one line, or nothing until someone scores. With `track=part`, unscored players are left out."""
    known = [seat for seat, lines in enumerate(game.sheet.lines) if lines or not game.state.tracks_part]
    each = ", ".join(f"{game.players[seat]} {show(game.scores[seat])}" for seat in known)
    return f"Totals: {each}." if any(game.sheet.lines) else ""


def standing(game: Game, *, is_asked_for: bool = False) -> str:
    """The result or the position, and then the score sheets."""
    headline = str(game.outcome) if game.outcome else f"{game.position}."
    return "\n".join([headline, *sheets(game, is_asked_for=is_asked_for)])


def sheets(game: Game, *, is_asked_for: bool = False) -> Iterator[str]:
    if game.finished and not (any(game.sheet.lines) and (game.knows_totals or is_asked_for)):  # a game without points
        return
    for (player, total), lines in zip(game.totals.items(), game.sheet.lines, strict=True):
        yield f"{player}: {show(total)}"
        yield from (f"  {line.label}: {show(line.amount)}" for line in lines)


def log(last: Entry, *, with_totals: bool = False) -> Iterator[str]:
    for period, entries in story.by_period(last):
        yield from ("", period)
        for entry in entries:
            changes = total_changes(entry) if with_totals else []
            scored = ", ".join(f"{change.player} {show(change.before)} to {show(change.after)}" for change in changes)
            yield f"{entry.number}. {story.text(entry)}{f'  ({scored})' if scored else ''}"


def _options(game: Game) -> str:
    chosen = (
        (option, game.setup.options.get(option.key, option.default)) for option in game.mode.options(game.setup.rules)
    )
    return "; ".join(f"{option.label}: {option.choices.get(value, value)}" for option, value in chosen)
