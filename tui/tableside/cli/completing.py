"""What a shell offers after Tab."""

from __future__ import annotations

import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tableside import registry
from tableside.engine.errors import TablesideError
from tableside.engine.listing import Listing

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

# Bash cuts words at `=`, and replaces only what follows it. Click's own script expects `key=value` whole.
_BASH_WITH_WHOLE_WORDS = """
_tableside_whole_words() {
    local words=() word previous
    for word in "${COMP_WORDS[@]:0:COMP_CWORD+1}"; do
        if [[ $word == = || ($previous == = && $word) ]]; then
            words[${#words[@]}-1]+=$word
        else
            words+=("$word")
        fi
        previous=$word
    done
    local COMP_WORDS=("${words[@]}") COMP_CWORD=$((${#words[@]} - 1))
    _tableside_completion "$1"
    if [[ ${words[COMP_CWORD]} == *=* && $COMP_WORDBREAKS == *=* ]]; then
        COMPREPLY=("${COMPREPLY[@]#*=}")
    fi
}

complete -F _tableside_whole_words tableside"""


def script(command: click.Command, shell: str) -> str:
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer
    source = completer(command, {}, "tableside", "_TABLESIDE_COMPLETE").source()
    return source + _BASH_WITH_WHOLE_WORDS if shell == "bash" else source


def modes(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return _with_prefix(registry.MODES, typed)


def games(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return _with_prefix(registry.GAMES, typed)


def saves(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return _and_files(registry.MODES, typed, ".jsonl")


def options(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    from tableside.storage import rulesets

    try:
        known = listing.load().options(rulesets.resolve(listing).rules) if (listing := _listing(context)) else ()
    except TablesideError:
        return []
    return _with_prefix((f"{option.key}={choice}" for option in known for choice in option.choices), typed)


def rulesets(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    from tableside.storage import house_rules

    listing = _listing(context)
    own = (
        rule.path.stem for rule in house_rules.in_the_folder(listing.title.id if listing else None) if not rule.problem
    )
    return _and_files([*(listing.title.extras if listing else ()), *own], typed, ".toml")


def _listing(context: click.Context) -> Listing | None:
    """The mode named so far. While an option lacks its value, click has not yet parsed the mode's argument."""
    if context.info_name == "army":
        return registry.GAMES["heroscape"]
    words = (context.params.get("mode"), *context.args)
    return next((registry.MODES[word] for word in words if word in registry.MODES), None)


def _with_prefix(words: Iterable[str], typed: str) -> list[str]:
    return [word for word in words if word.startswith(typed)]


def _and_files(names: Iterable[str], typed: str, suffix: str) -> list[CompletionItem]:
    """Our words and the files in this folder, since a shell shows either our words or its own files."""
    from click.shell_completion import CompletionItem

    if not (fitting := _with_prefix(names, typed)):
        return [CompletionItem(typed, type="file")]
    here = sorted(path.name for path in Path().glob(f"*{suffix}"))
    unquoted = (name for name in here if shlex.quote(name) == name)  # the shell inserts our words as they are
    return [*map(CompletionItem, [*fitting, *_with_prefix(unquoted, typed)])]
