"""What a shell offers after Tab."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from tableside.engine.errors import TablesideError
from tableside.games import catalog

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def script(command: click.Command, shell: str) -> str:
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer
    return completer(command, {}, "tableside", "_TABLESIDE_COMPLETE").source()


def modes(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return _starting(catalog.MODES, typed)


def games(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return _starting(catalog.GAMES, typed)


def saves(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return _or_files(catalog.MODES, typed)


def options(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    from tableside.storage import rulesets

    try:
        known = listing.load().options(rulesets.resolve(listing).rules) if (listing := _listing(context)) else ()
    except TablesideError:
        return []
    return _starting((f"{option.key}={choice}" for option in known for choice in option.choices), typed)


def rulesets(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    from tableside.storage import house_rules

    listing = _listing(context)
    own = (
        rule.path.stem for rule in house_rules.in_the_folder(listing.title.id if listing else None) if not rule.problem
    )
    return _or_files([*(listing.title.extras if listing else ()), *own], typed)


def _listing(context: click.Context) -> catalog.Listing | None:
    """While an option lacks its value, click has not yet given the mode to its argument."""
    words = (context.params.get("mode"), *context.args)
    return next((catalog.MODES[word] for word in words if word in catalog.MODES), None)


def _starting(words: Iterable[str], typed: str) -> list[str]:
    return [word for word in words if word.startswith(typed)]


def _or_files(names: Iterable[str], typed: str) -> list[CompletionItem]:
    """A shell shows either our words or files, not both."""
    from click.shell_completion import CompletionItem

    fitting = _starting(names, typed)
    return [*map(CompletionItem, fitting)] or [CompletionItem(typed, type="file")]
