"""What heroes gain, pay and lose, and what they commit to the expedition as they gain it."""

from collections.abc import Sequence

from tableside.engine import Malformed, Rule, RuleTable, always, counted
from tableside.games.dark_tower.components.stock import NOTHING, RESOURCES, Stock
from tableside.games.dark_tower.moves import Commit, Corrupt, Drop, Gain, Gaining, Lose, PlayersCommit, Reclaim, Spend
from tableside.games.dark_tower.rules import supply
from tableside.games.dark_tower.state import Gear, State


def closed_to_commits(state: State) -> str | None:
    return None if state.has_expedition else "This game has no expedition."


def gain_objection(state: State, seat: int, gained: Stock, move: Gaining) -> str | None:
    committed = _committed(gained, move)
    if move.type and not gained.gear:
        raise Malformed("Only gear has a type.")
    if move.commit and (closed := closed_to_commits(state)):
        return closed
    if move.commit > sum(gained.capped(committed)):
        return f"Only what is being gained can be committed, and that is {gained}."
    # A plain gain may be a reward, and some of those fetch gear from the box.
    if move.type and move.type not in state.market and not isinstance(move, Gain):
        return f"The market of this game has no {state.rules.gear[move.type].name}."
    kept = gained.minus(committed)
    return room_objection(state, seat, kept, [Gear(move.type)] * kept.gear if move.type else [])


def room_objection(state: State, seat: int, more: Stock, gear: Sequence[Gear] = ()) -> str | None:
    """Why the hero cannot hold `more`, if so. `gear` is the part of it whose type is known."""
    hero, name = state.heroes[seat], state.players[seat]
    if not state.on_screen:
        return None
    if more.treasures and hero.stock.treasures + more.treasures > (slots := state.limit(seat, "treasures")):
        return f"{name} can hold {counted(slots, 'treasure')}."
    pairs = _pairs_gear(state, seat)
    if _is_too_many(state, seat, gear):
        return f"A hero holds one gear of a type{', or two if one is upgraded' if pairs else ''}."
    if more.gear and hero.holdings.gear + more.gear > len(state.rules.gear) * (2 if pairs else 1):
        return "That is more gear than there are types, and a hero holds one of each."
    return None


def _pairs_gear(state: State, seat: int) -> bool:
    return any(virtue.pairs_gear for virtue in state.virtues(seat))


def _is_too_many(state: State, seat: int, gear: Sequence[Gear]) -> bool:
    alike = [held for held in (*state.heroes[seat].gear, *gear) if gear and held.type == gear[0].type]
    return len(alike) > (2 if _pairs_gear(state, seat) and any(held.is_upgraded for held in alike) else 1)


def gain(state: State, seat: int, gained: Stock, move: Gaining) -> State:
    committed = _committed(gained, move)
    kept, state = gained.minus(committed), supply.adding(state, committed)
    if not (move.type and state.on_screen):
        return (
            with_gear_at_the_table(state, seat, move.type) if move.type and kept.gear else receiving(state, seat, kept)
        )
    state = state.with_hero(seat, gear=(*state.heroes[seat].gear, *[Gear(move.type)] * kept.gear))
    return receiving(state, seat, kept._replace(gear=0))


def with_gear_at_the_table(state: State, seat: int, kind: str) -> State:
    """Of plain gear the app keeps only what adds to the move, and no more of it than a hero may hold."""
    held = state.heroes[seat].gear
    if not state.gear_move(kind) or _is_too_many(state, seat, [Gear(kind)]):
        return state
    return state.with_hero(seat, gear=(*held, Gear(kind)))


def receiving(state: State, seat: int, stock: Stock) -> State:
    return state.with_hero(seat, stock=state.heroes[seat].stock.plus(stock)) if state.on_screen else state


def price_objection(state: State, seat: int, price: Stock, what: str = "That") -> str | None:
    held = state.heroes[seat].holdings
    if not state.on_screen or held.covers(price):
        return None
    in_supply = (
        " The expedition's supply cannot be reclaimed." if held.plus(state.expedition.supply).covers(price) else ""
    )
    return f"{what} costs {price}, and {state.players[seat]} has {held.toward(price)}.{in_supply}"


