"""Beyond the Realmiverse in words."""

from collections.abc import Callable, Iterator
from functools import partial

from tableside.engine import Item, Menu, NumberQuestion, Reply, Sentence, Sight, StoryTable, counted, show
from tableside.games.rolling_realms import story
from tableside.games.rolling_realms.description import asking, round_menu
from tableside.games.rolling_realms.description.sights import of_dice, of_rewards
from tableside.games.rolling_realms.mode.realmiverse_state import Play, State
from tableside.games.rolling_realms.moves import (
    LOST,
    WON,
    DrawRewards,
    Finish,
    FinishScored,
    LeaveOpen,
    PutAway,
    Roll,
    Use,
)
from tableside.games.rolling_realms.ruleset import LOAN

_MOST = 99


def own_offers(campaign: State) -> dict[str, str]:
    """What the Loan gives here, which is not what its card says."""
    if (loan := campaign.rules.rewards.cards.get(LOAN)) is None:
        return {}
    cost = (
        f"it costs {story.stars(loan.penalty)}" if campaign.card.is_scored else f"repay {loan.repay} or lose the play"
    )
    return {LOAN: f"Take {len(loan.gain)} now; {cost}"}


# The story


def _rewards(before: State, move: DrawRewards, after: State) -> Iterator[Sentence]:
    yield Sentence(
        0, f"draws {story.reward_names(after.rules, move.rewards) or 'no Reward'} for chapter {after.chapter}."
    )


def _put_away(before: State, move: PutAway, after: State) -> Iterator[Sentence]:
    freed = story.reward_names(after.rules, [reward for reward in before.aside if reward not in after.aside])
    yield Sentence(None, f"The game was put away{f', so {freed} can be drawn again' if freed else ''}.")


def _finish(before: State, move: Finish | FinishScored, after: State) -> Iterator[Sentence]:
    play, loan = after.plays[-1], before.rules.rewards.cards.get(LOAN)
    text = f"{'wins' if play.is_won else 'loses'} chapter {play.chapter}"
    if isinstance(move, FinishScored):
        parts = f"{story.stars(move.stars)}, {counted(move.resources, 'resource')}"
        less = f", less {show(loan.penalty)} for the Loan" if loan and LOAN in play.used else ""
        text += f" with {show(play.score)} against a target of {show(move.target)}: {parts}{less}"
    elif loan and LOAN in play.used and move.result == WON:
        lacking = f": the Loan takes {counted(loan.repay, 'resource')}, with only {move.resources} left"
        text += ", and repays the Loan" if play.is_won else lacking
    yield Sentence(0, f"{text}.")
    if not play.is_won and after.last_rewards:
        yield Sentence(None, f"The next play is without {story.reward_names(after.rules, after.last_rewards)}.")
    elif play.is_won and not after.is_over:
        yield Sentence(None, f"Chapter {after.chapter} is next.")


def _leave_open(before: State, move: LeaveOpen, after: State) -> Iterator[Sentence]:
    yield Sentence(None, f"Chapter {move.number} is open again, and play returns to it after the last one.")


STORIES: StoryTable[State] = {
    DrawRewards: _rewards,
    PutAway: _put_away,
    Roll: lambda before, move, after: [story.rolled(after.round.turn, move)],
    Use: lambda before, move, after: [story.used(before.rules, move)],
    FinishScored: _finish,
    Finish: _finish,
    LeaveOpen: _leave_open,
}


# What there is to see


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


# What can be done


def menu(campaign: State) -> Menu:
    rules, current = campaign.rules, campaign.round
    put_away = [Item(asking.PUT_AWAY, "The game was put away since the last play", PutAway())]
    put_away = put_away if campaign.last_rewards and current.rewards is None else []
    if campaign.is_drawing:
        items = [*round_menu.drawing_rewards(rules, campaign.deck, campaign.rewards_a_play), *put_away]
        return Menu(f"Draw {counted(campaign.rewards_a_play, 'Reward')} for chapter {campaign.chapter}", items)
    ending = Item(asking.SCORE, "End the play", partial(_scored if campaign.card.is_scored else _won_or_lost, campaign))
    if campaign.tracks_part:
        naming = round_menu.naming_rewards(rules, campaign.deck, campaign.unnamed_rewards)
        return Menu(f"Chapter {campaign.chapter}, play {len(campaign.plays) + 1}", [*put_away, ending, *naming])
    items = [*round_menu.rolling(), *round_menu.marking_rewards(rules, current, campaign.players), ending]
    return Menu(f"Roll turn {current.turn + 1}", asking.in_order(items))


def _about_the_loan(campaign: State, then: Callable[[tuple[str, ...]], Reply]) -> Reply:
    """Only the Loan bears on a result, so the other Rewards are not asked about."""
    if not campaign.may_have_loan or LOAN in (*campaign.used, *campaign.card.without):
        return then(())
    return asking.yes_or_no("Did you take the Loan?", lambda yes: then((LOAN,) if yes else ()))


def _scored(campaign: State) -> Reply:
    def target(stars: int, resources: int, used: tuple[str, ...]) -> Reply:
        finish = partial(FinishScored, stars=stars, resources=resources, used=used)
        if campaign.target is not None:
            return finish(target=campaign.target)
        return asking.decimal("The target on the chapter's card", lambda target: finish(target=target), _MOST, 1)

    def resources(stars: int) -> Reply:
        return NumberQuestion(
            "Resources left?", lambda left: _about_the_loan(campaign, partial(target, stars, left)), _MOST, usual=0
        )

    return NumberQuestion("How many stars?", resources, _MOST)


def _won_or_lost(campaign: State) -> Menu:
    def won(used: tuple[str, ...]) -> Reply:
        if LOAN not in (*used, *campaign.used):
            return Finish(WON)
        question = "Resources left to repay the Loan?"
        return NumberQuestion(question, lambda left: Finish(WON, resources=left, used=used), _MOST)

    items = [Item(1, "Won", partial(_about_the_loan, campaign, won)), Item(2, "Lost", Finish(LOST))]
    return Menu("By the chapter's own rules, how did it end?", items)
