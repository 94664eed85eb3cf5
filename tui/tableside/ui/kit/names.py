"""Shortening names to fit, and still telling the players apart."""

from collections.abc import Sequence

from tableside.ui.kit.text import fitted, widest

_SHORTEST, _USUAL = 8, 10


def cut_to(name: str, width: int = _USUAL) -> str:
    return fitted(name, width).plain.rstrip()


def name_of(players: Sequence[str], seat: int, width: int = _USUAL) -> str:
    """A player's name in `width` cells, in a form that fits no other player."""
    if widest([players[seat]]) <= width:
        return players[seat]
    first = players[seat].split()[0]  # a last word alone may be no name, such as "III" or "2"
    fitting = (form for form in name_forms(players, seat) if form.startswith(first) and widest([form]) <= width)
    return next(fitting, "") or _cut_apart(players, seat, width)


def name_forms(players: Sequence[str], seat: int) -> list[str]:
    """The whole name, and then those shorter forms that fit no other player."""
    others = {form for other, name in enumerate(players) if other != seat for form in _forms(name)}
    return [players[seat], *(form for form in _forms(players[seat])[1:] if form not in others)]


def sharing(names: Sequence[str], width: int) -> list[str]:
    """The names, with the longest shortened until all fit between commas."""
    widths, room = [widest([name]) for name in names], width - len(", ") * (len(names) - 1)
    longest = max(widths, default=0)
    while longest > _SHORTEST and sum(min(own, longest) for own in widths) > room:
        longest -= 1
    return [cut_to(name, longest) for name in names]


def _forms(name: str) -> list[str]:
    first, *rest = name.split()
    return [name, first, *([f"{first} {rest[-1][0]}", rest[-1]] if rest else [])]


def _cut_apart(players: Sequence[str], seat: int, width: int) -> str:
    """Where two names would be cut to the same, it keeps the part in which they differ."""
    name, short = players[seat], cut_to(players[seat], width)
    alike = [other for other in players if other != name and cut_to(other, width) == short]
    if not alike:
        return short
    differs_at = next(at for at in range(len(name) + 1) if all(other[: at + 1] != name[: at + 1] for other in alike))
    return cut_to(name, width // 2) + cut_to(name[differs_at:] or name[-1], width - width // 2)
