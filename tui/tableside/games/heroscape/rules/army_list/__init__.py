"""Army lists as players type them."""

from tableside.games.heroscape.rules.army_list.contents import MOST_COPIES, points, repeated_unique, spaces, written
from tableside.games.heroscape.rules.army_list.item import read_item
from tableside.games.heroscape.rules.army_list.reading import read

__all__ = ["MOST_COPIES", "points", "read", "read_item", "repeated_unique", "spaces", "written"]
