"""A hint on the screen."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tableside.engine.errors import Refusal
from tableside.engine.notation.moves import Move
from tableside.play.computer import hints
from tableside.play.computer.advice import Advice
from tableside.ui.app import background
from tableside.ui.app.widgets import advice as advice_rows
from tableside.ui.kit.actions import Action
from tableside.ui.kit.board import Board
from tableside.ui.kit.dialogs.pages import Page
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import Text, styled

_KEY = "ctrl+t"
_BULLET = "· "


async def show(screen: GameScreen, board: Board[Any]) -> None:
    head = screen.head
    try:
        found = await background.search(partial(hints.advise, head), lambda: screen.head is head)
    except Refusal as refusal:
        screen.tell(str(refusal))
        return
    if isinstance(found, Advice):
        if not found.mark or screen.play(found.mark):
            _offer(screen, board, found)
    elif found:
        screen.app.push_screen(Page("Looking back", partial(_paragraphs, found), _KEY))


def _offer(screen: GameScreen, board: Board[Any], advice: Advice) -> None:
    def read() -> None:
        _offer(screen, board, advice)  # it is still there when the page closes
        screen.app.push_screen(Page(board.hint_label, partial(advice_rows.in_full, "The best play:", advice), _KEY))

    board.light(advice.moves)
    answers = [
        Action("enter", "Play it", partial(_play, screen, advice.moves)),
        Action(_KEY, advice_rows.READ_IT_ALL, read),
    ]
    screen.advise(partial(advice_rows.in_brief, f"{board.hint_label}:", advice, _KEY), answers)


def _paragraphs(paragraphs: Sequence[str], width: int) -> Sequence[Text]:
    rows: list[Text] = []
    for paragraph in paragraphs:
        bullet = _BULLET if paragraph.startswith(_BULLET) else ""
        rows += advice_rows.labelled(styled(bullet), paragraph.removeprefix(bullet), width)
    return rows


def _play(screen: GameScreen, moves: Sequence[Move]) -> None:
    """A standing order waits for the last move, since the hint has its own answers up to there."""

    def play(move: Move) -> bool:
        return screen.game.computer_to_act is None and screen.play(move)

    with screen.orders.suspended():
        goes_on = all(map(play, moves[:-1]))
    if goes_on:
        play(moves[-1])
