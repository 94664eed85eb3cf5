"""A reserve as three tracks. Each names its resource's letter, and so is the key to the faces too."""

import functools

from textual.content import Content

from tableside.games.dice_forge.components.goods import RESOURCES, Goods, Resource
from tableside.games.dice_forge.screen import symbols
from tableside.ui.kit.text import MUTED, STRONG, fitted, joined, styled

_WIDE_ENOUGH_FOR_CHANGES = 30


@functools.lru_cache(maxsize=32)
def draw(reserve: Goods, before: Goods, limits: Goods, width: int) -> list[Content]:
    """`before` is the reserve before the latest move."""
    held = zip(RESOURCES[:-1], reserve, before, limits, strict=False)
    return [_track(resource, count, count - old, most, max(limits[:-1]), width) for resource, count, old, most in held]


def in_a_row(reserve: Goods, limits: Goods) -> Content:
    """Each resource with its limit, and no track."""
    held = zip(RESOURCES[:-1], reserve, limits, strict=False)
    return joined(
        *(joined(_label(resource, count), styled(f"/{most:<2}", MUTED)) for resource, count, most in held), between=" "
    )


def change(amount: int) -> Content:
    return styled(f"{amount:+}".replace("-", "−") if amount else "", STRONG)


def _label(resource: Resource, count: int, width: int = 0) -> Content:
    colour = symbols.COLOURS[resource]
    name = styled(f"{symbols.LETTERS[resource]} {resource:<{width}} ", colour)
    return joined(name, styled(f"{count:>2}", f"bold {colour}"))


def _track(resource: Resource, count: int, changed: int, most: int, longest: int, width: int) -> Content:
    colour, label = symbols.COLOURS[resource], _label(resource, count, len("gold"))
    latest = fitted(joined(" ", change(changed)), 5) if width >= _WIDE_ENOUGH_FOR_CHANGES else Content(" ")
    room = width - label.cell_length - latest.cell_length
    gap, full = " " if 2 * longest <= room else "", min(count, most)
    if most > room:  # a track that Chests have lengthened is drawn to scale, after its limit
        label = joined(label, styled(f"/{most}", MUTED))
        room = width - label.cell_length - latest.cell_length
        full, most = -(-full * room // most), room
    return fitted(
        joined(label, latest, styled(f"■{gap}" * full, colour), styled(f"·{gap}" * (most - full), MUTED)), width
    )
