"""The table while the cards are on it: the dice, the turns, and what Rewards and resources give on this roll."""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field

from textual.content import Content

from tableside.engine import frozen
from tableside.games.rolling_realms.components.dice import Rolled
from tableside.games.rolling_realms.components.resources import Purse
from tableside.games.rolling_realms.rules import offers
from tableside.games.rolling_realms.ruleset import Rules
from tableside.games.rolling_realms.screen import canvas, table_dice
from tableside.games.rolling_realms.screen.panels import COLOURS, reward_keys
from tableside.games.rolling_realms.state import Round
from tableside.ui.kit import boxes
from tableside.ui.kit.actions import keyed
from tableside.ui.kit.frame import Fitting
from tableside.ui.kit.names import name_of, sharing
from tableside.ui.kit.text import GOOD, MUTED, STRONG, Text, button, fitted, flowed, joined, styled, widest, wrapped

_BESIDE_THE_DICE, _PRICES_WIDTH = 46, 42
_PRICE_WIDTH, _LONGEST_NAME = 14, 16
_LOWEST_TOP, _LOWEST_LARGE_TOP = 5, 11
_REWARDS_ACROSS, _CARD_ROWS = 3, 3
_LEGEND = "○ ready · ✓ used"


@frozen()
class Table:
    """A click on a player beside a Reward presses `reward ID SEAT`."""

    rules: Rules
    round: Round
    players: Sequence[str]
    last_turn: int | None
    own_offers: Mapping[str, str] = field(default_factory=dict)
    """For the Rewards that do not work as their cards say."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """What a chapter says of a Reward."""
    shows_keys: bool = True

    @property
    def rolled(self) -> Rolled | None:
        return self.round.rolls[-1] if self.round.rolls else None

    def compact(self, beside_the_dice: Fitting, width: int, height: int, wanted: int = _LOWEST_TOP) -> list[Text]:
        """The row of turns is left out if the box beside the dice would get less than the height that is `wanted`."""
        below: list[Text] = [table_dice.strip(self.round, self.last_turn, width), *self._offers(width)]
        if height - len(below) < wanted:
            del below[0]
        die = table_dice.size(width - _BESIDE_THE_DICE, height - len(below))
        top = max(_LOWEST_TOP, min(height - len(below), 2 * die))
        dice = table_dice.box(self.round, die, top)
        return [*boxes.beside([dice, beside_the_dice(width - dice[0].cell_length, top)], gap=0), *below]

    def large(self, parts: Sequence[Callable[[int], Sequence[Text]]], width: int, height: int) -> list[Text]:
        """`parts` go between the turns and the Rewards, as many of them as leave the dice their room."""
        track, rewards = table_dice.track(self.round, self.last_turn, width), self._reward_cards(width)
        middle: list[Text] = []
        for rows in (part(width) for part in parts):
            if not middle or len(track) + len(middle) + len(rows) + len(rewards) + _LOWEST_LARGE_TOP <= height:
                middle += rows
        top = max(_LOWEST_TOP + 3, height - len(track) - len(middle) - len(rewards))
        dice = table_dice.box(self.round, table_dice.size(width - _PRICES_WIDTH, top), top)
        return [*boxes.beside([dice, self.prices(width - dice[0].cell_length, top)], gap=0), *track, *middle, *rewards]

    def prices(self, width: int, height: int) -> list[Content]:
        return _prices_box(tuple(offers.abilities(self.rules, self.rolled)), bool(self.rolled), width, height)

    def reward_row(self, reward: str, width: int) -> Content:
        """Its key and name, what it gives, and who has used it."""
        rewards = self.round.rewards or ()
        name_width = min(widest(map(self.rules.reward_name, rewards)), _LONGEST_NAME) + 2
        offer_width = min(widest(map(self._offer, rewards)) + 1, width - name_width - len("k ○ ready"))
        row = joined(self._named(reward, name_width), fitted(self._offer(reward), offer_width - 1), " ")
        room = width - row.cell_length
        marks = self._marks(reward, room, 1)
        return joined(row, fitted(marks[0], room, "right"))

    def _explained(self, reward: str, width: int) -> list[Content]:
        """What it gives, with its card's text."""
        text = "" if reward in self.own_offers else self.rules.rewards.cards[reward].text
        return [
            *wrapped(styled(self._offer(reward), STRONG), width),
            *(wrapped(styled(text, MUTED), width) if text else ()),
            *self._note(reward, width),
        ]

    def _note(self, reward: str, width: int, indent: int = 0) -> list[Content]:
        rows = wrapped(styled(self.notes[reward], "$text-accent"), width - indent) if reward in self.notes else []
        return [joined(" " * indent, row) for row in rows]

    def _offer(self, reward: str) -> str:
        return self.own_offers.get(reward) or offers.reward(self.rules, reward, self.rolled)

    def _named(self, reward: str, width: int) -> Content:
        name = fitted(styled(self.rules.reward_name(reward), STRONG), width)
        return keyed(reward_keys(self.rules)[reward] or " ", name) if self.shows_keys else joined("  ", name)

    def _offers(self, width: int) -> list[Content]:
        inside, rewards = width - boxes.AROUND, self.round.rewards
        rows = [
            *(
                row
                for reward in rewards or ()
                for row in (self.reward_row(reward, inside), *self._note(reward, inside, 2))
            ),
            *_price_rows(self.rules, self.rolled, inside),
        ]
        title = f"What {'Rewards and ' if rewards else ''}resources give{' on this roll' if self.rolled else ''}"
        return boxes.boxed(rows, width, title, self._legend if rewards else "")

    @property
    def _legend(self) -> Text:
        return styled(_LEGEND, MUTED) if self.players[1:] else ""

    def _reward_cards(self, width: int) -> list[Content]:
        if (rewards := self.round.rewards) is None:
            return boxes.boxed([styled("Not drawn yet.", MUTED)], width, "Rewards", height=_CARD_ROWS + 2)
        is_crowded, cards = len(rewards) > _REWARDS_ACROSS, list[Content]()
        across = 2 if len(rewards) == _REWARDS_ACROSS + 1 else _REWARDS_ACROSS
        for first in range(0, len(rewards), across):
            own = rewards[first : first + across]
            widths = dict(zip(own, canvas.shares(width, len(own)), strict=True))
            texts, marks = {}, {}
            for reward, outside in widths.items():
                inside = outside - boxes.AROUND
                brief = wrapped(styled(self._offer(reward), STRONG), inside)
                texts[reward] = [*brief, *self._note(reward, inside)] if is_crowded else self._explained(reward, inside)
                marks[reward] = self._marks(reward, inside, 1 if is_crowded else 2)
            height = max(_CARD_ROWS, *(len(texts[reward]) + len(marks[reward]) for reward in own))
            blocks = (
                boxes.boxed(
                    [*texts[reward], *[""] * (height - len(texts[reward]) - len(marks[reward])), *marks[reward]],
                    outside,
                    self._named(reward, widest([self.rules.reward_name(reward)])),
                    self._legend,
                )
                for reward, outside in widths.items()
            )
            cards += boxes.beside(list(blocks), gap=0)
        return cards

    def _marks(self, reward: str, width: int, height: int) -> list[Content]:
        """Each player with a mark, or where they are too many, those who have used it."""
        seats = [seat for seat, mat in enumerate(self.round.mats) if not mat.is_absent]
        players, has_used = [self.players[seat] for seat in seats], [reward in self.round.mats[s].used for s in seats]
        labels = (
            [name_of(self.players, seat, 12) for seat in seats]
            if self.players[1:]
            else ["used" if has_used[0] else "ready"]
        )
        chips = (
            button(styled(f"✓ {label}", MUTED) if is_used else styled(f"○ {label}", GOOD), f"reward {reward} {seat}")
            for seat, label, is_used in zip(seats, labels, has_used, strict=True)
        )
        rows = flowed(chips, width, gap=1 if height == 1 else 2)
        if len(rows) <= height:
            return rows
        users = [name for name, is_used in zip(players, has_used, strict=True) if is_used]
        names = f"✓ {', '.join(sharing(users, width - 2))}"
        text = (
            styled(names if widest([names]) <= width else f"✓ {len(users)} of {len(labels)}", MUTED)
            if users
            else styled("○ all", GOOD)
        )
        return [button(text, reward_keys(self.rules)[reward]) if self.shows_keys else text]


