"""A player's Minigolf records, from the summaries of their cards."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from tableside.engine import MIXED_LEVELS, Career, PastGame, for_json, remember_last, replace
from tableside.games.rolling_realms.components import course_codes
from tableside.games.rolling_realms.mode.minigolf.state import State

_DAY = timedelta(days=1)
_FAR_TOO_MUCH = 10**9


class Result(NamedTuple):
    """A hole that was done at one level, without help."""

    level: str
    strokes: int
    score: float | None


class Card(NamedTuple):
    started: date | None
    code: str | None
    """None for the booklet's course."""
    rewards: str
    level: str
    strokes: int
    holes: Mapping[str, Result]
    """By their ids, in the order of the course."""
    helped: int
    """How many more holes were done, with help."""
    is_complete: bool

    @property
    def is_record_worthy(self) -> bool:
        return self.is_complete and not self.helped and self.level != MIXED_LEVELS


@dataclass
class Records:
    """The best of the player's other cards at one level, and likewise with or without Rewards."""

    card: Card | None = None
    """The best on this course."""
    card_of_ours: Card | None = None
    """The best on any of our courses, if this is one."""
    strokes: dict[int, int] = field(default_factory=dict)
    """By the hole's number on this course."""
    scores: dict[int, float] = field(default_factory=dict)

    @property
    def to_beat(self) -> Card | None:
        """Most of our courses are played once, so the best of any stands in."""
        return self.card or self.card_of_ours


class Week(NamedTuple):
    monday: date
    holes: int
    strokes: int

    @property
    def mean(self) -> Fraction:
        return Fraction(self.strokes, self.holes)


class Streak(NamedTuple):
    """Days in a row."""

    current: int
    longest: int
    has_today: bool


def details(state: State) -> dict[str, Any]:
    """What a save's summary keeps. The first release wrote the same for the booklet's course."""
    done = [hole for hole in sorted(state.card) if state.is_done(hole)]
    helped = [hole for hole in done if state.line(hole).is_helped]
    return {
        "level": one_level(state.levels),
        "rewards": state.setup.options["rewards"],
        "complete": state.is_complete,
        "strokes": state.strokes,
        "holes": {
            state.hole_id(hole): [played_at.pop(), state.line(hole).strokes, for_json(state.line(hole).best)]
            for hole in done
            if hole not in helped and len(played_at := state.levels_of(hole)) == 1
        },
        **({"helped": len(helped)} if helped else {}),
    }


def one_level(levels: set[str]) -> str:
    return next(iter(levels)) if len(levels) == 1 else MIXED_LEVELS


def card_of(state: State, career: Career) -> Card:
    (card,) = _read(PastGame(career.started, state.setup.options, details(state)))
    return card


def records(state: State, career: Career) -> Records:
    ids = tuple(map(state.hole_id, state.holes))
    return _records(career, state.code, ids, state.level, state.setup.options["rewards"])


def with_this_card(state: State, career: Career) -> Records:
    """The holes' records as they now stand. The cards to beat are still the others."""
    best, own = records(state, career), card_of(state, career).holes if career.counts else {}
    strokes, scores = dict(best.strokes), dict(best.scores)
    for hole in state.holes:
        if (result := own.get(state.hole_id(hole))) and result.level == state.level:
            strokes[hole] = min(result.strokes, strokes.get(hole, result.strokes))
            if result.score is not None:
                scores[hole] = max(result.score, scores.get(hole, result.score))
    return replace(best, strokes=dict(sorted(strokes.items())), scores=scores)


def lead(state: State, best: Card) -> int | None:
    """How many strokes fewer than `best` the holes that are done have taken. None before the first."""
    pairs = zip(state.holes, best.holes.values(), strict=True)
    gains = [theirs.strokes - state.line(hole).strokes for hole, theirs in pairs if state.is_done(hole)]
    return sum(gains) if gains else None


def weeks(state: State, career: Career) -> list[Week]:
    """The holes of the cards like this one, by the week in which each card was begun. Oldest first."""
    strokes: dict[date, list[int]] = defaultdict(list)
    for card in _alike(_all_cards(state, career), state.code, state.setup.options["rewards"]):
        if card.started:
            own = [result.strokes for result in card.holes.values() if result.level == state.level]
            strokes[card.started - _DAY * card.started.weekday()] += own
    return [Week(monday, len(own), sum(own)) for monday, own in sorted(strokes.items()) if own]


def streak(state: State, career: Career) -> Streak:
    """A day counts if its course was begun on that day, and a hole of it is done. Today's may be still to come."""
    days = _days(_all_cards(state, career))
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - _DAY, 0) + 1
    # After a journey west, the latest day played can be tomorrow.
    current = max(runs.get(career.today + _DAY * offset, 0) for offset in (-1, 0, 1))
    return Streak(current, max(runs.values(), default=0), career.today in days)


def _days(cards: Iterable[Card]) -> set[date]:
    played = (card for card in cards if card.code and (card.holes or card.helped))
    return {day for card in played if (day := course_codes.day_of(card.code or "")) and day == card.started}


def _all_cards(state: State, career: Career) -> list[Card]:
    return [*_others(career), *([card_of(state, career)] if career.counts else [])]


def _alike(cards: Iterable[Card], code: str | None, rewards: str) -> list[Card]:
    """The booklet's course and ours are never compared."""
    return [card for card in cards if card.rewards == rewards and bool(card.code) == bool(code)]


@lru_cache(maxsize=4)
def _records(career: Career, code: str | None, ids: Sequence[str], level: str, rewards: str) -> Records:
    cards = _alike(_others(career), code, rewards)
    whole = [card for card in cards if card.is_record_worthy and card.level == level and len(card.holes) == len(ids)]
    whole.sort(key=lambda card: card.strokes)  # of equals, the first holds the record
    best = Records(next((card for card in whole if card.code == code), None), whole[0] if code and whole else None)
    for hole, key in enumerate(ids, 1):
        results = [result for card in cards if (result := card.holes.get(key)) and result.level == level]
        if results:
            best.strokes[hole] = min(result.strokes for result in results)
        if scores := [result.score for result in results if result.score is not None]:
            best.scores[hole] = max(scores)
    return best


@remember_last
def _others(career: Career) -> list[Card]:
    return [card for game in career.others for card in _read(game)]


def _read(game: PastGame) -> Iterator[Card]:
    """Nothing, if the summary is not as `details` writes it."""
    match game.details:
        case {"level": str(level), "rewards": str(rewards), "complete": bool(complete), "strokes": int(strokes)}:
            holes, helped = game.details.get("holes"), game.details.get("helped", 0)
            code = str(game.options.get("course", course_codes.BOOKLET))
            if isinstance(holes, dict) and isinstance(helped, int):
                is_booklet = code == course_codes.BOOKLET
                results = dict(_results(holes, by_number=is_booklet))
                yield Card(
                    game.started, None if is_booklet else code, rewards, level, strokes, results, helped, complete
                )


def _results(holes: Mapping[str, Any], *, by_number: bool) -> Iterator[tuple[str, Result]]:
    """The first release listed the holes in the order in which they were played."""
    for key in sorted(holes, key=lambda key: (len(key), key)) if by_number else holes:
        match holes[key]:
            case [str(level), int(strokes), int() | float() | None as score] if (
                0 < strokes < _FAR_TOO_MUCH and abs(score or 0) < _FAR_TOO_MUCH
            ):
                yield key, Result(level, strokes, score)
