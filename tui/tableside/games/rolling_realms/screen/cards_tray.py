"""What lies below the cards: the dice, the resources, the score, and what can be bought."""

from collections.abc import Iterator
from fractions import Fraction

from textual.content import Content

from tableside.engine import counted, frozen, listed, show, signed
from tableside.games.rolling_realms.components.dice import FACES
from tableside.games.rolling_realms.components.resources import RESOURCES, Purse
from tableside.games.rolling_realms.rules import offers
from tableside.games.rolling_realms.rules.prices import PriceList
from tableside.games.rolling_realms.rules.referee import Referee
from tableside.games.rolling_realms.screen import table_dice
from tableside.games.rolling_realms.screen.card_pen import across, centred
from tableside.games.rolling_realms.screen.card_signs import SIGNS, TICK, coloured, price_tag
from tableside.games.rolling_realms.screen.panels import COLOURS, explanation, reward_keys
from tableside.games.rolling_realms.state import Die, Mat
from tableside.ui.kit import lettering, seats
from tableside.ui.kit.actions import keyed
from tableside.ui.kit.boxes import AROUND, LIGHT, beside, boxed
from tableside.ui.kit.names import name_of
from tableside.ui.kit.text import (
    CHOSEN,
    GOOD,
    KEY,
    MUTED,
    STRONG,
    Text,
    button,
    fitted,
    flowed,
    joined,
    styled,
    wrapped,
)
from tableside.ui.kit.widgets import dice

SMALL_HEIGHT, LARGE_HEIGHT = 5, 12
LARGE_WIDTH = 114
_DICE_WIDTH, _PURSE_WIDTH, _SCORE_WIDTH = 17, 19, 20
_SPENT = "$text-muted on $panel"
_A_HANDFUL = 5
_LARGE_DIE = 7
_DIE_SIZES = ((_LARGE_DIE, 14), (5, 10), (3, 7), (3, 5))
"""Each height with its width."""
_WORDY_SHOP = 38
_NO_ROLL = (0, 1)  # neither a pair nor the sum that lowers a price


