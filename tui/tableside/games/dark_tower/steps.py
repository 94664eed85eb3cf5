"""Which moves make sense now, and which of them would be accepted."""

from collections.abc import Iterator, Sequence

from tableside.engine.moves import Move
from tableside.games.dark_tower import (
    actions,
    advancing,
    expedition,
    geography,
    heroes,
    holdings,
    preparing,
    sites,
    skulls,
    spoils,
    trading,
    turns,
)
from tableside.games.dark_tower import moves as verbs
from tableside.games.dark_tower.rule import RuleBook
from tableside.games.dark_tower.saga import Saga
from tableside.games.dark_tower.stock import RESOURCES, Stock

RULES: RuleBook = {
    shape: rule
    for module in (preparing, heroes, actions, turns, holdings, trading, skulls, advancing, spoils, sites)
    for shape, rule in module.RULES.items()
}

_OF_A_TURN = (verbs.TakeBanner, verbs.Double, verbs.Step, verbs.Battle, verbs.Quest, verbs.Cleanse, verbs.Reinforce)
_OF_THE_SPOILS = (verbs.Card, verbs.Lift, verbs.PlaceSite, verbs.Share)
_ON_SCREEN = (verbs.Spend, verbs.Lose, verbs.Corrupt, verbs.Fall, verbs.Place, verbs.Remove)


def step(saga: Saga) -> Sequence[type[Move]]:
    if saga.phase == "over":
        return ()
    if saga.phase == "setup" and preparing.due(saga) is not verbs.Ready:
        return (preparing.due(saga),)
    notes = (verbs.NoteTorment, verbs.NameVirtues, *([verbs.PathToken] if saga.board else []))
    if saga.phase == "setup":
        return (verbs.Ready, *notes, *([verbs.Place] if saga.on_screen else []))
    own = (*_OF_A_TURN, verbs.Lock, verbs.Upgrade, verbs.EndMonth) if saga.phase == "turn" else _OF_THE_SPOILS
    travelling = (verbs.Advance, verbs.Commit, verbs.Reclaim) if saga.has_expedition else ()
    holding = (verbs.Gain, verbs.Drop, verbs.Trade, *(_ON_SCREEN if saga.on_screen else ()))
    return (verbs.End, *own, *travelling, *sites.step(saga), *holding, *notes, verbs.Finish)


def usual(saga: Saga) -> Move:
    """Once the game is under way."""
    due = spoils.due(saga) if saga.phase == "spoils" else ()
    return next((move for move in due if is_allowed(saga, move)), verbs.End())


def is_allowed(saga: Saga, move: Move) -> bool:
    rule = RULES[type(move)]
    return not rule.objection(saga, rule.spell_out(saga, move))


def legal(saga: Saga) -> list[Move]:
    """The usual move first."""
    shapes = step(saga)
    first = preparing.choices(saga) if saga.phase == "setup" else [usual(saga), verbs.End()]
    others = _candidates(saga) if shapes[1:] else ()
    return list(dict.fromkeys([*first, *(move for move in others if type(move) in shapes and is_allowed(saga, move))]))


def _candidates(saga: Saga) -> Iterator[Move]:
    """At least one accepted move for each verb that has any."""
    rules, seat, seats = saga.rules, saga.seat, saga.seats
    anywhere, skulled = geography.buildings(rules)[0], list(saga.skulls.on)
    yield from (verbs.TakeBanner(), verbs.Double(), verbs.Step(), verbs.Battle(), verbs.Quest())
    yield from map(verbs.Cleanse, skulled) if saga.on_screen else [verbs.Cleanse()]
    for key, building in rules.buildings.items():
        virtues: Sequence[str | None] = actions.locked(saga, seat) if building.paid == "virtue" else [None]
        yield verbs.Reinforce(key, "free")
        yield from (verbs.Reinforce(key, "paid", virtue=virtue) for virtue in virtues)
    yield from _of_the_expedition(saga)
    yield from map(verbs.Lock, saga.hero.virtues)
    if heroes.upgrade_tokens(saga):
        types = list(dict.fromkeys([*(gear.type for gear in saga.hero.gear), *saga.market[:2]]))
        yield from (verbs.Upgrade(gear, spending=other) for gear in types for other in (None, *types))
    for resource in RESOURCES:
        yield from (verbs.Gain(seat, resource), verbs.Commit(resource), verbs.Spend(seat, resource))
        yield from (verbs.Trade(seat, other, resource) for other in seats[:2] if other != seat)
    yield from (verbs.Drop(seat, gear) for gear in [gear.type for gear in saga.hero.gear] or saga.market[:1])
    yield from (verbs.Lose(seat, warriors=1), verbs.Corrupt(seat), verbs.Fall(anywhere), verbs.Place(anywhere))
    yield from map(verbs.Remove, skulled)
    yield from (verbs.NoteTorment(slot, "what it does") for slot in list(saga.torments)[:1])
    yield from (verbs.NameVirtues(other, ("Name",)) for other in seats if heroes.alternates(saga, other))
    yield from (verbs.EndMonth(), verbs.Finish("won"), verbs.Finish("lost"))


def _of_the_expedition(saga: Saga) -> Iterator[Move]:
    if board := saga.board:
        unknown = expedition.unknown_tokens(saga)
        for space in board.exits[expedition.mover(saga, board)]:
            yield verbs.Advance("skull", to=space) if space in unknown else expedition.entering(saga, board, space)
        paths = unknown or [space for space, place in board.spaces.items() if place.kind == "path"]
        yield from (verbs.PathToken(space, warriors=1) for space in paths[:1])
    else:
        yield from map(verbs.Advance, ("empty", "minor", "major", "site", "skull", "start"))
        yield from (verbs.Advance(**Stock.of(name, 1)._asdict()) for name, _ in saga.expedition.supply.items())
        yield verbs.Advance("reward", warriors=1)
    yield from spoils.due(saga)
    yield from map(verbs.Lift, saga.torments)
    for number in range(1, len(saga.sites) + 1):
        yield from (verbs.Altar(number), verbs.Invoke(number))
    yield from (verbs.Menhir(), *map(verbs.Workshop, saga.rules.buildings), *map(verbs.Statue, "234"))
