"""The commands that play or replay a game."""

from __future__ import annotations

import csv
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tableside.cli import completing
from tableside.cli.output import FILE, say
from tableside.engine.errors import FileError, Refusal, SetupError
from tableside.engine.prose import counted, quoted

if TYPE_CHECKING:
    from tableside.play.open_game import OpenGame

Command = TypeVar("Command", bound=Callable[..., None])


def _setup_options(command: Command) -> Command:
    for option in (
        click.option("--save", type=FILE, metavar="FILE", help="Where to save. It is never overwritten."),
        click.option("--seed", type=int, metavar="N", help="Makes the app's rolls repeatable."),
        click.option(
            "--ruleset",
            "rulesets",
            multiple=True,
            metavar="FILE",
            help="House rules, by file or name.",
            shell_complete=completing.rulesets,
        ),
        click.option(
            "--set",
            "settings",
            multiple=True,
            metavar="KEY=VALUE",
            help="An option; see `modes`.",
            shell_complete=completing.options,
        ),
        click.option(
            "--computer",
            "computers",
            multiple=True,
            metavar="PLAYER[=LEVEL]",
            help="A seat for the computer: easy, normal or strong.",
        ),
        click.option("--players", metavar="Ann,Bob", help="The players in seat order."),
        click.argument("mode", shell_complete=completing.modes),
    ):
        command = option(command)
    return command


def _front_end_options(command: Command) -> Command:
    command = click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")(command)
    return click.option("--plain", is_flag=True, help="Plain text, line by line.")(command)


@click.command()
@_setup_options
@_front_end_options
def new(save: Path | None, plain: bool, as_json: bool, **setup: Any) -> None:
    """Start a game."""
    _check_front_end(plain, as_json)
    open_game = _start(**setup)
    if save:
        open_game.save_as(save)
    else:
        open_game.save_in_library()
    _play(open_game, plain, as_json, is_new=True)


@click.command()
@click.argument("file", type=FILE, required=False)
@_front_end_options
def resume(file: Path | None, plain: bool, as_json: bool) -> None:
    """Go on with FILE, or with the latest unfinished game."""
    from tableside.play import resuming
    from tableside.storage import files, folders, library

    _check_front_end(plain, as_json)
    if file is None:
        if not (unfinished := library.unfinished()):
            files.names_in(folders.saves())  # raises if the folder cannot be read
            raise FileError(f"There is no unfinished game in {folders.saves()}.")
        file = unfinished[0].path
    _play(resuming.resume(file), plain, as_json, is_new=False)


@click.command()
@click.argument("file", type=FILE, shell_complete=completing.saves)
@click.option("--at", type=click.IntRange(min=0), metavar="N", help="Show the game after entry N.")
@_front_end_options
def replay(file: Path, at: int | None, plain: bool, as_json: bool) -> None:
    """Step through a saved game. FILE may be a mode's name, for its sample game."""
    from tableside.cli import game_text, json_lines
    from tableside.engine.history import story
    from tableside.storage import folders, reader

    _check_front_end(plain, as_json)
    save = reader.read(folders.save_or_sample(file))
    entries = save.session.head.chain()
    if at is not None and at >= len(entries):
        raise SetupError(f"--at {at}: the game has {counted(len(entries) - 1, 'entry', 'entries')}.")
    entry = entries[-1 if at is None else at]
    if as_json:
        json_lines.show(entry, entry.lines, story.of_entry(entry), save.notices)
    elif plain:
        game_text.print_game(entry, save.notices)
    else:
        from tableside.ui.app.launching import launch

        launch(lambda app: app.replay(save, at or 0))


@click.command()
@_setup_options
def simulate(save: Path | None, **setup: Any) -> None:
    """Play random legal moves to the end."""
    from tableside.cli import game_text
    from tableside.play import simulation

    open_game = _start(**setup)
    notices = open_game.take_notices()
    simulation.play_out(open_game, setup["seed"])
    open_game.take_notices()  # remarks on single moves, which mean nothing once the game is over
    if save:
        open_game.save_as(save)
        open_game.close()
    game_text.print_game(open_game.session.head, [*notices, *open_game.take_notices()])


@click.command()
@click.argument("file", type=FILE, shell_complete=completing.saves)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object.")
def review(file: Path, as_json: bool) -> None:
    """Find the decisions of a saved game that cost most."""
    from tableside.play.computer import review as reviewing
    from tableside.storage import folders, reader

    head = reader.read(folders.save_or_sample(file)).session.head
    try:
        moments = reviewing.moments(head, _show_progress)
    except Refusal as refusal:
        raise SetupError(f"{file}: {refusal}") from None
    _show_progress(1, 1)
    if as_json:
        say(json.dumps({"moments": [moment.as_json() for moment in moments]}))
    else:
        say("\n\n".join(moment.text for moment in moments) or reviewing.NO_MISTAKE)


def _show_progress(done: int, of: int) -> None:
    if sys.stderr.isatty():
        line = f"Reviewing: {done / of:.0%}" if done < of else ""
        print(f"\r{line:<30}\r", end="", file=sys.stderr, flush=True)


def choose_in_plain_text() -> None:
    from tableside.cli import plain_setup

    try:
        open_game, is_new = plain_setup.choose()
    except (EOFError, KeyboardInterrupt):
        return
    _play(open_game, plain=True, as_json=False, is_new=is_new)


def _start(
    mode: str,
    players: str | None,
    settings: Sequence[str],
    rulesets: Sequence[str],
    seed: int | None,
    computers: Sequence[str],
) -> OpenGame:
    from tableside.play.open_game import OpenGame

    options = {}
    for setting in settings:
        key, is_pair, value = setting.partition("=")
        if not is_pair:
            raise SetupError(f"--set {quoted(setting)}: write KEY=VALUE.")
        options[key.strip()] = value
    names = None if players is None else _names(players)
    return OpenGame.new(mode, names, options, rulesets, seed, [_seat(text, names or ()) for text in computers])


def _seat(text: str, names: Sequence[str]) -> tuple[str, str]:
    """PLAYER=LEVEL, unless the whole text is a player's name."""
    player, has_level, level = text.rpartition("=")
    return (player.strip(), level.strip()) if has_level and text not in names else (text, "normal")


def _names(players: str) -> list[str]:
    """Names between commas. One that holds a comma goes in double quotes."""
    try:
        return next(csv.reader([players], skipinitialspace=True, strict=True), [])
    except csv.Error:
        return players.split(",")


def _check_front_end(plain: bool, as_json: bool) -> None:
    if plain and as_json:
        raise click.UsageError("Choose --plain or --json, not both.")
    if not (plain or as_json):
        require_terminal()


def require_terminal() -> None:
    """The app draws on standard error, or else on standard output. On Windows it has only the latter."""
    outputs = [sys.stdout] if sys.platform == "win32" else [sys.stdout, sys.stderr]
    if not (sys.stdin and sys.stdin.isatty() and any(stream and stream.isatty() for stream in outputs)):
        raise click.UsageError("The app needs a terminal. In a script, give a command with --plain or --json.")


def _play(open_game: OpenGame, plain: bool, as_json: bool, *, is_new: bool) -> None:
    if plain or as_json:
        from tableside.cli import dialogue, json_lines, plain_text

        dialogue.run(open_game, json_lines.JsonLines() if as_json else plain_text.PlainText(is_new))
    else:
        from tableside.ui.app.launching import launch

        launch(lambda app: app.play(open_game, is_new=is_new))
