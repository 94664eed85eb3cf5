"""The play file of the BG Stats app. Every uuid is derived, so that a second import duplicates nothing."""

import json
import uuid
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from tableside import registry
from tableside.engine.errors import FileError
from tableside.engine.listing import Box, Title
from tableside.engine.names import folded
from tableside.engine.prose import listed
from tableside.play import statistics
from tableside.play.people import People
from tableside.storage import records
from tableside.storage.saved_game import SavedGame

_NAMESPACE = uuid.UUID("0b0ad5a7-7ab1-4e51-9de0-5ab1e51de000")
_SCORING = {"highest": 1, "lowest": 2, None: 6}  # 6 is a co-operative play without points
_TIME = "%Y-%m-%d %H:%M:%S"
_LONGEST_SITTING = timedelta(hours=12)  # a longer game was put away in between


def write(games: Sequence[SavedGame]) -> str:
    file = _PlayFile(People(games))
    plays = [file.play(game) for game in games]
    seats = Counter(score["playerRefId"] for play in plays for score in play["playerScores"])
    content = {
        "about": "Plays recorded with tableside, for the BG Stats app.",
        "players": list(file.players.values()),
        "locations": [],
        "games": list(file.boxes.values()),
        "plays": plays,
        "userInfo": {"meRefId": max(seats, key=seats.__getitem__, default=0)},  # whoever played most
    }
    return json.dumps(content, indent=1) + "\n"


class _PlayFile:
    def __init__(self, people: People) -> None:
        self.players: dict[str, dict[str, Any]] = {}
        self.boxes: dict[int, dict[str, Any]] = {}
        self._people = people

    def play(self, game: SavedGame) -> dict[str, Any]:
        listing = registry.MODES[game.mode or ""]
        title, teams = listing.title, statistics.teams(game)
        teams = teams if len(set(teams)) < len(teams) else []  # one against one is no team game
        started, updated = (records.local_time(time, _TIME) for time in (game.started, game.updated))
        expansions = (
            [title.expansion] if title.expansion and not title.is_without_expansion(game.header["options"]) else []
        )
        ending = (
            ("cut short" if statistics.is_cut_short(game) else "") if game.finished else f"unfinished: {game.position}"
        )
        leavers = f"{listed(game.left)} left" if game.left else ""
        about = ", ".join(filter(None, [listing.name, game.origin, ending, leavers]))
        return {
            "uuid": _uuid("play", game.first_id),
            "playDate": started,
            "entryDate": started,
            "modificationDate": updated,
            "gameRefId": self._box(title, title.box, updated),
            "durationMin": _minutes(game),
            "rounds": rounds if isinstance(rounds := game.summary.get("rounds"), int) else 0,
            "scoringSetting": _SCORING[listing.best],
            "usesTeams": bool(teams),
            "ignored": bool(game.origin) or not game.finished,
            "manualWinner": True,  # ties, bridges and strokes are not decided by the highest score
            "board": listing.name,  # keeps Minigolf's strokes apart from the same box's stars
            "comments": "\n".join([about, *_notes(game)]),
            "playerScores": [
                {
                    "playerRefId": self._player(player, updated),
                    "score": str(total) if listing.best and (total := game.known_total(player)) is not None else None,
                    "winner": player in game.winners,
                    "newPlayer": False,
                    "startPlayer": False,
                    "rank": 0,
                    "seatOrder": seat + 1,
                    **({"team": str(teams[seat])} if teams else {}),
                    **({"role": role} if (role := _role(game, seat)) else {}),
                }
                for seat, player in enumerate(game.players)
            ],
            "expansionPlays": [{"gameRefId": self._box(title, box, updated)} for box in expansions],
        }

    def _player(self, spelling: str, seen: str) -> int:
        name = self._people.name(spelling)
        entry = {"uuid": _uuid("player", folded(name)), "name": name, "isAnonymous": False, "modificationDate": seen}
        return int(self.players.setdefault(name, {"id": len(self.players) + 1, **entry})["id"])

    def _box(self, title: Title, box: Box, seen: str) -> int:
        listing = registry.GAMES[title.id]
        entry = {
            "uuid": _uuid("game", box.bgg_id),
            "name": box.name,
            "bggName": box.name,
            "bggId": box.bgg_id,
            "bggYear": box.year,
            "modificationDate": seen,
            "cooperative": listing.best is None,
            "highestWins": listing.best != "lowest",
            "noPoints": listing.best is None,
            "usesTeams": listing.has_teams,
            "isBaseGame": int(box is title.box),
            "isExpansion": int(box is not title.box),
        }
        return int(self.boxes.setdefault(box.bgg_id, {"id": len(self.boxes) + 1, **entry})["id"])


def _role(game: SavedGame, seat: int) -> str:
    kind = registry.MODES[game.mode or ""].role
    return ", ".join(fact.name for fact in game.facts() if (fact.kind, fact.seat) == (kind, seat))


def _notes(game: SavedGame) -> list[str]:
    """The game's notes, read from its save, since a summary only counts them."""
    if not game.summary.get("notes"):
        return []
    from tableside.engine.notation.common_moves import Note  # most exports do without pydantic
    from tableside.storage import reader

    try:
        entries = reader.read(game.path).session.head.chain()
    except FileError:
        return []
    return [played.move.text for entry in entries for played in entry.played if isinstance(played.move, Note)]


def _uuid(kind: str, key: object) -> str:
    return str(uuid.uuid5(_NAMESPACE, f"{kind} {key!a}")).upper()


def _minutes(game: SavedGame) -> int:
    started, updated = records.moment(game.started), records.moment(game.updated)
    lasted = updated - started if started and updated else timedelta()
    return round(lasted / timedelta(minutes=1)) if timedelta() <= lasted <= _LONGEST_SITTING else 0
