"""What the cards do."""

import itertools
from collections.abc import Sequence
from typing import Any

from tableside.engine import FrozenMap, frozen, replace
from tableside.games.dice_forge.components import faces
from tableside.games.dice_forge.components.faces import in_words
from tableside.games.dice_forge.components.goods import NOTHING, Goods
from tableside.games.dice_forge.moves import Borrow, Give, Pass
from tableside.games.dice_forge.rules import ousting
from tableside.games.dice_forge.rules.gaining import Gaining
from tableside.games.dice_forge.rules.losing import Losing
from tableside.games.dice_forge.rules.rolling import ChoosingDie, Receiving, Rolling
from tableside.games.dice_forge.rules.sanctuary import Forging
from tableside.games.dice_forge.ruleset import TRITON_WAITS, Blessings, Feat, Forge, Gain, PerForged, Plain
from tableside.games.dice_forge.state import State, Task


def perform(state: State, key: str) -> State:
    """Ousting comes before the card's effect, so a Bear does not score for its own arrival."""
    feat, seat = state.rules.feats[key], state.seat
    state = state.paying(seat, feat.cost, feat.name)
    state = ousting.arrive(state.first(ApplyingFeat(seat, key)) if feat.when == "taken" else state, feat.island)
    return state.with_hero(seat, cards=(*state.hero.cards, (key, state.round)))


def price_of_use(feat: Feat) -> Goods:
    return feat.effect.price if isinstance(feat.effect, Gain) else NOTHING


def uses_left(state: State, key: str) -> int:
    """How often the player in turn can still use the card."""
    when = state.rules.feats[key].when
    used = state.turn.used if when == "reinforcement" else state.hero.spent
    return 0 if when == "taken" else state.hero.feats.count(key) - used.count(key)


def use_objection(state: State, key: str) -> str | None:
    feat, name = state.rules.feats[key], state.players[state.seat]
    if key not in state.hero.feats:
        return f"{name} has no {feat.name}."
    if feat.when == "taken":
        return f"{feat.name} is not used now. {feat.text}".strip()
    if uses_left(state, key) <= 0:
        return f"Each {feat.name} is used once{' a turn' if feat.when == 'reinforcement' else ''}."
    if feat.when == "reinforcement" and state.turn.actions:
        return "Reinforcements come before the action."
    if not state.hero.reserve.covers(price := price_of_use(feat)):
        return f"Using {feat.name} costs {price.in_words}."
    return None


def usable(state: State) -> list[str]:
    held = dict.fromkeys(key for key in state.hero.feats if state.rules.feats[key].when != "taken")
    return [key for key in held if not use_objection(state, key)]


def usable_at_any_moment(state: State) -> list[str]:
    """Cards such as Triton, which the player in turn may use even while something else is being settled."""
    if not state.on_screen or state.in_turn is None or TRITON_WAITS in state.rules.old_rules:
        return []
    return [key for key in usable(state) if state.rules.feats[key].when == "once"]


def use(state: State, key: str) -> State:
    if state.rules.feats[key].when == "reinforcement":
        state = state.with_turn(used=(*state.turn.used, key))
    else:
        state = state.with_hero(state.seat, spent=(*state.hero.spent, key))
    return state.first(ApplyingFeat(state.seat, key))


@frozen()
class ApplyingFeat(Task[Pass]):
    """A card's effect, worked out when its moment has come."""

    moves = (Pass,)

    feat: str

    def text(self, state: State) -> str:
        return state.rules.feats[self.feat].text

    def choices(self, state: State) -> Sequence[Pass]:
        return [Pass()]

    def resolve(self, state: State, move: Pass) -> State:
        feat = state.rules.feats[self.feat]
        return state.paying(self.seat, price_of_use(feat), feat.short).first(*self._tasks(state, feat))

    def _tasks(self, state: State, feat: Feat) -> Sequence[Task[Any]]:
        seat, purpose = self.seat, f"for the {feat.short}"
        others = state.around_from(seat)[1:]
        match feat.effect:
            case Gain(gives=gives):
                return [Gaining(seat, gives.options, feat.short)]
            case PerForged(gives=gives):
                return [Gaining(seat, (gives.times(state.heroes[seat].forged),), feat.short)]
            case Blessings(count=count, minor=True, converts=converts):
                return [ChoosingDie(seat, count, Receiving(seat, feat.short, FrozenMap(converts)))]
            case Blessings(count=count, converts=converts):
                return [Rolling(seat, purpose), Receiving(seat, feat.short, FrozenMap(converts))] * count
            case Forge(faces=given, one_each=one_each):
                left = tuple(face for face in given if not (one_each and face in state.taken))
                return [Forging(seat, left)] if left else []
            case Plain(kind="curse"):
                return [
                    *(Rolling(other, purpose) for other in others),
                    *(Losing(other, feat.short) for other in others),
                ]
            case Plain(kind="borrow"):
                return [*(Rolling(other, purpose, is_applied=False) for other in others), Borrowing(seat, feat.short)]
            case Plain(kind="boar"):
                free = [colour for colour in state.rules.special.boars if colour not in state.boars]
                return [Giving(seat, colour) for colour in free[:1]]
        return []


@frozen()
class Borrowing(Task[Borrow]):
    """The Satyrs' choice of two opponents' faces."""

    moves = (Borrow,)

    reason: str

    def text(self, state: State) -> str:
        return f"{state.players[self.seat]} chooses two of the others' dice to gain"

    def choices(self, state: State) -> Sequence[Borrow]:
        shown = sorted(self._shown(state), key=lambda face: (-face.worth, face.text))
        return [Borrow(*pair) for pair in dict.fromkeys(itertools.combinations(shown, 2))]

    def objection(self, state: State, move: Borrow) -> str | None:
        if (move.first, move.second) in itertools.permutations(shown := self._shown(state), 2):
            return None
        return f"Choose two dice among {in_words(shown)}."

    def resolve(self, state: State, move: Borrow) -> State:
        return state.first(Receiving(self.seat, self.reason, is_blessing=False, faces=(move.first, move.second)))

    def _shown(self, state: State) -> list[faces.Face]:
        return [face for seat in state.around_from(self.seat)[1:] for face in state.showing[seat]]


@frozen()
class Giving(Task[Give]):
    """The Tenacious Boar's choice of an opponent."""

    moves = (Give,)

    colour: str

    def text(self, state: State) -> str:
        return f"{state.players[self.seat]} names the opponent who forges the {self.colour} boar"

    def choices(self, state: State) -> Sequence[Give]:
        others = state.around_from(self.seat)[1:]
        return [Give(seat) for seat in sorted(others, key=lambda seat: seat in state.setup.absent)]

    def objection(self, state: State, move: Give) -> str | None:
        return "The boar goes to an opponent." if move.player == self.seat else None

    def resolve(self, state: State, move: Give) -> State:
        owned = replace(state, boars=state.boars.setting(self.colour, self.seat))
        return owned.first(Forging(move.player, (faces.parse(f"boar-{self.colour}"),)))
