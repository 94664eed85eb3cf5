"""Rules help that the three modes share. The numbers come from the ruleset."""

from collections.abc import Iterator, Sequence

from tableside.engine.mode import Topic
from tableside.engine.numbers import show
from tableside.engine.prose import counted
from tableside.games.rolling_realms.prices import ability_offers, reward_offer
from tableside.games.rolling_realms.ruleset import Rules

DRAWN_REALMS = "The drawn realms follow the publisher's free print-and-play edition; retail cards may differ."


def rewards(rules: Rules, available: Sequence[str]) -> Iterator[Topic]:
    for reward, card in rules.rewards.cards.items():
        yield Topic(card.name, f"{card.text} In short: {reward_offer(rules, reward, None)}.", reward in available)


def turns(rules: Rules) -> Iterator[Topic]:
    yield Topic(
        "A turn",
        "Two dice are rolled for everyone. Use each in a different realm. A die that fits nowhere as rolled earns a "
        "resource of your choice; you may also decline a die, for nothing. Our ruling: a die that fits only the realm "
        "you have just used fits nowhere.",
    )
    offers = "; ".join(f"{price}: {what}" for price, what in ability_offers(rules, None))
    yield Topic(
        "Resources",
        f"{offers}. Buy as often as you can pay. Pairs, sums and copies look at the dice as rolled. Extra dice last "
        "one turn. Our ruling: the change is optional when you pay to reuse a realm.",
    )


def rounds(rules: Rules, realms: Sequence[str], on_screen: bool) -> Iterator[Topic]:
    play = rules.play
    yield Topic(
        "A round's score",
        f"After {counted(play.turns, 'turn')}: each realm's stars, {play.most_stars} at most, "
        f"{show(play.resource_stars)} for each unspent resource and {show(rules.rewards.unused_stars)} for each "
        "available Reward that you did not use. A Reward works once a round, at any time in a turn, for you alone. "
        "Our ruling: a round may score below 0.",
    )
    for realm_id, realm in rules.realms.items():
        if realm.text:
            yield Topic(realm.name, realm.text, on_screen and realm_id in realms)
    yield Topic(
        "Realms on screen",
        f"{DRAWN_REALMS} Any other realm stays on paper, and you say what it paid. Our rulings: a 0 also fits Between "
        "Two Castles and Between Two Cities; one die marks both areas of Euphoria; "
        "the Loan's resources count as earned.",
    )
