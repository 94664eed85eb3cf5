"""The part of a setup form that says who sits where, and which seats the computer plays."""

import random
from collections.abc import Sequence
from functools import partial

from tableside.engine import starting
from tableside.engine.listing import Listing
from tableside.engine.notation.common_moves import OFF
from tableside.ui.app.dialogs.common_forms import PLAYED_BY
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.fields import ChoiceField, Field, TextField
from tableside.ui.kit.dialogs.form import Answers, Form
from tableside.ui.kit.dialogs.menu import Picker
from tableside.ui.kit.names import cut_to

PLAYERS = "players"

_FIRST, _DRAWN = "first player", "drawn"
_LONGEST_NAME = 11


def names(given: Answers) -> list[str]:
    return [name.strip() for name in given.get(PLAYERS, "").split(",") if name.strip()]


def seat_key(seat: int) -> str:
    return f"seat {seat + 1}"


class Seating:
    def __init__(self, listing: Listing, given: Answers) -> None:
        self._listing, most = listing, listing.players[1]
        unnamed = ", ".join(starting.unnamed_players(listing))
        self._players = TextField(PLAYERS, "Players" if most > 1 else "Player", given.get(PLAYERS, ""), hint=unnamed)
        starts = {"listed": "the first named", _DRAWN: "drawn by lot"}
        first = [ChoiceField(_FIRST, "Who starts", starts, given.get(_FIRST, ""))]
        self.first_fields: list[Field] = [self._players, *(first if most > 1 and not listing.has_teams else [])]
        self._has_computer = most > 1 and bool(listing.load().strategy_name)
        self.computer_fields = [
            ChoiceField(
                seat_key(seat), "", PLAYED_BY, given.get(seat_key(seat), ""), applies=partial(self._is_taken, seat)
            )
            for seat in range(most if self._has_computer else 0)
        ]
        self.name_the_seats(given)

    def name_the_seats(self, given: Answers) -> None:
        for field, name in zip(self.computer_fields, self._everyone(given), strict=False):
            field.label = f"{cut_to(name, _LONGEST_NAME)} is played by".ljust(_LONGEST_NAME + len(" is played by"))

    def about_the_computer(self, given: Answers) -> str:
        if self._has_computer and given.get("pieces") == "table":
            return "With the pieces on screen, the computer can play any seat."
        if self._has_computer and len(names(given)) == 1:
            return "To play against the computer, add a comma and a name for it."
        return ""

    def order(self, given: Answers, players: Sequence[str] = ()) -> tuple[list[str], dict[str, str]]:
        """The players from the one who starts, and the level of each that the computer plays."""
        seated = list(players or self._everyone(given))
        levels = {name: level for seat, name in enumerate(seated) if (level := given.get(seat_key(seat), OFF)) != OFF}
        first = random.randrange(len(seated)) if given.get(_FIRST) == _DRAWN else 0
        return seated[first:] + seated[:first], levels

    def actions(self, form: Form) -> list[Action]:
        listed = {str(seat): name for seat, name in enumerate(names(form.answers))}

        def ask() -> None:
            form.app.push_screen(Picker("Pick the players in seat order", listed, len(listed), self._reorder))

        return [Action("f3", "Reorder seats", ask)] if len(listed) > 1 else []

    def _reorder(self, seats: Sequence[str]) -> None:
        named, levels = names({PLAYERS: self._players.value}), [field.answer for field in self.computer_fields]
        for field, seat in zip(self.computer_fields, map(int, seats), strict=False):
            field.choose(levels[seat] if seat < len(levels) else OFF)
        self._players.value = ", ".join(named[int(seat)] for seat in seats)

    def _everyone(self, given: Answers) -> list[str]:
        return names(given) or starting.unnamed_players(self._listing)

    def _is_taken(self, seat: int, given: Answers) -> bool:
        return given.get("pieces") == "screen" and seat < len(self._everyone(given))
