"""The centre of a game screen: the one part that each mode supplies."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from tableside.engine.career import Career
from tableside.engine.history.entry import Entry
from tableside.engine.notation.moves import Move
from tableside.engine.state import BaseState, Position
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.base import Dialog
from tableside.ui.kit.frame import Frame, GameScreen
from tableside.ui.kit.text import Text
from tableside.ui.kit.widgets.painting import Down

S = TypeVar("S", bound=BaseState[Any])

_NO_CAREER = Career()


class Board(Down, Generic[S]):
    """A replay only calls `show`; the other methods are given the screen that they play on."""

    shows_result: ClassVar[bool] = False
    """Whether the board stays when the game is over, in place of the usual result."""

    hint_label: ClassVar[str] = "Hint"

    @property
    def needs_a_table(self) -> bool:
        """False where there is nothing to lay out or to read first, so that a new game shows no checklist."""
        return True

    @property
    def shows_scores(self) -> bool:
        """Whether the scores are on the board, so that a wide terminal need not repeat them."""
        return False

    @property
    def story_rows(self) -> int:
        """The rows that the latest move gets below the board, when the story is not beside it."""
        return 2

    @property
    def wants_side(self) -> bool:
        """False if the board needs the whole width of a wide terminal."""
        return True

    @property
    def position(self) -> Position:
        """What heads the screen. A board that lingers on a round that has ended names that round."""
        return self.frame.game.position

    @property
    def turn_label(self) -> str:
        """What the full layout writes large after the period, such as `Turn 4`."""
        return ""

    @property
    def in_turn(self) -> int | None:
        """The seat whose name and colour head the screen."""
        return self.frame.game.position.seat

    def __init__(self, frame: Frame) -> None:
        super().__init__()
        self.frame = frame

    @property
    def state(self) -> S:
        state: S = self.frame.game.view()
        return state

    @property
    def is_replayed(self) -> bool:
        """Whether this is a replay. The board's own keys do nothing then, so it must not name them."""
        return self.frame.playing is None

    @property
    def career(self) -> Career:
        """A replay has none."""
        return self.frame.playing.career if self.frame.playing else _NO_CAREER

    def show(self) -> None:
        """Bring the widgets up to date, in place."""
        raise NotImplementedError

    def next_step(self, screen: GameScreen) -> str:
        """What to do now, in a sentence that names the keys."""
        raise NotImplementedError

    def reminders(self, width: int) -> Sequence[Text]:
        prompt = self.frame.game.prompt
        return prompt.reminders if prompt else ()

    def actions(self, screen: GameScreen) -> Sequence[Action]:
        raise NotImplementedError

    def guides(self, screen: GameScreen) -> Sequence[Action]:
        """The pages that the setup checklist can open."""
        return ()

    def actions_beside_the_result(self, screen: GameScreen) -> Sequence[Action]:
        """Those that stay when the usual result has taken the board's place."""
        return ()

    def click(self, screen: GameScreen, words: Sequence[str]) -> None:
        """A click on one of the board's own buttons, as the words of its token."""

    def preview(self, screen: GameScreen, words: Sequence[str]) -> Text:
        """What that click would play. Where there is such a text, a first click only shows it, as hovering does."""
        return ""

    def point_at(self, words: Sequence[str]) -> None:
        """Mark what a first click has previewed."""

    def unasked(self, screen: GameScreen) -> Move | str | None:
        """What the table has told the app to play at this step without asking."""
        return None

    def light(self, moves: Sequence[Move]) -> None:
        """Show where a hint's moves would be played, until `forget_selection`."""

    def forget_selection(self) -> None:
        """Drop whatever was half chosen, because the game has changed."""

    def editor(self, screen: GameScreen, entry: Entry) -> Dialog | None:
        """A form that amends `entry`. Without one, the mode's `menu` is asked again."""
        return None
