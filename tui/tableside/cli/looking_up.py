"""The commands that print something and exit."""

import json
import sys
from pathlib import Path
from typing import Literal

import click

from tableside import registry
from tableside.cli import completing
from tableside.cli.output import BAD_FILE, FILE, say, warn
from tableside.engine import limits
from tableside.engine.errors import FileError, Refusal

_MORE_CARDS = click.option(
    "--ruleset",
    "rulesets",
    multiple=True,
    metavar="FILE",
    help="More cards, by file or name.",
    shell_complete=completing.rulesets,
)


def _dice_or_card(context: click.Context, parameter: click.Parameter, text: str) -> int | str:
    is_a_name = any(character.isalpha() for character in text)
    return text if is_a_name else int(click.IntRange(0, limits.DICE)(text, parameter, context))


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
def modes(as_json: bool) -> None:
    """List the modes and their options."""
    from tableside.cli import lists

    say(json.dumps(lists.modes()) if as_json else lists.modes_text())


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
def history(as_json: bool) -> None:
    """List the saved games, newest first."""
    from tableside.cli import lists

    if as_json:
        print(json.dumps(lists.history()))  # all of it is escaped, and `say` would check it letter by letter
    else:
        say(lists.history_text())


@click.command()
@click.argument("files", type=FILE, nargs=-1, required=True)
def check(files: tuple[Path, ...]) -> None:
    """Validate rulesets and saves."""
    from tableside.cli import checking

    if not all([checking.check(file) for file in files]):  # noqa: C419 - every file is reported
        sys.exit(BAD_FILE)


@click.command()
@click.argument("files", type=FILE, nargs=-1, shell_complete=completing.saves)
@click.option("--to", type=click.Choice(["csv", "markdown", "bgsplay"]), help="The format. With --by it is csv.")
@click.option(
    "--by", type=click.Choice(["game", "round"]), help="A CSV row for each game, or for each round, stroke or play."
)
@click.option("--output", type=FILE, metavar="FILE", help="Write to FILE. A CSV file opens in Excel with its accents.")
def export(files: tuple[Path, ...], to: str | None, by: str | None, output: Path | None) -> None:
    """Print FILES, or every finished game, for another program."""
    from tableside.play import exports
    from tableside.storage import folders, library

    if not (to or by):
        raise click.UsageError("Missing option '--to'. Choose from: csv, markdown, bgsplay.")
    if by == "round" and to not in (None, "csv"):
        raise click.UsageError(f"--by round is for --to csv. --to {to} goes by game.")
    to = exports.BY_ROUND if by == "round" else to or "csv"
    leave_out = exports.refuse if files else lambda error: warn(f"Left out: {error}")
    listed = [library.describe(folders.save_or_sample(file)) for file in files] or library.games()
    problems = [game.problem for game in listed if game.problem]
    for problem in problems:
        warn(problem if files else f"Left out: {problem}")
    if files and problems:
        sys.exit(BAD_FILE)
    games = listed if files else [game for game in library.once_each(listed) if game.finished]
    if output is None or str(output) == "-":
        sys.stdout.write(exports.export(games, to, leave_out))
    elif output.suffix == ".jsonl" or library.describe(output).mode:
        raise FileError(f"{output}: that is the name of a save, and an export never replaces one. Choose another.")
    else:
        exports.write(games, to, output, leave_out)


@click.command()
@click.argument("words", nargs=-1, required=True)
def rules(words: tuple[str, ...]) -> None:
    """Search every ability, card and ruling."""
    from tableside.cli import lists

    say(lists.rules_text(" ".join(words)))


@click.command()
@click.argument("game", shell_complete=completing.games)
def schema(game: str) -> None:
    """Print the JSON Schema of GAME's rulesets, for an editor."""
    from tableside.engine.rulesets.schema import for_overlays

    listing = registry.find_game(game)
    say(json.dumps(for_overlays(listing.load().ruleset.model_json_schema(), listing.title.id), indent=2))


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that completes commands, modes and options in SHELL."""
    say(completing.script(context.find_root().command, shell))


@click.command()
@click.argument("attack", callback=_dice_or_card)
@click.argument("defense", callback=_dice_or_card)
@click.option("--far", "is_far", is_flag=True, help="The two figures are not adjacent.")
@click.option("--special", metavar="NAME", help="Use this special attack.")
@click.option("--higher", type=click.Choice(["attacker", "defender"]), help="Who stands higher.")
@click.option("--attacker-has", multiple=True, metavar="POWER[=N]", help="An aura on it, or a condition that is met.")
@click.option("--defender-has", multiple=True, metavar="POWER[=N]", help="The same for the defender.")
@_MORE_CARDS
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object.")
def odds(
    attack: int | str,
    defense: int | str,
    *,
    is_far: bool,
    special: str | None,
    higher: Literal["attacker", "defender"] | None,
    attacker_has: tuple[str, ...],
    defender_has: tuple[str, ...],
    rulesets: tuple[str, ...],
    as_json: bool,
) -> None:
    """Heroscape: an attack's exact odds, from two dice counts, or from two cards with their powers."""
    from tableside.cli import heroscape, heroscape_odds

    if isinstance(attack, int) and isinstance(defense, int):
        if is_far or special is not None or higher or attacker_has or defender_has:
            raise click.UsageError("That option needs two cards in place of the dice counts.")
        heroscape_odds.print_dice(heroscape.load_rules(rulesets), attack, defense, as_json)
        return
    if isinstance(attack, int) or isinstance(defense, int):
        raise click.UsageError("Give two whole numbers of dice, or two cards.")
    try:
        duel = heroscape_odds.read_duel(
            heroscape.load_rules(rulesets),
            (attack, defense),
            is_far=is_far,
            higher=higher,
            special=special,
            has={"attacker": attacker_has, "defender": defender_has},
        )
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None
    heroscape_odds.print_duel(duel, as_json)


@click.command()
@click.argument("file", type=FILE)
@_MORE_CARDS
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object.")
def army(file: Path, rulesets: tuple[str, ...], as_json: bool) -> None:
    """Heroscape: read an army list and add it up."""
    from tableside.cli import heroscape

    heroscape.print_army(file, rulesets, as_json)
