"""What the board draws: the track or the result on top, then the armies, and the battlefield where there is room."""

from collections.abc import Mapping, Sequence
from functools import partial

from textual.content import Content

from tableside.engine import listed
from tableside.games.heroscape.moves import AttackRoll
from tableside.games.heroscape.screen import battlefield, cards, dice, on_request, result, track
from tableside.games.heroscape.screen.army_columns import Armies
from tableside.games.heroscape.state import Held, State
from tableside.ui.kit import lettering
from tableside.ui.kit.frame import Frame
from tableside.ui.kit.text import MUTED, Text, fitted, joined, styled
from tableside.ui.kit.widgets.drawing import Drawing, Panel

_MAP_WIDTH = 100  # the least in which the battlefield and its legend fit
_LEAST_FOR_THE_TRACK, _GAP = 28, 2  # beside the dice of an attack


class Layout:
    def __init__(self, frame: Frame) -> None:
        self.top, self.panel = Drawing(id="battle-top"), Panel(id="armies")
        self._frame = frame
        self._maps: dict[tuple[int, bool], list[Content]] = {}
        """The battlefield never changes, so each size is drawn once."""
        self._drawn_requests: dict[int, list[Content]] = {}
        self._overflows = False
        self._followed: int | None = None

    def show(self, marked: Mapping[Held, int], *, shows_keys: bool) -> None:
        rolled = next((own.move for own in self._frame.head.played[-1:] if isinstance(own.move, AttackRoll)), None)
        armies = Armies(
            self._frame.game, marked, dice.deciding_rolls(self._frame.head), self._frame.is_full, shows_keys
        )
        self.top.show(partial(self._top, armies, rolled))
        self.panel.show(partial(self._armies, armies))
        self._follow_the_turn(armies)

    def _top(self, armies: Armies, rolled: AttackRoll | None, width: int) -> Sequence[Text]:
        game, is_full = armies.game, armies.is_full
        if game.outcome:
            return list(
                result.draw(
                    self._frame.head, game.outcome, width, is_full=is_full, note=track.MORE if self._overflows else ""
                )
            )
        if rolled:
            rows = dice.combat(rolled, width, is_large=is_full)
            if is_full:  # the round and the turn stand above the board
                return [*rows, Content(" ")][: lettering.HEIGHT]
            room = width - max(row.cell_length for row in rows) - _GAP
            if game.view().tracks_part or room < _LEAST_FOR_THE_TRACK:
                return rows
            left = track.small(game.view(), {}, room, overflows=False, has_legend=False)
            return [joined(fitted(one, room + _GAP), other) for one, other in zip(left, rows, strict=True)]
        if game.view().tracks_part:
            legend = joined(
                cards.LEGEND, styled("  as far as the app was told  ", MUTED), track.MORE if self._overflows else ""
            )
            return [legend if any(game.view().armies) else " ", *[" "] * (lettering.HEIGHT - 1 if is_full else 1)]
        if is_full:
            return track.large(game.view(), width, overflows=self._overflows)
        return track.small(game.view(), armies.rolls, width, overflows=self._overflows)

    def _armies(self, armies: Armies, width: int) -> Sequence[Content]:
        height = self.panel.size.height
        state: State = armies.game.view()
        if state.phase == "on-request":
            if not any(state.armies):
                return self._without_armies(state, width, height)
            if armies.fit_well(width, height - len(asked := self._requests(state, width))):
                return [*asked, *self._with_armies(armies, width, height - len(asked))]
        return self._with_armies(armies, width, height)

    def _requests(self, state: State, width: int) -> list[Content]:
        if width not in self._drawn_requests:
            self._drawn_requests[width] = on_request.draw(state, width)
        return self._drawn_requests[width]

    def _without_armies(self, state: State, width: int, height: int) -> Sequence[Content]:
        rows = self._requests(state, width)
        if gone := listed(state.players[seat] for seat in sorted(state.setup.absent)):
            rows = [*rows, fitted(styled(f" Left the table: {gone}", MUTED), width)]
        maps = (self._map(state, width, is_tall) for is_tall in (True, False) if width >= _MAP_WIDTH)
        return [*rows, *next((field for field in maps if len(rows) + len(field) <= height), [])]

    def _with_armies(self, armies: Armies, width: int, height: int) -> Sequence[Content]:
        field = list[Content]()
        if height and armies.overflow(height) != self._overflows:
            self._overflows = not self._overflows
            self.top.call_later(self.top.redraw)
        if width >= _MAP_WIDTH and not armies.game.finished:
            maps = (self._map(armies.game.view(), width, is_tall) for is_tall in (True, False))
            field = next((rows for rows in maps if armies.fit_well(width, height - len(rows))), [])
        return [*armies.draw(width, height - len(field)), *field]

    def _map(self, state: State, width: int, is_tall: bool) -> list[Content]:
        if (width, is_tall) not in self._maps:
            self._maps[width, is_tall] = battlefield.in_a_box(state, width, is_tall=is_tall)
        return self._maps[width, is_tall]

    def _follow_the_turn(self, armies: Armies) -> None:
        state: State = armies.game.view()
        if state.in_turn != self._followed and self._overflows:
            row = 0 if state.in_turn is None else armies.first_row(state.in_turn)
            self.panel.scroll_to(y=row, animate=False)
        self._followed = state.in_turn
