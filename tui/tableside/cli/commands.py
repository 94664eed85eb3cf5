"""The command line. Each command imports what it needs, so that none waits for the others' libraries."""

from __future__ import annotations

import csv
import io
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tableside.cli.output import say, warn
from tableside.engine import limits
from tableside.engine.errors import FileError, SetupError, TablesideError
from tableside.engine.prose import counted, quoted
from tableside.games import catalog

if TYPE_CHECKING:
    from tableside.storage.sitting import Sitting

Command = TypeVar("Command", bound=Callable[..., None])

BAD_FILE, BAD_USAGE = 1, 2
FILE = click.Path(path_type=Path, readable=False)


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        tableside.main(arguments, prog_name="tableside")
    except TablesideError as error:
        warn(str(error))
        sys.exit(BAD_USAGE if isinstance(error, SetupError) else BAD_FILE)
    except OSError as error:
        warn(f"{quoted(str(error.filename or 'standard output'))}: {error.strerror or error}.")
        sys.exit(BAD_FILE)


def _setup_options(command: Command) -> Command:
    for option in (
        click.option("--save", type=FILE, metavar="FILE", help="Where to save. It is never overwritten."),
        click.option("--seed", type=int, metavar="N", help="Makes the app's rolls repeatable."),
        click.option("--ruleset", "rulesets", multiple=True, metavar="FILE", help="House rules, by file or name."),
        click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="An option; see `modes`."),
        click.option("--players", metavar="Ann,Bob", help="The players in seat order."),
        click.argument("mode"),
    ):
        command = option(command)
    return command


def _front_end_options(command: Command) -> Command:
    command = click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")(command)
    return click.option("--plain", is_flag=True, help="Plain text, line by line.")(command)


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tableside")
@click.pass_context
def tableside(context: click.Context) -> None:
    """A playing aid for board games. Without a command, it opens the app."""
    if context.invoked_subcommand is None:
        _require_terminal()
        from tableside.ui.app import launch

        launch()


@tableside.command()
@_setup_options
@_front_end_options
def new(save: Path | None, plain: bool, as_json: bool, **setup: Any) -> None:
    """Start a game."""
    _check_front_end(plain, as_json)
    sitting = _start(**setup)
    if save:
        sitting.save_as(save)
    else:
        sitting.save_in_library()
    _play(sitting, plain, as_json, is_new=True)


@tableside.command()
@click.argument("file", type=FILE, required=False)
@_front_end_options
def resume(file: Path | None, plain: bool, as_json: bool) -> None:
    """Go on with FILE, or with the latest unfinished game."""
    from tableside.storage import folders, library
    from tableside.storage.sitting import Sitting

    _check_front_end(plain, as_json)
    if file is None:
        if not (unfinished := library.unfinished()):
            raise FileError(f"There is no unfinished game in {folders.saves()}.")
        file = unfinished[0].file
    _play(Sitting.resume(file), plain, as_json, is_new=False)


@tableside.command()
@click.argument("file", type=FILE)
@click.option("--at", type=click.IntRange(min=0), metavar="N", help="Show the game after entry N.")
@_front_end_options
def replay(file: Path, at: int | None, plain: bool, as_json: bool) -> None:
    """Step through a saved game. FILE may be a mode's name, for its sample game."""
    from tableside.cli import json_lines, plain_text
    from tableside.storage import folders, reader

    _check_front_end(plain, as_json)
    save = reader.read(folders.sample(str(file)) if str(file) in catalog.MODES and not file.is_file() else file)
    entries = save.session.head.chain()
    if at is not None and at >= len(entries):
        raise SetupError(f"--at {at}: the game has {counted(len(entries) - 1, 'entry', 'entries')}.")
    entry = entries[-1 if at is None else at]
    if as_json:
        json_lines.show(entry, entry.lines, save.notices)
    elif plain:
        plain_text.account(entry, save.notices)
    else:
        from tableside.ui.app import launch

        launch(lambda app: app.replay(save, at or 0))


@tableside.command()
@_setup_options
def simulate(save: Path | None, **setup: Any) -> None:
    """Play random legal moves to the end."""
    from tableside.cli import plain_text
    from tableside.storage import simulation

    sitting = _start(**setup)
    simulation.play_out(sitting)
    if save:
        sitting.save_as(save)
        sitting.close()
    plain_text.account(sitting.session.head, sitting.take_notices())


@tableside.command()
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
def modes(as_json: bool) -> None:
    """List the modes and their options."""
    from tableside.cli import lists

    say(json.dumps(lists.modes()) if as_json else lists.modes_text())


@tableside.command()
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
def history(as_json: bool) -> None:
    """List the saved games, newest first."""
    from tableside.cli import lists

    say(json.dumps(lists.history()) if as_json else lists.history_text())


@tableside.command()
@click.argument("files", type=FILE, nargs=-1, required=True)
def check(files: tuple[Path, ...]) -> None:
    """Validate rulesets and saves."""
    from tableside.cli import checking

    if not all([checking.check(file) for file in files]):  # noqa: C419 - every file is reported
        sys.exit(BAD_FILE)


@tableside.command()
@click.argument("attack", type=click.IntRange(0, limits.DICE))
@click.argument("defense", type=click.IntRange(0, limits.DICE))
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object.")
def odds(attack: int, defense: int, as_json: bool) -> None:
    """Heroscape: the exact chance of each number of wounds."""
    from tableside.cli import heroscape

    heroscape.print_odds(attack, defense, as_json)


@tableside.command()
@click.argument("file", type=FILE)
@click.option("--ruleset", "rulesets", multiple=True, metavar="FILE", help="More cards, by file or name.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object.")
def army(file: Path, rulesets: tuple[str, ...], as_json: bool) -> None:
    """Heroscape: read an army list and add it up."""
    from tableside.cli import heroscape

    heroscape.print_army(file, rulesets, as_json)


def _start(
    mode: str, players: str | None, settings: Sequence[str], rulesets: Sequence[str], seed: int | None
) -> Sitting:
    from tableside.storage.sitting import Sitting

    options = {}
    for setting in settings:
        key, is_pair, value = setting.partition("=")
        if not is_pair:
            raise SetupError(f"--set {quoted(setting)}: write KEY=VALUE.")
        options[key.strip()] = value
    return Sitting.new(mode, None if players is None else _names(players), options, rulesets, seed)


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
        _require_terminal()


def _require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty()):
        raise click.UsageError("The app needs a terminal. In a script, give a command with --plain or --json.")


def _play(sitting: Sitting, plain: bool, as_json: bool, *, is_new: bool) -> None:
    if plain or as_json:
        from tableside.cli import dialogue, json_lines, plain_text

        dialogue.run(sitting, json_lines.JsonLines() if as_json else plain_text.PlainText(is_new))
    else:
        from tableside.ui.app import launch

        launch(lambda app: app.play(sitting, is_new=is_new))
