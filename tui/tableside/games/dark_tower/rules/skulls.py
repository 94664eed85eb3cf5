"""The skulls, which only a game on screen counts: in the supply, in the tower and on buildings."""

from tableside.engine import FrozenMap, Rule, RuleTable, counted, replace
from tableside.games.dark_tower.moves import Fall, Place, Remove
from tableside.games.dark_tower.rules import geography, holdings
from tableside.games.dark_tower.state import Ending, State


def dropping(state: State) -> State:
    if not state.on_screen:
        return state
    return _from_the_supply(state, 1).with_skulls(in_tower=state.skulls.in_tower + min(1, state.skulls.supply))


def placing(state: State, building: str, count: int) -> State:
    return _landing(_from_the_supply(state, count), building, min(count, state.skulls.supply))


def removing(state: State, building: str, count: int) -> State:
    count = min(count, state.skulls.on.get(building, 0))
    state = with_count(state, building, state.skulls.on.get(building, 0) - count)
    state = state.with_turn(removed=(*state.turn.removed, *[state.rules.spaces[building].kingdom] * count))
    return state.with_skulls(supply=state.skulls.supply + count)


def removal_objection(state: State, building: str, count: int) -> str | None:
    if not state.on_screen or count <= (there := state.skulls.on.get(building, 0)):
        return None
    return f"The {geography.building_name(state.rules, building)} has {counted(there, 'skull')}."


def with_count(state: State, building: str, count: int) -> State:
    return state.with_skulls(
        on=FrozenMap((space, n) for space, n in state.skulls.on.setting(building, count).items() if n)
    )


def safest(state: State, kingdom: str) -> str:
    skulls = state.skulls
    return min(
        geography.buildings(state.rules, kingdom), key=lambda key: (key in skulls.destroyed, skulls.on.get(key, 0))
    )


def _from_the_supply(state: State, count: int) -> State:
    if count > state.skulls.supply:
        state = replace(state, ended=Ending("lost", "A skull was needed, and the supply had none."))
    return state.with_skulls(supply=max(0, state.skulls.supply - count))


def _landing(state: State, building: str, count: int) -> State:
    """Put skulls on a building. Those that follow the one that destroys it land on a destroyed building."""
    name = geography.building_name(state.rules, building)
    if building not in state.skulls.destroyed:
        there = state.skulls.on.get(building, 0) + count
        if there <= state.rules.play.building_holds or not count:
            return with_count(state, building, there)
        state = with_count(state, building, 0).with_skulls(destroyed=state.skulls.destroyed | {building})
        state = _corrupting_its_hero(
            state.with_news(f"The {name} is destroyed, and its skulls leave the game."), building
        )
        count = min(count - 1, there - state.rules.play.building_holds - 1)
    if not count:
        return state
    return _corrupting_its_hero(state.with_news(f"On the destroyed {name}, skulls leave the game."), building)


def _corrupting_its_hero(state: State, building: str) -> State:
    """Give a corruption to the kingdom's hero. A dormant kingdom has no hero, nor has that of a player who left."""
    homes = {state.heroes[seat].home: seat for seat in state.present}
    kingdom = state.rules.spaces[building].kingdom
    return holdings.corrupting(state, homes[kingdom]) if kingdom in homes else state


def _fall(state: State, move: Fall) -> State:
    return _landing(state.with_skulls(in_tower=max(0, state.skulls.in_tower - move.count)), move.building, move.count)


def _fall_objection(state: State, move: Fall) -> str | None:
    return f"The tower holds {counted(state.skulls.in_tower, 'skull')}." if move.count > state.skulls.in_tower else None


RULES: RuleTable[State] = {
    Fall: Rule(_fall, _fall_objection, lambda state: map(Fall, geography.buildings(state.rules)[:1])),
    Place: Rule(
        lambda state, move: placing(state, move.building, move.count),
        candidates=lambda state: map(Place, geography.buildings(state.rules)[:1]),
    ),
    Remove: Rule(
        lambda state, move: removing(state, move.building, move.count),
        lambda state, move: removal_objection(state, move.building, move.count),
        lambda state: map(Remove, state.skulls.on),
    ),
}
