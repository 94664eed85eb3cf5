"""After a stroke: how the caddie would have played the same dice."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tableside.engine import HashedSource, Move, listed, replace, show
from tableside.games.rolling_realms.computer.caddie.advice import roughly
from tableside.games.rolling_realms.computer.caddie.hole_planner import HolePlanner
from tableside.games.rolling_realms.mode.minigolf import rule_table
from tableside.games.rolling_realms.mode.minigolf.state import Attempt, Practice, State
from tableside.games.rolling_realms.mode.minigolf.story import STORIES
from tableside.games.rolling_realms.moves import End, Roll

_CLEAR_LOSS = 0.08


class _Turn(NamedTuple):
    """One of the player's turns, beside the caddie's play from the same cards."""

    number: int
    start: State
    own: float
    best: float
    """The chances that the two plays leave."""
    is_same: bool


def of_the_last_stroke(
    view: State, planner_of: Callable[[State], HolePlanner], pause: Callable[[], object]
) -> list[str]:
    """Paragraphs, or nothing where the app lacks the stroke's realms or dice."""
    if not (attempt := view.last) or not view.can_look_back:
        return []
    tee = replace(
        view.at_the_tee(), level=attempt.level, pieces="screen", practice=Practice(attempt.hole, attempt.stroke)
    )
    planner, state = planner_of(tee), tee
    for turn in range(tee.referee.rules.play.turns):
        pause()
        known = attempt.rolls[turn : turn + 1]
        roll = Roll(*known[0]) if known else rule_table.next_roll(state, lambda kind: HashedSource("", kind))
        *_, (_, _, state) = best_turn(planner, _after(state, roll))
    assert state.last
    turns = list(_turns(planner, tee, attempt, pause))
    return [
        f"With the same dice the caddie {_result(state.last)}. You {_result(attempt, is_own=True)}.",
        *([] if attempt.is_made else _by_realm(tee, state.last, attempt)),
        *_partings(planner, turns),
    ]


def _by_realm(tee: State, caddies: Attempt, own: Attempt) -> Iterator[str]:
    names = [tee.rules.realms[realm].name for realm in tee.referee.realms]
    theirs, yours = (attempt.score.by_realm if attempt.score else () for attempt in (caddies, own))
    yield f"Its stars: {listed(f'{stars} in {name}' for name, stars in zip(names, theirs, strict=True))}."
    if yours:
        name, its, mine = max(zip(names, theirs, yours, strict=True), key=lambda realm: realm[1] - realm[2])
        if its > mine:
            yield f"You fell furthest behind in {name}, with {mine}."


def _result(attempt: Attempt, *, is_own: bool = False) -> str:
    if attempt.score is None:
        return "gave up"
    verdict = "making the hole" if attempt.is_made else "missing the twist" if attempt.failed else "missing the hole"
    return f"{'scored' if is_own else 'scores'} {show(attempt.score.total)}, {verdict}"


def best_turn(planner: HolePlanner, state: State) -> Iterator[tuple[State, Move, State]]:
    """Each move with the states before and after it, as the `normal` computer plays the turn."""
    for _, planned in planner.moves(state.referee, planner.outlines(state.referee)[0]):
        move = rule_table.ending(state) if isinstance(planned, End) else planned
        yield state, move, (state := _after(state, move))


def _after(state: State, move: Move) -> State:
    rule = rule_table.RULES[type(move)]
    return rule.apply(state, rule.spell_out(state, move))


def _turns(planner: HolePlanner, tee: State, attempt: Attempt, pause: Callable[[], object]) -> Iterator[_Turn]:
    for cards, following in zip(attempt.turns, [*attempt.turns[1:], None], strict=False):
        pause()
        start = replace(tee, begun=cards)
        if not cards.on_screen or not (following or (attempt.score and start.referee.is_last_turn)):
            return
        *_, (_, _, ended) = best_turn(planner, start)
        if following:
            own = start.referee.with_mat(0, replace(following.mats[0], hand=None))
            is_same = planner.holding(own) == planner.holding(ended.referee)
            yield _Turn(
                cards.turn, start, planner.prospect(own).chance, planner.prospect(ended.referee).chance, is_same
            )
        elif ended.last and ended.last.score and attempt.score:
            is_same = ended.last.score.total <= attempt.score.total and ended.last.is_made == attempt.is_made
            yield _Turn(cards.turn, start, attempt.is_made, ended.last.is_made, is_same)


def _partings(planner: HolePlanner, turns: Sequence[_Turn]) -> Iterator[str]:
    """Plays that are about as good as the caddie's are passed over, since nothing is to be learned from them."""
    if not (worse := [turn for turn in turns if _loss(turn) >= _CLEAR_LOSS]):
        if different := next((turn for turn in turns if not turn.is_same), None):
            yield f"You first played differently in turn {different.number}, but no turn cost much of your chance."
        elif turns:
            yield "You played every turn as well as it would have."
        return
    costliest = max(worse, key=_loss)
    yield from _better_play("You first lost ground", planner, worse[0])
    if costliest is not worse[0]:
        yield from _better_play("You lost most", planner, costliest)
    elif worse[1:]:
        yield ""
        yield f"After that, turn {max(worse[1:], key=_loss).number} cost you most."


def _loss(turn: _Turn) -> float:
    return turn.best - turn.own


def _better_play(lead: str, planner: HolePlanner, turn: _Turn) -> Iterator[str]:
    first, second = turn.start.referee.round.rolls[-1]
    chances = f"Your play left a chance of {roughly(turn.own)}, and this leaves {roughly(turn.best)}:"
    gain = "This would have made the hole:" if turn.start.referee.is_last_turn else chances
    yield ""
    yield f"{lead} in turn {turn.number}, on {first} and {second}. {gain}"
    for before, move, after in best_turn(planner, turn.start):
        if not isinstance(move, End):
            yield next(iter(STORIES[type(move)](before, move, after))).worded(["· It"])
