"""Whether a hole can no longer be made. It is said only with a proof."""

from collections.abc import Callable, Hashable, Iterator

from tableside.engine import counted, replace
from tableside.games.rolling_realms.components.twist import MOST
from tableside.games.rolling_realms.mode.minigolf import rule_table
from tableside.games.rolling_realms.mode.minigolf.state import State
from tableside.games.rolling_realms.moves import DEFAULT, TURN_MOVES
from tableside.games.rolling_realms.rules import twists
from tableside.games.rolling_realms.rules.ceilings import ceiling
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.rules.rule_table import RULES

_MOST_POSITIONS = 1500


def why_lost(state: State, pause: Callable[[], object] = lambda: None) -> str | None:
    """For a turn on drawn realms. None does not say that the hole can be made."""
    rules, mat = state.referee.rules, state.referee.round.mats[0]
    if reason := state.why_impossible(state.played_hole):
        return reason
    for check in rule_table.failed(state):
        if check.goal.kind == MOST:
            return f"you have {twists.failure(rules, check)}"
    for key in state.referee.realms:
        realm, (fewest, _) = rules.realms[key], state.twist.stars_allowed(key, rules.play.most_stars)
        most = ceiling(realm.layout, mat.cards.get(key, ())) if realm.layout else None
        if most is not None and most < fewest:
            return f"{realm.name} can reach only {counted(most, 'star')}, and it takes {fewest}"
    if state.referee.is_last_turn and _every_way_falls_short(state, pause):
        return "no way to play this last turn is enough"
    return None


def _every_way_falls_short(state: State, pause: Callable[[], object]) -> bool:
    """It tries every legal order of moves. False also where there are too many."""
    waiting, seen = [state.referee], {_position(state.referee)}
    for referee in waiting:
        pause()
        if len(waiting) > _MOST_POSITIONS or _is_enough(state, referee):
            return False
        for later in _after_each_move(referee):
            if (position := _position(later)) not in seen:
                seen.add(position)
                waiting.append(later)
    return True


def _position(referee: Referee) -> Hashable:
    """Without the order in which the dice were bought and used."""
    mat = referee.round.mats[0]
    assert mat.hand
    dice = sorted(
        (die.number if die.is_rolled else 0, die.value, die.is_changed and die.is_rolled, die.may_reuse)
        for die in mat.hand.dice
    )
    placed = frozenset((realm, die.is_rolled) for realm, die in mat.hand.placed)
    return replace(mat, hand=None), mat.hand.rolled, mat.hand.rewards, tuple(dice), placed


def _after_each_move(referee: Referee) -> Iterator[Referee]:
    for rule in (RULES[kind] for kind in TURN_MOVES):
        for move in (rule.spell_out(referee, move) for move in rule.candidates(referee)):
            if rule.lists_only_legal or not rule.objection(referee, move):
                yield rule.apply(referee, move)


def _is_enough(state: State, referee: Referee) -> bool:
    tally, target = referee.tally(0), state.target(state.played_hole)
    if target is not None and max(tally.score().total, tally.score(DEFAULT).total) < target:
        return False
    return not any(check.lacking for check in rule_table.on_the_cards(state.twist, referee))
