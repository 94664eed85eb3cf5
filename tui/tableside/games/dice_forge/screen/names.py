"""Players' names where room is short, still told apart."""

from collections.abc import Sequence

from tableside.games.dice_forge.state import State
from tableside.ui.kit.names import name_forms, name_of


def player_name(state: State, seat: int, width: int = 14) -> str:
    return name_of(state.players, seat, width)


def pawn_names(players: Sequence[str], seat: int) -> tuple[str, ...]:
    """The name in ever shorter forms that fit no other player, down to the seat's number."""
    others = {form for other, name in enumerate(players) if other != seat for form in _short_forms(name)}
    own = (form for form in _short_forms(players[seat]) if form not in others)
    return *(form for form in name_forms(players, seat) if not form.isdigit()), *own, f"P{seat + 1}"


def _short_forms(name: str) -> list[str]:
    words = name.split()
    return ["".join(word[0] for word in words)] if words[1:] else [name[:6], name[:3], name[:2], name[0]]
