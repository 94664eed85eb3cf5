"""Every hero's prospects in one position, with what the tower's place and the pawns mean to them."""

from collections.abc import Sequence
from functools import cached_property

from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.computer import features, prospects
from tableside.games.dice_forge.computer.features import Weights
from tableside.games.dice_forge.computer.prospects import Prospects
from tableside.games.dice_forge.computer.yields import priced
from tableside.games.dice_forge.ruleset import ISLANDS, Feat
from tableside.games.dice_forge.state import State

_RIVALRY = 0.8  # what an opponent's glory counts for beside one's own


class AllProspects:
    def __init__(self, state: State, weights: Weights, has_begun: bool | None = None) -> None:
        self.state = state
        self.has_begun = not prospects.is_blessing_everyone(state) if has_begun is None else has_begun
        taken = [key for hero in state.heroes for key, _ in hero.cards]
        self.left = {key: len(state.heroes) - taken.count(key) for key in state.feats}
        self.cards: dict[int, list[tuple[str, Feat]]] = {island: [] for island in ISLANDS}
        """Those that are left on each island."""
        for key, count in self.left.items():
            if count > 0:
                feat = state.rules.feats[key]
                self.cards[feat.island].append((key, feat))
        self.kind = features.WITH_TOWER if state.tower and self.cards[state.tower] else features.WITHOUT_TOWER
        self._rows, self._prospects = weights[self.kind], dict[int, Prospects]()
        self.present = state.present
        self._tower_worths: dict[int, float] = {}

    def prospects(self, seat: int) -> Prospects:
        if seat not in self._prospects:
            self._prospects[seat] = prospects.of(self.state, seat, self._rows, self.has_begun)
        return self._prospects[seat]

    @cached_property
    def next_seat(self) -> int:
        state = self.state
        if not self.has_begun:
            return state.seat
        return next((seat for seat in self.present if seat > state.seat), self.present[0])

    def share(self, seat: int, other: int) -> float:
        """What one glory of `other` is worth to `seat`."""
        return 1 if other == seat else -_RIVALRY / max(1, len(self.present) - 1)

    def costs(self, island: int | None) -> list[Goods]:
        return [feat.cost for _, feat in self.cards[island]] if island else []

    def access(self, seat: int, island: int | None, reserve: Sequence[int] | None = None) -> float:
        """The chance that the hero could fight there at their next turn."""
        return self.prospects(seat).access(reserve or self.state.heroes[seat].reserve, self.costs(island))

    def placed(self, seat: int, reserve: Sequence[int]) -> list[float]:
        """The measures that are named in `features.PLACED`."""
        tower, pawn, standing = self.state.tower, self.state.heroes[seat].pawn, self.prospects(seat).standing
        access, is_next = self.access(seat, tower, reserve), seat == self.next_seat
        may_be_ousted = pawn is not None and not is_next and standing.blessings > 0 and bool(self.cards[pawn])
        measures = [access * is_next, access * (not is_next), may_be_ousted, may_be_ousted and pawn == tower]
        if not standing.turns:
            return [*measures, 0, 0, 0, 0, 0]
        best = (
            features.best_card(cards, reserve[n], features.income_before(standing, n), standing.cards.holds[n])
            for n, (_, cards) in enumerate(self._stocks, 1)
        )
        return [*measures, len(self.present) - 2, *(glory for glory, _ in self._stocks), *best]

    @cached_property
    def _stocks(self) -> list[tuple[float, tuple[tuple[int, int], ...]]]:
        """For sun and for moon: tens of glory on the cards for each player, and each card's price and glory."""
        cards, stocks = [card for island in self.cards.values() for card in island], []
        for n in (1, 2):
            own = [(key, feat) for key, feat in cards if feat.cost[n]]
            glory = sum(self.left[key] * feat.glory * feat.cost[n] / sum(feat.cost) for key, feat in own)
            prices = tuple((feat.cost[n], feat.glory) for _, feat in own if feat.cost[n] == sum(feat.cost))
            stocks.append((glory / 10 / len(self.present), prices))
        return stocks

    def to_come(self, seat: int, reserve: Sequence[int]) -> float:
        """The glory of the hero's later turns and blessings."""
        own = self.prospects(seat)
        return own.base + own.of_reserve(*reserve[:3]) + priced(self.placed(seat, reserve), own.row.placed)

    def of_tower_at(self, island: int) -> float:
        """What it is worth to the player in turn that the others find the tower there."""
        if island not in self._tower_worths:
            seat = self.state.seat
            self._tower_worths[island] = sum(
                self.share(seat, other) * self.access(other, island) * self.of_access(other)
                for other in self.present
                if other != seat
            )
        return self._tower_worths[island]

    def of_access(self, seat: int) -> float:
        """What it is worth to a hero to be sure of a fight, if the tower stays."""
        return self.prospects(seat).row.placed[0 if seat == self.next_seat else 1]

    def of_ousting(self, island: int) -> float:
        """To the player in turn, who gives a blessing to whoever stands there."""
        seat, worth = self.state.seat, 0.0
        for other in self.present:
            if other != seat and self.state.heroes[other].pawn == island:
                theirs = self.prospects(other)
                blessing = priced(theirs.standing.dice.mean, theirs.prices) + theirs.standing.cards.ousting
                worth += self.share(seat, other) * blessing
        return worth
