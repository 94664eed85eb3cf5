"""A quick estimate of what each action that is left in the turn would add."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tableside.engine import Move
from tableside.games.dice_forge.components.faces import Face
from tableside.games.dice_forge.components.goods import Goods
from tableside.games.dice_forge.computer import yields
from tableside.games.dice_forge.computer.all_prospects import AllProspects
from tableside.games.dice_forge.moves import Buy, End, Fight, Perform
from tableside.games.dice_forge.rules import sanctuary, tower
from tableside.games.dice_forge.ruleset import ISLANDS, Feat

_ANYWHERE = 0  # for a tower that is about to be moved


class _Basket(NamedTuple):
    gold: int
    worth: float
    faces: tuple[Face, ...]


class TurnEstimate:
    """Each value holds the reserve that is left, so that all of them compare with `rest`."""

    def __init__(self, table: AllProspects) -> None:
        self._table, self._state = table, table.state
        self._own = table.prospects(table.state.seat)
        self._extra, self._prize = table.state.rules.play.extra_action, tower.prize(table.state)
        self._arrivals: dict[int, float] = {}
        self._feats: dict[tuple[int, Goods], tuple[float, Goods]] = {}

    def rest(self, reserve: Goods) -> float:
        return self._own.of_reserve(reserve[0], reserve[1], reserve[2]) + reserve[3]

    def options(self, reserve: Goods, place: int | None) -> Iterator[tuple[float, Move]]:
        """Each way to go on, with the tower on the island `place`. An offering is named by its first face."""
        turn = self._state.turn
        yield self.rest(reserve), End()
        if turn.unlocked:
            for key, feat in self._table.cards[turn.unlocked]:
                if reserve.covers(feat.cost) and turn.unlocked != place:
                    yield self._own.of_card(feat) + self._after(reserve.minus(feat.cost), place, key), Perform(key)
        if turn.offering:
            for basket in self._best_baskets(reserve):
                left = reserve._replace(gold=reserve.gold - basket.gold)
                yield basket.worth + self._after(left, place), Buy(basket.faces[0])
        if turn.actions > 1 or (turn.actions and not turn.has_extra and not reserve.covers(self._extra)):
            return
        is_last = turn.actions > 0
        reserve = reserve.minus(self._extra) if is_last and not turn.has_extra else reserve
        for key, feat in self._open_cards(reserve, place):
            if feat.island != turn.unlocked:
                left = reserve.minus(feat.cost)
                later = self.rest(left) if is_last else self._second(left, place, key)
                yield self._own.of_card(feat) + self._arrival(feat.island) + later, Perform(key)
        for basket in () if turn.offering else self._best_baskets(reserve):
            left = reserve._replace(gold=reserve.gold - basket.gold)
            later = self.rest(left) if is_last else self._second(left, place, may_buy=False)
            yield basket.worth + later, Buy(basket.faces[0])
        if place and self._can_fight(reserve, place):
            yield self._arrival(place) + self.fight(reserve, place, is_last), Fight()

    def best(self, reserve: Goods, place: int | None) -> float:
        return max(value for value, _ in self.options(reserve, place))

    def islands(self, reserve: Goods) -> list[tuple[float, int]]:
        """The worth of moving the beaten tower to each island, the best first."""
        table, turn = self._table, self._state.turn
        goes_on = turn.actions < 2 and reserve.covers(self._extra)
        found = [
            (
                table.of_tower_at(island) + table.of_ousting(island) + (self.best(reserve, island) if goes_on else 0),
                island,
            )
            for island in ISLANDS
            if island != self._state.tower
        ]
        return sorted(found, key=lambda each: (-round(each[0], 6), each[1]))

    def fight(self, reserve: Goods, island: int, is_last: bool) -> float:
        """From the roll on. A further action is judged after the likeliest win, and after a loss."""
        worth = chance = likeliest = 0.0
        typical = reserve
        for odds, ways in self._tolls:
            for way in ways:
                if reserve.covers(way):
                    value, left = self._feat_on(island, reserve.minus(way))
                    worth, chance = worth + odds * value, chance + odds
                    if odds > likeliest:
                        likeliest, typical = odds, left
                    break
        if not chance:
            return self.rest(reserve) if is_last else self._second(reserve, island)
        worth += chance * (self._prize + self._safest - self._table.of_tower_at(self._state.tower or island))
        if is_last:
            return worth + (1 - chance) * self.rest(reserve)
        typical = typical._replace(glory=typical.glory + self._prize)
        further = self._second(typical, _ANYWHERE, barred=island) - self.rest(typical)
        return worth + chance * further + (1 - chance) * self._second(reserve, island)

    def _after(self, reserve: Goods, place: int | None, taken: str = "") -> float:
        turn = self._state.turn
        return self.rest(reserve) if turn.actions > 1 else self._second(reserve, place, taken, not turn.offering)

    def _second(
        self, reserve: Goods, place: int | None, taken: str = "", may_buy: bool = True, barred: int = 0
    ) -> float:
        """With the best extra action, if one is worth its price."""
        best = self.rest(reserve)
        if not reserve.covers(self._extra):
            return best
        reserve, best_card = reserve.minus(self._extra), (-1e9, 0)
        for key, feat in self._open_cards(reserve, place):
            if key != taken or self._table.left[key] > 1:
                value = self._own.of_card(feat) + self._arrival(feat.island) + self.rest(reserve.minus(feat.cost))
                best = max(best, value)
                if feat.island != barred:
                    best_card = max(best_card, (value, feat.island))
        for basket in self._best_baskets(reserve)[:1] if may_buy else ():
            best = max(best, basket.worth + self.rest(reserve._replace(gold=reserve.gold - basket.gold)))
        island = best_card[1] if place == _ANYWHERE else place
        if island and self._can_fight(reserve, island):
            # The first fight has been credited with the tower's last place.
            twice = self._safest - self._table.of_tower_at(self._state.tower or island) if place == _ANYWHERE else 0
            best = max(best, self._arrival(island) + self.fight(reserve, island, is_last=True) - twice)
        return best

    def _open_cards(self, reserve: Goods, place: int | None) -> list[tuple[str, Feat]]:
        gold, sun, moon, glory = reserve
        return [
            (key, feat)
            for key, feat, cost in self._all_cards
            if cost[1] <= sun and cost[2] <= moon and cost[0] <= gold and cost[3] <= glory and feat.island != place
        ]

    def _can_fight(self, reserve: Goods, island: int) -> bool:
        return any(reserve.covers(feat.cost) for _, feat in self._table.cards[island])

    def _feat_on(self, island: int, reserve: Goods) -> tuple[float, Goods]:
        """With the best card there or with none, and the reserve that is then left."""
        if (island, reserve) not in self._feats:
            best = self.rest(reserve), reserve
            for _, feat in self._table.cards[island]:
                if reserve.covers(feat.cost):
                    left = reserve.minus(feat.cost)
                    best = max(best, (self._own.of_card(feat) + self.rest(left), left))
            self._feats[island, reserve] = best
        return self._feats[island, reserve]

    def _arrival(self, island: int) -> float:
        if island not in self._arrivals:
            ousting = self._table.of_ousting(island)
            self._arrivals[island] = ousting and ousting + self._own.standing.cards.ousting
        return self._arrivals[island]

    def _best_baskets(self, reserve: Goods) -> list[_Basket]:
        """The best offering, and the best that begins with another face."""
        if not reserve.gold:
            return []
        golds = self._own.curves[0]
        fitting = [basket for basket in self._baskets if basket.gold <= reserve.gold]
        fitting.sort(key=lambda basket: -basket.worth - golds[min(reserve.gold - basket.gold, len(golds) - 1)])
        return [*fitting[:1], *[basket for basket in fitting if basket.faces[0] != fitting[0].faces[0]][:1]]

    def faces(self) -> list[tuple[Face, int, float]]:
        """Each face that could join the offering and is worth forging, with its price and worth. The dearest first."""
        own, state = self._own, self._state
        if not own.places or not own.standing.blessings:
            return []
        given_up = own.of_face(own.places[0][1])
        found = [
            (face, gold, (own.of_face(face) - given_up) if face.kind == "goods" else own.of_forging([face]))
            for face, gold in reversed(sanctuary.on_offer(state).items())
            if gold <= max(state.hero.reserve.gold, own.standing.cards.holds.gold) and face not in state.turn.offering
        ]
        return [each for each in found if each[2] > 0]

    @cached_property
    def _baskets(self) -> list[_Basket]:
        """The best set of faces for each amount of gold."""
        most = self._state.hero.reserve.gold
        best = {0: _Basket(0, 0, ())}
        for face, price, worth in self.faces():
            for gold, so_far, faces in list(best.values()):
                if gold + price <= most and so_far + worth > (best[gold + price].worth if gold + price in best else 0):
                    best[gold + price] = _Basket(gold + price, so_far + worth, (*faces, face))
        return [basket for basket in best.values() if basket.faces]

    @cached_property
    def _all_cards(self) -> list[tuple[str, Feat, Goods]]:
        return [(key, feat, feat.cost) for cards in self._table.cards.values() for key, feat in cards]

    @cached_property
    def _tolls(self) -> tuple[tuple[float, tuple[Goods, ...]], ...]:
        return yields.tolls(self._own.special, self._own.dice)

    @cached_property
    def _safest(self) -> float:
        table = self._table
        return max(table.of_tower_at(island) for island in ISLANDS if table.cards[island] or island == ISLANDS[0])
