"""Advancing the expedition: paying its paths and gathering its spoils."""

from dataclasses import replace

from tableside.engine.errors import Ambiguous, Malformed, Unknown
from tableside.engine.prose import listed
from tableside.games.dark_tower import actions, geography, holdings, skulls
from tableside.games.dark_tower.described import REWARDS, TOKENS, Described
from tableside.games.dark_tower.moves import Advance, PathToken
from tableside.games.dark_tower.saga import Rule, RuleBook, Saga, Spoils, Toll
from tableside.games.dark_tower.stock import NOTHING

# A described board


def mover(saga: Saga, board: Described) -> str:
    return saga.expedition.mover or board.start


def toll(saga: Saga, board: Described, space: str) -> Toll | None:
    """None for a path token that has not been entered."""
    place = board.spaces[space]
    if space in saga.expedition.tolls:
        return saga.expedition.tolls[space]
    if place.kind == "path":
        return Toll(place.cost.stock) if place.cost else None
    return Toll(skulls=int(place.kind == "skull"))


def unknown_tokens(saga: Saga) -> list[str]:
    board = saga.board
    return [space for space in board.spaces if toll(saga, board, space) is None] if board else []


def entering(saga: Saga, board: Described, space: str) -> Advance:
    """The step as what the space now shows. For a path token that has not been entered, it shows nothing."""
    place, asked = board.spaces[space], toll(saga, board, space)
    if place.kind == "start" or (place.kind in REWARDS and space not in saga.expedition.emptied):
        return Advance(place.kind, to=space, **(place.gives.stock if place.gives else NOTHING)._asdict())
    if asked is None or any(asked.stock):
        return Advance(to=space, **(asked or Toll()).stock._asdict())
    return Advance("skull" if asked.skulls else "empty", to=space)


def _says_nothing(move: Advance) -> bool:
    return not move.shows and not any(move.stock)


def _spell_advance(saga: Saga, move: Advance) -> Advance:
    if board := saga.board:
        if move.to is None and not _says_nothing(move):
            move = replace(move, to=_neighbour(saga, board, move))
        elif move.to and _says_nothing(move):
            move = replace(entering(saga, board, move.to), on=move.on)
    if move.shows == "skull" and saga.on_screen and not move.on:
        return replace(move, on=skulls.safest(saga, saga.hero.home or ""))
    return move


def _neighbour(saga: Saga, board: Described, move: Advance) -> str:
    exits = board.exits[mover(saga, board)]
    fitting = [space for space in exits if entering(saga, board, space) == replace(move, to=space, on=None)]
    if not fitting and move.shows in (None, "skull"):
        fitting = [space for space in exits if toll(saga, board, space) is None]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise Ambiguous(f"That could be {listed(fitting, 'or')}. Say which with to=.")
    raise Unknown(f"No space next to the mover shows that. It can go to {listed(exits, 'or')}.")


def _board_objection(saga: Saga, board: Described, move: Advance) -> str | None:
    here, there = mover(saga, board), move.to or ""
    if there not in board.exits[here]:
        if (there, here) in board.one_way:
            return f"The path between {there} and {here} is one-way, and its arrow points to {here}."
        return f"A step goes to an adjacent space: {listed(board.exits[here], 'or')}."
    shown = entering(saga, board, there)
    if _says_nothing(shown):
        return None if move.shows in (None, "skull", "empty") else f"{there} is a path space, with a cost."
    return None if shown == replace(move, on=None) else f"{there} shows {describe(shown)}."


def _token(saga: Saga, move: PathToken) -> Saga:
    return saga.with_expedition(tolls={**saga.expedition.tolls, move.space: Toll(move.stock, int(bool(move.skull)))})


def _token_objection(saga: Saga, move: PathToken) -> None:
    if not saga.board or saga.board.spaces[move.space].kind not in ("path", "skull"):
        raise Malformed(f"{move.space} is not a path space.")
    if move.skull and any(move.stock):
        raise Malformed("A path token costs a skull or resources, not both.")


# Any board


def describe(move: Advance) -> str:
    words = {"skull": "a skull", "site": "a site token", "empty": "nothing", "start": "the start"}
    if move.shows is None:
        return f"a cost of {move.stock}" if any(move.stock) else "a path token"
    return words.get(move.shows) or (
        f"a reward of {move.stock}" if move.shows == "reward" else f"a {move.shows} reward"
    )


def _advance_objection(saga: Saga, move: Advance) -> str | None:
    expedition, board = saga.expedition, saga.board
    if _says_nothing(move) or (move.shows == "reward" and not any(move.stock)):
        raise Malformed(
            "Say what the space shows, such as advance warriors=3, advance minor or advance reward spirit=2."
        )
    if any(move.stock) and move.shows not in (None, "reward"):
        raise Malformed(f"A space that shows {describe(move)} has no resources on it.")
    if move.on and move.shows != "skull":
        raise Malformed("on= names the building for a skull.")
    if reason := holdings.closed_to_commits(saga) or (board and _board_objection(saga, board, move)):
        return reason
    if move.shows == "start" and not expedition.steps:
        return "The mover has not left the start yet."
    if move.shows in TOKENS and expedition.brought.count(move.shows) >= (
        held := getattr(saga.rules.tokens, move.shows)
    ):
        return f"There are only {held} {move.shows} tokens."
    if not move.shows and not expedition.supply.covers(move.stock):
        return f"A path is paid from the expedition's supply, which has {expedition.supply.toward(move.stock)}."
    return actions.step_objection(saga, 1)


def _advance(saga: Saga, move: Advance) -> Saga:
    expedition = saga.expedition
    if move.to in unknown_tokens(saga) and move.shows not in REWARDS:
        saga = saga.with_expedition(tolls={**expedition.tolls, move.to: Toll(move.stock, int(move.shows == "skull"))})
    saga = actions.stepping(saga, 1).with_expedition(steps=expedition.steps + 1, mover=move.to)
    if move.shows in REWARDS:
        spoils, brought = _with_reward(expedition.spoils, move), _with_reward(expedition.brought, move)
        return saga.with_expedition(spoils=spoils, brought=brought, emptied=expedition.emptied | {move.to or ""})
    if move.shows == "start":
        return saga.with_expedition(status="home").telling(
            "The expedition is home. Its spoils wait for the turn's end."
        )
    paid = Toll(expedition.paid.stock.plus(move.stock), expedition.paid.skulls + (move.shows == "skull"))
    saga = saga.with_expedition(supply=expedition.supply.minus(move.stock), paid=paid)
    if move.shows != "skull":
        return saga
    if not (saga.on_screen and move.on):
        return saga.telling(f"Put a skull from the supply on a building of the kingdom that {saga.name} is in.")
    return skulls.placing(
        saga.telling(f"A skull goes on the {geography.building_name(saga.rules, move.on)}."), move.on, 1
    )


def _with_reward(spoils: Spoils, move: Advance) -> Spoils:
    if move.shows in TOKENS:
        return spoils.with_tokens(move.shows, spoils.count(move.shows) + 1)
    return replace(spoils, stock=spoils.stock.plus(move.stock))


RULES: RuleBook = {
    Advance: Rule(_advance, _advance_objection, _spell_advance),
    PathToken: Rule(_token, _token_objection),
}