@frozen()
class Tray:
    referee: Referee
    seat: int
    chosen: Die | None
    after: Mat | None
    """With the mark that is being previewed."""
    goal: Text
    standings: Text

    @property
    def mat(self) -> Mat:
        return self.referee.round.mats[self.seat]

    def small(self, width: int) -> list[Content]:
        height = SMALL_HEIGHT - 1
        shop_width = width - _DICE_WIDTH - _PURSE_WIDTH - 2
        shop = list(self._shop(shop_width, height))
        blocks = (
            centred(self._dice(_DICE_WIDTH, 3), _DICE_WIDTH),
            [fitted(self._count(kind), _PURSE_WIDTH) for kind in RESOURCES],
            [fitted(row, shop_width) for row in shop],
        )
        return [self._heading(width), *across(*blocks)]

    def large(self, widths: list[int]) -> list[Content]:
        hand, purse, shop = (width - AROUND for width in widths)
        rolls = " ".join(f"{first}·{second}" for first, second in self.referee.round.rolls[-(hand - 9) // 4 :])
        earlier = styled(f"Rolls {rolls}" if rolls else "", MUTED)
        standings = styled(self.standings)
        is_on_edge = standings.cell_length <= purse - 2
        subtitle = self._goal() or (standings if is_on_edge else "")
        boxes = (
            boxed(centred(["", *self._dice(hand, _LARGE_DIE)], hand), widths[0], "Dice", earlier, height=LARGE_HEIGHT),
            boxed(self._large_purse(purse), widths[1], self._name(purse - 4), subtitle, height=LARGE_HEIGHT),
            boxed(self._shop(shop, LARGE_HEIGHT - 2), widths[2], "Abilities and Rewards", height=LARGE_HEIGHT),
        )
        return [*across(*boxes, gap=0), *([] if is_on_edge else wrapped(standings, sum(widths)))]

    # The score

    def _name(self, room: int) -> Content:
        left = " (left)" if self.seat in self.referee.setup.absent else ""
        name = name_of(self.referee.setup.players, self.seat, room - len(left))
        return styled(f" {name}{left} ", seats.badge(self.seat))

    def _score(self, mat: Mat) -> Fraction:
        return (mat.score or self.referee.with_mat(self.seat, mat).tally(self.seat).score()).total

    def _parts(self) -> list[str]:
        """What the score is made of, such as `2 stars` and `+0.6 unused Rewards`."""
        mat = self.after or self.mat
        if mat.score:
            return []
        tally = self.referee.with_mat(self.seat, mat).tally(self.seat)
        return [
            counted(tally.stars, "star"),
            *(f"{signed(amount)} {what}" for what, amount in tally.extras().items() if amount),
        ]

    def _goal(self) -> Text:
        return joined(show(self._score(self.mat)), self.goal) if self.goal else ""

    def _heading(self, width: int) -> Content:
        now = self._score(self.mat)
        then = self._score(self.after) if self.after else now
        score = styled(show(now), STRONG) if then == now else styled(f"{show(now)}→{show(then)}", CHOSEN)
        left = joined(self._name(width // 4), " score ", score, self.goal, " ")
        right = joined(" ", self.standings) if self.standings else Content()
        own = self._parts()
        equals = f"= {' '.join(own)}"
        equals = f"({show(then)} {equals})" if self.goal else equals  # the goal stands between it and the score
        parts = styled(f"{equals} " if own[1:] else "", MUTED)
        if left.cell_length + parts.cell_length + right.cell_length < width:
            left = joined(left, parts)
        if left.cell_length + right.cell_length >= width:
            right = Content()
        return joined(left, styled(LIGHT.across * (width - left.cell_length - right.cell_length), LIGHT.style), right)

    # The resources

    def _change(self, kind: str) -> Content:
        change = self.after.purse[kind] - self.mat.purse[kind] if self.after else 0
        return styled(f"{change:+}" if change else "", CHOSEN)

    def _count(self, kind: str) -> Content:
        held, change = self.mat.purse[kind], self._change(kind)
        label = joined(coloured(SIGNS[kind]), styled(f"{held:>2} ", STRONG), f"{_named(kind, held):<9}")
        room = _PURSE_WIDTH - label.cell_length - change.cell_length
        return joined(label, coloured(SIGNS[kind] * held if held <= room else f"{SIGNS[kind] * (room - 1)}…"), change)

    def _large_purse(self, width: int) -> list[Content]:
        counts: list[Text] = []
        has_score = width >= 2 * _SCORE_WIDTH
        room = width - _SCORE_WIDTH * has_score
        for kind in RESOURCES:
            held = self.mat.purse[kind]
            number = [fitted(styled(row, COLOURS[kind]), 7, "right") for row in lettering.large_or_plain(str(held))]
            name = joined(coloured(f"{_named(kind, held)} "), self._change(kind))
            handfuls = (SIGNS[kind] * min(_A_HANDFUL, held - first) for first in range(0, held, _A_HANDFUL))
            tally = coloured("  ".join(handfuls)) if held else styled(SIGNS[kind], MUTED)
            words = [fitted(row, room - 9) for row in ("", name, tally)]
            counts += across(number, words, gap=2)
        if not has_score:
            return [*map(styled, counts), fitted(joined(*self._score_words(), between=" "), width, "right")]
        now = show(self._score(self.mat))
        parts = (styled(part, MUTED) for part in self._parts())
        score = [*(styled(row, KEY) for row in lettering.large_or_plain(now)), *self._score_words()[1:], *parts]
        return across([fitted(row, room) for row in counts], centred(score, _SCORE_WIDTH), gap=0)

    def _score_words(self) -> list[Text]:
        now = self._score(self.mat)
        then = self._score(self.after) if self.after else now
        return [styled(show(now), KEY), "score this round", styled(f"→ {show(then)}" if then != now else "", CHOSEN)]

    # The dice

    def _dice(self, width: int, tallest: int) -> list[Content]:
        """The dice of this turn. One that is used keeps its place while there is room."""
        hand = self.mat.hand
        if hand is None:
            return beside([table_dice.face(None, tallest, _SPENT)] * 2)
        every = sorted([*hand.dice, *(die for _, die in hand.placed)], key=lambda die: die.number)
        for height, die_width in (size for size in _DIE_SIZES if size[0] <= tallest):
            for shown in (every, list(hand.dice)):
                if shown and len(shown) * (die_width + 1) - 1 <= width:
                    return beside([self._die(die, die in hand.dice, die_width, height) for die in shown])
        chips = map(self._chip, hand.dice)
        return flowed(chips, width, gap=1) or [styled("No dice in hand", MUTED)]

    def _chip(self, die: Die) -> Content:
        label = f"[{die.value}]" if die == self.chosen else f" {die.value}{'*' if die.may_reuse else ' '}"
        return button(styled(label, self._style(die)), f"die {die.number}")

    def _style(self, die: Die) -> str:
        return CHOSEN if die == self.chosen else dice.FACE

    def _die(self, die: Die, is_held: bool, width: int, height: int) -> list[Content]:
        face = table_dice.face(die.value, height, self._style(die) if is_held else _SPENT)
        face = [row[1:-1] if row.cell_length > width else row for row in face]
        if not is_held:
            return [*face, fitted(styled("used", MUTED), width, "center")]
        note = " reuse" if die.may_reuse else "" if die.is_rolled else " extra"
        caption = styled(f"[{die.value}]" if die == self.chosen else str(die.value), KEY)
        if note and caption.cell_length + len(note) <= width:
            caption = joined(caption, styled(note, MUTED))
        elif die.may_reuse:
            caption = joined(caption, styled("*", KEY))  # the key that bought it
        return [button(row, f"die {die.number}") for row in (*face, fitted(caption, width, "center"))]

    # What can be bought

    def _shop(self, width: int, height: int) -> Iterator[Text]:
        rewards = self.referee.rewards
        is_listed = height >= 4 + len(rewards) or height > SMALL_HEIGHT
        abilities = self._abilities(is_wordy=is_listed and width >= _WORDY_SHOP)
        if is_listed:
            yield from abilities
        else:
            yield from (joined(fitted(left, width // 2), right) for left, right in (abilities[:2], abilities[2:]))
        room = height - (4 if is_listed else 2)
        if len(rewards) > room:
            yield from flowed((self._reward(reward, 0) for reward in rewards), width, gap=1)
            return
        lines = [[self._reward(reward, width), *explanation(self.referee.rules, reward, width)] for reward in rewards]
        is_explained = sum(map(len, lines)) <= room
        yield from (row for own in lines for row in (own if is_explained else own[:1]))

    def _abilities(self, *, is_wordy: bool) -> list[Content]:
        hand = self.mat.hand
        prices = PriceList(self.referee.rules, hand.rolled if hand else _NO_ROLL, hand.rewards if hand else ())
        copies = listed(sorted(set(hand.rolled)), "or") if hand else "a die"
        cheapest = min(map(prices.create, FACES), key=lambda price: price.total)

        def offer(terse: str, wordy: str, price: Purse, before: str = "") -> Content:
            tag = before + (str(price) if is_wordy else price_tag(price))
            tag = f"no {SIGNS[barred[0]]}" if (barred := prices.barred(price)) else tag
            words = f"{wordy:<22}{tag}" if is_wordy else f"{terse}: {tag}"
            return coloured(words, STRONG) if self.mat.purse.covers(price) and not barred else styled(words, MUTED)

        change = offer("die ±1", "Change a die by 1", prices.adjust)
        indent = "  " if is_wordy else ""
        return [
            joined(keyed("+", "", "buy up"), keyed("-", change, "buy down")),
            keyed("*", joined(indent, offer("±1, same realm", "±1, in a realm again", prices.reuse)), "buy reuse"),
            keyed("h", joined(indent, offer(f"copy {copies}", f"Copy {copies}", prices.copy)), "buy copy"),
            keyed("c", joined(indent, offer("extra die", "An extra die", cheapest, "from ")), "buy create"),
        ]

    def _reward(self, reward: str, width: int) -> Content:
        """With what it gives on this roll, if `width` allows."""
        rules, hand = self.referee.rules, self.mat.hand
        name, token = rules.reward_name(reward), f"buy {reward} reward"
        if reward in self.mat.used:
            is_active = hand is not None and reward in hand.rewards
            state = "" if not width else ", in effect" if is_active else ", used"
            return button(styled(f"{TICK} {name}{state}", GOOD if is_active else MUTED), token)
        price, rolled = rules.rewards.cards[reward].price, hand.rolled if hand else None
        effect, signs = offers.effect(rules, reward, rolled), "/".join(SIGNS[kind] for kind in RESOURCES)
        costs = (f"for {counted(price, 'resource')}, ", f"{price} {signs}, ") if price else ("",)
        texts = [cost + text for text in (effect, offers.effect(rules, reward, None)) for cost in costs]
        offer = next((f": {text}" for text in texts if len(name) + len(text) + 4 <= width), "")
        return keyed(reward_keys(rules)[reward] or " ", joined(styled(name, STRONG), offer), token)


def _named(kind: str, count: int) -> str:
    return kind[:-1] if count == 1 else kind
