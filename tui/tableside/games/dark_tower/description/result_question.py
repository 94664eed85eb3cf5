"""How the game ended."""

from tableside.games.dark_tower import moves
from tableside.games.dark_tower.description.questions import Answer, Which


def _result() -> Which:
    answers = [
        Answer("Won", moves.Finish("won"), "w"),
        Answer("Lost to corruption", moves.Finish("lost", "A hero took one corruption too many."), "c"),
        Answer("Lost: no skull", moves.Finish("lost", "A skull was needed, and the supply had none."), "k"),
        Answer("Lost otherwise", moves.Finish("lost"), "o"),
    ]
    return Which("How did the game end?", answers, title="The end")


RESULT = Answer("The game is won or lost", _result, "v", 13)
