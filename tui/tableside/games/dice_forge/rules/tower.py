"""The fight against the Dice Tower."""

from collections.abc import Sequence

from tableside.engine import Move, WrongStep, frozen, listed, replace
from tableside.games.dice_forge.components.faces import in_words
from tableside.games.dice_forge.components.goods import Goods, total
from tableside.games.dice_forge.moves import Fight, MoveTower, Paid, Pass, Pay, Use
from tableside.games.dice_forge.rules import feats, gaining, ousting
from tableside.games.dice_forge.rules.losing import Owing
from tableside.games.dice_forge.rules.rolling import Rolling
from tableside.games.dice_forge.ruleset import ISLANDS, Gain, Room
from tableside.games.dice_forge.state import TOWER, State, Task, reserve_names

_REASON = "Dice Tower"


def prize(state: State) -> int:
    return state.rules.tower.glory if state.rules.tower else 0


def prices(state: State) -> list[Goods]:
    """The prices of the cards that are left on the tower's island."""
    return [state.rules.feats[feat].cost for feat in state.on_island(state.tower or 0) if state.left(feat) > 0]


def largest_reserve(state: State) -> Goods:
    """The gold, sun and moon that a player with every Chest could hold."""
    chests = (feat.effect.holds for feat in state.rules.feats.values() if isinstance(feat.effect, Room))
    return state.rules.play.holds.plus(total(chests).times(len(state.players)))


def objection(state: State, seat: int, reserve: Goods | None) -> str | None:
    """Why the fight is not allowed. Without the reserve or the tower's island, the table has checked the price."""
    if reserve is None or not state.known_tower or any(map(reserve.covers, costs := prices(state))):
        return None
    if not costs:
        return f"No card is left on island {state.tower}, so there is nothing to fight for."
    needed = listed(dict.fromkeys(cost.in_words for cost in sorted(costs, key=lambda cost: cost.worth)), "or")
    return f"To fight, {state.players[seat]} must be able to afford a card on island {state.tower}: {needed}."


def fight(state: State, seat: int, reserve: Goods | None) -> State:
    rolling = state.first(Rolling(seat, "against the tower"), Toll(seat))
    if state.on_screen:
        return ousting.arrive(rolling, state.tower or 0)
    if reserve is None:
        return state.first(Asking(seat))
    return (
        rolling.knowing(*reserve_names(seat))
        .with_reserve(seat, reserve, "as counted")
        .with_news(before_the_roll(state))
    )


def is_refereed(state: State, seat: int) -> bool:
    """Whether that player's roll against the tower is still to be judged."""
    return any(isinstance(task, Toll) and task.seat == seat for task in state.agenda)


def fighter(state: State) -> int | None:
    """Whose fight is under way."""
    return next((task.seat for task in state.agenda if isinstance(task, Asking | Toll | Moving)), None)


def with_help(state: State) -> set[Goods]:
    """Each reserve that the player in turn could have after using cards such as Triton, or none of them."""
    reserves = {state.hero.reserve}
    for key in _helpers(state):
        if isinstance(effect := state.rules.feats[key].effect, Gain):
            for _ in range(feats.uses_left(state, key)):
                paid = [reserve.minus(effect.price) for reserve in reserves if reserve.covers(effect.price)]
                reserves |= gaining.outcomes(state, paid, effect.gives.options)
    return reserves


def _helpers(state: State) -> list[str]:
    return [key for key in feats.usable(state) if state.rules.feats[key].when == "once"]


def before_the_roll(state: State) -> str:
    unchecked = "" if state.known_tower else "Only a player who can afford a card on the tower's island may fight. "
    return f"{unchecked}First oust any pawn on the portal. Paying all of the roll earns {prize(state)} glory."


def _won(state: State, seat: int) -> State:
    state = state.gaining(seat, Goods(glory=prize(state)), _REASON).with_hero(seat, wins=state.heroes[seat].wins + 1)
    return state.with_turn(unlocked=state.known_tower) if seat == state.in_turn else state


