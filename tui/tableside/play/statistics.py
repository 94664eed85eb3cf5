"""Figures over the library of games, from the summaries that saves record."""

import copy
import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, Self

from tableside import registry
from tableside.engine.immutable import frozen
from tableside.engine.sheet import MIXED_LEVELS
from tableside.play.people import People
from tableside.storage import copies, library, records, ruleset_names, summaries
from tableside.storage.saved_game import SavedGame


class Play(NamedTuple):
    has_won: bool | None
    """None where it could not have been lost."""
    score: Fraction | None
    has_left: bool = False


@frozen()
class Tally:
    results: Sequence[Play] = ()
    """Oldest first."""
    best_is_lowest: bool = False

    @property
    def plays(self) -> int:
        return len(self.results)

    @cached_property
    def wins(self) -> int:
        return sum(play.has_won is True for play in self.results)

    @cached_property
    def times_left(self) -> int:
        return sum(play.has_left for play in self.results)

    @cached_property
    def share(self) -> Fraction | None:
        """Of the games that could have been lost, the part that was won."""
        contests = sum(play.has_won is not None for play in self.results)
        return Fraction(self.wins, contests) if contests else None

    @cached_property
    def scores(self) -> list[Fraction]:
        return [play.score for play in self.results if play.score is not None]

    @cached_property
    def best(self) -> Fraction | None:
        return (min if self.best_is_lowest else max)(self.scores, default=None)

    @cached_property
    def mean(self) -> Fraction | None:
        return sum(self.scores, Fraction()) / len(self.scores) if self.scores else None


@dataclass
class HeadToHead:
    ahead: int = 0
    level: int = 0
    behind: int = 0


class Seat(NamedTuple):
    """One player's part in one game."""

    player: str
    has_won: bool
    total: Fraction | None
    team: int
    has_left: bool
    played_part: bool
    """Their total is then for a part of a game, and counts for no best or mean."""


def counted(listed: Sequence[SavedGame]) -> list[SavedGame]:
    """The games that count as results: no branches, samples or simulations."""
    return [game for game in library.once_each(listed) if not game.origin]


class Statistics:
    def __init__(self, listed: Sequence[SavedGame], *, with_computer: bool = False) -> None:
        """Games with the computer stand apart: it counts either those or the others."""
        games = summaries.up_to_date(game for game in counted(listed) if bool(game.computers) == with_computer)
        self.people = People(games)
        self.has_diverged_games = any(game.finished and game.copy == copies.DIVERGED for game in games)
        oldest_first = sorted(games, key=lambda game: game.started or "")  # a correction does not make a game newer
        self._games = [(game, list(self._seats(game))) for game in oldest_first]
        self._house_rules: dict[str, str] = {}

    @cached_property
    def modes(self) -> list[str]:
        played = {game.mode for game, _ in self._games if _has_figures(game)}
        return [mode for mode in registry.MODES if mode in played]

    def house_rules(self, mode: str | None) -> list[str]:
        """The house rules by which the mode was played, the latest first. The usual rules have an empty name."""
        games = (game for game, _ in reversed(self._games) if game.mode == mode and _has_figures(game))
        return list(dict.fromkeys(map(self._house_rules_of, games)))

    def played_by(self, mode: str | None, house_rules: str) -> Self:
        """Only the mode's games by these house rules, since scores compare only under the same rules."""
        narrowed = copy.copy(self)
        if mode:
            games = (one for one in self._games if one[0].mode == mode)
            narrowed._games = [(game, seats) for game, seats in games if self._house_rules_of(game) == house_rules]
        return narrowed

    def _house_rules_of(self, game: SavedGame) -> str:
        if game.file not in self._house_rules:
            self._house_rules[game.file] = ruleset_names.house_rules_of(game)
        return self._house_rules[game.file]

    def levels(self, mode: str | None) -> list[str]:
        """The levels at which the mode was played, the latest first. Scores compare only within one."""
        found: dict[str, None] = {}
        for game, _ in reversed(self._games):
            if game.mode == mode:
                found |= dict.fromkeys([*(fact.level for fact in game.facts()), _level(game) if game.finished else ""])
        return sorted(filter(None, found), key=lambda level: level == MIXED_LEVELS)

    def players(self, mode: str | None = None, level: str | None = None) -> dict[str, Tally]:
        """Each player's record, the most wins first. Scores are given only for one mode."""
        plays: dict[str, list[Play]] = defaultdict(list)
        for game, seats in self._finished(mode):
            for seat in seats if level in (None, _level(game)) else ():
                plays[seat.player].append(
                    Play(_has_won(game, seat), _score(game, seat) if mode else None, seat.has_left)
                )
        return dict(sorted(_tallies(plays, mode), key=lambda item: (-item[1].wins, -item[1].plays, item[0])))

    def head_to_head(self, player: str, mode: str | None = None) -> dict[str, HeadToHead]:
        """A winner is ahead of those who did not win; among those, the better total is. Teammates do not meet.

        Nor does anyone meet a player who had left by the end.
        """
        meetings: dict[str, HeadToHead] = defaultdict(HeadToHead)
        for game, seats in self._finished(mode):
            is_a_contest = registry.MODES[game.mode or ""].best and _has_a_result(game)
            rivals = itertools.permutations((seat for seat in seats if is_a_contest and not seat.has_left), 2)
            for mine, theirs in rivals:
                if mine.player == player != theirs.player and mine.team != theirs.team:
                    own, other = (_standing(game, seat) for seat in (mine, theirs))
                    meetings[theirs.player].ahead += own > other
                    meetings[theirs.player].level += own == other
                    meetings[theirs.player].behind += own < other
        return dict(sorted(meetings.items(), key=lambda item: -(item[1].ahead + item[1].level + item[1].behind)))

    def by_fact(self, mode: str, level: str | None = None) -> dict[str, dict[str, Tally]]:
        """For each kind of thing, such as `Race`, how each one has fared. A campaign counts while it is under way."""
        kinds: dict[str, dict[str, list[Play]]] = defaultdict(lambda: defaultdict(list))
        for game, seats in self._games:
            for fact in game.facts() if game.mode == mode else ():
                if level in (None, fact.level):
                    seat = seats[fact.seat]
                    own = _exact(fact.score) if fact.score is not None else _score(game, seat)
                    kinds[fact.kind][fact.name].append(Play(_has_won(game, seat), own, seat.has_left))
        return {kind: dict(sorted(_tallies(plays, mode), key=_most_played)) for kind, plays in kinds.items()}

    def _finished(self, mode: str | None) -> Iterator[tuple[SavedGame, list[Seat]]]:
        return ((game, seats) for game, seats in self._games if game.finished and mode in (None, game.mode))

    def _seats(self, game: SavedGame) -> Iterator[Seat]:
        for player, team in zip(game.players, teams(game) or itertools.count(), strict=False):
            name, total = self.people.name(player), _exact(game.known_total(player))
            yield Seat(name, player in game.winners, total, team, player in game.left, player in game.part_timers)


