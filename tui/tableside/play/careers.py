"""The records of a campaign's player, from the first and last lines of their other saves."""

from collections.abc import Sequence
from datetime import date

from tableside.engine.career import Career, PastGame
from tableside.engine.history.changes import Change
from tableside.play import statistics
from tableside.play.open_game import OpenGame
from tableside.storage import records


class Careers:
    """Reads the folder of saves when it is first asked, and again only for another name."""

    def __init__(self, open_game: OpenGame) -> None:
        self._open_game = open_game
        self._by_player: dict[str, Career] = {}

    @property
    def current(self) -> Career:
        player = self._open_game.game.players[0]
        if player not in self._by_player:
            self._by_player[player] = self._read(player)
        return self._by_player[player]

    def records_set(self, change: Change) -> Sequence[str]:
        """Those that fell with the change just made."""
        head = self._open_game.session.head
        mode, before, after = head.game.mode, head.before.state, head.game.state
        if change.type != "entry" or not mode.is_campaign or mode.facts(before) == mode.facts(after):
            return ()
        return mode.records_set(before, after, self.current) if self.current.counts else ()

    def _read(self, player: str) -> Career:
        header = self._open_game.header
        games = statistics.other_games_of(player, header["mode"], header["id"], self._open_game.game.setup.rules.name)
        others = [
            PastGame(_day(game.header), game.header["options"], game.summary.get("details"), game.summary.get("facts"))
            for game in sorted(games, key=lambda game: game.started or "")
        ]
        return Career(others, _day(header), counts=not header.get("origin"))


def _day(header: records.Record) -> date | None:
    """Where the player was at the time. An older save has only the moment, which is read in today's time zone."""
    try:
        return date.fromisoformat(str(header.get("day")))
    except ValueError:
        return moment.date() if (moment := records.moment(header["started"])) else None
