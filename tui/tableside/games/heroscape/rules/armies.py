"""Armies: bringing one, drafting, and what is remembered of them."""

from collections import Counter
from collections.abc import Mapping

from tableside.engine import Define, Refusal, Source, WrongStep, define, folded, one_of, replace, words_of
from tableside.games.heroscape.rules import army_list, collection, rounds
from tableside.games.heroscape.state import State

_LONGEST_ID = 80


def objection(state: State, seat: int, cards: Mapping[str, int]) -> str | None:
    return _over_budget(state, seat, cards) or army_list.repeated_unique(state.rules, cards)


def may_bring(state: State, seat: int) -> bool:
    """Once the battle has begun, only someone who was away while the armies were chosen."""
    return not (state.has_begun and state.as_built[seat])


def bringers(state: State) -> list[int]:
    """Who is offered the choice of an army. A count needs the armies of those who have left too."""
    return [seat for seat in (state.seats if state.tracks_part else state.present) if may_bring(state, seat)]


def bringing_objection(state: State, seat: int, cards: Mapping[str, int]) -> str | None:
    if not may_bring(state, seat):
        raise WrongStep(f"The battle has begun, so {state.players[seat]}'s army stays. Amend its entry to correct it.")
    return objection(state, seat, cards)


def pick_objection(state: State, card: str) -> str | None:
    """Why a card cannot be drafted. A repeat that was overruled earlier does not block other cards."""
    rules, cards = state.rules, with_card(state, state.seat, card)
    namesakes = {key: count for key, count in cards.items() if rules.cards[key].name == rules.cards[card].name}
    return _over_budget(state, state.seat, cards) or army_list.repeated_unique(rules, namesakes)


def _over_budget(state: State, seat: int, cards: Mapping[str, int]) -> str | None:
    rules, budget = state.rules, state.budget(seat)
    if (points := army_list.points(rules, cards)) > budget:
        parts = " + ".join(
            f"{rules.cards[card].points * count} {rules.cards[card].title}" for card, count in cards.items()
        )
        return f"{parts} = {points}, which is {points - budget} over {state.players[seat]}'s budget of {budget}."
    return None


def bringing(state: State, seat: int, cards: Mapping[str, int]) -> State:
    unchanged = [unit for unit in state.armies[seat] if cards.get(unit.id) == unit.copies]
    state = state.with_army(seat, cards)
    if state.tracks_part:  # cards are added as they are needed, so the others keep their wounds
        for unit in unchanged:
            state = state.with_unit(seat, unit)
        return replace(state, counted_seats=state.counted_seats - {seat})
    return state if state.without_an_army or state.has_begun else rounds.begin(state, state.round)


def with_card(state: State, seat: int, card: str) -> Counter[str]:
    return Counter(state.cards(seat)) + Counter([card])


def affordable(state: State, seat: int, cards: Mapping[str, int]) -> list[str]:
    """The cards that could be added."""
    every = state.rules.cards
    left = state.budget(seat) - army_list.points(state.rules, cards)
    uniques = {every[card].name for card in cards if every[card].rarity == "unique"}
    return [key for key, card in every.items() if 0 < card.points <= left and card.name not in uniques]


def to_deal(state: State, seat: int, cards: Mapping[str, int]) -> list[str]:
    """The cards that the app may add, to a sample army or in a draft."""
    return collection.to_deal(state, seat, cards, affordable(state, seat, cards))


def start_draft(state: State) -> State:
    """Begin the draft. A player who has brought an army keeps it, and sits the draft out."""
    return replace(state, phase="draft-roll", tied=(), passed=frozenset(s for s in state.seats if state.armies[s]))


def drafting_on(state: State) -> State:
    """Pass the draft to the next player who has neither passed nor run out of points."""
    picking = [
        s
        for s in state.present
        if s not in state.passed and (not state.armies[s] or affordable(state, s, state.cards(s)))
    ]
    if not picking:
        return rounds.begin(replace(state, was_drafted=True), state.round)
    while state.seat not in picking:
        state = replace(state, step=state.step + 1)
    return state


def roll_won_by(state: State, seat: int) -> State:
    state = rounds.won_by(state, seat)
    return drafting_on(state) if state.phase == "draft" else state


def last_army(state: State, seat: int) -> Mapping[str, int] | None:
    """The player's last army, if this game has its cards."""
    for army in reversed(state.rules.armies.values()):
        if folded(army.player) == folded(state.players[seat]):
            try:
                cards = army_list.read(state.rules, army.list).cards
            except Refusal:
                return None
            # A card that is switched off must not be taken for a typo of another.
            return cards if army_list.written(cards) == army.list else None
    return None


def fitting_last_army(state: State, seat: int) -> Mapping[str, int] | None:
    last = last_army(state, seat)
    return last if last and not objection(state, seat, last) else None


def usual_army(state: State, seat: int, rng: Source) -> Mapping[str, int]:
    return fitting_last_army(state, seat) or sample_army(state, seat, rng)


def sample_army(state: State, seat: int, rng: Source) -> Mapping[str, int]:
    cards: Counter[str] = Counter()
    while options := [card for card in to_deal(state, seat, cards) if cards[card] < army_list.MOST_COPIES]:
        again = [card for card in options if card in cards]
        cards[one_of(again if again and rng.random() < 0.5 else options, rng)] += 1
    return cards or {min(state.rules.cards, key=lambda card: state.rules.cards[card].points): 1}


def to_remember(state: State) -> list[Define]:
    if state.phase in ("draft-roll", "draft"):
        return []
    lists = (army_list.written({unit.id: unit.copies for unit in army}) for army in state.as_built)
    return [
        define(f"armies.{folded(name)[:_LONGEST_ID]}", player=name, list=cards)
        for name, cards in zip(state.players, lists, strict=True)
        if cards and words_of(name)
    ]
