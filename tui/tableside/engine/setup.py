"""Who plays, with which options, under which rules."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import field
from typing import Generic, TypeVar

from tableside.engine.errors import SetupError
from tableside.engine.immutable import FrozenMap, frozen
from tableside.engine.limits import NAME_CHARACTERS
from tableside.engine.names import advice, folded
from tableside.engine.prose import is_printable, listed, quoted
from tableside.engine.rulesets.ruleset import Ruleset

R_co = TypeVar("R_co", bound=Ruleset, covariant=True)


@frozen()
class Option:
    key: str
    label: str
    choices: Mapping[str, str]
    """Each value with what it means."""
    default: str
    read_other: Callable[[str], str] | None = None
    """Settles a value that is not among the choices, or raises a `SetupError`."""
    about: str = field(default="", kw_only=True)
    """What it does, in a sentence that fits on one line."""
    suggested: str = field(default="", kw_only=True)
    """What a form starts on before the mode's first game, where that is not the default."""
    other_label: str = field(default="", kw_only=True)
    """What a form calls a value that is typed in. Without it, a form offers only the choices."""


YES_OR_NO = {"yes": "yes", "no": "no"}
TRACK = "track"


def pieces(label: str, about: str) -> Option:
    """Whether the cardboard or the app holds the position."""
    return Option("pieces", label, {"table": "on the table", "screen": "on screen"}, "table", about=about)


def track(about: str) -> Option:
    """Whether every step is reported, or only those that the table wants help with. `about` names those."""
    choices = {"all": "the whole game", "part": "only when asked"}
    return Option(TRACK, "The app follows", choices, "all", about=about)


@frozen()
class Setup(Generic[R_co]):
    players: tuple[str, ...]
    options: FrozenMap[str, str]
    rules: R_co = field(hash=False)
    absent: frozenset[int] = frozenset()
    """The seats of those who have left. They keep their pieces and their score, and take no turn."""


def settle_options(options: Sequence[Option], chosen: Mapping[str, object]) -> FrozenMap[str, str]:
    """A value for every option: the chosen one, or its default."""
    by_key = {option.key: option for option in options}
    settled = {option.key: option.default for option in options}
    for key, value in chosen.items():
        if key not in by_key:
            raise SetupError(f"There is no option {quoted(key)}. {advice(key, by_key)}".strip())
        settled[key] = ("yes" if value else "no") if isinstance(value, bool) else str(value).strip().lower()
        option = by_key[key]
        if settled[key] in option.choices:
            continue
        if not option.read_other:
            raise SetupError(f"{key} cannot be {quoted(str(value))}. Choose {listed(option.choices, 'or')}.")
        settled[key] = option.read_other(settled[key])
    return FrozenMap(settled)


def check_players(players: Sequence[str], value_groups: Collection[str]) -> None:
    """Refuse names that could not be shown, or told from each other or from values such as `supply.gear`."""
    seen: dict[str, str] = {}
    for name in players:
        if not name.strip():
            raise SetupError("A player's name is blank.")
        if len(name) > NAME_CHARACTERS:
            raise SetupError(f"{quoted(name)} is longer than {NAME_CHARACTERS} characters.")
        if not is_printable(name):
            raise SetupError(f"{quoted(name)} holds a control character.")
        if name.lower().partition(".")[0] in value_groups or re.fullmatch(r"team[0-9]+", name.lower()):
            raise SetupError(f"{quoted(name)} would clash with the name of a value. Choose another.")
        if folded(name) in seen:
            raise SetupError(f"{quoted(seen[folded(name)])} and {quoted(name)} match each other. Change one.")
        seen[folded(name)] = name
