"""Rules help that the three modes share. The numbers come from the ruleset."""

from collections.abc import Iterator, Sequence

from tableside.engine import Topic, counted, listed, show
from tableside.games.rolling_realms.rules import offers
from tableside.games.rolling_realms.ruleset import LOAN, PAIR, WILD, Chapter, Reward, Rules

DRAWN_REALMS = "The drawn realms follow the publisher's free print-and-play edition; retail cards may differ."


def rewards(rules: Rules, available: Sequence[str], settled_by: Chapter | None = None) -> Iterator[Topic]:
    for reward, card in rules.rewards.cards.items():
        brief = offers.reward(rules, reward, None)
        text = f"{card.text} In short: {brief[:1].lower()}{brief[1:]}."
        if reward == PAIR:
            text += " Our ruling: the other rolled die must still be in hand, and what happened earlier stands."
        if reward == WILD:
            text += " Our ruling: it must change the die."
        yield Topic(
            card.name, _loan_in(settled_by, card) if settled_by and reward == LOAN else text, reward in available
        )


def _loan_in(chapter: Chapter, loan: Reward) -> str:
    if chapter.is_scored:
        cost = f"it cannot be repaid, and takes {show(loan.penalty)} off your score"
    else:
        cost = f"you repay {loan.repay} at the end, or the play is lost"
    return f"Take {counted(len(loan.gain), 'resource')} now. In this chapter {cost}."


def turns(rules: Rules, *, are_played: bool) -> Iterator[Topic]:
    prices = rules.prices
    yield Topic(
        "A turn: roll and use the dice",
        "Each turn has one roll of two dice, whoever plays. Use each die in a different realm: you cannot "
        "use the same realm twice in a turn. You do not have to use both dice, but a skipped die earns nothing.",
        are_played,
    )
    yield Topic(
        "A die that you cannot use",
        "If you cannot place a die as rolled, so that it fits nowhere, take any one resource. Our rulings: that "
        "includes a die that fits only the realm already used. Only a rolled, unchanged die earns it."
        if rules.play.stranded_die_pays
        else "In this game a die that you cannot use or place earns nothing.",
    )
    yield Topic(
        "Resources",
        "Pumpkins, hearts and coins. Spend them at any time in a turn, even the turn in which you gain them, and buy "
        "an ability as often as you can pay. They do not carry over: you keep none for the next round.",
    )
    change = "optional" if prices.reuse_may_keep_value else "required"
    yield Topic(
        "Pumpkins: change a die",
        f"Spend {counted(prices.adjust, 'pumpkin')} to adjust a die by 1, up or down, for you alone. It does not wrap "
        f"around from 6 to 1. For {prices.reuse}, it may also go to the same realm twice in a turn, and the change is "
        f"{change}.",
    )
    yield Topic(
        "Hearts: copy a die",
        f"Spend {counted(prices.copy_any, 'heart')} for an extra die equal to either rolled die. It costs "
        f"{prices.copy_pair} if the roll is a pair (doubles).",
    )
    yield Topic(
        "Coins: buy a die",
        f"Spend {counted(prices.create, 'coin')} a pip for an extra die of any value from 1 to 6. If the roll has a "
        f"sum of {prices.sum}, a copy of either die costs {counted(prices.copy_sum, 'coin')}.",
    )
    yield Topic(
        "Extra dice",
        "An extra die lasts one turn, and needs a realm that you have not used in that turn. Pumpkins can change it.",
    )
    yield Topic(
        "Pairs and sums",
        "Pairs (doubles), sums and copies count the dice as rolled. Adjusted or changed dice do not make a pair.",
    )
    if rules.rewards.cards:
        yield Topic(
            "Using a Reward",
            "Everyone may use each available Reward once a round, at any time in any turn, and several in one turn. "
            "It works for you alone.",
        )


def scoring(rules: Rules, *, is_due: bool) -> Iterator[Topic]:
    play, most = rules.play, rules.play.most_resources
    yield Topic(
        "Scoring a round",
        f"A round ends after {counted(play.turns, 'turn')}. Score each realm's stars, a maximum of {play.most_stars}. "
        f"Each leftover, unspent resource is worth {show(play.resource_stars)} stars (points), and each unused Reward "
        f"{show(rules.rewards.unused_stars)}.",
        is_due,
    )
    slip = f" A score that needs over {most} unspent resources is taken for a typing slip." if most is not None else ""
    yield Topic(
        "Our rulings on scores",
        f"A round {'may score' if play.may_score_below_zero else 'never scores'} below 0 (negative). Discount does "
        f"not lower a Loan's repayment, which comes after the last turn.{slip}",
    )


def realms(rules: Rules, on_screen: Sequence[str]) -> Iterator[Topic]:
    loan = rules.rewards.cards.get(LOAN)
    counts = "count" if loan and loan.gain_is_earned else "do not count"
    loan_counts = f"; the Loan's resources {counts} as earned for My Little Scythe" if loan else ""
    for realm_id, realm in rules.realms.items():
        also = f" Also called {listed(realm.aliases, 'or')}." if realm.aliases else ""
        yield Topic(realm.name, (realm.text or "Its rules are on its card.") + also, realm_id in on_screen)
    yield Topic(
        "Realms on screen",
        f"{DRAWN_REALMS} Any other realm stays on paper, and you say what it paid. Our rulings: the 0 from Buy "
        "Difference also fits Between Two Castles, Between Two Cities and a wine order"
        f"{loan_counts}.",
    )
