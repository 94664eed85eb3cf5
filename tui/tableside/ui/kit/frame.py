"""All that a board knows of the screen around it."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeAlias

from textual.app import App
from textual.geometry import Size

from tableside.engine.career import Career
from tableside.engine.game import Game
from tableside.engine.history.entry import Entry
from tableside.engine.notation.moves import Move
from tableside.ui.kit.actions import Action
from tableside.ui.kit.standing_orders import StandingOrders
from tableside.ui.kit.text import Text

Fitting: TypeAlias = Callable[[int, int], Sequence[Text]]
"""The rows for a width and a greatest height."""


class Frame(Protocol):
    """Shows a game, played or replayed."""

    @property
    def head(self) -> Entry:
        """The entry after which the game is shown."""

    @property
    def game(self) -> Game: ...

    @property
    def size(self) -> Size: ...

    @property
    def is_full(self) -> bool:
        """Whether there is room for the full layout, which draws things larger."""

    @property
    def playing(self) -> "GameScreen | None":
        """None in a replay."""


class GameScreen(Frame, Protocol):
    """A frame whose game is being played."""

    orders: StandingOrders

    @property
    def app(self) -> App[Any]: ...

    @property
    def is_active(self) -> bool:
        """False while a dialog or another screen lies over it."""

    @property
    def is_asking(self) -> bool: ...

    @property
    def last_played(self) -> str | None:
        """When the save was last written before it was opened."""

    def play(self, *moves: Move | str) -> bool:
        """Play them as one entry, or show why not."""

    def always(self, order: str, *moves: Move | str) -> None:
        """Play them now, and let the board play the like from now on without asking."""

    def plan(self, *lines: str) -> Entry:
        """The head that these lines would lead to. Raises a `Refusal`."""

    def amend(self, entry: Entry) -> None:
        """Open the form that corrects it."""

    def play_instead(self, entry: Entry, *lines: str) -> Action | None:
        """An answer that undoes this entry and all later ones, and plays these. None if undo cannot get there."""

    def ask(self, text: str, answers: Sequence[Action], *, is_passing: bool = False) -> None:
        """The game's own keys go on working beside a passing question."""

    def advise(self, text: Fitting, answers: Sequence[Action]) -> None:
        """A passing question in place of the latest move and the next step, so that the board keeps its size."""

    def tell(self, notice: str) -> None: ...

    def hint(self) -> None:
        """Show the computer's advice, or what it says of the play that has just ended."""

    def redraw(self) -> None: ...

    @property
    def career(self) -> Career:
        """The first player's other games in this mode. They are read when this is first asked for."""
