"""What is known of a game and its modes without importing their rules, so that Home need not wait for them."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import field
from typing import TYPE_CHECKING, Any, Literal

from tableside.engine.immutable import frozen

if TYPE_CHECKING:
    from tableside.engine.mode import Mode


@frozen()
class Box:
    """A game or an expansion as BoardGameGeek lists it."""

    name: str
    bgg_id: int
    year: int = 0
    off_with: tuple[str, ...] = ()
    """The options, as `key=value`, with which an expansion stays in its box."""

    @property
    def short_name(self) -> str:
        """An expansion's name without its game's."""
        return self.name.rpartition(": ")[2]


@frozen()
class Title:
    """A game, with what all its modes share."""

    package: str
    id: str
    """Also its folder under `rulesets/`."""
    rulesets: tuple[str, ...]
    """The bundled files that every game of it is played with."""
    box: Box
    expansion: Box | None = None
    extras: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """The bundled variants of the expansion, each with its label and a line that says what it does."""

    editors: Mapping[str, str] = field(default_factory=dict)
    """For each ruleset table that the usual form cannot edit, the function that makes its dialog, as `module:function`.

    It is given the rules, the component's id, and a function that saves the changed component.
    """

    describers: Mapping[str, str] = field(default_factory=dict)
    """For the same tables, the function that describes a component in lines of text, given the rules and its id."""

    def load_describer(self, table: str) -> Any:
        return pkgutil.resolve_name(f"{self.package}.{self.describers[table]}")

    def load_editor(self, table: str) -> Any:
        return pkgutil.resolve_name(f"{self.package}.{self.editors[table]}")

    def is_without_expansion(self, options: Mapping[str, str]) -> bool:
        return bool(
            self.expansion and any(f"{key}={value}" in self.expansion.off_with for key, value in options.items())
        )

    @property
    def name(self) -> str:
        return self.id.replace("-", " ").title()


@frozen()
class Listing:
    """One mode of a game."""

    id: str
    name: str
    key: str
    """Its key on Home."""
    title: Title
    players: tuple[int, int]
    """The fewest and the most."""
    blurb: str
    mode: str
    """Its `Mode`, as `module:Class` within the game's package."""
    board: str
    """Its `Board`, likewise."""
    campaign: str = ""
    """The word for one game, if it lasts many evenings. Its key on Home then continues the latest."""
    best: Literal["highest", "lowest"] | None = "highest"
    """Which total is the best. None where all play together, without points."""
    has_teams: bool = False
    """Whether the seats decide the teams, so that nobody is drawn to start."""
    unit: str = ""
    """What a solo player's total counts."""
    restart_key: str = ""
    """The key on Home that starts another campaign while one is under way."""
    role: str = ""
    """The kind of fact that says what a player played as."""
    edition: Callable[[Mapping[str, Any]], str] | None = None
    """Makes a label for lists of games from a save's options, such as the name of its course."""
    revision: int = 1
    """Raised when the mode's notation or rules change, with a migration on its ruleset where saves need one."""

    def load(self) -> Mode[Any, Any]:
        mode: Mode[Any, Any] = pkgutil.resolve_name(f"{self.title.package}.{self.mode}")()
        return mode

    def load_board(self) -> type[Any]:
        board: type[Any] = pkgutil.resolve_name(f"{self.title.package}.{self.board}")
        return board
