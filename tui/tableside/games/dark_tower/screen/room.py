"""The room that a drawing has."""

from typing import NamedTuple

from tableside.ui.kit.actions import keyed
from tableside.ui.kit.text import Text

READ_ALL = "space"  # any letter may be an answer to the question beside it
PLAN = "tab"  # every letter has its meaning in a turn


class Room(NamedTuple):
    width: int
    height: int
    is_large: bool = False
    is_played: bool = True
    """False in a replay, where the board's keys mean something else."""
    has_keys: bool = True
    """False also while a question has the keys for its answers."""

    def below(self, rows: int) -> "Room":
        return self._replace(height=self.height - rows)

    def keyed(self, key: str, label: Text) -> Text:
        return keyed(key, label) if self.has_keys else label

    def shared(self, count: int) -> list["Room"]:
        """Splits the width between `count` rooms that stand side by side."""
        each, spare = divmod(self.width, count)
        return [self._replace(width=each + (index < spare)) for index in range(count)]
