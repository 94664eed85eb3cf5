"""A play in words, for a hint or a review. It is told from the whole table's view, since everyone can read it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tableside.engine.description import Sentence
from tableside.engine.game import Game
from tableside.engine.history import story
from tableside.engine.immutable import frozen
from tableside.engine.notation.moves import Move
from tableside.engine.prose import counted, listed
from tableside.engine.strategy import Outlook, Plan, Strategy


class MoveInWords(NamedTuple):
    """One move. Both texts follow the player's name."""

    brief: str
    """What the player does, without a full stop."""
    whole: str
    """With all that comes of it."""

    @classmethod
    def of(cls, sentences: Sequence[Sentence], seat: int, players: Sequence[str]) -> "MoveInWords":
        own = [sentence.text.removesuffix(".") for sentence in sentences if sentence.seat == seat]
        brief = ", and ".join(own) or "goes on"
        return cls(brief, " ".join([f"{brief}.", *(each.worded(players) for each in sentences if each.seat != seat)]))


@frozen()
class Advice:
    player: str
    moves: tuple[Move, ...]
    in_words: Sequence[MoveInWords]
    used_up: Sequence[str]
    why: str
    outlook: Outlook | None = None
    mark: Move | None = None
    """To be played by whoever takes the advice."""

    def what(self, most: int | None = None) -> str:
        """The moves, to follow the player's name. Those past `most` are only counted."""
        told = [words.brief for words in self.in_words[:most]]
        rest = [f"then {counted(len(self.in_words) - len(told), 'more move')}"] if self.in_words[len(told) :] else []
        return f"{'; '.join([*told, *rest])}."

    @property
    def stakes(self) -> str:
        """What the moves use up, and the chance that they leave."""
        return " ".join(filter(None, [self._price, self.outlook and self.outlook.text]))

    @property
    def grounds(self) -> str:
        return " ".join(filter(None, [self._price, self.why, self.outlook and self.outlook.text]))

    @property
    def _price(self) -> str:
        return f"This uses up {listed(self.used_up)}." if self.used_up else ""


def of(game: Game, seat: int, strategy: Strategy[Any], best: Plan[Any], other: Plan[Any] | None) -> Advice:
    """`best`, and why it is better than `other`."""
    view, in_words = game.view(), list(_in_words(game, seat, strategy, best))
    why = f"It {strategy.reason(view, seat, best, other)}."
    return Advice(game.players[seat], best.moves, in_words, strategy.used_up(view, seat, best), why)


def _in_words(game: Game, seat: int, strategy: Strategy[Any], plan: Plan[Any]) -> Iterator[MoveInWords]:
    """The moves are played on the view, so that nothing is drawn or turned up."""
    mode, before = game.mode, game.view()
    for move in plan.moves[:-1] if plan.draw else plan.moves:
        spelled = story.without_secrets(mode.rule_table[type(move)].spell_out(before, move))
        after = mode.apply(before, spelled)
        yield MoveInWords.of(list(mode.story(before, spelled, after)), seat, game.players)
        before = after
    if plan.draw:
        text = strategy.before_a_draw(plan.state, plan.moves[-1]).removeprefix(f"{game.players[seat]} ")
        yield MoveInWords.of([Sentence(seat, text)], seat, game.players)
