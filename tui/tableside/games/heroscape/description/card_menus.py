"""Questions about the cards in play: reinforcements, wounds, thin ice and survivors."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from tableside.engine import Item, Menu, NumberQuestion, Reply, ask, counted, replace
from tableside.games.heroscape.description import phrases
from tableside.games.heroscape.description.questions import card_items, how_many, player_items, which_figure
from tableside.games.heroscape.moves import (
    SIZES,
    HandOver,
    Heal,
    Ice,
    Lose,
    Pass,
    Reinforce,
    Revive,
    Spirit,
    ThinIce,
    Wound,
)
from tableside.games.heroscape.rules import casualties, rounds, survivors, transfers
from tableside.games.heroscape.state import Held, State
from tableside.games.heroscape.story.phrases import copies

# Reinforcements


def reinforcing(state: State, free: int | None = None, chosen: tuple[str, ...] = ()) -> Reply:
    """One card after another, until no more may enter."""
    seat, items = state.seat, []
    for number, (owner, card) in enumerate(state.held, 1):
        move = Reinforce(seat, (*chosen, card), free=free)
        if owner == seat and not rounds.reinforce_objection(state, move):
            facts = state.unit(seat, card).card
            label = f"{facts.name}, on {counted(facts.spaces, 'space')}"
            items.append(Item(number, label, partial(reinforcing, state, free, move.cards)))
    if chosen:
        items.append(Item(0, f"Only {copies(state, Counter(chosen))}", Reinforce(seat, chosen, free=free)))
    return ask("Which card enters with it?" if chosen else "Which card enters?", items) if items else Pass()


def free_spaces(state: State) -> Reply:
    most = state.scenario.reinforcements.spaces if state.scenario.reinforcements else 0
    return NumberQuestion("How many start spaces are free?", partial(reinforcing, state), most, usual=state.free_spaces)


# Wounds, losses and thin ice


def casualty(state: State) -> Reply:
    return ask("Which card?", card_items(state, survivors.placed(state), partial(_what_happens, state)))


def _what_happens(state: State, held: Held) -> Reply:
    unit, items = state.unit(*held), []
    full, fallen = unit.card.life, len(unit.lives) - unit.standing

    def wounding(figure: int | None, life: int) -> Reply:
        return how_many("How many wounds?", life, partial(Wound, *held, figure=figure))

    def healing(figure: int | None, life: int) -> Reply:
        return how_many("How many wounds heal?", full - life, partial(Heal, *held, figure=figure))

    if unit.standing and full > 1:
        items.append(Item(1, "Wounds", partial(which_figure, state, held, wounding)))
    if unit.standing:
        losing = partial(how_many, "How many figures are lost?", unit.standing, partial(Lose, *held))
        items.append(Item(2, "Figures are lost" if unit.lives[1:] else "It is destroyed", losing))
    if unit.standing:
        icy = partial(which_figure, state, held, lambda figure, life: _on_ice(state, Ice(*held, figure=figure)))
        items.append(Item(3, "It ends a move on thin ice", icy))
    if any(0 < life < full for life in unit.lives):
        items.append(Item(4, "Wounds heal", partial(which_figure, state, held, healing, most_life=full - 1)))
    if fallen:
        reviving = partial(how_many, "How many figures come back?", fallen, partial(Revive, *held))
        items.append(Item(5, "Figures come back" if unit.lives[1:] else "It comes back", reviving))
    if transfers.can_change_hands(unit):
        items.append(Item(6, "It changes hands", partial(which_figure, state, held, partial(_to_whom, state, held))))
    if transfers.is_loose(state, held):
        hosts = card_items(state, transfers.hosts(state), lambda host: Spirit(*held, *host))
        items.append(Item(7, "Its spirit goes onto a card", partial(ask, "Which card takes it?", hosts)))
    if not items[1:]:  # only a revival is left, which choosing the card must not play unannounced
        items.append(Item(0, "Another card", partial(casualty, state)))
    return Menu(f"What happens to {phrases.owned(state, held)}?", items)


def _to_whom(state: State, held: Held, figure: int | None, life: int) -> Reply:
    others = (seat for seat in state.seats if seat != held[0])
    return ask("Who takes it?", player_items(state, others, lambda seat: HandOver(*held, seat, figure=figure)))


def _on_ice(state: State, move: Ice) -> Reply:
    card = state.unit(move.player, move.card).card
    return _rolling(state, move, card.size) if casualties.must_roll(state, card) else move


def ice_by_size(state: State) -> Reply:
    def chosen(size: str) -> Reply:
        is_rolled = casualties.is_uncertain(state, casualties.size_risk(state, size))
        return _rolling(state, ThinIce(size), size) if is_rolled else ThinIce(size)

    labels = {size: f"{size.capitalize()}: {phrases.size_risk(state, size)}" for size in SIZES}
    items = [Item(number, labels[size], partial(chosen, size)) for number, size in enumerate(SIZES, 1)]
    return Menu("Which size is the figure? With Snow and Ice Enhanced Movement any is safe. Others are wounded:", items)


def _rolling(state: State, move: Ice | ThinIce, size: str) -> Reply:
    sides = state.rules.play.initiative_die

    def rolled(roll: int) -> Reply:
        made = replace(move, d20=roll)
        if isinstance(made, Ice) and casualties.breaks(state, made) and (power := casualties.armour(state, made)):
            return NumberQuestion(f"The d{sides} for {power.name}?", lambda save: replace(made, save=save), sides, 1)
        return made

    typing = NumberQuestion(f"What did the d{sides} show?", rolled, sides, 1)
    items = [Item(1, "The app rolls", move), Item(2, "Type what the table rolled", lambda: typing)]
    return Menu(phrases.ice_risk(state, size), items)


# Survivors


def counting(state: State, counts: Mapping[Held, int] | None = None) -> Reply:
    """One question for each card that was placed."""
    counts = counts or {}
    held = next((held for held in survivors.placed(state) if held not in counts), None)
    if held is None:
        return survivors.changes(state, counts) or survivors.confirmation(state)
    return how_much_is_left(state, held, lambda count: counting(state, {**counts, held: count}))


def how_much_is_left(state: State, held: Held, then: Callable[[int], Reply]) -> Reply:
    most, noun = survivors.most(state, held), "much life is" if state.is_fractional else "many figures are"
    question = f"{phrases.owned(state, held)}: how {noun} left, of {most}?"
    return NumberQuestion(question, then, most, usual=survivors.now(state, held))
