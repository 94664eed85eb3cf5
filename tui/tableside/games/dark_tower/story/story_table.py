"""The story of each kind of move, gathered from the modules beside it."""

from tableside.engine import Move, Sentence, StoryTable
from tableside.games.dark_tower.state import State
from tableside.games.dark_tower.story import of_heroes, of_setup, of_the_board, of_the_expedition
from tableside.games.dark_tower.story.phrases import Told

STORIES: StoryTable[State] = {
    **of_setup.STORIES,
    **of_heroes.STORIES,
    **of_the_expedition.STORIES,
    **of_the_board.STORIES,
}


def without_turns(before: State, move: Move, after: State) -> Told:
    """Where nobody is in turn, a move is that of the player whom it names, or else the table's."""
    player = getattr(move, "player", None)
    for seat, text in STORIES[type(move)](before, move, after):
        if seat is None:
            yield Sentence(None, text)
        else:
            yield Sentence(None, f"The table {text}") if player is None else Sentence(player, text)
