"""The command line. Each command imports what it needs, so that none waits for the others' libraries."""

import gc
import io
import os
import sys
from collections.abc import Sequence

import click

from tableside.cli import looking_up, playing
from tableside.cli.output import BAD_FILE, BAD_USAGE, warn
from tableside.engine.errors import SetupError, TablesideError
from tableside.engine.prose import quoted


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    gc.set_threshold(500_000)  # a launch makes many objects and little garbage
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every installed package
    try:
        tableside.main(arguments, prog_name="tableside")
    except TablesideError as error:
        warn(str(error))
        sys.exit(BAD_USAGE if isinstance(error, SetupError) else BAD_FILE)
    except OSError as error:
        warn(f"{quoted(str(error.filename or 'standard output'))}: {error.strerror or error}.")
        sys.exit(BAD_FILE)
    except Exception as error:
        from tableside.storage import crashes

        warn("\n".join([crashes.report(error), *getattr(error, "__notes__", ())]))
        sys.exit(crashes.STATUS)


@click.group(
    commands=[
        playing.new,
        playing.resume,
        playing.replay,
        playing.simulate,
        playing.review,
        looking_up.modes,
        looking_up.history,
        looking_up.export,
        looking_up.rules,
        looking_up.check,
        looking_up.schema,
        looking_up.odds,
        looking_up.army,
        looking_up.completion,
    ],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="tableside")
@click.option("--plain", is_flag=True, help="Choose a game and play it in plain text, line by line.")
@click.pass_context
def tableside(context: click.Context, plain: bool) -> None:
    """A playing aid for board games. Without a command, it opens the app."""
    if context.invoked_subcommand and plain:
        raise click.UsageError(f"Put --plain after the command: tableside {context.invoked_subcommand} … --plain")
    if plain:
        playing.choose_in_plain_text()
    elif context.invoked_subcommand is None:
        playing.require_terminal()
        from tableside.ui.app.launching import launch

        launch()