def paying(state: State, seat: int, price: Stock) -> State:
    """Take the price from a hero. Gear without a type goes first, and upgraded gear last."""
    hero = state.heroes[seat]
    if not state.on_screen:
        return state
    named = max(0, price.gear - hero.stock.gear)
    gear = tuple(sorted(hero.gear, key=lambda gear: gear.is_upgraded)[named:]) if named else hero.gear
    return state.with_hero(seat, stock=hero.stock.minus(price), gear=gear)


def corrupting(state: State, seat: int) -> State:
    state = state.with_hero(seat, corruptions=state.heroes[seat].corruptions + 1)
    return state.with_news(f"{state.players[seat]} takes a corruption.")


def held_gear(state: State, seat: int, kind: str | None) -> Gear | None:
    """The hero's gear of that type, without an upgrade if there is a choice."""
    return min((gear for gear in state.heroes[seat].gear if gear.type == kind), default=None)


def without_gear(state: State, seat: int, kind: str | None) -> State:
    gear, left = held_gear(state, seat, kind), list(state.heroes[seat].gear)
    if gear is None:
        return state.with_hero(seat, stock=state.heroes[seat].stock.minus(Stock(gear=1)))
    left.remove(gear)
    return state.with_hero(seat, gear=tuple(left))


def lacks_gear(state: State, seat: int, kind: str) -> str | None:
    if not state.on_screen or held_gear(state, seat, kind) or state.heroes[seat].stock.gear:
        return None
    return f"{state.players[seat]} holds no {state.rules.gear[kind].name}."


def _committed(gained: Stock, move: Gaining) -> Stock:
    return next((Stock.of(resource, move.commit) for resource, _ in gained.items()), NOTHING)


def _stock(move: Gain | Spend | Commit | Reclaim) -> Stock:
    return Stock.of(move.resource, move.count)


def _commit(state: State, move: Commit) -> State:
    return supply.adding(paying(state, state.seat, _stock(move)), _stock(move))


def _commit_objection(state: State, move: Commit) -> str | None:
    late = f"Resources are committed only as they are gained: gain {move.resource} {move.count} commit={move.count}."
    return closed_to_commits(state) or (late if state.on_screen else None)


def _reclaim(state: State, move: Reclaim) -> State:
    taken = _stock(move).capped(state.expedition.supply)
    return receiving(supply.taking(state, _stock(move)), state.seat, taken)


def _lose(state: State, move: Lose) -> State:
    is_paid = state.heroes[move.player].holdings.covers(move.stock)
    state = paying(state, move.player, move.stock)
    return state if is_paid else corrupting(state.with_news("The loss cannot be paid in full."), move.player)


def _lose_objection(state: State, move: Lose) -> None:
    if not any(move.stock):
        raise Malformed("Say what is lost, such as lose warriors=8 spirit=2.")


RULES: RuleTable[State] = {
    Gain: Rule(
        lambda state, move: gain(state, move.player, _stock(move), move),
        lambda state, move: gain_objection(state, move.player, _stock(move), move),
        lambda state: (Gain(state.seat, resource) for resource in RESOURCES),
    ),
    Commit: Rule(_commit, _commit_objection, always(*map(Commit, RESOURCES))),
    PlayersCommit: Rule(_commit, _commit_objection),
    Reclaim: Rule(_reclaim, lambda state, move: "What is committed to the expedition can never be reclaimed."),
    Spend: Rule(
        lambda state, move: paying(state, move.player, _stock(move)),
        lambda state, move: price_objection(state, move.player, _stock(move)),
        lambda state: (Spend(state.seat, resource) for resource in RESOURCES),
    ),
    Lose: Rule(_lose, _lose_objection, lambda state: [Lose(state.seat, warriors=1)]),
    Drop: Rule(
        lambda state, move: without_gear(state, move.player, move.gear),
        lambda state, move: lacks_gear(state, move.player, move.gear),
        lambda state: (Drop(state.seat, kind) for kind in [gear.type for gear in state.hero.gear] or state.market[:1]),
    ),
    Corrupt: Rule(lambda state, move: corrupting(state, move.player), candidates=lambda state: [Corrupt(state.seat)]),
}
