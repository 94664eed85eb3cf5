"""After a stroke: how the caddie would have played the same dice."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from tableside.engine import HashedSource, Move, listed, replace, show
from tableside.games.rolling_realms.computer.caddie.advice import roughly
from tableside.games.rolling_realms.computer.caddie.hole_planner import HolePlanner, Prospect
from tableside.games.rolling_realms.computer.outlines import Outline
from tableside.games.rolling_realms.mode.minigolf import rule_table
from tableside.games.rolling_realms.mode.minigolf.state import Attempt, Practice, State
from tableside.games.rolling_realms.mode.minigolf.story import STORIES
from tableside.games.rolling_realms.moves import End, Roll
from tableside.games.rolling_realms.rules import twists
from tableside.games.rolling_realms.rules.referee import Referee

_CLEAR_LOSS = 0.08
_ROUNDING = 1e-5

_Play: TypeAlias = Sequence[tuple[State, Move, State]]
"""A turn's moves, each with the states before and after it."""


class _Turn(NamedTuple):
    """One of the player's turns, beside the caddie's first choice from the same cards."""

    start: State
    rival: _Play
    own: float
    best: float
    """The chances that the two plays leave."""
    is_shortlisted: bool
    """Whether the player's is one of the plays that a hint chooses from."""

    @property
    def number(self) -> int:
        return self.start.referee.round.turn

    @property
    def loss(self) -> float:
        return self.best - self.own

    @property
    def is_approved(self) -> bool:
        return self.is_shortlisted and self.loss < _CLEAR_LOSS


def of_the_last_stroke(
    view: State, planner_of: Callable[[State], HolePlanner], breadth: int, pause: Callable[[], object]
) -> list[str]:
    """Paragraphs, or nothing where the app lacks the stroke's realms or dice. A hint weighs `breadth` plays."""
    if not (attempt := view.last) or not view.can_look_back:
        return []
    tee = replace(
        view.at_the_tee(), level=attempt.level, pieces="screen", practice=Practice(attempt.hole, attempt.stroke)
    )
    planner = planner_of(tee)
    turns = list(_turns(planner, tee, attempt, breadth, pause))
    approved = next((turn.number - 1 for turn in turns if not turn.is_approved), len(turns))
    yours = f"You {_result(attempt, is_own=True)}."
    if approved == tee.referee.rules.play.turns:
        return [yours, "Each of your turns was among the caddie's best plays."]
    start = replace(tee, begun=attempt.turns[approved]) if approved else _rolled(tee, attempt)
    caddies = _played_out(planner, start, attempt, pause)
    has_lost = not attempt.is_made and _of_a_stroke(planner, caddies).value > _of_a_stroke(planner, attempt).value
    opening = f"Taking over in turn {approved + 1}, with the same dice," if approved else "With the same dice"
    return [
        f"{opening} the caddie {_result(caddies)}. {yours}",
        *(_by_realm(tee, caddies, attempt) if has_lost else ()),
        *_partings(turns, has_lost=has_lost),
    ]


# Playing the stroke again


def _played_out(planner: HolePlanner, state: State, attempt: Attempt, pause: Callable[[], object]) -> Attempt:
    """The rest of the stroke from just after a roll, as the `normal` computer plays it."""
    while True:
        pause()
        state = _ending(_play(planner, state, planner.outlines(state.referee)[0]))
        if not state.begun:
            assert state.last
            return state.last
        state = _rolled(state, attempt)


def _rolled(state: State, attempt: Attempt) -> State:
    known = attempt.rolls[state.referee.round.turn :]
    return _after(state, Roll(*known[0]) if known else rule_table.next_roll(state, lambda kind: HashedSource("", kind)))


def _play(planner: HolePlanner, state: State, outline: Outline) -> _Play:
    steps = []
    for _, planned in planner.moves(state.referee, outline):
        move = rule_table.ending(state) if isinstance(planned, End) else planned
        steps.append((state, move, state := _after(state, move)))
    return steps


def _ending(play: _Play) -> State:
    return play[-1][2]


def _after(state: State, move: Move) -> State:
    rule = rule_table.RULES[type(move)]
    return rule.apply(state, rule.spell_out(state, move))


# Judging the player's turns


