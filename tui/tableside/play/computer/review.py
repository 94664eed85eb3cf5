"""The decisions of a game that cost most, each judged by what the table could know then.

A quick search finds the candidates, and the search that gives hints has the last word on each.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from tableside.engine.due import Chance, Choice, Step
from tableside.engine.errors import WrongStep
from tableside.engine.history import story
from tableside.engine.history.entry import Entry
from tableside.engine.immutable import frozen
from tableside.engine.notation.common_moves import NORMAL, STRONG, Go
from tableside.engine.notation.moves import Move
from tableside.engine.strategy import Plan
from tableside.play.computer import advice, thinking
from tableside.play.computer.advice import Advice, MoveInWords

NO_MISTAKE = "Among the decisions that it can judge, the computer finds none where another play was clearly better."

_MOST_MOMENTS = 5
_MOST_CANDIDATES = 12
_ROUNDED_FROM = 3
_SUSPICIOUS = 0.5  # the share of the least cost that makes a candidate


@frozen()
class Moment:
    entry: int
    player: str
    played: str
    better: tuple[str, ...]
    cost: float
    when: str
    unit: str
    played_in_words: MoveInWords
    advice: Advice

    @property
    def loss(self) -> str:
        return f"about {round(self.cost) if self.cost >= _ROUNDED_FROM else self.cost:g} {self.unit}"

    @property
    def heading(self) -> str:
        return f"{self.when}: {self.player} lost {self.loss}."

    def parts(self, most_moves: int | None = None) -> dict[str, str]:
        """By their labels. Two plays that differ only in what comes of them are told with that."""
        played, better = f"{self.played_in_words.brief}.", self.advice.what(most_moves)
        if played == better:
            played, better = self.played_in_words.whole, self.advice.in_words[0].whole
        return {"Played": f"{self.player} {played}", "Better": f"{self.player} {better}", "Why": self.advice.grounds}

    @property
    def text(self) -> str:
        return "\n".join([self.heading, *(f"{label}: {text}" for label, text in self.parts().items())])

    def as_json(self) -> dict[str, object]:
        return {key: getattr(self, key) for key in ("entry", "player", "played", "better", "cost", "text")}


class _Decision(NamedTuple):
    entry: Entry
    seat: int
    play: Move | Step
    """What was drawn for it is left to chance again."""

    @property
    def before(self) -> Entry:
        return self.entry.previous or self.entry

    @property
    def turn(self) -> object:
        return self.entry.before.position.moment, self.seat

    def is_made_by(self, move: Move) -> bool:
        if isinstance(self.play, Step):
            return move in (self.play.so_far, Go())
        game = self.entry.before
        if type(move) is not type(self.play):
            return False
        return story.without_secrets(game.mode.rule_table[type(move)].spell_out(game.view(), move)) == self.play


def moments(
    last: Entry, progress: Callable[[int, int], object] = lambda done, of: None, pause: thinking.Pause = lambda: None
) -> list[Moment]:
    """The costliest first, and one at most from each turn. `progress` is told each step, and how many there may be."""
    least, decisions, judge = thinking.strategy_of(last.game).least_cost, _decisions(last), _Judge(pause)
    steps, suspected = len(decisions) + min(len(decisions), _MOST_CANDIDATES), []
    for done, decision in enumerate(decisions):
        progress(done, steps)
        if (cost := judge.rough_cost(decision)) >= least * _SUSPICIOUS:
            suspected.append((cost, decision))
    suspected.sort(key=lambda each: -each[0])
    found, done = dict[object, Moment](), len(decisions)
    for cost, decision in suspected:
        listed = found.get(decision.turn)
        if done < steps and (cost > listed.cost if listed else len(found) < _MOST_MOMENTS):
            progress(done, steps)
            done += 1
            if (moment := judge.confirmed(decision)) and not (listed and listed.cost >= moment.cost):
                found[decision.turn] = moment
    return sorted(found.values(), key=lambda moment: -moment.cost)


def _decisions(last: Entry) -> list[_Decision]:
    """Those of people, or where only computers are left and no person made any, theirs."""
    game = last.game
    every = [decision for entry in last.chain()[1:] if (decision := _decision_in(entry))]
    if own := [decision for decision in every if not decision.entry.is_computers]:
        return own
    if every and game.has_only_computers:
        return every
    if not game.state.on_screen:
        raise WrongStep("This game was played at the table, so the app does not know its decisions.")
    raise WrongStep("This game holds no decision that the computer can judge.")


def _decision_in(entry: Entry) -> _Decision | None:
    due = entry.before.due
    if not isinstance(due, Choice) or len(entry.played) != 1 or entry.played[0].overruled:
        return None
    move = story.without_secrets(entry.played[0].move)
    steps = [play for play in due.moves if isinstance(play, Step) and play.so_far in (move, type(move))]
    if steps and isinstance(steps[0].onward(), Chance):
        return _Decision(entry, due.seat, steps[0])
    is_listed = steps or any(type(play) is type(move) for play in due.moves)
    is_own = getattr(move, "player", due.seat) in (due.seat, None)
    return _Decision(entry, due.seat, move) if is_listed and is_own else None


class _Judge:
    def __init__(self, pause: thinking.Pause) -> None:
        self._pause = pause
        self._hinted = cache(lambda head: self._plans(head, STRONG))

    def rough_cost(self, decision: _Decision) -> float:
        best = self._plans(decision.before, NORMAL)[0]
        if decision.is_made_by(best.moves[0]):
            return 0
        return best.value - self._plans(decision.before, NORMAL, decision.play)[0].value

    def confirmed(self, decision: _Decision) -> Moment | None:
        game, best = decision.entry.before, self._hinted(decision.before)[0]
        if decision.is_made_by(best.moves[0]):
            return None
        strategy, own = thinking.strategy_of(game), self._plans(decision.before, STRONG, decision.play)[0]
        # Searched again as the play was, since a free search gives its plans less effort, and may play none on.
        rival = self._plans(decision.before, STRONG, _first_play(best))[0]
        if (cost := round(rival.value - own.value, 1)) < strategy.least_cost or self._follows_a_hint(decision):
            return None
        return Moment(
            decision.entry.number,
            game.players[decision.seat],
            game.write(story.without_secrets(decision.entry.played[0].move)),
            tuple(thinking.lines(decision.before, best)),
            cost,
            str(game.position).removesuffix(f" · {game.players[decision.seat]}"),
            strategy.unit,
            MoveInWords.of(story.of_played(decision.entry, decision.entry.played[0]), decision.seat, game.players),
            advice.of(game, decision.seat, strategy, best, own),
        )

    def _follows_a_hint(self, decision: _Decision) -> bool:
        """Whether a hint earlier in the turn led here. A new search from the middle of its plan may differ from it."""
        for made in _runs_up_to(decision):
            moves = self._hinted(made[0].before)[0].moves
            if len(moves) >= len(made) and all(map(_Decision.is_made_by, made, moves)):
                return True
        return False

    def _plans(self, head: Entry, level: str, first: Move | Step | None = None) -> list[Plan[Any]]:
        return thinking.plans(head, level, self._pause, first, view=head.game.view())


def _first_play(plan: Plan[Any]) -> Move | Step:
    move, draw = plan.moves[0], plan.draw
    return Step(move, lambda: draw) if draw and not plan.moves[1:] else move


def _runs_up_to(last: _Decision) -> Iterator[Sequence[_Decision]]:
    """Each unbroken run of the turn's decisions that ends in this one."""
    run = [last]
    while (earlier := _decision_in(run[0].before)) and earlier.turn == last.turn:
        run = [earlier, *run]
        yield run
