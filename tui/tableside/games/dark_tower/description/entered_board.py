"""A board that is kept for later games, in words."""

from collections.abc import Iterator

from tableside.engine import counted, listed
from tableside.games.dark_tower.components.expedition_board import place_name
from tableside.games.dark_tower.rules import expedition
from tableside.games.dark_tower.ruleset import Rules


def of_an_entered_board(rules: Rules, key: str) -> Iterator[str]:
    board = rules.boards[key]
    status = "partial" if board.partial else "finished"
    yield f"A {status} board of {counted(len(board.spaces), 'space')}. Press e to see it as a map, and to change it."
    if board.stranded:
        yield f"As it is, {listed(board.flaws)}."
    for space, place in board.spaces.items():
        shows = "" if space == board.start else f", with {expedition.describe(expedition.printed(place))},"
        exits = (place_name(to) + (" (one way)" if (space, to) in board.one_way else "") for to in board.exits[space])
        yield f"{place_name(space)}{shows} leads to {listed(exits) or 'no known space'}."
