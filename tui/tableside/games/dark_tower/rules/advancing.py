"""Advancing the expedition: paying its paths and gathering its spoils."""

from collections.abc import Iterator

from tableside.engine import Ambiguous, Malformed, Rule, RuleTable, Unknown, listed, replace
from tableside.games.dark_tower.components.expedition_board import PATHS, REWARDS, TOKENS, ExpeditionBoard, place_name
from tableside.games.dark_tower.components.stock import Stock
from tableside.games.dark_tower.moves import Advance, PathToken, PlayersAdvance
from tableside.games.dark_tower.rules import actions, expedition, geography, holdings, learning, skulls, spoils, supply
from tableside.games.dark_tower.state import Spoils, State, Toll

# What the player means


def _says_nothing(move: Advance) -> bool:
    return not move.shows and not any(move.stock)


def _bare(move: Advance) -> Advance:
    """Without its player and its building, to compare with what a space shows."""
    return Advance(move.shows, to=move.to, **move.stock._asdict())


def _spell_advance(state: State, move: Advance) -> Advance:
    if board := state.board:
        if move.to is None and not _says_nothing(move) and not board.partial:
            move = replace(move, to=_neighbour(state, board, move))
        elif move.to and _says_nothing(move):
            shown = expedition.entering(state, board, move.to)
            move = replace(move, shows=shown.shows, **shown.stock._asdict())
    if move.shows == "skull" and state.on_screen and not move.on:
        return replace(move, on=skulls.safest(state, state.hero.home or ""))
    return move


def _neighbour(state: State, board: ExpeditionBoard, move: Advance) -> str:
    """The adjacent space that shows this, or whose unknown token might. One against an arrow comes last."""
    here = expedition.mover(state, board) or board.start
    exits = board.exits[here]

    def showing(spaces: list[str]) -> list[str]:
        return [key for key in spaces if expedition.entering(state, board, key) == replace(_bare(move), to=key)]

    unknown = expedition.unknown_tokens(state) if move.shows in (None, "skull") else []
    fitting = showing(exits) or [space for space in exits if space in unknown] or showing(board.entries(here))
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise Ambiguous(f"That could be {listed(fitting, 'or')}. Say which with to=.")
    raise Unknown(f"No space next to the mover shows that. It can go to {listed(exits, 'or')}.")


def _check_sense(move: Advance) -> None:
    if _says_nothing(move) or (move.shows == "reward" and not any(move.stock)):
        raise Malformed(
            "Say what the space shows, such as advance warriors=3, advance minor or advance reward spirit=2."
        )
    if any(move.stock) and move.shows not in (None, "reward"):
        raise Malformed(f"A space that shows {expedition.describe(move)} has no resources on it.")
    if move.on and move.shows != "skull":
        raise Malformed("on= names the building for a skull.")
    if move.new and (move.to or move.shows == "start"):
        raise Malformed("new=yes is for a space that the board does not have yet.")
    if move.printed and move.shows not in (None, "skull"):
        raise Malformed("printed=yes goes with a cost.")


# What forbids a step


def _advance_objection(state: State, move: Advance) -> str | None:
    _check_sense(move)
    board = expedition.board_or_blank(state)
    if board and board.partial and move.to and (move.to == board.start) != (move.shows == "start"):
        raise Malformed("Only the step home shows the start.")
    if move.printed and not (board and board.partial):
        raise Malformed("printed=yes is for a board that is being learned.")
    if state.expedition.status == "home" and (move.shows == "start" or not state.tracks_part):
        if state.tracks_part:
            return "The expedition is home already."
        return "The expedition is home. It can set out again once its spoils are split, as this turn ends."
    return (
        holdings.closed_to_commits(state)
        or (_board_objection(state, board, move) if board and not board.partial else _unseen_objection(state, move))
        or _toll_objection(state, move)
        or actions.step_objection(state, 1)
    )


def _board_objection(state: State, board: ExpeditionBoard, move: Advance) -> str | None:
    here, there = expedition.mover(state, board) or board.start, move.to or ""
    if there == here:
        return f"The mover is on {place_name(here)} already."
    if there not in board.exits[here]:
        if (there, here) in board.one_way:
            return f"The path from {place_name(there)} is one-way, and its arrow points to {place_name(here)}."
        return f"A step goes to an adjacent space: {listed(map(place_name, board.exits[here]), 'or')}."
    shown = expedition.entering(state, board, there)
    if _says_nothing(shown):
        return None if move.shows in (None, "skull", "empty") else f"{place_name(there)} is a path space, with a cost."
    return None if shown == _bare(move) else f"{place_name(there)} shows {expedition.describe(shown)}."