def teams(game: SavedGame) -> list[int]:
    found = game.summary.get("teams")
    return found if isinstance(found, list) and len(found) == len(game.players) and records.are_numbers(found) else []


def is_cut_short(game: SavedGame) -> bool:
    """Stopped early, or with holes or chapters skipped. Its totals would spoil the best and the mean."""
    match game.summary:
        case {"stopped": True} | {"finished": True, "details": {"complete": False}}:
            return True
    return False


def _has_figures(game: SavedGame) -> bool:
    return game.finished or bool(game.summary.get("facts"))


def _was_helped(game: SavedGame) -> bool:
    return isinstance(details := game.summary.get("details"), dict) and bool(details.get("helped"))


def _level(game: SavedGame) -> str:
    return level if isinstance(level := game.summary.get("level"), str) else ""


def _tallies(plays: Mapping[str, Sequence[Play]], mode: str | None) -> list[tuple[str, Tally]]:
    best_is_lowest = mode is not None and registry.MODES[mode].best == "lowest"
    return [(name, Tally(results, best_is_lowest)) for name, results in plays.items()]


def _has_won(game: SavedGame, seat: Seat) -> bool | None:
    """Whoever plays alone for points always comes first, and that is no win. To leave is no defeat."""
    is_alone = len(game.players) == 1 and registry.MODES[game.mode or ""].best
    return None if is_alone or seat.has_left or not _has_a_result(game) else seat.has_won


def _has_a_result(game: SavedGame) -> bool:
    """A table that wanted help with only a part may never have said how the game ended."""
    return bool(game.winners) or not game.summary.get("unscored")


def _score(game: SavedGame, seat: Seat) -> Fraction | None:
    is_whole = not (is_cut_short(game) or seat.played_part or _was_helped(game))
    return seat.total if registry.MODES[game.mode or ""].best and is_whole else None


def _standing(game: SavedGame, seat: Seat) -> tuple[bool, Fraction]:
    # Those who share a win are level, and so are the two sides of a draw.
    is_settled = seat.has_won or not game.winners or teams(game)
    return seat.has_won, Fraction() if is_settled else seat.total or Fraction()


def _exact(number: object) -> Fraction | None:
    return Fraction(str(number)) if records.are_numbers([number]) else None


def _most_played(item: tuple[str, Tally]) -> tuple[int, int, str]:
    """Sort by how often each was played. Numbered things, such as holes, stay in their order."""
    name, tally = item
    return (0, int(name), "") if name.isdecimal() and len(name) < 4 else (1, -tally.plays, name)


def other_games_of(player: str, mode: str, save_id: str, rules_name: str) -> list[SavedGame]:
    """The player's other games of the mode, by the same house rules."""
    listed = counted(library.games())
    people = People(listed)
    others = (game for game in listed if game.mode == mode and game.id != save_id)
    own = (game for game in others if people.name(player) in map(people.name, game.players))
    return [
        game for game in own if ruleset_names.house_rules_of(game) == ruleset_names.house_rules_in(rules_name, mode)
    ]
