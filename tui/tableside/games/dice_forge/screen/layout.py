"""Sharing the board's rows between the players, the islands, the sanctuary and the question that is open."""

from collections.abc import Sequence

from textual.content import Content

from tableside.games.dice_forge.rules import tower
from tableside.games.dice_forge.screen import catalogue, heroes, hint_marks, islands, on_request, table
from tableside.games.dice_forge.screen.hint_marks import HintMarks
from tableside.games.dice_forge.state import FEATS, State
from tableside.ui.kit import boxes
from tableside.ui.kit.offers import Offers
from tableside.ui.kit.text import MUTED, button, flowed, joined, styled

_ROWS_BELOW_LARGE_MATS = 14
_FEWEST_EFFECTS = 3


def on_screen(
    state: State, before: State, offers: Offers | None, lit: HintMarks, has_colour: bool, width: int, height: int
) -> list[Content]:
    """`before` is the state before the latest move."""
    players = [heroes.hero_view(state, before, seat, lit, has_colour) for seat in state.seats]
    usual = _mat_height(len(players), width, height, 0) * -(-len(players) // 2) or heroes.STRIP_HEIGHT * len(players)
    question = _question(offers, width, height - usual) if offers else []
    has_sanctuary = False
    if mat_height := _mat_height(len(players), width, height, len(question)):
        mats = [heroes.mat(hero, width // 2, mat_height) for hero in players]
        if len(mats) % 2:
            sanctuary = catalogue.sanctuary_tiles(state, width // 2, lit)
            has_sanctuary = len(sanctuary) <= mat_height
            mats.append([*(sanctuary if has_sanctuary else []), *[Content()] * mat_height])
        rows = [joined(*row) for at in range(0, len(mats), 2) for row in zip(*mats[at : at + 2], strict=False)]
    else:
        rows = _strips(players, state.deciding, width, height - max(islands.LEAST_HEIGHT, len(question)))
    return _completed(state, rows, question, width, height, has_sanctuary, lit)


def at_the_table(state: State, offers: Offers | None, has_banner: bool, width: int, height: int) -> list[Content]:
    """`has_banner` says whether the frame already writes the turn and the round large."""
    question = [*table.fighter(state), *(_question(offers, width, height) if offers else [])]
    rows: list[Content] = []
    for part in ([] if has_banner else table.banner(state, width), table.overview(state, width)):
        rows += part if len(rows) + len(part) + len(question) <= height else []
    return _completed(state, rows, question, width, height)


def when_asked(
    state: State, requests: Offers | None, offers: Offers | None, has_banner: bool, width: int, height: int
) -> list[Content]:
    """What can be asked for stays on top until a question needs the room."""
    question = [*table.fighter(state), *(_question(offers, width, height) if offers else [])]
    rows = [] if offers or tower.fighter(state) is not None else on_request.panels(state, requests, width)
    if state.keeps_turns and not has_banner:
        banner = table.banner(state, width)
        rows = [*banner, *rows] if len(banner) + len(rows) + len(question) <= height else rows
    room = height - len(rows) - len(question)
    if room < islands.LEAST_HEIGHT or FEATS in state.unknown:
        return [*rows, *[Content()] * room, *question]
    return _completed(state, rows, question, width, height)


def _mat_height(count: int, width: int, height: int, asked: int) -> int:
    """0 if the players' mats do not fit above `asked` rows of a question, or above the islands."""
    sizes = (
        (heroes.LARGE_MAT_HEIGHT + 1, heroes.LARGE_MAT_WIDTH, _ROWS_BELOW_LARGE_MATS),
        (heroes.MAT_HEIGHT + 1, heroes.MAT_WIDTH, islands.BOXED_HEIGHT),
        (heroes.MAT_HEIGHT, heroes.MAT_WIDTH, islands.LEAST_HEIGHT),
    )
    for each, least_width, below in sizes:
        if width // 2 >= least_width and each * -(-count // 2) + max(below, asked) <= height:
            return each
    return 0


def _strips(players: Sequence[heroes.HeroView], deciding: int, width: int, height: int) -> list[Content]:
    """A long question hides the players that sit furthest from the one who answers it."""
    count = max(1, min(len(players), height // heroes.STRIP_HEIGHT))
    first = max(0, deciding - count + 1)
    has_row_for_cards = count * (heroes.STRIP_HEIGHT + 1) <= height
    return [row for hero in players[first : first + count] for row in heroes.strip(hero, width, has_row_for_cards)]


def _question(offers: Offers, width: int, height: int) -> list[Content]:
    """Where a list is higher than `height`, its answers run on in rows if that is shorter."""
    inside = width - boxes.AROUND
    rows = [row.truncate(inside) for row in offers.draw(inside)]
    if len(rows) + 2 > height and not any(offer.detail for offer in offers.offers):
        keys = (action.key for action in offers.actions()[-len(offers.offers) :])
        running = flowed(map(button, offers.cells(), keys), inside, gap=3)
        rows = running if len(running) < len(rows) and len(running) + 2 <= height else rows
    signs = "✗ not allowed" if any(offer.is_barred for offer in offers.offers) else ""
    return boxes.boxed(rows, width, offers.title, styled(signs, MUTED), boxes.HEAVY)


def _completed(
    state: State,
    rows: list[Content],
    question: list[Content],
    width: int,
    height: int,
    has_sanctuary: bool = False,
    lit: HintMarks = hint_marks.NONE,
) -> list[Content]:
    """The rows, then what there is to be had as far as it fits, and the question at the foot."""
    room, offered = height - len(rows) - len(question), list[Content]()
    if room >= islands.LEAST_HEIGHT or not question:
        is_wanted = not has_sanctuary and room > islands.BOXED_HEIGHT
        sanctuary = catalogue.sanctuary_tiles(state, width, lit) if is_wanted else []
        sanctuary = sanctuary if len(sanctuary) + islands.BOXED_HEIGHT <= room else []
        offered = [*islands.draw(state, width, room - len(sanctuary), lit), *sanctuary]
    if offered and room - len(offered) >= _FEWEST_EFFECTS:
        offered += catalogue.effects(state, width, room - len(offered))
    return [*rows, *offered, *[Content()] * (room - len(offered)), *question]