def _unseen_objection(state: State, move: Advance) -> str | None:
    """What a partial board holds is no ground for an objection."""
    is_at_the_start = not state.expedition.steps or state.expedition.status == "split"
    if move.shows == "start" and is_at_the_start and not state.tracks_part:
        return "The mover has not left the start yet."
    if move.shows in TOKENS:
        in_the_box = getattr(state.rules.tokens, move.shows)
        if state.expedition.brought.count(move.shows) >= in_the_box:
            return f"There are only {in_the_box} {move.shows} tokens."
    return None


def _toll_objection(state: State, move: Advance) -> str | None:
    held = state.expedition.supply
    if move.shows == "skull" and state.on_screen and not state.skulls.supply:
        return "A path must be paid, and the skull supply is empty."
    if not move.shows and not state.tracks_part and not held.covers(move.stock):
        return f"A path is paid from the expedition's supply, which has {held.toward(move.stock)}."
    return None


# What a step does


def _advance(state: State, move: Advance) -> State:
    if state.tracks_part and state.stage == "spoils" and move.shows != "start":
        state = replace(spoils.closing(state), stage="turn")
    state = actions.stepping(state, 1).with_expedition(steps=state.expedition.steps + 1)
    if (board := expedition.board_or_blank(state)) and board.partial:
        state = learning.stepping(state, board, move)
        move = replace(move, to=state.expedition.mover)
    else:
        state = state.with_expedition(mover=move.to, is_lost=not move.to)
    if state.expedition.status == "split":
        state = state.with_expedition(status="out")
    if move.shows == "start":
        state = state.with_expedition(status="home")
        if state.tracks_part:
            return replace(state, stage="spoils").with_news(
                "The expedition is home. Split its spoils as this turn ends."
            )
        return state.with_news("The expedition is home. Its spoils wait for the turn's end.")
    return _gathering(state, move) if move.shows in REWARDS else _paying(state, move)


def _gathering(state: State, move: Advance) -> State:
    def with_reward(held: Spoils) -> Spoils:
        if move.shows in TOKENS:
            return held.with_tokens(move.shows, held.count(move.shows) + 1)
        return replace(held, stock=held.stock.plus(move.stock))

    before = state.expedition
    emptied = before.emptied | {move.to} if move.to else before.emptied
    return state.with_expedition(
        spoils=with_reward(before.spoils), brought=with_reward(before.brought), emptied=emptied
    )


def _paying(state: State, move: Advance) -> State:
    before, toll = state.expedition, Toll(move.stock, int(move.shows == "skull"))
    if move.to and _shows_its_token(state, move.to):
        state = _with_token(state, move.to, toll)
    paid = Toll(before.paid.stock.plus(toll.stock), before.paid.skulls + toll.skulls)
    state = supply.taking(state, toll.stock).with_expedition(paid=paid)
    if not toll.skulls:
        return state
    if not (state.on_screen and move.on):
        hero = "the advancing hero" if state.tracks_part else state.name
        return state.with_news(f"Put a skull from the supply on a building of the kingdom that {hero} is in.")
    state = state.with_news(f"A skull goes on the {geography.building_name(state.rules, move.on)}.")
    return skulls.placing(state, move.on, 1)


# Path tokens


def _shows_its_token(state: State, space: str) -> bool:
    """Whether a step onto the space says what its token costs. On a partial board the latest word holds."""
    board = state.board
    if board and board.partial:
        return board.spaces[space].kind in PATHS
    return space in expedition.unknown_tokens(state)


def _with_token(state: State, space: str, toll: Toll) -> State:
    return state.with_expedition(tolls=state.expedition.tolls.setting(space, toll))


def _token(state: State, move: PathToken) -> State:
    return _with_token(state, move.space, Toll(move.stock, int(bool(move.skull))))


def _token_objection(state: State, move: PathToken) -> None:
    if not state.board or state.board.spaces[move.space].kind not in PATHS:
        raise Malformed(f"{move.space} is not a path space.")
    if move.skull and any(move.stock):
        raise Malformed("A path token costs a skull or resources, not both.")


def _example_steps(state: State) -> Iterator[Advance]:
    if board := state.described_board:
        unknown = expedition.unknown_tokens(state)
        for space in expedition.exits(state, board):
            yield Advance("skull", to=space) if space in unknown else expedition.entering(state, board, space)
    if not board or board.partial:
        yield from map(Advance, ("empty", "minor", "major", "site", "skull", "start"))
        yield from (Advance(**Stock.of(name, 1)._asdict()) for name, _ in state.expedition.supply.items())
        yield Advance("reward", warriors=1)


def _example_tokens(state: State) -> Iterator[PathToken]:
    spaces = state.board.spaces if state.board else {}
    paths = expedition.unknown_tokens(state) or [space for space, place in spaces.items() if place.kind == "path"]
    return (PathToken(space, warriors=1) for space in paths[:1])


RULES: RuleTable[State] = {
    Advance: Rule(_advance, _advance_objection, _example_steps, _spell_advance),
    PlayersAdvance: Rule(_advance, _advance_objection, spell_out=_spell_advance),
    PathToken: Rule(_token, _token_objection, _example_tokens),
}
