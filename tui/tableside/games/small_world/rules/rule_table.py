"""The rule of each move."""

from collections.abc import Iterator

from tableside.engine import Malformed, Rule, RuleTable, always, replace
from tableside.games.small_world.components.counts import Counts
from tableside.games.small_world.moves import (
    Copy,
    Deal,
    Decline,
    Pick,
    PickByName,
    Score,
    ScoreCoins,
    Share,
    Stay,
    Tokens,
)
from tableside.games.small_world.rules import (
    attacks,
    closing,
    declining,
    ending,
    income,
    map_counts,
    miscounts,
    on_request,
    prompts,
    row,
    turns,
)
from tableside.games.small_world.state import RaceInPlay, State


def _active(state: State) -> RaceInPlay:
    active = state.active(state.seat)
    assert active
    return active


def _pick(state: State, move: Pick | PickByName) -> State:
    state = row.pick(state, move)
    return turns.readied(state, state.active(state.seat))


def _example_picks(state: State) -> Iterator[PickByName]:
    return (PickByName(race, row.next_powers(state)[0]) for race in row.next_races(state)[:1])


def _copy(state: State, move: Copy) -> State:
    active = _active(state)
    return declining.stop_copying(state, active).with_force(active.race, copied=move.power)


def _decline(state: State, move: Decline) -> State:
    state = state.paying(state.seat, move.loot, "Loot")
    if active := state.active(state.seat):  # or else the app was not told of it
        state = declining.decline(state, active)
    if state.turn.phase == "stout":
        return turns.to_retreats(state)
    return turns.after_scoring(map_counts.scoring(state)) if state.on_screen else state.with_turn(phase="declined")


def _decline_objection(state: State, move: Decline) -> str | None:
    if move.loot and not prompts.takes_loot_as_stout(state):
        raise Malformed("loot= is for Stout Skags at the table. Any other Loot goes with the turn's score.")
    return prompts.decline_objection(state) or miscounts.beside_a_sum(state, Counts(loot=move.loot))


def _score(state: State, move: Score) -> State:
    state = income.at_the_table(state, move)
    for race in move.gone:
        state = declining.remove(state, state.force(race))
    return turns.after_scoring(state)


def _example_score(state: State) -> list[Score]:
    return [Score(regions=3 if state.active(state.seat) else 0, declined=2 if state.declined(state.seat) else 0)]


def _tokens_objection(state: State, move: Tokens) -> str | None:
    return None if move.player in ending.leaders(state) else f"{state.players[move.player]} is not in the tie."


_OF_A_TURN: RuleTable[State] = {
    Deal: Rule(row.deal, row.deal_objection, lambda state: [Deal(row.next_races(state)[0], row.next_powers(state)[0])]),
    Pick: Rule(_pick, row.pick_objection, lambda state: map(Pick, range(1, len(state.row) + 1))),
    PickByName: Rule(_pick, row.pick_objection, _example_picks),
    **attacks.RULES,
    **closing.RULES,
    Score: Rule(_score, miscounts.objection, _example_score),
    ScoreCoins: Rule(
        lambda state, move: turns.after_scoring(income.as_counted(state, move.coins, move.counts)),
        lambda state, move: miscounts.beside_a_sum(state, move.counts),
        always(ScoreCoins(coins=5)),
    ),
    Stay: Rule(lambda state, move: turns.to_retreats(state), candidates=always(Stay())),
    Copy: Rule(_copy, row.copy_objection, lambda state: map(Copy, row.copyable(state))),
    Decline: Rule(_decline, _decline_objection, always(Decline())),
    Tokens: Rule(
        lambda state, move: replace(state, tie_tokens=state.tie_tokens.setting(move.player, move.count)),
        _tokens_objection,
        lambda state: (Tokens(seat, 10) for seat in ending.uncounted(state)),
    ),
    Share: Rule(lambda state, move: replace(state, is_shared=True), candidates=always(Share())),
}

RULES: RuleTable[State] = {
    **_OF_A_TURN,
    **{kind: on_request.for_any_player(kind, _OF_A_TURN[kind]) for kind in on_request.OF_ANY_PLAYER},
    **on_request.RULES,
}
