"""The best play, and why."""

from collections.abc import Sequence
from dataclasses import replace

from tableside.engine.due import Choice
from tableside.engine.history.entry import Entry
from tableside.engine.immutable import frozen
from tableside.engine.notation.common_moves import STRONG
from tableside.play.computer import advice, thinking
from tableside.play.computer.advice import Advice


@frozen()
class Hint:
    """Advice as a program gets it."""

    moves: list[str]
    """Lines to play in order, up to the next draw or the turn's end."""
    text: str
    chance: float | None = None
    """The chance to make a Minigolf hole. No other evaluation is calibrated for one."""


def advise(head: Entry, pause: thinking.Pause = lambda: None) -> Advice | Sequence[str]:
    """Without a choice, paragraphs on the play that has just ended. Raises a `Refusal` where there are none."""
    game, strategy = head.game, thinking.strategy_of(head.game)
    view = game.view()
    if not isinstance(due := game.due, Choice):
        if paragraphs := strategy.looking_back(view, pause):
            return paragraphs
        raise game.not_now("There is no choice here that the app knows enough of to give a hint.")
    best, *others = thinking.plans(head, STRONG, pause, strategy=strategy, view=view)
    other = next((plan for plan in others if set(plan.moves) != set(best.moves)), None)
    found = advice.of(game, due.seat, strategy, best, other)
    return replace(found, outlook=strategy.outlook(view, best, pause), mark=strategy.mark_of_help(view))


def needs_mark(head: Entry) -> bool:
    """Whether the game must record the help before a person is given it."""
    game = head.game
    return isinstance(game.due, Choice) and thinking.strategy_of(game).mark_of_help(game.view()) is not None


def hint(head: Entry) -> Hint:
    if not isinstance(found := advise(head), Advice):
        return Hint([], " ".join(filter(None, found)))
    lines = [head.game.write(move) for move in (found.mark, *found.moves) if move]
    chance = found.outlook.chance if found.outlook else None
    return Hint(lines, f"{found.player} {found.what()} {found.grounds}", chance)
