"""Drawings for the table: dice, Rewards and what resources buy."""

import re
from collections.abc import Iterator, Mapping, Sequence

from textual.content import Content

from tableside.games.rolling_realms.prices import ability_offers, reward_offer
from tableside.games.rolling_realms.resources import RESOURCES, Purse
from tableside.games.rolling_realms.round import Round
from tableside.games.rolling_realms.ruleset import Rules
from tableside.ui.actions import keyed
from tableside.ui.text import GOOD, MUTED, STRONG, Text, button, fitted, flowed, joined, styled, widest
from tableside.ui.widgets import dice

STAR = styled("★", "bold $text-accent")
COLOURS = {"pumpkins": "bold $text-warning", "hearts": "bold $text-error", "coins": "bold $text-primary"}

SEAT_KEYS = "1234567890ab"
_TAKEN_KEYS = "cefghklmnqrstuvy"


def letters(resources: Purse | Sequence[str]) -> Content:
    """`PPH` for two pumpkins and a heart."""
    if isinstance(resources, Purse):
        resources = [resource for resource in RESOURCES for _ in range(resources[resource])]
    return joined(*(styled(name[0].upper(), COLOURS[name]) if name in COLOURS else STAR for name in resources))


def price_tag(price: Purse) -> Content:
    """`2P` for two pumpkins."""
    return joined(*(joined(str(price[kind]), letters([kind])) for kind in price.kinds), between="+") or Content("free")


def reward_keys(rules: Rules) -> dict[str, str]:
    """A letter of each Reward's name, the same in every round: an initial where one is free."""
    keys: dict[str, str] = {}
    for reward, card in rules.rewards.cards.items():
        name = card.name.lower()
        wishes = [*re.findall(r"\b[a-z]", name), *re.findall("[a-z]", name), *"ijxz"]
        keys[reward] = next((key for key in wishes if key not in _TAKEN_KEYS and key not in keys.values()), "")
    return keys


def rolled_dice(current: Round, width: int, *, is_small: bool = False) -> Iterator[Content]:
    """The last roll as dice, and the round's rolls below."""
    values: Sequence[int | None] = current.rolls[-1] if current.rolls else (None, None)
    faces = [dice.solid(value) if is_small else dice.outlined(value) for value in values]
    yield from (fitted(row, width, "center") for row in dice.side_by_side(faces, gap=2 if is_small else 1))
    rolls = [styled(f"{first}·{second}", MUTED) for first, second in current.rolls]
    if is_small:
        rolls = rolls[-((width + 1) // 4) :]
    yield from flowed(rolls, width, gap=1)


def rewards(
    rules: Rules, current: Round, players: Sequence[str], width: int, offers: Mapping[str, str] | None = None
) -> Iterator[Text]:
    """Each Reward with what it gives on this roll, and who has used it. A click presses `reward ID SEAT`."""
    if not current.rewards:
        yield styled("Not drawn yet." if current.rewards is None else "None in this game.", MUTED)
        return
    keys, rolled = reward_keys(rules), current.rolls[-1] if current.rolls else None
    offers = {reward: (offers or {}).get(reward) or reward_offer(rules, reward, rolled) for reward in current.rewards}
    name_width = min(widest(map(rules.reward_name, current.rewards)), 16) + 1
    room = width - name_width - 2
    column = max(2, min(9, (room - 36) // len(players)))
    offer_width = min(room - column * len(players), max(widest(offers.values()) + 2, 40))
    if len(players) > 1:
        heads = (fitted(name if column > 3 else key, column - 1) for key, name in zip(SEAT_KEYS, players, strict=False))
        yield joined(" " * (2 + name_width + offer_width), styled(joined(*heads, between=" "), MUTED))
    words = ("ready", "used") if column > 5 else ("○", "✓")
    for reward, offer in offers.items():
        marks = (
            button(
                fitted(styled(words[1], MUTED) if reward in mat.used else styled(words[0], GOOD), column),
                f"reward {reward} {seat}",
            )
            for seat, mat in enumerate(current.mats)
        )
        name = fitted(styled(rules.reward_name(reward), STRONG), name_width)
        yield joined(keyed(keys[reward] or " ", name), fitted(offer, offer_width - 1), " ", *marks)


def abilities(rules: Rules, current: Round, width: int) -> Iterator[Content]:
    """What resources buy on this roll, in two columns."""
    offers = []
    for price, what in ability_offers(rules, current.rolls[-1] if current.rolls else None):
        style = COLOURS[price.kinds[0]] if isinstance(price, Purse) and price.kinds else COLOURS["coins"]
        offers.append(joined(fitted(styled(str(price), style), 11), what))
    half, column = (len(offers) + 1) // 2, min(width // 2 + 2, 44)
    for index, left in enumerate(offers[:half]):
        yield joined(fitted(left, column), *offers[half + index : half + index + 1])