@frozen()
class Asking(Task[Paid | Fight]):
    """A fight that the table judges. A table in doubt can still give the reserve."""

    moves = (Paid, Fight)
    always_asks = True

    @property
    def lapses(self) -> bool:
        return True

    def text(self, state: State) -> str:
        return f"Can {state.players[self.seat]} pay everything that the dice show"

    def reminders(self, state: State) -> Sequence[str]:
        return [before_the_roll(state)]

    def choices(self, state: State) -> Sequence[Paid | Fight]:
        return [Paid("yes"), Paid("no"), *(Fight(**price._asdict()) for price in prices(state)[:1])]

    def usual(self, state: State) -> Sequence[Move]:
        return []

    def objection(self, state: State, move: Paid | Fight) -> str | None:
        if isinstance(move, Paid):
            return None
        if move.reserve is None:
            raise WrongStep("The fight has begun. Say whether it was paid, or give the reserve: fight gold=3 sun=2.")
        return objection(state, self.seat, move.reserve)

    def resolve(self, state: State, move: Paid | Fight) -> State:
        if isinstance(move, Fight):
            return fight(state, self.seat, move.reserve)
        name = state.players[self.seat]
        if move.answer == "no":
            return state.with_news(f"The tower stays. {name} pays nothing and loses the action, but not the turn.")
        return _won(state, self.seat).with_news(f"{name} gains {prize(state)} glory.").first(Moving(self.seat))


@frozen()
class Toll(Owing):
    """Paying the tower's roll: all of it or nothing. Whoever can pay it must."""

    moves = (Pay, Use, Pass)

    def text(self, state: State) -> str:
        rolled = f"{state.players[self.seat]} rolled {in_words(self.faces)}"
        return f"{rolled}, and chooses how to pay" if self._payable(state) else f"{rolled}, and needs a card's help"

    def choices(self, state: State) -> Sequence[Pay | Use | Pass]:
        """A card is offered only where it could open a way to pay."""
        payable, helped = self._payable(state), with_help(state)
        opens_a_way = any(more.covers(way) for way in self.ways(state) if way not in payable for more in helped)
        cards = [Use(key) for key in _helpers(state)] if opens_a_way else []
        return [*map(Pay, payable), *cards] if payable else [Pass(), *cards]

    def spell_out(self, state: State, move: Pay | Use | Pass) -> Pay | Use | Pass:
        if not isinstance(move, Pay) or move.goods in (ways := list(self.ways(state))):
            return move
        among_payable = gaining.meant(move.goods, self._payable(state))
        return Pay(among_payable if among_payable in ways else gaining.meant(move.goods, ways))

    def objection(self, state: State, move: Pay | Use | Pass) -> str | None:
        if isinstance(move, Use):
            if not state.on_screen:
                raise WrongStep("At the table, count what a card gives in the reserve that you enter for the fight.")
            return feats.use_objection(state, move.feat)
        if isinstance(move, Pass):
            return "A roll that can be paid must be." if self._payable(state) else None
        lacking = move.goods.minus(state.heroes[self.seat].reserve)
        if move.goods in self.ways(state) and any(lacking):
            return f"The tower is paid in full or not at all, and {lacking.in_words} is lacking."
        return self.not_a_way(state, move)

    def resolve(self, state: State, move: Pay | Use | Pass) -> State:
        name = state.players[self.seat]
        if isinstance(move, Use):
            return feats.use(state.first(self), move.feat)
        if isinstance(move, Pass):
            costs = in_words(list(self.ways(state))[:3], "or")
            return state.with_news(f"{name} cannot pay {costs}, so pays nothing and loses the action.")
        state = state.with_news(f"{name} pays {move.goods.in_words} and gains {prize(state)} glory.")
        return _won(self.pay(state.first(Moving(self.seat)), move.goods, "paid to the tower"), self.seat)

    def _payable(self, state: State) -> list[Goods]:
        return [way for way in self.ways(state) if state.heroes[self.seat].reserve.covers(way)]


@frozen()
class Moving(Task[MoveTower]):
    moves = (MoveTower,)

    @property
    def lapses(self) -> bool:
        return True

    def text(self, state: State) -> str:
        return f"{state.players[self.seat]} moves the tower to another island"

    def choices(self, state: State) -> Sequence[MoveTower]:
        return [MoveTower(island) for island in ISLANDS if island != state.known_tower]

    def usual(self, state: State) -> Sequence[Move]:
        return []

    def objection(self, state: State, move: MoveTower) -> str | None:
        return "A beaten tower moves to another island." if move.island == state.known_tower else None

    def resolve(self, state: State, move: MoveTower) -> State:
        if not state.on_screen:
            fought_on = f"island {state.tower}" if state.known_tower else "the island that it left"
            feat = f"{state.players[self.seat]} may then take a card on {fought_on}"
            state = state.with_news(
                f"A pawn on {state.rules.island_name(move.island)} is ousted and takes a blessing. {feat}."
            )
        return ousting.clear(replace(state.knowing(TOWER), tower=move.island), move.island)
