"""Figures over the library of games, from the summaries that saves record."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from tableside.games import catalog
from tableside.storage import library, records
from tableside.storage.library import Listed
from tableside.storage.people import People


@dataclass
class Tally:
    best_is_lowest: bool = False
    plays: int = 0
    wins: int = 0
    scores: list[Fraction] = field(default_factory=list)
    """Oldest first."""

    @property
    def best(self) -> Fraction | None:
        return (min if self.best_is_lowest else max)(self.scores, default=None)

    @property
    def mean(self) -> Fraction | None:
        return sum(self.scores, Fraction()) / len(self.scores) if self.scores else None

    def add(self, has_won: bool, score: Fraction | None) -> None:
        self.plays += 1
        self.wins += has_won
        if score is not None:
            self.scores.append(score)


@dataclass
class Duel:
    ahead: int = 0
    level: int = 0
    behind: int = 0


class Seat(NamedTuple):
    """One player's part in one game."""

    player: str
    has_won: bool
    total: Fraction | None
    team: int


def counted(listed: Sequence[Listed]) -> list[Listed]:
    """Branches, samples and simulations are nobody's results."""
    return [game for game in library.current(listed) if not game.origin]


class Statistics:
    def __init__(self, listed: Sequence[Listed]) -> None:
        games = counted(listed)
        self.people = People(games)
        oldest_first = sorted(games, key=lambda game: game.started or "")  # a correction does not make a game newer
        self._games = [(game, list(self._seats(game))) for game in oldest_first]

    @property
    def modes(self) -> list[str]:
        played = {game.mode for game, _ in self._games if game.finished or game.summary.get("facts")}
        return [mode for mode in catalog.MODES if mode in played]

    def players(self, mode: str | None = None) -> dict[str, Tally]:
        """The most wins first. Scores of different modes do not compare, so without a mode there are none."""
        tallies: dict[str, Tally] = defaultdict(lambda: _tally(mode))
        for game, seats in self._finished(mode):
            for seat in seats:
                tallies[seat.player].add(seat.has_won, _score(game, seat) if mode else None)
        return dict(sorted(tallies.items(), key=lambda item: (-item[1].wins, -item[1].plays, item[0])))

    def head_to_head(self, player: str, mode: str | None = None) -> dict[str, Duel]:
        """A winner is ahead of those who did not win; among those, the better total is. Teammates do not meet."""
        duels: dict[str, Duel] = defaultdict(Duel)
        for game, seats in self._finished(mode):
            rivals = itertools.permutations(seats, 2) if catalog.MODES[game.mode or ""].best else ()
            for mine, theirs in rivals:
                if mine.player == player != theirs.player and mine.team != theirs.team:
                    own, other = (_standing(game, seat) for seat in (mine, theirs))
                    duels[theirs.player].ahead += own > other
                    duels[theirs.player].level += own == other
                    duels[theirs.player].behind += own < other
        return dict(sorted(duels.items(), key=lambda item: -(item[1].ahead + item[1].level + item[1].behind)))

    def by_fact(self, mode: str, player: str | None = None) -> dict[str, dict[str, Tally]]:
        """For each kind of thing, such as `Race`, how each one has fared. A campaign counts while it is under way."""
        kinds: dict[str, dict[str, Tally]] = defaultdict(lambda: defaultdict(lambda: _tally(mode)))
        for game, seats in self._games:
            facts = game.summary.get("facts") if game.mode == mode else None
            for fact in facts if isinstance(facts, list) else ():
                match fact:
                    case [str(kind), str(name), int(number), score] if 0 <= number < len(seats):
                        if player in (None, (seat := seats[number]).player):
                            own = _exact(score) if score is not None else _score(game, seat)
                            kinds[kind][name].add(seat.has_won, own)
        return {kind: dict(sorted(tallies.items(), key=_most_played)) for kind, tallies in kinds.items()}

    def _finished(self, mode: str | None) -> Iterator[tuple[Listed, list[Seat]]]:
        return ((game, seats) for game, seats in self._games if game.finished and mode in (None, game.mode))

    def _seats(self, game: Listed) -> Iterator[Seat]:
        for player, team in zip(game.players, teams(game) or itertools.count(), strict=False):
            yield Seat(self.people.name(player), player in game.winners, _exact(game.totals.get(player)), team)


def teams(game: Listed) -> list[int]:
    found = game.summary.get("teams")
    return found if isinstance(found, list) and len(found) == len(game.players) and records.are_numbers(found) else []


def is_cut_short(game: Listed) -> bool:
    """Stopped early, or with holes or chapters skipped. Its totals would spoil the best and the mean."""
    match game.summary:
        case {"stopped": True} | {"finished": True, "details": {"complete": False}}:
            return True
    return False


def _tally(mode: str | None) -> Tally:
    return Tally(best_is_lowest=mode is not None and catalog.MODES[mode].best == "lowest")


def _score(game: Listed, seat: Seat) -> Fraction | None:
    return seat.total if catalog.MODES[game.mode or ""].best and not is_cut_short(game) else None


def _standing(game: Listed, seat: Seat) -> tuple[bool, Fraction]:
    # Those who share a win are level, and so are the two sides of a draw.
    is_settled = seat.has_won or not game.winners or teams(game)
    return seat.has_won, Fraction() if is_settled else seat.total or Fraction()


def _exact(number: object) -> Fraction | None:
    return Fraction(str(number)) if records.are_numbers([number]) else None


def _most_played(item: tuple[str, Tally]) -> tuple[int, int, str]:
    """Numbered things, such as holes, stay in their order."""
    name, tally = item
    return (0, int(name), "") if name.isdecimal() and len(name) < 4 else (1, -tally.plays, name)