def reference(rules: Rules, rewards: Sequence[str], own_offers: Mapping[str, str], width: int) -> list[Content]:
    """What these Rewards and the resources give, for a table that rolls for itself."""
    name_width = min(widest(["", *map(rules.reward_name, rewards)]), _LONGEST_NAME) + 2
    rows = [
        joined(
            fitted(styled(rules.reward_name(reward), STRONG), name_width),
            own_offers.get(reward) or offers.reward(rules, reward, None),
        )
        for reward in rewards
    ]
    if not rows:
        return boxes.boxed(_price_rows(rules, None, width - boxes.AROUND), width, "What resources buy")
    prices = [_price(ability) for ability in offers.abilities(rules, None)]
    height, own = max(len(rows), len(prices)) + 2, _PRICES_WIDTH + 2
    return boxes.beside(
        [
            boxes.boxed(rows, width - own, "What Rewards give", height=height),
            boxes.boxed(prices, own, "What resources buy", height=height),
        ],
        gap=0,
    )


def _price_rows(rules: Rules, rolled: Rolled | None, width: int) -> list[Content]:
    """The abilities in two columns."""
    prices = [_price(ability) for ability in offers.abilities(rules, rolled)]
    half = (len(prices) + 1) // 2
    return [joined(fitted(left, width // 2 + 2), *prices[half + at :][:1]) for at, left in enumerate(prices[:half])]


@functools.lru_cache(maxsize=64)
def _price(offer: offers.Ability) -> Content:
    price = offer.price
    kind = price.kinds[0] if isinstance(price, Purse) and price.kinds else "coins"
    tag = fitted(styled(str(price), COLOURS[kind] if offer.applies else ""), max(_PRICE_WIDTH, len(str(price)) + 1))
    return styled(joined(tag, offer.what), "" if offer.applies else MUTED)


@functools.lru_cache(maxsize=32)
def _prices_box(prices: tuple[offers.Ability, ...], is_rolled: bool, width: int, height: int) -> list[Content]:
    rows = canvas.centred(
        canvas.spaced([[_price(offer)] for offer in prices], height - boxes.EDGES), height - boxes.EDGES
    )
    indent = " " * max(0, (width - _PRICES_WIDTH) // 2)
    title = f"What resources buy{' on this roll' if is_rolled else ''}"
    return boxes.boxed((joined(indent, row) for row in rows), width, title, height=height)
