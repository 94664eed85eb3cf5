"""The questions about the expedition's board: a step, and a path token."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tableside.engine import Fix, ValueName, replace
from tableside.games.dark_tower import moves
from tableside.games.dark_tower.components.expedition_board import PATHS, ExpeditionBoard, place_name
from tableside.games.dark_tower.components.stock import RESOURCES, Stock
from tableside.games.dark_tower.description import picking, sights, space_questions
from tableside.games.dark_tower.description.questions import Answer, Next, Which
from tableside.games.dark_tower.moves import Advance
from tableside.games.dark_tower.rules import board_editing, expedition, learning, routes
from tableside.games.dark_tower.state import State

_COSTS = RESOURCES[:-1]
_PRINTED = 14  # after the other answers to a step
_KNOWN = 100  # added to a space's number, in a menu that also lists what a new space may show

# Steps


def advance(state: State) -> Next:
    closed = "" if state.moves_left > 0 or state.tracks_part else f"{state.short_name(state.seat)} has no move left."
    closed = "The expedition is home until its spoils are split." if state.expedition.status == "home" else closed
    board = expedition.board_or_blank(state)
    if board and not board.partial:
        return Which(closed or "Where to?", [*_spaces(state, board)], title="Advance", about="board")
    exits = [space for space in expedition.exits(state, board) if space != board.start] if board else []
    question = "Where to? A known space, or what a new one shows." if exits else "What does the next space show?"
    answers = [*_known(state, board, exits), *_by_what_it_shows(state), *_elsewhere(state, board)] if board else []
    return Which(
        closed or question,
        answers or _by_what_it_shows(state),
        title="Advance",
        about="board" if state.board else None,
    )


def step_to(state: State, board: ExpeditionBoard, space: str) -> Next:
    if space not in expedition.unknown_tokens(state):
        return _step(state, expedition.entering(state, board, space))
    answers = _tolls(board, lambda move: _step(state, replace(move, to=space)))
    return Which(f"What does the token on {place_name(space)} cost?", answers, title="Advance", about="board")


def _spaces(state: State, board: ExpeditionBoard) -> Iterator[Answer]:
    """The exits are listed. The other spaces' keys lead to the reason why not."""
    route, adjacent = routes.way_home(state, board), expedition.exits(state, board)
    for space, number in sights.space_numbers(board).items():
        label, key = _label(state, board, space, route), "h" if space == board.start else ""
        yield Answer(
            label, partial(step_to, state, board, space), key, number, is_listed=space in adjacent, space=space
        )


def _label(state: State, board: ExpeditionBoard, space: str, route: routes.Route | None) -> str:
    move = expedition.entering(state, board, space)
    shows = expedition.describe_space(state, board, space)
    if any(move.stock):
        shows = f"{'find' if move.shows else 'pay'} {move.stock}"
    if space == board.start:
        shows = "home, to split the spoils" if sights.has_spoils(state) else "home, with no spoils"
    elif route and space == route.spaces[0]:
        shows += " (way home)"
    return f"{place_name(space)}: {shows}"


def _costs(lead: str, then: Callable[[Advance], Next]) -> list[Answer]:
    def cost(resource: str) -> Next:
        return picking.count(resource, lambda count: then(Advance(**Stock.of(resource, count)._asdict())))

    costs = [Answer(f"{lead} {each}", partial(cost, each), picking.RESOURCE_KEYS[each]) for each in _COSTS]
    return [*costs, Answer(f"{lead} a skull", partial(then, Advance("skull")), "k")]


def _tolls(board: ExpeditionBoard | None, then: Callable[[Advance], Next]) -> list[Answer]:
    """A board that is being learned keeps a printed cost, and asks for a token again in each game."""
    if not (board and board.partial):
        return _costs("Costs", then)
    return [*_costs("Token:", then), _printed(lambda move: then(replace(move, printed="yes")))]


def _printed(then: Callable[[Advance], Next]) -> Answer:
    question = "What cost is printed on the space? It is kept for later games."
    return Answer("Printed cost", lambda: Which(question, _costs("Costs", then), about="board"), "=", _PRINTED)