def _turns(
    planner: HolePlanner, tee: State, attempt: Attempt, breadth: int, pause: Callable[[], object]
) -> Iterator[_Turn]:
    for cards, following in zip(attempt.turns, [*attempt.turns[1:], None], strict=False):
        pause()
        start = replace(tee, begun=cards)
        if not cards.on_screen or not (following or (attempt.score and start.referee.is_last_turn)):
            return
        shortlist = planner.shortlist(start.referee, breadth)
        if following:
            own = start.referee.with_mat(0, replace(following.mats[0], hand=None))
            yield _judged(planner, start, own, shortlist, pause)
        else:
            rival = _play(planner, start, shortlist[0])
            ours, theirs = _of_a_stroke(planner, attempt), _of_a_stroke(planner, _ending(rival).last)
            yield _Turn(start, rival, ours.chance, theirs.chance, ours.value >= theirs.value - _ROUNDING)


def _judged(
    planner: HolePlanner, start: State, own: Referee, shortlist: Sequence[Outline], pause: Callable[[], object]
) -> _Turn:
    """A hint looks one roll ahead, which is slow. Here that is done only before faulting a play that it weighs."""
    rival, holding = _play(planner, start, shortlist[0]), planner.holding(own)
    ours, theirs = planner.prospect(own), planner.prospect(_ending(rival).referee)
    turn = _Turn(start, rival, ours.chance, theirs.chance, any(outline.holding == holding for outline in shortlist))
    if turn.is_approved or not turn.is_shortlisted:
        return turn
    ours, theirs = (_a_roll_on(planner, ended, pause) for ended in (replace(start, begun=own.round), _ending(rival)))
    is_as_good = ours.value >= theirs.value - _ROUNDING
    return turn._replace(own=ours.chance, best=ours.chance if is_as_good else theirs.chance)


def _a_roll_on(planner: HolePlanner, ended: State, pause: Callable[[], object]) -> Prospect:
    """The mean over the next roll, by which a hint ranks its plays."""
    roll, by_dice = twists.roll(ended.twist), dict[frozenset[int], Prospect]()
    chance = value = 0.0
    for move, count in roll.outcomes.items():
        pause()
        referee = _after(ended, move).referee
        if (dice := frozenset(referee.round.rolls[-1])) not in by_dice:
            by_dice[dice] = planner.prospect(referee)
        chance, value = chance + count * by_dice[dice].chance, value + count * by_dice[dice].value
    return Prospect(chance / roll.size, value / roll.size)


def _of_a_stroke(planner: HolePlanner, attempt: Attempt | None) -> Prospect:
    if not (attempt and attempt.score):
        return Prospect(0, float("-inf"))
    lacking = sum(check.lacking for check in attempt.failed)
    return planner.of_a_result(float(attempt.score.total), is_made=attempt.is_made, lacking=lacking)


# The words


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


def _partings(turns: Sequence[_Turn], *, has_lost: bool) -> Iterator[str]:
    """Plays that are about as good as the caddie's are passed over, since nothing is to be learned from them."""
    if not (worse := [turn for turn in turns if turn.loss >= _CLEAR_LOSS]):
        if turns:
            yield "None of your turns cost much of your chance."
        return
    costliest = max(worse, key=lambda turn: turn.loss)
    if not has_lost:
        yield from _better_play("There was a safer play", costliest)
        return
    yield from _better_play("You first lost ground", worse[0])
    if costliest is not worse[0]:
        yield from _better_play("You lost most", costliest)
    elif worse[1:]:
        yield ""
        yield f"After that, turn {max(worse[1:], key=lambda turn: turn.loss).number} cost you most."


def _better_play(lead: str, turn: _Turn) -> Iterator[str]:
    first, second = turn.start.referee.round.rolls[-1]
    chances = f"Your play left a chance of {roughly(turn.own)}. The caddie's would have left {roughly(turn.best)}:"
    gain = "This would have made the hole:" if turn.start.referee.is_last_turn else chances
    yield ""
    yield f"{lead} in turn {turn.number}, on {first} and {second}. {gain}"
    for before, move, after in turn.rival:
        if not isinstance(move, End):
            yield next(iter(STORIES[type(move)](before, move, after))).worded(["· It"])
