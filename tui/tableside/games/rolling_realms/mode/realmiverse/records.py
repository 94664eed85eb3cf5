"""The plays that each chapter of the Realmiverse has taken, in this campaign and in the player's others."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from tableside.engine import Career, PastGame, counted
from tableside.games.rolling_realms.mode import shared
from tableside.games.rolling_realms.mode.realmiverse import sights
from tableside.games.rolling_realms.mode.realmiverse.state import State

CHAPTER = "Chapter"


class Records(NamedTuple):
    """The records of the other campaigns that had the same level and the same choice about Rewards."""

    plays: Mapping[int, Sequence[int]]
    """For each chapter that was ever won, the plays that it took each time."""
    campaign: int | None
    """The fewest plays that have won every chapter."""

    def best(self, chapter: int) -> int | None:
        return min(self.plays.get(chapter, ()), default=None)

    def mean(self, chapter: int) -> str:
        return f"{fmean(self.plays[chapter]):.1f}"


def records(campaign: State, career: Career) -> Records:
    return _records(career, campaign.level, campaign.setup.options["rewards"], campaign.chapters)


def records_set(before: State, after: State, career: Career) -> Iterator[str]:
    best = records(after, career)
    for chapter in after.chapters:
        plays, record = len(after.plays_of(chapter)), best.best(chapter)
        if after.has_won(chapter) and not before.has_won(chapter) and record and plays < record:
            yield f"A record for chapter {chapter}: {counted(plays, 'play')} (was {record})."
    if not before.is_won and (words := _campaign_record(after, best)):
        yield words


def headline(campaign: State, career: Career) -> str:
    best = records(campaign, career)
    if career.counts and (words := _campaign_record(campaign, best)):
        return words
    if best.campaign:
        return f"Campaign record: {counted(best.campaign, 'play')}."
    return "No campaign record yet. It takes a win in every chapter."


def records_in_words(campaign: State, career: Career) -> Iterator[str]:
    best = records(campaign, career)
    yield f"Plays by chapter, {shared.conditions(campaign.level, campaign.setup)}."
    yield headline(campaign, career)
    for chapter in campaign.chapters:
        yield sights.chapter_so_far(campaign, chapter)
        if record := best.best(chapter):
            others = counted(len(best.plays[chapter]), "other campaign")
            yield f"Its record is {counted(record, 'play')}, and its mean {best.mean(chapter)}, over {others}."


def _campaign_record(campaign: State, best: Records) -> str:
    plays = counted(len(campaign.plays), "play")
    if not (campaign.is_won and all(map(campaign.has_won, campaign.chapters))):
        return ""
    if best.campaign is None:
        return f"Your first campaign record: {plays}."
    return f"A campaign record: {plays} (was {best.campaign})." if len(campaign.plays) < best.campaign else ""


@lru_cache(maxsize=2)
def _records(career: Career, level: str, rewards: str, chapters: range) -> Records:
    plays: dict[int, list[int]] = defaultdict(list)
    totals = []
    for game in career.others:
        if (game.options.get("level"), game.options.get("rewards", "yes")) == (level, rewards):
            won = dict(_chapters_won(game))
            for chapter, count in won.items():
                plays[chapter].append(count)
            totals += [sum(won.values())] if won.keys() == set(chapters) else []
    return Records(dict(plays), min(totals, default=None))


def _chapters_won(game: PastGame) -> Iterator[tuple[int, int]]:
    for fact in game.facts if isinstance(game.facts, list) else ():
        match fact:
            case [kind, str(name), _, int(plays), *_] if kind == CHAPTER and name.isdecimal() and len(name) < 4:
                yield from [(int(name), plays)] if 0 < plays < 10**9 else []
