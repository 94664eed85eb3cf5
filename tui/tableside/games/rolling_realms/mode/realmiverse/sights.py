"""What there is to see in Beyond the Realmiverse."""

from collections.abc import Iterator

from tableside.engine import Sight, counted, show
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.description.sights import of_dice, of_rewards
from tableside.games.rolling_realms.mode.realmiverse.state import Play, State
from tableside.games.rolling_realms.ruleset import LOAN


def own_offers(campaign: State) -> dict[str, str]:
    """What the Loan gives here, which is not what its card says."""
    if (loan := campaign.rules.rewards.cards.get(LOAN)) is None:
        return {}
    cost = (
        f"it costs {story.stars(loan.penalty)}" if campaign.card.is_scored else f"repay {loan.repay} or lose the play"
    )
    return {LOAN: f"Take {len(loan.gain)} now; {cost}"}


def sights(campaign: State) -> Iterator[Sight]:
    rules, current = campaign.rules, campaign.round
    chapters = {number: chapter_so_far(campaign, number) for number in range(1, len(rules.chapters) + 1)}
    standing = f"{counted(len(campaign.plays), 'play')} on the {campaign.level} level."
    yield Sight("campaign", "\n".join([standing, *chapters.values()]), ("plays",), campaign.tracks_part)
    if campaign.card.is_scored and not campaign.is_over:
        target = "is on the chapter's card" if campaign.target is None else f"is {show(campaign.target)}"
        yield Sight("target", f"The star target {target}.", is_in_status=True)
    yield from of_dice(rules, current, campaign.players)
    yield from of_rewards(rules, current, campaign.players, own_offers(campaign))
    yield from (Sight(f"chapter {number}", text) for number, text in chapters.items())


def chapter_so_far(campaign: State, chapter: int) -> str:
    plays = [
        f"Play {number}: {play.verdict}{_drawn(campaign, play)}."
        for number, play in enumerate(campaign.plays, 1)
        if play.chapter == chapter
    ]
    is_current = chapter == campaign.chapter and not campaign.is_over
    state = "is being played" if is_current else "is won" if campaign.has_won(chapter) else "is not won yet"
    return " ".join([f"Chapter {chapter} {state}.", *plays])


def _drawn(campaign: State, play: Play) -> str:
    return f"; {story.reward_names(campaign.rules, play.rewards)} drawn" if play.rewards else ""