def _step(state: State, move: Advance) -> Next:
    if move.shows != "skull" or not state.on_screen:
        return move
    question = f"Which building takes the skull, in the kingdom that {state.short_name(state.seat)} is in?"
    return picking.building(state, question, lambda on: replace(move, on=on))


# Steps on a board that is still being learned


def _known(state: State, board: ExpeditionBoard, spaces: Sequence[str]) -> Iterator[Answer]:
    route, numbers = routes.way_home(state, board), sights.space_numbers(board)
    for space, key in space_questions.keys(board, spaces).items():
        step = partial(step_to, state, board, space)
        yield Answer(_label(state, board, space, route), step, key, _KNOWN + numbers[space], space=space)


def _by_what_it_shows(state: State) -> list[Answer]:
    def showing(shows: str | None, stock: Stock) -> Next:
        return _new_or_known(state, Advance(shows, **stock._asdict()))

    def plain(shows: str) -> Callable[[], Next]:
        return partial(showing, shows, Stock())

    def reward(resource: str, count: int) -> Next:
        return showing("reward", Stock.of(resource, count))

    answers = [
        *_tolls(expedition.board_or_blank(state), partial(_new_or_known, state)),
        Answer("Minor reward", plain("minor"), "m"),
        Answer("Major reward", plain("major"), "j"),
        Answer("Site token", plain("site"), "t"),
        Answer("Other reward", partial(picking.amount, "What does it give?", reward), "o"),
        Answer("Nothing", plain("empty"), "n"),
        Answer("Back home" if sights.has_spoils(state) else "Back home, no spoils", Advance("start"), "h"),
    ]
    numbers = itertools.count(1)
    return [replace(answer, number=answer.number or next(numbers)) for answer in answers]


def _new_or_known(state: State, move: Advance) -> Next:
    """Only the table can tell a neighbour that is known from a new one that shows the same."""
    board = state.board
    if not board or not (spaces := learning.fitting(state, board, move)):
        return _step(state, move)
    answers = [
        replace(known, then=partial(_step, state, replace(move, to=known.space)))
        for known in _known(state, board, spaces)
    ]
    answers.append(Answer("A new space", partial(_step, state, replace(move, new="yes")), "n", 1))
    return Which("Which space is that?", answers, about="board", picks_a_space=True)


def _elsewhere(state: State, board: ExpeditionBoard) -> Iterator[Answer]:
    here = expedition.mover(state, board)
    near = (here, board.start, *expedition.exits(state, board))
    if others := [space for space in board.spaces if space not in near]:
        step = partial(step_to, state, board)
        ask = partial(space_questions.which, state, board, "To which space? You can also click it.", others, step)
        yield Answer("Where we have been", ask, "b", 12)
    if here is None and (state.tracks_part or state.described_board):
        question = "Which space is the mover on, before this step?"
        ask = partial(space_questions.which, state, board, question, [*board.spaces], _mover_on)
        label = "To learn the board: where the mover is" if state.board else "Learn the board: we are on the start"
        yield Answer(label, ask if state.board else _mover_on(board.start), "c", 13)


def _mover_on(space: str) -> Fix:
    return Fix(ValueName("mover"), space)


# Path tokens


def path_token(state: State, space: str) -> Next:
    answers = _costs("Costs", lambda move: moves.PathToken(space, move.shows, **move.stock._asdict()))
    answers.append(Answer("No token", moves.PathToken(space), "n"))
    if board_editing.can_edit(state):
        answers.append(_printed(lambda move: moves.DrawSpace(space, move.shows or "path", **move.stock._asdict())))
    question = f"What does the token on {place_name(space)} cost?"
    return Which(question, answers, title="Path token", about="board", space=space)


def changing_a_token(state: State, key: str) -> Iterator[Answer]:
    board = state.board
    if board and (paths := [space for space, place in board.spaces.items() if place.kind in PATHS]):
        ask = partial(
            space_questions.which,
            state,
            board,
            "The token of which space?",
            paths,
            partial(path_token, state),
            "Path token",
        )
        yield Answer("Change a path token", ask, key, 11)
