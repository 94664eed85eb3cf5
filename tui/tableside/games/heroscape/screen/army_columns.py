"""The two teams side by side, each with its cards as large as its room allows."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from textual.content import Content

from tableside.engine import Game, frozen
from tableside.games.heroscape.rules import ending
from tableside.games.heroscape.screen import cards, headings
from tableside.games.heroscape.screen.cards import FANNED, LARGE, ROW, WHOLE, Face
from tableside.games.heroscape.state import IN_BATTLE, Held, State, Unit
from tableside.games.heroscape.story.phrases import in_points, points
from tableside.ui.kit import lettering
from tableside.ui.kit.boxes import AROUND, EDGES, boxed
from tableside.ui.kit.text import GOOD, MUTED, STRONG, Text, button, fitted, joined, styled

# Without the keys of the frame and of the board.
_CARD_KEYS = "adghjkmntxyz" + "56789,./;'[]-="
_GAP = 2
_NARROWEST, _WIDE = 26, 44  # of a card
_HEIGHTS, _HEIGHTS_IF_WIDE = (7, 11), (LARGE, 8)
"""From where a card shows all its numbers, to where it has no more to show."""


def card_keys(state: State) -> dict[Held, str]:
    if state.phase not in IN_BATTLE or state.destroyed:
        return {}
    return dict(zip(state.held, _CARD_KEYS, strict=False))


@frozen()
class Armies:
    """A click on a heading presses `army SEAT`."""

    game: Game
    marked: Mapping[Held, int]
    rolls: Mapping[int, int]
    is_full: bool
    shows_keys: bool
    """False while a card is asked about, when the same keys are answers."""

    @cached_property
    def _state(self) -> State:
        state: State = self.game.view()
        return state

    def draw(self, width: int, height: int) -> list[Content]:
        """Once the game is over, the winners come first."""
        first = self._state.team(self.game.ranking[0]) if self.game.winners else 0
        if (alone := self._team_alone) is not None:
            return [*self._team(alone, width, height), *self._team(1 - alone, width, height)]
        half = self._team_width(width)
        left, right = (list(self._team(team, half, height)) for team in (first, 1 - first))
        rows = itertools.zip_longest(left, right, fillvalue=Content())
        return [joined(fitted(one, half + _GAP), other) for one, other in rows]

    @cached_property
    def _team_alone(self) -> int | None:
        """Where only one team's armies were entered, they take the whole width, with the other team under them."""
        teams = [team for team in (0, 1) if self._state.units(team)]
        return teams[0] if self.is_full and self._state.tracks_part and len(teams) == 1 else None

    def _team_width(self, width: int) -> int:
        return (width - _GAP) // 2 if self._team_alone is None else width

    def _room(self, team: int, height: int) -> int:
        """The rows for a team's cards."""
        other = self._around(1 - team) + self._rows(1 - team, 1) if team == self._team_alone else 0
        return height - self._around(team) - other

    def fit_well(self, width: int, height: int) -> bool:
        """Whether every card would show all its numbers."""
        half = self._team_width(width)
        if not any(self._state.armies):
            return not self.overflow(height)
        columns, each = self._grid(half, height)
        return each >= _heights(half // columns)[0]

    def overflow(self, height: int) -> bool:
        return any(self._rows(team, 1) > self._room(team, height) for team in (0, 1))

    def first_row(self, seat: int) -> int:
        """Where an army starts when each card is one row, which is when a team can overflow."""
        earlier = [other for other in self._state.members(self._state.team(seat)) if other < seat]
        return sum(self._heading_rows + max(1, len(self._state.armies[other])) for other in earlier)

    @property
    def _heading_rows(self) -> int:
        return lettering.HEIGHT if self.is_full else 1

    def _rows(self, team: int, columns: int) -> int:
        return sum(max(1, -(-len(self._state.armies[seat]) // columns)) for seat in self._state.members(team))

    def _around(self, team: int) -> int:
        """The rows that hold no card."""
        state, members = self._state, self._state.members(team)
        bonuses = sum(len(self._bonuses(seat)) for seat in members)
        return len(members) * self._heading_rows + bonuses + (len(state.players) > 2) + bool(state.bridge_points(team))

    def _grid(self, width: int, height: int) -> tuple[int, int]:
        """How many cards lie side by side, and how high each is. The two sides are drawn alike."""
        rooms, columns, each = {team: self._room(team, height) for team in (0, 1)}, 1, 0
        for columns in range(1, max(1, width // _NARROWEST) + 1):
            enough, most = _heights(width // columns)
            if (each := min(most, *(room // self._rows(team, columns) for team, room in rooms.items()))) >= enough:
                break
        if each >= WHOLE:
            return columns, each
        # The very last edge gives way, so that a notice under the board does not turn the cards into a list.
        needs = {team: FANNED * self._rows(team, 1) + len(self._state.members(team)) - 1 for team in rooms}
        return 1, FANNED if all(needs[team] <= room for team, room in rooms.items()) else ROW

    def _team(self, team: int, width: int, height: int) -> Iterator[Content]:
        state, (columns, each) = self._state, self._grid(width, height)
        lacks_a_row = each == FANNED and each * self._rows(team, 1) + len(state.members(team)) > self._room(
            team, height
        )
        if len(state.players) > 2:
            is_known = self.game.knows_totals and state.knows_points(*state.members(team))
            total = in_points(state.team_total(team)) if is_known else "no score"
            line = "─" * (width - len(total) - len("Team 1  "))
            yield joined(styled(f"Team {team + 1} ", STRONG), styled(line, "$frame"), " ", styled(total, STRONG))
        keys = card_keys(state) if self.shows_keys else dict.fromkeys(card_keys(state), " ")
        for seat in state.members(team):
            heading = headings.of_a_player(self.game, seat, self.rolls.get(seat, 0))
            yield from headings.large(heading, width) if self.is_full else [headings.small(heading, width)]
            faces = [self._face(seat, unit, keys) for unit in state.armies[seat]]
            rows = list(_laid_out(faces, width, columns, each) if faces else self._no_army(seat, width, each))
            yield from rows[:-1] if faces and lacks_a_row and seat == state.members(team)[-1] else rows
            yield from (_line(f"  {reason}", amount, width) for reason, amount in self._bonuses(seat))
        if for_bridge := state.bridge_points(team):
            yield styled(_line("  The bridge", points(for_bridge), width), GOOD)

    def _bonuses(self, seat: int) -> list[tuple[str, str]]:
        lines = self.game.sheet.lines[seat][len(ending.lines(self._state, seat)) :]
        return [(line.reason, points(line.amount)) for line in lines]

    def _face(self, seat: int, unit: Unit, keys: Mapping[Held, str]) -> Face:
        state, held = self._state, (seat, unit.id)
        marker = state.marker if held == (state.in_turn, state.revealed) else 0
        is_scored = state.phase in ("tally", "over")
        is_fighting = state.phase in ("turns", "on-request")
        key, marks = keys.get(held, ""), self.marked.get(held, 0)
        powers = tuple((power.name, power.text) for power in state.rules.powers_of(unit.card).values())
        return Face(seat, unit, key, marks, marker, state.is_fractional, is_scored, is_fighting, powers)

    def _no_army(self, seat: int, width: int, height: int) -> Sequence[Content]:
        if self._state.as_built[seat]:
            return [styled("  No card left", MUTED)]
        if self._state.tracks_part or self._state.is_over or seat in self._state.setup.absent:
            return [button(styled("  No army entered", MUTED), f"army {seat}")]
        budget, title = self._state.budget(seat), styled("No army yet", MUTED)
        if height < WHOLE:
            return [button(joined("  ", title, styled(f": {in_points(budget)} to spend", MUTED)), f"army {seat}")]
        rows: Sequence[Text] = [f"{in_points(budget)} to spend"]
        if height > LARGE:
            rows = [*(lettering.large(str(budget)) or ()), styled("points to spend", MUTED)]
        above: list[Text] = [""] * ((height - EDGES - len(rows)) // 2)
        centred = [*above, *(fitted(row, width - AROUND, "center") for row in rows)]
        return [button(row, f"army {seat}") for row in boxed(centred, width, title, height=height)]


def _heights(width: int) -> tuple[int, int]:
    return _HEIGHTS_IF_WIDE if width >= _WIDE else _HEIGHTS


def _laid_out(faces: Sequence[Face], width: int, columns: int, height: int) -> Iterator[Content]:
    for start in range(0, len(faces), columns):
        drawn = [cards.draw(face, width // columns, height) for face in faces[start : start + columns]]
        rows = drawn[0] if len(drawn) == 1 else [joined(*row) for row in zip(*drawn, strict=True)]
        yield from rows[:height] if faces[start + columns :] else rows


def _line(label: str, amount: str, width: int) -> Content:
    return joined(fitted(label, width - len(amount) - 1), " ", amount)
