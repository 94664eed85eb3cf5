"""Who is who across games. Case, accents and punctuation never tell two players apart; other spellings are merged."""

from collections.abc import Iterable

from tableside.engine.names import folded
from tableside.storage import settings
from tableside.storage.saved_game import SavedGame

_SETTING = "same-player"


class People:
    def __init__(self, games: Iterable[SavedGame] = ()) -> None:
        """`games` are newest first, and a player is shown as they were last spelled."""
        stored = settings.read().get(_SETTING)
        pairs = stored.items() if isinstance(stored, dict) else ()
        self.merged = {spelling: name for spelling, name in pairs if isinstance(name, str)}
        """Each spelling that stands for another."""
        self._names = {folded(name): name for name in self.merged.values()}
        for game in games:
            for player in game.players:
                self._names.setdefault(folded(player), player)
        self._names |= {folded(spelling): name for spelling, name in self.merged.items()}

    def name(self, spelling: str) -> str:
        return self._names.setdefault(folded(spelling), spelling)

    def merge(self, spelling: str, into: str) -> None:
        """Treat two names as one person from now on. No save is changed."""
        moved = {other: into if folded(name) == folded(spelling) else name for other, name in self.merged.items()}
        settings.update({_SETTING: {**moved, spelling: into}})

    def split(self, spelling: str) -> None:
        settings.update({_SETTING: {other: name for other, name in self.merged.items() if other != spelling}})
