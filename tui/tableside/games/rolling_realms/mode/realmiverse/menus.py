"""The Realmiverse's moves as questions."""

from collections.abc import Callable
from functools import partial

from tableside.engine import Item, Menu, NumberQuestion, Reply, by_number, counted
from tableside.games.rolling_realms.description import questions, round_menu
from tableside.games.rolling_realms.mode.realmiverse.state import State
from tableside.games.rolling_realms.moves import LOST, WON, Finish, FinishScored, PutAway
from tableside.games.rolling_realms.ruleset import LOAN

_MOST = 99


def menu(campaign: State) -> Menu:
    rules, current = campaign.rules, campaign.round
    put_away = [Item(questions.PUT_AWAY, "The game was put away since the last play", PutAway())]
    put_away = put_away if campaign.last_rewards and current.rewards is None else []
    if campaign.is_drawing:
        items = [*round_menu.drawing_rewards(rules, campaign.deck, campaign.rewards_a_play), *put_away]
        return Menu(f"Draw {counted(campaign.rewards_a_play, 'Reward')} for chapter {campaign.chapter}", items)
    ending = Item(
        questions.SCORE, "End the play", partial(_scored if campaign.card.is_scored else _won_or_lost, campaign)
    )
    if campaign.tracks_part:
        naming = round_menu.naming_rewards(rules, campaign.deck, campaign.unnamed_rewards)
        return Menu(f"Chapter {campaign.chapter}, play {len(campaign.plays) + 1}", [*put_away, ending, *naming])
    items = [*round_menu.rolling(), *round_menu.marking_rewards(rules, current, campaign.players), ending]
    return Menu(f"Roll turn {current.turn + 1}", by_number(items))


def _about_the_loan(campaign: State, then: Callable[[tuple[str, ...]], Reply]) -> Reply:
    """Only the Loan bears on a result, so the other Rewards are not asked about."""
    if not campaign.may_have_loan or LOAN in (*campaign.used, *campaign.card.without):
        return then(())
    return questions.yes_or_no("Did you take the Loan?", lambda yes: then((LOAN,) if yes else ()))


def _scored(campaign: State) -> Reply:
    def target(stars: int, resources: int, used: tuple[str, ...]) -> Reply:
        finish = partial(FinishScored, stars=stars, resources=resources, used=used)
        if campaign.target is not None:
            return finish(target=campaign.target)
        return questions.decimal("The target on the chapter's card", lambda target: finish(target=target), _MOST, 1)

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
