"""The Realmiverse's record of plays by chapter."""

from collections.abc import Iterator
from functools import partial

from tableside.engine import Career
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.mode import shared
from tableside.games.rolling_realms.mode.realmiverse import records
from tableside.games.rolling_realms.mode.realmiverse.state import State
from tableside.games.rolling_realms.screen import chapters
from tableside.games.rolling_realms.screen.panels import RECORDS_KEY
from tableside.ui.kit.actions import Action
from tableside.ui.kit.dialogs.pages import Page
from tableside.ui.kit.frame import GameScreen
from tableside.ui.kit.text import MUTED, STRONG, Text, fitted, joined, styled, wrapped

_COLUMN = 11


def opening(screen: GameScreen, campaign: State) -> Action:
    def show() -> None:
        heading = f"Plays by chapter, {shared.conditions(campaign.level, campaign.setup)}"
        screen.app.push_screen(Page(heading, partial(_draw, campaign, screen.career), RECORDS_KEY))

    return Action(RECORDS_KEY, "Records", show)


def _draw(campaign: State, career: Career, width: int) -> Iterator[Text]:
    best = records.records(campaign, career)
    yield from wrapped(styled(records.headline(campaign, career), STRONG), width)
    yield ""
    yield styled(joined(" " * _COLUMN, fitted("This campaign", 2 * _COLUMN), " " * 5, "In your other campaigns"), MUTED)
    yield styled(_row("Chapter", "", "Plays", "Record", "Mean", "Times won"), STRONG)
    for chapter in campaign.chapters:
        plays, record = len(campaign.plays_of(chapter)), best.best(chapter)
        standing = "won" if campaign.has_won(chapter) else "in play" if chapter == campaign.chapter else ""
        others = (str(record), best.mean(chapter), str(len(best.plays[chapter]))) if record else ("-", "-", "0")
        yield _row(
            str(chapter), "" if campaign.is_stopped and standing != "won" else standing, str(plays or "-"), *others
        )
    for chapter in filter(campaign.plays_of, campaign.chapters):
        yield from ("", styled(f"Chapter {chapter}", STRONG))
        for index, play in enumerate(campaign.plays):
            if play.chapter == chapter:
                drawn = f" · {story.reward_names(campaign.rules, play.rewards)}" if play.rewards else ""
                yield from wrapped(joined(chapters.line(index, play), styled(drawn, MUTED)), width)


def _row(chapter: str, standing: str, plays: str, *others: str) -> Text:
    own = fitted(chapter, _COLUMN), fitted(standing, 8), fitted(f"{plays:>5}", 2 * _COLUMN - 8)
    return joined(*own, *(fitted(cell, _COLUMN, "right") for cell in others))
